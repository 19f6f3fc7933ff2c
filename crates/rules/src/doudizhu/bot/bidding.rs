//! What is said before the first lead: each word is chosen for the points that it is expected to win.

use super::reckoning::{Guess, bar, guesses, likelihood, promise};
use super::skill::Skill;
use crate::Rng;
use crate::doudizhu::auction::Auction;
use crate::doudizhu::model::Prospect;
use crate::doudizhu::{Hand, Move, Phase, Seat, View};

/// In points. A table that keeps passing is no fun.
const COST_OF_A_REDEAL: f32 = 0.3;
/// In winning chance: what the opponents may make of seeing the hand. The critic does not know of that.
const COST_OF_SHOWING: f32 = 0.22;
/// What the easy player takes off a farmer's chance, for the landlord's good hand.
const FARMERS_DOUBT: f32 = 0.1;

/// The legal moves, the chosen one first.
pub(super) fn ranked(view: &View, skill: Skill, seed: u64) -> Vec<Move> {
    let deals = |count| guesses(view, count, &mut Rng::new(seed));
    let deals = match skill {
        Skill::Easy => Vec::new(),
        Skill::Normal => deals(24),
        Skill::Expert => deals(240),
    };
    let worth = |mv: &Move| match skill {
        Skill::Easy => by_rule_of_thumb(view, mv),
        _ => expected_points(view, mv, &deals),
    };
    let mut rated = Vec::from_iter(view.choices().into_iter().map(|mv| (worth(&mv), mv)));
    rated.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    rated.into_iter().map(|(_, mv)| mv).collect()
}

fn by_rule_of_thumb(view: &View, mv: &Move) -> f32 {
    let is_farmer = view
        .landlord()
        .is_some_and(|landlord| landlord != view.seat);
    let chance = promise(Hand::of_cards(view.hand())) - if is_farmer { FARMERS_DOUBT } else { 0.0 };
    // The highest bar that the chance clears.
    bar(mv).map_or(0.0, |bar| if chance >= bar { bar } else { -bar })
}

/// Times a factor that is the same for all of the seat's choices.
fn expected_points(view: &View, mv: &Move, deals: &[Guess]) -> f32 {
    let weights = Vec::from_iter(deals.iter().map(|deal| deal.weight));
    let Some(landlord) = view.landlord().filter(|_| view.phase() != Phase::Bidding) else {
        let bidder = Bidder {
            seat: view.seat,
            deals,
        };
        return bidder.after(&view.public.auction, mv, &weights);
    };
    let mean = |of: fn(Prospect) -> f32| {
        let weighted = deals
            .iter()
            .map(|deal| deal.weight * of(deal.prospect(view.seat, landlord)));
        weighted.sum::<f32>() / weights.iter().sum::<f32>()
    };
    let gain_at = |chance: f32| 2.0 * chance - 1.0;
    let (points, chance) = (mean(|it| it.points), mean(|it| it.chance));
    match mv {
        Move::Double(true) => 2.0 * points,
        Move::Double(false) => points,
        Move::Show(true) if view.public.shown.contains(&true) => gain_at(chance - COST_OF_SHOWING),
        Move::Show(true) => 2.0 * gain_at(chance - COST_OF_SHOWING),
        _ => gain_at(chance),
    }
}

/// Plays the rest of the bidding through on every guessed deal at once.
struct Bidder<'a> {
    seat: Seat,
    deals: &'a [Guess],
}

impl Bidder<'_> {
    /// The seat's points, summed over the deals by their `weights`, once the speaker has said this.
    fn after(&self, auction: &Auction, word: &Move, weights: &[f32]) -> f32 {
        let auction = auction.after(word);
        let (choices, weighted) = (auction.choices(), self.deals.iter().zip(weights));
        match (auction.speaker(), auction.leader()) {
            (None, None) => -COST_OF_A_REDEAL * weights.iter().sum::<f32>(),
            (None, Some(landlord)) => {
                let opponents = if landlord == self.seat { 2 } else { 1 };
                let stake = f32::from((opponents * auction.bid()) << auction.robs());
                stake
                    * weighted
                        .map(|(deal, weight)| weight * deal.prospect(self.seat, landlord).points)
                        .sum::<f32>()
            }
            (Some(speaker), _) if speaker == self.seat => (choices.iter())
                .map(|word| self.after(&auction, word, weights))
                .fold(f32::MIN, f32::max),
            (Some(speaker), _) => (choices.iter())
                .map(|word| {
                    let said = (weighted.clone()).map(|(deal, weight)| {
                        weight * likelihood(&choices, word, deal.promises[speaker])
                    });
                    self.after(&auction, word, &Vec::from_iter(said))
                })
                .sum(),
        }
    }
}
