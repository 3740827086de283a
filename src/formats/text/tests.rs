//! Tests of decoding text and of splitting its lines.

use super::{FieldSplitter, decode};

fn split(line: &str, separator: u8) -> Vec<String> {
    FieldSplitter::default().split(line, separator).iter().map(str::to_owned).collect()
}

#[test]
fn utf_16_is_decoded_with_or_without_a_mark() {
    for text in ["#·#", "\u{feff}#·#"] {
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(to_bytes).collect();
            assert_eq!(decode(&bytes), "#·#");
        }
    }
}

#[test]
fn a_short_text_that_is_not_utf_8_is_windows_1252() {
    assert_eq!(decode(b"\xd7\xd7\xd7\n\xd7\xb7\xd7"), "×××\n×·×");
}

#[test]
fn a_mark_decides_the_encoding_even_of_damaged_text() {
    assert_eq!(decode(b"\xef\xbb\xbf\xc3\xa9\xff"), "é\u{fffd}");
}

#[test]
fn every_kind_of_line_end_becomes_lf() {
    assert_eq!(decode(b"a\r\nb\rc\n"), "a\nb\nc\n");
}

#[test]
fn a_quoted_field_may_hold_the_separator() {
    assert_eq!(split(r#""a,b",,"say ""c""""#, b','), ["a,b", "", r#"say "c""#]);
}

#[test]
fn an_odd_quote_encloses_nothing() {
    assert_eq!(split(r#"1,"0,1"#, b','), ["1", "\"0", "1"]);
}

#[test]
fn quotes_that_close_in_the_middle_of_a_field_enclose_nothing() {
    assert_eq!(split(r#""1,"5,2"#, b','), ["\"1", "\"5", "2"]);
}

#[test]
fn spaces_may_come_before_a_quoted_field() {
    assert_eq!(split(r#""0,5",  "1,5""#, b','), ["0,5", "1,5"]);
}

#[test]
fn a_row_that_is_quoted_whole_is_still_split() {
    assert_eq!(split(r#""1;0;1";"#, b';'), ["\"1", "0", "1\"", ""]);
}

#[test]
fn one_line_leaves_nothing_behind_for_the_next() {
    let mut splitter = FieldSplitter::default();
    splitter.split(r#"a"b,c","a field, which is longer""#, b',');
    let fields = splitter.split(r#""d,e",f"#, b',');
    assert_eq!(fields.iter().collect::<Vec<_>>(), ["d,e", "f"]);
}
