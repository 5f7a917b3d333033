//! Declaring the switches of a game.

use super::switch::{Setting, Switch, SwitchError};

/// The rules of a game, as a value for each of its switches.
///
/// [`switches!`](crate::switches) declares such a type. A game that has no switches uses `()`.
pub trait Switches: Clone + Default + PartialEq + Send + Sync + 'static {
    /// Describes every switch.
    fn switches() -> Vec<Switch>;

    /// Every switch with its value, in the order of [`switches`](Switches::switches).
    fn settings(&self) -> Vec<(&'static str, Setting)>;

    /// Changes one switch.
    fn set(&mut self, name: &str, value: &Setting) -> Result<(), SwitchError>;

    /// The switches that are not at their default.
    fn changes(&self) -> Vec<(&'static str, Setting)> {
        let standard = Self::default().settings();
        self.settings().into_iter().filter(|setting| !standard.contains(setting)).collect()
    }
}

impl Switches for () {
    fn switches() -> Vec<Switch> {
        Vec::new()
    }

    fn settings(&self) -> Vec<(&'static str, Setting)> {
        Vec::new()
    }

    fn set(&mut self, name: &str, _: &Setting) -> Result<(), SwitchError> {
        Err(SwitchError::unknown(name, &[]))
    }
}

/// Declares the rules of a game as a struct that implements [`Switches`].
///
/// A field's name, comment, type and default are the one declaration of its switch: `--set`, scenarios, `list` and the
/// schema all follow from it. Each field needs its comment. The type is `bool`, `u32` (a number from 0), `i64` (a number
/// from 1), `Option<i64>` (the same, or `"unlimited"`), [`Cell`](crate::Cell), or an enum from [`words!`](crate::words).
///
/// ```
/// use sharklab_rules::{Setting, Switches, switches, words};
///
/// words! {
///     enum Edges {
///         Wall = "wall",
///         Wrap = "wrap",
///     }
/// }
///
/// switches! {
///     struct Rules {
///         /// With "wrap", opposite edges join.
///         edges: Edges = Edges::Wall,
///     }
/// }
///
/// let mut rules = Rules::default();
/// rules.set("edges", &Setting::Word("wrap".into()))?;
/// assert_eq!(rules.edges, Edges::Wrap);
/// # Ok::<(), sharklab_rules::SwitchError>(())
/// ```
#[macro_export]
macro_rules! switches {
    (
        $(#[$attribute:meta])*
        $visibility:vis struct $name:ident {
            $($(#[doc = $help:literal])+ $field_visibility:vis $field:ident: $kind:ty = $default:expr),+ $(,)?
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $visibility struct $name {
            $($(#[doc = $help])+ $field_visibility $field: $kind,)+
        }

        impl $name {
            /// Every switch at its default.
            $visibility const DEFAULT: $name = $name { $($field: $default,)+ };
        }

        impl ::std::default::Default for $name {
            fn default() -> Self {
                Self::DEFAULT
            }
        }

        impl $crate::Switches for $name {
            fn switches() -> ::std::vec::Vec<$crate::Switch> {
                ::std::vec![$(
                    $crate::Switch::new(stringify!($field), concat!($($help),+).trim_start(), &Self::DEFAULT.$field),
                )+]
            }

            fn settings(&self) -> ::std::vec::Vec<(&'static str, $crate::Setting)> {
                ::std::vec![$((stringify!($field), $crate::SwitchValue::to_setting(&self.$field)),)+]
            }

            fn set(&mut self, name: &str, value: &$crate::Setting) -> ::std::result::Result<(), $crate::SwitchError> {
                match name {
                    $(stringify!($field) => {
                        let domain = <$kind as $crate::SwitchValue>::DOMAIN;
                        self.$field = $crate::SwitchValue::from_setting(value)
                            .ok_or_else(|| $crate::SwitchError::invalid(stringify!($field), value, domain))?;
                        Ok(())
                    })+
                    _ => Err($crate::SwitchError::unknown(name, &<Self as $crate::Switches>::switches())),
                }
            }
        }
    };
}

/// Declares an enum whose variants are the words that a switch takes. [`switches!`](crate::switches) has an example.
#[macro_export]
macro_rules! words {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $name:ident { $($(#[$variant_attribute:meta])* $variant:ident = $word:literal),+ $(,)? }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $visibility enum $name {
            $($(#[$variant_attribute])* $variant),+
        }

        impl $crate::SwitchValue for $name {
            const DOMAIN: $crate::Domain = $crate::Domain::Words(&[$($word),+]);

            fn from_setting(setting: &$crate::Setting) -> ::std::option::Option<Self> {
                let $crate::Setting::Word(word) = setting else { return None };
                match word.as_str() {
                    $($word => Some(Self::$variant),)+
                    _ => None,
                }
            }

            fn to_setting(&self) -> $crate::Setting {
                let word = match self {
                    $(Self::$variant => $word),+
                };
                $crate::Setting::Word(word.into())
            }
        }
    };
}
