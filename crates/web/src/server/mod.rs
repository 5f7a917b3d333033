//! Serving the page on loopback, to the page alone.

mod http;

use crate::requests::{answer, failed};
use http::{Refusal, Request, respond};
use sharklab_engine::{Engine, Failure, Host};
use std::collections::HashSet;
use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// So many connections are served at once, and others wait. A browser opens up to six.
const THREADS: usize = 12;

/// A server that listens, and has yet to [run](Server::run).
///
/// `GET /` gives the page. `POST /ask/NAME` takes a request, and gives lines of progress and then its [`answer`].
/// `POST /stop/NAME` ends that request with what it has. Nothing reads or writes a file.
pub struct Server {
    listener: TcpListener,
    port: u16,
}

impl Server {
    /// Listens on this port of 127.0.0.1. With 0, the system picks a free one.
    pub fn listen(port: u16) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        Ok(Server { port: listener.local_addr()?.port(), listener })
    }

    /// Where a browser finds the page.
    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}/", self.port)
    }

    /// Serves until the process ends. Of `warden`, only [`watch`](Host::watch) is used.
    pub fn run(&self, page: &str, engine: &Engine, warden: Arc<dyn Host>) {
        let site = Site { page, engine, warden, wanted: Wanted::default() };
        let serve_all = || {
            for stream in self.listener.incoming().flatten() {
                if let Err(Refusal::Status(status, words)) = site.serve(&stream) {
                    // Whoever has hung up does not miss the answer.
                    let _ = respond(&stream, status, "text/plain", words);
                }
            }
        };
        std::thread::scope(|scope| (0..THREADS).for_each(|_| drop(scope.spawn(serve_all))));
    }
}

/// The names of the requests that are at work, and have not been told to stop.
#[derive(Clone, Default)]
struct Wanted(Arc<Mutex<HashSet<String>>>);

impl Wanted {
    fn names(&self) -> MutexGuard<'_, HashSet<String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// What all connections share.
struct Site<'a> {
    page: &'a str,
    engine: &'a Engine,
    warden: Arc<dyn Host>,
    wanted: Wanted,
}

impl Site<'_> {
    fn serve(&self, stream: &TcpStream) -> Result<(), Refusal> {
        let request = Request::read(stream)?;
        if !is_from_the_page(&request) {
            return Err(Refusal::Status("403 Forbidden", "This server answers only its own page, on this machine."));
        }
        let path = request.path.clone();
        match (request.method.as_str(), &path.split('/').collect::<Vec<_>>()[..]) {
            ("GET", ["", ""]) => Ok(respond(stream, "200 OK", "text/html", self.page)?),
            ("POST", ["", "ask", name]) => Ok(self.ask(name, &request.body()?, stream)?),
            ("POST", ["", "stop", name]) => {
                self.wanted.names().remove(*name);
                Ok(respond(stream, "200 OK", "text/plain", "")?)
            }
            _ => Err(Refusal::Status("404 Not Found", "The lab is at /, and there is nothing else.")),
        }
    }

    fn ask(&self, name: &str, body: &str, mut stream: &TcpStream) -> io::Result<()> {
        respond(stream, "200 OK", "application/jsonl", "")?;
        let (line, wanted, own_name) = (stream.try_clone()?, self.wanted.clone(), name.to_owned());
        // A page that has closed or moved on no longer takes lines, which also ends the work.
        let report =
            move |progress: &str| (&line).write_all(progress.as_bytes()).is_ok() && wanted.names().contains(&own_name);
        self.wanted.names().insert(name.into());
        let answered = catch_unwind(AssertUnwindSafe(|| answer(self.engine, body, self.warden.clone(), report)));
        self.wanted.names().remove(name);
        let panicked = |_| failed(Failure::new("a game or a strategy has panicked").help("the terminal says where"));
        stream.write_all(answered.unwrap_or_else(panicked).as_bytes())
    }
}

/// Another site can make a browser send requests here, also under a name of its own that leads to 127.0.0.1. The browser
/// then gives it away, by the host or by the origin.
fn is_from_the_page(request: &Request) -> bool {
    let Some(host) = request.header("host") else { return false };
    // A tunnel may have another port at the browser's end.
    let name = host.split_once(':').map_or(host, |(name, _)| name);
    let is_own_origin = |origin: &str| origin.strip_prefix("http://") == Some(host);
    ["127.0.0.1", "localhost"].contains(&name) && request.header("origin").is_none_or(is_own_origin)
}
