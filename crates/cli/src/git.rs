//! Asking git.

use crate::input::path_from_bytes;
use crate::output::resolve;
use sharklab_engine::Failure;
use std::ffi::OsStr;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// A hook gets these for its own repository, and with them git would take any folder for the root of that one.
const REPOSITORY_VARIABLES: [&str; 6] =
    ["GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY", "GIT_PREFIX"];

/// A working tree, by the whole path of its top.
#[derive(Clone, PartialEq)]
pub(crate) struct Repository(pub(super) PathBuf);

/// What a commit has at some path.
#[derive(Clone)]
pub(crate) struct Entry {
    pub(crate) kind: Kind,
    /// The hash of its contents, or of a submodule's commit.
    pub(crate) object: String,
    pub(crate) repository: Repository,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    File,
    Folder,
    Link,
    Submodule,
}

impl Repository {
    /// The innermost one that holds `folder`.
    pub(crate) fn around(folder: &Path) -> Result<Self, Failure> {
        run(folder, ["rev-parse", "--show-toplevel"]).map(|line| Repository::at(&line))
    }

    fn at(line: &[u8]) -> Self {
        Repository(resolve(&path_from_bytes(line.strip_suffix(b"\n").unwrap_or(line))))
    }

    /// The repository of which this is a submodule.
    pub(crate) fn superproject(&self) -> Option<Self> {
        let line = run(&self.0, ["rev-parse", "--show-superproject-working-tree"]).ok()?;
        (!line.is_empty()).then(|| Repository::at(&line))
    }

    /// The commit that the user's `revision` names. From there on, only its hash is handed to git.
    pub(crate) fn commit(&self, revision: &str) -> Option<String> {
        let name = format!("{revision}^{{commit}}");
        let hash = run(&self.0, ["rev-parse", "--verify", "--quiet", "--end-of-options", &name]).ok()?;
        Some(String::from_utf8_lossy(&hash).trim().into())
    }

    /// Every entry of `commit` by its whole path, without those inside submodules.
    pub(crate) fn entries(&self, commit: &str) -> Result<Vec<(PathBuf, Entry)>, Failure> {
        let listing = run(&self.0, ["ls-tree", "-r", "-t", "-z", commit])?;
        let entry = |line: &[u8]| {
            let tab = line.iter().position(|&byte| byte == b'\t')?;
            let [mode, _, object] = str::from_utf8(&line[..tab]).ok()?.split(' ').collect::<Vec<_>>()[..] else {
                return None;
            };
            let kind = match mode {
                "040000" => Kind::Folder,
                "120000" => Kind::Link,
                "160000" => Kind::Submodule,
                _ => Kind::File,
            };
            let path = self.0.join(path_from_bytes(&line[tab + 1..]));
            Some((path, Entry { kind, object: object.into(), repository: self.clone() }))
        };
        Ok(listing.split(|&byte| byte == 0).filter_map(entry).collect())
    }
}

impl Entry {
    /// The bytes of a file, or the path that a link holds.
    pub(crate) fn contents(&self) -> Result<Vec<u8>, Failure> {
        run(&self.repository.0, ["cat-file", "blob", &self.object])
    }
}

/// Whether git is told to keep no history of the file at this whole path.
pub(crate) fn ignores(file: &Path) -> bool {
    // A leading `./` keeps git from reading a name such as `:x` as a pattern.
    let name = Path::new(".").join(file.file_name().unwrap_or_default());
    run(&file.with_file_name(""), ["check-ignore".as_ref(), "--quiet".as_ref(), name.as_os_str()]).is_ok()
}

/// The commit that is meant to be at this whole path, if it is a submodule that is not checked out.
pub(crate) fn absent_submodule(folder: &Path) -> Option<String> {
    let line = run(folder, ["ls-files", "--stage"]).ok().filter(|_| !folder.join(".git").exists())?;
    let (commit, name) = str::from_utf8(&line).ok()?.strip_prefix("160000 ")?.split_once(' ')?;
    (name == "0\t./\n").then(|| commit.into())
}

fn run(folder: &Path, arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Result<Vec<u8>, Failure> {
    let mut git = Command::new("git");
    git.arg("-C").arg(folder).args(arguments).stdin(Stdio::null());
    for variable in REPOSITORY_VARIABLES {
        git.env_remove(variable);
    }
    match git.output() {
        Ok(output) if output.status.success() => Ok(output.stdout),
        Ok(output) => Err(Failure::new(format!("git says: {}", String::from_utf8_lossy(&output.stderr).trim()))),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            Err(Failure::new("git is not installed, or not on the PATH"))
        }
        Err(error) => Err(Failure::new(format!("cannot run git: {error}"))),
    }
}
