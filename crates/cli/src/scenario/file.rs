//! Reading and writing scenario files. The TOML keeps its positions, so that every error has a caret.

use super::changes::Assignment;
use super::keys::{self, Form, Key};
use super::{Scenario, board, value};
use crate::catalog::{Catalog, GameType, Puzzle, Rules};
use crate::failure::{Failure, Source};
use crate::flags;
use sharklab_rules::{Value, nearest_name};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

type Entry<'a> = Spanned<DeValue<'a>>;

impl Scenario {
    pub(crate) fn from_toml(source: Source, catalog: &Catalog) -> Result<Self, Failure> {
        let top = DeTable::parse(source.text).map_err(|error| not_toml(&error, source))?.into_inner();
        let reader = Reader { source, catalog };
        reader.check_names(&top, keys::TOP)?;
        let mut scenario = Scenario::bare(source.name, reader.puzzle(&top)?);
        reader.read_table(&top, keys::TOP, &mut scenario)?;
        Ok(scenario)
    }
}

fn not_toml(error: &toml::de::Error, source: Source) -> Failure {
    let span = error.span().unwrap_or_default();
    let line = source.text.lines().nth(source.line_of(span.start) - 1).unwrap_or_default();
    let help = match line.chars().find(|&c| !c.is_ascii() && (c.is_whitespace() || c == '\u{200B}')) {
        Some(space) => format!("this line has the invisible U+{:04X}: replace it with an ordinary space", space as u32),
        None => "a scenario is TOML: text stands in straight quotes, and the board in three of them".into(),
    };
    Failure::new(format!("this is not valid TOML: {}", error.message())).help(help).at(source, span)
}

struct Reader<'a> {
    source: Source<'a>,
    catalog: &'a Catalog,
}

impl Reader<'_> {
    /// Fails on a key of `table`, or of a table in it, that is not declared.
    fn check_names(&self, table: &DeTable, declared: &[Key]) -> Result<(), Failure> {
        for (name, entry) in table {
            let Some(key) = declared.iter().find(|key| key.name == name.get_ref()) else {
                let names: Vec<&str> = declared.iter().map(|key| key.name).collect();
                let help = self.advice_to_move(name.get_ref()).unwrap_or_else(|| {
                    let nearest = nearest_name(name.get_ref(), names.iter().copied()).unwrap_or_default();
                    format!("did you mean `{nearest}`? The keys here are {}", names.join(", "))
                });
                let failure = Failure::new(format!("there is no key `{}` here", name.get_ref()));
                return Err(failure.help(help).at(self.source, name.span()));
            };
            if let Form::Table(inner) = key.form {
                self.check_names(self.table(entry, key)?, inner)?;
            }
        }
        Ok(())
    }

    /// Where a key belongs, if it is only in the wrong place.
    fn advice_to_move(&self, name: &str) -> Option<String> {
        if keys::TOP.iter().any(|key| key.name == name) {
            return Some("move it above the first [table]".into());
        }
        let is_switch = self.catalog.games().any(|game| game.has_switch(name));
        let home = keys::TOP.iter().find(|table| match table.form {
            Form::Table(inner) => inner.iter().any(|key| key.name == name),
            Form::Switches => is_switch,
            _ => false,
        });
        home.map(|table| format!("move it under [{}]", table.name))
    }

    fn puzzle(&self, top: &DeTable) -> Result<Puzzle, Failure> {
        let game = self.game(top)?;
        let board_entry = self.required(top, &keys::BOARD, "board = \"\"\" and the rows and \"\"\"")?;
        let board = board::in_scenario(self.text(board_entry)?, board_entry.span(), self.source, game)?;

        let switches = match top.get(keys::RULES.name) {
            Some(entry) => self.table(entry, &keys::RULES)?,
            None => &DeTable::new(),
        };
        Puzzle::new(board, self.rules(switches, game)?).map_err(|misfit| {
            let cause = switches.get(misfit.switch).unwrap_or(board_entry);
            self.blame(cause, Failure::new(misfit))
        })
    }

    fn game(&self, top: &DeTable) -> Result<GameType, Failure> {
        let examples: Vec<String> = self.catalog.games().map(|game| format!("game = \"{game}\"")).collect();
        let entry = self.required(top, &keys::GAME, &examples.join(" or "))?;
        self.catalog.game(self.text(entry)?).map_err(|failure| self.blame(entry, failure))
    }

    fn rules(&self, switches: &DeTable, game: GameType) -> Result<Rules, Failure> {
        let mut rules = Rules::standard(game);
        for (key, entry) in switches {
            let name: &str = key.get_ref();
            if !game.has_switch(name) && keys::TOP.iter().any(|key| key.name == name) {
                let failure = Failure::new(format!("`{name}` is not a switch"));
                return Err(failure.help(self.advice_to_move(name).unwrap_or_default()).at(self.source, key.span()));
            }
            let value = &value::setting(entry.get_ref(), self.as_written(entry));
            let assignment =
                Assignment { name, value, source: self.source, name_span: key.span(), value_span: entry.span() };
            assignment.apply(&mut rules, self.catalog)?;
        }
        Ok(rules)
    }

    /// Stores every key of `table` but those of the puzzle.
    fn read_table(&self, table: &DeTable, declared: &[Key], scenario: &mut Scenario) -> Result<(), Failure> {
        for key in declared {
            let Some(entry) = table.get(key.name) else { continue };
            let value = entry.get_ref();
            match key.form {
                Form::Game | Form::Board | Form::Switches => {}
                Form::Table(inner) => self.read_table(self.table(entry, key)?, inner, scenario)?,
                Form::Text(store) => store(scenario, self.text(entry)?),
                Form::Flag(store) => store(scenario, self.expect(entry, value.as_bool(), "true or false")?),
                Form::Integer(store) => store(scenario, self.expect(entry, value::integer(value), "a whole number")?),
                Form::Count(store) => store(scenario, self.limit(entry, key, flags::count)?),
                Form::Time(store) => store(scenario, self.limit(entry, key, flags::time)?),
                Form::Size(store) => store(scenario, self.limit(entry, key, flags::memory)?),
                Form::Strategies(store) => {
                    for item in self.expect(entry, value.as_array(), "a list, as in [\"dfs\", \"bfs\"]")? {
                        let search = self.catalog.search(self.text(item)?);
                        store(scenario, search.map_err(|failure| self.blame(item, failure))?);
                    }
                }
            }
        }
        Ok(())
    }

    /// Reads a limit as its flag would, from a string or a number.
    fn limit<T>(&self, entry: &Entry, key: &Key, parse: fn(&str) -> Result<T, String>) -> Result<T, Failure> {
        let text = match value::integer(entry.get_ref()) {
            Some(number) => &number.to_string(),
            None => entry.get_ref().as_str().unwrap_or(self.as_written(entry)),
        };
        parse(text).map_err(|help| {
            let failure = Failure::new(format!("this is not a limit on {}", key.name));
            self.blame(entry, failure.help(help))
        })
    }

    fn required<'t, 'i>(&self, top: &'t DeTable<'i>, key: &Key, example: &str) -> Result<&'t Entry<'i>, Failure> {
        top.get(key.name).ok_or_else(|| {
            let failure = Failure::new(format!("the scenario has no `{}`", key.name));
            failure.help(format!("above the first [table], add {example}")).at(self.source, 0..0)
        })
    }

    fn table<'t, 'i>(&self, entry: &'t Entry<'i>, key: &Key) -> Result<&'t DeTable<'i>, Failure> {
        self.expect(entry, entry.get_ref().as_table(), &format!("a table, headed [{}]", key.name))
    }

    fn text<'t>(&self, entry: &'t Entry) -> Result<&'t str, Failure> {
        self.expect(entry, entry.get_ref().as_str(), "text in quotes")
    }

    /// The `value` of an entry, or the failure that says what is `wanted` of it.
    fn expect<T>(&self, entry: &Entry, value: Option<T>, wanted: &str) -> Result<T, Failure> {
        value.ok_or_else(|| self.blame(entry, Failure::new(format!("this must be {wanted}"))))
    }

    fn as_written(&self, entry: &Entry) -> &str {
        &self.source.text[entry.span()]
    }

    fn blame(&self, entry: &Entry, failure: Failure) -> Failure {
        failure.at(self.source, entry.span())
    }
}

