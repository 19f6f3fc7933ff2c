//! A game with its types erased, for whatever deals with all games at once.

use jiff::Timestamp;
use rules::Outcome;
use serde::Serialize;

use super::dealer::Dealer;
use crate::files::levels::Format;
use crate::files::store::{Save, Section, Settings, Store};
use crate::files::transfer::GameCargo;

#[derive(Clone, Copy)]
pub struct Registration {
    pub name: &'static str,
    format: Format,
    settings: fn() -> Box<dyn Section>,
    /// The one that was played last comes first.
    saves: fn(&Store) -> Vec<SaveSummary>,
    pub(super) cargo: GameCargo,
}

/// A line of `teahouse saves --json`.
#[derive(Serialize)]
pub struct SaveSummary {
    pub game: &'static str,
    pub moves: usize,
    pub outcome: &'static str,
    elapsed_ms: u64,
    /// Withheld while it would give the deal away.
    seed: Option<u64>,
    pub id: String,
    played_at: Option<String>,
    #[serde(skip)]
    is_under_way: bool,
}

impl Registration {
    pub const fn of<G: Dealer>() -> Self {
        Self {
            name: G::NAME,
            format: Format::of::<G::Level>(),
            settings: || Box::<G::Settings>::default(),
            saves: |store| store.saves::<G>().iter().map(summary).collect(),
            cargo: GameCargo::of::<G>(G::redirect_draft),
        }
    }

    pub fn formats(games: &[Self]) -> Vec<Format> {
        games.iter().map(|game| game.format).collect()
    }

    pub fn default_settings(games: &[Self]) -> Settings {
        Settings::new(games.iter().map(|game| (game.name, game.settings)))
    }
}

/// The latest game of each kind, or with `all` every one that is under way.
pub fn listed_saves(store: &Store, games: &[Registration], all: bool) -> Vec<SaveSummary> {
    let of_game = |game: &Registration| {
        let mut saves = (game.saves)(store);
        match all {
            true => saves.retain(|save| save.is_under_way),
            false => saves.truncate(1),
        }
        saves
    };
    games.iter().flat_map(of_game).collect()
}

fn summary<G: Dealer>(save: &Save<G>) -> SaveSummary {
    let played_at = (save.played_at_ms).and_then(|at| Timestamp::from_second(at / 1000).ok());
    SaveSummary {
        game: G::NAME,
        id: format!("{:016x}", save.id()),
        moves: save.game().move_count(),
        outcome: match save.game().outcome() {
            None => "playing",
            Some(Outcome::Won) => "won",
            Some(Outcome::Lost) => "lost",
        },
        elapsed_ms: save.elapsed_ms,
        seed: save
            .origin
            .seed
            .filter(|_| save.assisted || !save.game().has_secrets()),
        is_under_way: save.is_under_way(),
        played_at: played_at.map(|at| at.to_string()),
    }
}
