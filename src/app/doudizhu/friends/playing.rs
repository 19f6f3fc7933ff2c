//! The player's part in a game over the network: moves, advice, and a computer in their place.

use std::time::Duration;

use rules::doudizhu::network::ToServer;
use rules::doudizhu::{Host, HostMove, Seat};

use super::kept_seats::SeatKeeper;
use super::names::name_at;
use super::visit::{Tell, Visit};
use crate::app::doudizhu::seat_view::{SeatView, Submit, Updated, forced_move};
use crate::app::table::{Confirm, Suggest, table_scene};
use crate::app::ui::notices::Notices;
use crate::app::ui::prelude::*;
use crate::games::Advice;
use crate::games::doudizhu::ExpertsChoice;
use crate::platform::{Job, Jobs};

pub(super) fn plugin(app: &mut App) {
    let is_playing = resource_exists::<Visit>.and_then(resource_exists::<SeatView>);
    app.init_resource::<Turn>()
        .add_observer(submit)
        .add_observer(take_action)
        .add_observer(ask_for_advice)
        .add_observer(begin_turn)
        .add_observer(call_to_the_table)
        .add_systems(OnExit(table_scene::<Host>()), forget_turn)
        .add_systems(
            Update,
            (give_advice, make_forced_move, offer_stand_in)
                .run_if(is_playing)
                .in_set(Step::Decide),
        );
}

const PAUSE_BEFORE_A_FORCED_MOVE: Duration = Duration::from_millis(850);

/// What belongs to the position on the table, and goes with it.
#[derive(Resource, Default)]
struct Turn {
    search: Option<Job<Advice<HostMove>>>,
    advice: Vec<HostMove>,
    is_advice_wanted: bool,
    advice_given: usize,
    forced_at: Option<Duration>,
    has_been_forced: bool,
}

fn begin_turn(_: On<Updated>, mut turn: ResMut<Turn>, mut notices: ResMut<Notices>) {
    *turn = Turn::default();
    notices.drop_refusal();
}

/// The others do not pause while the player chats.
fn call_to_the_table(
    _: On<Updated>,
    mut commands: Commands,
    mut notices: ResMut<Notices>,
    view: Res<SeatView>,
    pages: Res<Pages>,
    _visit: If<Res<Visit>>,
) {
    let call = msg!("friends-your-turn");
    notices.withdraw(&call);
    if view.is_choosing() && !view.has_stand_in() && pages.any_open() {
        commands.trigger(Notice::news(call));
    }
}

fn forget_turn(mut turn: ResMut<Turn>) {
    *turn = Turn::default();
}

/// The rules are at hand, so a refusal needs no server.
fn submit(
    mv: On<Submit>,
    mut commands: Commands,
    mut visit: If<ResMut<Visit>>,
    view: Res<SeatView>,
) {
    if let Err(refusal) = view.action_of(&mv.0) {
        commands.trigger(Notice::refusal(refusal));
    } else if let Some(message) = visit.bypass_change_detection().make(mv.0.clone()) {
        commands.trigger(Tell(message));
    }
}

fn take_action(
    action: On<Action>,
    mut commands: Commands,
    visit: If<Res<Visit>>,
    view: If<Res<SeatView>>,
    pages: Res<Pages>,
) {
    let (seat, on) = (visit.seat(), !visit.has_stand_in());
    match *action {
        _ if pages.any_open() => {}
        Action::Confirm if !view.is_live() => commands.trigger(Overlay::Result),
        Action::Confirm => commands.trigger(Confirm),
        Action::Autoplay if view.is_live() => {
            commands.trigger(Tell(ToServer::StandIn { seat, on }))
        }
        Action::Undo => commands.trigger(Notice::refusal(msg!("doudizhu-table-no-undo"))),
        Action::Hint if !view.offers_advice => {
            commands.trigger(Notice::refusal(msg!("friends-no-advice")));
        }
        _ => {}
    }
}

fn ask_for_advice(
    action: On<Action>,
    mut visit: If<ResMut<Visit>>,
    mut turn: ResMut<Turn>,
    mut seats: SeatKeeper,
    view: If<Res<SeatView>>,
    (pages, jobs): (Res<Pages>, Res<Jobs>),
) {
    let may_ask = view.offers_advice && view.is_choosing() && !pages.any_open();
    let Some(told) = visit.view().filter(|_| *action == Action::Hint && may_ask) else {
        return;
    };
    let (game, seed) = (Some(told.game), told.moves.len() as u64);
    turn.is_advice_wanted = true;
    if turn.advice.is_empty() && turn.search.is_none() {
        let view = view.view.clone();
        turn.search = Some(jobs.search(ExpertsChoice { view, seed }));
    }
    if let Some(kept) = visit.kept.as_mut().filter(|kept| kept.advised_in != game) {
        kept.advised_in = game;
        seats.keep(kept);
    }
}

fn give_advice(mut commands: Commands, mut turn: ResMut<Turn>) {
    if let Some(advice) = Job::finish(&mut turn.search) {
        turn.advice = advice.others;
    }
    if !turn.advice.is_empty() && std::mem::take(&mut turn.is_advice_wanted) {
        let next = turn.advice[turn.advice_given % turn.advice.len()].clone();
        commands.trigger(Suggest::<Host>(next));
        turn.advice_given += 1;
    }
}

fn make_forced_move(
    mut commands: Commands,
    mut turn: ResMut<Turn>,
    mut tempo: Tempo,
    view: Res<SeatView>,
    settings: Res<Preferences>,
) {
    let is_open = !turn.has_been_forced && !view.has_stand_in();
    let Some(mv) = forced_move(&view, &settings).filter(|_| is_open) else {
        return;
    };
    let due = *(turn.forced_at).get_or_insert(tempo.after(PAUSE_BEFORE_A_FORCED_MOVE));
    if tempo.reached(due) {
        turn.has_been_forced = true;
        commands.trigger(Submit(mv));
    }
}

/// While the table waits for somebody who is away.
fn offer_stand_in(
    mut commands: Commands,
    mut notices: ResMut<Notices>,
    mut offered: Local<Option<(Seat, Message)>>,
    visit: Res<Visit>,
) {
    let missed = visit.view().and_then(|told| {
        let seat = told.to_move?;
        (told.seats[seat].as_ref()).filter(|it| it.away && !it.stand_in)?;
        Some((seat, msg!("friends-is-away", name = name_at(told, seat))))
    });
    if missed == *offered {
        return;
    }
    if let Some((_, earlier)) = std::mem::replace(&mut *offered, missed.clone()) {
        notices.withdraw(&earlier);
    }
    if let Some((seat, words)) = missed {
        let stand_in = OnPress::trigger(Tell(ToServer::StandIn { seat, on: true }));
        commands.trigger(Notice::news(words).offering(msg!("friends-let-computer"), stand_in));
    }
}
