//! How easily a play is beaten.

use super::{Hand, Kind, Play, Seat};

/// How many steps [`Rivals::danger`] has.
pub(super) const DANGERS: usize = 5;

/// The cards that may be played against a hand.
pub(super) struct Rivals {
    hands: [Hand; 2],
    /// The most cards that one of them can play.
    most_cards: usize,
    /// How many solos, pairs, trios and bombs there are of each rank.
    groups: [Hand; 4],
}

impl Rivals {
    pub fn new(hands: [Hand; 2], most_cards: usize) -> Self {
        let groups = std::array::from_fn(|index| match index {
            0 => hands[0] + hands[1],
            _ => hands[0].at_least(index + 1) + hands[1].at_least(index + 1),
        });
        Self {
            hands,
            most_cards,
            groups,
        }
    }

    /// The real opponents of a seat, which is counted from the landlord.
    pub fn open(hands: [Hand; 3], seat: Seat) -> Self {
        let hands = match seat {
            Seat::LANDLORD => [hands[1], hands[2]],
            _ => [hands[0], Hand::EMPTY],
        };
        Self::new(hands, hands[0].len().max(hands[1].len()))
    }

    /// From 0, when no play of the same kind beats this one, up to 4, when many do.
    #[inline(always)]
    pub fn danger(&self, play: Play) -> usize {
        let width = play.kind().shape().width;
        let higher = match play.length() {
            _ if play.kind() == Kind::Rocket || play.cards().len() > self.most_cards => Hand::EMPTY,
            1 => self.groups[width - 1],
            length => {
                self.hands[0].run_starts(length, width) + self.hands[1].run_starts(length, width)
            }
        };
        [0, 1, 2, 3, 3, 3, 4][higher.above(play.rank()).len().min(6)]
    }
}
