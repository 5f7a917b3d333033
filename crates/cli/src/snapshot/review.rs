//! Accepting findings: all at once, or by asking about each.

use super::inspection::{Finding, Standing};
use super::report::{diff, summary};
use crate::console::{note, report};
use crate::context::Context;
use crate::exit::Exit;
use crate::output::Output;
use crate::signals::interrupted;
use sharklab_engine::render::number::counted;
use sharklab_engine::render::text::printable;
use sharklab_engine::{Expectation, Failure};

/// Who decides what to accept.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reviewer {
    /// Every snapshot is accepted, and a new expectation if `update_expect`.
    Flags { update_expect: bool },
    /// The user is asked at the terminal.
    User,
}

#[derive(PartialEq)]
enum Reply {
    Yes,
    No,
    Quit,
}

/// One pass over the findings.
pub(crate) struct Review<'a> {
    reviewer: Reviewer,
    output: &'a mut Output,
    context: &'a Context,
    written: usize,
    removed: usize,
    has_quit: bool,
}

impl<'a> Review<'a> {
    pub(crate) fn new(reviewer: Reviewer, output: &'a mut Output, context: &'a Context) -> Self {
        Review { reviewer, output, context, written: 0, removed: 0, has_quit: false }
    }

    /// Gives the exit code for what is still not in order afterwards.
    pub(crate) fn go_through(mut self, findings: &mut [Finding]) -> Result<Exit, Failure> {
        let mut exit = Exit::Done;
        for finding in findings.iter_mut().filter(|finding| !finding.is_in_order() || finding.has_moved()) {
            if self.has_quit || interrupted() {
                break;
            }
            exit = exit.and(report(self.settle(finding).err()));
        }

        let left = findings.iter().filter(|finding| finding.standing() != Standing::Same).count();
        let mut tally =
            format!("Wrote {} and removed {}.", counted(self.written, "snapshot"), counted(self.removed, "orphan"));
        if left > 0 {
            tally += &format!(" {left} not accepted.");
            exit = exit.and(Exit::Mismatch);
        }
        self.output.write(tally + "\n")?;
        self.output.flush()?;

        let unmet = findings
            .iter()
            .map(|finding| finding.expectation().report(&self.context.engine))
            .fold(Exit::Done, Exit::and);
        if unmet == Exit::Mismatch && self.reviewer == (Reviewer::Flags { update_expect: false }) {
            note("if the new answers are right, --update-expect writes them into the scenarios");
        }
        Ok(exit.and(unmet))
    }

    fn settle(&mut self, finding: &mut Finding) -> Result<(), Failure> {
        let look = self.output.look();
        if self.reviewer == Reviewer::User && matches!(finding.standing(), Standing::Changed | Standing::Missing) {
            // The summary comes last here, so that it is still on the screen beside the question.
            self.output.write(diff(finding).text(look) + "\n")?;
        }
        self.output.write(summary(finding, look))?;

        let question = match finding.standing() {
            Standing::Same => None,
            Standing::Changed | Standing::Missing => Some("Accept this snapshot?"),
            Standing::Orphaned => Some("Remove it?"),
        };
        if let Some(question) = question
            && !self.agrees(question, true)?
        {
            return self.output.write("\n");
        }
        if let Expectation::Broken(_, Some(answer)) = *finding.expectation() {
            let by_flag = self.reviewer == Reviewer::Flags { update_expect: true };
            if self.agrees(&format!("Change [expect] to {answer}?"), by_flag)? {
                finding.update_expectation(answer, &self.context.engine)?;
                self.output.write(format!("  [expect] now says {answer}\n"))?;
            }
        }
        self.accept(finding)?;
        self.output.write("\n")
    }

    fn accept(&mut self, finding: &mut Finding) -> Result<(), Failure> {
        let (count, deed) = match finding.standing() {
            Standing::Same if !finding.has_moved() => return Ok(()),
            Standing::Orphaned => (&mut self.removed, "removed"),
            _ => (&mut self.written, "wrote"),
        };
        finding.accept()?;
        *count += 1;
        self.output.write(format!("  {deed} {}\n", printable(&finding.path.display().to_string())))
    }

    /// Asks the user, if it is the user who reviews. Otherwise the reply is `by_flags`.
    fn agrees(&mut self, question: &str, by_flags: bool) -> Result<bool, Failure> {
        if self.reviewer != Reviewer::User {
            return Ok(by_flags);
        }
        let reply = self.ask(question)?;
        self.has_quit = reply == Reply::Quit;
        Ok(reply == Reply::Yes)
    }

    fn ask(&mut self, question: &str) -> Result<Reply, Failure> {
        loop {
            self.output.write(format!("{question} [y]es, [n]o or [q]uit: "))?;
            self.output.flush()?;
            let mut line = String::new();
            let length = std::io::stdin().read_line(&mut line);
            if !length.is_ok_and(|length| length > 0) {
                return Ok(Reply::Quit);
            }
            match line.trim().to_lowercase().as_str() {
                "y" | "yes" => return Ok(Reply::Yes),
                "n" | "no" => return Ok(Reply::No),
                "q" | "quit" => return Ok(Reply::Quit),
                _ => {}
            }
        }
    }
}
