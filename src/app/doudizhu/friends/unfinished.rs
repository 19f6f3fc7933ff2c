//! Lists a game that was left at a table among the unfinished ones, as the way back to its seat.

use super::going::Go;
use super::kept_seats::{KeptSeats, forget};
use crate::app::pages::{Unfinished, UnfinishedSources};
use crate::app::ui::prelude::*;
use crate::games::doudizhu::KeptSeat;

pub(super) fn plugin(app: &mut App) {
    let mut sources = app.world_mut().resource_mut::<UnfinishedSources>();
    sources.0.push((Scene::Menu, games_left));
}

fn games_left(world: &World) -> Vec<Unfinished> {
    let entry = |kept: &KeptSeat| {
        let game = kept.at_stake.as_ref()?;
        Some(Unfinished {
            title: msg!("friends-table", code = kept.ticket.table.grouped()),
            details: msg!("friends-category"),
            changed_at_ms: Some(game.finished_at * 1000),
            draw: Box::new(|felt| _ = felt.spawn(icon(Icon::Friends, 48.0, Tone::TableInk))),
            open: OnPress::trigger(Go::Back(kept.clone())),
            discard: forget(kept),
            warning: msg!("friends-forget-text"),
        })
    };
    let seats = world.resource::<KeptSeats>();
    seats.0.iter().filter_map(entry).collect()
}
