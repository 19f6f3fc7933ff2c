//! Bidding and doubling, by the chance of winning.

use super::skill::Skill;
use crate::Rng;
use crate::doudizhu::deal::{HAND_SIZE, HOLE_SIZE};
use crate::doudizhu::model::probability::sigmoid;
use crate::doudizhu::model::{Choice, Model, World};
use crate::doudizhu::{Deed, Hand, Memory, Move, Plan, Rank, Seat, View};

/// The legal moves, the chosen one first.
pub(super) fn ranked(view: &View, skill: Skill, seed: u64) -> Vec<Move> {
    let mut rng = Rng::new(seed);
    let chance = match skill {
        Skill::Easy => rough_chance(view),
        Skill::Normal => simulated_chance(view, 16, &mut rng),
        Skill::Expert => simulated_chance(view, 200, &mut rng),
    };
    let mut choices = view.choices();
    let boldest = choices.iter().rposition(|choice| {
        chance
            >= match choice {
                // A little under even, since a table that keeps passing is no fun.
                Move::Call | Move::Bid(1) => 0.45,
                Move::Bid(2) => 0.55,
                Move::Rob => 0.57,
                Move::Bid(_) => 0.63,
                Move::Double(true) => 0.65,
                _ => 0.0,
            }
    });
    choices[..=boldest.unwrap_or(0)].reverse();
    choices
}

/// A rule of thumb for the chance of 17 cards as landlord: the high cards, less the effort.
fn promise(hand: Hand) -> f32 {
    let high = hand.above(Rank::ACE).len() + hand.above(Rank::TWO).len();
    let strength = 12 * high as i32 - Plan::of(hand).effort();
    sigmoid((strength + 24) as f32 / 28.0)
}

/// Once there is a landlord, a farmer allows for the landlord's good hand.
fn rough_chance(view: &View) -> f32 {
    let is_farmer = view
        .landlord()
        .is_some_and(|landlord| landlord != view.seat);
    promise(Hand::of_cards(view.hand())) - if is_farmer { 0.1 } else { 0.0 }
}

/// The critic's chance for this seat, over random deals weighted by what the others have said.
/// During the bidding, it is the chance as landlord.
fn simulated_chance(view: &View, deals: usize, rng: &mut Rng) -> f32 {
    let landlord = view.landlord().unwrap_or(view.seat);
    let (mut own, shown) = (Hand::of_cards(view.hand()), view.shown_hole());
    if landlord == view.seat {
        own -= shown;
    }
    let mut unseen: Vec<Rank> = (Hand::DECK - own - shown).cards().collect();
    let (mut won, mut total) = (0.0, 0.0);
    for _ in 0..deals {
        rng.shuffle(&mut unseen);
        let mut piles = unseen
            .chunks(HAND_SIZE)
            .map(|pile| pile.iter().copied().collect());
        let mut next_pile = || piles.next().unwrap_or(shown);
        let dealt = Seat::ALL.map(|seat| if seat == view.seat { own } else { next_pile() });
        let weight: f32 = (view.public.auction.said.iter())
            .filter(|(seat, _)| *seat != view.seat)
            .map(|(seat, word)| plausibility(word, dealt[*seat]))
            .product();
        let hands = [landlord, landlord.next(), landlord.previous()].map(|seat| dealt[seat]);
        won += weight * landlord_chance(hands, next_pile());
        total += weight;
    }
    match landlord == view.seat {
        true => won / total,
        false => 1.0 - won / total,
    }
}

/// How well a word of the bidding suits a hand. It is never 0, as people bluff.
fn plausibility(word: &Deed, hand: Hand) -> f32 {
    let fit = match word {
        Deed::NoBid | Deed::NoRob => 1.0 - promise(hand),
        _ => promise(hand),
    };
    0.05 + fit * fit
}

fn landlord_chance(mut hands: [Hand; 3], hole: Hand) -> f32 {
    debug_assert_eq!(hole.len(), HOLE_SIZE);
    hands[Seat::LANDLORD] += hole;
    let memory = Memory::new(hole);
    let mut world = World { hands, memory };
    world.skip_to_decision().map_or(1.0, |turns| {
        let choice = Choice::new(hands[Seat::LANDLORD], &memory, &turns);
        Model::built_in().chance(&world, &choice)
    })
}
