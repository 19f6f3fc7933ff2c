//! A dealt game with all three hands, real or guessed, and what the critic sees of it.

use super::choice::{Candidate, POLICY_INPUTS};
use super::inputs::Inputs;
use crate::doudizhu::rivals::Rivals;
use crate::doudizhu::wild::Spending;
use crate::doudizhu::{Deck, Hand, Memory, Plan, Play, Position, Rank, Seat, Turn};

const CONTEXT_END: usize = 3570;
/// The inputs of the critic: the policy's, then those that need the hidden hands.
pub const CRITIC_INPUTS: usize = 3771;

/// Seats are counted from the landlord.
#[derive(Clone, Copy)]
pub struct World {
    pub hands: [Hand; 3],
    pub memory: Memory,
}

impl World {
    /// Seat 0 has taken the hole cards, with no bidding.
    pub fn dealt(deck: &Deck, wild: Option<Rank>) -> Self {
        let hole = Hand::of_cards(&deck.hole());
        let mut hands = Seat::ALL.map(|seat| Hand::of_cards(&deck.hand(seat)));
        hands[Seat::LANDLORD] += hole;
        Self {
            hands,
            memory: Memory::new(hole, wild),
        }
    }

    pub fn position(&self) -> Position {
        Position {
            hands: self.hands,
            trick: self.memory.trick,
        }
    }

    pub fn make(&mut self, turn: Turn) {
        self.hands[self.memory.trick.to_move] -= turn.map_or(Hand::EMPTY, Play::cards);
        self.memory.record(turn);
    }

    /// Makes the turns that need no thought: a forced pass, or going out.
    /// Gives the turns of the next real decision, or else the winner and its last turn.
    pub fn skip_to_decision(&mut self) -> Result<Vec<Turn>, (Seat, Turn)> {
        loop {
            let position = self.position();
            let turns = position.turns();
            if let Some(&last) = turns.iter().rfind(|&&turn| position.is_won_by(turn)) {
                return Err((position.trick.to_move, last));
            }
            match turns[..] {
                [only] => self.make(only),
                _ => return Ok(turns),
            }
        }
    }
}

/// The two hands that the seat to move cannot see.
pub struct Hidden {
    pub context: Inputs,
    others: [(Hand, Plan); 2],
    rivals: Rivals,
    to_beat: Option<Play>,
    wild: Option<Rank>,
}

impl Hidden {
    pub fn new(world: &World) -> Self {
        let (seat, wild) = (world.memory.trick.to_move, world.memory.trick.wild);
        let plain = world.hands.map(|hand| hand.part_wild(wild).0);
        let mut context = Inputs::starting_at(POLICY_INPUTS);
        let others = [seat.next(), seat.previous()].map(|other| {
            let (hand, plan) = (
                world.hands[other],
                Plan::with_wild(world.hands[other], wild),
            );
            context.cards(plain[other]);
            context.some_of(5, wild.map(|wild| hand.count(wild)));
            context.plan(&plan, &Rivals::open(plain, other));
            (hand, plan)
        });
        Self {
            context: context.ending_at(CONTEXT_END),
            others,
            rivals: Rivals::open(plain, seat),
            to_beat: world.memory.trick.to_beat(),
            wild,
        }
    }

    /// How the hand that is left stands against the real opponents, and who can answer the play.
    pub fn inputs_for(&self, candidate: &Candidate) -> Inputs {
        let mut inputs = Inputs::starting_at(CONTEXT_END);
        inputs.tempo(&candidate.plan, &self.rivals);
        let top = candidate.turn.or(self.to_beat).unwrap_or(Play::ROCKET);
        let passes = usize::from(candidate.turn.is_none());
        let answers =
            (self.others.each_ref()).map(|(hand, plan)| answer(*hand, plan, top, self.wild));
        for (answer, (_, plan)) in answers.into_iter().zip(&self.others) {
            inputs.one_of([(passes, 2), (answer, 5), (plan.plays() - 1, 5)]);
        }
        inputs.one_of([(passes, 2), (answers[0], 5), (answers[1], 5)]);
        inputs.ending_at(CRITIC_INPUTS)
    }
}

/// How well a hand beats a play: 0 not at all, 1 only by a bomb, 2 by breaking up its plan,
/// 3 by a part of its plan, 4 by going out.
fn answer(hand: Hand, plan: &Plan, top: Play, wild: Option<Rank>) -> usize {
    let mut best = 0;
    hand.each_play_with(wild, Some(top), Spending::Thrifty, &mut |play| {
        let is_loose = plan.loose().count(play.rank()) == play.kind().shape().width;
        let ease = match () {
            () if play.cards() == hand => 4,
            () if play.kind().is_explosive() => 1,
            () if play.length() == 1 && is_loose => 3,
            () if plan
                .chains()
                .iter()
                .any(|chain| chain.cards() == play.body()) =>
            {
                3
            }
            () => 2,
        };
        best = best.max(ease);
    });
    best
}
