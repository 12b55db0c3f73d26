//! What the property tests share.

use proptest::test_runner::{Config, RngSeed};

/// Plain words, the characters that YAML, CSV and folding treat specially, and anything at all.
pub const ANY_TEXT: &str =
    "([a-z]{1,6}|[ ,.:;'\"#&*!|>%@`{}\\[\\]?\\\\\n\r\t-]|[İıłé’退\u{301}\u{85}\u{a0}\u{2028}\u{feff}]|(?s:.)){0,16}";

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
