//! The environment that programs run in. The user's settings, such as colours and a locale, would change what they do.

use std::process::Command;

/// A variable whose name ends so says where things are, or which version of a tool is meant.
const KEPT_ENDINGS: [&str; 12] =
    ["PATH", "HOME", "ROOT", "DIR", "_ENV", "TOOLCHAIN", "VERSION", "TMP", "TEMP", "PATHEXT", "PROFILE", "APPDATA"];
const LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };

pub(super) fn clean(command: &mut Command) {
    let is_kept = |name: &str| KEPT_ENDINGS.iter().any(|ending| name.to_uppercase().ends_with(ending));
    let kept = std::env::vars_os().filter(|(name, _)| name.to_str().is_some_and(is_kept));
    command.env_clear().envs(kept).env("LC_ALL", LOCALE);
}
