//! What the player's results say of them: a rank, and how they do in each role.

use std::collections::HashSet;

use rules::doudizhu::bot::Skill;
use rules::{Message, Outcome, msg};

use super::records::Opposition;
use crate::files::store::Record;

/// A newcomer's, and the least that anybody has.
const FIRST_RATING: i32 = 900;
const RATING_A_TITLE: i32 = 60;
/// What a game moves the rating by at most. Between equals it is half of that.
const SWING: i32 = 30;
/// So far ahead in rating, one is expected to win one game in a hundred more.
const RATING_A_PER_CENT: i32 = 7;

/// A rating in the manner of Elo, against computers of a fixed one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub rating: i32,
}

impl Standing {
    /// The results come oldest first. Only the first try at a deal counts, and no win with help.
    pub fn of<'a>(results: impl IntoIterator<Item = &'a Record<Opposition>>) -> Self {
        let (mut rating, mut tried) = (FIRST_RATING, HashSet::new());
        for result in results {
            let opponents = match result.origin.category {
                _ if result.origin.deal.is_some_and(|deal| !tried.insert(deal)) => continue,
                Opposition::Computers(Skill::Easy) => 1000,
                Opposition::Computers(Skill::Normal) => 1100,
                Opposition::Computers(Skill::Expert) => 1200,
                Opposition::Endgame | Opposition::Friends => continue,
            };
            let expected = (50 + (rating - opponents) / RATING_A_PER_CENT).clamp(10, 100);
            let scored = match result.outcome {
                Outcome::Won if result.assisted => expected,
                Outcome::Won => 100,
                Outcome::Lost => 0,
            };
            rating = (rating + SWING * (scored - expected) / 100).max(FIRST_RATING);
        }
        Self { rating }
    }

    pub fn title(self) -> Message {
        let titles = titles();
        titles[self.step().min(titles.len() - 1)].clone()
    }

    /// From 0 to 1, on the way to the next title.
    pub fn progress(self) -> f32 {
        match self.step() + 1 < titles().len() {
            true => ((self.rating - FIRST_RATING) % RATING_A_TITLE) as f32 / RATING_A_TITLE as f32,
            false => 1.0,
        }
    }

    fn step(self) -> usize {
        ((self.rating - FIRST_RATING) / RATING_A_TITLE) as usize
    }
}

fn titles() -> [Message; 7] {
    [
        msg!("doudizhu-rank-newcomer"),
        msg!("doudizhu-rank-guest"),
        msg!("doudizhu-rank-regular"),
        msg!("doudizhu-rank-taster"),
        msg!("doudizhu-rank-keeper"),
        msg!("doudizhu-rank-master"),
        msg!("doudizhu-rank-sage"),
    ]
}

/// The games won and the games played, as landlord and then as a farmer.
pub fn wins_by_role<'a>(
    results: impl IntoIterator<Item = &'a Record<Opposition>>,
) -> [(usize, usize); 2] {
    let mut roles = [(0, 0); 2];
    for result in results.into_iter().filter(|result| result.points != 0) {
        // Only a farmer has another seat on their side.
        let on_own_side = |points: &&i64| points.signum() == result.points.signum();
        let seats = &result.seat_points;
        let is_farmer = seats.iter().filter(on_own_side).count() > 1 || seats.contains(&0);
        let (won, played) = &mut roles[usize::from(is_farmer)];
        (*won, *played) = (
            *won + usize::from(result.outcome == Outcome::Won),
            *played + 1,
        );
    }
    roles
}
