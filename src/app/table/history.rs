//! A game's saves and records as a resource.

use super::seating::{Mode, SitDown, Table};
use super::stored::FromStore;
use crate::app::ui::prelude::*;
use crate::files::store::{History, Reading, Recorded, Store};

#[derive(Resource, Deref, DerefMut)]
pub struct GameHistory<G: Recorded>(History<G>);

impl<G: Recorded> Default for GameHistory<G> {
    fn default() -> Self {
        Self(History::default())
    }
}

impl<G: Recorded> FromStore for GameHistory<G> {
    type Found = Reading<G>;

    fn reader(&self) -> impl FnOnce(&Store) -> Reading<G> + Send + 'static + use<G> {
        self.0.reader()
    }

    fn take(&mut self, found: Reading<G>) -> bool {
        self.0.take(found)
    }

    fn react(commands: &mut Commands) {
        commands.run_system_cached(catch_up::<G>);
    }
}

/// Brings the game on the table level with what another window has made of it.
fn catch_up<G: Recorded>(
    mut commands: Commands,
    table: Option<ResMut<Table<G>>>,
    history: Res<GameHistory<G>>,
) {
    let Some(mut table) = table.filter(|table| matches!(table.mode, Mode::Play)) else {
        return;
    };
    match (history.saves().iter()).find(|stored| stored.id() == table.save.id()) {
        Some(stored) if stored.play() != table.save.play() => {
            commands.trigger(SitDown(Table::resumed(stored.clone())));
            commands.trigger(Notice::news(msg!("table-caught-up")));
        }
        Some(stored) if stored.assisted && !table.save.assisted => table.save.assisted = true,
        _ => {}
    }
}
