//! Things about a game that can set off a fault which follows no single rule.

/// Something that happens on some boards and not on others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Feature {
    /// A short name, such as `long-game`.
    pub name: &'static str,
    /// How it goes with a fault.
    pub nature: Nature,
    /// What it is, to follow "only when".
    pub when: &'static str,
    /// What to look for in a program that fails only then.
    pub hint: &'static str,
}

impl Feature {
    /// A feature with these fields.
    pub const fn new(name: &'static str, nature: Nature, when: &'static str, hint: &'static str) -> Self {
        Feature { name, nature, when, hint }
    }
}

/// How a feature goes with a fault, which decides what counts as evidence for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Nature {
    /// A point that a game reaches or not. A fault that hangs on it strikes nearly every time.
    Threshold,
    /// Something that happens along the way. Most long games have it, so only long games without it tell anything.
    Incident,
    /// Sheer size, which explains slowness alone.
    Scale,
    /// Having a choice. Every game that lacks it is trivial, but a fault that hangs on it spares the first branch.
    Branching,
}
