//! Builds the lab as one HTML file: `cargo run -p sharklab-standalone [FILE]`.

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine as _};
use flate2::{Compression, write::GzEncoder};
use sharklab_engine::Engine;
use sharklab_web::Worker;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use wasm_bindgen_cli_support::Bindgen;

const USUAL_FILE: &str = "dist/index.html";
const TARGET: &str = "wasm32-unknown-unknown";
const POOL_SCRIPT: &str = include_str!("../../web/lab/worker-pool.js");
const WORKER_SCRIPT: &str = include_str!("../../web/lab/worker.js");

fn main() -> Result<()> {
    let file = std::env::args_os().nth(1).map_or(USUAL_FILE.into(), PathBuf::from);
    ensure!(file.extension().is_some_and(|ending| ending == "html"), "the only argument is a file that ends in .html");
    let page = sharklab_web::page(&Engine::builtin(), None, Some(worker(&compile()?)?))?;
    std::fs::create_dir_all(file.with_file_name(""))?;
    std::fs::write(&file, &page).with_context(|| format!("cannot write to {}", file.display()))?;
    println!("{} has the lab, in {:.1} MB", file.display(), page.len() as f64 / 1e6);
    Ok(())
}

/// Compiles this package's library with vector instructions, and gives the module's path.
fn compile() -> Result<PathBuf> {
    // Where Rust did not come from rustup, the target may be there all the same. If it is not, cargo says so.
    let _ = Command::new("rustup").args(["--quiet", "target", "add", TARGET]).status();
    let built = Command::new(env!("CARGO"))
        .args(["build", "--lib", "--release", "--target", TARGET, "--message-format=json-render-diagnostics"])
        .env("CARGO_ENCODED_RUSTFLAGS", "-Ctarget-feature=+simd128")
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .stderr(Stdio::inherit())
        .output()?;
    ensure!(built.status.success(), "the engine did not compile for {TARGET}");
    let messages = serde_json::Deserializer::from_slice(&built.stdout).into_iter::<serde_json::Value>().flatten();
    let mut files = messages.filter_map(|message| message["filenames"][0].as_str().map(PathBuf::from));
    files.find(|file| file.ends_with("sharklab_worker.wasm")).context("cargo named no module")
}

/// Binds the module to JavaScript, and packs it for a page.
fn worker(module: &Path) -> Result<Worker> {
    let mut bindgen = Bindgen::new();
    let mut bound = bindgen.input_path(module).no_modules(true)?.remove_name_section(true).generate_output()?;
    let mut packed = GzEncoder::new(Vec::new(), Compression::best());
    packed.write_all(&bound.wasm_mut().emit_wasm())?;
    Ok(Worker {
        pool: POOL_SCRIPT,
        script: format!("{}\n{WORKER_SCRIPT}", bound.js()),
        module: BASE64_STANDARD.encode(packed.finish()?),
    })
}
