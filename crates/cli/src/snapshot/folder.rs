//! Which file of a folder is the snapshot of which input, and which files are orphans.

use super::change::Parts;
use super::stored::Stored;
use crate::failure::Failure;
use crate::input;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

const EXTENSION: &str = "snap";

/// A snapshot that sharklab wrote. A folder may hold other files too, other users of insta's among them.
struct Own {
    /// Its path below the folder.
    place: PathBuf,
    /// The input that its header names.
    input: String,
}

impl Own {
    /// Whether it lies where a snapshot of its input could: its place is how that input's path ends.
    fn mirrors_its_input(&self) -> bool {
        snapshot_name(Path::new(&self.input)).ends_with(&self.place)
    }
}

/// A folder of snapshots.
pub(super) struct Folder<'a> {
    path: &'a Path,
    /// The inputs as the user named them.
    arguments: &'a [PathBuf],
    own: Vec<Own>,
    /// For each input that has a snapshot already, that snapshot's place.
    places: HashMap<PathBuf, PathBuf>,
}

impl<'a> Folder<'a> {
    /// A folder that does not exist yet is empty.
    pub(super) fn read(path: &'a Path, arguments: &'a [PathBuf]) -> Result<Self, Failure> {
        let mut folder = Folder { path, arguments, own: Vec::new(), places: HashMap::new() };
        if !path.exists() {
            return Ok(folder);
        }
        if !path.is_dir() {
            return Err(Failure::new(format!("{} is not a folder", path.display())).help("give --dir a folder"));
        }
        for entry in WalkDir::new(path).sort_by_file_name() {
            let entry = entry.map_err(Failure::new)?;
            if !entry.file_type().is_file() || entry.path().extension().is_none_or(|own| own != EXTENSION) {
                continue;
            }
            if let Some(stored) = Stored::read(entry.path())?
                && let Some(input) = stored.input()
                && Parts::of(&stored.text).is_some()
            {
                let place = entry.path().strip_prefix(path).expect("the walk began there").into();
                folder.add(Own { place, input });
            }
        }
        Ok(folder)
    }

    fn add(&mut self, own: Own) {
        if own.mirrors_its_input() {
            self.places.insert(identity(&own.input), own.place.clone());
        }
        self.own.push(own);
    }

    /// The file that pins the input of this name.
    ///
    /// It has the path that the input has below the folder that was named. But an input that was named by itself, or
    /// through a deeper folder, keeps the snapshot that it has.
    pub(super) fn snapshot_of(&self, input: &str) -> PathBuf {
        let mirrored = self.path.join(snapshot_name(input::relative_name(input, self.arguments)));
        match self.places.get(&identity(input)) {
            Some(place) if self.path.join(place) != mirrored => {
                let is_deeper = place.ends_with(mirrored.strip_prefix(self.path).unwrap_or(&mirrored));
                if is_deeper { self.path.join(place) } else { mirrored }
            }
            _ => mirrored,
        }
    }

    /// Its own snapshots that pin nothing any longer.
    ///
    /// `pinned` has the file of each input's name, and `is_sample` tells an input that needs no file.
    pub(super) fn orphans(&self, pinned: &HashMap<PathBuf, &str>, is_sample: impl Fn(&str) -> bool) -> Vec<PathBuf> {
        let inputs: HashSet<PathBuf> = pinned.values().map(|name| identity(name)).collect();
        let files: HashSet<PathBuf> = pinned.values().map(|name| identity(input::file_of(name))).collect();
        let neighbourhoods: HashSet<&Path> = files.iter().filter_map(|file| file.parent()).collect();
        let names_a_folder = self.arguments.iter().any(|argument| argument.is_dir());

        let is_orphan = |own: &&Own| {
            let file = input::file_of(&own.input);
            let is_still_there = Path::new(file).exists() || is_sample(file);
            let is_asked_about = inputs.contains(&identity(&own.input)) || files.contains(&identity(file));
            let pins_another_input = is_still_there && !is_asked_about && own.mirrors_its_input();
            // Single files say nothing of scenarios that lay elsewhere.
            let is_in_scope =
                names_a_folder || identity(file).parent().is_some_and(|folder| neighbourhoods.contains(folder));
            is_in_scope && !pins_another_input && !pinned.contains_key(&self.path.join(&own.place))
        };
        self.own.iter().filter(is_orphan).map(|own| self.path.join(&own.place)).collect()
    }
}

/// One spelling of an input's name, whether or not its file still exists.
fn identity(input: &str) -> PathBuf {
    std::path::absolute(input).unwrap_or_else(|_| input.into())
}

/// An input's path with the snapshots' extension. `boards.txt#2` becomes `boards#2.snap`.
fn snapshot_name(input: &Path) -> PathBuf {
    let name = input.to_string_lossy();
    let file = input::file_of(&name);
    let number = &name[file.len()..];
    format!("{}{number}.{EXTENSION}", Path::new(file).with_extension("").display()).into()
}
