//! Exact play with open hands: a depth-first search that remembers what it has proved.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::rivals::Rivals;
use super::{Hand, Kind, Might, Move, Phase, Plan, Play, Position, Rank, Seat, Turn, View};
use crate::Stop;

/// More plays than any hand has cards.
const NO_LIMIT: u8 = u8::MAX;
/// The table starts again when it has this many positions, which bounds its memory.
const MAX_REMEMBERED: usize = 1_800_000;
const NODES_BETWEEN_STOPS: u64 = 1024;
/// Spent at most on telling quick wins from slow ones, after the verdicts.
const NODES_FOR_LENGTHS: u64 = 300_000;
/// A few seconds' work. Puzzles need far less, but a level may hold a whole deal.
const NODES_AT_THE_TABLE: u64 = 1_500_000;

/// The moves of the seat to move, and what is proved about them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ranking<M> {
    /// Every legal move, the best first: the landlord wins soonest, and a farmer who cannot win
    /// holds out longest.
    pub moves: Vec<M>,
    /// How many of the first moves are proved to win for the side to move. `Some(0)` is a proved
    /// loss; with `None`, the search ended too soon and the order is a guess.
    pub winning: Option<usize>,
}

/// Solves an open view for the seat to move, for as long as a player would wait.
/// `None` unless every hand is shown and cards are being played.
pub fn best_moves(view: &View, stop: Stop) -> Option<Ranking<Move>> {
    let position = view.position().filter(|_| view.phase() == Phase::Playing)?;
    let Ranking { moves, winning } = Solver::at_the_table(stop).ranked(&position);
    let moves = moves.into_iter().map(|turn| view.move_of(turn)).collect();
    Some(Ranking { moves, winning })
}

/// A position, less the kickers of the play to beat, which do not matter.
#[derive(PartialEq, Eq, Hash)]
struct Key([Hand; 3], Seat, Option<(Seat, Kind, Might, Rank, u8)>);

impl Key {
    fn of(hands: [Hand; 3], position: &Position) -> Self {
        let top = (position.trick.top).map(|(maker, play)| {
            (
                maker,
                play.kind(),
                play.might(),
                play.rank(),
                play.length() as u8,
            )
        });
        Self(hands, position.trick.to_move, top)
    }
}

/// What is proved about the number of plays that the landlord needs to win.
#[derive(Clone, Copy)]
struct Needed {
    more_than: u8,
    at_most: u8,
}

impl Needed {
    const UNKNOWN: Self = Self {
        more_than: 0,
        at_most: NO_LIMIT,
    };
}

/// Its answers are `None` once it is stopped or has spent its budget.
pub struct Solver<'a> {
    proved: FxHashMap<Key, Needed>,
    /// What last won with the same own hand and the same play to beat.
    killers: FxHashMap<Key, Turn>,
    nodes: u64,
    budget: u64,
    stop: Stop<'a>,
}

impl<'a> Solver<'a> {
    pub fn new(stop: Stop<'a>) -> Self {
        Self {
            proved: FxHashMap::default(),
            killers: FxHashMap::default(),
            nodes: 0,
            budget: u64::MAX,
            stop,
        }
    }

    /// A solver that gives up before a player tires of waiting.
    pub fn at_the_table(stop: Stop<'a>) -> Self {
        Self {
            budget: NODES_AT_THE_TABLE,
            ..Self::new(stop)
        }
    }

    /// Makes it give up when [`Solver::nodes`] reaches this number.
    pub fn limit_nodes(&mut self, nodes: u64) {
        self.budget = nodes;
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

    /// Every legal turn, the best first as far as the budget can tell.
    pub fn ranked(&mut self, position: &Position) -> Ranking<Turn> {
        // One winning turn is far cheaper to find than the verdict on all.
        let winner = self.winning_turn(position);
        self.rank_all(position).unwrap_or_else(|| {
            let mut moves = likely_order(position);
            moves.sort_by_key(|&turn| Some(turn) != winner.flatten());
            let winning = winner.map(|winner| usize::from(winner.is_some()));
            Ranking { moves, winning }
        })
    }

    fn rank_all(&mut self, position: &Position) -> Option<Ranking<Turn>> {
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
        Some(Ranking {
            winning: Some(winning.len()),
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
        if plays == 0 {
            return Some(false);
        }
        let wanted = position.trick.to_move == Seat::LANDLORD;
        let mut turns = position.turns();
        if turns.iter().any(|&turn| position.is_won_by(turn)) {
            return Some(wanted);
        }
        if let [only] = turns[..] {
            return self.landlord_wins_after(position, only, plays);
        }
        let key = Key::of(position.hands, position);
        let mut needed = self.proved.get(&key).copied().unwrap_or(Needed::UNKNOWN);
        if plays <= needed.more_than || plays >= needed.at_most {
            return Some(plays >= needed.at_most);
        }
        self.count_node()?;

        let own = Key::of([position.hand(), Hand::EMPTY, Hand::EMPTY], position);
        let killer = self.killers.get(&own).copied();
        turns.sort_by_cached_key(|&turn| (Some(turn) != killer, cost(position, turn)));
        let mut verdict = !wanted;
        for turn in turns {
            if self.landlord_wins_after(position, turn, plays)? == wanted {
                self.killers.insert(own, turn);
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
            self.killers.clear();
        }
        self.proved.insert(key, needed);
        Some(verdict)
    }

    fn count_node(&mut self) -> Option<()> {
        let stopped = self.nodes.is_multiple_of(NODES_BETWEEN_STOPS) && (self.stop)();
        (!stopped && self.nodes < self.budget).then(|| self.nodes += 1)
    }
}

/// The legal turns, the most promising first.
fn likely_order(position: &Position) -> Vec<Turn> {
    let mut turns = position.turns();
    turns.sort_by_cached_key(|&turn| (!position.is_won_by(turn), cost(position, turn)));
    turns
}

/// Lower for a turn that keeps the lead and leaves few plays that can be beaten.
/// The weights only change how soon a proof is found.
fn cost(position: &Position, turn: Turn) -> i32 {
    let seat = position.trick.to_move;
    let plan = Plan::of(position.hand() - turn.map_or(Hand::EMPTY, Play::cards));
    let rivals = Rivals::open(position.hands, seat);
    let danger = |play| rivals.danger(play) as i32;
    let (sure, exposed) = (plan.parts().map(danger)).fold((0, 0), |(sure, exposed), danger| {
        (sure + i32::from(danger == 0), exposed + danger)
    });
    let losers = (plan.plays() as i32 - sure).max(0);
    let top = turn.map(|play| (seat, play)).or(position.trick.top);
    let keeps_the_lead =
        top.is_some_and(|(maker, play)| maker.sides_with(seat) && danger(play) == 0);
    let initiative = match (keeps_the_lead, losers) {
        (true, 0 | 1) => 100,
        (true, _) => 10,
        (false, _) => 0,
    };
    let spent = turn.map_or(12, |play| -2 * danger(play));
    plan.effort() + 4 * losers - 6 * sure + 2 * exposed + spent - initiative
}
