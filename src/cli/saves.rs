//! `teahouse saves`: lists the saved games, and changes no file.

use std::sync::mpsc;

use rules::msg;

use super::console::{Answer, Console, Failure};
use crate::files::store::Store;
use crate::games::{self, SaveSummary};

#[derive(clap::Args, Debug)]
pub struct Command {
    /// Every unfinished game that you moved in, and not only the latest of each kind
    #[arg(long)]
    all: bool,
}

pub fn run(command: Command, console: &Console) -> Result<(), Failure> {
    let (sender, troubles) = mpsc::channel();
    let store = Store::open(&console.home, move |trouble| _ = sender.send(trouble)).read_only();
    let saves = games::listed_saves(&store, games::ALL, command.all);
    let is_empty = saves.is_empty();
    for save in saves {
        console.answer(answer(save, command.all))?;
    }
    match troubles.try_iter().map(|why| console.tell(&why)).count() {
        0 if is_empty && !console.json => console.tell(&msg!("store-none")),
        0 => {}
        _ => return Err(Failure::Reported),
    }
    Ok(())
}

fn answer(save: SaveSummary, is_one_of_many: bool) -> Answer<SaveSummary> {
    let (game, outcome, moves) = (save.game, save.outcome, save.moves);
    let mut words = msg!(
        "store-listed",
        game = game,
        outcome = outcome,
        moves = moves
    );
    if is_one_of_many {
        words = msg!("store-listed-with-id", line = words, id = save.id.as_str());
    }
    Answer { words, json: save }
}
