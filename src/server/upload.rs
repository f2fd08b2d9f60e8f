//! A body that has arrived, and what can be told of it before it is parsed.

use std::sync::OnceLock;
use std::time::Duration;

use super::gzip;
use super::pool::{Lane, Turn};
use crate::api::{self, ApiError, Call};
use crate::budget::Buffer;
use crate::format::Decoded;

/// The JSON parser cannot be interrupted, and takes some milliseconds for this much.
const LONG_BODY_BYTES: usize = 2 << 20;

pub(super) struct Upload {
    bytes: Buffer<u8>,
    is_gzip: bool,
    /// What a compressed body showed when it was first inflated.
    inflated_time_limit: OnceLock<Option<Duration>>,
}

impl Upload {
    pub fn new(bytes: Buffer<u8>, is_gzip: bool) -> Self {
        Self { bytes, is_gzip, inflated_time_limit: OnceLock::new() }
    }

    pub fn first_lane(&self) -> Lane {
        if self.bytes.len() > LONG_BODY_BYTES { Lane::Long } else { Lane::Fresh }
    }

    /// The request's own time limit, if that can be told yet.
    pub fn time_limit(&self) -> Option<Duration> {
        if self.is_gzip {
            *self.inflated_time_limit.get()?
        } else {
            api::guess_time_limit(&self.bytes)
        }
    }

    /// The inflated copy is not kept, so a request that waits again holds only what it sent.
    pub fn with_text<T>(
        &self,
        turn: &Turn,
        call: &Call,
        handler: impl FnOnce(&str, &Call) -> Result<T, ApiError>,
    ) -> Result<T, ApiError> {
        let inflated;
        let bytes = if self.is_gzip {
            inflated = gzip::decompress(&self.bytes, call.limits.max_body_bytes, call.budget)?;
            self.inflated_time_limit.get_or_init(|| api::guess_time_limit(&inflated));
            &inflated
        } else {
            &self.bytes
        };
        if bytes.len() > LONG_BODY_BYTES {
            turn.go_long()?;
        }
        handler(&Decoded::new(bytes, call.budget.account())?, call)
    }
}
