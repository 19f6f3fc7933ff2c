//! The command line: one file a command group.

mod check;
mod console;
mod doudizhu;
mod fifteen;
mod pack;
mod saves;
mod seeds;
mod sheep;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::files::{Home, locale::Language};
use crate::msg;
use console::{Console, Failure};

/// Three table games: Dou Dizhu, Sheep and Fifteen. Without a command, the window opens.
#[derive(Parser, Debug)]
#[command(name = "teahouse", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Answer with one JSON object a line
    #[arg(long, global = true)]
    json: bool,
    /// The language of all messages [default: the saved setting, then the system's]
    #[arg(long, global = true, value_name = "en|zh|ja", value_parser = parse_language)]
    lang: Option<Language>,
}

#[derive(Subcommand, Debug)]
enum Command {
    /// Deal, classify, play and solve Dou Dizhu
    #[command(subcommand)]
    Doudizhu(doudizhu::Command),
    /// Deal, solve and import Sheep levels
    #[command(subcommand)]
    Sheep(sheep::Command),
    /// Scramble and solve sliding puzzles
    #[command(subcommand)]
    Fifteen(fifteen::Command),
    /// List asset packs, or start a new one
    #[command(subcommand)]
    Pack(pack::Command),
    /// Check level files and packs, and report every problem
    Check(check::Command),
    /// List the saved games
    Saves(saves::Command),
}

pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    let console = Console {
        json: arguments.json,
        language: arguments.lang.unwrap_or_else(Language::of_system),
        home: Home::locate(),
    };
    let result = match arguments.command {
        Command::Doudizhu(command) => doudizhu::run(command, &console),
        Command::Sheep(command) => sheep::run(command, &console),
        Command::Fifteen(command) => fifteen::run(command, &console),
        Command::Pack(command) => pack::run(command, &console),
        Command::Check(command) => check::run(command, &console),
        Command::Saves(command) => saves::run(command, &console),
    };
    match result {
        Ok(()) | Err(Failure::PipeClosed) => ExitCode::SUCCESS,
        Err(Failure::Reported) => ExitCode::FAILURE,
        Err(Failure::Refused(reason)) => {
            console.tell(&msg!("cli-error", reason = reason));
            ExitCode::FAILURE
        }
    }
}

fn parse_language(tag: &str) -> Result<Language, &'static str> {
    Language::from_tag(tag).ok_or("the languages are en, zh and ja")
}
