//! `teahouse doudizhu match`: two computer players over paired deals.

use indicatif::ProgressBar;
use rules::doudizhu::bot::{Skill, duel::landlord_points};
use rules::msg;
use serde::Serialize;

use super::bot::parse_skill;
use crate::cli::console::{Answer, Console, Failure};

#[derive(clap::Args, Debug)]
pub struct Command {
    /// Two of easy, normal and expert; the figures are the first one's
    #[arg(long, value_name = "A,B", value_parser = parse_players)]
    players: [Skill; 2],
    /// How many deals; each is played twice, with the roles swapped
    #[arg(long, value_name = "K", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The deals come from the seeds N, N+1, …; a new one is drawn if it is left out
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Serialize)]
struct Figures {
    seed: u64,
    players: [Skill; 2],
    deals: u32,
    win_rates: [f64; 2],
    /// The standard error of a win rate, taken over deals; one deal has none.
    error: Option<f64>,
    as_landlord: f64,
    as_farmers: f64,
    /// The mean of the points won a game.
    points: f64,
    points_error: Option<f64>,
}

pub fn run(command: &Command, console: &Console) -> Result<(), Failure> {
    let figures = play(command);
    let figure = |number: f64| format!("{number:.3}");
    console.answer(Answer {
        words: msg!(
            "doudizhu-cli-match",
            first = command.players[0].name(),
            second = command.players[1].name(),
            deals = figures.deals,
            seed = figures.seed,
            rate = figure(figures.win_rates[0]),
            other = figure(figures.win_rates[1]),
            error = figures.error.map_or("?".to_owned(), figure),
            landlord = figure(figures.as_landlord),
            farmers = figure(figures.as_farmers),
            points = format!("{:+.2}", figures.points),
        ),
        json: figures,
    })
}

fn play(command: &Command) -> Figures {
    let [ours, theirs] = command.players;
    let first_seed = command.seed.unwrap_or_else(rand::random);
    let progress = ProgressBar::new(command.games.into());
    let (mut as_landlord, mut as_farmers, mut wins, mut points): (Mean, Mean, Mean, Mean) =
        Default::default();
    for step in progress.wrap_iter(0..command.games) {
        let seed = first_seed.wrapping_add(step.into());
        let scored = [
            landlord_points(seed, ours, theirs),
            -landlord_points(seed, theirs, ours),
        ];
        let [landlord, farmers] = scored.map(|points| f64::from(points > 0));
        as_landlord.add(landlord);
        as_farmers.add(farmers);
        wins.add(f64::midpoint(landlord, farmers));
        points.add((scored[0] + scored[1]) as f64 / 2.0);
    }
    progress.finish_and_clear();
    Figures {
        seed: first_seed,
        players: command.players,
        deals: command.games,
        win_rates: [wins.value(), 1.0 - wins.value()],
        error: wins.error(),
        as_landlord: as_landlord.value(),
        as_farmers: as_farmers.value(),
        points: points.value(),
        points_error: points.error(),
    }
}

#[derive(Default)]
struct Mean {
    count: f64,
    sum: f64,
    squares: f64,
}

impl Mean {
    fn add(&mut self, value: f64) {
        self.count += 1.0;
        self.sum += value;
        self.squares += value * value;
    }

    fn value(&self) -> f64 {
        self.sum / self.count
    }

    fn error(&self) -> Option<f64> {
        let variance = (self.squares / self.count - self.value().powi(2)).max(0.0);
        (self.count > 1.0).then(|| (variance / (self.count - 1.0)).sqrt())
    }
}

fn parse_players(text: &str) -> Result<[Skill; 2], &'static str> {
    let (first, second) = (text.split_once(',')).ok_or("name two levels, such as expert,normal")?;
    Ok([parse_skill(first)?, parse_skill(second)?])
}
