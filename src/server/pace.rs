//! Patience with a slow client.

use std::io::{self, IoSlice};
use std::net::Shutdown;
use std::pin::Pin;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::task::{Context, Poll};
use std::time::Duration;

use socket2::SockRef;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::net::tcp::ReadHalf;
use tokio::time::{Instant, Sleep, sleep_until};

const MIN_BYTES_PER_SECOND: u32 = 32 << 10;

/// A deadline that each transferred byte moves a little. A client may pause for the whole timeout,
/// but one that trickles runs out as surely as one that is silent.
pub(super) struct Pace {
    timeout: Duration,
    pub deadline: Instant,
}

impl Pace {
    pub fn new(timeout: Duration) -> Self {
        Self { timeout, deadline: Instant::now() + timeout }
    }

    pub fn advance(&mut self, bytes: usize) {
        let earned = Duration::from_secs(bytes as u64) / MIN_BYTES_PER_SECOND;
        self.deadline = (self.deadline + earned).min(Instant::now() + self.timeout);
    }
}

/// A stream whose writes fail when the client does not read, since its answer holds memory.
pub(super) struct PacedStream<'a> {
    reader: ReadHalf<'a>,
    /// Shared, so that the connection can ask it whether the client is still there.
    writer: &'a TcpStream,
    timeout: Duration,
    /// From the first write that had to wait, until the answer is out.
    backlog: Option<(Pace, Pin<Box<Sleep>>)>,
    has_backlog: &'a AtomicBool,
}

impl<'a> PacedStream<'a> {
    pub fn new(
        reader: ReadHalf<'a>,
        writer: &'a TcpStream,
        timeout: Duration,
        has_backlog: &'a AtomicBool,
    ) -> Self {
        Self { reader, writer, timeout, backlog: None, has_backlog }
    }

    fn wait(&mut self, context: &mut Context) -> Poll<io::Result<usize>> {
        self.has_backlog.store(true, Relaxed);
        let (pace, timer) = self.backlog.get_or_insert_with(|| {
            let pace = Pace::new(self.timeout);
            let timer = Box::pin(sleep_until(pace.deadline));
            (pace, timer)
        });
        timer.as_mut().reset(pace.deadline);
        timer.as_mut().poll(context).map(|()| Err(io::ErrorKind::TimedOut.into()))
    }
}

impl AsyncRead for PacedStream<'_> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.reader).poll_read(context, buffer)
    }
}

impl AsyncWrite for PacedStream<'_> {
    fn poll_write(
        self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        slices: &[IoSlice],
    ) -> Poll<io::Result<usize>> {
        let written = loop {
            if self.writer.poll_write_ready(context)?.is_pending() {
                return self.wait(context);
            }
            match self.writer.try_write_vectored(slices) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                written => break written?,
            }
        };
        if let Some((pace, _)) = &mut self.backlog {
            pace.advance(written);
        }
        Poll::Ready(Ok(written))
    }

    /// Without this, hyper would copy each answer into a buffer of its own, outside the budget.
    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(mut self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        self.backlog = None;
        self.has_backlog.store(false, Relaxed);
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(SockRef::from(self.writer).shutdown(Shutdown::Write))
    }
}
