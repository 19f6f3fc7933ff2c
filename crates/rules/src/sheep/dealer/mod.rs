//! Turns a layout and a seed into a deal. The result is the same for ever, so whatever this module
//! and the ones it calls decide is pinned by golden tests.

mod audition;
mod filling;
mod neighbours;
mod plant;
mod stir;
mod stock;

use serde::{Deserialize, Serialize};

use super::deal::{Deal, Tile};
use super::game::{Sheep, Zone};
use super::layout::{Difficulty, Layout};
use super::moves::Move;
use super::player::Player;
use super::problems::LayoutProblem;
use super::puzzle::Puzzle;
use super::solver::{self, BeamSearch};
use crate::msg;
use crate::{Explain, Message, Rng, Stop};
use audition::audition;
use filling::Filling;
use neighbours::Neighbours;
use plant::plant;
use stir::stir;
use stock::Stock;

/// The nodes spent on a layout whose fixed kinds leave no easy way through.
const SEARCH_BUDGET: u64 = 40_000_000;
/// The nodes spent on the proof of a deal that is played with or without one.
const PROOF_BUDGET: u64 = 10_000_000;
/// The nodes spent on each level of a list, to mark those that cannot be won.
const GLANCE_BUDGET: u64 = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DealError {
    /// The first of [`Layout::problems`].
    Layout(LayoutProblem),
    /// Proved: however the free tiles are filled in, the fixed kinds lose the game.
    Impossible,
    /// The search ended with neither a winnable deal nor that proof.
    NotFound,
    Cancelled,
}

/// A deal with a proof. Only a layout whose every kind is fixed can come without one:
/// it is dealt as it stands.
pub fn deal(
    layout: &Layout,
    difficulty: Difficulty,
    seed: u64,
    stop: Stop,
) -> Result<Deal, DealError> {
    layout.check()?;
    let puzzle = Puzzle::of_layout(layout);
    let mut rng = Rng::new(seed);
    let stock = Stock::draw(layout, &mut rng);
    let filling = if stock.kinds() == 0 {
        let kinds: Vec<u8> = puzzle.fixed_kinds().collect();
        match solver::search(&puzzle, 0, 0, PROOF_BUDGET, stop) {
            BeamSearch::Found(line) => Some(Filling {
                kinds,
                order: solver::picks(&line),
            }),
            _ if stop() => None,
            _ => return Ok(lay_out(layout, &kinds)?),
        }
    } else {
        fill(&puzzle, &stock, difficulty, &mut rng, stop)?
    };
    let Filling { kinds, order } = filling.ok_or(DealError::Cancelled)?;
    let deal = lay_out(layout, &kinds)?;
    deal.proved_by(order).ok_or(DealError::NotFound)
}

/// Whether a short search proves that no deal of the layout can be won without props.
pub fn is_unwinnable(layout: &Layout, stop: Stop) -> bool {
    if !layout.has_fixed_kinds() || layout.check().is_err() {
        return false;
    }
    let puzzle = Puzzle::of_layout(layout);
    let new_kinds = Stock::draw(layout, &mut Rng::new(0)).new_kinds(&puzzle);
    let search = solver::search(&puzzle, new_kinds, 0, GLANCE_BUDGET, stop);
    matches!(search, BeamSearch::Exhausted)
}

/// Fills in the free tiles; `None` if stopped.
fn fill(
    puzzle: &Puzzle,
    stock: &Stock,
    difficulty: Difficulty,
    rng: &mut Rng,
    stop: Stop,
) -> Result<Option<Filling>, DealError> {
    let planted = best_planted(puzzle, stock, difficulty, rng, stop);
    if planted.is_some() || stop() {
        return Ok(planted.filter(|_| !stop()));
    }
    let new_kinds = stock.new_kinds(puzzle);
    let found = match solver::search(puzzle, new_kinds, rng.next_u64(), SEARCH_BUDGET, stop) {
        BeamSearch::Found(line) => stock.fill_along(puzzle, &line),
        BeamSearch::Exhausted => return Err(DealError::Impossible),
        BeamSearch::GaveUp if stop() => return Ok(None),
        BeamSearch::GaveUp => return Err(DealError::NotFound),
    };
    let stirred = audition(puzzle, difficulty, rng, stop, |tension, rng| {
        Some(stir(puzzle, found.clone(), tension, rng))
    });
    Ok(stirred.filter(|_| !stop()))
}

