//! Settings shared by the unit tests.

use std::io::{self, Write};

use proptest::test_runner::{Config, RngSeed};

/// Property tests that run the same `cases` every time.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Says that part of a test did not run. It writes past the harness, which hides a passing test's
/// output.
pub(crate) fn skipped(what: &str) {
    writeln!(io::stderr(), "skipped: {what}").unwrap();
}
