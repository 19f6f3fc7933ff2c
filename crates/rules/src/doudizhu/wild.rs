//! Wild cards (癞子): the four cards of one rank stand for any rank but a joker.

use super::generate::add_kickers;
use super::{Hand, Kind, Play, Rank};

/// What wild cards may be spent on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spending {
    Anything,
    /// Kickers only when the hand goes out with them. That leaves tens of plays out of thousands.
    Thrifty,
}

/// A hand that holds wild cards.
struct Stock {
    plain: Hand,
    wild: Rank,
    wilds: usize,
    spending: Spending,
}

impl Hand {
    /// Each play that the hand can stand for once, made with the fewest wild cards.
    pub fn plays_with(self, wild: Option<Rank>, to_beat: Option<Play>) -> Vec<Play> {
        let mut plays = Vec::new();
        self.each_play_with(wild, to_beat, Spending::Anything, &mut |play| {
            plays.push(play)
        });
        plays
    }

    #[inline]
    pub(super) fn each_play_with(
        self,
        wild: Option<Rank>,
        to_beat: Option<Play>,
        spending: Spending,
        found: &mut impl FnMut(Play),
    ) {
        match (wild, self.part_wild(wild)) {
            (Some(wild), (plain, wilds @ 1..)) => Stock {
                plain,
                wild,
                wilds,
                spending,
            }
            .each_play(to_beat, found),
            _ => self.each_play(to_beat, found),
        }
    }

    /// Every way to play all these cards at once.
    pub fn readings(self, wild: Option<Rank>) -> Vec<Play> {
        let (Some(wild), (plain, wilds @ 1..)) = (wild, self.part_wild(wild)) else {
            return Vec::from_iter(Play::classify(self));
        };
        let mut readings = Vec::new();
        let room = Self::DECK - Self::JOKERS;
        add_kickers(plain, room.without(plain), wilds, 1, &mut |reading| {
            readings.extend(self.read_as(reading, Some(wild)));
        });
        readings
    }

    /// The play that these cards make if they stand for those ranks.
    pub fn read_as(self, reading: Self, wild: Option<Rank>) -> Option<Play> {
        let (play, (plain, wilds)) = (Play::classify(reading)?, self.part_wild(wild));
        let Some(wild) = wild else {
            return (reading == self).then_some(play);
        };
        let stock = Stock {
            plain,
            wild,
            wilds,
            spending: Spending::Anything,
        };
        stock.fill_in(play).filter(|play| play.cards() == self)
    }
}

impl Stock {
    fn each_play(&self, to_beat: Option<Play>, found: &mut dyn FnMut(Play)) {
        let mut if_it_beats = |play: Play| {
            if to_beat.is_none_or(|last| play.beats(last)) {
                found(play);
            }
        };
        for kind in Kind::ALL.into_iter().filter(|&kind| kind != Kind::Rocket) {
            for length in kind.shape().lengths {
                let is_alike = |last: Play| (last.kind(), last.length()) == (kind, length);
                if kind == Kind::Bomb || to_beat.is_none_or(is_alike) {
                    self.each_of(kind, length, &mut if_it_beats);
                }
            }
        }
        if self.plain.contains(Hand::JOKERS) {
            if_it_beats(Play::ROCKET);
        }
    }

    fn each_of(&self, kind: Kind, length: usize, found: &mut impl FnMut(Play)) {
        let (shape, held) = (kind.shape(), self.plain.len() + self.wilds);
        let size = length * shape.cards_a_rank();
        if size > held {
            return;
        }
        let kickers = match self.spending {
            Spending::Thrifty if size < held => self.plain,
            _ => Hand::DECK,
        };
        for rank in Hand::DECK.run_starts(length, shape.width).ranks() {
            let body = Hand::run(rank, length, shape.width);
            if body.without(self.plain).len() > self.wilds {
                continue;
            }
            let spare = kickers.without(Hand::run(rank, length, 4));
            let wanted = length * shape.kickers_a_rank;
            add_kickers(body, spare, wanted, shape.kicker_width, &mut |reading| {
                let play = self.fill_in(Play::new(reading, kind, rank, length));
                if let Some(play) = play.filter(|play| play.has_sound_kickers()) {
                    found(play);
                }
            });
        }
    }

    /// Alone, or only with each other, wild cards are themselves.
    fn fill_in(&self, play: Play) -> Option<Play> {
        let lacking = play.reading().without(self.plain);
        let is_sound = lacking.len() <= self.wilds
            && lacking.above(Rank::TWO).is_empty()
            && (lacking != play.reading() || lacking.count(self.wild) == lacking.len());
        is_sound.then(|| play.filled_in(lacking, self.wild))
    }
}
