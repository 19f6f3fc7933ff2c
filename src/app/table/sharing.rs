//! Copying a game's code, and pasting somebody else's, so that two people play the same game.

use bevy::clipboard::Clipboard;

use super::game::TableGame;
use super::help::at_the_price_of_the_record;
use super::seating::Table;
use super::starting::Request;
use crate::app::ui::prelude::*;
use crate::platform::Desktop;

pub(super) fn plugin<G: TableGame>(app: &mut App) {
    app.add_observer(copy::<G>).add_observer(paste::<G>);
}

/// No game's code is longer, even with the line breaks that a chat adds.
const LONGEST_PASTE_KIB: usize = 512;

/// Whether seeing the game's code would cost its record.
pub fn is_secret<G: TableGame>(table: &Table<G>) -> bool {
    table.is_live() && table.game().has_secrets() && !table.save.assisted
}

fn copy<G: TableGame>(action: On<Action>, mut commands: Commands, table: If<Res<Table<G>>>) {
    if *action != Action::Copy {
        return;
    }
    let Some(code) = G::code(&table.save) else {
        return commands.trigger(Notice::refusal(msg!("table-nothing-to-copy")));
    };
    let copy = OnPress::new(move |world| {
        let is_copied = world.contains_resource::<Desktop>()
            && world
                .resource_mut::<Clipboard>()
                .set_text(code.clone())
                .is_ok();
        world.trigger(match is_copied {
            true => Notice::news(msg!("table-copied")),
            false => Notice::refusal(msg!("table-no-clipboard")),
        });
    });
    let copy = match table.is_live() && table.game().has_secrets() {
        true => at_the_price_of_the_record::<G>(msg!("table-help-reveals"), copy),
        false => copy,
    };
    commands.queue(move |world: &mut World| copy.run(world));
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
    let refusal = match clipboard.fetch_text().poll_result() {
        Some(Ok(text)) if text.len() > LONGEST_PASTE_KIB << 10 => {
            msg!("table-paste-too-long", limit = LONGEST_PASTE_KIB)
        }
        Some(Ok(text)) if !text.trim().is_empty() => {
            return commands.trigger(Request::Shared(text.trim().to_owned()).of::<G>());
        }
        _ => msg!("table-nothing-to-paste"),
    };
    commands.trigger(Notice::refusal(refusal));
}
