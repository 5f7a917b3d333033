//! Users' text, made harmless.

/// One line that cannot move a cursor, change colours or reorder the text around it, and that XML can hold.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if matches!(c, '\n' | '\t' | '\r' | '\u{2028}' | '\u{2029}') {
            safe.push(' ');
        } else if is_unprintable(c) {
            safe.extend(c.escape_unicode());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// Whether [`printable`] writes this character as its code.
pub fn is_unprintable(c: char) -> bool {
    let reorders = matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    reorders || c.is_control() || matches!(c, '\u{FFFE}' | '\u{FFFF}')
}
