//! Hands the game to the [`Keeper`] whenever it changes.

use super::history::GameHistory;
use super::seating::{Mode, Table, at_table, table_scene};
use crate::app::keeper::Keeper;
use crate::app::ui::prelude::*;
use crate::files::store::{Recorded, Save};

pub(super) fn plugin<G: Recorded>(app: &mut App) {
    let on_sitting_down = save_on_sitting_down::<G>.run_if(at_table::<G>);
    app.add_observer(save_on_change::<G>)
        .add_observer(discard::<G>)
        .add_systems(OnEnter(table_scene::<G>()), on_sitting_down);
}

/// The game on the table should be written.
#[derive(Event, PartialEq)]
pub enum SaveChanged {
    /// It has been taken up or moved in, and so is the latest.
    ByPlay,
    Otherwise,
}

/// Gives up a game that is not on the table.
#[derive(Event, Clone)]
pub struct Discard<G: Recorded>(pub Save<G>);

pub(super) fn keep<G: Recorded>(save: Save<G>, history: &mut GameHistory<G>, keeper: &Keeper) {
    history.note(&save);
    let (subject, is_work) = ((G::NAME, save.claim.token()), save.is_touched());
    keeper.write(subject, is_work, move |store| store.keep(&save));
}

fn save_on_change<G: Recorded>(
    change: On<SaveChanged>,
    mut table: If<ResMut<Table<G>>>,
    mut history: ResMut<GameHistory<G>>,
    keeper: Res<Keeper>,
) {
    if matches!(table.mode, Mode::Play) {
        if *change == SaveChanged::ByPlay {
            let (save, now) = (&mut table.bypass_change_detection().save, history.now_ms());
            save.played_at_ms = Some(now);
            if save.is_touched() {
                save.origin.begun_at.get_or_insert(now / 1000);
            }
        }
        keep(table.save.clone(), &mut history, &keeper);
    }
}

fn save_on_sitting_down<G: Recorded>(mut commands: Commands, table: Res<Table<G>>) {
    if table.is_live() {
        table.save.claim.take_up();
        commands.trigger(SaveChanged::ByPlay);
    }
}

fn discard<G: Recorded>(
    discard: On<Discard<G>>,
    mut history: ResMut<GameHistory<G>>,
    mut refresh: MessageWriter<RefreshPage>,
    keeper: Res<Keeper>,
) {
    let save = discard.0.clone();
    history.forget(&save);
    let subject = (G::NAME, save.claim.token());
    keeper.write(subject, false, move |store| store.discard(&save));
    refresh.write_default();
}
