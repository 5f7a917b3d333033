//! The lab: a page on which to draw boards, follow plans and race strategies.
//!
//! The page sends requests as JSON, and [`answer`] hands each to the engine. A [`Server`] does that for a page on
//! loopback, and the single file does it in a worker. The page's script is in `lab/`, and starts in `main.js`.
//!
//! ```
//! use sharklab_engine::Engine;
//! use std::sync::Arc;
//!
//! let request = r#"{ "line": { "input": { "text": "S.#\n..G" }, "opening": [] } }"#;
//! let reply = sharklab_web::answer(&Engine::builtin(), request, Arc::new(()), |_progress| true);
//! assert!(reply.contains(r#""answer":3,"proved":true"#));
//! ```

mod host;
mod input;
mod page;
mod requests;
mod server;

pub use page::{Worker, page};
pub use requests::answer;
pub use server::Server;
