//! The names that inputs go by.

use std::path::{Path, PathBuf};

/// The name of a file's board, counted from 1.
pub(super) fn numbered(file: &str, number: usize) -> String {
    format!("{file}#{number}")
}

/// The file and the number in a name such as `boards.txt#2`, unless a file has that very name.
pub(super) fn split_number(name: &str) -> Option<(&str, usize)> {
    let (file, number) = name.rsplit_once('#')?;
    let number = number.parse().ok()?;
    if Path::new(name).exists() { None } else { Some((file, number)) }
}

/// The file of an input: `boards.txt` for `boards.txt#2`, and for any other the name itself.
pub(crate) fn file_of(name: &str) -> &str {
    split_number(name).map_or(name, |(file, _)| file)
}

/// The path of an input below the folder among `arguments` that holds it, or else its last part.
pub(crate) fn relative_name<'a>(name: &'a str, arguments: &[PathBuf]) -> &'a Path {
    let path = Path::new(name);
    let below = arguments.iter().filter_map(|folder| path.strip_prefix(folder).ok());
    let longest = below.filter(|rest| !rest.as_os_str().is_empty()).max_by_key(|rest| rest.as_os_str().len());
    longest.unwrap_or_else(|| path.file_name().map_or(path, Path::new))
}
