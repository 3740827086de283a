//! Escaping text for XML, of which SVG is one kind.

/// Whether XML has any way to hold a character.
pub(crate) fn is_xml(letter: char) -> bool {
    matches!(letter, '\t' | '\n' | '\r' | ' '..='\u{fffd}' | '\u{10000}'..)
}

/// Text for an attribute or an element. What XML cannot hold becomes U+FFFD.
pub(crate) fn as_xml(text: &str) -> String {
    let mut escaped = String::new();
    for letter in text.chars() {
        match letter {
            '<' | '>' | '&' | '"' | '\t' | '\n' | '\r' => {
                escaped += &format!("&#{};", u32::from(letter))
            }
            _ => escaped.push(if is_xml(letter) { letter } else { '\u{fffd}' }),
        }
    }
    escaped
}
