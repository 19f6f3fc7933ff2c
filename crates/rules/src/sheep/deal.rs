//! A concrete deal: the setup of a game, and the form in which it is stored.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::game::Sheep;
use super::layout::{Layout, MAX_KINDS, Place, Props};
use super::problems::LayoutProblem;
use super::stacking::Stacking;
use crate::Game;

/// A tile as it was dealt. Moves name it by its index in [`Deal::tiles`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub x: i32,
    pub y: i32,
    pub layer: u16,
    pub kind: u8,
    /// Face down until uncovered.
    pub hidden: bool,
}

impl Tile {
    /// Its place in a layout, with its kind fixed.
    pub fn place(&self) -> Place {
        Place {
            kind: Some(self.kind),
            hidden: self.hidden,
            ..Place::at(self.x, self.y, self.layer)
        }
    }
}

/// Always sound, and cheap to clone.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Deal {
    tiles: Arc<[Tile]>,
    stacking: Arc<Stacking>,
    tray: u8,
    props: Props,
    solution: Option<Arc<[usize]>>,
}

impl Deal {
    /// A deal of exactly these tiles, with no promise that it can be won.
    pub fn new(tiles: Vec<Tile>, tray: u8, props: Props) -> Result<Self, LayoutProblem> {
        let layout = Layout {
            tray,
            ..Layout::new(tiles.iter().map(Tile::place).collect(), MAX_KINDS)
        };
        layout.check()?;
        Ok(Self {
            tiles: tiles.into(),
            stacking: Stacking::new(&layout.places).into(),
            tray,
            props,
            solution: None,
        })
    }

    /// The same deal with a proof, if these picks do win it.
    pub(super) fn proved_by(self, picks: Vec<usize>) -> Option<Self> {
        Sheep::new(&self).is_won_by(&picks).then(|| Self {
            solution: Some(picks.into()),
            ..self
        })
    }

    /// In the order of the layout's places.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub fn tray(&self) -> u8 {
        self.tray
    }

    pub fn props(&self) -> Props {
        self.props
    }

    /// The proof: picks that win without a prop.
    pub fn solution(&self) -> Option<&[usize]> {
        self.solution.as_deref()
    }

    pub(super) fn stacking(&self) -> &Stacking {
        &self.stacking
    }
}

impl PartialEq for Deal {
    fn eq(&self, other: &Self) -> bool {
        (&self.tiles, self.tray, self.props, &self.solution)
            == (&other.tiles, other.tray, other.props, &other.solution)
    }
}

/// The form in saves and in the output of `sheep deal`. It never changes.
#[derive(Serialize, Deserialize)]
struct Stored {
    tray: u8,
    /// `[x, y, layer, kind]`
    tiles: Vec<(i32, i32, u16, u8)>,
    hidden: Vec<usize>,
    props: Props,
    solution: Option<Vec<usize>>,
}

impl From<Deal> for Stored {
    fn from(deal: Deal) -> Self {
        let tiles = deal.tiles();
        Self {
            tray: deal.tray,
            tiles: (tiles.iter().map(|t| (t.x, t.y, t.layer, t.kind))).collect(),
            hidden: (0..tiles.len()).filter(|&t| tiles[t].hidden).collect(),
            props: deal.props,
            solution: deal.solution().map(Vec::from),
        }
    }
}

/// Why a stored deal is refused.
#[derive(Debug, thiserror::Error)]
enum Damage {
    #[error("the tiles make no deal: {0:?}")]
    Tiles(LayoutProblem),
    #[error("there is no tile {0} to lie face down")]
    Hidden(usize),
    #[error("the solution does not win the deal")]
    Solution,
}

impl TryFrom<Stored> for Deal {
    type Error = Damage;

    fn try_from(stored: Stored) -> Result<Self, Damage> {
        let mut tiles: Vec<Tile> = (stored.tiles.into_iter())
            .map(|(x, y, layer, kind)| Tile {
                x,
                y,
                layer,
                kind,
                hidden: false,
            })
            .collect();
        for tile in stored.hidden {
            tiles.get_mut(tile).ok_or(Damage::Hidden(tile))?.hidden = true;
        }
        let deal = Self::new(tiles, stored.tray, stored.props).map_err(Damage::Tiles)?;
        match stored.solution {
            Some(picks) => deal.proved_by(picks).ok_or(Damage::Solution),
            None => Ok(deal),
        }
    }
}
