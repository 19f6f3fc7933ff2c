//! Help costs a game its record, and with it that of every other try at the same deal.

use super::history::GameHistory;
use super::saving::{SaveChanged, keep};
use super::seating::{Mode, Table};
use crate::app::keeper::Keeper;
use crate::app::ui::prelude::*;
use crate::files::store::Recorded;

pub(super) fn plugin<G: Recorded>(app: &mut App) {
    app.add_observer(mark_as_helped::<G>);
}

/// The player has been shown something about the game on the table.
#[derive(Event, Clone)]
pub struct Helped;

/// Asks first, unless the game has no record left to lose. `shows` says what the action gives away.
pub fn at_the_price_of_the_record<G: Recorded>(shows: Message, action: OnPress) -> OnPress {
    let action = OnPress::trigger(Helped).then(action);
    OnPress::new(move |world| {
        let table = world.get_resource::<Table<G>>();
        if table.is_none_or(|table| table.save.assisted || !matches!(table.mode, Mode::Play)) {
            return action.run(world);
        }
        let question = Question::new(msg!("table-help-title"), shows.clone());
        world.trigger((question.answer(msg!("table-help-accept"), action.clone())).or_cancel());
    })
}

fn mark_as_helped<G: Recorded>(
    _: On<Helped>,
    mut commands: Commands,
    mut table: If<ResMut<Table<G>>>,
    mut history: ResMut<GameHistory<G>>,

    keeper: Res<Keeper>,
) {
    if !matches!(table.mode, Mode::Play) {
        return;
    }

    let twins = (history.left(Some(table.save.id())))
        .filter(|other| !other.assisted && other.origin.is_same_deal(&table.save.origin));
    for mut twin in Vec::from_iter(twins.cloned()) {
        twin.assisted = true;
        keep(twin, &mut history, &keeper);
    }
    if !table.save.assisted {
        table.bypass_change_detection().save.assisted = true;
        commands.trigger(SaveChanged::Otherwise);
        commands.write_message(RefreshPage);
    }
}
