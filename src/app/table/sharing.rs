//! Copying a game's seed or board, and pasting somebody else's, so that two people play the same game.

use bevy::clipboard::Clipboard;
use bevy::prelude::*;

use super::{Request, Table, TableGame};
use crate::app::ui::keys::Action;
use crate::app::ui::notices::Notice;
use crate::app::ui::scene::{Overlay, Pages};
use crate::platform::Desktop;
use rules::msg;

pub(super) fn plugin<G: TableGame>(app: &mut App) {
    app.add_observer(copy::<G>).add_observer(paste::<G>);
}

fn copy<G: TableGame>(
    action: On<Action>,
    mut commands: Commands,
    table: If<Res<Table<G>>>,
    mut clipboard: ResMut<Clipboard>,
    _desktop: If<Res<Desktop>>,
) {
    if *action != Action::Copy {
        return;
    }
    commands.trigger(
        match G::share(&table.save).map(|text| clipboard.set_text(text)) {
            Some(Ok(())) => Notice::news(msg!("table-copied")),
            Some(Err(_)) => Notice::refusal(msg!("table-no-clipboard")),
            None => Notice::refusal(msg!("table-nothing-to-copy")),
        },
    );
}

fn paste<G: TableGame>(
    action: On<Action>,
    mut commands: Commands,
    mut clipboard: ResMut<Clipboard>,
    _desktop: If<Res<Desktop>>,
    table: Option<Res<Table<G>>>,
    pages: Res<Pages>,
) {
    if *action != Action::Paste || (table.is_none() && pages.top() != Overlay::Levels(G::NAME)) {
        return;
    }
    match clipboard.fetch_text().poll_result() {
        Some(Ok(text)) if !text.trim().is_empty() => {
            commands.trigger(Request::Shared(text.trim().to_owned()).of::<G>())
        }
        _ => commands.trigger(Notice::refusal(msg!("table-nothing-to-paste"))),
    }
}
