//! Reading scenario files. The TOML keeps its positions, so that every error has a caret.

use super::changes::Assignment;
use super::keys::{self, Form, Key};
use super::{Scenario, Shelf, board, lineage, value};
use crate::catalog::{Catalog, GameType, Puzzle, Rules};
use crate::failure::{Failure, Source};
use crate::{Engine, limits};
use sharklab_rules::nearest_name;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

type Entry<'a> = Spanned<DeValue<'a>>;

/// The game that a scenario names.
pub(super) fn game_of<'c>(source: Source, catalog: &'c Catalog) -> Option<&'c GameType> {
    let top = value::parse(source).ok()?;
    catalog.game(top.get(keys::GAME.name)?.get_ref().as_str()?).ok()
}

impl Scenario {
    pub(crate) fn from_toml(source: Source, shelf: &mut dyn Shelf, engine: &Engine) -> Result<Self, Failure> {
        let catalog = engine.catalog();
        let own = Reader::new(source, catalog)?;
        let game = own.game()?;
        let ancestors = lineage::ancestors(source, &own.top, shelf)?;
        let mut extended = Vec::new();
        let mut rules = Rules::standard(game);
        for ancestor in ancestors.iter().rev() {
            let reader = Reader::new(ancestor.into(), catalog)?;
            reader.check_extensible(game)?;
            reader.read_rules(&mut rules)?;
            extended.push(reader);
        }

        let mut scenario = Scenario::bare(source.name, own.puzzle(rules, engine)?);
        let inherited = || keys::TOP.iter().filter(|key| keys::INHERITED.contains(&key.name));
        for reader in &extended {
            reader.read_table(&reader.top, inherited(), &mut scenario)?;
        }
        own.read_table(&own.top, keys::TOP, &mut scenario)?;
        Ok(scenario)
    }
}

struct Reader<'a> {
    source: Source<'a>,
    top: DeTable<'a>,
    catalog: &'a Catalog,
}

impl<'a> Reader<'a> {
    fn new(source: Source<'a>, catalog: &'a Catalog) -> Result<Self, Failure> {
        let reader = Reader { source, top: value::parse(source)?, catalog };
        reader.check_names(&reader.top, keys::TOP)?;
        Ok(reader)
    }

    /// Fails if the file is for another game, or has no board and says what no scenario would inherit.
    fn check_extensible(&self, game: &GameType) -> Result<(), Failure> {
        if let Some(entry) = self.top.get(keys::GAME.name)
            && self.game()? != game
        {
            return Err(self.blame(entry, Failure::new(format!("a scenario of {game} cannot extend this"))));
        }
        let idle = ["steps", "expect"].into_iter().find_map(|name| self.top.get_key_value(name));
        match idle.filter(|_| !self.top.contains_key(keys::BOARD.name)) {
            Some((key, _)) => Err(Failure::new(format!("`{}` is not handed on by `extends`", key.get_ref()))
                .help("only rules, limits and strategies are, so move it into each scenario")
                .at(self.source, key.span())),
            None => Ok(()),
        }
    }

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

    /// The file's board, under its own switches and otherwise under `rules`.
    fn puzzle(&self, mut rules: Rules, engine: &Engine) -> Result<Puzzle, Failure> {
        let board_entry = self.required(&keys::BOARD, "board = \"\"\" and the rows and \"\"\"")?;
        let board = board::in_scenario(self.text(board_entry)?, board_entry.span(), self.source, rules.game(), engine)?;
        self.read_rules(&mut rules)?;
        Puzzle::new(board, rules).map_err(|misfit| {
            let switch = self.top.get(keys::RULES.name).and_then(|switches| switches.get_ref().get(misfit.switch));
            self.blame(switch.unwrap_or(board_entry), Failure::new(misfit))
        })
    }

