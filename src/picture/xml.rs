//! Escaping text for XML, of which SVG is one kind.

/// Returns whether XML has any way to hold a character.
// rename-to: is_xml_char
pub(crate) fn is_xml(symbol: char) -> bool {
    matches!(symbol, '\t' | '\n' | '\r' | ' '..='\u{fffd}' | '\u{10000}'..)
}

/// Escapes text for an attribute or an element. What XML cannot hold becomes U+FFFD.
// rename-to: escape_xml
pub(crate) fn as_xml(text: &str) -> String {
    let mut escaped = String::new();
    for symbol in text.chars() {
        match symbol {
            '<' | '>' | '&' | '"' | '\t' | '\n' | '\r' => {
                escaped += &format!("&#{};", u32::from(symbol));
            }
            _ if is_xml(symbol) => escaped.push(symbol),
            _ => escaped.push(char::REPLACEMENT_CHARACTER),
        }
    }
    escaped
}
