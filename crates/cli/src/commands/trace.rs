use super::{note, qualify};
use crate::failure::{Exit, Failure, bad_strategy};
use crate::flags::{InputFlags, LimitFlags, OutputFlag};
use crate::output::Output;
use crate::record::{self, Record};
use crate::render::Look;
use crate::render::text::{commas, counted, json_line, printable};
use crate::render::trace::Stage;
use crate::replay::{self, GivenPlan};
use crate::scenario::Scenario;
use crate::{Registry, input};
use serde_json::json;
use std::path::PathBuf;

/// The most states that `--tree` shows unless told otherwise.
const TREE_STATES: u64 = 10_000;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Ascii,
    Numbers,
    Json,
}

/// Replay the best plan, or your own, board by board
#[derive(clap::Args)]
#[command(after_help = "Examples:
  sharklab trace teenage-sample-1 --steps
  sharklab trace teenage-sample-1 --plan '1,1 2,0'
  sharklab trace board.txt --tree --format numbers | diff - my-prints.txt")]
pub(super) struct Trace {
    /// A scenario, board or sample [default: standard input]
    #[arg(value_name = "INPUT")]
    path: Option<PathBuf>,
    /// The cells eaten after the start, as rows and columns from 0: '1,1 2,1'
    #[arg(long, value_name = "CELLS", conflicts_with_all = ["tree", "strategy"], allow_hyphen_values = true)]
    plan: Option<String>,
    /// Show every single fish step of Teenage Shark
    #[arg(long)]
    steps: bool,
    /// Show the whole tree in depth-first order, up to --max-states [default: 10000]
    #[arg(long, conflicts_with = "strategy")]
    tree: bool,
    /// The strategy whose best plan to show
    #[arg(short, long, default_value = "auto")]
    strategy: String,
    /// `numbers` is only the boards, in the judge's numbers
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    output: OutputFlag,
    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

/// Writes stages as they come, since a tree may be larger than memory.
struct Teller {
    output: Output,
    format: Format,
    look: Look,
    told: usize,
}

impl Teller {
    fn begin(mut output: Output, format: Format, scenario: &Scenario) -> Result<Self, Failure> {
        let look = Look { ascii: format == Format::Ascii, ..Look::of(&output) };
        let name = scenario.title.as_ref().unwrap_or(&scenario.name);
        output.write(match format {
            Format::Json => format!(
                "{{\"scenario\":{},\"game\":\"{}\",\"states\":[\n",
                json!(scenario.name),
                scenario.puzzle.game()
            ),
            Format::Numbers => String::new(),
            _ => look.bold(&printable(&format!("{name}: {}", scenario.describe()))) + "\n\n",
        })?;
        Ok(Teller { output, format, look, told: 0 })
    }

    fn tell(&mut self, stage: &Stage) -> Result<(), Failure> {
        self.told += 1;
        self.output.write(match self.format {
            Format::Json => format!("{}{}", if self.told > 1 { "," } else { "" }, json_line(stage)),
            Format::Numbers => stage.numbers(),
            _ => stage.text(self.look),
        })
    }

    /// `finished` is whether the plan, or the tree, was shown to its end.
    fn end(self, total: Option<i64>, finished: bool, words: &str) -> Result<(), Failure> {
        self.output.finish(match self.format {
            Format::Json => format!("],\"total\":{},\"finished\":{finished}}}\n", json!(total)),
            Format::Numbers => String::new(),
            _ => self.look.bold(words) + "\n",
        })
    }
}

impl Trace {
    pub(super) fn run(self, registry: &Registry) -> Result<Exit, Failure> {
        let search = registry.parse(&self.strategy).map_err(bad_strategy)?;
        let given = self.plan.as_deref().map(GivenPlan::parse).transpose()?;
        let output = self.output.open(self.path.as_slice())?;
        let scenario = input::load_one(self.path.as_deref(), &self.input, registry)?;
        let (puzzle, format) = (&scenario.puzzle, self.output.format(self.format).unwrap_or(Format::Text));
        let limits = self.limits.or(scenario.limits).resolve();

        if self.tree {
            let mut teller = Teller::begin(output, format, &scenario)?;
            let most = self.limits.max_states.unwrap_or(TREE_STATES);
            let (best, whole) = replay::tree(puzzle, most, limits.time, self.steps, |stage| teller.tell(stage))?;
            let words = format!(
                "{}. Best total: {}.",
                counted(teller.told, "state"),
                best.map_or("none".into(), |best| best.to_string())
            );
            let told = commas(teller.told);
            teller.end(best, whole, &words)?;
            if !whole {
                note(format!(
                    "the tree goes on after {told} states; --max-states and --max-time say how far to show it"
                ));
            }
            return Ok(if whole { Exit::Done } else { Exit::Limit });
        }

        let (plan, illegal, record) = match given {
            Some(given) => {
                let (plan, illegal) = given.resolve(puzzle);
                (plan, illegal, None)
            }
            None => {
                let outcome = record::search(&scenario.name, &search, puzzle, limits);
                let record = Record::new(&scenario, &search, &outcome);
                if outcome.answer.is_none() {
                    return Ok(qualify(&record, scenario.expected));
                }
                (outcome.plan, None, Some(record))
            }
        };
        let mut teller = Teller::begin(output, format, &scenario)?;
        let end = replay::plan(puzzle, &plan, self.steps, |stage| teller.tell(stage))?;
        let finished = end.moves().is_empty();
        let words = format!(
            "Total: {} after {}.{}",
            end.total(),
            counted(plan.len(), "move"),
            if finished { "" } else { " The game is not over." }
        );
        teller.end(Some(end.total()), finished, &words)?;
        illegal.map_or_else(|| Ok(record.map_or(Exit::Done, |record| qualify(&record, scenario.expected))), Err)
    }
}
