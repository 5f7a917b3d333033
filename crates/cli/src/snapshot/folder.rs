//! Which file of a folder is the snapshot of which input, and which files are orphans.
//!
//! There is one rule: a header names its input from the folder that holds the folder of snapshots. The working directory
//! and the other inputs of the command do not matter.
//!
//! Either folder may have been moved since. The inputs are then known by their places, if the command names them.
//!
//! Paths here are spelled as the [names](input::name_of) of inputs are.

use super::stored::Stored;
use crate::git;
use crate::input::{self, name_of, path_of};
use crate::output::resolve;
use sharklab_engine::Failure;
use sharklab_engine::render::number::counted;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

const EXTENSION: &str = "snap";

/// A snapshot that sharklab wrote of a file. A folder may hold others too, such as those of other users of insta.
struct Own {
    /// Its path below the folder of snapshots.
    place: PathBuf,
    /// The folder of inputs as its header names it. The snapshots that share it form a group.
    group: PathBuf,
    /// The input's path below that.
    below: PathBuf,
}

impl Own {
    fn new(place: PathBuf, name: &Path) -> Self {
        let split = |depth| {
            let group = name.ancestors().nth(depth)?;
            Some((group, name.strip_prefix(group).ok()?))
        };
        let mirrored = split(place.components().count()).filter(|(_, below)| snapshot_name(below) == place);
        let (group, below) = mirrored.or_else(|| split(1)).unwrap_or((name, name));
        Own { place, group: group.into(), below: below.into() }
    }

    /// Whether it lies where its header says. A stray copy does not.
    fn is_in_place(&self) -> bool {
        snapshot_name(&self.below) == self.place
    }

    /// Where its input is if the snapshots mirror `root`.
    fn input_below(&self, root: &Path) -> PathBuf {
        root.join(self.place.with_file_name(self.below.file_name().unwrap_or_default()))
    }
}

/// A folder of snapshots.
pub(super) struct Folder<'a> {
    path: &'a Path,
    /// The whole path of the folder that holds it, from which headers name their inputs.
    home: PathBuf,
    /// The inputs as the user named them.
    arguments: &'a [PathBuf],
    /// The whole path of the folder of each group.
    groups: HashMap<PathBuf, PathBuf>,
    /// For each folder through which inputs were named, the one that is mirrored: itself, or one above it.
    roots: HashMap<PathBuf, PathBuf>,
    /// By their places.
    own: BTreeMap<PathBuf, Own>,
}

/// Snapshots that pin nothing any longer.
#[derive(Default)]
pub(super) struct Orphans {
    pub(super) paths: Vec<PathBuf>,
    /// Where a whole folder of inputs is gone, it may only have moved. Its snapshots are kept, and this says so.
    pub(super) doubts: Vec<Failure>,
}

impl<'a> Folder<'a> {
    /// A folder that does not exist yet is empty. `is_sample` tells an input that needs no file.
    pub(super) fn read(
        path: &'a Path,
        arguments: &'a [PathBuf],
        is_sample: impl Fn(&str) -> bool,
    ) -> Result<Self, Failure> {
        if path.exists() && !path.is_dir() {
            return Err(Failure::new(format!("{} is not a folder", path.display())).help("give --dir a folder"));
        }
        let mut own = BTreeMap::new();
        for entry in WalkDir::new(path).follow_links(true).into_iter().filter(|_| path.exists()) {
            let entry = entry.map_err(Failure::new)?;
            if entry.file_type().is_file()
                && entry.path().extension().is_some_and(|own| own == EXTENSION)
                && let Some(name) = Stored::read(entry.path())?.filter(Stored::is_ours).and_then(|file| file.input())
                && !is_sample(&name)
            {
                let place = PathBuf::from(name_of(entry.path().strip_prefix(path).expect("the walk began there")));
                own.insert(place.clone(), Own::new(place, Path::new(&name)));
            }
        }

        let home = whole(path).with_file_name("");
        let named: BTreeSet<PathBuf> = arguments.iter().map(|argument| folder_of(argument)).collect();
        let groups: HashSet<&PathBuf> = own.values().map(|own| &own.group).collect();
        let groups = groups.into_iter().map(|group| (group.clone(), locate(group, &home, &named))).collect();
        let mut folder = Folder { path, home, arguments, groups, roots: HashMap::new(), own };
        folder.roots = named.iter().map(|named| (named.clone(), folder.root_above(named).into())).collect();
        Ok(folder)
    }

