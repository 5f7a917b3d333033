//! Which files of a folder are inputs.

use crate::console::note;
use sharklab_engine::Failure;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// The inputs below a folder, in order of their names. They are the files that have one of `endings`.
pub(super) fn members(folder: &Path, endings: &[&str]) -> Vec<Result<PathBuf, Failure>> {
    let mut files = Vec::new();
    let mut passed_over = 0;
    for entry in walk(folder) {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) if entry.file_type().is_file() && has_ending(entry.path(), endings) => {
                files.push(Ok(entry.into_path()));
            }
            Ok(_) => passed_over += 1,
            Err(error) => files.push(Err(Failure::new(error))),
        }
    }
    let endings = format!(".{}", endings.join(", ."));
    if files.is_empty() {
        let failure = Failure::new(format!("{} holds no input", folder.display()));
        files.push(Err(failure.help(format!("in a folder, inputs are the files that end in one of {endings}"))));
    } else if passed_over > 0 {
        note(format!("{}: passed over {passed_over} that end in none of {endings}", folder.display()));
    }
    files
}

/// All that is in or below `folder` and is not hidden, in order of name.
pub(crate) fn walk(folder: &Path) -> impl Iterator<Item = walkdir::Result<DirEntry>> {
    let all = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    all.filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry.file_name()))
}

pub(crate) fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}

pub(crate) fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|extension| endings.iter().any(|known| extension.eq_ignore_ascii_case(known)))
}
