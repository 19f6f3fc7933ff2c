//! Guesses the deal before the first lead, and what it would bring each landlord.

use crate::Rng;
use crate::doudizhu::auction::Auction;
use crate::doudizhu::deal::HAND_SIZE;
use crate::doudizhu::model::probability::sigmoid;
use crate::doudizhu::model::{Choice, Model, Prospect, World};
use crate::doudizhu::{Deed, Hand, Memory, Move, Plan, Rank, Seat, View};

/// No further deal is guessed once each has had this much [`Choice::work`] on average.
const WORK_A_DEAL: usize = 400;
/// How widely people's bars for a word differ, in winning chance.
const SPREAD: f32 = 0.07;
/// The chance that a word says nothing of the hand.
const BLUFF: f32 = 0.1;

pub(super) struct Guess {
    /// How well it fits what the others have said.
    pub weight: f32,
    pub promises: [f32; 3],
    /// Each seat's, were it the landlord.
    prospects: [Prospect; 3],
}

impl Guess {
    /// Its points are what the seat wins from one opponent.
    pub fn prospect(&self, seat: Seat, landlord: Seat) -> Prospect {
        self.prospects[landlord].passed_on(Seat::LANDLORD, seat.counted_from(landlord))
    }
}

/// A rule of thumb for the chance of 17 cards as landlord: the high cards, less the effort.
pub(super) fn promise(hand: Hand) -> f32 {
    let high = hand.above(Rank::ACE).len() + hand.above(Rank::TWO).len();
    let strength = 12 * high as i32 - Plan::of(hand).effort();
    sigmoid((strength + 24) as f32 / 28.0)
}

/// The winning chance from which people usually say a word.
pub(super) fn bar(word: &Move) -> Option<f32> {
    Some(match word {
        Move::Call | Move::Bid(1) => 0.45,
        Move::Bid(2) => 0.55,
        Move::Rob => 0.57,
        Move::Bid(_) => 0.63,
        Move::Double(true) => 0.65,
        Move::Show(true) => 0.92,
        _ => return None,
    })
}

/// How likely people who reckon with this chance are to say `word`, out of `choices`.
pub(super) fn likelihood(choices: &[Move], word: &Move, chance: f32) -> f32 {
    let dares = |word| bar(word).map_or(1.0, |bar| sigmoid((chance - bar) / SPREAD));
    let bolder = choices.iter().skip_while(|choice| *choice != word).nth(1);
    (1.0 - BLUFF) * (dares(word) - bolder.map_or(0.0, dares)) + BLUFF / choices.len() as f32
}

/// Up to `count` deals that agree with what the seat has seen.
pub(super) fn guesses(view: &View, count: usize, rng: &mut Rng) -> Vec<Guess> {
    let hole = view.shown_hole();
    let seen = Seat::ALL.map(|seat| {
        let hand = view
            .shown_hand(seat)
            .or((seat == view.seat).then(|| Hand::of_cards(view.hand())));
        hand.map(|hand| {
            if view.landlord() == Some(seat) {
                hand - hole
            } else {
                hand
            }
        })
    });
    let unseen = seen
        .iter()
        .flatten()
        .fold(Hand::DECK - hole, |rest, &hand| rest - hand);
    let (mut unseen, mut work) = (Vec::from_iter(unseen.cards()), 0);
    let mut guesses = Vec::new();
    while guesses.len() < count && work < count * WORK_A_DEAL {
        rng.shuffle(&mut unseen);
        let mut piles = unseen
            .chunks(HAND_SIZE)
            .map(|pile| pile.iter().copied().collect());
        let hands = seen.map(|hand| hand.or_else(|| piles.next()).unwrap_or_default());
        // A wild rank that is yet to be drawn is as likely to help anybody, and is left out.
        let start = Memory::new(piles.next().unwrap_or(hole), view.wild());
        let promises = hands.map(promise);
        let prospect = |seat| match view.landlord().is_none_or(|landlord| landlord == seat) {
            true => as_landlord(seat, hands, start, &mut work),
            false => Prospect::default(),
        };
        guesses.push(Guess {
            weight: fit(view, promises),
            promises,
            prospects: Seat::ALL.map(prospect),
        });
    }
    guesses
}

/// How likely the others' bids were, with such hands.
fn fit(view: &View, promises: [f32; 3]) -> f32 {
    let heard = &view.public.auction;
    let (mut auction, mut fit) = (Auction::new(heard.style, heard.first), 1.0);
    for (seat, deed) in &heard.said {
        let word = match *deed {
            Deed::Bid(points) => Move::Bid(points),
            Deed::Call => Move::Call,
            Deed::Rob => Move::Rob,
            _ => Move::Decline,
        };
        if *seat != view.seat {
            fit *= likelihood(&auction.choices(), &word, promises[*seat]);
        }
        auction = auction.after(&word);
    }
    fit
}

fn as_landlord(seat: Seat, dealt: [Hand; 3], memory: Memory, work: &mut usize) -> Prospect {
    let hands = [
        dealt[seat] + memory.hole,
        dealt[seat.next()],
        dealt[seat.previous()],
    ];
    let mut world = World { hands, memory };
    world.skip_to_decision().map_or(Prospect::WON, |turns| {
        let choice = Choice::new(hands[Seat::LANDLORD], &memory, &turns);
        *work += choice.work();
        Model::built_in().prospect(&world, &choice)
    })
}
