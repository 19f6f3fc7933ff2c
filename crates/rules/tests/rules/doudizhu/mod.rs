//! Dou Dizhu.

mod bot;
mod choosing;
mod deal;
mod host;
mod manners;
mod network;
mod notation;
mod plays;
mod solver;
mod view;
mod wild;

use rules::doudizhu::{Bidding, Card, Change, Deal, Deck, Hand, Host, HostMove, Move, Options};
use rules::doudizhu::{Play, Refusal, Seat, Setup, View};
use rules::{Game, Rng, Stop};

const NEVER: Stop = &|| false;

fn hand(text: &str) -> Hand {
    text.parse().unwrap()
}

fn play(text: &str) -> Play {
    Play::classify(hand(text)).unwrap()
}

/// Hands of these sizes out of one deck. A deck that is not shuffled is rich in trios and bombs.
fn random_hands<const N: usize>(seed: u64, sizes: [usize; N]) -> [Hand; N] {
    let options = Options {
        no_shuffle: seed.is_multiple_of(2),
        ..Options::default()
    };
    let deck = Deck::shuffled(&mut Rng::new(seed), options);
    let by_seat: Vec<Card> = (0..Card::COUNT)
        .map(|index| deck.cards()[index % 18 * 3 + index / 18])
        .collect();
    let mut cards = by_seat.iter().map(|card| card.rank());
    sizes.map(|size| cards.by_ref().take(size).collect())
}

/// A game in which seat 0 bids first. The cards that no hand names are the hole.
fn dealt(hands: [&str; 3], options: Options) -> Host {
    let mut pile: Vec<Card> = Card::all().collect();
    let hands = hands.map(|text| {
        let cards = hand(text).pick_from(&pile);
        pile.retain(|card| !cards.contains(card));
        cards
    });
    let dealt = (0..51).map(|index| hands[index % 3][index / 3]);
    Host::new(&Setup::Deal(Deal {
        deck: dealt.chain(pile).collect::<Vec<_>>().try_into().unwrap(),
        first_bidder: Seat::ALL[0],
        options,
        person: Seat::ALL[0],
    }))
}

/// The move that plays these ranks from the hand of the seat to move; no ranks are a pass.
fn turn(game: &Host, ranks: &str) -> Move {
    match ranks {
        "" => Move::Pass,
        _ => Move::Play(hand(ranks).pick_from(game.view(mover(game)).hand())),
    }
}

fn endgame(hands: &str) -> Host {
    Host::new(&Setup::Endgame(hands.parse().unwrap()))
}

/// The sets of house rules take turns. The first eight have no wild cards and no open hands.
fn deal_of(seed: u64) -> Deal {
    let options = Options {
        bidding: [Bidding::Points, Bidding::CallAndRob][seed as usize % 2],
        doubling: seed & 2 != 0,
        no_shuffle: seed & 4 != 0,
        wild_cards: seed & 8 != 0,
        open_hands: seed & 16 != 0,
    };
    Deal::from_seed(seed, options)
}

/// The person's view.
fn seen(game: &Host) -> View {
    game.view(game.person())
}

fn mover(game: &Host) -> Seat {
    seen(game).turn().unwrap_or_default()
}

trait Make {
    /// Makes the move for the seat whose turn it is.
    fn make(&mut self, mv: &Move) -> Result<Vec<Change>, Refusal>;
}

impl Make for Host {
    fn make(&mut self, mv: &Move) -> Result<Vec<Change>, Refusal> {
        self.play(&HostMove::Move(mover(self), mv.clone()))
    }
}