    /// The whole path of the input that a header names.
    fn input_of(&self, own: &Own) -> PathBuf {
        self.groups[&own.group].join(&own.below)
    }

    /// The folder that the snapshots mirror, out of `named` and those above it.
    ///
    /// It is the one below which most of them have their inputs. Those that have lost theirs may count for any.
    fn root_above<'p>(&self, named: &'p Path) -> &'p Path {
        let in_place = self.own.values().filter(|own| own.is_in_place());
        let witnesses: Vec<(&Own, bool)> = in_place.map(|own| (own, !exists(&self.input_of(own)))).collect();
        let fit = |root: &Path| {
            let is_its_own = |own: &Own| self.groups[&own.group] == root;
            let candidates = witnesses.iter().filter(|&&(own, is_lost)| is_lost || is_its_own(own));
            let found: Vec<PathBuf> =
                candidates.map(|(own, _)| own.input_below(root)).filter(|input| exists(input)).collect();
            let is_in_headers = witnesses.iter().any(|(own, _)| is_its_own(own));
            (found.iter().filter(|input| input.starts_with(named)).count(), found.len(), is_in_headers)
        };
        named.ancestors().min_by_key(|root| Reverse(fit(root))).unwrap_or(named)
    }

    /// The mirrored folder of an input, and the input's path below that.
    fn split(&self, name: &str) -> (PathBuf, PathBuf) {
        let below = input::relative_name(name, self.arguments);
        let named = Path::new(name).ancestors().nth(below.components().count()).unwrap_or(Path::new(""));
        let named = whole(&path_of(Path::new(".").join(named)));
        let root = self.roots.get(&named).filter(|_| exists(Path::new(name))).unwrap_or(&named);
        (root.clone(), named.strip_prefix(root).unwrap_or(Path::new("")).join(below))
    }

    fn whole_path_of(&self, name: &str) -> PathBuf {
        let (root, below) = self.split(name);
        root.join(below)
    }

    /// What a header calls an input.
    pub(super) fn name_in_header(&self, name: &str) -> String {
        let input = self.whole_path_of(name);
        let common = common_folder(&self.home, &input);
        match (self.home.strip_prefix(common), input.strip_prefix(common)) {
            (Ok(up), Ok(down)) if exists(Path::new(name)) => {
                name_of(&up.components().map(|_| "..").collect::<PathBuf>().join(down))
            }
            _ => name.into(),
        }
    }

    /// The file that pins the input of this name. It fails if that file pins another input.
    pub(super) fn snapshot_of(&self, name: &str) -> Result<PathBuf, Failure> {
        let (root, below) = self.split(name);
        let place = snapshot_name(&below);
        let snapshot = self.path.join(&place);
        match self.own.get(&place).filter(|own| own.is_in_place()).map(|own| self.input_of(own)) {
            Some(owner) if exists(&owner) && resolve(&path_of(&owner)) != resolve(&path_of(root.join(below))) => {
                Err(clash(&input::shortest_name(&owner), name, &snapshot))
            }
            _ => Ok(snapshot),
        }
    }

    /// `pinned` has the name of the input of each snapshot that was taken.
    pub(super) fn orphans(&self, pinned: &HashMap<PathBuf, &str>, variants: &[String]) -> Orphans {
        let read = pinned.values().copied().chain(variants.iter().map(String::as_str));
        let files: HashSet<PathBuf> = read.map(|name| file_of(&self.whole_path_of(name))).collect();
        // An argument such as `boards.txt#2` says nothing of the other boards of its file.
        let picks = self.arguments.iter().map(|argument| name_of(argument)).filter(|name| input::file_of(name) != name);
        let picked: HashSet<PathBuf> = picks.map(|pick| file_of(&self.whole_path_of(&pick))).collect();
        let roots: HashSet<&PathBuf> = self.roots.values().collect();
        let moved_inputs = |own: &Own| Vec::from_iter(roots.iter().map(|root| own.input_below(root)));
        let pins_an_unread_input = |own: &Own| {
            let named = self.input_of(own);
            let inputs = if exists(&named) { vec![named] } else { moved_inputs(own) };
            let is_unread = |file: PathBuf| !files.contains(&file) || picked.contains(&file);
            inputs.iter().any(|input| exists(input) && is_unread(file_of(input)))
        };
        let is_live = |own: &&Own| pinned.contains_key(&self.path.join(&own.place)) || pins_an_unread_input(own);
        let (live, mut left): (Vec<&Own>, Vec<&Own>) = self.own.values().partition(is_live);

        // Through a link, one file may have two places.
        let live_files: HashSet<PathBuf> = live.iter().map(|own| resolve(&self.path.join(&own.place))).collect();
        left.retain(|own| !live_files.contains(&resolve(&self.path.join(&own.place))));
        if !self.arguments.iter().any(|argument| argument.is_dir()) {
            // Single files say nothing of scenarios that lay elsewhere.
            let neighbourhoods: HashSet<&Path> = files.iter().filter_map(|file| file.parent()).collect();
            left.retain(|own| self.input_of(own).parent().is_some_and(|folder| neighbourhoods.contains(folder)));
        }
        self.sort_out(left, &live)
    }

    /// Tells the snapshots that are surely orphans from those whose inputs may only be out of sight.
    fn sort_out(&self, left: Vec<&Own>, live: &[&Own]) -> Orphans {
        let found: HashSet<&PathBuf> = live.iter().map(|own| &own.group).collect();
        let mut orphans = Orphans::default();
        let mut doubtful: BTreeMap<(String, &str), Vec<PathBuf>> = BTreeMap::new();
        for own in left {
            let path = self.path.join(&own.place);
            let folder = &self.groups[&own.group];
            let is_named = self.roots.keys().any(|named| self.input_of(own).starts_with(named));
            let input = path_of(self.input_of(own));
            let nearest = input.ancestors().find(|folder| folder.is_dir());
            let is_empty = |folder: &&Path| folder.read_dir().is_ok_and(|mut entries| entries.next().is_none());
            let doubt = if let Some(module) = nearest.filter(is_empty).filter(|it| git::absent_submodule(it).is_some())
            {
                (format!("{}, a submodule that is not checked out", input::shortest_name(module)), "check it out")
            } else if found.contains(&own.group) || (is_named && exists(folder)) {
                orphans.paths.push(path);
                continue;
            } else {
                let loss = if exists(folder) { "none of their scenarios is there" } else { "that folder is gone" };
                (format!("{}, and {loss}", input::shortest_name(&path_of(folder))), "if they have moved, name them too")
            };
            doubtful.entry(doubt).or_default().push(path);
        }
        for ((of_what, remedy), paths) in doubtful {
            let message = format!("{} has {} of {of_what}", self.path.display(), counted(paths.len(), "snapshot"));
            let help = format!("{remedy}; or remove the snapshots yourself, from {} on", paths[0].display());
            orphans.doubts.push(Failure::new(message).help(help));
        }
        orphans
    }
}

