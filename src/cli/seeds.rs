//! The `--seed` and `--count` options.

use clap::Args;

#[derive(Args, Debug)]
pub struct Seeds {
    /// Any 64-bit unsigned number; a new one is drawn if it is left out
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many to make, from the seeds N, N+1, …
    #[arg(long, value_name = "K", default_value_t = 1)]
    count: u64,
}

impl Seeds {
    pub fn iter(&self) -> impl Iterator<Item = u64> + use<> {
        let first = self.seed.unwrap_or_else(rand::random);
        (0..self.count).map(move |step| first.wrapping_add(step))
    }
}
