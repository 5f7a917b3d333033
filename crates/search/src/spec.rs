//! The text that names a search: `name` or `name:key=value,key=value`.

use crate::error::SpecError;

/// The strategy's name, and the text of its parameters.
pub(crate) fn split_name(spec: &str) -> (&str, &str) {
    let (name, parameters) = spec.split_once(':').unwrap_or((spec, ""));
    (name.trim(), parameters)
}

/// Reads the `key=value` pairs that were given to the strategy `name`.
pub(crate) fn read_pairs(name: &str, parameters: &str) -> Result<Vec<(String, String)>, SpecError> {
    let mut pairs: Vec<(String, String)> = Vec::new();
    for pair in split_outside_parentheses(parameters) {
        let pair = pair.trim();
        if pair.is_empty() {
            continue;
        }
        let Some((key, value)) = pair.split_once('=') else {
            let help = format!("write `{name}:key=value,key=value`");
            return Err(SpecError::new(format!("`{pair}` has no value"), help));
        };
        let key = key.trim();
        if pairs.iter().any(|(earlier, _)| earlier == key) {
            return Err(SpecError::new(format!("`{key}` is given twice"), "keep one"));
        }
        pairs.push((key.into(), value.trim().into()));
    }
    Ok(pairs)
}

/// Splits at commas, except at those that belong to a formula such as `max(a, b)`.
fn split_outside_parentheses(text: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0_usize;
    text.split(move |letter| {
        match letter {
            '(' => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        letter == ',' && depth == 0
    })
}

/// Writes a spec back, without spaces around its parts.
pub(crate) fn write(name: &str, pairs: &[(String, String)]) -> String {
    let pairs: Vec<String> = pairs.iter().map(|(key, value)| format!("{key}={value}")).collect();
    if pairs.is_empty() { name.into() } else { format!("{name}:{}", pairs.join(",")) }
}
