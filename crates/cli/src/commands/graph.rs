use crate::catalog::Search;
use crate::console::{note, warn};
use crate::context::Context;
use crate::failure::{Exit, Failure};
use crate::flags::{self, InputFlags, LimitFlags};
use crate::input;
use crate::output::OutputFlag;
use crate::record::{self, Record};
use crate::render::number::{commas, counted};
use crate::scenario::Scenario;
use crate::signals::interrupted;
use sharklab_graph_export::{self as export, DotStyle, Exploration, Graphviz, GraphvizError, Image, Selection};
use std::io::IsTerminal;
use std::path::PathBuf;
use std::time::Duration;

/// The default cap where Graphviz does not have to lay the graph out.
const MANY_NODES: u64 = 20_000;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    #[value(alias = "gv")]
    Dot,
    Json,
    #[value(alias = "htm")]
    Html,
    Svg,
    Png,
    Pdf,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Direction {
    Right,
    Down,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Labels {
    Auto,
    Boards,
    Plain,
}

/// Export what a strategy explored
#[derive(clap::Args)]
#[command(after_help = "The search has one thread, and 10 seconds unless --max-time or the scenario says otherwise.

Examples:
  sharklab graph teenage-sample-3 -o tree.svg
  sharklab graph teenage-sample-3 -s dfs -s bfs -o race.html
  sharklab graph baby-sample-3 --set choice=any -s astar --direction down | dot -Tpng -o astar.png")]
pub(super) struct Graph {
    /// A scenario, board or sample [default: standard input]
    #[arg(value_name = "INPUT")]
    path: Option<PathBuf>,
    /// The strategy; HTML plays several side by side [default: the scenario's first, or dfs]
    #[arg(short, long)]
    strategy: Vec<String>,
    /// SVG, PNG and PDF need Graphviz [default: by the extension of -o, or dot]
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    output: OutputFlag,
    #[command(flatten)]
    picture: PictureFlags,
    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Picture")]
struct PictureFlags {
    /// The most states to draw; the best plan is always whole [default: 300, or 20000 for HTML and JSON]
    #[arg(long, value_name = "N", value_parser = flags::count)]
    max_nodes: Option<u64>,
    /// Draw only this many moves deep, and the best plan
    #[arg(long, value_name = "N")]
    depth: Option<usize>,
    /// Draw only the best plan and the siblings of its states
    #[arg(long)]
    best_only: bool,
    /// Which way moves run
    #[arg(long, default_value = "right")]
    direction: Direction,
    /// `auto` draws boards while there are few enough to read
    #[arg(long, default_value = "auto")]
    labels: Labels,
    /// The heading [default: the scenario's title]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// How long Graphviz may take
    #[arg(long, value_name = "TIME", default_value = "60s", value_parser = flags::time)]
    graphviz_timeout: Duration,
}

impl Graph {
    pub(super) fn run(self, context: &Context) -> Result<Exit, Failure> {
        let (format, asked) = (self.format()?, context.catalog.searches(&self.strategy)?);
        if asked.len() > 1 && format != Format::Html {
            return Err(Failure::new("only HTML shows several strategies")
                .help("give one -s, or write to a file that ends in .html"));
        }
        let output = self.output.open(&context.files)?;
        let image = [(Format::Svg, Image::Svg), (Format::Png, Image::Png), (Format::Pdf, Image::Pdf)];
        let image = image.into_iter().find_map(|(own, image)| (own == format).then_some(image));
        // An empty graph shows at once whether Graphviz is there.
        image.map(|image| self.render("digraph {}", image)).transpose()?;

        let scenario = input::load_one(self.path.as_deref(), &self.input, context)?;
        let searches = match (asked.is_empty(), scenario.strategies.first()) {
            (false, _) => asked,
            (true, Some(first)) => vec![first.clone()],
            (true, None) => context.catalog.searches(["dfs"])?,
        };
        let explorations =
            searches.iter().map(|search| self.explore(&scenario, search, format)).collect::<Result<Vec<_>, _>>()?;
        let title = self.picture.title.clone().or(scenario.title);
        output.finish_with(match (format, image) {
            (Format::Html, _) => export::to_html(&explorations, title.as_deref()).into_bytes(),
            (Format::Json, _) => explorations[0].to_json().into_bytes(),
            (_, Some(image)) => self.render(&self.dot(&explorations[0], title), image)?,
            (_, None) => self.dot(&explorations[0], title).into_bytes(),
        })?;
        Ok(Exit::Done)
    }

    fn format(&self) -> Result<Format, Failure> {
        let path = self.output.output.as_ref();
        let extension = path.and_then(|path| path.extension());
        let named = extension.and_then(|extension| clap::ValueEnum::from_str(extension.to_str()?, true).ok());
        match (self.format.or(named), extension) {
            (Some(Format::Png | Format::Pdf), _) if path.is_none() && std::io::stdout().is_terminal() => {
                Err(Failure::new("a terminal cannot show this format").help("name a file with -o"))
            }
            (Some(format), _) => Ok(format),
            (None, None) => Ok(Format::Dot),
            (None, Some(extension)) => {
                Err(Failure::new(format!("`.{}` is not a format of graphs", extension.display()))
                    .help("end the file in .dot, .json, .html, .svg, .png or .pdf, or pass --format"))
            }
        }
    }

    fn explore(&self, scenario: &Scenario, search: &Search, format: Format) -> Result<Exploration, Failure> {
        let mut selection = Selection::default();
        let cap = self.picture.max_nodes.or(matches!(format, Format::Html | Format::Json).then_some(MANY_NODES));
        selection.max_nodes = cap.map_or(selection.max_nodes, |cap| cap.try_into().unwrap_or(usize::MAX));
        (selection.depth, selection.beside_plan) = (self.picture.depth, self.picture.best_only);

        let (puzzle, limits) =
            (&scenario.puzzle, self.limits.or(scenario.limits).or_ten_seconds().resolve().with_threads(1));
        let outcome = record::search(&search.to_string(), search, puzzle, limits)?;
        Record::new(scenario, search, &outcome).caveat().into_iter().for_each(note);
        if interrupted() {
            return Err(Failure::interrupted());
        }
        let exploration = puzzle.explore(search, outcome, limits, selection);
        if exploration.hidden() > 0 {
            let (drawn, hidden) = (counted(exploration.graph().node_count(), "state"), commas(exploration.hidden()));
            let more = if selection.depth.is_some() || selection.beside_plan { "" } else { "; --max-nodes draws more" };
            note(format!("{search}: the graph has {drawn}, and {hidden} are hidden{more}"));
        }
        Ok(exploration)
    }

    fn dot(&self, exploration: &Exploration, title: Option<String>) -> String {
        let mut style = DotStyle::default();
        style.title = title;
        style.direction = match self.picture.direction {
            Direction::Right => export::Direction::Right,
            Direction::Down => export::Direction::Down,
        };
        style.labels = match self.picture.labels {
            Labels::Auto => export::Labels::Auto,
            Labels::Boards => export::Labels::Boards,
            Labels::Plain => export::Labels::Plain,
        };
        let dot = exploration.to_dot(&style);
        if !dot.boards && self.picture.labels == Labels::Auto {
            note(
                "there are too many boards to read, so the labels are plain; --labels boards draws them, and so does HTML",
            );
        }
        if dot.folded_moves > 0 {
            note(format!(
                "{} in the middle of the plan are drawn as one edge; HTML and JSON have them all",
                counted(dot.folded_moves, "move")
            ));
        }
        dot.text
    }

    fn render(&self, dot: &str, image: Image) -> Result<Vec<u8>, Failure> {
        let mut graphviz = Graphviz::default();
        graphviz.timeout = self.picture.graphviz_timeout;
        let rendered = graphviz.render(dot, image).map_err(|error| {
            let advice = match error {
                GraphvizError::Missing => {
                    "install it with `apt install graphviz`, `brew install graphviz` or `winget install graphviz`"
                }
                _ => "draw less with --max-nodes or --labels plain, allow longer with --graphviz-timeout",
            };
            Failure::new(error)
                .help(format!("{advice}, or write to a file that ends in .html, which needs no Graphviz"))
        })?;
        rendered.warnings.lines().for_each(|line| warn(format!("Graphviz: {line}")));
        Ok(rendered.bytes)
    }
}
