//! `teahouse fifteen`: scrambles and solves sliding puzzles.

use std::num::{NonZeroU64, NonZeroUsize};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use rules::fifteen::{Board, BoardError, BoardLines, Size};
use rules::{Explain, Message, msg};
use serde::Serialize;

use super::console::{Answer, Console, Failure};
use super::seeds::Seeds;
use crate::games::fifteen::solver::{Progress, Solver};
use crate::platform;

/// Work that ends sooner than this shows no progress.
const PATIENCE: Duration = Duration::from_millis(200);

#[derive(clap::Subcommand, Debug)]
pub enum Command {
    /// Print boards that are solvable and not solved
    Scramble {
        /// Columns by rows, each from 2 to 20
        #[arg(long, value_name = "WxH", default_value = "4x4")]
        size: String,
        #[command(flatten)]
        seeds: Seeds,
        /// Walk the gap this many steps, instead of choosing uniformly among all solvable boards
        #[arg(long, value_name = "STEPS")]
        walk: Option<NonZeroU64>,
    },
    /// Solve a board, or each line of standard input: optimally for 4x4 and for up to 12 cells
    Solve {
        /// The rows, top first, with 0 for the gap: "1 2 3/4 5 6/7 0 8"
        board: Option<String>,
        /// How many threads may search a hard board [default: one for each core]
        #[arg(long, value_name = "T")]
        threads: Option<NonZeroUsize>,
    },
}

#[derive(Serialize)]
struct Scramble {
    seed: u64,
    board: Board,
}

#[derive(Serialize)]
struct Verdict {
    solvable: bool,
    #[serde(flatten)]
    steps: Option<Steps>,
}

#[derive(Serialize)]
struct Steps {
    optimal: bool,
    length: usize,
    moves: String,
}

pub fn run(command: Command, console: &Console) -> Result<(), Failure> {
    match command {
        Command::Scramble { size, seeds, walk } => scramble(size.parse()?, &seeds, walk, console),
        Command::Solve { board, threads } => {
            let solver = Solver::new(console.home.cache.clone());
            let threads = threads.map_or_else(platform::cores, NonZeroUsize::get);
            console.batch_reading_on(board, |request, following| {
                let mut lines = BoardLines::starting_with(request);
                if let Some(lines) = &mut lines {
                    following.offer(|line| lines.take(line));
                }
                let board = (lines.as_ref().map_or(request, BoardLines::text))
                    .parse()
                    .map_err(|error: BoardError| error.explain())?;
                Ok(solve(&board, &solver, threads, console))
            })
        }
    }
}

fn scramble(
    size: Size,
    seeds: &Seeds,
    walk: Option<NonZeroU64>,
    console: &Console,
) -> Result<(), Failure> {
    for (index, seed) in seeds.iter().enumerate() {
        // Kept off standard output, so that the boards can be piped into `solve`.
        if index == 0 && !console.json {
            console.tell(&msg!("fifteen-cli-seed", seed = seed));
        }
        let board = match walk {
            Some(steps) => Board::walked(size, steps.get(), seed),
            None => Board::scrambled(size, seed),
        };
        console.answer(Answer {
            words: Message::verbatim(&board),
            json: Scramble { seed, board },
        })?;
    }
    Ok(())
}

fn solve(board: &Board, solver: &Solver, threads: usize, console: &Console) -> Answer<Verdict> {
    let bar = ProgressBar::new(100);
    let solution = solver.solve(board, threads, &|| false, &|progress| {
        show(progress, &bar, console)
    });
    bar.finish_and_clear();

    let steps = solution.map(|solution| Steps {
        optimal: solution.optimal,
        length: solution.moves.len(),
        moves: solution.moves.iter().map(|step| step.letter()).collect(),
    });
    let words = match (board.check_solvable(), &steps) {
        (Err(unsolvable), _) => unsolvable.explain(),
        (_, Some(steps)) if steps.length > 0 => {
            let (length, moves) = (steps.length, steps.moves.as_str());
            match steps.optimal {
                true => msg!("fifteen-cli-shortest", length = length, moves = moves),
                false => msg!("fifteen-cli-short", length = length, moves = moves),
            }
        }
        _ => msg!("fifteen-already-solved"),
    };
    Answer {
        json: Verdict {
            solvable: steps.is_some(),
            steps,
        },
        words,
    }
}

/// Draws on standard error, if that is a terminal.
fn show(progress: Progress, bar: &ProgressBar, console: &Console) {
    if bar.is_hidden() || bar.elapsed() < PATIENCE {
        return;
    }
    let (template, words, percent) = match progress {
        Progress::Building { percent } => (
            "{msg} {wide_bar} {percent}%",
            msg!("fifteen-cli-building"),
            percent,
        ),
        Progress::Searching { length } => {
            ("{msg}", msg!("fifteen-cli-searching", length = length), 0)
        }
    };
    if let Ok(style) = ProgressStyle::with_template(template) {
        bar.set_style(style);
    }
    bar.update(|state| state.set_pos(percent.into()));
    bar.set_message(console.language.say(&words));
}
