//! A registered game and its rules, with their types erased.

use super::puzzle::Board;
use sharklab_rules::checking::{Feature, Judge, Mistake};
use sharklab_rules::{
    BoardOrder, Found, GenerateError, Goal, Kind, Likeness, Random, ReadError, Sample, Setting, Switch, SwitchError,
    Switches, Text,
};
use std::fmt;
use std::marker::PhantomData;
use std::ops::{Deref, RangeInclusive};

/// One [`Kind`] of puzzle. It displays as its name, by which it is also compared.
#[derive(Clone, Copy)]
pub(crate) struct GameType(&'static dyn ErasedKind);

/// What [`Kind`] says of a game before there is a board. Each method is documented there.
pub(crate) trait ErasedKind: Send + Sync {
    fn name(&self) -> &'static str;
    fn summary(&self) -> &'static str;
    fn goal(&self) -> Goal;
    fn rules_by(&self) -> &'static str;
    fn sides(&self) -> Option<RangeInclusive<usize>>;
    fn samples(&self) -> &'static [Sample];
    fn switches(&self) -> Vec<Switch>;
    /// Says why a switch cannot have this value, if it cannot.
    fn check_setting(&self, name: &str, value: &Setting) -> Result<(), SwitchError>;
    fn read(&self, text: &str) -> Result<Board, ReadError>;
    fn find_boards(&self, text: &Text, named: bool) -> Result<Found<Board>, ReadError>;
    fn likeness(&self, text: &Text) -> Likeness;
    fn generate(&self, order: &BoardOrder, seed: u64) -> Result<Board, GenerateError>;
    fn small_board(&self, index: usize, random: &mut Random) -> Option<Board>;
    fn challenge(&self, index: usize, random: &mut Random) -> Option<Board>;
    fn judge(&self) -> Option<Judge>;
    fn mistakes(&self) -> Vec<Mistake>;
    fn features(&self) -> &'static [Feature];
}

struct KindOf<K>(PhantomData<fn() -> K>);

impl<K: Kind> ErasedKind for KindOf<K> {
    fn name(&self) -> &'static str {
        K::NAME
    }

    fn summary(&self) -> &'static str {
        K::SUMMARY
    }

    fn goal(&self) -> Goal {
        K::GOAL
    }

    fn rules_by(&self) -> &'static str {
        K::RULES_BY
    }

    fn sides(&self) -> Option<RangeInclusive<usize>> {
        K::SIDES
    }

    fn samples(&self) -> &'static [Sample] {
        K::SAMPLES
    }

    fn switches(&self) -> Vec<Switch> {
        K::Rules::switches()
    }

    fn check_setting(&self, name: &str, value: &Setting) -> Result<(), SwitchError> {
        K::Rules::default().set(name, value)
    }

    fn read(&self, text: &str) -> Result<Board, ReadError> {
        K::read(text).map(Board::new::<K>)
    }

    fn find_boards(&self, text: &Text, named: bool) -> Result<Found<Board>, ReadError> {
        Ok(K::find_boards(text, named)?.map(Board::new::<K>))
    }

    fn likeness(&self, text: &Text) -> Likeness {
        K::likeness(text)
    }

    fn generate(&self, order: &BoardOrder, seed: u64) -> Result<Board, GenerateError> {
        K::generate(order, &mut Random::new(seed)).map(Board::new::<K>)
    }

    fn small_board(&self, index: usize, random: &mut Random) -> Option<Board> {
        K::small_board(index, random).map(Board::new::<K>)
    }

    fn challenge(&self, index: usize, random: &mut Random) -> Option<Board> {
        K::challenge(index, random).map(Board::new::<K>)
    }

    fn judge(&self) -> Option<Judge> {
        K::examiner().judge()
    }

    fn mistakes(&self) -> Vec<Mistake> {
        K::examiner().mistakes()
    }

    fn features(&self) -> &'static [Feature] {
        K::examiner().features()
    }
}

impl GameType {
    pub(super) fn of<K: Kind>() -> Self {
        GameType(&KindOf::<K>(PhantomData))
    }

    pub(crate) fn has_switch(self, name: &str) -> bool {
        self.switches().iter().any(|switch| switch.name == name)
    }

    /// A series of small boards on which much can happen. It is endless, unless the game can make none.
    pub(crate) fn small_boards(self, seed: u64) -> impl Iterator<Item = Board> + Send {
        let mut random = Random::new(seed);
        (0..).map_while(move |index| self.small_board(index, &mut random))
    }

    /// A series of boards that are likely to expose a fault. It is endless, unless the game can make none.
    pub(crate) fn challenges(self, seed: u64) -> impl Iterator<Item = Board> + Send {
        let mut random = Random::new(seed);
        (0..).map_while(move |index| self.challenge(index, &mut random))
    }
}

impl Deref for GameType {
    type Target = dyn ErasedKind;

    fn deref(&self) -> &Self::Target {
        self.0
    }
}

impl PartialEq for GameType {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for GameType {}

impl fmt::Display for GameType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A valid setting for every switch of one game.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Rules {
    game: GameType,
    settings: Vec<(&'static str, Setting)>,
}

impl Rules {
    /// Every switch at its default.
    pub(crate) fn standard(game: GameType) -> Self {
        let settings = game.switches().into_iter().map(|switch| (switch.name, switch.default)).collect();
        Rules { game, settings }
    }

    pub(crate) fn game(&self) -> GameType {
        self.game
    }

    /// Changes one switch.
    pub(crate) fn set(&mut self, name: &str, value: &Setting) -> Result<(), SwitchError> {
        self.game.check_setting(name, value)?;
        for (own_name, own_value) in &mut self.settings {
            if *own_name == name {
                *own_value = value.clone();
            }
        }
        Ok(())
    }

    /// Every switch with its value.
    pub(crate) fn settings(&self) -> &[(&'static str, Setting)] {
        &self.settings
    }

    /// The switches that are not at their default.
    pub(crate) fn changes(&self) -> Vec<(&'static str, Setting)> {
        let standard = Rules::standard(self.game);
        self.settings.iter().filter(|setting| !standard.settings.contains(setting)).cloned().collect()
    }

    /// The same rules in their game's own type.
    pub(super) fn typed<K: Kind>(&self) -> K::Rules {
        let mut rules = K::Rules::default();
        for (name, value) in &self.changes() {
            rules.set(name, value).expect("each setting was checked by this game");
        }
        rules
    }
}
