//! `graph`: what a strategy explored, as a picture, as frames, as JSON or as a page.

use crate::console::note;
use crate::context::Context;
use crate::exit::Exit;
use crate::flags::{InputFlags, LimitFlags, StepsFlag, one_of};
use crate::graph::{Graphviz, write_frames};
use crate::input;
use crate::output::OutputFlag;
use crate::signals::Listener;
use sharklab_engine::render::number::{commas, counted};
use sharklab_engine::scenario::Scenario;
use sharklab_engine::{Failure, View, limits};
use sharklab_graph_export::{self as export, Direction, DotStyle, Drawing, Exploration, Labels};
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The ceiling of `--max-nodes`. So many states make a page of some hundred megabytes.
const MOST_NODES: usize = 1_000_000;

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
    #[value(alias = "txt")]
    Text,
    #[value(alias = "md")]
    Markdown,
    #[value(alias = "tex")]
    Latex,
    Csv,
}

impl Format {
    /// What Graphviz is to make, if it is needed.
    fn image(self) -> Option<&'static str> {
        match self {
            Format::Svg => Some("svg"),
            Format::Png => Some("png"),
            Format::Pdf => Some("pdf"),
            _ => None,
        }
    }
}

/// Export what a strategy explored
#[derive(clap::Args)]
#[command(after_help = "Each search has one thread. It gets 10 seconds, and recording it 15 more.
A limit on time, from --max-time or the scenario, is for both together.

Examples:
  sharklab graph teenage-sample-3 -o tree.svg
  sharklab graph romania -s astar --format markdown
  sharklab graph romania -s bfs -s astar -o roads.svg
  sharklab graph teenage-sample-3 -s dfs -s bfs -o race.html
  sharklab graph teenage-sample-3 -s bfs --frames slides
  sharklab graph baby-sample-4 --steps --meal 3 -s bfs -s astar -o wave.svg
  sharklab graph baby-sample-3 --set choice=any -s astar --direction down | dot -Tpng -o astar.png")]
pub(super) struct Graph {
    /// A scenario, board or sample [default: standard input]
    #[arg(value_name = "INPUT")]
    path: Option<PathBuf>,
    /// The strategy; several are drawn side by side [default: the scenario's first, or dfs; with goals, bfs]
    #[arg(short, long)]
    strategy: Vec<String>,
    /// SVG, PNG and PDF need Graphviz; the last four are a table of expansions [default: by the extension of -o, or dot]
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    output: OutputFlag,
    /// Write one SVG for each expansion into this folder, at most 500; needs Graphviz
    #[arg(long, value_name = "DIR", conflicts_with_all = ["format", "output"])]
    frames: Option<PathBuf>,
    #[command(flatten)]
    picture: PictureFlags,
    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    steps: StepsFlag,
    /// In steps, draw the search for this meal [default: 1]
    #[arg(long, value_name = "N", value_parser = limits::count, help_heading = "Board and rules")]
    meal: Option<u64>,
    #[command(flatten)]
    limits: LimitFlags,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Picture")]
struct PictureFlags {
    /// The most states to draw, up to 1000000; the best plan is always whole [default: 300, or 20000 for HTML, JSON and a board; 100 rows of a table]
    #[arg(long, value_name = "N", value_parser = node_count)]
    max_nodes: Option<usize>,
    /// Draw only this many moves deep, and the best plan
    #[arg(long, value_name = "N")]
    depth: Option<usize>,
    /// Draw only the best plan and the siblings of its states
    #[arg(long)]
    best_only: bool,
    /// Whether a picture shows the search on the board or network itself, or as a tree [default: board, if it fits]
    #[arg(long, value_parser = one_of::<View>(&["board", "network", "tree"]))]
    view: Option<View>,
    /// Which way moves run
    #[arg(long, default_value = "right", value_parser = one_of::<Direction>(&["right", "down"]))]
    direction: Direction,
    /// `auto` draws boards while there are few enough to read
    #[arg(long, default_value = "auto", value_parser = one_of::<Labels>(&["auto", "boards", "plain"]))]
    labels: Labels,
    /// The heading [default: the scenario's title]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// How long Graphviz may take over one picture
    #[arg(long, value_name = "TIME", default_value = "60s", value_parser = limits::time)]
    graphviz_timeout: Duration,
}

fn node_count(text: &str) -> Result<usize, String> {
    match usize::try_from(limits::count(text)?) {
        Ok(count) if count <= MOST_NODES => Ok(count),
        _ => Err(format!("a graph has at most {} states", commas(MOST_NODES))),
    }
}

impl Graph {
    pub(super) fn run(self, context: &Context) -> Result<Exit, Failure> {
        match &self.frames {
            Some(folder) => self.export_frames(folder, context)?,
            None => self.export(context)?,
        }
        Ok(Exit::Done)
    }