/// A scenario file for a puzzle.
pub(crate) fn to_toml(title: &str, puzzle: &Puzzle, answer: Option<Value>) -> String {
    let mut text = format!("title = {}\n", toml::Value::from(title));
    text += &format!("game = \"{}\"\n", puzzle.game());
    text += &format!("board = \"\"\"\n{}\"\"\"\n", puzzle.board());
    let changes = puzzle.rules().changes();
    if !changes.is_empty() {
        text += "\n[rules]\n";
    }
    for (name, value) in changes {
        text += &format!("{name} = {value}\n");
    }
    if let Some(answer) = answer {
        text += &format!("\n[expect]\nanswer = {answer}\n");
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    fn read(text: &str) -> Result<Scenario, Failure> {
        Scenario::from_toml(Source { name: "test.toml", text }, &Catalog::sharks())
    }

    fn variation(game: usize, seed: u64) -> Puzzle {
        let drawn = sharklab_rules::probe::variations(sharklab_rules::GameKind::ALL[game], seed).next().unwrap();
        let game = Catalog::sharks().game(drawn.game().name()).unwrap();
        let mut rules = Rules::standard(game);
        for (name, value) in drawn.rules().changes() {
            rules.set(name, &value).unwrap();
        }
        Puzzle::new(game.read(&drawn.board().to_string()).unwrap(), rules).unwrap()
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn a_written_scenario_reads_back_the_same(game in 0..2usize, seed: u64, title in ".{0,20}", answer: Option<i64>) {
            let puzzle = variation(game, seed);
            let scenario = read(&to_toml(&title, &puzzle, answer)).unwrap();
            prop_assert_eq!((scenario.title, scenario.expected), (Some(title), answer));
            prop_assert!(scenario.puzzle == puzzle);
        }

        #[test]
        fn a_damaged_scenario_is_read_or_gets_an_error_with_its_place(
            seed: u64,
            at: prop::sample::Index,
            cut in 0..6usize,
            junk in "[]\\[\"'=.,{}\\\\\n\t 0-9a-z예↖\u{1b}\u{85}-]{0,4}",
        ) {
            let puzzle = variation(seed as usize % 2, seed);
            let mut text = to_toml("t", &puzzle, Some(3)) + "[limits]\ntime = \"1s\"\nstates = 5\n";
            let start = at.index(text.len() - cut);
            text.replace_range(start..start + cut, &junk);
            if let Err(failure) = read(&text) {
                let message = failure.to_string();
                prop_assert!(message.contains("test.toml:") && !message.contains('\u{1b}'), "{}", message);
            }
        }
    }
}
