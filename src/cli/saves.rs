//! `teahouse saves`: lists the saved games, and changes no file.

use std::sync::mpsc;

use jiff::Timestamp;
use rules::{Outcome, msg};
use serde::Serialize;

use super::console::{Answer, Console, Failure};
use crate::files::store::Store;
use crate::games::{self, SaveSummary};

#[derive(clap::Args, Debug)]
pub struct Command {
    /// Every unfinished game that you moved in, and not only the latest of each kind
    #[arg(long)]
    all: bool,
}

#[derive(Serialize)]
struct Line {
    game: &'static str,
    moves: usize,
    outcome: &'static str,
    elapsed_ms: u64,
    seed: Option<u64>,
    id: String,
    played_at: Option<String>,
}

pub fn run(command: Command, console: &Console) -> Result<(), Failure> {
    let (sender, troubles) = mpsc::channel();
    let store = Store::open(&console.home, move |trouble| _ = sender.send(trouble)).read_only();
    let mut is_empty = true;
    for game in games::ALL {
        let mut saves = (game.saves)(&store);
        match command.all {
            true => saves.retain(|save| save.is_under_way),
            false => saves.truncate(1),
        }
        for save in saves {
            is_empty = false;
            console.answer(answer(game.name, &save, command.all))?;
        }
    }
    match troubles.try_iter().map(|why| console.tell(&why)).count() {
        0 if is_empty && !console.json => console.tell(&msg!("store-none")),
        0 => {}
        _ => return Err(Failure::Reported),
    }
    Ok(())
}

fn answer(game: &'static str, save: &SaveSummary, is_one_of_many: bool) -> Answer<Line> {
    let (moves, id) = (save.moves, format!("{:016x}", save.id));
    let outcome = match save.outcome {
        None => "playing",
        Some(Outcome::Won) => "won",
        Some(Outcome::Lost) => "lost",
    };
    let mut words = msg!(
        "store-listed",
        game = game,
        outcome = outcome,
        moves = moves
    );
    if is_one_of_many {
        words = msg!("store-listed-with-id", line = words, id = id.as_str());
    }
    let played_at = (save.played_at_ms).and_then(|at| Timestamp::from_second(at / 1000).ok());
    Answer {
        words,
        json: Line {
            game,
            moves,
            outcome,
            elapsed_ms: save.elapsed_ms,
            seed: save.seed,
            id,
            played_at: played_at.map(|at| at.to_string()),
        },
    }
}
