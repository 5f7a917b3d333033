use crate::context::Context;
use crate::exit::Exit;
use crate::output::OutputFlag;
use sharklab_engine::render::text::json_line;
use sharklab_engine::{Failure, listing, scenario};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    #[value(alias = "md")]
    Markdown,
    Json,
}

/// Show the games, switches, strategies, measures and samples
#[derive(clap::Args)]
#[command(after_help = "Examples:
  sharklab list switches
  sharklab list schema -o scenario.schema.json")]
pub(super) struct List {
    /// Only this. `schema` is the JSON Schema of scenario files
    #[arg(value_parser = ["games", "switches", "strategies", "measures", "samples", "schema"])]
    topic: Option<String>,
    /// JSON has every topic
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    output: OutputFlag,
}

impl List {
    pub(super) fn run(self, context: &Context) -> Result<Exit, Failure> {
        let format = self.output.format(self.format)?;
        let output = self.output.open(&context.files)?;
        let text = if self.topic.as_deref() == Some("schema") {
            format!("{:#}\n", scenario::schema(context.engine.catalog()))
        } else if format == Format::Json {
            json_line(&listing::to_json(context.engine.catalog()))
        } else {
            let mut sections = listing::sections(context.engine.catalog());
            sections.retain(|section| self.topic.as_ref().is_none_or(|topic| topic == section.topic));
            let text = |section: &listing::Section| {
                if format == Format::Markdown { section.markdown() } else { section.text(output.look()) }
            };
            let texts: Vec<String> = sections.iter().map(text).collect();
            texts.join("\n")
        };
        output.finish_with(text)?;
        Ok(Exit::Done)
    }
}
