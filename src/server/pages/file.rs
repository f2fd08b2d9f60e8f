//! A compiled-in file, and the headers that it is served with.

use std::hash::{DefaultHasher, Hasher};

use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;

/// Nothing inline and nothing from elsewhere. Swagger UI's style sheet holds its icons as `data:`.
const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";

pub struct File {
    bytes: Bytes,
    content_type: &'static str,
    /// Quoted, as it goes into the header.
    etag: String,
}

impl File {
    /// The ending of `name` gives the content type.
    pub fn new(name: &str, bytes: Bytes) -> Self {
        let content_type = match name.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("js") => "text/javascript; charset=utf-8",
            Some("svg") => "image/svg+xml",
            _ => "application/octet-stream",
        };
        let mut hasher = DefaultHasher::new();
        hasher.write(&bytes);
        Self { bytes, content_type, etag: format!("\"{:016x}\"", hasher.finish()) }
    }

    /// Browsers must ask again each time, so a new release never meets an old script.
    pub fn answer(&self, request: &HeaderMap) -> Response {
        let headers = [
            (header::CACHE_CONTROL, "no-cache"),
            (header::ETAG, self.etag.as_str()),
            (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (header::REFERRER_POLICY, "no-referrer"),
        ];
        // The tag may come in a list, or marked weak by a proxy that compressed the file.
        let is_cached = (request.get_all(header::IF_NONE_MATCH).iter())
            .any(|tags| tags.to_str().is_ok_and(|tags| tags.contains(&self.etag)));
        if is_cached {
            return (StatusCode::NOT_MODIFIED, headers).into_response();
        }
        (headers, [(header::CONTENT_TYPE, self.content_type)], self.bytes.clone()).into_response()
    }
}
