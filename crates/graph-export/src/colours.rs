//! The colours of all pictures.
//!
//! The hues are Okabe and Ito's, and each meaning also has its own lightness, line or words, for grey print.

use sharklab_rules::Role;

pub(crate) const PLAN: &str = "#0072b2";
pub(crate) const PRUNED: &str = "#b84a00";
pub(crate) const MERGE: &str = "#9a4f86";
pub(crate) const FRONTIER: &str = "#00795a";
pub(crate) const JUST_EXPANDED: &str = "#d55e00";
pub(crate) const INK: &str = "#111827";
pub(crate) const MUTED: &str = "#5b6472";
pub(crate) const PALE: &str = "#e5e7eb";
pub(crate) const WHITE: &str = "#ffffff";

/// The tints of expanded cells, from the start of a wave to its edge.
pub(crate) const RIPPLES: [&str; 11] = [
    "#f1f7fc", "#e9f2fa", "#e0edf8", "#d7e8f6", "#cee3f4", "#c5def2", "#bcd9f0", "#b3d4ee", "#aacfec", "#a1caea",
    "#98c5e8",
];

/// A background, and a colour for text on it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Colours {
    pub(crate) paper: &'static str,
    pub(crate) ink: &'static str,
}

impl Colours {
    pub(crate) const fn new(paper: &'static str, ink: &'static str) -> Self {
        Colours { paper, ink }
    }

    pub(crate) fn of_tile(role: Role) -> Self {
        match role {
            Role::Empty => Colours::new("#e3f1fb", INK),
            Role::Player => Colours::new(INK, WHITE),
            Role::Target => Colours::new("#ffcf70", INK),
            Role::Blocked => Colours::new("#8b94a3", INK),
            Role::Rough => Colours::new("#e6d3b3", INK),
            Role::Route => Colours::new("#9fe0c8", INK),
            _ => Colours::new(WHITE, INK),
        }
    }

    /// The colours of an expanded cell that lies this `share` of the way to the edge of a wave.
    pub(crate) fn of_ripple(share: f64) -> Self {
        let step = share.clamp(0.0, 1.0) * (RIPPLES.len() - 1) as f64;
        Colours::new(RIPPLES[step.round() as usize], INK)
    }

    /// The colours of a tile under a wave. Open ground is white there, so that only the cells reached are tinted.
    pub(crate) fn under_wave(role: Role) -> Self {
        match role {
            Role::Empty | Role::Plain => Colours::new(WHITE, MUTED),
            _ => Colours::of_tile(role),
        }
    }
}
