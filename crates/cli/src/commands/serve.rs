//! `serve`: the lab, with this program's own games and strategies.

use crate::console::note;
use crate::context::Context;
use crate::exit::Exit;
use crate::flags::InputFlags;
use crate::{input, watcher};
use sharklab_engine::{Failure, Host, Work};
use sharklab_web::Server;
use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

/// Bookmarks keep working if the port stays the same. This one is the number of Baby Shark.
const USUAL_PORT: u16 = 16_236;

/// Open the lab in a browser: draw a board, race strategies, change a rule
#[derive(clap::Args)]
#[command(after_help = "It listens on this machine only, until Ctrl-C.

Examples:
  sharklab serve
  sharklab serve baby-sample-4 --set choice=any")]
pub(super) struct Serve {
    /// A scenario, board or sample to open on [default: a sample]
    #[arg(value_name = "INPUT")]
    path: Option<PathBuf>,
    /// The port; 0 is any that is free [default: 16236, or any if that is taken]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Only print the address
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    input: InputFlags,
}

impl Serve {
    pub(super) fn run(self, context: &Context) -> Result<Exit, Failure> {
        if self.path.is_none() && (self.input.game.is_some() || !self.input.set.is_empty()) {
            return Err(Failure::new("--game and --set need an input").help("name a file or a sample"));
        }
        let start = self.path.as_deref().map(|path| input::load_one(Some(path), &self.input, context)).transpose()?;
        let page = sharklab_web::page(&context.engine, start, None)?;
        let server = self.listen()?;
        let address = server.address();
        writeln!(std::io::stdout(), "{address}").map_err(|error| Failure::unwritable("standard output", error))?;
        note("the lab is open at that address until Ctrl-C");
        if !self.no_open && open::that_detached(&address).is_err() {
            note("no browser could be started, so open the address yourself");
        }
        server.run(&page, &context.engine, Arc::new(Warden));
        Ok(Exit::Done)
    }

    fn listen(&self) -> Result<Server, Failure> {
        let listening = match self.port {
            Some(port) => Server::listen(port),
            None => Server::listen(USUAL_PORT).or_else(|_| Server::listen(0)),
        };
        listening.map_err(|error| {
            let message = format!("cannot listen on port {}: {error}", self.port.unwrap_or(USUAL_PORT));
            Failure::new(message).help("choose another with --port, or any that is free with --port 0")
        })
    }
}

/// Holds the page's work to its limits, as the terminal does a command's. It leaves Ctrl-C to end the server.
struct Warden;

impl Host for Warden {
    fn watch(&self, work: Work, run: &mut dyn FnMut()) {
        watcher::watch(work.label, work.limits, work.control, work.is_search.then_some(watcher::GRACE), run);
    }
}
