//! The page of the table's match.

use rules::doudizhu::Seat;
use rules::doudizhu::network::TableView;

use super::names::name_of;
use super::readiness::{ready_button, waiting_for};
use super::visit::Visit;
use crate::app::doudizhu::characters::Character;
use crate::app::doudizhu::score_sheet::{SCORE_SHEET, spawn_sheet, title_of};
use crate::app::table::LeaveTable;
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_page(SCORE_SHEET, sheet_page);
}

/// A score goes with its seat, but a finished match stays with those who played it.
fn players(told: &TableView, own: Seat) -> [(Message, Character); 3] {
    Seat::ALL.map(|seat| {
        let seated = told.seats[seat].as_ref();
        let last = told.result.as_ref().map(|result| &result.players[seat]);
        let is_last = told.sheet.is_closed && seated.is_none_or(|it| !it.played);
        let player = (seated.map(|it| &it.player).filter(|_| !is_last)).or(last);
        let player = player.cloned().unwrap_or_default();
        let name = match seat == own && !is_last {
            true => msg!("doudizhu-table-you"),
            false => name_of(&player),
        };
        (name, Character(player.portrait))
    })
}

fn sheet_page(mut page: Page, visit: If<Res<Visit>>) {
    let nothing = TableView::default();
    let told = visit.view().unwrap_or(&nothing);
    let (sheet, players) = (&told.sheet, players(told, visit.seat()));
    page.write(
        title_of(sheet),
        PageWidth::Narrow,
        |page| {
            spawn_sheet(page, sheet, &players);
            if told.is_between_games() && sheet.played > 0 {
                page.spawn(clipped(remark(waiting_for(told, visit.seat()))));
            }
        },
        |footer| {
            if sheet.is_closed {
                let menu = button(msg!("pause-main-menu")).icon(Icon::Menu);
                footer.spawn(menu.triggers(LeaveTable));
                footer.spawn(ready_button(&visit));
            }
        },
    );
}
