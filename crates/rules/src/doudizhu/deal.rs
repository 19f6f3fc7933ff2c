//! A shuffled deck, and the house rules that it is played by.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Card, Rank, Seat};
use crate::Rng;

/// The cards that each seat is dealt.
pub(super) const HAND_SIZE: usize = 17;
pub(super) const HOLE_SIZE: usize = 3;
const DEALT: usize = Card::COUNT - HOLE_SIZE;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bidding {
    /// Each seat speaks once, and may name 1, 2 or 3 above the bid so far.
    #[default]
    Points,
    /// One seat calls, and each rob after that doubles the bid.
    CallAndRob,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub bidding: Bidding,
    /// After the bidding, each seat may double its own stake.
    pub doubling: bool,
    /// Cards of a rank tend to stay together, so bombs are common.
    pub no_shuffle: bool,
    /// Once there is a landlord, one rank is wild.
    #[serde(skip_serializing_if = "is_default")]
    pub wild_cards: bool,
    /// Before the first lead, each seat may show its hand, which doubles the stake.
    #[serde(skip_serializing_if = "is_default")]
    pub open_hands: bool,
}

/// Everything that a game at the table starts from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub deck: Deck,
    pub first_bidder: Seat,
    pub options: Options,
    /// The seat whose win or loss is the game's outcome.
    #[serde(default, skip_serializing_if = "is_default")]
    pub person: Seat,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Deal {
    pub fn from_seed(seed: u64, options: Options) -> Self {
        let mut rng = Rng::new(seed);
        Self {
            deck: Deck::shuffled(&mut rng, options),
            first_bidder: Seat::ALL[rng.below(3)],
            options,
            person: Seat::default(),
        }
    }
}

/// All 54 cards in dealing order: card `i` goes to seat `i % 3`, and the last three are the hole.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Deck(Vec<Card>);

impl Deck {
    pub fn shuffled(rng: &mut Rng, options: Options) -> Self {
        if options.no_shuffle {
            return Self::clumped(rng);
        }
        let mut cards: Vec<Card> = Card::all().collect();
        rng.shuffle(&mut cards);
        Self(cards)
    }

    pub(super) fn sorted_by<K: Ord>(key: impl Fn(&Card) -> K) -> Self {
        let mut cards: Vec<Card> = Card::all().collect();
        cards.sort_by_cached_key(key);
        Self(cards)
    }

    /// As if the last game's plays were swept up unshuffled and cut into three hands.
    fn clumped(rng: &mut Rng) -> Self {
        let mut sorted: Vec<Card> = Card::all().collect();
        let mut clumps = Vec::new();
        for rank in sorted.chunk_by_mut(|a, b| a.rank() == b.rank()) {
            rng.shuffle(rank);
            let (first, rest) = rank.split_at(rng.below(rank.len()));
            clumps.extend([first, rest]);
        }
        rng.shuffle(&mut clumps);
        let mut cards = clumps.concat();
        let hole = cards.split_off(DEALT);
        let mut hands: Vec<&mut [Card]> = cards.chunks_mut(HAND_SIZE).collect();
        rng.shuffle(&mut hands);
        hands.iter_mut().for_each(|hand| rng.shuffle(hand));
        let dealt = (0..DEALT).map(|index| hands[index % 3][index / 3]);
        Self(dealt.chain(hole).collect())
    }

    pub fn cards(&self) -> &[Card] {
        &self.0
    }

    /// The seat's 17 cards, sorted.
    pub fn hand(&self, seat: Seat) -> Vec<Card> {
        sorted(self.0[seat.index()..DEALT].iter().step_by(3))
    }

    /// The wild rank, if the game has one. As a hash of the whole order, it favours no hand, nobody
    /// can tell it from their own, and whatever proves the deck proves it too.
    pub fn wild(&self) -> Rank {
        let hash = Sha256::digest(String::from(self.clone()));
        let number = u32::from_be_bytes([hash[0], hash[1], hash[2], hash[3]]);
        Rank::at(number as usize % Rank::SUITED)
    }

    /// The last three cards, sorted.
    pub fn hole(&self) -> Vec<Card> {
        sorted(self.0[DEALT..].iter())
    }
}

fn sorted<'a>(cards: impl Iterator<Item = &'a Card>) -> Vec<Card> {
    let mut cards: Vec<Card> = cards.copied().collect();
    cards.sort();
    cards
}

impl TryFrom<Vec<Card>> for Deck {
    type Error = String;

    fn try_from(cards: Vec<Card>) -> Result<Self, String> {
        if sorted(cards.iter()).into_iter().eq(Card::all()) {
            Ok(Self(cards))
        } else {
            Err("a deck has each of the 54 cards once".to_owned())
        }
    }
}

impl TryFrom<String> for Deck {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let cards: Result<Vec<Card>, _> = text.split_whitespace().map(str::parse).collect();
        cards.map_err(|error| error.to_string())?.try_into()
    }
}

impl From<Deck> for String {
    fn from(deck: Deck) -> Self {
        let names: Vec<String> = deck.0.into_iter().map(Self::from).collect();
        names.join(" ")
    }
}
