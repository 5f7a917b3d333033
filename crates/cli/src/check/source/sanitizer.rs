//! Reading what the sanitizers of C and C++ report.

/// What is added to the command that builds the program. Without optimisation, each fault keeps its own line.
pub(super) const FLAGS: &str = "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";
/// A failed assertion and an uncaught exception both abort, and should have their calls listed too.
pub(super) const ENVIRONMENT: &[(&str, &str)] =
    &[("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1"), ("UBSAN_OPTIONS", "print_stacktrace=1")];

/// What a report on standard error says went wrong.
pub(super) fn read_report(errors: &str) -> Option<String> {
    let after = |marker: &str| errors.lines().find_map(|line| Some(line.split_once(marker)?.1.trim()));
    let what = if let Some(error) = after("runtime error:").or_else(|| after("what():")) {
        error.to_string()
    } else if let Some(assertion) = after("Assertion") {
        format!("the assertion {assertion}")
    } else {
        after("ERROR: AddressSanitizer:")?.split_whitespace().next()?.into()
    };
    Some(what)
}
