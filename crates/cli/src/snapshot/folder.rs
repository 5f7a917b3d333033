//! Which file of a folder is the snapshot of which input, and which files are orphans.
//!
//! Nothing here depends on the working directory, so a folder of snapshots means the same from wherever it is named.

use super::change::Parts;
use super::stored::Stored;
use crate::failure::Failure;
use crate::input;
use crate::output::resolve;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

const EXTENSION: &str = "snap";

/// A snapshot that sharklab wrote. A folder may hold other files too, other users of insta's among them.
struct Own {
    /// Its path below the folder.
    place: PathBuf,
    /// The input as its header names it.
    name: String,
    /// The whole path of that input.
    input: PathBuf,
}

impl Own {
    /// The folder of inputs that the folder of snapshots mirrors, if this one lies where a snapshot of its input could.
    fn root(&self) -> Option<&Path> {
        let mirrors_its_input = snapshot_name(&self.input).ends_with(&self.place);
        self.input.ancestors().nth(self.place.components().count()).filter(|_| mirrors_its_input)
    }

    /// Whether it is the snapshot of a file that is still there.
    fn pins_a_file(&self) -> bool {
        self.root().is_some() && file_of(&self.input).exists()
    }
}

/// A folder of snapshots.
pub(super) struct Folder<'a> {
    path: &'a Path,
    whole_path: PathBuf,
    /// The inputs as the user named them.
    arguments: &'a [PathBuf],
    own: Vec<Own>,
    /// The folders of inputs that it mirrors already.
    roots: HashSet<PathBuf>,
    /// The input of each snapshot whose file is still there.
    owners: HashMap<PathBuf, PathBuf>,
}

impl<'a> Folder<'a> {
    /// A folder that does not exist yet is empty.
    pub(super) fn read(path: &'a Path, arguments: &'a [PathBuf]) -> Result<Self, Failure> {
        let mut folder = Folder {
            path,
            whole_path: resolve(path),
            arguments,
            own: Vec::new(),
            roots: HashSet::new(),
            owners: HashMap::new(),
        };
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
                && let Some(name) = stored.input()
                && Parts::of(&stored.text).is_some()
            {
                let place = entry.path().strip_prefix(path).expect("the walk began there").into();
                folder.add(Own { place, input: folder.find_input(&name), name });
            }
        }
        Ok(folder)
    }

    fn add(&mut self, own: Own) {
        if own.pins_a_file() {
            self.roots.extend(own.root().map(PathBuf::from));
            self.owners.insert(self.path.join(&own.place), own.input.clone());
        }
        self.own.push(own);
    }

    /// What a header calls an input: its path from the nearest folder that holds the snapshots too.
    pub(super) fn name_in_header(&self, name: &str) -> String {
        if !Path::new(input::file_of(name)).exists() {
            return name.into();
        }
        let input = self.whole_path_of(name);
        let below = self.whole_path.ancestors().find_map(|shared| input.strip_prefix(shared).ok());
        below.unwrap_or(&input).to_string_lossy().into()
    }

    /// The whole path of the input that a header names. One that is gone is taken to be where its folder is.
    fn find_input(&self, name: &str) -> PathBuf {
        let candidates: Vec<PathBuf> = self.whole_path.ancestors().map(|shared| shared.join(name)).collect();
        let with_file = candidates.iter().find(|input| file_of(input).exists());
        let with_folder = || candidates.iter().skip(1).find(|input| input.parent().is_some_and(Path::exists));
        with_file.or_else(with_folder).unwrap_or(&candidates[0]).clone()
    }

    /// The whole path of the folder through which an input was named, and the input's path below that.
    fn split<'n>(&self, name: &'n str) -> (PathBuf, &'n Path) {
        let below = input::relative_name(name, self.arguments);
        let named = Path::new(name).ancestors().nth(below.components().count()).unwrap_or(Path::new(""));
        (resolve(&Path::new(".").join(named)), below)
    }

    fn whole_path_of(&self, name: &str) -> PathBuf {
        let (named, below) = self.split(name);
        named.join(below)
    }

    /// The file that pins the input of this name. It fails if that file pins another input.
    ///
    /// It has the path that the input has below the folder that was named, or below one further up that is mirrored already.
    pub(super) fn snapshot_of(&self, name: &str) -> Result<PathBuf, Failure> {
        let (named, below) = self.split(name);
        let input = named.join(below);
        let is_file = file_of(&input).exists();
        let root = named.ancestors().find(|&folder| is_file && self.roots.contains(folder)).unwrap_or(&named);
        let snapshot = self.path.join(snapshot_name(input.strip_prefix(root).unwrap_or(below)));
        match self.owners.get(&snapshot) {
            Some(owner) if *owner != input => Err(clash(&owner.to_string_lossy(), name, &snapshot)),
            _ => Ok(snapshot),
        }
    }

    /// Its own snapshots that pin nothing any longer.
    ///
    /// `pinned` has the file of each input's name, and `is_sample` tells an input that needs no file.
    pub(super) fn orphans(&self, pinned: &HashMap<PathBuf, &str>, is_sample: impl Fn(&str) -> bool) -> Vec<PathBuf> {
        let files: HashSet<PathBuf> = pinned.values().map(|name| file_of(&self.whole_path_of(name))).collect();
        let neighbourhoods: HashSet<&Path> = files.iter().filter_map(|file| file.parent()).collect();
        // An argument such as `boards.txt#2` says nothing of the other boards of its file.
        let picks = self.arguments.iter().filter(|argument| file_of(argument) != **argument);
        let picked: HashSet<PathBuf> =
            picks.map(|pick| file_of(&self.whole_path_of(&pick.to_string_lossy()))).collect();
        let names_a_folder = self.arguments.iter().any(|argument| argument.is_dir());

        let is_orphan = |own: &&Own| {
            let file = file_of(&own.input);
            let was_read_whole = files.contains(&file) && !picked.contains(&file);
            let pins_another_input = is_sample(&own.name) || (own.pins_a_file() && !was_read_whole);
            // Single files say nothing of scenarios that lay elsewhere.
            let is_in_scope = names_a_folder || file.parent().is_some_and(|folder| neighbourhoods.contains(folder));
            is_in_scope && !pins_another_input && !pinned.contains_key(&self.path.join(&own.place))
        };
        self.own.iter().filter(is_orphan).map(|own| self.path.join(&own.place)).collect()
    }
}

pub(super) fn clash(first: &str, second: &str, path: &Path) -> Failure {
    Failure::new(format!("{first} and {second} would share the snapshot {}", path.display()))
        .help("rename one of them, or give each folder a --dir of its own")
}

/// The file of an input, without the number of a board.
fn file_of(input: &Path) -> PathBuf {
    input::file_of(&input.to_string_lossy()).into()
}

/// An input's path with the snapshots' extension. `boards.txt#2` becomes `boards#2.snap`.
fn snapshot_name(input: &Path) -> PathBuf {
    let name = input.to_string_lossy();
    let file = input::file_of(&name);
    let number = &name[file.len()..];
    format!("{}{number}.{EXTENSION}", Path::new(file).with_extension("").display()).into()
}
