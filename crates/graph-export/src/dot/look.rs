//! The frame and the colours by which a state's fate can be told at a glance.

use crate::colours::{Colours, FRONTIER, INK, JUST_EXPANDED, MERGE, MUTED, PALE, PLAN, PRUNED, WHITE};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    Plan,
    Expanded,
    /// A search from the goals has expanded it.
    FromGoal,
    Pruned,
    Merged,
    /// The search ended before its turn.
    LeftWaiting,
    /// It waits while the search goes on.
    Frontier,
    JustExpanded,
}

impl Look {
    pub(super) fn colours(self) -> Colours {
        match self {
            Look::Plan => Colours::new(PLAN, WHITE),
            Look::Expanded => Colours::new(PALE, INK),
            Look::FromGoal => Colours::new("#e4dcf7", INK),
            Look::Pruned => Colours::new("#fde9dc", PRUNED),
            Look::Merged => Colours::new("#f6e6f1", MERGE),
            Look::LeftWaiting => Colours::new(WHITE, MUTED),
            Look::Frontier => Colours::new("#b9ecd6", INK),
            Look::JustExpanded => Colours::new(JUST_EXPANDED, WHITE),
        }
    }

    /// The attributes of a table or a cell that draw the frame.
    pub(super) fn frame(self) -> String {
        let (line, colour) = match self {
            Look::Plan => (r#"BORDER="2""#, PLAN),
            Look::Expanded => (r#"BORDER="1""#, "#9ca3af"),
            Look::FromGoal => (r#"BORDER="2""#, "#6d55b0"),
            Look::Pruned => (r#"BORDER="1" STYLE="dashed""#, PRUNED),
            Look::Merged => (r#"BORDER="1""#, MERGE),
            Look::LeftWaiting => (r#"BORDER="1" STYLE="dotted""#, MUTED),
            Look::Frontier => (r#"BORDER="2" STYLE="dashed""#, FRONTIER),
            Look::JustExpanded => (r#"BORDER="2""#, JUST_EXPANDED),
        };
        format!(r#"{line} COLOR="{colour}""#)
    }

    /// The attributes of a card: a table with this frame, and no lines inside.
    pub(super) fn card(self) -> String {
        format!(r#"{} CELLBORDER="0" CELLSPACING="0" CELLPADDING="3""#, self.frame())
    }
}
