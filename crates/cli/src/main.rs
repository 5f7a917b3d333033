//! The `sharklab` command.

fn main() -> std::process::ExitCode {
    sharklab::App::builtin().main()
}
