//! The easy player's rules of thumb: it keeps its hand tidy, plays low cards first and does not count cards.

use super::manners;
use crate::doudizhu::{Kind, Knowledge, Plan, Play, Turn};

/// An opponent with this many cards or fewer is worth stopping at any cost.
const DANGER: usize = 2;
/// No other turn comes near it.
const GOING_OUT: i32 = -400;

/// Lower for the more natural turn.
pub(super) fn cost(known: &Knowledge, turn: Turn) -> i32 {
    match turn {
        Some(play) => cost_of_playing(known, play),
        None => cost_of_passing(known),
    }
}

fn cost_of_playing(known: &Knowledge, play: Play) -> i32 {
    if play.cards() == known.hand {
        return GOING_OUT;
    }
    let plan = Plan::with_wild(known.hand - play.cards(), known.memory.trick.wild);
    let rank = play.rank().index();
    let height = match play.kind() {
        kind if kind.is_explosive() && plan.plays() == 1 => -40,
        kind if kind.is_explosive() => 12,
        Kind::Solo if manners::may_feed(known) => rank as i32 * 10 - 200,
        // An opponent may go out on this, so it had better be high, or something else.
        Kind::Solo | Kind::Pair if play.cards().len() == fewest_opposing(known) => 20 - rank as i32,
        _ => rank as i32 / 2,
    };
    let kickers = (play.reading() - play.body()).highest();
    plan.effort() + height + kickers.map_or(0, |rank| rank.index() as i32 / 4)
}

fn cost_of_passing(known: &Knowledge) -> i32 {
    let partner_leads =
        (known.memory.trick.top).is_some_and(|(maker, _)| maker.sides_with(known.seat()));
    let urgency = match fewest_opposing(known) {
        _ if partner_leads => -8,
        ..=DANGER => 40,
        _ => 6,
    };
    Plan::with_wild(known.hand, known.memory.trick.wild).effort() + urgency
}

fn fewest_opposing(known: &Knowledge) -> usize {
    known.memory.opposing().min().unwrap_or(0)
}
