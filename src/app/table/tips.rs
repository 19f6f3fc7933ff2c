//! A game teaches itself: one tip at a time, each giving way after a few moves, and never again.

use super::advice::Autoplay;
use super::game::TableGame;
use super::moves::PlayerMoved;
use super::seating::{Table, at_table};
use crate::app::ui::notices::Notices;
use crate::app::ui::prelude::*;

pub(super) fn plugin<G: TableGame>(app: &mut App) {
    let is_due = resource_exists_and_changed::<Table<G>>.or_eager(resource_changed::<Preferences>);
    app.init_resource::<Shown>()
        .add_observer(count_moves::<G>)
        .add_systems(
            Update,
            show_tip::<G>
                .run_if(at_table::<G>)
                .run_if(is_due)
                .in_set(Step::Mirror),
        );
}

const MOVES_A_TIP: usize = 2;

/// The tip on show, and how many moves the player has made under it.
#[derive(Resource, Default)]
struct Shown(Option<Message>, usize);

fn show_tip<G: TableGame>(
    table: Res<Table<G>>,
    mut preferences: ResMut<Preferences>,
    mut shown: ResMut<Shown>,
    mut notices: ResMut<Notices>,
    pointing: Res<Pointing>,
) {
    let mut fitting = table.game().tips();
    // A mouse learns this from the buttons' tooltips.
    fitting.extend((*pointing == Pointing::Finger).then(|| msg!("table-tip-help")));
    if let Shown(Some(tip), moves) = &*shown
        && (*moves >= MOVES_A_TIP || (*moves > 0 && !fitting.contains(tip)))
    {
        preferences.tips_seen.insert(tip.id.to_string());
    }
    let is_new = |tip: &Message| table.is_live() && !preferences.tips_seen.contains(&*tip.id);
    let tip = fitting.into_iter().find(is_new);
    if shown.0 != tip {
        *shown = Shown(tip.clone(), 0);
    }
    notices.set_tip(tip);
}

fn count_moves<G: TableGame>(
    _: On<PlayerMoved>,
    _table: If<Res<Table<G>>>,
    autoplay: Res<Autoplay>,
    mut shown: ResMut<Shown>,
) {
    shown.1 += usize::from(!autoplay.on);
}
