//! The command line: one file a command group.
#![cfg(not(target_family = "wasm"))]

mod check;
mod console;
mod documents;
mod doudizhu;
mod fifteen;
mod moving;
mod pack;
mod play;
mod requests;
mod saves;
mod seconds;
mod seeds;
mod serve;
mod sheep;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use rules::text::printable;
use rules::{Message, msg};

use crate::files::{Home, locale::Language, store::Store};
use crate::games::{self, Registration};
use crate::launch::{Destination, Launch};
use console::{Console, Failure};

/// Three table games: Dou Dizhu, Sheep and Fifteen. Without a command, the window opens.
#[derive(Parser, Debug)]
#[command(name = "teahouse", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    window: play::WindowOptions,
    /// Answer with one JSON object a line
    #[arg(long, global = true)]
    json: bool,
    /// The language of all messages [default: the saved setting, then the system's]
    #[arg(long, global = true, value_name = "en|zh|ja", value_parser = parse_language)]
    lang: Option<Language>,
}

#[derive(Subcommand, Debug)]
enum Command {
    /// Open the window at a game or a level
    Play(play::Command),
    /// Open the window at the level editor
    Edit {
        /// The Sheep level to edit
        level: Option<PathBuf>,
    },
    /// Open the window at the table that an invitation leads to
    Join {
        /// Such as http://192.168.1.5:5454/#table=ABCDEFGHJ
        link: String,
    },
    /// Host Dou Dizhu tables and the browser game, with no window
    Serve(serve::Command),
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
    /// Write your games, records, levels, packs and settings to one zip
    Export { file: PathBuf },
    /// Add what an exported zip holds to your own, losing nothing of either
    Import { file: PathBuf },
    /// Print the completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page, in roff
    Manual,
}

pub fn run(open_window: fn(Launch) -> Result<(), Message>) -> ExitCode {
    crate::platform::use_parents_console();
    let arguments = Arguments::try_parse().unwrap_or_else(|error| harmless(error).exit());
    let home = Home::locate();
    let store = Store::open(&home, |_| {}).read_only();
    let saved = || store.settings(&Registration::default_settings(games::ALL));
    let language = arguments.lang.or_else(|| saved().language);
    let console = Console {
        json: arguments.json,
        language: language.unwrap_or_else(Language::of_system),
        home,
    };
    let open = |destination| {
        let launch = arguments
            .window
            .launch(destination, arguments.lang, &console)?;
        let alert = |why: &Message| crate::platform::alert_if_unheard(&console.language.say(why));
        Ok(open_window(launch).inspect_err(alert)?)
    };
    let program = Arguments::command;
    let result = match arguments.command {
        None => open(Destination::Menu),
        Some(Command::Play(command)) => command.destination(program(), &console).and_then(open),
        Some(Command::Edit { level }) => play::editor(level).and_then(open),
        Some(Command::Join { link }) => play::table(&link).and_then(open),
        Some(Command::Serve(command)) => {
            serve::run(&command, &arguments.window.hosting(), &console)
        }
        Some(Command::Doudizhu(command)) => doudizhu::run(command, &console),
        Some(Command::Sheep(command)) => sheep::run(command, &console),
        Some(Command::Fifteen(command)) => fifteen::run(command, &console),
        Some(Command::Pack(command)) => pack::run(command, &console),
        Some(Command::Check(command)) => check::run(command, &console),
        Some(Command::Saves(command)) => saves::run(command, &console),
        Some(Command::Export { file }) => moving::export(file, &console),
        Some(Command::Import { file }) => moving::import(file, &console),
        Some(Command::Completions { shell }) => documents::completions(program(), shell, &console),
        Some(Command::Manual) => documents::manual(program(), &console),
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

/// The same complaint about the arguments with their control characters spelt out, as it echoes them.
fn harmless(error: clap::Error) -> clap::Error {
    let arguments = std::env::args_os().map(|argument| printable(&argument.to_string_lossy()));
    Arguments::try_parse_from(arguments).err().unwrap_or(error)
}

fn parse_language(tag: &str) -> Result<Language, &'static str> {
    Language::from_tag(tag).ok_or("the languages are en, zh and ja")
}