/// The whole path of the folder that headers call `group`.
///
/// If it is not where they say, the snapshots may have been moved down, away from the `named` folders.
fn locate(group: &Path, home: &Path, named: &BTreeSet<PathBuf>) -> PathBuf {
    let from = |start: &Path| whole(&path_of(start.join(group)));
    let mut starts = std::iter::once(home).chain(named.iter().map(|named| common_folder(home, named)));
    starts.find_map(|start| Some(from(start)).filter(|folder| exists(folder))).unwrap_or_else(|| from(home))
}

/// The nearest folder that holds both.
fn common_folder<'p>(first: &'p Path, second: &Path) -> &'p Path {
    first.ancestors().find(|folder| second.starts_with(folder)).unwrap_or(Path::new(""))
}

pub(super) fn clash(first: &str, second: &str, path: &Path) -> Failure {
    Failure::new(format!("{first} and {second} would share the snapshot {}", path.display()))
        .help("rename one of them, or give each folder a --dir of its own")
}

fn whole(path: &Path) -> PathBuf {
    name_of(&resolve(path)).into()
}

/// The whole path of an argument that is a folder, or of the folder that it is in.
fn folder_of(argument: &Path) -> PathBuf {
    whole(&if argument.is_dir() { argument.into() } else { Path::new(".").join(argument).with_file_name("") })
}

fn exists(input: &Path) -> bool {
    path_of(file_of(input)).exists()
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
