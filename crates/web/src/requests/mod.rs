//! The page's requests. `lab/requests.d.ts` declares each with what it gives.

mod board;
mod export;
mod heuristic;
mod plan;
mod race;
mod rules;

use crate::host::PageHost;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use sharklab_engine::render::text::json_line;
use sharklab_engine::{Engine, Failure, Host};
use std::sync::Arc;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Request {
    Recognise(board::Recognise),
    Open(board::Open),
    Decode(board::Decode),
    Generate(board::Generate),
    Paint(board::Paint),
    Race(race::Race),
    Counts(race::Counts),
    Line(plan::Line),
    Stage(plan::Stage),
    Flip(rules::Flip),
    Hunt(rules::Hunt),
    Audit(heuristic::Audit),
    Export(export::Export),
    Dot(export::Dot),
}

/// The JSON of a result.
type Reply = Result<Box<RawValue>, Failure>;

fn reply(value: &impl Serialize) -> Reply {
    serde_json::value::to_raw_value(value).map_err(Failure::new)
}

fn dispatch(request: &str, engine: &Engine) -> Reply {
    let unreadable = |error| Failure::new(format!("the page's request cannot be read: {error}"));
    match serde_json::from_str(request).map_err(unreadable)? {
        Request::Recognise(request) => request.run(engine),
        Request::Open(request) => request.run(engine),
        Request::Decode(request) => request.run(engine),
        Request::Generate(request) => request.run(engine),
        Request::Paint(request) => request.run(engine),
        Request::Race(request) => request.run(engine),
        Request::Counts(request) => request.run(engine),
        Request::Line(request) => request.run(engine),
        Request::Stage(request) => request.run(engine),
        Request::Flip(request) => request.run(engine),
        Request::Hunt(request) => request.run(engine),
        Request::Audit(request) => request.run(engine),
        Request::Export(request) => request.run(engine),
        Request::Dot(request) => request.run(engine),
    }
}

/// The last line of an answer.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Ending {
    Done { value: Box<RawValue>, notes: Vec<String> },
    Failure(Failure),
}

/// Carries out one request, and gives a line of JSON with its result or its failure.
///
/// Long work hands `report` a line of progress now and then, and ends with what it has once that says false. Of `warden`,
/// only [`watch`](Host::watch) is used.
pub fn answer(
    engine: &Engine,
    request: &str,
    warden: Arc<dyn Host>,
    report: impl Fn(&str) -> bool + Send + Sync + 'static,
) -> String {
    let host = Arc::new(PageHost::new(report, warden));
    match dispatch(request, &engine.with_host(host.clone())) {
        Ok(value) => {
            let notes = host.notebook.take().into_iter().map(|note| note.spelled(control_for)).collect();
            json_line(&Ending::Done { value, notes })
        }
        Err(failure) => failed(failure),
    }
}

/// The line that says why a request could not be carried out.
pub(crate) fn failed(failure: Failure) -> String {
    json_line(&Ending::Failure(failure.spelled(control_for)))
}

/// What stands in the page for a field of the engine's requests.
fn control_for(option: &str) -> String {
    match (option, option.strip_prefix("max_")) {
        (_, Some(limit)) => format!("`{limit}` under a scenario's [limits]"),
        ("game", _) => "“Read as”".into(),
        ("set", _) => "“Rules”".into(),
        ("steps", _) => "“In steps”".into(),
        _ => option.into(),
    }
}
