//! What a graph leaves out, and how to get it.

use crate::host::{Level, Note};
use crate::render::number::{commas, counted};
use sharklab_graph_export::{Exploration, Selection};

pub(crate) fn on_states(exploration: &Exploration, selection: Selection) -> Vec<Note> {
    let omissions = exploration.omissions();
    let mut remarks = Vec::new();
    if exploration.hidden() > 0 {
        let drawn = counted(exploration.graph().node_count(), "state");
        let (option, remedy) = match omissions.room_for_states {
            Some(_) => ("max_memory", "; there is memory for no more (raise it with `max_memory`)"),
            None if selection.depth.is_some() || selection.beside_plan => ("depth", ""),
            None if omissions.unrecorded_states == exploration.hidden() => ("max_time", ""),
            None => ("max_nodes", "; `max_nodes` draws more"),
        };
        remarks.push(Note::naming(
            option,
            format!("the graph has {drawn}, and {} are hidden{remedy}", commas(exploration.hidden())),
        ));
    }
    if omissions.unrecorded_states > 0 {
        remarks.push(Note::naming(
            "max_time",
            format!(
                "there was no time to record the last {} of its states, which count as hidden below the start \
             (raise it with `max_time`)",
                commas(omissions.unrecorded_states)
            ),
        ));
    }
    remarks
}

pub(crate) fn on_boards_and_labels(exploration: &Exploration) -> Vec<Note> {
    let omissions = exploration.omissions();
    let mut remarks = Vec::new();
    if omissions.boards > 0 {
        remarks.push(Note::new(
            Level::Note,
            format!(
                "the boards of {} are left out, to keep within the limits and four million cells",
                counted(omissions.boards, "state")
            ),
        ));
    }
    if omissions.labels > 0 {
        let moves = counted(omissions.labels, "move");
        remarks.push(Note::naming(
            "max_time",
            format!("there was no time to label {moves} with more than a value (raise it with `max_time`)"),
        ));
    }
    remarks
}