    fn export(&self, context: &Context) -> Result<(), Failure> {
        let format = self.format()?;
        if context.engine.catalog().searches(&self.strategy)?.len() > 1 && format == Format::Json {
            return Err(Failure::new("JSON holds the graph of one strategy")
                .help("give one -s, or choose another format: they all show several side by side"));
        }
        let mut output = self.output.open(&context.files)?;
        let graphviz = format.image().map(|image| Graphviz::new(image, self.picture.graphviz_timeout)).transpose()?;
        let scenario = self.scenario(context)?;
        let title = self.picture.title.as_deref().or(scenario.title.as_deref());
        let tables = || {
            let _listener = Listener::new();
            context.engine.expansions(&scenario, &self.request(self.picture.max_nodes))
        };
        let whole = || {
            let _listener = Listener::new();
            let max_nodes = self.picture.max_nodes.unwrap_or(sharklab_engine::Graph::MANY_NODES);
            context.engine.graph(&scenario, &self.request(Some(max_nodes)))
        };
        match format {
            Format::Text => output.write(tables()?.text(output.look()))?,
            Format::Markdown => output.write(tables()?.markdown())?,
            Format::Latex => output.write(tables()?.latex())?,
            Format::Csv => output.write(tables()?.csv())?,
            Format::Html => whole().and_then(|all| output.stream(|out| export::write_html(&all, title, out)))?,
            Format::Json => output.write_json(&whole()?[0])?,
            Format::Dot | Format::Svg | Format::Png | Format::Pdf => {
                let (explorations, style) = self.explore_for_picture(&scenario, context)?;
                let drawing = self.picture.draw(&explorations, &style);
                match graphviz.map(|graphviz| graphviz.render(&drawing)).transpose()? {
                    Some(mut picture) => output.stream(|out| std::io::copy(&mut picture, out).map(drop))?,
                    None => output.stream(|out| write!(out, "{drawing}"))?,
                }
            }
        }
        output.finish()
    }

    fn export_frames(&self, folder: &Path, context: &Context) -> Result<(), Failure> {
        let graphviz = Graphviz::new("svg", self.picture.graphviz_timeout)?;
        let (explorations, style) = self.explore_for_picture(&self.scenario(context)?, context)?;
        write_frames(&self.picture.draw(&explorations, &style), folder, &graphviz, &context.files)
    }

    fn scenario(&self, context: &Context) -> Result<Scenario, Failure> {
        let scenario = input::load_one(self.path.as_deref(), &self.input, context)?.stepped(self.steps.steps)?;
        if self.meal.is_some() && !scenario.puzzle.is_in_steps() {
            return Err(Failure::new("--meal needs a search in steps").help("add --steps"));
        }
        if self.picture.view == Some(View::Board) {
            View::check_board(&scenario)?;
        }
        Ok(scenario)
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
                Err(Failure::new(format!("`.{}` is not a format of graphs", extension.display())).help(
                    "end the file in .dot, .json, .html, .svg, .png, .pdf, .txt, .md, .tex or .csv, or pass --format",
                ))
            }
        }
    }

    fn request(&self, max_nodes: Option<usize>) -> sharklab_engine::Graph {
        sharklab_engine::Graph {
            strategies: self.strategy.clone(),
            steps: self.steps.steps,
            meal: self.meal,
            max_nodes,
            depth: self.picture.depth,
            best_only: self.picture.best_only,
            limits: self.limits.into(),
        }
    }

    fn explore_for_picture(
        &self,
        scenario: &Scenario,
        context: &Context,
    ) -> Result<(Vec<Exploration>, DotStyle), Failure> {
        let _listener = Listener::new();
        let request = self.request(self.picture.max_nodes);
        let (explorations, mut style) = context.engine.picture(scenario, &request, self.picture.view)?;
        style.title = self.picture.title.clone().or(style.title);
        style.direction = self.picture.direction;
        style.labels = self.picture.labels;
        Ok((explorations, style))
    }
}

impl PictureFlags {
    /// Makes the drawing, and says what it leaves out.
    fn draw<'a>(&self, explorations: &'a [Exploration], style: &'a DotStyle) -> Drawing<'a> {
        let drawing = Drawing::new(explorations, style);
        if drawing.leaves_out_boards() && self.labels == Labels::Auto {
            note(
                "there are too many boards to read, so the labels are plain; --labels boards draws them, and so does HTML",
            );
        }
        if drawing.folded_moves() > 0 {
            let moves = counted(drawing.folded_moves(), "move");
            note(format!("{moves} in the middle of the plan are drawn as one edge; HTML and JSON have them all"));
        }
        drawing
    }
}
