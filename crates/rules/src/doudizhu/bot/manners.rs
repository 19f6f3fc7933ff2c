//! What a good person at the table does not do, whatever a rough estimate says for it.

use crate::doudizhu::{Hand, Kind, Knowledge, Play, Rank, Seat, Turn};

/// The lead that the partner's last card beats, whichever unseen card that is.
pub(super) fn sure_feed(known: &Knowledge) -> Option<Play> {
    let lowest = known.hand.lowest()?;
    let partner = known.shown[known.seat().next()];
    let at_least = partner
        .unwrap_or(known.memory.unseen(known.hand))
        .lowest()?;
    let is_sure = may_feed(known) && lowest < at_least;
    Play::classify(Hand::of(lowest, 1)).filter(|_| is_sure)
}

/// Whether this seat leads, and the next is its partner with one card.
pub(super) fn may_feed(known: &Knowledge) -> bool {
    let next = known.seat().next();
    known.memory.trick.top.is_none()
        && next.sides_with(known.seat())
        && known.memory.left(next) == 1
}

/// Whether the others would resent this turn, unless it is sure to win.
pub(super) fn is_a_lapse(known: &Knowledge, turn: Turn) -> bool {
    turn.is_some_and(|play| {
        play.cards() != known.hand
            && (overtrumps_partner(known, play)
                || invites_last_card(known, play)
                || splits_rocket(known, play))
    })
}

/// Whether it takes the partner's trick while the landlord is too far from out to be a danger.
pub(super) fn is_a_needless_lapse(known: &Knowledge, turn: Turn) -> bool {
    known.memory.left(Seat::LANDLORD) > 2
        && turn.is_some_and(|play| play.cards() != known.hand && overtrumps_partner(known, play))
}

/// The farmer before the landlord may go high over a low play, to keep the landlord from it.
fn overtrumps_partner(known: &Knowledge, play: Play) -> bool {
    let (seat, memory) = (known.seat(), &known.memory);
    let Some((_, partners)) = memory.trick.top.filter(|(maker, _)| maker.sides_with(seat)) else {
        return false;
    };
    let is_last_chance = memory.left(Seat::LANDLORD) == partners.cards().len();
    let blocks = seat.next() == Seat::LANDLORD && (partners.rank() < Rank::KING || is_last_chance);
    play.kind().is_explosive() || (play.rank() >= Rank::ACE && !blocks)
}

/// A low solo, led at an opponent with one card by a hand that has pairs.
fn invites_last_card(known: &Knowledge, play: Play) -> bool {
    let (memory, unseen) = (&known.memory, known.memory.unseen(known.hand));
    let is_low = 3 * unseen.above(play.rank()).len() >= unseen.len();
    (memory.trick.top.is_none() && play.kind() == Kind::Solo && is_low)
        && memory.opposing().any(|cards| cards == 1)
        && !known.hand.at_least(2).is_empty()
        && !may_feed(known)
}

/// Only a solo that no 2 in the hand can take is worth half a rocket, and then the lesser half.
fn splits_rocket(known: &Knowledge, play: Play) -> bool {
    let is_needed = known.memory.trick.to_beat().is_some_and(|last| {
        play.cards() == Hand::of(Rank::SMALL_JOKER, 1)
            && (last.rank() == Rank::TWO || known.hand.count(Rank::TWO) != 1)
    });
    known.hand.contains(Hand::JOKERS) && play.cards().above(Rank::TWO).len() == 1 && !is_needed
}
