//! Hands the game to the store whenever it changes. The writing happens on the store's thread.

use bevy::prelude::*;

use super::{Mode, SaveChanged, Table, TableGame, at_table, clock, table_scene};
use crate::app::ui::preferences::{Closing, Keeper};

pub(super) fn plugin<G: TableGame>(app: &mut App) {
    app.add_observer(save_on_change::<G>)
        .add_systems(
            OnEnter(table_scene::<G>()),
            save_on_sitting_down::<G>.run_if(at_table::<G>),
        )
        .add_systems(
            Last,
            clock::stop::<G>.run_if(at_table::<G>).in_set(Closing::Save),
        );
}

fn save_on_change<G: TableGame>(
    _: On<SaveChanged>,
    table: If<Res<Table<G>>>,
    keeper: Res<Keeper>,
) {
    if matches!(table.mode, Mode::Play) {
        keeper.finish(&table.save, table.game().worth());
    }
}

fn save_on_sitting_down<G: TableGame>(table: Res<Table<G>>, keeper: Res<Keeper>) {
    if matches!(table.mode, Mode::Play) {
        keeper.save(&table.save);
    }
}
