//! From a source file to a program, built in a temporary folder as the judge would.

mod java;
mod language;
mod sanitizer;
mod scan;

use crate::check::trials::{Program, Reply};
use crate::console::quote;
use java::JavaNames;
use language::{JAVA, JUDGES_JAVA, Language, PYTHON_CHECK, PYTHON_START};
use sharklab_engine::Failure;
use sharklab_engine::scenario::decode;
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;
use tempfile::TempDir;

pub(crate) use language::{Selector, Syntax};
pub(super) use scan::{bare_code, can_start_name, spans_of_words};

const BUILD_LIMIT: Duration = Duration::from_secs(120);
/// How much is kept from either end of a compiler's messages.
const BUILD_OUTPUT_BYTES: usize = 4 << 20;
/// Sanitizers slow a program down, so it gets this long on a board.
const SANITIZED_LIMIT: Duration = Duration::from_secs(5);

#[derive(Clone)]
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
    /// What the judge would reject, although it runs here.
    pub(crate) warnings: Vec<String>,
    folder: TempDir,
}

/// What comes of a quick build.
pub(super) enum Draft {
    Built(Built),
    /// These are the lines that the compiler names.
    HasErrorsOn(Vec<usize>),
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

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    /// Its text with spaces in place of comments and strings.
    pub(super) fn bare_code(&self) -> String {
        bare_code(&self.text, self.is_python())
    }

    pub(super) fn language_name(&self) -> &'static str {
        self.language.name
    }

    pub(super) fn syntax(&self) -> Syntax {
        self.language.syntax
    }

    fn is_python(&self) -> bool {
        self.syntax() == Syntax::Python
    }

    pub(super) fn selector(&self) -> Option<&'static Selector> {
        self.language.selector.as_ref()
    }

    pub(super) fn with_text(&self, text: String) -> Self {
        SourceFile { text, ..self.clone() }
    }

    /// The first line that opens a file to read.
    pub(super) fn file_read(&self) -> Option<Line> {
        self.line(scan::line_that_reads_a_file(&self.text, self.is_python())?)
    }

    fn line(&self, number: usize) -> Option<Line> {
        let code = self.text.lines().nth(number.checked_sub(1)?)?.trim().into();
        Some(Line { file: self.name.clone(), number, code })
    }

    /// Builds it. If that fails, all that the compiler said is printed.
    pub(crate) fn build(&self) -> Result<Built, Failure> {
        let (built, compiler) = self.build_as_the_judge()?;
        if compiler.was_stopped() {
            return Err(Failure::new(format!("building {} took over {} s", self.name, BUILD_LIMIT.as_secs())));
        }
        if !compiler.ended_well() {
            quote(&(compiler.output + &compiler.errors));
            return Err(Failure::new(format!("{} does not compile as {}", self.name, self.language.name)));
        }
        Ok(built)
    }

    /// Builds a changed copy, to be run under limits. It gives nothing if that does not compile.
    pub(super) fn build_changed(&self) -> Result<Option<Built>, Failure> {
        let (mut built, compiler) = self.build_as_the_judge()?;
        built.program.is_confined = true;
        Ok(compiler.ended_well().then_some(built))
    }

    /// Does the same as quickly as can be, for a changed copy of `original`.
    pub(super) fn draft(&self, original: &Program, limit: Duration) -> Result<Draft, Failure> {
        let mut built = self.copy()?;
        if let Some(command) = self.language.run_briefly {
            built.program = self.program(command, built.folder.path());
            built.program.words[0].clone_from(&original.words[0]);
        }
        built.program.is_confined = true;
        let Some(selector) = self.selector() else { return Ok(Draft::Built(built)) };
        let compiler = self.compile(&built, selector.flags, limit)?;
        Ok(if compiler.ended_well() {
            Draft::Built(built)
        } else {
            Draft::HasErrorsOn(self.lines_named(&built, &compiler))
        })
    }

    fn build_as_the_judge(&self) -> Result<(Built, Reply), Failure> {
        let mut built = self.copy()?;
        if let Some(java) = &self.java {
            built.warnings = java.warnings();
            let as_judges = self.compile(&built, JUDGES_JAVA, BUILD_LIMIT)?;
            if as_judges.ended_well() {
                return Ok((built, as_judges));
            }
            let too_new = |line| format!("the judge has Java 11, which would reject line {line} of {}", self.name);
            built.warnings.extend(self.lines_named(&built, &as_judges).first().map(too_new));
        }
        let compiler = self.compile(&built, "", BUILD_LIMIT)?;
        if let Some(interpreter) = compiler.last_line().filter(|_| self.language.names_interpreter) {
            built.program.words[0] = interpreter.into();
        }
        Ok((built, compiler))
    }

    fn lines_named(&self, built: &Built, reply: &Reply) -> Vec<usize> {
        let folder = built.folder.path().file_name().unwrap_or_default().to_string_lossy();
        scan::lines_named(&reply.errors, &folder, &self.copy_name)
    }

    /// Builds C or C++ again with sanitizers, and gives the first thing that they catch on one of these inputs.
    pub(super) fn sanitize(&self, inputs: &[String]) -> Result<Option<Violation>, Failure> {
        if !self.language.has_sanitizers {
            return Ok(None);
        }
        let mut built = self.copy()?;
        if !self.compile(&built, sanitizer::FLAGS, BUILD_LIMIT)?.ended_well() {
            // Some compilers come without sanitizers.
            return Ok(None);
        }
        built.program.environment = sanitizer::ENVIRONMENT.iter().map(|&(name, value)| (name, value.into())).collect();
        for input in inputs {
            let reply = built.program.run(input, SANITIZED_LIMIT)?;
            if let Some((&number, what)) =
                self.lines_named(&built, &reply).first().zip(sanitizer::read_report(&reply.errors))
            {
                return Ok(self.line(number).map(|line| Violation { line, what }));
            }
            if reply.was_stopped() {
                // Each further input may cost the whole limit too.
                break;
            }
        }
        Ok(None)
    }

    /// Copies it to a new folder, and gives the program that is to be built there.
    fn copy(&self) -> Result<Built, Failure> {
        let unwritable = |error| Failure::unwritable("a temporary folder", error);
        let folder = tempfile::Builder::new().prefix("sharklab-").tempdir().map_err(unwritable)?;
        std::fs::write(folder.path().join(&self.copy_name), self.text_for_copy()).map_err(unwritable)?;
        Ok(Built { program: self.program(self.language.run, folder.path()), warnings: Vec::new(), folder })
    }

    /// Runs the language's compiler on a copy, with these further flags.
    fn compile(&self, copy: &Built, flags: &str, limit: Duration) -> Result<Reply, Failure> {
        let command = format!("{} {flags}", self.language.build);
        Program { kept_bytes: BUILD_OUTPUT_BYTES, ..self.program(command.trim_end(), copy.folder.path()) }
            .run("", limit)
    }

    /// The copy is in UTF-8, so it must not declare another encoding, as Python can in its first two lines.
    fn text_for_copy(&self) -> String {
        let mut copy = String::new();
        for (index, line) in self.text.split_inclusive('\n').enumerate() {
            let declares_encoding = self.is_python() && index < 2 && line.starts_with('#') && line.contains("coding");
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
                ("START", _) => PYTHON_START.into(),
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
