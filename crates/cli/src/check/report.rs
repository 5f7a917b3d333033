//! The findings of a check as text that fits a screen, with the mend and the diagnosis first.

use super::findings::{Fault, Findings};
use super::mend::{Mend, Mending};
use super::source::Violation;
use super::trials::{Reply, Trial, Verdict};
use sharklab_engine::render::number::counted;
use sharklab_engine::render::text::{indented, printable, wrap};
use sharklab_engine::render::{Look, WIDTH, difference, trace};
use sharklab_rules::Divergence;
use std::time::Duration;

/// A picture of the game is shown only if the report then has at most this many lines.
const SCREEN_LINES: usize = 46;
/// How many lines are shown from either end of what a program printed.
const ERROR_LINES: usize = 4;
/// A longer line of the program's is described, since it is never cut.
const LONGEST_LINE: usize = 1_000;
const MOVES_NAMED: usize = 8;
/// How many branches are walked to find where two games differ.
const COMPARED_BRANCHES: usize = 1_000;

impl Findings {
    pub(crate) fn text(&self, look: Look) -> String {
        let mut count = format!("{} (seed {}", counted(self.passed, "board"), self.seed);
        if self.skipped > 0 {
            count += &format!("; skipped {} whose answer is slow to prove", self.skipped);
        }
        let Some(fault) = &self.fault else {
            return format!("{} all {count}).\n", look.bold("Passed"));
        };
        let section = |title: &str, body: &str| format!("\n{}\n{}\n", look.bold(title), body.trim_end());
        let Trial { puzzle, verdict, reply, .. } = &fault.trial;

        let mut text = fault.mend().map_or_else(String::new, |mend| mend_text(mend, look));
        if *verdict == Verdict::ExtraOutput {
            let has_more_lines = reply.output.trim_end().contains('\n');
            let advice = if has_more_lines { "remove this print" } else { "write the bare number" };
            let advice = format!("The judge compares all that you print, so {advice}.");
            text += &format!("{}. Your answers are right on all {count}).\n{advice}\n", look.bold(verdict.label()));
            let lines = reply
                .output
                .trim_end()
                .lines()
                .map(|line| if line.trim().is_empty() { "(a blank line)" } else { line });
            text += &section("What it prints", &ends_of(&Vec::from_iter(lines).join("\n")));
            return text + &section("The simplest board on which it does", &puzzle.board().to_string());
        }
        text += &format!("{} after passing {count}).\n", look.bold(verdict.label()));
        if let Some((name, own)) = &fault.own {
            text +=
                &paragraph(&format!("It fails on {name}: expected {}, got {}.", own.expected, got(own, self.limit)));
        }
        let has_cause = fault.diagnosis.as_ref().is_some_and(|diagnosis| !diagnosis.causes.is_empty());
        if has_cause || fault.mend().is_none() {
            text += &section("Diagnosis", &self.diagnosis(fault));
        }
        if let Some(violation) = &fault.violation {
            // Where no cause is known, the diagnosis has shown this line already.
            if has_cause || fault.mend().is_some() {
                text += &section("What sanitizers see on a failing board", &caught_line(violation));
            }
        } else if let Some((title, words)) = last_words(&fault.trial) {
            text += &section(title, &ends_of(words));
        }
        text += &section("The simplest failing board found", &failing_board(&fault.trial, self.limit));
        if !fault.ever_answered {
            return text;
        }

        let fits = |addition: &String| text.lines().count() + addition.lines().count() <= SCREEN_LINES;
        let ending = first_difference(fault, look)
            .map(|difference| section("Where it goes wrong", &difference))
            .filter(fits)
            .or_else(|| {
                let whole = trace::abridged(puzzle.play(), &fault.plan, SCREEN_LINES, look);
                Some(section("The right trace", &whole)).filter(fits)
            })
            .unwrap_or_else(|| section("The right moves, each with the total so far", &right_moves(fault)));
        text + &ending
    }

