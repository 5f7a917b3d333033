use crate::failure::{Exit, Failure};
use crate::flags::OutputFlag;
use crate::render::Look;
use crate::render::table::Table;
use crate::render::text::json_line;
use crate::{Registry, catalog};
use sharklab_rules::GameKind;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Topic {
    Games,
    Switches,
    Strategies,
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

/// Show the games, switches, strategies and samples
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

impl List {
    pub(super) fn run(self, registry: &Registry) -> Result<Exit, Failure> {
        let output = self.output.open(&[])?;
        let (format, look) = (self.output.format(self.format).unwrap_or(Format::Text), Look::of(&output));
        let switches = GameKind::ALL
            .iter()
            .map(|&game| (Topic::Switches, format!("Switches of {game}"), catalog::switches(game), true));
        // A topic, a heading, a table, and whether that is one of settings.
        let sections = [(Topic::Games, "Games".into(), catalog::games(), false)].into_iter().chain(switches).chain([
            (Topic::Strategies, "Strategies".into(), catalog::strategies(registry), false),
            (
                Topic::Strategies,
                "Parameters, as in beam:width=4,bound=quick".into(),
                catalog::parameters(registry),
                true,
            ),
            (Topic::Samples, "Built-in samples, from Baekjoon Online Judge".into(), catalog::samples(), false),
        ]);
        let section = |(_, heading, table, settings): (Topic, String, Table, bool)| match format {
            Format::Markdown => format!("### {heading}\n\n{}", table.markdown()),
            _ => {
                format!("{}\n\n{}", look.bold(&heading), if settings { table.glossary(look) } else { table.text(look) })
            }
        };
        output.finish(match (self.topic, format) {
            (Some(Topic::Schema), _) => format!("{:#}\n", catalog::schema(registry)),
            (_, Format::Json) => json_line(&catalog::to_json(registry)),
            (topic, _) => sections
                .filter(|(own, ..)| topic.is_none_or(|topic| topic == *own))
                .map(section)
                .collect::<Vec<_>>()
                .join("\n"),
        })?;
        Ok(Exit::Done)
    }
}
