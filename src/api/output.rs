//! Bytes being written, within a limit and a budget.

use std::io::{self, Write};

use serde::Serialize;

use super::{ApiError, Call};
use crate::budget::{Budget, Buffer};

/// Enough for most small answers, so that they are allocated once.
const FIRST_CAPACITY: usize = 256;

pub struct Output<'a> {
    bytes: Buffer<u8>,
    limit: usize,
    too_large: fn(usize) -> ApiError,
    budget: &'a Budget<'a>,
    /// Why the last write failed, which `io::Error` cannot carry through a serialiser.
    failure: Option<ApiError>,
}

impl<'a> Output<'a> {
    /// `too_large` words the error for a write past `limit`.
    pub fn new(limit: usize, too_large: fn(usize) -> ApiError, budget: &'a Budget) -> Self {
        Self { bytes: budget.buffer(), limit, too_large, budget, failure: None }
    }

    pub(super) fn answer(call: &Call<'a>) -> Result<Self, ApiError> {
        let mut output = Self::new(call.limits.max_answer_bytes, answer_too_large, call.budget);
        output.bytes.reserve(FIRST_CAPACITY)?;
        Ok(output)
    }

    pub(super) fn json(value: &impl Serialize, call: &Call<'a>) -> Result<Buffer<u8>, ApiError> {
        let mut output = Self::answer(call)?;
        output.write_with(|output| serde_json::to_writer(output, value))?;
        Ok(output.into_bytes())
    }

    /// Runs a writer that can fail only through this output.
    pub(super) fn write_with<E>(
        &mut self,
        write: impl FnOnce(&mut Self) -> Result<(), E>,
    ) -> Result<(), ApiError> {
        write(self).map_err(|_| self.take_failure().unwrap_or_else(ApiError::internal))
    }

    pub fn take_failure(&mut self) -> Option<ApiError> {
        self.failure.take()
    }

    pub fn into_bytes(self) -> Buffer<u8> {
        self.bytes
    }

    #[inline]
    pub fn append(&mut self, bytes: &[u8]) -> Result<(), ApiError> {
        if self.bytes.len() + bytes.len() > self.limit {
            return Err((self.too_large)(self.limit));
        }
        self.bytes.reserve_toward(bytes.len(), self.limit)?;
        self.bytes.extend_from_slice(bytes)?;
        Ok(self.budget.spend(1 + bytes.len() / 16)?)
    }
}

pub(super) fn check_answer_size(bytes: usize, limit: usize) -> Result<(), ApiError> {
    if bytes <= limit { Ok(()) } else { Err(answer_too_large(limit)) }
}

fn answer_too_large(limit: usize) -> ApiError {
    let what = "Ask for less: `include` can be [\"lurd\"] or []. This answer would take";
    ApiError::too_large(what, limit, "bytes", "max-answer-bytes")
}

impl Write for Output<'_> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.append(bytes).map_err(|failure| {
            self.failure = Some(failure);
            io::ErrorKind::StorageFull.into()
        })
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
