//! The button by which the player asks for the next game, wherever it stands.

use rules::doudizhu::Seat;
use rules::doudizhu::network::TableView;

use super::names::name_at;
use super::visit::{Tell, Visit};
use crate::app::doudizhu::score_sheet::listed;
use crate::app::ui::prelude::*;

pub(super) fn ready_button(visit: &Visit) -> impl Bundle + use<> {
    let is_ready = visit.own().is_some_and(|own| own.ready);
    let label = match visit.view() {
        _ if is_ready => msg!("friends-unready"),
        Some(view) if view.sheet.is_closed => msg!("friends-play-again"),
        Some(view) if view.sheet.played > 0 && view.sheet.games == view.options.games => {
            msg!("friends-next-game")
        }
        _ => msg!("friends-ready"),
    };
    let say_so = OnPress::new(move |world| {
        let visit = world.get_resource_mut::<Visit>();
        let message = visit.and_then(|mut visit| match is_ready {
            true => Some(visit.bypass_change_detection().unready()),
            false => visit.bypass_change_detection().ready(),
        });
        if let Some(message) = message {
            world.trigger(Tell(message));
        }
    });
    let button = button(label).face(Face::Inset.accent_if(!is_ready));
    (FirstFocus, button.growing().does(say_so))
}

/// What the next game waits for.
pub(super) fn waiting_for(view: &TableView, own: Seat) -> Message {
    let is_missing = |&seat: &Seat| view.seats[seat].as_ref().is_some_and(|it| !it.ready);
    let others = [own.next(), own.previous()].into_iter().filter(is_missing);
    let name = |seat: Seat| match view.seats[seat].as_ref().is_some_and(|it| it.away) {
        true => msg!("friends-name-away", name = name_at(view, seat)),
        false => name_at(view, seat),
    };
    match listed(others.map(name)) {
        _ if !view.is_full() => msg!("friends-waiting-for-players"),
        Some(_) if view.sheet.is_closed && is_missing(&own) => msg!("friends-match-is-over"),
        Some(names) => msg!("friends-waiting-for", names = names),
        None => msg!("friends-others-are-ready"),
    }
}
