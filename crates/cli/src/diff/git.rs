//! Reading inputs as they were at a git revision.

use crate::failure::Failure;
use crate::input;
use std::ffi::OsStr;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The mode under which git stores a symbolic link.
const LINK_MODE: &str = "120000";

/// A file of some revision.
pub(super) struct OldFile {
    /// Where it would be in the working tree, spelled as the argument that led to it is.
    pub(super) path: PathBuf,
    pub(super) contents: Result<Vec<u8>, Failure>,
}

/// The inputs that `argument`, a file or a folder, had at `revision`. There are none if it did not exist then.
pub(super) fn files_at(revision: &str, argument: &Path) -> Result<Vec<OldFile>, Failure> {
    let is_folder = argument.is_dir();
    let (folder, wanted) = match argument.parent().zip(argument.file_name()) {
        Some((parent, name)) if !is_folder => (parent, name),
        _ => (argument, OsStr::new(".")),
    };
    let git = Git { folder };
    git.run(["rev-parse", "--git-dir"])
        .map_err(|failure| failure.help(format!("--since needs {} to be in a git repository", argument.display())))?;
    let commit = git.commit(revision)?;
    let listing =
        git.run(["ls-tree".as_ref(), "-r".as_ref(), "-z".as_ref(), commit.as_ref(), "--".as_ref(), wanted])?;

    let mut files = Vec::new();
    for entry in String::from_utf8_lossy(&listing).split_terminator('\0') {
        let Some((details, name)) = entry.split_once('\t') else { continue };
        let [mode, "blob", object] = details.split(' ').collect::<Vec<_>>()[..] else { continue };
        if is_folder && !input::is_member(Path::new(name)) {
            continue;
        }
        let path = folder.join(name);
        let contents = if mode == LINK_MODE {
            let message = format!("{} is a link at {revision}, which cannot be followed there", path.display());
            Err(Failure::new(message).help("name the file that it leads to"))
        } else {
            git.run(["cat-file", "blob", object])
        };
        files.push(OldFile { path, contents });
    }
    Ok(files)
}

struct Git<'a> {
    folder: &'a Path,
}

impl Git<'_> {
    /// The commit that the user's `revision` names. From there on, only its hash is handed to git.
    fn commit(&self, revision: &str) -> Result<String, Failure> {
        let hash =
            self.run(["rev-parse", "--verify", "--quiet", "--end-of-options", &format!("{revision}^{{commit}}")]);
        hash.map(|hash| String::from_utf8_lossy(&hash).trim().into()).map_err(|_| {
            Failure::new(format!("git knows no revision `{revision}`"))
                .help("name a commit, a branch or a tag, such as HEAD or main; a shallow clone may lack it")
        })
    }

    fn run(&self, arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Result<Vec<u8>, Failure> {
        let mut git = Command::new("git");
        git.arg("-C").arg(self.folder).arg("--literal-pathspecs").args(arguments).stdin(Stdio::null());
        match git.output() {
            Ok(output) if output.status.success() => Ok(output.stdout),
            Ok(output) => Err(Failure::new(format!("git says: {}", String::from_utf8_lossy(&output.stderr).trim()))),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                Err(Failure::new("git is not installed, or not on the PATH"))
            }
            Err(error) => Err(Failure::new(format!("cannot run git: {error}"))),
        }
    }
}
