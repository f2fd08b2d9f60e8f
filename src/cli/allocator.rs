//! Keeps the process's real memory near what the budget counts.

/// By default, glibc learns to keep freed blocks of up to 32 MiB in each thread's own heap. Under
/// waves of large requests (`cargo bench --bench load`), a budget of 256 MiB then took 1,000 MiB,
/// against 300 with blocks over 1 MiB handed straight back. Fresh pages cost time, so a larger
/// budget lets it keep larger blocks.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "`mallopt` has no safe wrapper")]
pub fn fit_to(memory_limit: usize) {
    let kept_block = (memory_limit / 256).clamp(128 << 10, 32 << 20);
    let kept_in_all = (4 * kept_block).min(64 << 20);
    for (option, bytes) in
        [(libc::M_MMAP_THRESHOLD, kept_block), (libc::M_TRIM_THRESHOLD, kept_in_all)]
    {
        let bytes = bytes.try_into().expect("it is at most 64 MiB");
        // SAFETY: `mallopt` takes two integers and refuses a bad value. It must not race with
        // another thread's allocation, and this runs before the first thread is started.
        unsafe { libc::mallopt(option, bytes) };
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn fit_to(_memory_limit: usize) {}
