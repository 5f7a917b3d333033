//! Links the command with `layout.ld`, which lowers the memory of a short run.

use std::env;
use std::io;
use std::path::Path;
use std::process::Command;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=layout.ld");
    // `mold -run` sets this, and changes the linker without telling cargo.
    println!("cargo::rerun-if-env-changed=MOLD_PATH");

    let argument = format!("-T{}/layout.ld", from_cargo("CARGO_MANIFEST_DIR"));
    if from_cargo("CARGO_CFG_TARGET_OS") == "linux" && linker_accepts(&argument)? {
        println!("cargo::rustc-link-arg-bins={argument}");
    }
    Ok(())
}

/// Whether an empty program links with `argument`. lld and GNU ld take the layout, but mold and gold refuse it.
fn linker_accepts(argument: &str) -> io::Result<bool> {
    let folder = from_cargo("OUT_DIR");
    let source = Path::new(&folder).join("empty.rs");
    std::fs::write(&source, "fn main() {}")?;

    let mut rustc = Command::new(from_cargo("RUSTC"));
    rustc.arg(source).args(["--out-dir", &folder, "--target", &from_cargo("TARGET")]);
    if let Ok(linker) = env::var("RUSTC_LINKER") {
        rustc.arg(format!("-Clinker={linker}"));
    }
    rustc.args(from_cargo("CARGO_ENCODED_RUSTFLAGS").split_terminator('\x1f'));
    rustc.arg(format!("-Clink-arg={argument}"));
    Ok(rustc.output()?.status.success())
}

fn from_cargo(variable: &str) -> String {
    env::var(variable).unwrap_or_else(|error| panic!("cannot read {variable}, which cargo sets: {error}"))
}
