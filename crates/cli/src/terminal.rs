//! The engine's host in a terminal.

use crate::{console, signals, watcher};
use sharklab_engine::render::number::compact;
use sharklab_engine::{Host, Note, Progress, Work};

pub(crate) struct Terminal;

impl Host for Terminal {
    fn cancelled(&self) -> bool {
        signals::interrupted()
    }

    fn progress(&self, Progress { label, generated, best, .. }: Progress) {
        console::show_progress(|time| {
            let Some(generated) = generated else { return label.into() };
            let best = best.map_or("none".into(), |best| best.to_string());
            format!("{label}: {} states, best {best}, {:.1} s", compact(generated), time.as_secs_f64())
        });
    }

    fn note(&self, note: Note) {
        console::say(note);
    }

    fn watch(&self, work: Work, run: &mut dyn FnMut()) {
        let _listener = signals::Listener::new();
        let _progress = console::Progress::new();
        watcher::watch(work.label, work.limits, work.control, work.is_search.then_some(watcher::GRACE), run);
    }
}