    fn game(&self) -> Result<&'a GameType, Failure> {
        let examples: Vec<String> = self.catalog.games().map(|game| format!("game = \"{game}\"")).collect();
        let entry = self.required(&keys::GAME, &examples.join(" or "))?;
        self.catalog.game(self.text(entry)?).map_err(|failure| self.blame(entry, failure))
    }

    fn read_rules(&self, rules: &mut Rules) -> Result<(), Failure> {
        let Some(switches) = self.top.get(keys::RULES.name) else { return Ok(()) };
        for (key, entry) in self.table(switches, &keys::RULES)? {
            let name: &str = key.get_ref();
            if !rules.game().has_switch(name) && keys::TOP.iter().any(|key| key.name == name) {
                let failure = Failure::new(format!("`{name}` is not a switch"));
                return Err(failure.help(self.advice_to_move(name).unwrap_or_default()).at(self.source, key.span()));
            }
            let value = &value::setting(entry.get_ref(), self.as_written(entry));
            let assignment =
                Assignment { name, value, source: self.source, name_span: key.span(), value_span: entry.span() };
            assignment.apply(rules, self.catalog)?;
        }
        Ok(())
    }

    /// Stores every key of `table` but those of the puzzle.
    fn read_table(
        &self,
        table: &DeTable,
        declared: impl IntoIterator<Item = &'static Key>,
        scenario: &mut Scenario,
    ) -> Result<(), Failure> {
        for key in declared {
            let Some(entry) = table.get(key.name) else { continue };
            let value = entry.get_ref();
            match key.form {
                Form::Game | Form::Board | Form::Switches | Form::Extends => {}
                Form::Table(inner) => self.read_table(self.table(entry, key)?, inner, scenario)?,
                Form::Text(store) => store(scenario, self.text(entry)?),
                Form::Flag(store) => store(scenario, self.expect(entry, value.as_bool(), "true or false")?),
                Form::Total(store) => store(scenario, self.expect(entry, value::total(value), "a number")?),
                Form::Count(store) => store(scenario, self.limit(entry, key, limits::count)?),
                Form::Time(store) => store(scenario, self.limit(entry, key, limits::time)?),
                Form::Size(store) => store(scenario, self.limit(entry, key, limits::memory)?),
                Form::Strategies(store) => {
                    let mut searches = Vec::new();
                    for item in self.expect(entry, value.as_array(), "a list, as in [\"dfs\", \"bfs\"]")? {
                        let search = self.catalog.search(self.text(item)?);
                        searches.push(search.map_err(|failure| self.blame(item, failure))?);
                    }
                    store(scenario, searches);
                }
            }
        }
        Ok(())
    }

    /// Reads a limit from a string or a number.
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

    fn required(&self, key: &Key, example: &str) -> Result<&Entry<'a>, Failure> {
        self.top.get(key.name).ok_or_else(|| {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scenario::to_toml;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use sharklab_rules::{BabyShark, Grid, Kind, Route, SlidingTiles, Switches, TeenageShark, Total};

    fn read(text: &str) -> Result<Scenario, Failure> {
        Ok(Engine::builtin().read(Source { name: "test.toml", text })?.remove(0))
    }

    fn variation(game: usize, seed: u64) -> Puzzle {
        [
            variation_of::<TeenageShark>,
            variation_of::<BabyShark>,
            variation_of::<Route>,
            variation_of::<Grid>,
            variation_of::<SlidingTiles>,
        ][game](seed)
    }

    fn variation_of<K: Kind>(seed: u64) -> Puzzle {
        let drawn = sharklab_rules::probe::variations::<K>(seed).next().unwrap();
        let mut rules = Rules::standard(Catalog::builtin().game(K::NAME).unwrap());
        for (name, value) in drawn.rules().changes() {
            rules.set(name, &value).unwrap();
        }
        Puzzle::new(rules.game().read(&drawn.board().to_string()).unwrap(), rules).unwrap()
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn a_written_scenario_reads_back_the_same(game in 0..5usize, seed: u64, title in ".{0,20}", answer: Option<i64>) {
            let (puzzle, answer) = (variation(game, seed), answer.map(Total::from));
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
            let puzzle = variation(seed as usize % 5, seed);
            let mut text = to_toml("t", &puzzle, Some(3.into())) + "[limits]\ntime = \"1s\"\nstates = 5\n";
            let start = at.index(text.len() - cut);
            text.replace_range(start..start + cut, &junk);
            if let Err(failure) = read(&text) {
                let message = failure.to_string();
                prop_assert!(message.contains("test.toml:") && !message.contains('\u{1b}'), "{}", message);
            }
        }
    }
}
