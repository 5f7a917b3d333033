use crate::catalog::{Catalog, listing};
use crate::context::Context;
use crate::failure::{Exit, Failure};
use crate::output::OutputFlag;
use crate::render::Look;
use crate::render::table::Table;
use crate::render::text::json_line;
use crate::scenario;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Topic {
    Games,
    Switches,
    Strategies,
    Measures,
    Samples,
    Schema,
}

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
    topic: Option<Topic>,
    /// JSON has every topic
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    output: OutputFlag,
}

struct Section {
    topic: Topic,
    heading: String,
    table: Table,
    /// Whether each row is a setting, whose help is too long for a column on a terminal.
    is_glossary: bool,
}

impl Section {
    fn table(topic: Topic, heading: impl Into<String>, table: Table) -> Self {
        Section { topic, heading: heading.into(), table, is_glossary: false }
    }

    fn glossary(topic: Topic, heading: impl Into<String>, table: Table) -> Self {
        Section { is_glossary: true, ..Section::table(topic, heading, table) }
    }

    fn text(&self, format: Format, look: Look) -> String {
        if format == Format::Markdown {
            return format!("### {}\n\n{}", self.heading, self.table.markdown());
        }
        let body = if self.is_glossary { self.table.glossary(look) } else { self.table.text(look) };
        format!("{}\n\n{body}", look.bold(&self.heading))
    }
}

fn sections(catalog: &Catalog) -> Vec<Section> {
    let mut sections = vec![Section::table(Topic::Games, "Games", listing::games(catalog))];
    for game in catalog.games() {
        sections.push(Section::glossary(Topic::Switches, format!("Switches of {game}"), listing::switches(game)));
    }
    sections.extend([
        Section::table(Topic::Strategies, "Strategies", listing::strategies(catalog)),
        Section::glossary(
            Topic::Strategies,
            "Parameters, as in beam:width=4,bound=quick",
            listing::parameters(catalog),
        ),
    ]);
    for game in catalog.games() {
        let measures = listing::Measures::of(game, catalog);
        for (suffix, measures) in [("", measures.of_moves), (" with --steps", measures.of_steps)] {
            sections.push(Section::table(
                Topic::Measures,
                format!("Measures of {game}{suffix}"),
                listing::measures(&measures),
            ));
        }
    }
    sections.push(Section::table(Topic::Samples, "Built-in samples", listing::samples(catalog)));
    sections.retain(|section| !section.table.is_empty());
    sections
}

impl List {
    pub(super) fn run(self, context: &Context) -> Result<Exit, Failure> {
        let format = self.output.format(self.format)?;
        let output = self.output.open(&context.files)?;
        let text = if self.topic == Some(Topic::Schema) {
            format!("{:#}\n", scenario::schema(context.catalog))
        } else if format == Format::Json {
            json_line(&listing::to_json(context.catalog))
        } else {
            let mut sections = sections(context.catalog);
            sections.retain(|section| self.topic.is_none_or(|topic| topic == section.topic));
            let texts: Vec<String> = sections.iter().map(|section| section.text(format, output.look())).collect();
            texts.join("\n")
        };
        output.finish_with(text)?;
        Ok(Exit::Done)
    }
}
