//! A game teaches itself: one tip at a time, each giving way after a few moves, and never again.

use bevy::prelude::*;

use super::moves::PlayerMoved;
use super::{Autoplay, Table, TableGame, at_table};
use crate::app::frame::Step;
use crate::app::shell::notices::Notices;
use crate::app::shell::preferences::Preferences;
use crate::rules::Message;

pub(super) fn plugin<G: TableGame>(app: &mut App) {
    let is_due = resource_exists_and_changed::<Table<G>>.or_eager(resource_changed::<Preferences>);
    app.add_observer(count_moves::<G>).add_systems(
        Update,
        show_tip::<G>
            .run_if(at_table::<G>)
            .run_if(is_due)
            .in_set(Step::Mirror),
    );
}

const MOVES_A_TIP: usize = 2;

fn next_tip<G: TableGame>(preferences: &Preferences) -> Option<Message> {
    G::tips()
        .into_iter()
        .find(|tip| !preferences.tips_seen.contains(&*tip.id))
}

fn show_tip<G: TableGame>(
    table: Res<Table<G>>,
    preferences: Res<Preferences>,
    mut notices: ResMut<Notices>,
) {
    notices.set_tip(next_tip::<G>(&preferences).filter(|_| table.is_live()));
}

fn count_moves<G: TableGame>(
    _: On<PlayerMoved>,
    _table: If<Res<Table<G>>>,
    autoplay: Res<Autoplay>,
    mut preferences: ResMut<Preferences>,
    mut moves: Local<usize>,
) {
    if let Some(tip) = next_tip::<G>(&preferences).filter(|_| !autoplay.on) {
        *moves += 1;
        if moves.is_multiple_of(MOVES_A_TIP) {
            preferences.tips_seen.insert(tip.id.into_owned());
        }
    }
}
