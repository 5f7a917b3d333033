//! Reading what the sanitizers of C and C++ report.

/// What is added to the command that builds the program. Without optimisation, each fault keeps its own line.
pub(super) const FLAGS: &str = "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";
/// A failed assertion and an uncaught exception both abort, and should have their calls listed too.
pub(super) const ENVIRONMENT: &[(&str, &str)] =
    &[("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1"), ("UBSAN_OPTIONS", "print_stacktrace=1")];

/// The line of `file` that a report on standard error blames, and what it says went wrong there.
pub(super) fn read_report(errors: &str, file: &str) -> Option<(usize, String)> {
    let after = |marker: &str| errors.lines().find_map(|line| Some(line.split_once(marker)?.1.trim()));
    let what = if let Some(error) = after("runtime error:").or_else(|| after("what():")) {
        error.to_string()
    } else if let Some(assertion) = after("Assertion") {
        format!("the assertion {assertion}")
    } else {
        after("ERROR: AddressSanitizer:")?.split_whitespace().next()?.into()
    };
    let line = errors.split(&format!("{file}:")).skip(1).find_map(|rest| {
        let digits = rest.split(|c: char| !c.is_ascii_digit()).next()?;
        digits.parse().ok()
    })?;
    Some((line, what))
}
