//! Playing by hand: where some moves lead, and the best way on from there.

use crate::engine::carried_out;
use crate::{AskedLimits, Engine, Failure, Record, Scenario};
use serde::Serialize;
use sharklab_rules::Play;
use sharklab_search::Control;

/// Some first moves, and the best way on from them that was found.
#[derive(Serialize)]
#[non_exhaustive]
pub struct Line {
    /// The search for that way. Its answer includes the first moves.
    pub record: Record,
    /// The index of each move, from the start of the game.
    pub plan: Vec<usize>,
    /// The name of each.
    pub moves: Vec<String>,
}

impl Scenario {
    /// The game after these moves, which are indices, and the name of each.
    pub fn play(&self, plan: &[usize]) -> Result<(Box<dyn Play>, Vec<String>), Failure> {
        let mut play = self.puzzle.play();
        let mut names = Vec::new();
        for &index in plan {
            Failure::check_play(&*play)?;
            if index >= play.move_count() {
                return Err(Failure::new(format!("move {} is illegal on this board", names.len() + 1)));
            }
            names.push(play.move_name(index));
            play.make_move(index);
        }
        Failure::check_play(&*play).and(Ok((play, names)))
    }
}

impl Engine {
    /// Searches over whole moves for the best plan that begins with those of `opening`.
    pub fn play_on(&self, scenario: &Scenario, opening: &[usize], limits: AskedLimits) -> Result<Line, Failure> {
        scenario.play(opening)?;
        let limits = limits.or(scenario.limits).resolve();
        let auto = &self.catalog().auto;
        let search = |control: &Control| scenario.puzzle.inner.run(auto, opening, limits, control);
        let outcome = carried_out(self.searching("the best plan", limits, search))?;
        let record = Record::new(scenario, auto, &outcome);
        record.caveat().into_iter().for_each(|caveat| self.host.note(caveat));
        let plan = [opening, &outcome.plan].concat();
        let (_, moves) = scenario.play(&plan)?;
        Ok(Line { record, plan, moves })
    }
}
