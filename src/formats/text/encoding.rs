//! Decoding of bytes into text with LF line ends.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark, or else Windows-1252.
///
/// The lines of the result end in LF.
pub(crate) fn decode(bytes: &[u8]) -> String {
    // `Encoding::decode` lets a byte-order mark overrule the encoding that it is called on.
    let (text, _encoding, _had_errors) = encoding_without_mark(bytes).decode(bytes);
    normalised(&text)
}

/// Returns the encoding of bytes that have no byte-order mark.
///
/// No detection crate serves here. Neither chardetng nor encoding_rs_io recognises UTF-16 without a
/// mark, and chardetng takes a short Windows-1252 text, such as a map of `×` and `·`, for another
/// encoding.
fn encoding_without_mark(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        // Our files begin with an ASCII character, which has one zero byte in UTF-16.
        [1..=0x7f, 0, ..] => UTF_16LE,
        [0, 1..=0x7f, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}

/// Returns the text without a byte-order mark, and with LF for every kind of line end.
pub(crate) fn normalised(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}');
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.to_owned()
    }
}
