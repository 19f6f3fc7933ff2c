//! `teahouse fifteen`.

use super::console::{Console, Failure};

#[derive(clap::Subcommand, Debug)]
pub enum Command {}

pub fn run(command: Command, _console: &Console) -> Result<(), Failure> {
    match command {}
}
