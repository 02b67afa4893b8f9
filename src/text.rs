//! Users' text on its way in (bytes to text) and on its way back out (in messages).

use std::borrow::Cow;

/// Reads UTF-8, or UTF-16 behind a byte-order mark.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, &'static str> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text),
        _ => Err("some of its bytes are not UTF-8: save it in that encoding"),
    }
}

/// The start of `text` in quotes, with line breaks and invisible characters escaped.
pub(crate) fn excerpt(text: &str) -> String {
    let kept = clip(text, 24);
    format!("{kept:?}{}", if kept == text { "" } else { "…" })
}

/// As much of `text` as fits in `bytes`.
pub(crate) fn clip(text: &str, bytes: usize) -> &str {
    &text[..text.floor_char_boundary(bytes)]
}

/// `1 tile`, `2 tiles`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
