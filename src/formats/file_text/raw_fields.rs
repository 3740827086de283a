//! The outermost fields of RON or JSON, found without parsing their values.
//!
//! A newer release may write values that no parser of this one accepts, and a file may be cut
//! short. Its version must be found all the same.

use super::tokens::{Token, Tokens};

/// The most fields that are taken from one text.
const MAX_FIELDS: usize = 1000;

/// The fields of a RON struct or a JSON object, each as its key and the text of its value.
pub(crate) struct RawFields<'a> {
    fields: Vec<(&'a str, &'a str)>,
    /// Whether they stand in braces, and not in RON's round brackets.
    pub is_json: bool,
}

impl<'a> RawFields<'a> {
    /// Finds the fields of a text. One that begins with no struct or object has none.
    pub fn of(text: &'a str) -> Self {
        let mut tokens = Tokens::new(text);
        let Some(opening) = skip_to_body(text, &mut tokens) else {
            return Self { fields: Vec::new(), is_json: false };
        };
        Self { fields: split_body(text, tokens), is_json: opening == Token::OpenBrace }
    }

    /// Returns each key with the text of its value, in the file's order.
    pub fn all(&self) -> &[(&'a str, &'a str)] {
        &self.fields
    }

    /// Returns the text of a field's value.
    pub fn value(&self, key: &str) -> Option<&'a str> {
        self.fields.iter().find(|(found, _)| *found == key).map(|&(_, value)| value)
    }

    /// Returns whether these are a level's fields: there is a `game`, and no `inputs` as in a
    /// replay.
    #[cfg(feature = "editor")]
    pub fn is_level(&self) -> bool {
        self.value("game").is_some() && self.value("inputs").is_none()
    }

    /// Returns a field's value, if it is a string.
    pub fn string(&self, key: &str) -> Option<String> {
        ron::from_str(self.value(key)?).ok()
    }

    /// Returns a field's value, if it is a whole number.
    pub fn number(&self, key: &str) -> Option<u64> {
        let value = self.value(key)?;
        // Another program may have rewritten `2` as `2.0` or `"2"`.
        let rewritten = || value.trim_matches('"').parse::<f64>().ok().map(|number| number as u64);
        ron::from_str(value).ok().or_else(rewritten)
    }
}

/// Moves past the bracket that opens the fields, and returns it. Only comments, RON's attributes
/// such as `#![enable(…)]` and the name of a struct may come before it.
fn skip_to_body(text: &str, tokens: &mut Tokens<'_>) -> Option<Token> {
    loop {
        let start = tokens.token_end();
        let (offset, token) = tokens.next()?;
        let before = text[start..offset].trim();
        let is_name = before.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
        match (token, text.as_bytes()[offset]) {
            (Token::Comment | Token::NoBreakSpace, _) if is_name => {}
            (Token::OpenBracket, b'[') if before == "#!" => {
                tokens.find(|&(offset, _)| text.as_bytes()[offset] == b']')?;
            }
            (Token::OpenBracket, b'(') if is_name => return Some(token),
            (Token::OpenBrace, _) if before.is_empty() => return Some(token),
            _ => return None,
        }
    }
}

/// Returns the fields from just inside their opening bracket to the closing one, or to the end of
/// the text.
fn split_body<'a>(text: &'a str, mut tokens: Tokens<'a>) -> Vec<(&'a str, &'a str)> {
    let mut fields = Vec::new();
    // The number of brackets that are open inside a value.
    let mut depth = 0_usize;
    // Where the key or the value that is being read starts.
    let mut start = tokens.token_end();
    // Whether any of it, other than space and comments, lies before the latest comment.
    let mut has_begun = false;
    let mut key = None;
    while fields.len() < MAX_FIELDS {
        let (offset, token) = tokens.next().unwrap_or((text.len(), Token::Close));
        match token {
            Token::OpenBrace | Token::OpenBracket => depth += 1,
            Token::Close if depth > 0 && offset < text.len() => depth -= 1,
            Token::Comment if !has_begun => {
                has_begun = !text[start..offset].trim_start().is_empty();
                if !has_begun {
                    start = tokens.token_end();
                }
            }
            Token::Colon if depth == 0 && key.is_none() => {
                key = Some(text[start..offset].trim().trim_matches('"'));
                start = offset + 1;
                has_begun = false;
            }
            Token::Comma if depth > 0 => {}
            Token::Comma | Token::Close => {
                fields.extend(key.take().map(|key| (key, text[start..offset].trim())));
                if token == Token::Close {
                    break;
                }
                start = offset + 1;
                has_begun = false;
            }
            Token::Comment | Token::Colon | Token::NoBreakSpace => {}
        }
    }
    fields
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::RawFields;

    /// A pattern for short texts of the characters that the scanner tells apart.
    const JUMBLE: &str = r##"[(){}\[\]:,"\\/*#r!a1 \n\u{a0}é]{0,40}"##;

    #[test]
    fn a_value_is_kept_whole_whatever_it_holds() {
        let fields = RawFields::of(r#"(a: (b: 1, c: [2, 3]), d: "e: (, ", f: <what?>)"#);
        let expected = [("a", "(b: 1, c: [2, 3])"), ("d", r#""e: (, ""#), ("f", "<what?>")];
        assert_eq!(fields.all(), expected);
    }

    #[test]
    fn a_number_is_found_however_the_file_is_dressed() {
        for text in [
            "(version: 7)",
            "Level(name: \"version: 1\", version: 7,)",
            "// (version: 1)\n#![enable(implicit_some)]\n/* a */ (version: 7)",
            "(\n// a, b: c\n/* d */ version: /* e */ 7 // f\n)",
            "\u{a0}(\u{a0}version:\u{a0}7\u{a0})",
            "(inner: (version: 1), version: 0x7)",
            "(version: 7, cut: [[\"short",
            "(version: 7",
            r#"{"a": {"version": 1}, "version": 7,}"#,
            r#"{"version": 7.0}"#,
            r#"{"version": "7"}"#,
        ] {
            assert_eq!(RawFields::of(text).number("version"), Some(7), "{text}");
        }
    }

    #[test]
    fn a_text_that_only_quotes_a_struct_has_no_fields() {
        for text in ["", "Write it so (version: 7)", "[(version: 7)]", "<a b=c(version: 7)>"] {
            assert_eq!(RawFields::of(text).all(), [], "{text}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn any_text_has_at_most_a_field_for_each_colon(text in JUMBLE) {
            prop_assert!(RawFields::of(&text).all().len() <= text.matches(':').count());
        }

        #[test]
        fn a_version_that_comes_first_is_found_whatever_follows(rest in JUMBLE) {
            let text = format!("(version: 7, {rest}");
            prop_assert_eq!(RawFields::of(&text).number("version"), Some(7));
        }
    }
}
