//! A scanner for the few tokens of RON and JSON that the parsers do not report.

/// The no-break space, which comes with text that is copied from a web page.
const NO_BREAK_SPACE: char = '\u{a0}';

/// A kind of token. Text inside a string or a comment gives no tokens.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Token {
    /// The start of a `//` or `/*` comment.
    Comment,
    /// A `{`.
    OpenBrace,
    /// A `(` or a `[`.
    OpenBracket,
    /// A `)`, a `]` or a `}`.
    Close,
    Colon,
    Comma,
    NoBreakSpace,
}

/// An iterator over a text's tokens, each with its byte offset. It accepts malformed text too.
pub(super) struct Tokens<'a> {
    text: &'a str,
    /// The offset of the next byte to look at, which may be past the end.
    offset: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, offset: 0 }
    }

    /// Returns the byte offset at which the last token ends.
    pub fn token_end(&self) -> usize {
        self.offset.min(self.text.len())
    }

    /// Moves past the next `terminator`, or to the end of the text if there is none.
    fn skip_past(&mut self, terminator: &str) {
        self.offset = match self.text[self.offset..].find(terminator) {
            Some(distance) => self.offset + distance + terminator.len(),
            None => self.text.len(),
        };
    }

    /// Moves past a string whose opening quote has been read.
    fn skip_string(&mut self) {
        let bytes = self.text.as_bytes();
        let mut end = self.offset;
        while end < bytes.len() && bytes[end] != b'"' {
            end += if bytes[end] == b'\\' { 2 } else { 1 };
        }
        self.offset = end + 1;
    }

    /// Moves past a raw string such as `r#"…"#`, if the `r` that has been read begins one.
    fn skip_raw_string(&mut self) {
        let hashes = self.text[self.offset..].bytes().take_while(|&byte| byte == b'#').count();
        self.offset += hashes;
        if self.text[self.offset..].starts_with('"') {
            self.offset += 1;
            self.skip_past(&format!("\"{}", "#".repeat(hashes)));
        }
    }

    /// Moves past a comment whose first slash has been read, and which `terminator` ends.
    fn skip_comment(&mut self, terminator: &str) -> Token {
        self.offset += 1;
        self.skip_past(terminator);
        Token::Comment
    }
}

impl Iterator for Tokens<'_> {
    type Item = (usize, Token);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let bytes = self.text.as_bytes();
        while self.offset < bytes.len() {
            let start = self.offset;
            self.offset += 1;
            match bytes[start..] {
                [b'"', ..] => self.skip_string(),
                [b'r', b'"' | b'#', ..] => self.skip_raw_string(),
                [b'/', b'/', ..] => return Some((start, self.skip_comment("\n"))),
                [b'/', b'*', ..] => return Some((start, self.skip_comment("*/"))),
                [b'{', ..] => return Some((start, Token::OpenBrace)),
                [b'(' | b'[', ..] => return Some((start, Token::OpenBracket)),
                [b')' | b']' | b'}', ..] => return Some((start, Token::Close)),
                [b':', ..] => return Some((start, Token::Colon)),
                [b',', ..] => return Some((start, Token::Comma)),
                // These are the no-break space's bytes in UTF-8.
                [0xc2, 0xa0, ..] => {
                    self.offset = start + NO_BREAK_SPACE.len_utf8();
                    return Some((start, Token::NoBreakSpace));
                }
                _ => {}
            }
        }
        None
    }
}

/// Returns RON with a space for each no-break space between its tokens, which ron would refuse.
pub(crate) fn replace_no_break_spaces(text: &str) -> String {
    let mut replaced = String::with_capacity(text.len());
    let mut copied_to = 0;
    for (offset, token) in Tokens::new(text) {
        if token == Token::NoBreakSpace {
            replaced.push_str(&text[copied_to..offset]);
            replaced.push(' ');
            copied_to = offset + NO_BREAK_SPACE.len_utf8();
        }
    }
    replaced + &text[copied_to..]
}
