//! The names that inputs go by.

use std::path::{Path, PathBuf};

/// The file of an input: `boards.txt` for `boards.txt#2`, and for any other the name itself.
pub(crate) fn file_of(name: &str) -> &str {
    match name.rsplit_once('#') {
        Some((file, number)) if number.parse::<usize>().is_ok() && !Path::new(name).exists() => file,
        _ => name,
    }
}

/// The path of an input below the folder among `arguments` that holds it, or else its last part.
pub(crate) fn relative_name<'a>(name: &'a str, arguments: &[PathBuf]) -> &'a Path {
    let path = Path::new(name);
    let below = arguments.iter().filter_map(|folder| path.strip_prefix(folder).ok());
    let longest = below.filter(|rest| !rest.as_os_str().is_empty()).max_by_key(|rest| rest.as_os_str().len());
    longest.unwrap_or_else(|| path.file_name().map_or(path, Path::new))
}
