//! Finds the turns that win however the unseen cards lie.

use std::cmp::Reverse;

use super::manners;
use crate::Stop;
use crate::doudizhu::solver::Solver;
use crate::doudizhu::wild::Spending;
use crate::doudizhu::{Hand, Knowledge, Memory, Plan, Play, Position, Seat, Turn};

/// The longest run of its own plays that a seat looks for.
const MAX_PLAYS: usize = 5;
/// The longest that excuses a lapse: the partner cannot see that a longer one is sure.
const PLAYS_AFTER_A_LAPSE: usize = 3;
const NODES_FOR_RUNS: u32 = 20_000;
/// How much longer a node takes with wild cards.
const COST_OF_WILD: u32 = 10;
/// The unseen cards are solved split by split when they can lie in no more ways than this.
const MAX_SPLITS: usize = 300;
const NODES_FOR_SPLITS: u64 = 12_000;
const NODES_FOR_A_TURN: u64 = 3_000;

/// Those of `turns` that are sure to win, or some of them; none if no proof is found.
pub(super) fn wins(known: &Knowledge, turns: &[Turn], stop: Stop) -> Vec<Turn> {
    // A partner with one card would rather go out than watch.
    let feed = manners::sure_feed(known)
        .filter(|_| known.hand.readings(known.memory.trick.wild).is_empty());
    match feed.or_else(|| run_out(known, turns)) {
        Some(play) => vec![Some(play)],
        None => {
            let open = turns
                .iter()
                .filter(|&&turn| !manners::is_a_needless_lapse(known, turn));
            winning_in_every_split(known, &Vec::from_iter(open.copied()), stop)
        }
    }
}

/// The start of a run of plays that nothing can stop. Of several, it is one that spares the bombs,
/// as each will double a stake that is already won.
fn run_out(known: &Knowledge, turns: &[Turn]) -> Option<Play> {
    let mut run = Run {
        seat: known.seat(),
        nodes_left: NODES_FOR_RUNS / known.memory.trick.wild.map_or(1, |_| COST_OF_WILD),
    };
    let spared =
        |play: &Play| usize::from(play.kind().is_explosive()) + bombs(known.hand - play.cards());
    let mut plays: Vec<Play> = turns.iter().flatten().copied().collect();
    plays.sort_by_key(|play| Reverse(spared(play)));
    (1..=MAX_PLAYS).fold(None, |best, length| {
        (plays.iter().copied())
            .take_while(|play| Some(spared(play)) > best.as_ref().map(spared))
            .filter(|&play| {
                length <= PLAYS_AFTER_A_LAPSE || !manners::is_a_needless_lapse(known, Some(play))
            })
            .find(|&play| run.wins_with(known.hand, known.memory, play, length))
            .or(best)
    })
}

fn bombs(hand: Hand) -> usize {
    hand.at_least(4).len() + usize::from(hand.contains(Hand::JOKERS))
}

/// A search in which the opponents may play any unseen cards, and the partner only passes.
struct Run {
    seat: Seat,
    nodes_left: u32,
}

impl Run {
    /// Whether the hand goes out in at most `plays` plays, starting with this one.
    fn wins_with(&mut self, hand: Hand, mut memory: Memory, play: Play, plays: usize) -> bool {
        let rest = hand - play.cards();
        if rest.is_empty() {
            return true;
        }
        // A plan never uses four with two, which would save two plays.
        let plan = || Plan::with_wild(rest, memory.trick.wild);
        if plays == 1 || plan().plays() >= plays + 2 * rest.at_least(4).len() {
            return false;
        }
        memory.record(Some(play));
        self.wins(rest, memory, plays - 1)
    }

    fn wins(&mut self, hand: Hand, memory: Memory, plays: usize) -> bool {
        let Some(nodes_left) = self.nodes_left.checked_sub(1) else {
            return false;
        };
        self.nodes_left = nodes_left;
        let (trick, mover) = (memory.trick, memory.trick.to_move);
        if mover == self.seat {
            let mut own = trick.turns(hand).into_iter().flatten();
            return own.any(|play| self.wins_with(hand, memory, play, plays));
        }
        let mut answers = vec![None];
        if !mover.sides_with(self.seat) {
            let placed = match mover {
                Seat::LANDLORD => memory.unplayed_hole(),
                _ => Hand::EMPTY,
            };
            (memory.unseen(hand)).each_play_with(
                trick.wild,
                trick.to_beat(),
                Spending::Anything,
                &mut |play| {
                    let needed = play.cards() + placed.without(play.cards());
                    answers.extend((needed.len() <= memory.left(mover)).then_some(Some(play)));
                },
            );
        }
        // The highest answer is the likeliest to end the search.
        answers.into_iter().rev().all(|answer| {
            let mut memory = memory;
            memory.record(answer);
            memory.left(mover) > 0 && self.wins(hand, memory, plays)
        })
    }
}

/// This finds the wins that need the partner, such as feeding its last card.
fn winning_in_every_split(known: &Knowledge, turns: &[Turn], stop: Stop) -> Vec<Turn> {
    let (unplaced, share) = known.unplaced();
    let mut splits = Vec::new();
    if !list_shares(Hand::EMPTY, unplaced, share, &mut splits) {
        return Vec::new();
    }
    let (mut solver, mut winners) = (Solver::new(stop), Vec::new());
    for &turn in turns {
        solver.limit_nodes(NODES_FOR_SPLITS.min(solver.nodes() + NODES_FOR_A_TURN));
        let doubt = splits.iter().position(|&share| {
            let position = Position {
                hands: known.hands_if(share),
                trick: known.memory.trick,
            };
            solver.wins(&position, turn) != Some(true)
        });
        match doubt {
            // A split that defeats one turn is likely to defeat the next.
            Some(index) => splits[..=index].rotate_right(1),
            None => winners.push(turn),
        }
    }
    winners
}

/// Lists each way to add `wanted` cards of `pool` to `share`; `false` if there are too many.
fn list_shares(share: Hand, pool: Hand, wanted: usize, shares: &mut Vec<Hand>) -> bool {
    if wanted > pool.len() {
        return true;
    }
    let Some(rank) = pool.lowest().filter(|_| wanted > 0) else {
        shares.push(share);
        return shares.len() <= MAX_SPLITS;
    };
    (0..=wanted.min(pool.count(rank))).all(|count| {
        let share = share + Hand::of(rank, count);
        list_shares(share, pool.above(rank), wanted - count, shares)
    })
}
