//! Types that are either shark, for programs that choose between the two at run time.
//!
//! They are fronts for the sharks' [`Kind`](crate::Kind)s. Another game does not join them: it is a `Kind` of its own.

pub(crate) mod board;
pub mod probe;
pub(crate) mod puzzle;
pub(crate) mod reading;

/// Evaluates `$body` with `$kind` standing for the [`Kind`](crate::Kind) of a [`GameKind`](crate::GameKind).
macro_rules! with_kind {
    ($game:expr, $kind:ident => $body:expr) => {
        match $game {
            $crate::GameKind::TeenageShark => {
                type $kind = $crate::TeenageShark;
                $body
            }
            $crate::GameKind::BabyShark => {
                type $kind = $crate::BabyShark;
                $body
            }
        }
    };
}

use with_kind;
