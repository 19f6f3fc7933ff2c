//! Adds games over the network to the player's own records, when they end and when they are left.

use rules::doudizhu::Host;
use rules::doudizhu::network::News;

use super::kept_seats::{KeptSeats, SeatKeeper};
use super::line::{FromTable, Line};
use super::visit::Visit;
use crate::app::keeper::Keeper;
use crate::app::table::GameHistory;
use crate::app::ui::prelude::*;
use crate::files::store::Record;
use crate::games::doudizhu::{KeptSeat, Opposition};

pub(super) fn plugin(app: &mut App) {
    let has_arrived = |scene: Res<State<Scene>>, next: Res<NextState<Scene>>| {
        *scene != Scene::Loading && matches!(*next, NextState::Unchanged)
    };
    let note_stake = note_stake.run_if(resource_exists::<Line>.and_then(resource_exists::<Visit>));
    app.add_observer(record_finish).add_systems(
        Update,
        (note_stake, record_left_games.run_if(has_arrived))
            .chain()
            .in_set(Step::Mirror),
    );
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

/// Keeps with the seat what leaving it now would cost. Being cut off is not leaving: the host may
/// have closed the laptop.
fn note_stake(
    mut visit: ResMut<Visit>,
    mut seats: SeatKeeper,
    line: Res<Line>,
    history: Res<GameHistory<Host>>,
) {
    let at_stake = match (&visit.kept, visit.view()) {
        _ if line.is_dead() => None,
        (Some(kept), Some(told)) if visit.is_changed() => {
            kept.forfeit_of(told, visit.seat(), history.now_ms())
        }
        _ => return,
    };
    let at_stake = at_stake.map(Box::new);
    let gist = |lost: &Option<Box<Record<Opposition>>>| {
        lost.as_ref().map(|it| (it.id, it.points, it.assisted))
    };
    let kept = visit.bypass_change_detection().kept.as_mut();
    if let Some(kept) = kept.filter(|kept| gist(&kept.at_stake) != gist(&at_stake)) {
        kept.at_stake = at_stake;
        seats.keep(kept);
    }
}

/// However the player has left: by the menu, for another table, or by closing the window or the tab.
fn record_left_games(
    mut history: ResMut<GameHistory<Host>>,
    seats: Res<KeptSeats>,
    visit: Option<Res<Visit>>,
    keeper: Res<Keeper>,
) {
    let taken = visit.as_ref().and_then(|visit| visit.kept.as_ref());
    let is_left = |kept: &&KeptSeat| taken.is_none_or(|taken| taken.ticket != kept.ticket);
    for lost in seats
        .0
        .iter()
        .filter(is_left)
        .filter_map(|kept| kept.at_stake.as_deref().cloned())
    {
        let is_as_far = |it: &Record<Opposition>| !it.is_forfeit || it.points <= lost.points;
        if !history
            .records()
            .iter()
            .rev()
            .any(|it| it.id == lost.id && is_as_far(it))
        {
            history.add(Some(lost.clone()));
            keeper.write(lost.id, false, move |store| {
                store.keep_record::<Host>(&lost)
            });
        }
    }
}