fn best_planted(
    puzzle: &Puzzle,
    stock: &Stock,
    difficulty: Difficulty,
    rng: &mut Rng,
    stop: Stop,
) -> Option<Filling> {
    let neighbours = Neighbours::of(puzzle);
    audition(puzzle, difficulty, rng, stop, |tension, rng| {
        plant(puzzle, &neighbours, stock, tension, rng)
    })
}

/// The original's way: triples, shuffled, with no promise.
pub fn plain_shuffle(layout: &Layout, seed: u64) -> Result<Deal, DealError> {
    layout.check()?;
    let mut rng = Rng::new(seed);
    let mut loose = Stock::draw(layout, &mut rng).shuffled(&mut rng).into_iter();
    let kinds: Vec<u8> = (layout.places.iter())
        .filter_map(|place| place.kind.or_else(|| loose.next()))
        .collect();
    Ok(lay_out(layout, &kinds)?)
}

fn lay_out(layout: &Layout, kinds: &[u8]) -> Result<Deal, LayoutProblem> {
    let tiles = layout.places.iter().zip(kinds).map(|(place, &kind)| Tile {
        x: place.x,
        y: place.y,
        layer: place.layer,
        kind,
        hidden: place.hidden,
    });
    Deal::new(tiles.collect(), layout.tray, layout.props)
}

/// The move that uses the shuffle prop. It comes with a proof whenever any arrangement can be won,
/// even if `stop` cuts short the choice of a friendly one.
pub fn shuffle(game: &Sheep, seed: u64, stop: Stop) -> Move {
    let (mut puzzle, numbers) = Puzzle::of_game(game);
    let table: Vec<usize> = (0..numbers.len())
        .filter(|&tile| game.zone(numbers[tile]) == Zone::Table)
        .collect();
    let stock = Stock::of((table.iter()).filter_map(|&tile| puzzle.places[tile].kind.take()));
    let mut rng = Rng::new(seed);
    match best_planted(&puzzle, &stock, Difficulty::Easy, &mut rng, stop) {
        Some(Filling { kinds, order }) => Move::Shuffle {
            kinds: table.iter().map(|&tile| kinds[tile]).collect(),
            solution: Some(order.iter().map(|&tile| numbers[tile]).collect()),
        },
        None => Move::Shuffle {
            kinds: stock.shuffled(&mut rng),
            solution: None,
        },
    }
}

/// How a simulated player fared, who sees only what a person sees and uses no prop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WinRate {
    pub wins: u32,
    pub games: u32,
}

impl WinRate {
    /// Rounded to the nearest.
    pub fn percent(&self) -> u32 {
        (200 * self.wins + self.games) / (2 * self.games).max(1)
    }
}

/// Deals the layout at its own difficulty from the seeds `0..deals`, and plays each several times.
pub fn win_rate(layout: &Layout, deals: u32, stop: Stop) -> Result<WinRate, DealError> {
    const GAMES_A_DEAL: u32 = 10;
    layout.check()?;
    let puzzle = Puzzle::of_layout(layout);
    let mut kinds: Vec<u8> = puzzle.fixed_kinds().collect();
    let varies = kinds.len() < layout.places.len();
    let mut rate = WinRate { wins: 0, games: 0 };
    for seed in 0..u64::from(deals) {
        if stop() {
            return Err(DealError::Cancelled);
        }
        if varies {
            let deal = deal(layout, layout.difficulty, seed, stop)?;
            kinds = deal.tiles().iter().map(|tile| tile.kind).collect();
        }
        // Other games than those by which the dealer chose the deal.
        let mut rng = Rng::stream(seed, 1);
        for _ in 0..GAMES_A_DEAL {
            rate.wins += u32::from(Player::new(&puzzle, &kinds).wins(&mut rng, &mut 0));
            rate.games += 1;
        }
    }
    Ok(rate)
}

impl From<LayoutProblem> for DealError {
    fn from(problem: LayoutProblem) -> Self {
        Self::Layout(problem)
    }
}

impl Explain for DealError {
    fn explain(&self) -> Message {
        match self {
            Self::Layout(problem) => problem.explain(),
            Self::Impossible => msg!("sheep-deal-impossible"),
            Self::NotFound => msg!("sheep-deal-not-found"),
            Self::Cancelled => msg!("sheep-deal-cancelled"),
        }
    }
}
