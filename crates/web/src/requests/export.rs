//! Taking work out of the page: as a scenario, as DOT, and as the commands that do the same.

use super::race::Race;
use super::{Reply, reply};
use serde::Deserialize;
use serde_json::json;
use sharklab_engine::render::text::printable;
use sharklab_engine::{Engine, Scenario};
use sharklab_graph_export::Drawing;

/// The scenario's file, and a command for each job that has been set up.
#[derive(Deserialize)]
pub(super) struct Export {
    race: Race,
    /// The moves that the user has played by hand.
    plan: Vec<usize>,
    flips: Vec<String>,
    formula: String,
    /// Whether the formula is audited on random boards.
    random: bool,
}

impl Export {
    pub(super) fn run(self, engine: &Engine) -> Reply {
        let mut scenario = self.race.input.scenario(engine)?;
        let shell = Shell::of(&scenario, engine);
        let steps = Vec::from_iter(scenario.steps.then(|| "--steps".to_string()));
        let strategies = [flags("--strategy", &self.race.strategies), steps.clone()].concat();
        let meal = flags("--meal", self.race.meal.filter(|_| scenario.steps));
        let page = [strategies.clone(), meal, flags("--output", ["race.html"])].concat();
        let (_, moves) = scenario.play(&self.plan)?;
        let plan = flags("--plan", (!moves.is_empty()).then(|| moves.join(", ")));

        let mut commands = vec![
            (
                if scenario.steps { "The counts, for all meals together" } else { "The counts" },
                shell.command("compare", strategies.clone()),
            ),
            ("The race, as a page", shell.command("graph", page)),
            ("The plan", shell.command("trace", plan)),
        ];
        if !self.flips.is_empty() {
            commands.push(("The change of rules", shell.command("diff", flags("--set", &self.flips))));
        }
        if !self.formula.is_empty() {
            let audit = [flags("--heuristic", [&self.formula]), steps].concat();
            let set = scenario.puzzle.rules().written_changes();
            let boards = [flags("--game", [scenario.puzzle.game()]), flags("--set", set)].concat();
            let command = match self.random {
                true => Shell::default().command("audit", [boards, audit].concat()),
                false => shell.command("audit", audit),
            };
            commands.push(("The audit", command));
            let with_formula = [flags("--strategy", [format!("astar:h={}", self.formula)]), strategies].concat();
            commands.push(("The counts with the formula", shell.command("compare", with_formula)));
        }
        scenario.strategies = engine.catalog().searches(&self.race.strategies)?;
        reply(&json!({ "scenario": scenario.to_toml(), "commands": commands }))
    }
}

/// How a POSIX shell hands a command its input.
#[derive(Default)]
struct Shell {
    /// What stands before the command.
    pipe: String,
    /// What the command calls the input.
    name: Option<String>,
}

impl Shell {
    fn of(scenario: &Scenario, engine: &Engine) -> Self {
        let text = Scenario { limits: scenario.limits, ..Scenario::bare("", scenario.puzzle.clone()) }.to_toml();
        let mut samples = engine.catalog().samples().filter_map(|(_, sample)| engine.sample(sample.name).ok());
        match samples.find(|sample| Scenario::bare("", sample.puzzle.clone()).to_toml() == text) {
            Some(sample) => Shell { pipe: String::new(), name: Some(quoted(&sample.name)) },
            None => Shell { pipe: format!("printf %s {} | ", quoted(&text)), name: Some("-".into()) },
        }
    }

    fn command(&self, command: &str, flags: Vec<String>) -> String {
        let words = ["sharklab".into(), command.into()].into_iter().chain(self.name.clone()).chain(flags);
        self.pipe.clone() + &Vec::from_iter(words).join(" ")
    }
}

/// The flag once for each value.
fn flags(flag: &str, values: impl IntoIterator<Item: ToString>) -> Vec<String> {
    values.into_iter().map(|value| format!("{flag} {}", quoted(&value.to_string()))).collect()
}

/// One word of a shell. A terminal acts on control characters even in quotes, so only line breaks are kept.
fn quoted(text: &str) -> String {
    let lines: Vec<String> = text.split('\n').map(printable).collect();
    shlex::try_quote(&lines.join("\n")).expect("no null character is left").into()
}

/// The race as `sharklab graph` draws it.
#[derive(Deserialize)]
pub(super) struct Dot(Race);

impl Dot {
    pub(super) fn run(self, engine: &Engine) -> Reply {
        let scenario = self.0.input.scenario(engine)?;
        let (explorations, style) = engine.picture(&scenario, &self.0.graph(&scenario)?, None)?;
        reply(&Drawing::new(&explorations, &style).to_string())
    }
}
