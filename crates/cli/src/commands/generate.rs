use crate::context::Context;
use crate::exit::Exit;
use crate::flags;
use crate::output::OutputFlag;
use sharklab_engine::Failure;
use sharklab_engine::catalog::Puzzle;
use sharklab_engine::scenario::to_toml;
use sharklab_rules::BoardOrder;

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
    game: String,
    /// A side, or rows and columns as in 5x8; a route's places stand in these [default: the game's own]
    #[arg(long, value_parser = flags::size)]
    size: Option<(usize, usize)>,
    /// How many fish a Baby Shark board has [default: a third of the cells]
    #[arg(long, value_name = "N")]
    fish: Option<usize>,
    /// Another seed gives another board
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The game's own text, or a scenario
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    output: OutputFlag,
}

impl Generate {
    pub(super) fn run(self, context: &Context) -> Result<Exit, Failure> {
        let format = self.output.format(self.format)?;
        let output = self.output.open(&context.files)?;
        let game = context.engine.catalog().game(&self.game)?;
        let board = game.generate(&BoardOrder::new(self.size, self.fish), self.seed).map_err(Failure::new)?;
        let text = match format {
            Format::Text => board.to_string(),
            Format::Toml => {
                let puzzle = Puzzle::standard(board).map_err(Failure::new)?;
                to_toml(&format!("Seed {}", self.seed), &puzzle, None)
            }
        };
        output.finish_with(text)?;
        Ok(Exit::Done)
    }
}
