//! Wrong versions of the games that real programs play.

use crate::builtin::board::GameKind;
use crate::builtin::puzzle::{Parts, Puzzle};
use crate::games::story::Position;
use crate::games::{baby, teenage};
use crate::model::game::Value;
use crate::model::switch::Setting;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Misreading {
    Switch(&'static str, Setting),
    BabyQuirk(baby::probe::quirk::Quirk),
    TeenageQuirk(teenage::probe::quirk::Quirk),
}

/// One way to get a game wrong, exact enough to predict a program's answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    name: &'static str,
    misreading: Misreading,
    as_if: String,
    rule: String,
}

impl From<baby::probe::mistakes::Mistake> for Mistake {
    fn from(mistake: baby::probe::mistakes::Mistake) -> Self {
        let misreading = match mistake.misreading {
            baby::probe::mistakes::Misreading::Switch(name, value) => Misreading::Switch(name, value),
            baby::probe::mistakes::Misreading::Quirk(quirk) => Misreading::BabyQuirk(quirk),
        };
        Mistake::new(mistake.name, misreading, mistake.as_if, mistake.rule)
    }
}

impl From<teenage::probe::mistakes::Mistake> for Mistake {
    fn from(mistake: teenage::probe::mistakes::Mistake) -> Self {
        let misreading = match mistake.misreading {
            teenage::probe::mistakes::Misreading::Switch(name, value) => Misreading::Switch(name, value),
            teenage::probe::mistakes::Misreading::Quirk(quirk) => Misreading::TeenageQuirk(quirk),
        };
        Mistake::new(mistake.name, misreading, mistake.as_if, mistake.rule)
    }
}

impl Mistake {
    pub(crate) fn new(name: &'static str, misreading: Misreading, as_if: String, rule: &str) -> Self {
        Mistake { name, misreading, as_if, rule: rule.into() }
    }

    /// The known mistakes and single switches that change `rules`, the most often seen first.
    pub fn all(rules: &crate::Rules) -> Vec<Mistake> {
        let mut all: Vec<Mistake> = match rules.game() {
            GameKind::TeenageShark => teenage::probe::mistakes::all().into_iter().map(Mistake::from).collect(),
            GameKind::BabyShark => baby::probe::mistakes::all().into_iter().map(Mistake::from).collect(),
        };
        let settings = rules.settings();
        all.retain(|mistake| mistake.switch().is_none_or(|(name, value)| !settings.contains(&(name, value.clone()))));
        // Under changed rules the likeliest mistake is to miss the change, and the judge's rule is no longer the lesson.
        for (name, wanted) in rules.changes() {
            let rule = format!("This check has `{name}` = {wanted}.");
            all.iter_mut()
                .filter(|mistake| mistake.switch().is_some_and(|(own, _)| own == name))
                .for_each(|m| m.rule = rule.clone());
            let judge = rules.game().switches().into_iter().filter(|switch| switch.name == name).map(|switch| {
                let as_if = format!("`{name}` were still {}, as for the judge", switch.default);
                Mistake::new("rule-not-changed", Misreading::Switch(name, switch.default), as_if, &rule)
            });
            all.splice(0..0, judge);
        }
        all
    }

    /// A short name, such as `first-found`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What the program does, to follow "your program answers as if".
    pub fn as_if(&self) -> &str {
        &self.as_if
    }

    /// The rule that it breaks, as a sentence.
    pub fn rule(&self) -> &str {
        &self.rule
    }

    /// The switch that reproduces it, if one does.
    pub fn switch(&self) -> Option<(&'static str, &Setting)> {
        match &self.misreading {
            Misreading::Switch(name, value) => Some((name, value)),
            _ => None,
        }
    }

    /// The puzzle as the program has it, if a switch reproduces the mistake and fits the board.
    pub fn puzzle(&self, right: &Puzzle) -> Option<Puzzle> {
        let ((name, value), mut rules) = (self.switch()?, right.rules().clone());
        rules.set(name, value).ok()?;
        Puzzle::new(right.board().clone(), rules).ok()
    }

    /// The start of the game as the program plays it.
    pub fn position(&self, right: &Puzzle) -> Option<Position> {
        match self.misreading {
            Misreading::Switch(..) => Some(self.puzzle(right)?.position()),
            Misreading::BabyQuirk(quirk) => {
                let Parts::Baby(board, rules) = right.parts() else { return Some(right.position()) };
                Some(Position::new(baby::probe::quirk::play(board, rules, &[quirk])))
            }
            Misreading::TeenageQuirk(quirk) => {
                let Parts::Teenage(board, rules) = right.parts() else { return Some(right.position()) };
                Some(Position::new(teenage::probe::quirk::play(board, rules, &[quirk])))
            }
        }
    }

    /// What the program prints, if its tree has at most `budget` states.
    pub fn answer(&self, right: &Puzzle, budget: usize) -> Option<Value> {
        let (goal, mut best) = (right.game().goal(), None);
        let only_at_walls = self.misreading == Misreading::TeenageQuirk(teenage::probe::quirk::Quirk::BestOnlyAtWalls);
        let finished = super::walk(self.position(right)?, budget, |position| {
            let counts = !only_at_walls || position.inner().is_some_and(teenage::Play::faces_wall);
            if counts && position.moves().is_empty() && best.is_none_or(|best| goal.prefers(position.total(), best)) {
                best = Some(position.total());
            }
        });
        finished.then_some(best.unwrap_or(0))
    }
}
