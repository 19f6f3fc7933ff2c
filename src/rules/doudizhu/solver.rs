//! Exact play with open hands: a depth-first search that remembers what it has proved.

use rustc_hash::FxHashMap;

use super::{Doudizhu, Hand, Kind, Move, Phase, Plan, Position, Rank, Seat, Turn};
use crate::rules::Stop;

/// More plays than any hand has cards.
const NO_LIMIT: u8 = u8::MAX;
/// The table starts again when it has this many positions, about 80 MB.
const MAX_REMEMBERED: usize = 1_800_000;
const NODES_BETWEEN_STOPS: u64 = 1024;
/// Spent at most on telling quick wins from slow ones, after the verdicts.
const NODES_FOR_LENGTHS: u64 = 300_000;

/// The verdict on a position, and the moves of the seat to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis<M> {
    pub landlord_wins: bool,
    /// Every legal move, the best first: the landlord wins soonest, and a farmer who cannot win
    /// holds out longest.
    pub moves: Vec<M>,
    /// How many of the first moves win for the side to move.
    pub winning: usize,
}

/// Solves a game whose cards are being played. `None` in other phases, or when stopped.
pub fn best_moves(game: &Doudizhu, stop: Stop) -> Option<Analysis<Move>> {
    let view = game.view(game.turn().filter(|_| game.phase() == Phase::Playing)?);
    let analysis = Solver::new(stop).analyse(&game.position()?)?;
    Some(Analysis {
        landlord_wins: analysis.landlord_wins,
        moves: (analysis.moves.into_iter())
            .map(|turn| view.move_of(turn))
            .collect(),
        winning: analysis.winning,
    })
}

/// A position, less the kickers of the play to beat, which do not matter.
#[derive(PartialEq, Eq, Hash)]
struct Key([Hand; 3], Seat, Option<(Seat, Kind, Rank, u8)>);

/// What is proved about the number of plays that the landlord needs to win.
#[derive(Clone, Copy)]
struct Needed {
    more_than: u8,
    at_most: u8,
}

/// Its answers are `None` once it is stopped or has spent its budget.
pub struct Solver<'a> {
    proved: FxHashMap<Key, Needed>,
    nodes: u64,
    budget: u64,
    stop: Stop<'a>,
}

impl<'a> Solver<'a> {
    pub fn new(stop: Stop<'a>) -> Self {
        Self::with_budget(u64::MAX, stop)
    }

    pub fn with_budget(nodes: u64, stop: Stop<'a>) -> Self {
        Self {
            proved: FxHashMap::default(),
            nodes: 0,
            budget: nodes,
            stop,
        }
    }

    /// The positions searched so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// A turn that wins for the side to move, if there is one.
    pub fn winning_turn(&mut self, position: &Position) -> Option<Option<Turn>> {
        for turn in likely_order(position) {
            if self.wins(position, turn)? {
                return Some(Some(turn));
            }
        }
        Some(None)
    }

    /// Whether the side to move wins with this turn.
    pub fn wins(&mut self, position: &Position, turn: Turn) -> Option<bool> {
        let landlord_wins = self.landlord_wins_after(position, turn, NO_LIMIT)?;
        Some(landlord_wins == (position.trick.to_move == Seat::LANDLORD))
    }

    pub fn analyse(&mut self, position: &Position) -> Option<Analysis<Turn>> {
        let (mut winning, mut losing) = (Vec::new(), Vec::new());
        for turn in likely_order(position) {
            match self.wins(position, turn)? {
                true => winning.push(turn),
                false => losing.push(turn),
            }
        }
        let budget = self.budget;
        self.budget = budget.min(self.nodes + NODES_FOR_LENGTHS);
        let landlord_moves = position.trick.to_move == Seat::LANDLORD;
        if landlord_moves {
            winning.sort_by_cached_key(|&turn| self.plays_needed(position, turn));
        } else if winning.is_empty() {
            losing.sort_by_cached_key(|&turn| NO_LIMIT - self.plays_needed(position, turn));
        }
        self.budget = budget;
        Some(Analysis {
            landlord_wins: landlord_moves != winning.is_empty(),
            winning: winning.len(),
            moves: [winning, losing].concat(),
        })
    }

    /// The fewest plays in which the landlord is known to win after this turn.
    fn plays_needed(&mut self, position: &Position, turn: Turn) -> u8 {
        let most = position.hands[Seat::LANDLORD].len() as u8;
        (1..most)
            .find(|&plays| self.landlord_wins_after(position, turn, plays) == Some(true))
            .unwrap_or(most)
    }

    fn landlord_wins_after(&mut self, position: &Position, turn: Turn, plays: u8) -> Option<bool> {
        let landlord_moves = position.trick.to_move == Seat::LANDLORD;
        if position.is_won_by(turn) {
            return Some(landlord_moves);
        }
        let plays = plays - u8::from(landlord_moves && turn.is_some());
        self.landlord_wins(&position.after(turn), plays)
    }

    /// Whether the landlord can force a win in at most this many plays.
    fn landlord_wins(&mut self, position: &Position, plays: u8) -> Option<bool> {
        let plays = plays.min(position.hands[Seat::LANDLORD].len() as u8);
        let top = (position.trick.top)
            .map(|(maker, play)| (maker, play.kind(), play.rank(), play.length() as u8));
        let key = Key(position.hands, position.trick.to_move, top);
        let mut needed = self.proved.get(&key).copied().unwrap_or(Needed {
            more_than: 0,
            at_most: NO_LIMIT,
        });
        if plays <= needed.more_than || plays >= needed.at_most {
            return Some(plays >= needed.at_most);
        }
        self.count_node()?;

        let wanted = position.trick.to_move == Seat::LANDLORD;
        let mut verdict = !wanted;
        for turn in likely_order(position) {
            if self.landlord_wins_after(position, turn, plays)? == wanted {
                verdict = wanted;
                break;
            }
        }
        match verdict {
            true => needed.at_most = plays,
            false => needed.more_than = plays,
        }
        if self.proved.len() >= MAX_REMEMBERED {
            self.proved.clear();
        }
        self.proved.insert(key, needed);
        Some(verdict)
    }

    fn count_node(&mut self) -> Option<()> {
        let stopped = self.nodes.is_multiple_of(NODES_BETWEEN_STOPS) && (self.stop)();
        (!stopped && self.nodes < self.budget).then(|| self.nodes += 1)
    }
}

/// The legal turns, with those that leave the tidiest hand first.
pub(super) fn likely_order(position: &Position) -> Vec<Turn> {
    let (hand, mut turns) = (position.hand(), position.turns());
    turns.sort_by_cached_key(|turn| match turn {
        Some(play) if play.cards() == hand => i32::MIN,
        Some(play) => Plan::of(hand - play.cards()).effort(),
        None => Plan::of(hand).effort(),
    });
    turns
}
