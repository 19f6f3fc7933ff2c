//! `teahouse doudizhu solve`: the verdict on an endgame with open hands.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use rules::doudizhu::solver::Solver;
use rules::doudizhu::{Endgame, EndgameError};
use rules::{Explain, msg};
use serde_json::{Value, json};

use crate::cli::console::{Answer, Console, Failure};
use crate::cli::seconds::parse_seconds;

/// A search that ends sooner than this shows no progress.
const PATIENCE: Duration = Duration::from_millis(200);

#[derive(clap::Args, Debug)]
pub struct Command {
    /// The landlord's hand, then one or two farmers', such as 34AA2/QQK
    /// [default: each line of standard input]
    hands: Option<String>,
    /// How long to search each endgame [default: until it is decided]
    #[arg(long, value_name = "S", value_parser = parse_seconds)]
    seconds: Option<Duration>,
}

pub fn run(command: Command, console: &Console) -> Result<(), Failure> {
    console.batch(command.hands, |request| {
        let endgame = (request.parse()).map_err(|error: EndgameError| error.explain())?;
        Ok(solve(&endgame, command.seconds, console))
    })
}

fn solve(endgame: &Endgame, limit: Option<Duration>, console: &Console) -> Answer<Value> {
    let (bar, start) = (progress_bar(limit, console), Instant::now());
    let stop = || {
        let spent = start.elapsed();
        if spent >= PATIENCE {
            bar.set_position(spent.as_millis() as u64);
        }
        limit.is_some_and(|limit| spent >= limit)
    };
    let verdict = Solver::new(&stop).winning_turn(&endgame.position());
    bar.finish_and_clear();

    let lead = (verdict.flatten().flatten()).map(|play| play.cards().to_string());
    Answer {
        json: json!({ "landlord_wins": verdict.map(|turn| turn.is_some()), "play": lead }),
        words: match (lead, verdict) {
            (Some(cards), _) => msg!("doudizhu-cli-landlord-wins", cards = cards),
            (None, Some(_)) => msg!("doudizhu-cli-landlord-loses"),
            (None, None) => msg!("doudizhu-cli-undecided"),
        },
    }
}

/// Shows the time that is spent, since nothing tells how much a search has left to do.
/// It draws on standard error, if that is a terminal.
fn progress_bar(limit: Option<Duration>, console: &Console) -> ProgressBar {
    let (bar, template) = match limit {
        Some(limit) => (
            ProgressBar::new(limit.as_millis() as u64),
            "{msg} {wide_bar} {elapsed}",
        ),
        None => (ProgressBar::no_length(), "{msg} {spinner} {elapsed}"),
    };
    if let Ok(style) = ProgressStyle::with_template(template) {
        bar.set_style(style);
    }
    bar.with_message(console.language.say(&msg!("doudizhu-cli-solving")))
}
