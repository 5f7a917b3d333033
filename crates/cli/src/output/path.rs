//! What a path really names.

use same_file::Handle;
use std::fs;
use std::path::{Path, PathBuf};

/// A longer chain of links is taken to be a circle.
pub(crate) const MOST_LINKS: usize = 40;

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// `path`, and then each path that its links lead to.
fn chain(path: &Path) -> impl Iterator<Item = PathBuf> {
    let next = |link: &PathBuf| fs::read_link(link).ok().map(|target| folder_of(link).join(target));
    std::iter::successors(Some(path.to_path_buf()), next).take(MOST_LINKS)
}

/// The one spelling of the file that `path` names, whether or not that file and its folders exist yet.
pub(crate) fn resolve(path: &Path) -> PathBuf {
    if let Ok(existing) = fs::canonicalize(path) {
        return existing;
    }
    let last = chain(path).last().unwrap_or_default();
    let folder = folder_of(&last);
    match last.file_name() {
        // A folder that is a broken link is left as it is, since it may lead back here.
        Some(name) if folder.exists() || !folder.is_symlink() => resolve(folder).join(name),
        _ => last,
    }
}

/// Whether `path` names a file that the shell has opened for us, as `/dev/stderr` and `/dev/fd/3` do.
pub(super) fn is_descriptor(path: &Path) -> bool {
    let Ok(descriptors) = fs::canonicalize("/dev/fd") else { return false };
    chain(path).any(|link| fs::canonicalize(folder_of(&link)).is_ok_and(|folder| folder == descriptors))
}

/// Whether `path` is the regular file that standard output was sent to.
pub(super) fn is_standard_output(path: &Path) -> bool {
    match (regular_file(path), Handle::stdout()) {
        (Some(file), Ok(standard_output)) => file == standard_output,
        _ => false,
    }
}

/// Opens `path` to tell its identity. Anything but a regular file is left alone, since opening a pipe would wait.
pub(super) fn regular_file(path: &Path) -> Option<Handle> {
    if path.is_file() { Handle::from_path(path).ok() } else { None }
}
