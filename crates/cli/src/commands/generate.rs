use crate::failure::{Exit, Failure};
use crate::flags::{self, OutputFlag};
use crate::scenario::to_toml;
use sharklab_rules::{Board, GameKind, Puzzle};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Toml,
}

/// Write a seeded board, the same on every platform and in every release
#[derive(clap::Args)]
#[command(after_help = "Examples:
  sharklab generate teenage-shark --size 6 --seed 1 | sharklab compare
  sharklab generate baby-shark --size 8x12 --fish 20 -o pond.toml")]
pub(super) struct Generate {
    /// The game
    #[arg(value_parser = flags::game())]
    game: GameKind,
    /// A side, or rows and columns as in 5x8 [default: 4 for teenage-shark, 8 for baby-shark]
    #[arg(long, value_parser = flags::size)]
    size: Option<(usize, usize)>,
    /// How many fish a Baby Shark board has [default: a third of the cells]
    #[arg(long, value_name = "N")]
    fish: Option<usize>,
    /// Another seed gives another board
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The judge's text, or a scenario
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    output: OutputFlag,
}

impl Generate {
    pub(super) fn run(self) -> Result<Exit, Failure> {
        let output = self.output.open(&[])?;
        let (rows, cols) = self.size.unwrap_or(if self.game == GameKind::TeenageShark { (4, 4) } else { (8, 8) });
        let board = Board::generate(self.game, rows, cols, self.fish, self.seed).map_err(Failure::new)?;
        output.finish(match self.output.format(self.format) {
            Some(Format::Toml) => to_toml(&format!("Seed {}", self.seed), &Puzzle::judge(board), None),
            _ => board.to_string(),
        })?;
        Ok(Exit::Done)
    }
}
