//! Things about a board that can set off a fault which follows no single rule.

use crate::builtin::board::GameKind;
use crate::builtin::puzzle::Puzzle;
use crate::builtin::with_kind;
use crate::model::checking::{self, Nature};
use crate::model::kind::Kind;
use std::sync::LazyLock;

/// A property that a board has or lacks.
#[derive(Clone, Copy, Debug)]
pub struct Feature(checking::Feature);

impl Feature {
    /// The features worth looking at in a game.
    pub fn all(game: GameKind) -> &'static [Feature] {
        fn of(game: GameKind) -> Vec<Feature> {
            with_kind!(game, K => K::examiner().features()).iter().copied().map(Feature).collect()
        }
        static TEENAGE: LazyLock<Vec<Feature>> = LazyLock::new(|| of(GameKind::TeenageShark));
        static BABY: LazyLock<Vec<Feature>> = LazyLock::new(|| of(GameKind::BabyShark));
        match game {
            GameKind::TeenageShark => &TEENAGE,
            GameKind::BabyShark => &BABY,
        }
    }

    /// A short name, such as `size-ten`.
    pub fn name(&self) -> &'static str {
        self.0.name
    }

    /// How it goes with a fault.
    pub fn nature(&self) -> Nature {
        self.0.nature
    }

    /// What it is, to follow "only when".
    pub fn when(&self) -> &'static str {
        self.0.when
    }

    /// What to look for in a program that fails only then.
    pub fn hint(&self) -> &'static str {
        self.0.hint
    }

    /// Whether the board has it, in the first thousand states of its tree.
    pub fn holds(&self, puzzle: &Puzzle) -> bool {
        puzzle.examinee().observe(&[]).contains(&self.0)
    }
}
