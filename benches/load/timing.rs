//! Times, in milliseconds, by the client's clock and by the server's.

use std::time::Instant;

use crate::server::Response;

pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let began = Instant::now();
    (work(), began.elapsed().as_secs_f64() * 1e3)
}

/// `solve` or `total`, from the `Server-Timing` header.
pub fn reported(response: &Response, name: &str) -> f64 {
    let mut entries = response.header("server-timing").split(", ");
    let millis = entries.find_map(|entry| entry.strip_prefix(name)?.strip_prefix(";dur="));
    millis.unwrap_or_else(|| panic!("no timing: {}", response.text())).parse().unwrap()
}

pub fn percentile(times: &mut [f64], percent: usize) -> f64 {
    times.sort_by(f64::total_cmp);
    times[(times.len() * percent).div_ceil(100) - 1]
}
