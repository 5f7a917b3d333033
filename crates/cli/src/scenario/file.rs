//! Scenario files. The TOML is walked with its positions, so that every error has a caret.

use super::changes::{self, integer};
use super::{Scenario, read_board};
use crate::catalog::{Catalog, GameType, Puzzle, Rules};
use crate::failure::{Failure, Source};
use crate::flags;
use sharklab_rules::{Value, nearest_name};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// The keys of each table but `[rules]`, with the top level as "".
pub(crate) const KEYS: [(&str, &[&str]); 3] = [
    ("", &["title", "game", "board", "steps", "strategies", "rules", "limits", "expect"]),
    ("limits", &["states", "time", "memory"]),
    ("expect", &["answer"]),
];

type Entry<'a> = Spanned<DeValue<'a>>;

struct Reader<'a> {
    source: Source<'a>,
    top: &'a DeTable<'a>,
    catalog: &'a Catalog,
}

impl<'a> Reader<'a> {
    fn fail(&self, entry: &Entry, failure: Failure) -> Failure {
        failure.at(self.source, entry.span())
    }

    fn typed<T>(
        &self,
        entry: &'a Entry<'a>,
        wanted: &str,
        read: impl Fn(&'a DeValue<'a>) -> Option<T>,
    ) -> Result<T, Failure> {
        read(entry.get_ref()).ok_or_else(|| self.fail(entry, Failure::new(format!("this must be {wanted}"))))
    }

    fn text(&self, entry: &'a Entry<'a>) -> Result<&'a str, Failure> {
        self.typed(entry, "text in quotes", DeValue::as_str)
    }

    fn table(&self, name: &str) -> Result<Option<&'a DeTable<'a>>, Failure> {
        let table = |entry| self.typed(entry, &format!("a table, headed [{name}]"), DeValue::as_table);
        if name.is_empty() { Ok(Some(self.top)) } else { self.top.get(name).map(table).transpose() }
    }

    fn check_keys(&self) -> Result<(), Failure> {
        for (name, known) in KEYS {
            let Some(key) =
                self.table(name)?.into_iter().flat_map(DeTable::keys).find(|key| !known.contains(&&**key.get_ref()))
            else {
                continue;
            };
            let nearest = nearest_name(key.get_ref(), known.iter().copied()).unwrap_or_default();
            let help = match home_of(key.get_ref(), self.catalog) {
                Some(home) => home,
                None => format!("did you mean `{nearest}`? The keys here are {}", known.join(", ")),
            };
            return Err(Failure::new(format!("there is no key `{}` here", key.get_ref()))
                .help(help)
                .at(self.source, key.span()));
        }
        Ok(())
    }

    fn required(&self, key: &str, example: &str) -> Result<&'a Entry<'a>, Failure> {
        let missing = || {
            Failure::new(format!("the scenario has no `{key}`")).help(format!("above the first [table], add {example}"))
        };
        self.top.get(key).ok_or_else(|| missing().at(self.source, 0..0))
    }

    fn game(&self) -> Result<GameType, Failure> {
        let entry = self.required("game", "game = \"baby-shark\" or game = \"teenage-shark\"")?;
        self.catalog.game(self.text(entry)?).map_err(|failure| self.fail(entry, failure))
    }

    fn puzzle(&self) -> Result<Puzzle, Failure> {
        let (game, entry) = (self.game()?, self.required("board", "board = \"\"\" and the rows and \"\"\"")?);
        let text = self.text(entry)?;
        // With escapes the board is not in the file as it is, and errors point at its start.
        let verbatim = self.source.text[entry.span()].find(text);
        let locate = |offset| entry.span().start + verbatim.map_or(0, |start| start + offset);
        let board = read_board(text, Some(game), self.catalog, self.source, locate)?;

        let (mut rules, table) = (Rules::standard(game), self.table("rules")?);
        for (key, value) in table.into_iter().flatten() {
            if KEYS[0].1.contains(&&**key.get_ref()) {
                let failure = Failure::new(format!("`{}` is not a switch", key.get_ref()));
                return Err(failure
                    .help(home_of(key.get_ref(), self.catalog).unwrap_or_default())
                    .at(self.source, key.span()));
            }
            let setting = changes::setting(value.get_ref(), &self.source.text[value.span()]);
            changes::set(&mut rules, (key.get_ref(), &setting), self.source, [key.span(), value.span()], self.catalog)?;
        }
        Puzzle::new(board, rules).map_err(|error| {
            self.fail(table.and_then(|table| table.get(error.switch)).unwrap_or(entry), Failure::new(error))
        })
    }

    /// Reads a limit as its flag would, from a string or a bare number.
    fn limit<T>(&self, key: &str, parse: fn(&str) -> Result<T, String>) -> Result<Option<T>, Failure> {
        let read = |entry: &Entry| {
            let text = entry.get_ref().as_str().unwrap_or(&self.source.text[entry.span()]);
            parse(text)
                .map_err(|help| self.fail(entry, Failure::new(format!("this is not a limit on {key}")).help(help)))
        };
        self.table("limits")?.and_then(|limits| limits.get(key)).map(read).transpose()
    }
}

