//! A concrete deal: the setup of a game.

use std::sync::Arc;

use super::layout::{Layout, MAX_KINDS, Place, Props};
use super::problems::LayoutProblem;
use super::stacking::Stacking;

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
#[derive(Clone, Debug)]
pub struct Deal {
    tiles: Arc<[Tile]>,
    stacking: Arc<Stacking>,
    tray: u8,
    props: Props,
    pub(super) solution: Option<Arc<[usize]>>,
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
