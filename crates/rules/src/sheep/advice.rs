//! The solver at the player's side: hints, the "still winnable" lamp, the way back, and where a game was lost.

use serde::{Deserialize, Serialize};

use super::dealer::shuffle;
use super::game::{Sheep, Zone};
use super::moves::{Move, Prop};
use super::player::Player;
use super::puzzle::Puzzle;
use super::solver::{Verdict, solve};
use crate::{Game, Playthrough, Stop};

/// A budget in nodes that suits a person waiting for a hint.
pub const HINT_BUDGET: u64 = 5_000_000;
/// A position of up to this many tiles gets the larger budget that it takes to decide it.
const SMALL: usize = 60;
const SMALL_BUDGET_FACTOR: u64 = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assessment {
    /// Whether the position can be won without props.
    pub verdict: Verdict,
    /// Moves that win from here, if any were found. They begin with props only if the verdict is
    /// not [`Verdict::Winnable`].
    pub line: Option<Vec<Move>>,
    /// Legal moves, the best first: the start of `line`, then what looks good on the table.
    /// Empty only when the game is over, and always following the first one ends the game.
    pub suggestions: Vec<Move>,
}

/// Assessment for the position as it stands. `earlier` is the last [`Assessment::line`] of this game, or
/// empty; while it or a proof still works, there is no search and the answer is instant.
pub fn advise(play: &Playthrough<Sheep>, earlier: &[Move], budget: u64, stop: Stop) -> Assessment {
    let game = play.game();
    let known = KnownLines::of(play, earlier);
    let verdict = known.judge(game, budget, stop);
    let line = match &verdict {
        Verdict::Winnable(picks) => Some(as_moves(Vec::new(), picks)),
        _ => rescue(game, &known, budget / 4, stop),
    };
    let first = line.iter().flatten().next().cloned();
    let others = (plausible_moves(game).into_iter()).filter(|mv| Some(mv) != first.as_ref());
    Assessment {
        suggestions: first.iter().cloned().chain(others).collect(),
        verdict,
        line,
    }
}

/// The latest position of a game that is known to be winnable without props.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WayBack {
    /// How many of the playthrough's moves to undo; 0 if it is the present one.
    pub moves: usize,
    /// What wins from there. Pass it to [`advise`], which might not find it again.
    pub line: Vec<Move>,
}

/// `None` if no position of the game so far is known to be winnable, or if stopped.
pub fn way_back(
    play: &Playthrough<Sheep>,
    earlier: &[Move],
    budget: u64,
    stop: Stop,
) -> Option<WayBack> {
    let known = KnownLines::of(play, earlier);
    let moves = play.moves();
    let mut probe = play.clone();
    let mut judge = |count: usize| {
        probe.seek(count);
        match known.judge(probe.game(), budget / 4, stop) {
            Verdict::Winnable(picks) => Some(picks),
            _ => None,
        }
    };
    // Picks never make a lost position winnable again, so each run of picks can be bisected.
    let mut end = moves.len();
    let (count, picks) = loop {
        if let Some(picks) = judge(end) {
            break (end, picks);
        }
        let last_prop = moves[..end]
            .iter()
            .rposition(|mv| !matches!(mv, Move::Pick(_)));
        let mut good = last_prop.map_or(0, |prop| prop + 1);
        if good < end
            && let Some(mut picks) = judge(good)
        {
            while good + 1 < end {
                let middle = good.midpoint(end);
                match judge(middle) {
                    Some(later) => (good, picks) = (middle, later),
                    None => end = middle,
                }
            }
            break (good, picks);
        }
        end = last_prop?;
    };
    (!stop()).then(|| WayBack {
        moves: moves.len() - count,
        line: as_moves(Vec::new(), &picks),
    })
}

/// Where a lost game went wrong, as far as that is proved. Picks are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TurningPoint {
    /// Picks alone could win before this one, and never again after it.
    LostAt(usize),
    /// They could after so many, and no later win was found.
    OpenAfter(usize),
    /// They could not win the deal at all.
    Hopeless,
    Unknown,
}

pub fn turning_point(
    play: &Playthrough<Sheep>,
    earlier: &[Move],
    budget: u64,
    stop: Stop,
) -> TurningPoint {
    let moves = play.moves();
    let is_lost = |count: usize| {
        let mut probe = play.clone();
        probe.seek(count);
        solve(probe.game(), budget, stop) == Verdict::Unwinnable
    };
    let Some(way) = way_back(play, earlier, budget, stop) else {
        return if is_lost(0) {
            TurningPoint::Hopeless
        } else {
            TurningPoint::Unknown
        };
    };
    let good = moves.len() - way.moves;
    let count = |wanted: fn(&&Move) -> bool| moves[..good].iter().filter(wanted).count();
    let picks = count(|mv| matches!(mv, Move::Pick(_))) - count(|mv| matches!(mv, Move::Undo));
    // A prop may have opened the game again, so the position after each needs its own proof.
    let mut after_props = (good..moves.len()).filter(|&at| !matches!(moves[at], Move::Pick(_)));
    let is_proved = matches!(moves.get(good), Some(Move::Pick(_)))
        && is_lost(good + 1)
        && after_props.all(|at| is_lost(at + 1));
    match is_proved {
        true => TurningPoint::LostAt(picks + 1),
        false => TurningPoint::OpenAfter(picks),
    }
}