    fn diagnosis(&self, fault: &Fault) -> String {
        let Some(diagnosis) = &fault.diagnosis else {
            return "There is none, since the check was interrupted.".into();
        };
        let causes = diagnosis.causes.iter().chain(&diagnosis.alternatives);
        let mut text: String = causes.map(|cause| paragraph(&cause.explanation)).collect();
        if diagnosis.causes.is_empty() {
            text += &self.without_a_cause(fault);
        } else if fault.mend().is_some() {
            return text;
        } else if diagnosis.is_partial {
            text += "That does not explain every failure. Mend it, and check again.\n";
        }
        if let Some(guess) = &diagnosis.guess {
            text += &paragraph(&guess.explanation);
        }
        if (diagnosis.causes.is_empty() || diagnosis.is_partial) && !fault.other_verdicts.is_empty() {
            let labels = Vec::from_iter(fault.other_verdicts.iter().map(|verdict| verdict.label().to_lowercase()));
            text += &format!("On other boards it also fails in another way: {}.\n", labels.join(", "));
        }
        text += &why_no_mend(fault).map_or_else(String::new, |reason| paragraph(&reason));
        text
    }

    /// The most that can be said when the program's answers point to no cause.
    fn without_a_cause(&self, fault: &Fault) -> String {
        if let Some(violation) = &fault.violation {
            return caught_line(violation) + "Sanitizers caught this on a failing board. Mend it, and check again.\n";
        }
        let Trial { puzzle, reply, expected, .. } = &fault.trial;
        let game = puzzle.game();
        let has_answer_in_text =
            reply.output.split(|c: char| !c.is_ascii_digit()).any(|number| number.parse() == Ok(*expected));
        paragraph(&if !fault.ever_ended {
            let whose = if self.is_judges_limit { "the judge's" } else { "the" };
            format!(
                "Your program is too slow for {whose} limit of {}, or it never ends. To check its answers all the \
                 same, give it more time with `--timeout`.",
                humantime::format_duration(self.limit)
            )
        } else if !fault.ever_answered && fault.trial.verdict == Verdict::NoAnswer && has_answer_in_text {
            "The right answer is in your output, among other text. Print only the number.".into()
        } else if !fault.ever_answered && self.is_built {
            format!("Your program gave no answer on any board. Is it written for {game}?")
        } else if !fault.ever_answered {
            "Your program gave no answer on any board. Is this the right command, and the right game?".into()
        } else if (game.mistakes)().is_empty() {
            format!("We do not know why: {game} has no known mistakes.")
        } else {
            "We do not know why: no known mistakes fit all of its answers.".into()
        })
    }
}

/// What the program gave in place of the right answer.
fn got(trial: &Trial, limit: Duration) -> String {
    match (trial.verdict, trial.reply.status, trial.reply.last_line()) {
        (_, None, _) => format!("nothing within {}", humantime::format_duration(limit)),
        (Verdict::Crash, Some(status), _) => format!("nothing ({status})"),
        (Verdict::NoAnswer, _, Some(line)) => format!("`{}`, which is not a number", whole_line(line)),
        (Verdict::ExtraOutput, _, Some(line)) => {
            format!("{}, but not as the only output, written bare", whole_line(line))
        }
        (.., line) => line.map_or("no output".into(), whole_line),
    }
}

/// A board with what was expected of it, and what came.
pub(super) fn failing_board(trial: &Trial, limit: Duration) -> String {
    format!("{}\nExpected: {}\nGot:      {}", trial.puzzle.board(), trial.expected, got(trial, limit))
}

fn mend_text(Mend { line, before, after, boards }: &Mend, look: Look) -> String {
    let cause = look.bold(&format!("Line {line} is the likely cause."));
    let marked = |sign, lines: &str| {
        String::from_iter(lines.lines().map(|line| format!("{sign}{}\n", whole_line(&line.replace('\t', "    ")))))
    };
    let (before, after) = (marked('-', before), marked('+', after));
    format!(
        "{cause} With this change, your program passes all {boards} boards:\n{before}{after}That is evidence, not proof.\n\n"
    )
}

