//! What follows from the table's news: a seat is kept or forgotten, and a refusal shown.

use jiff::Timestamp;
use rules::doudizhu::network::{Denial, News};

use super::going::Go;
use super::kept_seats::SeatKeeper;
use super::line::FromTable;
use super::visit::{SentAway, Tell, TurnedAway, Visit};
use crate::app::ui::prelude::*;
use crate::games::doudizhu::KeptSeat;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(keep_seat).add_observer(take_refusal);
}

fn keep_seat(
    news: On<FromTable>,
    mut commands: Commands,
    mut visit: ResMut<Visit>,
    mut seats: SeatKeeper,
) {
    match &news.0 {
        News::Seated(ticket) => {
            let kept = KeptSeat {
                venue: visit.venue.clone(),
                ticket: ticket.clone(),
                taken_at: Timestamp::now().as_second(),
                advised_in: visit.kept.as_ref().and_then(|kept| kept.advised_in),
                at_stake: visit.kept.as_ref().and_then(|kept| kept.at_stake.clone()),
            };
            seats.keep(&kept);
            (visit.table, visit.kept) = (Some(ticket.table.clone()), Some(kept));
        }
        News::SendAgain(message) => commands.trigger(Tell(message.clone())),
        _ => {}
    }
}

fn take_refusal(
    news: On<FromTable>,
    mut commands: Commands,
    mut seats: SeatKeeper,
    visit: Res<Visit>,
) {
    let News::Refused(code, why) = news.0.clone() else {
        return;
    };
    let notice = match (code, &visit.kept) {
        (Denial::Replaced | Denial::Idle, Some(kept)) => {
            let back = OnPress::trigger(Go::Back(kept.clone()));
            Notice::news(why).offering(msg!("friends-play-here"), back)
        }
        (Denial::Left, Some(kept)) => {
            seats.forget(kept);
            Notice::news(why)
        }
        (Denial::Removed | Denial::NoSuchSeat, Some(kept)) if !visit.is_connected => {
            seats.forget(kept);
            let may_retry = code == Denial::Removed;
            return commands.trigger(TurnedAway { why, may_retry });
        }
        (Denial::OtherProtocol, _) | (_, None) => {
            let may_retry = code == Denial::TableFull;
            return commands.trigger(TurnedAway { why, may_retry });
        }
        // The view that made it old has said all there is to say.
        (Denial::OldTurn, _) => return,
        _ => return commands.trigger(Notice::refusal(why)),
    };
    commands.trigger(SentAway(Some(notice)));
}
