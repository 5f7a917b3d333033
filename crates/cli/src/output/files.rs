//! The rule that an output is never an input or another output.

use super::path;
use same_file::Handle;
use sharklab_engine::Failure;
use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

const STANDARD_OUTPUT: &str = "standard output";

/// Which file something is, however it is named.
#[derive(PartialEq, Eq, Hash)]
enum Identity {
    /// A digest of its device and number. A [`Handle`] would keep it open, and a folder may hold thousands.
    Existing(u64),
    /// Where it will be.
    Future(PathBuf),
}

impl Identity {
    /// Devices and pipes have none, since writing to them destroys nothing.
    fn of_path(path: &Path) -> Option<Self> {
        match path::regular_file(path) {
            Some(handle) => Identity::of_handle(handle),
            None if path.exists() && !path.is_file() => None,
            None => Some(Identity::Future(path::resolve(path))),
        }
    }

    fn of_handle(handle: Handle) -> Option<Self> {
        let is_regular = handle.as_file().metadata().ok()?.is_file();
        is_regular.then(|| Identity::Existing(BuildHasherDefault::<DefaultHasher>::default().hash_one(&handle)))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Input,
    Output,
}

struct Claim {
    purpose: Purpose,
    /// The file as the user named it.
    name: String,
}

/// The files that a command reads and writes.
///
/// Each is claimed here before it is touched. A clash is found whichever of the two claims comes first.
#[derive(Default)]
pub(crate) struct Files(Mutex<HashMap<Identity, Claim>>);

impl Files {
    pub(crate) fn will_read(&self, path: &Path) -> Result<(), Failure> {
        self.claim(Identity::of_path(path), Purpose::Input, path.display().to_string())
    }

    pub(crate) fn will_read_standard_input(&self) -> Result<(), Failure> {
        self.claim(Handle::stdin().ok().and_then(Identity::of_handle), Purpose::Input, "standard input".into())
    }

    /// [`Output::open`](super::Output::open) calls this. Only a file that is written in another way needs it.
    pub(crate) fn will_write(&self, path: &Path) -> Result<(), Failure> {
        self.claim(Identity::of_path(path), Purpose::Output, path.display().to_string())
    }

    pub(super) fn will_write_standard_output(&self) -> Result<(), Failure> {
        self.claim(Handle::stdout().ok().and_then(Identity::of_handle), Purpose::Output, STANDARD_OUTPUT.into())
    }

    fn claim(&self, identity: Option<Identity>, purpose: Purpose, name: String) -> Result<(), Failure> {
        let Some(identity) = identity else { return Ok(()) };
        let mut claims = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(earlier) = claims.get(&identity) else {
            claims.insert(identity, Claim { purpose, name });
            return Ok(());
        };
        match (earlier.purpose, purpose) {
            (Purpose::Input, Purpose::Input) => Ok(()),
            (Purpose::Input, Purpose::Output) => Err(input_as_output(&earlier.name, &name)),
            (Purpose::Output, Purpose::Input) => Err(input_as_output(&name, &earlier.name)),
            // Two results can follow each other on one stream.
            (Purpose::Output, Purpose::Output) if name == STANDARD_OUTPUT && earlier.name == name => Ok(()),
            (Purpose::Output, Purpose::Output) => Err(one_file_for_two_outputs(&earlier.name, &name)),
        }
    }
}

fn input_as_output(input: &str, output: &str) -> Failure {
    let alias = if input == output { String::new() } else { format!(" (the same file as {input})") };
    Failure::new(format!("{output} is an input{alias}, and would be lost")).help("write to another file")
}

fn one_file_for_two_outputs(first: &str, second: &str) -> Failure {
    let alias = if first == second { String::new() } else { format!(" (the same file as {first})") };
    Failure::new(format!("{second}{alias} is named for two outputs, and one would destroy the other"))
        .help("give each output a file of its own")
}
