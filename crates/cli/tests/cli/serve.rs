//! `serve` answers its own page, and no one else.

use crate::Desk;
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

/// A server, which ends when this is dropped.
struct Served {
    child: Child,
    host: String,
}

impl Served {
    fn new(desk: &Desk, arguments: &str) -> Self {
        let mut command = desk.command(&format!("serve --no-open --port 0 {arguments}"));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let address = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let port = address.strip_prefix("http://127.0.0.1:").unwrap().strip_suffix('/').unwrap();
        Served { child, host: format!("127.0.0.1:{port}") }
    }

    fn send(&self, request: &str) -> BufReader<TcpStream> {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        stream.write_all(request.replace("HOST", &self.host).as_bytes()).unwrap();
        BufReader::new(stream)
    }

    fn status(&self, head: &str) -> String {
        self.send(&format!("{head}\r\n\r\n")).lines().next().unwrap().unwrap()["HTTP/1.1 ".len()..][..3].into()
    }

    /// The lines of JSON that a request gets.
    fn ask(&self, name: &str, request: &Value) -> impl Iterator<Item = Value> + use<> {
        let body = request.to_string();
        let head =
            format!("POST /ask/{name} HTTP/1.1\r\nHost: HOST\r\nOrigin: http://HOST\r\nContent-Length: {}", body.len());
        let lines = self.send(&format!("{head}\r\n\r\n{body}")).lines().map(Result::unwrap);
        lines.skip_while(|line| !line.is_empty()).skip(1).map(|line| serde_json::from_str(&line).unwrap())
    }

    fn page(&self) -> String {
        let mut page = String::new();
        self.send("GET / HTTP/1.1\r\nHost: HOST\r\n\r\n").read_to_string(&mut page).unwrap();
        page
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

#[test]
fn other_hosts_and_origins_are_refused_and_so_are_files_and_large_requests() {
    let desk = Desk::new();
    let served = Served::new(&desk, "");
    let cases = [
        ("GET / HTTP/1.1\r\nHost: HOST", "200"),
        ("GET / HTTP/1.1\r\nHost: localhost:1", "200"),
        ("GET / HTTP/1.1", "403"),
        ("GET / HTTP/1.1\r\nHost: localhost.example.invalid", "403"),
        ("POST /stop/a HTTP/1.1\r\nHost: HOST\r\nOrigin: http://HOST", "200"),
        ("POST /stop/a HTTP/1.1\r\nHost: HOST\r\nOrigin: http://127.0.0.1:1", "403"),
        ("POST /ask/a HTTP/1.1\r\nHost: HOST\r\nOrigin: null\r\nContent-Length: 0", "403"),
        ("GET /configs/baby-shark/rectangle.toml HTTP/1.1\r\nHost: HOST", "404"),
        ("POST /ask/a HTTP/1.1\r\nHost: HOST\r\nContent-Length: 1000000000000000", "413"),
        ("POST /ask/a HTTP/1.1\r\nHost: HOST", "400"),
        ("nonsense\u{1}", "400"),
    ];
    for (head, status) in cases {
        assert_eq!(served.status(head), status, "{head}");
    }
    let endless_head = served.send(&format!("GET /{}", "a".repeat((32 << 10) - "GET /".len())));
    assert!(endless_head.lines().next().unwrap().unwrap().contains("431"));
}

#[test]
fn a_long_request_reports_progress_and_stops_when_it_is_told() {
    let desk = Desk::empty();
    let served = Served::new(&desk, "");
    let sea = desk.run("generate teenage-shark --size 11 --seed 1").out;
    let mut lines = served.ask("long", &json!({ "race": { "input": { "text": sea }, "strategies": ["dfs"] } }));
    assert_eq!(lines.next().unwrap()["progress"]["label"], "dfs");
    assert_eq!(served.status("POST /stop/long HTTP/1.1\r\nHost: HOST"), "200");
    assert_eq!(lines.last().unwrap()["done"]["value"]["rows"][0]["stop"], "interrupted");
}

#[test]
fn a_programs_own_game_is_in_its_lab() {
    let desk = Desk::for_example("knapsack");
    let served = Served::new(&desk, "camping --set copies=2");
    let page = served.page();
    assert!(page.contains("How many of each item") && page.contains("copies = 2") && !page.contains("baby-sample"));
    let input = json!({ "text": "7\nrope 3 4\nlamp 5 9\n" });
    let value = |request: Value| served.ask("a", &request).last().unwrap()["done"]["value"].clone();
    assert_eq!(value(json!({ "open": { "input": input } }))["brushes"], json!([]));
    assert_eq!(value(json!({ "race": { "input": input, "strategies": ["dfs"] } }))["rows"][0]["answer"], 9);
}

#[test]
fn a_taken_port_and_an_input_that_is_too_large_are_errors() {
    let desk = Desk::empty();
    let served = Served::new(&desk, "");
    let port = served.host.split_once(':').unwrap().1;
    desk.run(&format!("serve --no-open --port {port}")).exits(2).says("cannot listen").says("--port 0");
    desk.run("generate grid --size 600 -o large.txt").exits(0);
    desk.run("serve large.txt --no-open --port 0").exits(2).says("300 KiB");
}