fn why_no_mend(fault: &Fault) -> Option<String> {
    match fault.mending.as_ref()? {
        Mending::Found(_) => None,
        Mending::Declined(reason) => Some(format!("No mend was looked for, since {reason}.")),
        Mending::NotFound { tried, changes } => {
            let advice = match (fault.prints_more, tried < changes) {
                (true, _) => " Take out the extra output and check again, since one change seldom mends two faults.",
                (false, true) => " A longer `--mend-time` gives the rest their turn.",
                (false, false) => "",
            };
            Some(format!("No mend was found: {tried} of {changes} changes of one line were tried.{advice}"))
        }
    }
}

fn paragraph(text: &str) -> String {
    wrap(&printable(text), WIDTH).join("\n") + "\n"
}

/// The line that sanitizers caught, and what they say of it.
fn caught_line(Violation { line, what }: &Violation) -> String {
    let place = paragraph(&format!("Line {} of {}: {what}", line.number, line.file));
    format!("{place}  {}\n", whole_line(&line.code))
}

/// What a program that gave no answer had to say, with a title. Some, such as the JVM, put errors on standard output.
fn last_words(trial: &Trial) -> Option<(&'static str, &str)> {
    let Reply { output, errors, .. } = &trial.reply;
    match trial.verdict {
        Verdict::WrongAnswer => None,
        _ if !errors.trim().is_empty() => Some(("Its standard error", errors)),
        Verdict::Crash if !output.trim().is_empty() => Some(("Its standard output", output)),
        _ => None,
    }
}

fn whole_line(line: &str) -> String {
    match line.chars().count() {
        length @ LONGEST_LINE.. => format!("(a line of {length} characters)"),
        _ => printable(line),
    }
}

/// The first and the last lines of `text`. A line that comes again, as in a recursion, is shown once with its count, and
/// the one that comes most is never left out.
fn ends_of(text: &str) -> String {
    let mut counted: Vec<(&str, usize)> = Vec::new();
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        match counted.iter_mut().find(|(known, _)| *known == line) {
            Some((_, count)) => *count += 1,
            None => counted.push((line, 1)),
        }
    }
    let most = counted.iter().map(|&(_, count)| count).max().filter(|&most| most > 1);
    let most_often = counted.iter().position(|&(_, count)| Some(count) == most);
    let is_shown =
        |place: usize| place < ERROR_LINES || place + ERROR_LINES >= counted.len() || Some(place) == most_often;
    let mut lines = Vec::from_iter(counted.iter().enumerate().map(|(place, &(line, count))| match count {
        _ if !is_shown(place) => "...".into(),
        1 => whole_line(line),
        // The lines of one frame share a count.
        _ if place > 0 && counted[place - 1].1 == count && is_shown(place - 1) => whole_line(line),
        _ => format!("{}  ({count} times)", whole_line(line)),
    }));
    lines.dedup();
    indented(&lines)
}

/// The right game beside the one that the program plays, where they first differ.
fn first_difference(fault: &Fault, look: Look) -> Option<String> {
    let mistakes = Vec::from_iter(&fault.diagnosis.as_ref()?.mistakes);
    let puzzle = &fault.trial.puzzle;
    let mistaken = puzzle.examinee().play_with(&mistakes)?;
    match Divergence::between(&*puzzle.play(), &*mistaken, COMPARED_BRANCHES, || true) {
        Divergence::At(point) => Some(difference::text(&point, ["By the rules", "As your program plays"], look)),
        _ => None,
    }
}

/// The first moves of the best plan, and how to see the rest.
fn right_moves(fault: &Fault) -> String {
    let mut play = fault.trial.puzzle.play();
    let mut moves = Vec::new();
    for &index in fault.plan.iter().take(MOVES_NAMED) {
        let name = play.move_name(index);
        play.make_move(index);
        moves.push(format!("{name}: {}", play.total()));
    }
    if fault.plan.len() > MOVES_NAMED {
        moves.push(format!("and {} more", fault.plan.len() - MOVES_NAMED));
    }
    let moves = if moves.is_empty() { "There are none".into() } else { moves.join(", ") };
    paragraph(&format!("{moves}."))
        + "To see every step, check with `--save failing.toml`, and run `sharklab trace failing.toml --tree`."
}
