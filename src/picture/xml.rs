//! Escaping text for XML, of which SVG is one kind.

/// Returns whether XML has any way to hold a character.
pub(crate) fn is_xml_char(symbol: char) -> bool {
    matches!(symbol, '\t' | '\n' | '\r' | ' '..='\u{fffd}' | '\u{10000}'..)
}

/// Escapes text for an attribute or an element. What XML cannot hold becomes U+FFFD.
pub(crate) fn escape_xml(text: &str) -> String {
    let mut escaped = String::new();
    for symbol in text.chars() {
        match symbol {
            '<' | '>' | '&' | '"' | '\t' | '\n' | '\r' => {
                escaped += &format!("&#{};", u32::from(symbol));
            }
            _ if is_xml_char(symbol) => escaped.push(symbol),
            _ => escaped.push(char::REPLACEMENT_CHARACTER),
        }
    }
    escaped
}
