//! The page, with all that it needs to open.

use crate::input::{Input, MOST_BYTES};
use serde::Serialize;
use serde_json::json;
use sharklab_engine::{Engine, Failure, Scenario, listing};
use sharklab_graph_export::{Page, modules};

const PAGE: Page = Page {
    markup: include_str!("../lab/lab.html"),
    style: include_str!("../lab/lab.css"),
    modules: modules!["lab":
        "address.js",
        "board-panel.js",
        "editor.js",
        "engine.js",
        "heuristic-tab.js",
        "job.js",
        "keep-tab.js",
        "lab.js",
        "main.js",
        "past.js",
        "pictures.js",
        "plan-tab.js",
        "race-tab.js",
        "race-tables.js",
        "rule-tab.js",
        "server-link.js",
        "sources.js",
        "state.js",
        "store.js",
        "strategy-form.js",
        "switch-form.js",
        "text-box.js",
        "widgets.js",
        "worker-link.js",
    ],
};

/// The sample that the page opens on. The way around the marsh is the cheapest, and not the shortest.
const FIRST_SAMPLE: &str = "marsh";

/// The engine, for a page that has no server.
#[derive(Serialize)]
pub struct Worker {
    /// The script of the frame that keeps the workers.
    pub pool: &'static str,
    /// The script of a worker that runs it.
    pub script: String,
    /// Its WebAssembly, in gzip and then in base 64.
    pub module: String,
}

/// The page for the games and strategies of `engine`. It opens on `start`, or else on a sample.
///
/// Without a `worker`, it sends its requests to the [`Server`](crate::Server) that it came from.
pub fn page(engine: &Engine, start: Option<Scenario>, worker: Option<Worker>) -> Result<String, Failure> {
    let any_sample = || engine.sample(engine.catalog().samples().next()?.1.name).ok();
    let start = start.or_else(|| engine.sample(FIRST_SAMPLE).ok()).or_else(any_sample);
    let data = json!({
        "menu": listing::to_json(engine.catalog()),
        "start": start.map_or(Ok(Input::default()), |start| Input::of_scenario(&start, engine))?,
        "most_bytes": MOST_BYTES,
        "worker": worker,
    });
    let mut bytes = Vec::new();
    PAGE.write("sharklab", &data, &mut bytes).expect("writing to memory cannot fail");
    Ok(String::from_utf8(bytes).expect("the page is UTF-8"))
}
