//! How many positions of lost games the solver decides in a second each.

use std::time::{Duration, Instant};

use rules::sheep::{Layout, Move, Sheep, Verdict, deal, simulated_picks, solve};
use rules::{Game, Playthrough};
use teahouse::files::levels;

use super::NEVER;

const FIRST_LEVEL: usize = 19;
const DEALS: u64 = 40;
const LIMIT: Duration = Duration::from_secs(1);

/// Each lost game is gone through from its end, for as long as no win is found. The positions before
/// that are winnable too, and would only dilute the figure.
pub fn print() {
    let (mut games, mut proved, mut undecided) = (0, 0, 0);
    for entry in &levels::built_in::<Layout>()[FIRST_LEVEL - 1..] {
        let layout = &entry.level.as_ref().expect("it is built in").content;
        for seed in 1..=DEALS {
            let mut play =
                Playthrough::<Sheep>::new(deal(layout, layout.difficulty, seed, NEVER).unwrap());
            for tile in simulated_picks(play.game(), seed) {
                play.play(Move::Pick(tile)).unwrap();
            }
            if play.game().outcome() == Some(rules::Outcome::Won) {
                continue;
            }
            games += 1;
            while play.undo() {
                let start = Instant::now();
                match solve(play.game(), u64::MAX, &|| start.elapsed() > LIMIT) {
                    Verdict::Winnable(_) => break,
                    Verdict::Unwinnable => proved += 1,
                    Verdict::Unknown => undecided += 1,
                }
            }
        }
    }
    let share = 100.0 * f64::from(undecided) / f64::from(proved + undecided);
    println!(
        "{games} lost games: {proved} positions proved lost, {undecided} undecided ({share:.1}%)"
    );
}
