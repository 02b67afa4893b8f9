//! The ids that tie a log line to its request. A caller's own are taken only if they are plain.

use axum::http::{HeaderMap, HeaderName, HeaderValue};

pub(super) const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
pub(super) const TRACEPARENT: HeaderName = HeaderName::from_static("traceparent");
const LONGEST_REQUEST_ID: usize = 128;
const HEX_DIGITS: &[u8; 16] = b"0123456789abcdef";

pub(super) fn request_id(headers: &HeaderMap) -> HeaderValue {
    let is_sane = |id: &&HeaderValue| {
        let plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_.:=+/@".contains(byte);
        (1..=LONGEST_REQUEST_ID).contains(&id.len()) && id.as_bytes().iter().all(plain)
    };
    headers
        .get(REQUEST_ID)
        .filter(is_sane)
        .cloned()
        .unwrap_or_else(|| {
            let random = fastrand::u128(..);
            let hex: [u8; 32] =
                std::array::from_fn(|at| HEX_DIGITS[(random >> (4 * at)) as usize % 16]);
            HeaderValue::from_bytes(&hex).expect("hexadecimal digits are a valid header value")
        })
}

/// The trace id of a `traceparent` that W3C Trace Context calls valid.
pub(super) fn trace_id(traceparent: &HeaderValue) -> Option<&str> {
    let mut fields = traceparent.to_str().ok()?.split('-');
    let mut hex = |length| {
        let field = fields.next()?;
        (field.len() == length && field.bytes().all(|b| HEX_DIGITS.contains(&b))).then_some(field)
    };
    let (version, trace, parent, _flags) = (hex(2)?, hex(32)?, hex(16)?, hex(2)?);
    let is_set = |id: &str| id.bytes().any(|digit| digit != b'0');
    // Only later versions may have more fields.
    let well_formed = version != "ff" && (version != "00" || fields.next().is_none());
    (well_formed && is_set(trace) && is_set(parent)).then_some(trace)
}
