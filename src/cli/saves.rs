//! `teahouse saves`.

use super::console::{Console, Failure};

#[derive(clap::Args, Debug)]
pub struct Command {}

pub fn run(_command: Command, _console: &Console) -> Result<(), Failure> {
    Err(Failure::Reported)
}
