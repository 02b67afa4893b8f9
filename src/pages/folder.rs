//! Embedded files, served so that a browser can keep them.

use std::{
    borrow::Cow,
    collections::HashMap,
    hash::{DefaultHasher, Hasher},
};

use axum::{
    extract::Request,
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};

use crate::api::not_found;

pub(super) struct Folder {
    security_policy: &'static str,
    files: HashMap<String, File>,
}

struct File {
    bytes: Cow<'static, [u8]>,
    etag: String,
}

impl Folder {
    pub(super) fn new(security_policy: &'static str) -> Self {
        let files = HashMap::new();
        Self {
            security_policy,
            files,
        }
    }

    pub(super) fn add(&mut self, name: &str, bytes: impl Into<Cow<'static, [u8]>>) {
        let bytes = bytes.into();
        // Its keys are fixed, so replicas agree.
        let mut hasher = DefaultHasher::new();
        hasher.write(&bytes);
        let etag = format!("\"{:016x}\"", hasher.finish());
        self.files.insert(name.to_owned(), File { bytes, etag });
    }

    pub(super) async fn serve(&'static self, request: Request) -> Response {
        let name = request.uri().path().rsplit('/').next();
        let name = name.filter(|name| !name.is_empty()).unwrap_or("index.html");
        let Some(file) = self.files.get(name) else {
            return not_found(request.uri().clone()).await.into_response();
        };
        // A URL stays the same across releases, so a browser has to ask each time.
        let caching = [
            (header::CACHE_CONTROL, "no-cache"),
            (header::ETAG, &file.etag),
        ];
        if is_cached(request.headers(), &file.etag) {
            return (StatusCode::NOT_MODIFIED, caching).into_response();
        }
        let headers = [
            (header::CONTENT_TYPE, media_type(name)),
            (header::CONTENT_SECURITY_POLICY, self.security_policy),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ];
        (caching, headers, &*file.bytes).into_response()
    }
}

/// A proxy that compresses marks the tag as weak, which still matches (RFC 9110, 13.1.2).
fn is_cached(headers: &HeaderMap, etag: &str) -> bool {
    let lists = headers.get_all(header::IF_NONE_MATCH).iter();
    let mut tags = lists.flat_map(|list| list.to_str().unwrap_or_default().split(','));
    tags.any(|tag| [etag, "*"].contains(&tag.trim().trim_start_matches("W/")))
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    }
}
