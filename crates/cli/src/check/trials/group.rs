//! A process and everything that it starts, which end together.

use std::process::ExitStatus;
use std::time::Duration;

pub(super) use system::Group;

/// How a process ended.
pub(crate) struct Ending {
    pub(super) status: ExitStatus,
    /// None where the system does not tell.
    pub(super) usage: Option<Usage>,
}

/// What a process used.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Usage {
    /// The time for which it had a processor.
    pub(crate) processor: Duration,
    /// The most bytes that it held.
    pub(crate) memory: u64,
}

#[cfg(unix)]
mod system {
    use super::{Ending, Usage};
    use rustix::process::{Pid, Signal, kill_process_group};
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::Command;
    use std::sync::mpsc;
    use std::time::Duration;
    use wait4::{ResUse, Wait4};

    pub(crate) struct Group {
        leader: Pid,
        ended: mpsc::Receiver<io::Result<ResUse>>,
    }

    impl Group {
        pub(crate) fn spawn(mut command: Command) -> io::Result<Self> {
            let mut child = command.process_group(0).spawn()?;
            let (sender, ended) = mpsc::channel();
            let group = Group { leader: Pid::from_child(&child), ended };
            std::thread::Builder::new().spawn(move || sender.send(child.wait4()))?;
            Ok(group)
        }

        /// How the first process ended, if it does within `time`.
        pub(crate) fn wait(&mut self, time: Duration) -> io::Result<Option<Ending>> {
            let Ok(result) = self.ended.recv_timeout(time) else { return Ok(None) };
            let ResUse { status, rusage } = result?;
            let usage = Usage { processor: rusage.utime + rusage.stime, memory: rusage.maxrss };
            Ok(Some(Ending { status, usage: Some(usage) }))
        }

        pub(crate) fn kill(&mut self) {
            // This fails only if nothing is left to end.
            let _ = kill_process_group(self.leader, Signal::KILL);
        }
    }
}

#[cfg(not(unix))]
mod system {
    use super::Ending;
    use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};
    use std::io;
    use std::process::Command;
    use std::time::Duration;

    pub(crate) struct Group(Box<dyn ChildWrapper>);

    impl Group {
        pub(crate) fn spawn(command: Command) -> io::Result<Self> {
            CommandWrap::from(command).wrap(JobObject).spawn().map(Group)
        }

        /// How the first process ended, if it does within `time`.
        pub(crate) fn wait(&mut self, time: Duration) -> io::Result<Option<Ending>> {
            if self.0.try_wait()?.is_none() {
                std::thread::sleep(time);
            }
            Ok(self.0.try_wait()?.map(|status| Ending { status, usage: None }))
        }

        pub(crate) fn kill(&mut self) {
            // This fails only if nothing is left to end.
            let _ = self.0.start_kill();
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.kill();
    }
}