/// Where a key belongs, if it is only in the wrong place.
fn home_of(key: &str, catalog: &Catalog) -> Option<String> {
    let is_switch = catalog.games().any(|game| game.has_switch(key));
    let table =
        KEYS.iter().find(|(_, keys)| keys.contains(&key)).map(|(table, _)| *table).or(is_switch.then_some("rules"))?;
    Some(if table.is_empty() { "move it above the first [table]".into() } else { format!("move it under [{table}]") })
}

impl Scenario {
    pub(crate) fn from_toml(source: Source, catalog: &Catalog) -> Result<Self, Failure> {
        let top = DeTable::parse(source.text).map_err(|error| {
            let line = source.text.lines().nth(source.line_of(error.span().map_or(0, |span| span.start)) - 1);
            let odd_space =
                line.and_then(|line| line.chars().find(|&c| !c.is_ascii() && (c.is_whitespace() || c == '\u{200B}')));
            let help = odd_space.map_or_else(
                || "a scenario is TOML: text stands in straight quotes, and the board in three of them".into(),
                |space| {
                    format!("this line has the invisible U+{:04X}: replace it with an ordinary space", space as u32)
                },
            );
            Failure::new(format!("this is not valid TOML: {}", error.message()))
                .help(help)
                .at(source, error.span().unwrap_or(0..0))
        })?;
        let reader = Reader { source, top: top.get_ref(), catalog };
        reader.check_keys()?;
        let mut scenario = Scenario::bare(source.name, reader.puzzle()?);
        scenario.title = reader.top.get("title").map(|title| reader.text(title)).transpose()?.map(String::from);
        if let Some(steps) = reader.top.get("steps") {
            scenario.steps = reader.typed(steps, "true or false", DeValue::as_bool)?;
        }
        if let Some(list) = reader.top.get("strategies") {
            for entry in reader.typed(list, "a list, as in [\"dfs\", \"bfs\"]", DeValue::as_array)? {
                let search = catalog.search(reader.text(entry)?).map_err(|failure| reader.fail(entry, failure))?;
                scenario.strategies.push(search);
            }
        }
        scenario.limits.max_states = reader.limit("states", flags::count)?;
        scenario.limits.max_time = reader.limit("time", flags::time)?;
        scenario.limits.max_memory = reader.limit("memory", flags::memory)?;
        let expected = reader.table("expect")?.and_then(|expect| expect.get("answer"));
        scenario.expected = expected.map(|answer| reader.typed(answer, "a whole number", integer)).transpose()?;
        Ok(scenario)
    }
}

/// A scenario file for a puzzle.
pub(crate) fn to_toml(title: &str, puzzle: &Puzzle, answer: Option<Value>) -> String {
    let mut text = format!(
        "title = {}\ngame = \"{}\"\nboard = \"\"\"\n{}\"\"\"\n",
        toml::Value::from(title),
        puzzle.game(),
        puzzle.board()
    );
    let changes: String = puzzle.rules().changes().iter().map(|(name, value)| format!("{name} = {value}\n")).collect();
    if !changes.is_empty() {
        text += &format!("\n[rules]\n{changes}");
    }
    text + &answer.map_or(String::new(), |answer| format!("\n[expect]\nanswer = {answer}\n"))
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
