//! Adds games over the network to the player's own records, when they end and when they are left.

use rules::doudizhu::Host;
use rules::doudizhu::network::News;

use super::line::FromTable;
use super::visit::Visit;
use crate::app::keeper::Keeper;
use crate::app::table::GameHistory;
use crate::app::ui::prelude::*;
use crate::app::ui::quitting::Closing;
use crate::files::store::Record;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(record_finish)
        .add_observer(record_on_closing);
}

fn record_finish(
    news: On<FromTable>,
    mut history: ResMut<GameHistory<Host>>,
    visit: Res<Visit>,
    keeper: Res<Keeper>,
) {
    let (News::Finished(finish), Some(kept)) = (&news.0, &visit.kept) else {
        return;
    };
    let is_recorded = |id| (history.records().iter()).any(|it| it.id == id && !it.is_forfeit);
    if let Some(save) = (kept.save_of(finish, history.now_ms())).filter(|it| !is_recorded(it.id()))
    {
        history.add(Record::of_finished(&save));
        keeper.write(save.id(), true, move |store| store.keep_result(&save));
    }
}

/// Being cut off is not leaving: the host may have closed the laptop.
pub(super) fn record_leaving(
    mut history: ResMut<GameHistory<Host>>,
    visit: If<Res<Visit>>,
    keeper: Res<Keeper>,
) {
    let at_the_table = (visit.kept.as_ref().zip(visit.view())).filter(|_| visit.is_connected);
    let now = history.now_ms();
    if let Some(lost) =
        at_the_table.and_then(|(kept, told)| kept.forfeit_of(told, visit.seat(), now))
    {
        history.add(Some(lost.clone()));
        keeper.write(lost.id, false, move |store| {
            store.keep_record::<Host>(&lost)
        });
    }
}

fn record_on_closing(_: On<Closing>, mut commands: Commands, _visit: If<Res<Visit>>) {
    commands.run_system_cached(record_leaving);
}
