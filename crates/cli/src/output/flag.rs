//! The flag `-o`, and the format that a file's name asks for.

use super::{Files, Output};
use clap::ValueEnum;
use sharklab_engine::Failure;
use std::path::{Path, PathBuf};

/// A file that ends in one of these is opened by a program that cannot show plain text.
const PICTURE_EXTENSIONS: [&str; 19] = [
    "avif", "bmp", "docx", "eps", "gif", "heic", "htm", "html", "jpeg", "jpg", "pdf", "png", "pptx", "ps", "svg",
    "tif", "tiff", "webp", "xlsx",
];

#[derive(clap::Args)]
pub(crate) struct OutputFlag {
    /// Write to this file, replacing it only once the result is whole
    #[arg(short, long, value_name = "FILE")]
    pub(crate) output: Option<PathBuf>,
}

impl OutputFlag {
    /// The format that was asked for, or else the one that the file's extension names, or else the first that there is.
    pub(crate) fn format<F: ValueEnum>(&self, asked: Option<F>) -> Result<F, Failure> {
        if let Some(format) = asked {
            return Ok(format);
        }
        if let Some(path) = &self.output {
            if let Some(format) = extension_of(path).and_then(|extension| F::from_str(extension, true).ok()) {
                return Ok(format);
            }
            let values = F::value_variants().iter().filter_map(F::to_possible_value);
            let names: Vec<String> = values.map(|value| value.get_name().into()).collect();
            refuse_picture_name(path, &names.join(", "))?;
        }
        Ok(F::value_variants()[0].clone())
    }

    /// Opens the output of a command that has picked its [`format`](OutputFlag::format).
    pub(crate) fn open(&self, files: &Files) -> Result<Output, Failure> {
        if let Some(path) = self.output.as_deref().filter(|path| is_stored_snapshot(path)) {
            return Err(Failure::new(format!("{} is a stored snapshot, and would be lost", path.display()))
                .help("write to another file; `snapshot --dir DIR --accept` updates stored snapshots"));
        }
        Output::open(self.output.as_deref(), files)
    }

    /// Opens the output of a command that writes text in one form only.
    pub(crate) fn open_text(&self, files: &Files) -> Result<Output, Failure> {
        if let Some(path) = &self.output {
            refuse_picture_name(path, "text")?;
        }
        self.open(files)
    }
}

/// Whether `path` is a file of insta's, which begins with a header.
fn is_stored_snapshot(path: &Path) -> bool {
    let has_header = || std::fs::read(path).is_ok_and(|contents| contents.starts_with(b"---"));
    path.is_file() && extension_of(&super::resolve(path)) == Some("snap") && has_header()
}

/// Opens the file of `--save`, which must be new.
pub(crate) fn open_new_scenario(path: &Path, files: &Files) -> Result<Output, Failure> {
    refuse_picture_name(path, "toml")?;
    let output = Output::open(Some(path), files)?;
    if path.is_file() {
        let failure = Failure::new(format!("{} exists already", path.display()));
        return Err(failure.help("--save makes a new scenario, so give it a new name"));
    }
    Ok(output)
}

fn extension_of(path: &Path) -> Option<&str> {
    path.extension()?.to_str()
}

/// Fails if `path` promises a picture, where only these `formats` can be written.
pub(crate) fn refuse_picture_name(path: &Path, formats: &str) -> Result<(), Failure> {
    let extension = extension_of(path).unwrap_or_default().to_ascii_lowercase();
    if !PICTURE_EXTENSIONS.contains(&extension.as_str()) {
        return Ok(());
    }
    let message = format!("cannot write {} as `.{extension}`: the formats here are {formats}", path.display());
    Err(Failure::new(message).help("give the file another ending; pictures come from `graph` and `compare --plots`"))
}
