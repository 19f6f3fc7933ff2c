//! The rules, by example and by property.

mod doudizhu;
mod fifteen;
mod sent;
mod shared;
mod sheep;

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run.
fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