/// Orders of picks that won this game at some point, the latest first.
struct KnownLines(Vec<Vec<usize>>);

impl KnownLines {
    fn of(play: &Playthrough<Sheep>, earlier: &[Move]) -> Self {
        let picked = |mv: &Move| match *mv {
            Move::Pick(tile) => Some(tile),
            _ => None,
        };
        let shuffles = play.moves().iter().rev().filter_map(|mv| match mv {
            Move::Shuffle { solution, .. } => solution.clone(),
            _ => None,
        });
        let lines = std::iter::once(earlier.iter().filter_map(picked).collect())
            .chain(shuffles)
            .chain(play.setup().solution().map(Vec::from));
        Self(lines.collect())
    }

    fn judge(&self, game: &Sheep, budget: u64, stop: Stop) -> Verdict {
        match self.0.iter().find_map(|line| rest_of(line, game)) {
            Some(picks) => Verdict::Winnable(picks),
            None if game.tiles_left() <= SMALL => {
                solve(game, budget.saturating_mul(SMALL_BUDGET_FACTOR), stop)
            }
            None => solve(game, budget, stop),
        }
    }
}

/// The line without the tiles that have been picked meanwhile, if it still wins.
fn rest_of(line: &[usize], game: &Sheep) -> Option<Vec<usize>> {
    let mut in_line = vec![false; game.deal().tiles().len()];
    let mut rest = Vec::new();
    for &tile in line {
        *in_line.get_mut(tile)? = true;
        if matches!(game.zone(tile), Zone::Table | Zone::Holding(_)) {
            rest.push(tile);
        }
    }
    // Tiles picked before the line begins, and since taken back or set aside, come first.
    let mut picks: Vec<usize> = (game.table().chain(game.holding().iter().copied()))
        .filter(|&tile| !in_line[tile])
        .collect();
    picks.sort_by_key(|&tile| std::cmp::Reverse(game.deal().tiles()[tile].layer));
    picks.extend(rest);
    game.is_won_by(&picks).then_some(picks)
}

/// A winning line that begins with props, the mildest that will do.
fn rescue(game: &Sheep, known: &KnownLines, budget: u64, stop: Stop) -> Option<Vec<Move>> {
    let undos = usize::from(game.uses_left(Prop::Undo));
    let mut openings = vec![vec![Move::Undo], vec![Move::SetAside], vec![Move::Revive]];
    openings.extend((undos > 1).then(|| vec![Move::Undo; undos]));
    openings.push(vec![Move::Revive, Move::SetAside]);
    let positions: Vec<(Vec<Move>, Sheep)> = (openings.iter())
        .filter_map(|props| {
            let mut after = game.clone();
            let used: Vec<Move> = (props.iter().cloned())
                .take_while(|prop| after.play(prop).is_ok())
                .collect();
            (!used.is_empty()).then_some((used, after))
        })
        .collect();

    let by_picks = positions.iter().find_map(|(props, after)| {
        let Verdict::Winnable(picks) = known.judge(after, budget, stop) else {
            return None;
        };
        Some(as_moves(props.clone(), &picks))
    });
    by_picks.or_else(|| {
        let mut starts = std::iter::once((Vec::new(), game.clone())).chain(positions);
        starts.find_map(|(mut props, after)| {
            after.usable(Prop::Shuffle).ok()?;
            let mv = shuffle(&after, after.move_count() as u64, stop);
            let Move::Shuffle { solution, .. } = &mv else {
                return None;
            };
            let picks = solution.clone()?;
            props.push(mv);
            Some(as_moves(props, &picks))
        })
    })
}

fn as_moves(mut props: Vec<Move>, picks: &[usize]) -> Vec<Move> {
    props.extend(picks.iter().copied().map(Move::Pick));
    props
}

/// What a person might do, the most appealing first.
fn plausible_moves(game: &Sheep) -> Vec<Move> {
    if game.outcome().is_some() {
        return Vec::new();
    }
    if game.is_tray_full() {
        let rescues = [
            (Prop::SetAside, Move::SetAside),
            (Prop::Revive, Move::Revive),
            (Prop::Undo, Move::Undo),
        ];
        return (rescues.into_iter())
            .filter_map(|(prop, mv)| game.usable(prop).is_ok().then_some(mv))
            .collect();
    }
    let (puzzle, numbers) = Puzzle::of_game(game);
    let kinds: Vec<u8> = puzzle.fixed_kinds().collect();
    let ranking = Player::new(&puzzle, &kinds).ranking();
    ranking.iter().map(|&t| Move::Pick(numbers[t])).collect()
}
