//! Brings the top row home tile by tile, by routes that also take the other tiles nearer to theirs.

use super::beam::{Aim, Beam};
use super::cell_map::{CellMap, apart};
use super::errand::{Errand, Stance};
use crate::Stop;
use crate::fifteen::{Board, Direction, Tile};

/// How many steps longer than the shortest an errand's route may be.
const DETOUR: u16 = 10;
/// The costs that routes are compared by: of a step made, and of each step that a tile is from home.
const STEP_COST: i32 = 8;
const DISTANCE_COST: i32 = 6;

/// The steps that solve the top row of a board with three rows or more, by a beam of that width.
pub fn solve(board: &Board, width: usize, stop: Stop) -> Option<Vec<Direction>> {
    let map = CellMap::new(board.size());
    let mut beam = Beam::new(&map, board, Route::default(), width);
    for tile in 1..=board.size().width() as Tile {
        let mut fetch = Fetch {
            map: &map,
            errand: Errand::new(&map, tile),
            tile,
        };
        for (route, tiles, gap) in beam.boards() {
            route.stance = fetch.errand.stance(tiles, gap);
            fetch.errand.start_at(route.stance);
        }
        for (route, ..) in beam.boards() {
            (!stop()).then_some(())?;
            route.needed = fetch.errand.measure(route.stance, DETOUR / 2);
            route.allowed = route.needed + DETOUR;
            // From here on, the steps needed stand in for this tile's cost.
            route.cost -= fetch.cost_of(tile, route.stance.tile.into());
        }
        while !beam.states().all(|route| fetch.is_reached(route)) {
            beam.advance(&fetch, stop)?;
        }
    }
    let best = beam
        .states()
        .enumerate()
        .min_by_key(|(_, route)| route.cost);
    best.map(|(member, _)| beam.steps_to(member))
}

#[derive(Clone, Copy, Default)]
struct Route {
    stance: Stance,
    /// The steps that the errand still needs, and the most that it may still take.
    needed: u16,
    allowed: u16,
    /// Of the steps made, and of the change in where the tiles that are yet to be fetched lie.
    cost: i32,
}

/// The aim of one errand.
struct Fetch<'a> {
    map: &'a CellMap,
    errand: Errand<'a>,
    tile: Tile,
}

impl Fetch<'_> {
    /// The squares make it worth more to help a far tile, which no later route may pass in time.
    #[inline]
    fn cost_of(&self, tile: Tile, cell: usize) -> i32 {
        let [columns, rows] = apart(self.map.point(cell), self.map.home(tile));
        DISTANCE_COST * (columns + rows) + columns * columns + rows * rows
    }
}

impl Aim for Fetch<'_> {
    type State = Route;
    /// So a shortest way on is always open, and the beam cannot die out.
    const TURNS_BACK: bool = true;

    #[inline]
    fn after(&self, route: Route, tiles: &[Tile], source: usize, gap: usize) -> Option<Route> {
        let stance = self.errand.after(route.stance, source)?;
        let needed = self.errand.distance(stance);
        let change = match tiles[source] {
            tile if tile == self.tile => 0,
            tile => self.cost_of(tile, gap) - self.cost_of(tile, source),
        };
        (needed < route.allowed).then(|| Route {
            stance,
            needed,
            allowed: route.allowed - 1,
            cost: route.cost + STEP_COST + change,
        })
    }

    fn score(&self, route: Route) -> i32 {
        route.cost + STEP_COST * i32::from(route.needed)
    }

    fn is_reached(&self, route: Route) -> bool {
        route.needed == 0
    }
}
