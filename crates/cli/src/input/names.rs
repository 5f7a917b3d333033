//! The names that inputs go by.

use percent_encoding::{AsciiSet, CONTROLS, percent_encode};
use std::ffi::OsStr;
use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf, is_separator};

const ESCAPED: &AsciiSet = &CONTROLS.add(b'%');

/// A path as text. A part of it that is not UTF-8 is spelled as in a URL, so that no two files get one name.
pub(crate) fn name_of(path: &Path) -> String {
    let spell = |part: &[u8]| match str::from_utf8(part) {
        Ok(text) => text.to_string(),
        Err(_) => percent_encode(part, ESCAPED).to_string(),
    };
    let parts = path.as_os_str().as_encoded_bytes().split(|&byte| byte.is_ascii() && is_separator(byte.into()));
    parts.map(spell).collect::<Vec<_>>().join(MAIN_SEPARATOR_STR)
}

/// The path that has this [name](name_of).
pub(crate) fn path_of(name: impl AsRef<Path>) -> PathBuf {
    let name = name.as_ref();
    if name.exists() {
        return name.into();
    }
    let mut path = PathBuf::new();
    for part in name {
        match unspelled(part) {
            Some(raw) if !path.join(part).exists() => path.push(raw),
            _ => path.push(part),
        }
    }
    path
}

/// The bytes that a part of a name spells, if they are not UTF-8.
fn unspelled(part: &OsStr) -> Option<PathBuf> {
    let bytes: Vec<u8> = percent_encoding::percent_decode(part.as_encoded_bytes()).collect();
    str::from_utf8(&bytes).is_err().then(|| path_from_bytes(&bytes))
}

/// A path as git and Unix hold it. Other systems have only names that are text.
pub(crate) fn path_from_bytes(bytes: &[u8]) -> PathBuf {
    #[cfg(unix)]
    return <OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(bytes).into();
    #[cfg(not(unix))]
    return String::from_utf8_lossy(bytes).as_ref().into();
}

/// The file and the number in a name such as `boards.txt#2`, unless a file has that very name.
pub(super) fn split_number(name: &str) -> Option<(&str, usize)> {
    let (file, number) = name.rsplit_once('#')?;
    let number = number.parse().ok()?;
    if path_of(name).exists() { None } else { Some((file, number)) }
}

/// The file of an input: `boards.txt` for `boards.txt#2`, and for any other the name itself.
pub(crate) fn file_of(name: &str) -> &str {
    split_number(name).map_or(name, |(file, _)| file)
}

/// The path of an input below the folder among `arguments` that holds it, or else its last part.
pub(crate) fn relative_name<'a>(name: &'a str, arguments: &[PathBuf]) -> &'a Path {
    let path = Path::new(name);
    let below = arguments.iter().filter_map(|folder| path.strip_prefix(name_of(folder)).ok());
    let longest = below.filter(|rest| !rest.as_os_str().is_empty()).max_by_key(|rest| rest.as_os_str().len());
    longest.unwrap_or_else(|| path.file_name().map_or(path, Path::new))
}
