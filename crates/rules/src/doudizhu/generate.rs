//! Lists the plays that a hand with no wild card can make.

use super::{Hand, Kind, Might, Play, Rank};

impl Hand {
    /// Every play that beats `to_beat`, or every lead: each once, by kind, then length, then rank.
    pub fn plays(self, to_beat: Option<Play>) -> Vec<Play> {
        let mut plays = Vec::new();
        self.each_play(to_beat, &mut |play| plays.push(play));
        plays
    }

    /// [`Hand::plays`] without the list.
    pub fn each_play(self, to_beat: Option<Play>, found: &mut impl FnMut(Play)) {
        let mut bombs = self.at_least(4);
        match to_beat {
            None => self.each_ordinary_lead(found),
            Some(last) => match last.might() {
                Might::Ordinary => {
                    let starts = self.run_starts(last.length(), last.kind().shape().width);
                    self.each_from(starts.above(last.rank()), last.kind(), last.length(), found);
                }
                Might::SoftBomb => {}
                Might::Bomb => bombs = bombs.above(last.rank()),
                Might::WildBomb => bombs = Self::EMPTY,
                Might::Rocket => return,
            },
        }
        self.each_from(bombs, Kind::Bomb, 1, found);
        if self.contains(Self::JOKERS) {
            found(Play::ROCKET);
        }
    }

    fn each_ordinary_lead(self, found: &mut impl FnMut(Play)) {
        for kind in Kind::ALL.into_iter().filter(|kind| !kind.is_explosive()) {
            let shape = kind.shape();
            for length in shape.lengths {
                let starts = self.run_starts(length, shape.width);
                if starts.is_empty() {
                    break;
                }
                self.each_from(starts, kind, length, found);
            }
        }
    }

    fn each_from(self, starts: Self, kind: Kind, length: usize, found: &mut impl FnMut(Play)) {
        let shape = kind.shape();
        for rank in starts.ranks() {
            let body = Self::run(rank, length, shape.width);
            if shape.kickers_a_rank == 0 {
                found(Play::new(body, kind, rank, length));
                continue;
            }
            let spare = self.without(Self::run(rank, length, 4));
            let wanted = length * shape.kickers_a_rank;
            add_kickers(body, spare, wanted, shape.kicker_width, &mut |cards| {
                let play = Play::new(cards, kind, rank, length);
                if play.has_sound_kickers() {
                    found(play);
                }
            });
        }
    }
}

/// Every way to add `wanted` groups of `width` cards from `spare` to `chosen`.
pub(super) fn add_kickers(
    chosen: Hand,
    spare: Hand,
    wanted: usize,
    width: usize,
    found: &mut impl FnMut(Hand),
) {
    if wanted == 0 {
        return found(chosen);
    }
    for rank in spare.at_least(width).ranks() {
        let kicker = Hand::of(rank, width);
        let later = from_rank_up(spare, rank) - kicker;
        add_kickers(chosen + kicker, later, wanted - 1, width, found);
    }
}

fn from_rank_up(hand: Hand, rank: Rank) -> Hand {
    hand - hand.below(rank)
}
