//! The languages that a source file can be in, and how the judge builds and runs each.

use std::path::Path;
use std::time::Duration;

pub(super) struct Language {
    pub(super) name: &'static str,
    extensions: &'static [&'static str],
    /// The command that builds a file, or checks its syntax. In every command, `FILE` stands for the source, `PROGRAM`
    /// for the executable, `CLASS` for Java's main class, and `CHECK` and `START` for the two scripts of Python's.
    pub(super) build: &'static str,
    pub(super) run: &'static str,
    /// A command that starts sooner, for trying many changes.
    pub(super) run_briefly: Option<&'static str>,
    /// Whether `build` prints the path of the interpreter. Running that skips a version manager's slow wrapper.
    pub(super) names_interpreter: bool,
    /// The judge multiplies a problem's time by the first number, and adds the second in seconds.
    time: (u32, u64),
    pub(super) has_sanitizers: bool,
    pub(super) syntax: Syntax,
    /// A language that is not compiled needs none.
    pub(super) selector: Option<Selector>,
}

/// What reading a source file needs to know of its language.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Syntax {
    /// Blocks are indented, and a comment starts with `#`.
    Python,
    /// Blocks have braces, and comments are as in C.
    Braces,
    /// The same, with types that may have angle brackets.
    Typed,
}

/// The means to put many versions of a program into one quick build, and to choose one for each run.
pub(crate) struct Selector {
    /// What goes before the source, and after it.
    pub(crate) prelude: &'static str,
    pub(crate) postlude: &'static str,
    /// An expression for the number in [`VARIABLE`](Selector::VARIABLE).
    pub(crate) chosen: &'static str,
    /// Whether that may stand in a table outside all functions.
    pub(crate) works_in_tables: bool,
    /// They are added to the command that builds, to make it quick and to have it report only errors, all of them.
    pub(super) flags: &'static str,
}

impl Selector {
    pub(crate) const VARIABLE: &str = "SHARKLAB_CHANGE";
}

const C_SELECTOR: Selector = Selector {
    prelude: "#include <stdlib.h>\nstatic int sharklab_change(void) { static int chosen = -1; \
        return chosen < 0 ? chosen = atoi(getenv(\"SHARKLAB_CHANGE\")) : chosen; }\n",
    postlude: "",
    chosen: "sharklab_change()",
    works_in_tables: false,
    flags: "-O0 -w",
};

const C: Language = Language {
    name: "C",
    extensions: &["c"],
    build: "gcc FILE -o PROGRAM -O2 -std=gnu11 -DONLINE_JUDGE -DBOJ -lm",
    run: "PROGRAM",
    run_briefly: None,
    names_interpreter: false,
    time: (1, 0),
    has_sanitizers: true,
    syntax: Syntax::Typed,
    selector: Some(C_SELECTOR),
};

const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    build: "g++ -x c++ FILE -o PROGRAM -O2 -std=gnu++17 -DONLINE_JUDGE -DBOJ",
    selector: Some(Selector { works_in_tables: true, ..C_SELECTOR }),
    ..C
};

const RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    build: "rustc FILE -o PROGRAM -Copt-level=3 --edition 2021 --crate-name main",
    has_sanitizers: false,
    selector: Some(Selector {
        prelude: "",
        postlude: "\nstatic SHARKLAB_CHANGE: std::sync::LazyLock<usize> = \
            std::sync::LazyLock::new(|| std::env::var(\"SHARKLAB_CHANGE\").unwrap().parse().unwrap());\n",
        chosen: "*crate::SHARKLAB_CHANGE",
        works_in_tables: false,
        flags: "-Copt-level=0 -Cdebug-assertions=off -Awarnings --error-format=short",
    }),
    ..C
};

pub(super) const JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    // The flags that begin with -XX shorten the start, which is most of a run.
    build: "javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -encoding UTF-8 -d . FILE",
    run: "java -Xss64m -Xms32m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1 -cp . CLASS",
    time: (2, 1),
    selector: Some(Selector {
        prelude: "",
        postlude: "\nclass SharklabChange { static final int CHOSEN = Integer.parseInt(System.getenv(\"SHARKLAB_CHANGE\")); }\n",
        chosen: "SharklabChange.CHOSEN",
        works_in_tables: true,
        flags: "-nowarn -proc:none -Xmaxerrs 9999 -XDshould-stop.ifError=FLOW",
    }),
    ..RUST
};

/// What makes a newer `javac` refuse all that the judge's does.
pub(super) const JUDGES_JAVA: &str = "--release 11";

pub(super) const PYTHON_CHECK: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); sys.stdout.buffer.write(sys.executable.encode())";

/// Most of Python's start can go to `site`, which a program needs only for `exit` and for installed packages.
pub(super) const PYTHON_START: &str = "import sys
del sys.argv[0]
__file__, exit, quit = sys.argv[0], sys.exit, sys.exit
try:
    exec(open(__file__, 'rb').read())
except ImportError:
    __import__('site').main()
    exec(open(__file__, 'rb').read())";

const PYTHON: Language = Language {
    name: "Python",
    extensions: &["py"],
    // With -I, a file that is named `copy.py` or `queue.py` does not hide the module of that name.
    build: if cfg!(windows) { "python -I -c CHECK FILE" } else { "python3 -I -c CHECK FILE" },
    run: "python3 -I -W ignore FILE",
    run_briefly: Some("python3 -I -S -W ignore -c START FILE"),
    names_interpreter: true,
    time: (3, 2),
    has_sanitizers: false,
    syntax: Syntax::Python,
    selector: None,
};

const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    build: "node --check FILE",
    run: "node FILE",
    time: (3, 2),
    syntax: Syntax::Braces,
    selector: None,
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
