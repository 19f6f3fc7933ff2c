//! The page at the end of a game over the network: the sums, the seal, and the way to the next game.

use super::proof::seal;
use super::readiness::{ready_button, waiting_for};
use super::visit::{CHAT, SCORE_SHEET, Visit, to_the_lobby};
use crate::app::doudizhu::result::{headline, spawn_sums};
use crate::app::doudizhu::seat_view::SeatView;
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Overlay::Result, result_page);
}

fn result_page(mut page: Page, visit: If<Res<Visit>>, view: If<Res<SeatView>>) {
    let (Some(told), screen) = (visit.view(), page.screen()) else {
        return;
    };
    let (title, summary) = headline(&view);
    let is_ready = visit.own().is_some_and(|own| own.ready);
    page.write(
        title,
        PageWidth::Medium,
        |page| {
            let waiting = clipped(remark(waiting_for(told, visit.seat())));
            page.spawn((
                row(),
                children![(body(summary), one_line()), spacer(), waiting],
            ));
            if let Some(finish) = visit.finish() {
                page.spawn(seal(finish));
            }
            spawn_sums(page, &view, &screen);
        },
        |footer| {
            let labelled = !screen.is_upright_phone();
            let seats = button(msg!("friends-seats")).icon(Icon::Friends);
            let seats = seats
                .label_shown(labelled)
                .face(Face::Inset.accent_if(!told.is_full()));
            footer.spawn(seats.does(to_the_lobby()));
            let chat = button(msg!("friends-chat")).icon(Icon::Chat);
            footer.spawn(chat.label_shown(labelled).triggers(CHAT));
            if told.sheet.is_closed && !is_ready {
                let sheet = button(msg!("friends-final-scores")).face(Face::Accent);
                footer.spawn((FirstFocus, sheet.growing().triggers(SCORE_SHEET)));
            } else {
                footer.spawn(ready_button(&visit));
            }
        },
    );
}
