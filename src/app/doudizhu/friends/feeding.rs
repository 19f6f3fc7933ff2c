//! Keeps the scene level with the visit: the lobby between games, and the table's view in one.

use rules::Outcome;
use rules::doudizhu::network::TableView;
use rules::doudizhu::{Change, Host, Phase, Seat, View};

use super::names::name_of;
use super::visit::Visit;
use crate::app::doudizhu::seat_view::{
    Companion, GoingRound, OpenView, SeatView, Updated, portrait,
};
use crate::app::table::{Ending, at_table, table_scene};
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let open_view = open_view.run_if(not(at_table::<Host>)).in_set(OpenView);
    app.init_resource::<Shown>()
        .add_systems(OnEnter(table_scene::<Host>()), open_view)
        .add_systems(
            Update,
            (choose_scene, update_view)
                .chain()
                .run_if(resource_exists_and_changed::<Visit>)
                .after(Step::Decide)
                .before(Step::Mirror),
        );
}

/// The game in the scene, and how often it has been dealt again.
#[derive(Resource, Default)]
struct Shown {
    game: u64,
    redeals: u64,
}

/// The game that the player should be looking at, and what its last move changed.
fn game_to_show(visit: &Visit) -> Option<(&TableView, View, Vec<Change>)> {
    let told = visit.view()?;
    let lingers = told.result.is_some() && visit.own()?.played && !visit.prefers_lobby;
    let (view, changes) = told.game_for(visit.seat())?;
    (lingers || !told.is_between_games()).then_some((told, view, changes))
}

fn seat_view(told: &TableView, view: View) -> SeatView {
    let companion = |seat: Seat| {
        let sitter = told.seats[seat].as_ref().filter(|sitter| sitter.played);
        // Somebody may have left since the game ended.
        let player = (told.result.as_ref().map(|it| &it.players[seat]))
            .or(sitter.map(|it| &it.player))
            .cloned();
        let player = player.unwrap_or_default();
        Companion {
            name: name_of(&player),
            portrait: portrait(player.portrait),
            is_away: sitter.is_none_or(|it| it.away),
            has_stand_in: sitter.is_some_and(|it| it.stand_in),
        }
    };
    let (own, points) = (view.seat(), view.score().points);
    // A finished match stays on the sheet until the next one is dealt.
    let earlier = |seat: Seat| told.sheet.totals[seat].saturating_sub(points[seat]);
    SeatView {
        view,
        is_replay: false,
        earlier_points: [own, own.next(), own.previous()].map(earlier),
        offers_advice: told.options.advice,
        company: Some(Seat::ALL.map(companion)),
    }
}

fn choose_scene(
    mut commands: Commands,
    mut visit: ResMut<Visit>,
    shown: Res<Shown>,
    scene: Res<State<Scene>>,
    next: Res<NextState<Scene>>,
) {
    if !visit.is_between_games() {
        visit.bypass_change_detection().prefers_lobby = false;
    }
    let (wanted, is_stale) = match game_to_show(&visit) {
        Some((told, ..)) => (table_scene::<Host>(), told.game != shown.game),
        None => (Scene::Lobby, false),
    };
    // The player may be on the way elsewhere.
    if matches!(*next, NextState::Unchanged) && (*scene != wanted || is_stale) {
        commands.trigger(wanted);
    }
}

fn open_view(mut commands: Commands, mut ending: Ending, visit: Res<Visit>) {
    let Some((told, view, _)) = game_to_show(&visit) else {
        return;
    };
    if told.moves.is_empty() {
        commands.init_resource::<GoingRound>();
    } else if view.phase() == Phase::Over {
        ending.show_result();
    }
    let (game, redeals) = (told.game, told.redeals);
    commands.insert_resource(Shown { game, redeals });
    commands.insert_resource(seat_view(told, view));
}

fn update_view(
    mut commands: Commands,
    mut on_screen: If<ResMut<SeatView>>,
    mut shown: ResMut<Shown>,
    mut ending: Ending,
    visit: Res<Visit>,
) {
    let current = game_to_show(&visit).filter(|(told, ..)| told.game == shown.game);
    let Some((told, view, changes)) = current else {
        return;
    };
    let wanted = seat_view(told, view);
    let is_redealt = std::mem::replace(&mut shown.redeals, told.redeals) != told.redeals;
    let has_moved = wanted.view != on_screen.view;
    if !has_moved && wanted.company == on_screen.company {
        return;
    }
    if is_redealt && told.moves.is_empty() {
        commands.insert_resource(GoingRound::default());
        commands.trigger(Updated(vec![Change::Redealt]));
        commands.trigger(Notice::news(msg!("doudizhu-table-redeal")));
    } else if has_moved {
        commands.remove_resource::<GoingRound>();
        commands.trigger(Updated(if is_redealt { Vec::new() } else { changes }));
        ending.announce(
            wanted
                .winner()
                .map(|_| match wanted.score().points[wanted.seat()] > 0 {
                    true => Outcome::Won,
                    false => Outcome::Lost,
                }),
        );
    }
    **on_screen = wanted;
}
