//! The finale of a game over the network, with the seal and the way to the next game.

use super::proof::seal;
use super::readiness::{ready_button, waiting_for};
use super::visit::{CHAT, Visit, prefer_lobby};
use crate::app::doudizhu::finale::Finale;
use crate::app::doudizhu::score_sheet::SCORE_SHEET;
use crate::app::doudizhu::seat_view::SeatView;
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Overlay::Result, finale);
}

fn finale(mut finale: Finale, visit: If<Res<Visit>>, view: If<Res<SeatView>>) {
    let (Some(told), screen) = (visit.view(), *finale.screen) else {
        return;
    };
    let is_ready = visit.own().is_some_and(|own| own.ready);
    let news = Node {
        flex_direction: if screen.is_low() {
            FlexDirection::Row
        } else {
            FlexDirection::Column
        },
        width: percent(100),
        justify_content: JustifyContent::Center,
        ..row()
    };
    finale.write(
        &view,
        |note| {
            note.spawn(news).with_children(|news| {
                if let Some(finish) = visit.finish() {
                    news.spawn(seal(finish));
                }
                let waiting = waiting_for(told, visit.seat());
                news.spawn(clipped(TextSize::SMALL.text(waiting, Tone::FaintWoodInk)));
            });
        },
        |buttons| {
            let labelled = !screen.is_small();
            let seats = button(msg!("friends-seats"))
                .icon(Icon::Friends)
                .label_shown(labelled);
            buttons.spawn(
                seats
                    .face(Face::Paper.accent_if(!told.is_full()))
                    .does(prefer_lobby(true)),
            );
            let chat = button(msg!("friends-chat"))
                .icon(Icon::Chat)
                .face(Face::Paper);
            buttons.spawn(chat.label_shown(labelled).triggers(CHAT));
            if told.sheet.is_closed && !is_ready {
                let sheet = button(msg!("friends-final-scores")).face(Face::Accent);
                buttons.spawn((FirstFocus, sheet.growing().triggers(SCORE_SHEET)));
            } else {
                buttons.spawn(ready_button(&visit));
            }
        },
    );
}
