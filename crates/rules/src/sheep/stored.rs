//! The form in which a deal is stored, and the check of its proof by the rules.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::deal::{Deal, Tile};
use super::game::Sheep;
use super::layout::Props;
use crate::Game;

impl Deal {
    /// The same deal with a proof, if these picks do win it.
    pub(super) fn proved_by(mut self, picks: Vec<usize>) -> Option<Self> {
        Sheep::new(&self).is_won_by(&picks).then_some(())?;
        self.solution = Some(picks.into());
        Some(self)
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

impl Serialize for Deal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let tiles = self.tiles();
        let stored = Stored {
            tray: self.tray(),
            tiles: (tiles.iter().map(|t| (t.x, t.y, t.layer, t.kind))).collect(),
            hidden: (0..tiles.len()).filter(|&t| tiles[t].hidden).collect(),
            props: self.props(),
            solution: self.solution().map(Vec::from),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Deal {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = Stored::deserialize(deserializer)?;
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
            let missing = || Error::custom(format!("there is no tile {tile} to lie face down"));
            tiles.get_mut(tile).ok_or_else(missing)?.hidden = true;
        }
        let deal = Self::new(tiles, stored.tray, stored.props)
            .map_err(|problem| Error::custom(format!("the tiles make no deal: {problem:?}")))?;
        match stored.solution {
            Some(picks) => (deal.proved_by(picks))
                .ok_or_else(|| Error::custom("the solution does not win the deal")),
            None => Ok(deal),
        }
    }
}
