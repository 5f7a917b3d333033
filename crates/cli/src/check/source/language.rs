//! The languages that a source file can be in, and how the judge builds and runs each.

use std::path::Path;
use std::time::Duration;

pub(super) struct Language {
    pub(super) name: &'static str,
    extensions: &'static [&'static str],
    /// The command that builds a file, or checks its syntax. In every command, `FILE` stands for the source, `PROGRAM`
    /// for the executable, `CLASS` for Java's main class and `CHECK` for [`PYTHON_CHECK`].
    pub(super) build: &'static str,
    pub(super) run: &'static str,
    /// Whether `build` prints the path of the interpreter. Running that skips a version manager's slow wrapper.
    pub(super) names_interpreter: bool,
    /// The judge multiplies a problem's time by the first number, and adds the second in seconds.
    time: (u32, u64),
    pub(super) has_sanitizers: bool,
    /// Whether a comment starts with `#`, where others have `//` and `/*`.
    pub(super) has_hash_comments: bool,
}

const C: Language = Language {
    name: "C",
    extensions: &["c"],
    build: "gcc FILE -o PROGRAM -O2 -std=gnu11 -DONLINE_JUDGE -DBOJ -lm",
    run: "PROGRAM",
    names_interpreter: false,
    time: (1, 0),
    has_sanitizers: true,
    has_hash_comments: false,
};

const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    build: "g++ -x c++ FILE -o PROGRAM -O2 -std=gnu++17 -DONLINE_JUDGE -DBOJ",
    ..C
};

const RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    build: "rustc FILE -o PROGRAM -O --edition 2021 --crate-name main",
    has_sanitizers: false,
    ..C
};

pub(super) const JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    // The flags that begin with -XX shorten the start, which is most of a run.
    build: "javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -encoding UTF-8 -d . FILE",
    run: "java -Xss64m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1 -cp . CLASS",
    time: (2, 1),
    ..RUST
};

pub(super) const PYTHON_CHECK: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); sys.stdout.buffer.write(sys.executable.encode())";

const PYTHON: Language = Language {
    name: "Python",
    extensions: &["py"],
    // With -I, a file that is named `copy.py` or `queue.py` does not hide the module of that name.
    build: if cfg!(windows) { "python -I -c CHECK FILE" } else { "python3 -I -c CHECK FILE" },
    run: "python3 -I -W ignore FILE",
    names_interpreter: true,
    time: (3, 2),
    has_sanitizers: false,
    has_hash_comments: true,
};

const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    build: "node --check FILE",
    run: "node FILE",
    time: (3, 2),
    ..RUST
};

const ALL: &[Language] = &[C, CPP, JAVA, PYTHON, RUST, JAVASCRIPT];

impl Language {
    /// The language that a file's name stands for.
    pub(super) fn of(path: &Path) -> Option<&'static Language> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        ALL.iter().find(|language| language.extensions.contains(&extension.as_str()))
    }

    /// The usual ending of each language's files, for a message.
    pub(super) fn endings() -> String {
        ALL.iter().map(|language| format!(".{}", language.extensions[0])).collect::<Vec<_>>().join(", ")
    }

    /// How long the judge lets it take on a problem that allows C++ this `time`.
    pub(super) fn time_for(&self, time: Duration) -> Duration {
        let (factor, extra_seconds) = self.time;
        time * factor + Duration::from_secs(extra_seconds)
    }
}
