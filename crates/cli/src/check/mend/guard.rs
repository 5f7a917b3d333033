//! Which lines touch files or processes. They are known by the names in them.
//!
//! No such line is changed. But a change elsewhere can wake one that never ran, so a program is not changed at all if
//! it could do harm beyond its temporary folder.

use super::code::Line;

/// Calls and types that open a file, or load other code.
const OPENERS: &str = "open openSync fopen freopen ifstream File FileInputStream FileReader Path Paths setIn setOut \
    readFileSync createReadStream require";
/// Those that write or delete the file that is their first argument.
const WRITERS: &str = "ofstream fstream FileOutputStream FileWriter PrintStream PrintWriter RandomAccessFile writeFile \
    writeFileSync appendFile appendFileSync createWriteStream unlink unlinkSync rmdir rmSync remove_all remove_file truncate";
/// Those that may do anything.
const UNBOUNDED: &str = "system popen Popen subprocess shutil rmtree rename renameSync write_text write_bytes execl \
    execlp execv execvp execSync execFile execFileSync spawnSync child_process ProcessBuilder Command OpenOptions";
/// The same, where these words stand together.
const UNBOUNDED_PHRASES: &[&str] = &[
    "os . remove",
    "os . replace",
    "os . kill",
    "getRuntime ( ) . exec",
    ". delete ( )",
    "Files . write",
    "Files . writeString",
    "Files . delete",
    "filesystem :: remove",
    "File :: create",
    "fs :: write",
];
/// How a first argument names standard output or standard error.
const STREAMS: [&str; 6] = ["1,", "2,", "System.", "FileDescriptor.", "new Buffered", "new OutputStream"];

fn is_among(names: &str, word: &str) -> bool {
    names.split_whitespace().any(|name| name == word)
}

/// Whether a line loads code or names a file or a process.
pub(super) fn touches_outside(line: &Line) -> bool {
    let is_directive = line.text(0) == "#" && line.text(1) != "define";
    let names_any = |at| [OPENERS, WRITERS, UNBOUNDED].iter().any(|names| is_among(names, line.text(at)));
    is_directive
        || line.has("import")
        || line.has("os")
        || (0..line.tokens.len()).any(|at| names_any(at) && is_called(line, at))
}

/// Whether a line of `text` may start a process, or write or delete a file outside the folder that it runs in.
pub(super) fn may_do_harm(line: &Line, text: &str) -> bool {
    let stands_at = |at: usize, phrase: &str| phrase.split(' ').zip(at..).all(|(word, at)| line.text(at) == word);
    (0..line.tokens.len()).any(|at| {
        let word = line.text(at);
        let arguments =
            text[line.tokens[at].span.end..line.span.end].split_once('(').map_or("", |(_, rest)| rest.trim());
        // `remove` is also a method of lists and an algorithm of C++, but C's function of that name deletes a file.
        let deletes = word == "remove" && line.before(at) != "." && (arguments.starts_with('"') || line.has("c_str"));
        let writes = is_among(WRITERS, word) || deletes || (is_among(OPENERS, word) && has_writing_mode(arguments));
        let is_unbounded = is_among(UNBOUNDED, word) && (is_called(line, at) || line.text(0) == "from");
        is_unbounded
            || UNBOUNDED_PHRASES.iter().any(|phrase| stands_at(at, phrase))
            || (writes && is_called(line, at) && !stays_inside(arguments))
    })
}

/// Whether a name is used as a function or a module, or as a type whose variable gets arguments or none.
fn is_called(line: &Line, at: usize) -> bool {
    let declares =
        line.tokens.get(at + 1).is_some_and(|next| next.is_name()) && ["(", ";"].contains(&line.text(at + 2));
    line.text(at + 1) == "("
        || (!line.has("import") && [".", "::"].contains(&line.text(at + 1)))
        || (declares && line.text(at).ends_with("stream"))
}

/// The strings among some arguments.
fn strings(arguments: &str) -> impl Iterator<Item = &str> {
    arguments.split(['"', '\'']).skip(1).step_by(2)
}

fn has_writing_mode(arguments: &str) -> bool {
    strings(arguments).any(|mode| mode.chars().all(|c| "rwaxbt+".contains(c)) && mode.contains(['w', 'a', 'x', '+']))
}

/// Whether the first argument is a standard stream, or the plain name of a file.
fn stays_inside(arguments: &str) -> bool {
    let first = arguments.split([',', ')']).next().unwrap_or_default().trim();
    let name = strings(first).next().filter(|name| name.len() + 2 == first.len());
    name.is_some_and(|name| name.starts_with("/dev/std") || !name.contains(['/', '\\']))
        || STREAMS.iter().any(|stream| arguments.starts_with(stream))
}

#[cfg(test)]
mod tests {
    use super::super::code::lines_of;
    use super::{may_do_harm, touches_outside};
    use crate::check::source::bare_code;

    #[test]
    fn only_a_line_that_can_write_beyond_its_folder_or_start_a_process_is_harmful() {
        let judge = |text: &str| {
            let line = &lines_of(text, &bare_code(text, false))[0];
            (touches_outside(line), may_do_harm(line, text))
        };
        for text in [
            "open(path, 'w')",
            "log = open('../log.txt', mode='a')",
            "open('logs' + name, 'w')",
            "os.remove(path)",
            "from subprocess import run",
            "freopen(\"C:\\\\out.txt\", \"w\", stdout);",
            "ofstream log(path);",
            "system(\"cls\");",
            "out = new PrintWriter(new FileWriter(\"/home/out\"));",
            "require('fs').writeFileSync(target, text)",
        ] {
            assert_eq!(judge(text), (true, true), "{text}");
        }
        for text in [
            "numbers = open(0).read().split()",
            "sys.stdin = open('/home/input.txt', 'r')",
            "freopen(\"output.txt\", \"w\", stdout);",
            "PrintWriter out = new PrintWriter(System.out);",
            "import java.io.FileWriter;",
            "#include <fstream>",
        ] {
            assert_eq!(judge(text), (true, false), "{text}");
        }
        for text in [
            "open[y][x] = kill(use)",
            "fish.remove(1)",
            "static PrintWriter out;",
            "remove(all.begin(), all.end(), 1);",
        ] {
            assert_eq!(judge(text), (false, false), "{text}");
        }
    }
}
