//! `teahouse saves`: lists the saved games, and changes no file.

use serde::Serialize;

use super::console::{Answer, Console, Failure};
use crate::files::store;
use rules::msg;
use rules::{Game, Outcome, doudizhu::Host, fifteen::Fifteen, sheep::Sheep};

#[derive(clap::Args, Debug)]
pub struct Command {}

#[derive(Serialize)]
struct Line {
    game: &'static str,
    moves: usize,
    outcome: &'static str,
    elapsed_ms: u64,
    seed: Option<u64>,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Absent,
    Listed,
    Troubled,
}

pub fn run(_command: Command, console: &Console) -> Result<(), Failure> {
    let states = [
        list::<Host>(console)?,
        list::<Sheep>(console)?,
        list::<Fifteen>(console)?,
    ];
    if states.contains(&State::Troubled) {
        return Err(Failure::Reported);
    }
    if !states.contains(&State::Listed) && !console.json {
        console.tell(&msg!("store-none"));
    }
    Ok(())
}

fn list<G: Game>(console: &Console) -> Result<State, Failure> {
    let (save, trouble) = store::peek::<G>(&console.home);
    if let Some(save) = &save {
        let game = save.playthrough.game();
        let outcome = match game.outcome() {
            None => "playing",
            Some(Outcome::Won) => "won",
            Some(Outcome::Lost) => "lost",
        };
        let moves = game.move_count();
        console.answer(Answer {
            words: msg!(
                "store-listed",
                game = G::NAME,
                outcome = outcome,
                moves = moves
            ),
            json: Line {
                game: G::NAME,
                moves,
                outcome,
                elapsed_ms: save.elapsed_ms,
                seed: save.origin.seed,
            },
        })?;
    }
    Ok(match (save, trouble) {
        (_, Some(trouble)) => {
            console.tell(&trouble);
            State::Troubled
        }
        (Some(_), None) => State::Listed,
        (None, None) => State::Absent,
    })
}
