//! Building the programs that compete.

use crate::contender::Contender;
use crate::{HOME, Result};
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Makes the contenders. Compiled baselines lie in a temporary folder for as long as this lives.
pub(crate) struct Programs {
    baselines: tempfile::TempDir,
    pub(crate) ours: Build,
    /// An earlier version to compare with, if one was given.
    pub(crate) earlier: Option<Build>,
    /// A folder of maps and a file of 15-puzzles, if they were given in place of generated ones.
    pub(crate) maps: Option<PathBuf>,
    pub(crate) tiles: Option<PathBuf>,
}

/// The release build of one checkout of sharklab.
pub(crate) struct Build {
    checkout: PathBuf,
    /// The folder that its programs are built into.
    target: PathBuf,
}

impl Programs {
    pub(crate) fn new(earlier_checkout: Option<&Path>, maps: Option<PathBuf>, tiles: Option<PathBuf>) -> Result<Self> {
        let this_program = std::env::current_exe()?;
        let target = this_program.ancestors().nth(2).ok_or("run this through cargo")?;
        let ours = Build { checkout: HOME.into(), target: target.into() };
        let earlier = earlier_checkout.map(Build::of_checkout).transpose()?;
        Ok(Programs { baselines: tempfile::tempdir()?, ours, earlier, maps, tiles })
    }

    /// Compiles C++ at -O2, with these further flags, to a program called `name`.
    pub(crate) fn compile(&self, name: &str, source: &str, flags: &[&str]) -> Result<Contender> {
        let program = self.baselines.path().join(name);
        let source_file = program.with_extension("cpp");
        std::fs::write(&source_file, source)?;
        let compiler = std::env::var_os("CXX").unwrap_or("g++".into());
        succeed(Command::new(compiler).arg("-O2").args(flags).arg("-o").arg(&program).arg(source_file))?;
        Ok(Contender::new(program))
    }
}

impl Build {
    fn of_checkout(checkout: &Path) -> Result<Self> {
        if !checkout.join("crates/benchmarks/Cargo.toml").is_file() {
            return Err(format!("{} is not a checkout of sharklab", checkout.display()).into());
        }
        let checkout = std::path::absolute(checkout)?;
        Ok(Build { target: checkout.join("target"), checkout })
    }

    /// The short name of the commit that is checked out.
    pub(crate) fn commit(&self) -> Result<String> {
        let name = succeed(Command::new("git").args(["rev-parse", "--short", "HEAD"]).current_dir(&self.checkout))?;
        Ok(name.trim().into())
    }

    /// The `sharklab` command.
    pub(crate) fn command(&self) -> Result<Contender> {
        self.build("sharklab")
    }

    /// This program, as [`worker`](crate::worker).
    pub(crate) fn worker(&self) -> Result<Contender> {
        Ok(self.build("sharklab-benchmarks")?.with(&["worker"]))
    }

    fn build(&self, package: &str) -> Result<Contender> {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--quiet", "--release", "-p", package, "--target-dir"]).arg(&self.target);
        succeed(cargo.current_dir(&self.checkout))?;
        Ok(Contender::new(self.target.join(format!("release/{package}{EXE_SUFFIX}"))))
    }
}

/// The source of a program in `baselines/`.
pub(crate) fn baseline_source(name: &str) -> Result<String> {
    Ok(std::fs::read_to_string(format!("{HOME}/baselines/{name}.cpp"))?)
}

/// Runs a command, and gives what it prints.
fn succeed(command: &mut Command) -> Result<String> {
    let output = command.output().map_err(|error| format!("cannot run {command:?}: {error}"))?;
    if !output.status.success() {
        return Err(format!("{command:?} failed:\n{}", String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}
