//! One request and one response on a connection, within limits on size and time.
//!
//! `httparse` reads the head. The socket is held here, so that each read has a deadline and each line of progress leaves
//! at once.

use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

const MOST_HEAD_BYTES: usize = 32 << 10;
const MOST_HEADERS: usize = 64;
/// It admits the longest text in UTF-16, with each byte written as a number.
const MOST_BODY_BYTES: usize = 4 << 20;
/// The time in which a whole request must arrive, and each piece of a response must be taken.
const PATIENCE: Duration = Duration::from_secs(10);

/// Why a request is not served.
pub(super) enum Refusal {
    /// The status and the words to answer with.
    Status(&'static str, &'static str),
    /// The connection closed or stalled, so there is no one to answer.
    Silence,
}

impl From<io::Error> for Refusal {
    fn from(_: io::Error) -> Self {
        Refusal::Silence
    }
}

const MALFORMED: Refusal = Refusal::Status("400 Bad Request", "This is not a request that the page sends.");

pub(super) struct Request<'a> {
    pub(super) method: String,
    pub(super) path: String,
    headers: Vec<(String, String)>,
    /// What has come of the body so far.
    body: Vec<u8>,
    stream: &'a TcpStream,
    deadline: Instant,
}

impl<'a> Request<'a> {
    /// Reads as far as the end of the head.
    pub(super) fn read(stream: &'a TcpStream) -> Result<Self, Refusal> {
        let deadline = Instant::now() + PATIENCE;
        let mut bytes = Vec::new();
        while bytes.len() < MOST_HEAD_BYTES {
            read_more(stream, deadline, &mut bytes)?;
            let mut headers = [httparse::EMPTY_HEADER; MOST_HEADERS];
            let mut head = httparse::Request::new(&mut headers);
            if let httparse::Status::Complete(length) = head.parse(&bytes).map_err(|_| MALFORMED)? {
                let pair = |header: &httparse::Header| {
                    (header.name.to_ascii_lowercase(), String::from_utf8_lossy(header.value).into())
                };
                let [method, path] = [head.method, head.path].map(|part| part.unwrap_or_default().into());
                let headers = head.headers.iter().map(pair).collect();
                return Ok(Request { method, path, headers, body: bytes[length..].into(), stream, deadline });
            }
        }
        Err(Refusal::Status("431 Request Header Fields Too Large", "The head is over the limit of 32 KiB."))
    }

    /// The value of the header with this name, which is in lower case.
    pub(super) fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find(|(own, _)| own == name).map(|(_, value)| value.as_str())
    }

    pub(super) fn body(mut self) -> Result<String, Refusal> {
        let length: usize = self.header("content-length").and_then(|length| length.parse().ok()).ok_or(MALFORMED)?;
        if length > MOST_BODY_BYTES {
            return Err(Refusal::Status("413 Content Too Large", "The request is over the limit of 4 MiB."));
        }
        while self.body.len() < length {
            read_more(self.stream, self.deadline, &mut self.body)?;
        }
        self.body.truncate(length);
        String::from_utf8(self.body).map_err(|_| MALFORMED)
    }
}

fn read_more(mut stream: &TcpStream, deadline: Instant, bytes: &mut Vec<u8>) -> io::Result<()> {
    // A timeout of zero is an error, which is what a request that is late should get.
    stream.set_read_timeout(Some(deadline.saturating_duration_since(Instant::now())))?;
    let mut piece = [0; 8 << 10];
    match stream.read(&mut piece)? {
        0 => Err(io::ErrorKind::UnexpectedEof.into()),
        count => bytes.write_all(&piece[..count]),
    }
}

/// Begins a response with `body`. More may follow, until the connection closes.
pub(super) fn respond(mut stream: &TcpStream, status: &str, kind: &str, body: &str) -> io::Result<()> {
    stream.set_write_timeout(Some(PATIENCE))?;
    stream.set_nodelay(true)?;
    let head = format!(
        "HTTP/1.1 {status}\r\n\
         Content-Type: {kind}; charset=utf-8\r\n\
         Content-Security-Policy: frame-ancestors 'none'\r\n\
         X-Content-Type-Options: nosniff\r\n\
         Cache-Control: no-store\r\n\
         Connection: close\r\n\r\n"
    );
    stream.write_all((head + body).as_bytes())
}
