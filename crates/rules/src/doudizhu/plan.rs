//! Splits a hand into as few plays as it can, which is the best single measure of its shape.

use arrayvec::ArrayVec;

use super::{Hand, Kind, Play, Rank};

const CHAINS: [Kind; 3] = [Kind::SoloChain, Kind::PairChain, Kind::TrioChain];
/// The most chains that a plan takes out; 20 cards hold no more.
const MAX_CHAINS: usize = 4;

const EFFORT_OF_A_PLAY: i32 = 8;
/// A bomb is a play, but it wins the lead back, so it is worth more than it costs.
const WORTH_OF_A_BOMB: i32 = 12;

/// A hand as some chains and the loose cards around them, which go rank by rank or as kickers.
#[derive(Clone, Debug)]
pub struct Plan {
    chains: ArrayVec<Play, MAX_CHAINS>,
    loose: Hand,
    plays: usize,
    effort: i32,
}

impl Plan {
    /// Tries every choice of chains, and keeps the one of least [`Plan::effort`].
    pub fn of(hand: Hand) -> Self {
        let mut chains = ArrayVec::new();
        let mut best = Self::with(&chains, hand);
        best.try_chains(&mut chains, hand);
        best
    }

    /// With each wild card, one after the other, as the rank that helps the hand most.
    pub fn with_wild(hand: Hand, wild: Option<Rank>) -> Self {
        let (mut read, wilds) = hand.part_wild(wild);
        if wilds == 0 || read.is_empty() {
            return Self::of(hand);
        }
        let mut best = None;
        for _ in 0..wilds {
            let tried = helpful_ranks(read).map(|rank| read + Hand::of(rank, 1));
            let plans = tried.map(|hand| (hand, Self::of(hand)));
            if let Some((hand, plan)) = plans.min_by_key(|(_, plan)| plan.effort) {
                (read, best) = (hand, Some(plan));
            }
        }
        best.unwrap_or_else(|| Self::of(hand))
    }

    /// The chains, without kickers.
    pub fn chains(&self) -> &[Play] {
        &self.chains
    }

    pub fn loose(&self) -> Hand {
        self.loose
    }

    /// Each loose rank and each chain as a play, without kickers.
    pub fn parts(&self) -> impl Iterator<Item = Play> {
        let rocket = self.loose.contains(Hand::JOKERS).then_some(Play::ROCKET);
        let loose = self.loose - rocket.map_or(Hand::EMPTY, Play::cards);
        let by_rank = loose.ranks().map(move |rank| {
            let count = loose.count(rank);
            let kind = [Kind::Solo, Kind::Pair, Kind::Trio, Kind::Bomb][count - 1];
            Play::new(Hand::of(rank, count), kind, rank, 1)
        });
        by_rank.chain(rocket).chain(self.chains.iter().copied())
    }

    /// How many plays empty the hand. Loose bombs stay whole.
    pub fn plays(&self) -> usize {
        self.plays
    }

    /// About 8 a play: less with bombs, and a little more with low solos and pairs.
    pub fn effort(&self) -> i32 {
        self.effort
    }

    fn try_chains(&mut self, chains: &mut ArrayVec<Play, MAX_CHAINS>, loose: Hand) {
        if chains.is_full() {
            return;
        }
        // Chains are taken in one order, so that each choice of them comes up once.
        let floor = (chains.last()).map(|last| (last.kind(), last.length(), last.rank()));
        for kind in CHAINS {
            let shape = kind.shape();
            for length in shape.lengths {
                let starts = loose.run_starts(length, shape.width);
                if starts.is_empty() {
                    break;
                }
                for rank in starts.ranks() {
                    if Some((kind, length, rank)) < floor {
                        continue;
                    }
                    let cards = Hand::run(rank, length, shape.width);
                    chains.push(Play::new(cards, kind, rank, length));
                    if measure(chains, loose - cards).1 < self.effort {
                        *self = Self::with(chains, loose - cards);
                    }
                    self.try_chains(chains, loose - cards);
                    chains.pop();
                }
            }
        }
    }

    fn with(chains: &ArrayVec<Play, MAX_CHAINS>, loose: Hand) -> Self {
        let (plays, effort) = measure(chains, loose);
        Self {
            chains: chains.clone(),
            loose,
            plays,
            effort,
        }
    }
}

/// Where one more card may do good, the highest first: on the highest solo, pair or trio, where it
/// makes a new run, or else as a card of its own.
fn helpful_ranks(hand: Hand) -> impl Iterator<Item = Rank> {
    let suited = hand.below(Rank::SMALL_JOKER);
    let open = (Hand::DECK - Hand::JOKERS).without(suited);
    let tops = [1, 2, 3].map(|count| suited.exactly(count).highest());
    let fallback = open.highest().filter(|_| tops == [None; 3]);
    let makes_a_run = move |rank: Rank| {
        let (more, width) = (hand + Hand::of(rank, 1), hand.count(rank) + 1);
        let shortest = CHAINS
            .get(width - 1)
            .map(|kind| *kind.shape().lengths.start());
        shortest
            .is_some_and(|length| more.run_starts(length, width) != hand.run_starts(length, width))
    };
    (Rank::all().take(Rank::SUITED).rev()).filter(move |&rank| {
        tops.contains(&Some(rank)) || fallback == Some(rank) || makes_a_run(rank)
    })
}

/// The number of plays and the effort.
fn measure(chains: &[Play], loose: Hand) -> (usize, i32) {
    let rocket = loose.contains(Hand::JOKERS);
    let loose = if rocket { loose - Hand::JOKERS } else { loose };
    let (solos, pairs) = (loose.exactly(1), loose.exactly(2));
    let trios = loose.exactly(3).len();
    let bombs = loose.at_least(4).len() + usize::from(rocket);
    let unattached = unattached(chains, solos.len(), pairs.len(), trios);
    let plays = chains.len() + trios + bombs + unattached;
    let weakness = (solos.below(Rank::TWO) + (solos + pairs).below(Rank::TEN)).len();
    let effort = EFFORT_OF_A_PLAY * plays as i32 - WORTH_OF_A_BOMB * bombs as i32 + weakness as i32;
    (plays, effort)
}

/// The solos and pairs that are left when the planes and the trios have taken their kickers.
fn unattached(chains: &[Play], mut solos: usize, mut pairs: usize, trios: usize) -> usize {
    for plane in chains.iter().filter(|chain| chain.kind().is_plane()) {
        let wanted = plane.length();
        if solos >= wanted {
            solos -= wanted;
        } else if pairs >= wanted {
            pairs -= wanted;
        } else if solos + 2 * pairs >= wanted {
            let split = (wanted - solos).div_ceil(2);
            (solos, pairs) = (solos + 2 * split - wanted, pairs - split);
        }
    }
    (solos + pairs).saturating_sub(trios)
}
