//! What the docs show is what the command prints. `UPDATE_DOCS=1 cargo test docs` writes it in.

use crate::{Desk, Ran, repository};

fn updating() -> bool {
    std::env::var_os("UPDATE_DOCS").is_some()
}

/// The page that starts in an empty folder, and needs git and a shell.
const WALK: &str = "docs/reviewing.md";
/// How a page shows an exit code. One that is not 0 must be shown.
const SHOW_EXIT_CODE: &str = "echo $?";

/// The words of a line that `command` printed, without times and what follows from them.
fn steady_words<'a>(line: &'a str, command: &str) -> Vec<&'a str> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let ranks_by_time = command.contains("compare") && (!command.contains("--by ") || command.contains("--by time"));
    let is_unit = |at: usize| at > 0 && words.get(at).is_some_and(|word| ["ns", "µs", "ms", "s"].contains(word));
    let is_noise = |at: usize| words[at].ends_with('%') && is_unit(at.saturating_sub(1));
    let is_ratio = |at: usize| words[at].ends_with('×') || words[at] == "noise";
    let is_timed = |at: usize| is_unit(at) || is_unit(at + 1) || is_noise(at) || (ranks_by_time && is_ratio(at));
    (0..words.len()).filter(|&at| !is_timed(at)).map(|at| words[at]).collect()
}

/// Runs a command as a page writes it.
fn run(command: &str, desk: &Desk) -> Ran {
    let starts = ["sharklab ", "cargo run --release -- "];
    let Some(arguments) = starts.iter().find_map(|start| command.strip_prefix(start)) else {
        return desk.shell(command).exits(0);
    };
    let mut arguments = arguments.to_string();
    // On a slow machine the default limit on time would change the result.
    let is_limited =
        arguments.starts_with("compare") || arguments.starts_with("diff") || arguments.starts_with("audit");
    if is_limited && !arguments.contains("--report") {
        arguments += " --max-time 1h";
    }
    if arguments.contains("./mine") {
        arguments = arguments.replace("./mine", &format!("{} first-found", *crate::check::FAULTY_SOLVER));
    }
    desk.run(&arguments)
}

/// Gives a `console` block as it should be. A command's output may be cut short with a last line of `...`.
fn replay(block: &str, desk: &Desk) -> String {
    let mut real = String::new();
    for step in format!("\n{block}").split("\n$ ").skip(1) {
        let (command, shown) = step.split_once('\n').unwrap_or((step, ""));
        if command == SHOW_EXIT_CODE {
            continue;
        }
        let ran = run(command, desk);
        let output = ran.out + &ran.err;
        let mut lines: Vec<&str> = output.lines().collect();
        if shown.trim_end().ends_with("...") {
            lines.truncate(shown.lines().count() - 1);
            lines.push("...");
        }
        // Where only the times differ, the page keeps its own. Their widths can make a table wrap a name.
        let steady = |line| steady_words(line, command);
        if lines.iter().copied().flat_map(steady).eq(shown.lines().flat_map(steady)) {
            lines = shown.lines().collect();
        }
        real += &format!("$ {command}\n");
        for line in lines {
            real += &format!("{line}\n");
        }
        let code = ran.code.expect("no signal ended it");
        if code != 0 {
            real += &format!("$ {SHOW_EXIT_CODE}\n{code}\n");
        }
    }
    real
}

/// Rewrites each part of `text` that stands between `open` and `close`.
fn rewrite(text: &str, open: &str, close: &str, part: impl Fn(&str) -> String) -> String {
    let (head, parts) = (text.split(open).next().unwrap(), text.split(open).skip(1));
    let parts = parts
        .map(|rest| rest.split_once(close).unwrap())
        .map(|(inside, after)| format!("{open}{}{close}{after}", part(inside)));
    head.to_string() + &parts.collect::<String>()
}

fn assert_current(path: &str, real: &str) {
    if updating() {
        std::fs::write(repository(path), real).unwrap();
    }
    let shown = std::fs::read_to_string(repository(path)).unwrap();
    let first = shown.lines().zip(real.lines()).find(|(shown, real)| shown != real);
    assert!(shown == real, "{path} is out of date; UPDATE_DOCS=1 rewrites it. The first difference: {first:#?}");
}

fn pages() -> Vec<String> {
    let names = std::fs::read_dir(repository("docs"))
        .unwrap()
        .map(|entry| format!("docs/{}", entry.unwrap().file_name().display()));
    names.filter(|name| name.ends_with(".md")).chain(["README.md".into()]).collect()
}

#[test]
fn commands_and_reference_tables_show_their_real_output() {
    for page in pages().into_iter().filter(|page| page != WALK) {
        let desk = Desk::new();
        let text = std::fs::read_to_string(repository(&page)).unwrap();
        for block in text.split("```toml\n# ").skip(1) {
            let (name, rest) = block.split_once('\n').unwrap();
            desk.write(name, rest.split("```").next().unwrap());
        }
        let text = rewrite(&text, "```console\n", "```", |block| replay(block, &desk));
        let text = rewrite(&text, "<!-- sharklab ", "<!-- end -->", |part| {
            let command = part.split(" -->").next().unwrap();
            format!("{command} -->\n{}", desk.run(command).exits(0).out)
        });
        assert_current(&page, &text);
    }
}

#[cfg(unix)]
#[test]
fn the_walk_from_an_empty_folder_to_a_reviewed_change_goes_as_shown() {
    let desk = Desk::empty();
    let text = std::fs::read_to_string(repository(WALK)).unwrap();
    assert_current(WALK, &rewrite(&text, "```console\n", "```", |block| replay(block, &desk)));
    assert!(desk.path(".git").exists() && desk.path("puzzles/growth.toml").exists());
}

#[test]
fn the_schema_is_the_one_that_the_declarations_give() {
    assert_current("docs/scenario.schema.json", &Desk::new().run("list schema").exits(0).out);
}

/// The names by which links point at the headings of a page.
fn anchors(page: &std::path::Path) -> Vec<String> {
    let text = std::fs::read_to_string(page).unwrap();
    let headings = text.lines().filter(|line| line.starts_with('#'));
    let is_dropped = |letter: char| !letter.is_alphanumeric() && !" -_".contains(letter);
    headings.map(|heading| heading.replace(is_dropped, "").trim().to_lowercase().replace(' ', "-")).collect()
}

#[test]
fn links_lead_to_files_and_headings_that_exist() {
    for page in pages() {
        let text = std::fs::read_to_string(repository(&page)).unwrap();
        let links = text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.starts_with("https://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { repository(&page) } else { repository(&page).with_file_name(file) };
            assert!(target.exists(), "{page} links to {link}");
            assert!(anchor.is_empty() || anchors(&target).contains(&anchor.into()), "{page} links to {link}");
        }
    }
}

#[test]
fn the_schema_has_only_forms_that_editors_complete_from() {
    let ran = Desk::empty().run("list schema").exits(0);
    assert!(!ran.out.contains("allOf"), "Taplo drops it, or overflows its stack");
    let switches = &ran.json()["properties"]["rules"]["properties"];
    assert!(switches["choice"]["enum"].is_array() && switches["shark_reach"].is_object());
}
