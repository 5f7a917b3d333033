//! `--frames`: a folder with one picture for each expansion.

use super::graphviz::Graphviz;
use crate::console::{Progress, note};
use crate::output::Files;
use crate::signals::Listener;
use sharklab_engine::Failure;
use sharklab_engine::render::number::{commas, counted};
use sharklab_graph_export::Drawing;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// The ceiling of frames. It admits a search of every cell of the judge's largest board.
const MOST_FRAMES: usize = 500;
/// A frame has this near its top, by which it can be told from a user's own file.
const SIGNATURE: &str = r#"<g id="sharklab_frame""#;
const SIGNATURE_WITHIN_BYTES: u64 = 1_024;

fn name_of(number: usize) -> String {
    format!("frame-{number:03}.svg")
}

/// Writes the frames of `drawing` into `folder`, in place of those of an earlier run. Nothing changes until all are made.
pub(crate) fn write_frames(
    drawing: &Drawing,
    folder: &Path,
    graphviz: &Graphviz,
    files: &Files,
) -> Result<(), Failure> {
    let frames = drawing.frames();
    let count = frames.len();
    if count > MOST_FRAMES {
        return Err(Failure::new(format!("that would be {} frames, and the most is {MOST_FRAMES}", commas(count)))
            .help(
                "draw fewer states with --max-nodes, or write to a file that ends in .html, which plays any number",
            ));
    }
    let paths: Vec<PathBuf> = (0..MOST_FRAMES).map(|number| folder.join(name_of(number))).collect();
    let (wanted, beyond) = paths.split_at(count);
    for path in wanted {
        files.will_write(path)?;
        if path.exists() && !is_frame(path) {
            return Err(Failure::new(format!("{} is not a frame of a search, and would be lost", path.display()))
                .help("give --frames another folder"));
        }
    }

    // While this is held, a signal ends the work here, and so the staging folder is removed.
    let _listener = Listener::new();
    let unwritable = |error| Failure::unwritable(folder.display(), error);
    fs::create_dir_all(folder).map_err(unwritable)?;
    let staging = tempfile::Builder::new().prefix(".sharklab").tempdir_in(folder).map_err(unwritable)?;
    let progress = Progress::new();
    for (number, frame) in frames.enumerate() {
        progress.show(|| format!("frame {} of {count}", number + 1));
        let mut file = File::create(staging.path().join(name_of(number))).map_err(unwritable)?;
        io::copy(&mut graphviz.render(&frame)?, &mut file).map_err(unwritable)?;
    }
    drop(progress);

    put_in_place(staging.path(), wanted, beyond).map_err(unwritable)?;
    note(format!("wrote {} to {}", counted(count, "frame"), folder.display()));
    Ok(())
}

fn put_in_place(staging: &Path, wanted: &[PathBuf], beyond: &[PathBuf]) -> io::Result<()> {
    for (number, path) in wanted.iter().enumerate() {
        fs::rename(staging.join(name_of(number)), path)?;
    }
    // The last frames of a longer search would otherwise seem to follow this one's.
    for path in beyond {
        if is_frame(path) {
            fs::remove_file(path)?;
        }
    }
    Ok(())
}

fn is_frame(path: &Path) -> bool {
    let mut top = Vec::new();
    let mut read_top = || File::open(path)?.take(SIGNATURE_WITHIN_BYTES).read_to_end(&mut top);
    path.is_file() && read_top().is_ok() && String::from_utf8_lossy(&top).contains(SIGNATURE)
}
