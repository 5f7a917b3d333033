//! From a source file to a program, built in a temporary folder as the judge would.

mod java;
mod language;
mod sanitizer;
mod scan;

use crate::check::trials::{Program, Reply};
use crate::console::quote;
use java::JavaNames;
use language::{JAVA, Language, PYTHON_CHECK};
use sharklab_engine::Failure;
use sharklab_engine::scenario::decode;
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;
use tempfile::TempDir;

const BUILD_LIMIT: Duration = Duration::from_secs(120);
/// How much is kept from either end of a compiler's messages.
const BUILD_OUTPUT_BYTES: usize = 4 << 20;
/// Sanitizers slow a program down, so it gets this long on a board.
const SANITIZED_LIMIT: Duration = Duration::from_secs(5);

pub(crate) struct SourceFile {
    /// The file as the user named it.
    name: String,
    /// The name of its copy in the temporary folder.
    copy_name: String,
    text: String,
    language: &'static Language,
    java: Option<JavaNames>,
}

/// A program that lasts as long as its folder.
pub(crate) struct Built {
    pub(crate) program: Program,
    _folder: TempDir,
}

/// One line of a source file.
pub(crate) struct Line {
    pub(crate) file: String,
    /// Counted from 1.
    pub(crate) number: usize,
    pub(crate) code: String,
}

/// Something that C and C++ forbid, as a sanitizer saw it happen.
pub(crate) struct Violation {
    pub(crate) line: Line,
    pub(crate) what: String,
}

impl SourceFile {
    pub(crate) fn read(path: &Path) -> Result<Self, Failure> {
        let name = path.display().to_string();
        let language = Language::of(path).ok_or_else(|| {
            let endings = Language::endings();
            Failure::new(format!("cannot tell the language of {name}")).help(format!(
                "a source file ends in one of {endings}; give any other program as a command, after `--`"
            ))
        })?;
        let file = std::fs::File::open(path).map_err(|error| Failure::new(format!("cannot read {name}: {error}")))?;
        let text = decode(&name, file)?;
        let java = (language.name == JAVA.name).then(|| JavaNames::find(&text));
        let copy_name = java.as_ref().and_then(JavaNames::file_name).unwrap_or_else(|| name_for_copy(path));
        Ok(SourceFile { name, copy_name, text, language, java })
    }

    /// How long the judge lets it take on a problem that allows C++ this `time`.
    pub(crate) fn time_for(&self, time: Duration) -> Duration {
        self.language.time_for(time)
    }

    /// What the judge would reject, although it runs here.
    pub(super) fn warnings(&self) -> Vec<String> {
        self.java.as_ref().map(JavaNames::warnings).unwrap_or_default()
    }

    /// The first line that opens a file to read.
    pub(super) fn file_read(&self) -> Option<Line> {
        self.line(scan::line_that_reads_a_file(&self.text, self.language.has_hash_comments)?)
    }

    fn line(&self, number: usize) -> Option<Line> {
        let code = self.text.lines().nth(number.checked_sub(1)?)?.trim().into();
        Some(Line { file: self.name.clone(), number, code })
    }

    /// Builds it. If that fails, all that the compiler said is printed.
    pub(crate) fn build(&self) -> Result<Built, Failure> {
        let (mut built, compiler) = self.compile(self.language.build)?;
        if compiler.was_stopped() {
            return Err(Failure::new(format!("building {} took over {} s", self.name, BUILD_LIMIT.as_secs())));
        }
        if !compiler.ended_well() {
            quote(&(compiler.output + &compiler.errors));
            return Err(Failure::new(format!("{} does not compile as {}", self.name, self.language.name)));
        }
        if let Some(interpreter) = compiler.last_line().filter(|_| self.language.names_interpreter) {
            built.program.words[0] = interpreter.into();
        }
        Ok(built)
    }

    /// Builds C or C++ again with sanitizers, and gives the first thing that they catch on one of these inputs.
    pub(super) fn sanitize(&self, inputs: &[String]) -> Result<Option<Violation>, Failure> {
        if !self.language.has_sanitizers {
            return Ok(None);
        }
        let (mut built, compiler) = self.compile(&format!("{} {}", self.language.build, sanitizer::FLAGS))?;
        if !compiler.ended_well() {
            // Some compilers come without sanitizers.
            return Ok(None);
        }
        built.program.environment = sanitizer::ENVIRONMENT;
        for input in inputs {
            let reply = built.program.run(input, SANITIZED_LIMIT)?;
            if let Some((number, what)) = sanitizer::read_report(&reply.errors, &self.copy_name) {
                return Ok(self.line(number).map(|line| Violation { line, what }));
            }
            if reply.was_stopped() {
                // Each further input may cost the whole limit too.
                break;
            }
        }
        Ok(None)
    }

    /// Runs the command `build` on a copy, and gives the program with the compiler's reply.
    fn compile(&self, build: &str) -> Result<(Built, Reply), Failure> {
        let unwritable = |error| Failure::unwritable("a temporary folder", error);
        let folder = tempfile::Builder::new().prefix("sharklab-").tempdir().map_err(unwritable)?;
        std::fs::write(folder.path().join(&self.copy_name), self.text_for_copy()).map_err(unwritable)?;

        let compiler = Program { kept_bytes: BUILD_OUTPUT_BYTES, ..self.program(build, folder.path()) };
        let reply = compiler.run("", BUILD_LIMIT)?;
        Ok((Built { program: self.program(self.language.run, folder.path()), _folder: folder }, reply))
    }

    /// The copy is in UTF-8, so it must not declare another encoding, as Python can in its first two lines.
    fn text_for_copy(&self) -> String {
        let mut copy = String::new();
        for (index, line) in self.text.split_inclusive('\n').enumerate() {
            let declares_encoding =
                self.language.has_hash_comments && index < 2 && line.starts_with('#') && line.contains("coding");
            copy += if declares_encoding { "\n" } else { line };
        }
        copy
    }

    /// One of the language's commands, to run in `folder`.
    fn program(&self, command: &str, folder: &Path) -> Program {
        let fill = |word: &str| -> OsString {
            match (word, &self.java) {
                ("FILE", _) => self.copy_name.clone().into(),
                ("PROGRAM", _) => folder.join(format!("program{}", std::env::consts::EXE_SUFFIX)).into(),
                ("CLASS", Some(java)) => java.class_to_run().into(),
                ("CHECK", _) => PYTHON_CHECK.into(),
                _ => word.into(),
            }
        };
        let words: Vec<OsString> = command.split(' ').map(fill).collect();
        let help = format!(
            "{} needs `{}`: install it, or give a command of your own after `--`",
            self.language.name,
            words[0].display()
        );
        Program { folder: Some(folder.into()), help, ..Program::command(words) }
    }
}

/// The file's own name, so that messages show it, but in a form that no compiler takes for a flag or another language.
fn name_for_copy(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let stem = stem.trim_start_matches(['-', '@']);
    format!("{}.{extension}", if stem.is_empty() { "main" } else { stem })
}
