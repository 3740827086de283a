//! Repairs the harmless slips that hand editing leaves in JSON and RON, such as a trailing comma.

use jsonc_parser::{Scanner, ScannerOptions, tokens::Token};

use crate::formats::{Syntax, file_text::replace_no_break_spaces};

/// Returns the text as a strict parser accepts it, or `None` if there is nothing to change.
///
/// No-break spaces outside strings become spaces. JSON also loses its trailing commas and its `//`
/// comments. Everything else keeps its line and column.
pub(super) fn repair_slips(text: &str, syntax: Syntax) -> Option<String> {
    let repaired = match syntax {
        Syntax::Ron => replace_no_break_spaces(text),
        Syntax::Json => to_strict_json(text),
    };
    (repaired != text).then_some(repaired)
}

/// Returns JSON without its trailing commas, `//` comments and no-break spaces.
///
/// Only jsonc-parser's scanner is used. The parsing is left to serde_json, which words and places
/// every error, and which can keep a value as raw text.
fn to_strict_json(text: &str) -> String {
    // The scanner refuses half of a surrogate pair, which serde_json allows in a field that it
    // skips. Another escape of the same length keeps every offset.
    let scanned_text = text.replace("\\u", "\\/");
    let mut scanner = Scanner::new(&scanned_text, &ScannerOptions::default());
    let mut strict = String::with_capacity(text.len());
    let mut copied_to = 0;
    // The offset in `strict` of a comma that only comments have followed so far.
    let mut last_comma = None;
    loop {
        let scanned = scanner.scan();
        let start = scanner.token_start();
        for space in text[copied_to..start].chars() {
            strict.push(if space == '\u{a0}' { ' ' } else { space });
        }
        let Ok(Some(token)) = scanned else {
            // What is left is either nothing, or a fault for serde_json to report.
            return strict + &text[start..];
        };
        copied_to = scanner.token_end();
        match token {
            Token::CommentLine(_) => continue,
            Token::Comma => last_comma = Some(strict.len()),
            Token::CloseBrace | Token::CloseBracket => {
                if let Some(comma) = last_comma.take() {
                    strict.replace_range(comma..=comma, " ");
                }
            }
            _ => last_comma = None,
        }
        strict.push_str(&text[start..copied_to]);
    }
}

#[cfg(test)]
mod tests {
    use super::to_strict_json;

    #[test]
    fn trailing_commas_become_spaces() {
        assert_eq!(to_strict_json(r#"{"a": [1, 2,], }"#), r#"{"a": [1, 2 ]  }"#);
    }

    #[test]
    fn a_comment_goes_but_its_line_stays() {
        assert_eq!(to_strict_json("[1, // \"one\n]"), "[1  \n]");
    }

    #[test]
    fn no_break_spaces_become_spaces() {
        assert_eq!(to_strict_json("[\u{a0}true\u{a0}]\u{a0}"), "[ true ] ");
    }

    #[test]
    fn strings_are_left_alone() {
        let text = "[\"\\\",]\u{a0}//\"]";
        assert_eq!(to_strict_json(text), text);
    }

    #[test]
    fn half_a_surrogate_pair_does_not_end_the_repair() {
        assert_eq!(to_strict_json(r#"["\ud800",]"#), r#"["\ud800" ]"#);
    }

    #[test]
    fn a_fault_is_kept_in_its_place() {
        assert_eq!(to_strict_json("[[1,],\n#.#\",\n]"), "[[1 ],\n#.#\",\n]");
    }
}
