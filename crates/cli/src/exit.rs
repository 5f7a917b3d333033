//! How a command ends.

use sharklab_engine::Status;

/// The exit codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    Done = 0,
    Mismatch = 1,
    BadInput = 2,
    Limit = 3,
    Interrupted = 130,
}

impl Exit {
    /// The code of a command to which both apply.
    pub(crate) fn and(self, other: impl Into<Exit>) -> Exit {
        let other = other.into();
        let gravest_first = [Exit::BadInput, Exit::Mismatch, Exit::Limit];
        gravest_first.into_iter().find(|&exit| exit == self || exit == other).unwrap_or(Exit::Done)
    }
}

impl From<Status> for Exit {
    fn from(status: Status) -> Self {
        match status {
            Status::Done => Exit::Done,
            Status::Undecided => Exit::Limit,
            Status::Mismatch => Exit::Mismatch,
        }
    }
}
