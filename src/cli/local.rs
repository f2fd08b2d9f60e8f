//! The commands that need no server: read a file, call the API, print its answer.

use std::fs::File;
use std::io::{self, Read, Write};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::{Failure, Input, SearchFlags, allocator};
use crate::api::{ApiError, Batch, Call, JSON, LevelOptions, Reply, Verdict};
use crate::budget::{Account, Budget, MemoryPool, Unsupervised};
use crate::format::Decoded;

const TICK: Duration = Duration::from_millis(100);

pub fn answer(
    input: &Input,
    handler: impl FnOnce(&str, &Call) -> Result<Reply, ApiError>,
) -> Result<Verdict, Failure> {
    let (bytes, account) = read(input)?;
    let progress = progress_bar(0, "{spinner} solving, {elapsed}");
    let reply = call(input, &bytes, &account, handler);
    progress.finish_and_clear();
    print(&reply?)
}

pub fn levels(input: &Input, flags: SearchFlags) -> Result<Verdict, Failure> {
    let (bytes, account) = read(input)?;
    let options = LevelOptions::new(flags.objective, flags.time_limit_ms, flags.include);
    let batch = call(input, &bytes, &account, |text, call| options.batch(text, call))?;
    let progress = progress_bar(batch.count(), "{wide_bar} {pos}/{len} levels, {elapsed}");
    let worked = work_through(&batch, input.settings.workers(), &account, &progress);
    progress.finish_and_clear();
    worked?;
    print(&batch.finish(&Budget::new(account, &Unsupervised))?)
}

fn work_through(
    batch: &Batch,
    workers: usize,
    account: &Account,
    progress: &ProgressBar,
) -> Result<(), ApiError> {
    let work = || {
        while batch.work(&Budget::new(account.clone(), &Unsupervised))? {
            progress.set_position(batch.answered() as u64);
        }
        Ok(())
    };
    std::thread::scope(|scope| {
        let threads: Vec<_> = (0..workers.min(batch.count())).map(|_| scope.spawn(work)).collect();
        threads
            .into_iter()
            .try_for_each(|thread| thread.join().map_err(|_| ApiError::internal())?)
    })
}

fn call<T>(
    input: &Input,
    bytes: &[u8],
    account: &Account,
    handler: impl FnOnce(&str, &Call) -> Result<T, ApiError>,
) -> Result<T, ApiError> {
    let (limits, budget) = (input.settings.limits(), &Budget::new(account.clone(), &Unsupervised));
    handler(
        &Decoded::new(bytes, account)?,
        &Call { limits, budget, began: Instant::now(), deadline: None },
    )
}

fn read(input: &Input) -> Result<(Vec<u8>, Account), Failure> {
    let limit = input.settings.limits().max_body_bytes;
    let mut bytes = Vec::new();
    let mut read_from =
        |source: &mut dyn Read| source.take(limit as u64 + 1).read_to_end(&mut bytes);
    match input.file.as_deref().filter(|path| path.as_os_str() != "-") {
        None => read_from(&mut io::stdin()),
        Some(path) => File::open(path).and_then(|mut file| read_from(&mut file)).map_err(|error| {
            io::Error::new(error.kind(), format!("cannot read {}: {error}", path.display()))
        }),
    }
    .map_err(Failure::Io)?;
    if bytes.len() > limit {
        return Err(ApiError::too_large("The input takes", limit, "bytes", "max-body-bytes").into());
    }
    let memory_limit = input.settings.memory_limit();
    allocator::fit_to(memory_limit);
    Ok((bytes, MemoryPool::new(memory_limit).account()))
}

fn print(reply: &Reply) -> Result<Verdict, Failure> {
    let mut out = io::stdout().lock();
    let ending: &[u8] = if reply.media_type == JSON { b"\n" } else { b"" };
    let written = out.write_all(&reply.body).and_then(|()| out.write_all(ending));
    match written.and_then(|()| out.flush()) {
        // A reader such as `head` has seen all that it wants.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Failure::Io(error)),
        _ => Ok(reply.verdict),
    }
}

/// Drawn on standard error, and only if that is a terminal.
fn progress_bar(steps: usize, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is well formed");
    let bar = ProgressBar::new(steps as u64).with_style(style);
    if !bar.is_hidden() {
        bar.enable_steady_tick(TICK);
    }
    bar
}
