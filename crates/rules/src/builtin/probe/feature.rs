//! Things about a board that can set off a fault which follows no single rule.

use crate::builtin::board::GameKind;
use crate::builtin::puzzle::Puzzle;
use crate::games::story::Event;
use crate::games::story::Position;

/// A property that a board has or lacks.
#[derive(Clone, Copy, Debug)]
pub struct Feature {
    name: &'static str,
    nature: Nature,
    when: &'static str,
    hint: &'static str,
    test: Test,
}

/// How a feature goes with a fault, which decides what counts as evidence for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Nature {
    /// A point that a game reaches or not. A fault that hangs on it strikes nearly every time.
    Threshold,
    /// Something that happens along the way. Most long games have it, so only long games without it tell anything.
    Incident,
    /// Sheer size, which explains slowness alone.
    Scale,
    /// Having a choice. Every game that lacks it is trivial, but a fault that hangs on it spares the first branch.
    Branching,
}

#[derive(Clone, Copy, Debug)]
enum Test {
    Board(fn(&Puzzle) -> bool),
    SomeState(fn(&Position) -> bool),
}

fn baby(position: &Position, test: fn(&crate::games::baby::Play) -> bool) -> bool {
    position.inner().is_some_and(test)
}

fn turns_past_eight(position: &Position) -> bool {
    position
        .fish_steps()
        .iter()
        .any(|scene| matches!(scene.event, Event::FishStep { faced, faces, .. } if faces < faced))
}

const BABY: &[Feature] = &[
    Feature {
        name: "size-ten",
        nature: Nature::Threshold,
        when: "the shark reaches size 10",
        hint: "Is the 9 that marks the shark still on your board? From size 10 the shark eats it.",
        test: Test::SomeState(|position| baby(position, |play| play.size() >= 10)),
    },
    Feature {
        name: "walled-off-fish",
        nature: Nature::Incident,
        when: "an edible fish is walled off",
        hint: "Does your program target a fish that no route reaches?",
        test: Test::SomeState(|position| baby(position, crate::games::baby::Play::has_walled_off_fish)),
    },
    Feature {
        name: "no-meal",
        nature: Nature::Threshold,
        when: "the shark never eats",
        hint: "The answer is then 0. Does your program expect at least one meal?",
        test: Test::Board(|puzzle| puzzle.position().moves().is_empty()),
    },
    Feature {
        name: "tie",
        nature: Nature::Incident,
        when: "several fish are equally near",
        hint: "Ties go to the topmost, then the leftmost, among all fish at that distance.",
        test: Test::SomeState(|position| baby(position, crate::games::baby::Play::has_tie)),
    },
    Feature {
        name: "detour",
        nature: Nature::Incident,
        when: "the shark must swim around a larger fish",
        hint: "Does your distance follow a real route?",
        test: Test::SomeState(|position| baby(position, crate::games::baby::Play::has_detour)),
    },
    Feature {
        name: "size-seven",
        nature: Nature::Threshold,
        when: "the shark grows larger than every fish",
        hint: "Is there a table or a loop that stops at size 6?",
        test: Test::SomeState(|position| baby(position, |play| play.size() >= 7)),
    },
    Feature {
        name: "large-board",
        nature: Nature::Scale,
        when: "the board is large",
        hint: "Run one BFS for each meal, not for each fish, and mark a cell when it joins the queue, not when it leaves.",
        test: Test::Board(|puzzle| puzzle.board().size().0 >= 10),
    },
];

const TEENAGE: &[Feature] = &[
    Feature {
        name: "choice",
        nature: Nature::Branching,
        when: "the shark has a choice",
        hint: "Its first branch is right. Is the state copied between branches, with every row and every direction?",
        test: Test::SomeState(|position| position.moves().len() > 1),
    },
    Feature {
        name: "turn-past-eight",
        nature: Nature::Incident,
        when: "a fish turns past direction 8",
        hint: "After 8 comes 1.",
        test: Test::SomeState(turns_past_eight),
    },
];

impl Feature {
    /// The features worth looking at in a game.
    pub fn all(game: GameKind) -> &'static [Feature] {
        match game {
            GameKind::TeenageShark => TEENAGE,
            GameKind::BabyShark => BABY,
        }
    }

    /// A short name, such as `size-ten`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// How it goes with a fault.
    pub fn nature(&self) -> Nature {
        self.nature
    }

    /// What it is, to follow "only when".
    pub fn when(&self) -> &'static str {
        self.when
    }

    /// What to look for in a program that fails only then.
    pub fn hint(&self) -> &'static str {
        self.hint
    }

    /// Whether the board has it, in the first thousand states of its tree.
    pub fn holds(&self, puzzle: &Puzzle) -> bool {
        match self.test {
            Test::Board(test) => test(puzzle),
            Test::SomeState(test) => {
                let mut found = false;
                super::walk(puzzle.position(), 1_000, |position| found = found || test(position));
                found
            }
        }
    }
}
