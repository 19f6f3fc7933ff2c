//! A game with its types erased, for whatever deals with all games at once.

use rules::Outcome;

use super::dealer::Dealer;
use crate::files::levels::Format;
use crate::files::store::{Save, Section, Settings, Store};

#[derive(Clone, Copy)]
pub struct Registration {
    pub name: &'static str,
    format: Format,
    settings: fn() -> Box<dyn Section>,
    /// The one that was played last comes first.
    pub saves: fn(&Store) -> Vec<SaveSummary>,
}

pub struct SaveSummary {
    pub id: u64,
    pub moves: usize,
    pub outcome: Option<Outcome>,
    pub elapsed_ms: u64,
    /// Withheld while it would give the deal away.
    pub seed: Option<u64>,
    pub is_under_way: bool,
    pub played_at_ms: Option<i64>,
}

impl Registration {
    pub const fn of<G: Dealer>() -> Self {
        Self {
            name: G::NAME,
            format: Format::of::<G::Level>(),
            settings: || Box::<G::Settings>::default(),
            saves: |store| store.saves::<G>().iter().map(summary).collect(),
        }
    }

    pub fn formats(games: &[Self]) -> Vec<Format> {
        games.iter().map(|game| game.format).collect()
    }

    pub fn default_settings(games: &[Self]) -> Settings {
        Settings::new(games.iter().map(|game| (game.name, game.settings)))
    }
}

fn summary<G: Dealer>(save: &Save<G>) -> SaveSummary {
    SaveSummary {
        id: save.id(),
        moves: save.game().move_count(),
        outcome: save.game().outcome(),
        elapsed_ms: save.elapsed_ms,
        seed: save
            .origin
            .seed
            .filter(|_| save.assisted || !save.game().has_secrets()),
        is_under_way: save.is_under_way(),
        played_at_ms: save.played_at_ms,
    }
}
