//! A decision as the policy sees it: from the seat's own hand and its memory alone.

use super::inputs::{FAMILIES, Inputs, family};
use crate::doudizhu::rivals::{DANGERS, Rivals};
use crate::doudizhu::{Hand, Kind, Memory, Plan, Play, Rank, Turn};

const CONTEXT_END: usize = 1095;
/// The inputs of the policy.
pub const POLICY_INPUTS: usize = 2302;

pub struct Choice {
    /// The seat, and which seat made the play to beat.
    pub head: usize,
    /// What is the same for every candidate.
    pub context: Inputs,
    pub candidates: Vec<Candidate>,
    wilds: usize,
}

/// A legal turn, and the hand that it leaves.
pub struct Candidate {
    pub turn: Turn,
    pub inputs: Inputs,
    pub(super) plan: Plan,
}

impl Choice {
    /// `turns` are those to choose from.
    pub fn new(hand: Hand, memory: &Memory, turns: &[Turn]) -> Self {
        let seat = memory.trick.to_move;
        let maker = memory.trick.top.map_or(seat, |(maker, _)| maker);
        let wild = memory.trick.wild;
        let outlook = Outlook {
            hand,
            memory,
            plan: Plan::with_wild(hand, wild),
            rivals: Rivals::new(
                [memory.unseen(hand).part_wild(wild).0, Hand::EMPTY],
                memory.opposing().max().unwrap_or(0),
            ),
        };
        Self {
            head: seat.index() * 3 + maker.index(),
            wilds: hand.part_wild(wild).1,
            context: outlook.context(),
            candidates: turns.iter().map(|&turn| outlook.candidate(turn)).collect(),
        }
    }

    /// What it costs to make and score this choice, in candidates. Searches count their budget so.
    pub fn work(&self) -> usize {
        const CONTEXT_WORK: usize = 3;
        (CONTEXT_WORK + self.candidates.len()) * (1 + 3 * self.wilds)
    }
}

struct Outlook<'a> {
    hand: Hand,
    memory: &'a Memory,
    plan: Plan,
    rivals: Rivals,
}

impl Outlook<'_> {
    fn context(&self) -> Inputs {
        let (memory, mut inputs) = (self.memory, Inputs::starting_at(0));
        let (seat, wild) = (memory.trick.to_move, memory.trick.wild);
        let (own, own_wilds) = self.hand.part_wild(wild);
        let (unseen, unseen_wilds) = memory.unseen(self.hand).part_wild(wild);
        let by_rank = ((own + unseen).ranks())
            .map(|rank| (rank.index() * 5 + own.count(rank)) * 5 + unseen.count(rank));
        inputs.some_of(Rank::COUNT * 25, by_rank);
        inputs.some_of(25, wild.map(|_| own_wilds * 5 + unseen_wilds));
        inputs.cards(memory.unplayed_hole());
        let rocket = unseen.contains(Hand::JOKERS);
        inputs.one_of([(unseen.at_least(4).len(), 4), (rocket.into(), 2)]);
        for other in [seat.next(), seat.previous()] {
            inputs.one_of([(seat.index(), 3), (memory.left(other), 21)]);
            inputs.cards(memory.played[other]);
            for lowest in memory.let_pass[other] {
                inputs.some_of(Rank::COUNT, lowest.map(Rank::index));
            }
            let lead = memory.last_lead[other].map(family_and_rank);
            inputs.some_of(FAMILIES * Rank::COUNT, lead);
        }
        let to_beat = memory.trick.to_beat();
        inputs.some_of(FAMILIES * Rank::COUNT, to_beat.map(family_and_rank));
        inputs.tempo(&self.plan, &self.rivals);
        inputs.ending_at(CONTEXT_END)
    }

    fn candidate(&self, turn: Turn) -> Candidate {
        let (memory, mut inputs) = (self.memory, Inputs::starting_at(CONTEXT_END));
        let (seat, cards) = (memory.trick.to_move, turn.map_or(Hand::EMPTY, Play::cards));
        let (rest, wild) = (self.hand - cards, memory.trick.wild);
        let plan = turn.map_or_else(|| self.plan.clone(), |_| Plan::with_wild(rest, wild));
        inputs.plan(&plan, &self.rivals);
        inputs.one_of([(rest.len(), 20)]);
        let harm = (plan.effort() - self.plan.effort() + 14).max(0) as usize / 4;
        inputs.one_of([(harm, 10)]);

        let (plain, spent) = cards.part_wild(wild);
        let taken = (plain.ranks())
            .map(|rank| (rank.index() * 4 + self.hand.count(rank) - 1) * 4 + plain.count(rank) - 1);
        inputs.some_of(Rank::COUNT * 16, taken);
        inputs.some_of(
            FAMILIES * 5,
            wild.and(turn).map(|play| family(play) * 5 + spent),
        );
        inputs.some_of(5, wild.map(|wild| rest.count(wild)));
        inputs.some_of(FAMILIES * Rank::COUNT, turn.map(family_and_rank));
        let kind = turn.map_or(Kind::ALL.len(), |play| play.kind() as usize);
        inputs.one_of([(kind, Kind::ALL.len() + 1)]);

        // What the next seat faces: this play or, after a pass, the one that stands.
        let top = turn.or(memory.trick.to_beat()).unwrap_or(Play::ROCKET);
        let (passes, family) = (usize::from(turn.is_none()), family(top));
        let danger = self.rivals.danger(top);
        inputs.one_of([(passes, 2), (family, FAMILIES), (danger, DANGERS)]);
        let could_go_out = |other| usize::from(memory.left(other) == top.cards().len());
        inputs.one_of([
            (passes, 2),
            (family, 3),
            (seat.index(), 3),
            (could_go_out(seat.next()), 2),
            (could_go_out(seat.previous()), 2),
        ]);
        let alike = plan.loose().exactly(top.kind().shape().width);
        let (lower, higher) = (alike.below(top.rank()), alike.above(top.rank()));
        inputs.one_of([
            (passes, 2),
            (family, 3),
            (lower.len(), 4),
            (higher.len(), 4),
        ]);
        Candidate {
            turn,
            inputs: inputs.ending_at(POLICY_INPUTS),
            plan,
        }
    }
}

fn family_and_rank(play: Play) -> usize {
    family(play) * Rank::COUNT + play.rank().index()
}
