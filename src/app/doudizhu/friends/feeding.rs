//! Keeps the scene level with the visit: the lobby between games, and the table's view in one.

use rules::Outcome;
use rules::doudizhu::network::TableView;
use rules::doudizhu::{Change, Host, Phase, Seat, View};

use super::visit::Visit;
use crate::app::doudizhu::characters::Character;
use crate::app::doudizhu::seat_view::{Companion, GoingRound, OpenView, SeatView, Updated};
use crate::app::table::{Ending, at_table, table_scene};
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let open_view = open_view.run_if(not(at_table::<Host>)).in_set(OpenView);
    app.init_resource::<Shown>()
        .init_resource::<GameToShow>()
        .add_systems(OnEnter(table_scene::<Host>()), open_view)
        .add_systems(
            Update,
            (rebuild_game, choose_scene, update_view)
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
#[derive(Resource, Default)]
struct GameToShow(Option<(View, Vec<Change>)>);

fn rebuild_game(mut game: ResMut<GameToShow>, mut visit: ResMut<Visit>) {
    if !visit.is_between_games() {
        visit.bypass_change_detection().prefers_lobby = false;
    }
    let has_played = visit.own().is_some_and(|own| own.played);
    let lingers = |told: &TableView| told.result.is_some() && has_played && !visit.prefers_lobby;
    let told = visit
        .view()
        .filter(|told| lingers(told) || !told.is_between_games());
    game.0 = told.and_then(|told| told.game_for(visit.seat()));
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
            is_away: sitter.is_none_or(|it| it.away),
            has_stand_in: sitter.is_some_and(|it| it.stand_in),
            ..Companion::new(&player.name, Character(player.portrait))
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
        company: Seat::ALL.map(companion),
    }
}

fn choose_scene(
    mut commands: Commands,
    visit: Res<Visit>,
    game: Res<GameToShow>,
    shown: Res<Shown>,
    scene: Res<State<Scene>>,
    next: Res<NextState<Scene>>,
) {
    let (wanted, is_stale) = match visit.view().filter(|_| game.0.is_some()) {
        Some(told) => (table_scene::<Host>(), told.game != shown.game),
        None => (Scene::Lobby, false),
    };
    // The player may be on the way elsewhere.
    if matches!(*next, NextState::Unchanged) && (*scene != wanted || is_stale) {
        commands.trigger(wanted);
    }
}

fn open_view(mut commands: Commands, mut ending: Ending, visit: Res<Visit>, game: Res<GameToShow>) {
    let Some((told, (view, _))) = visit.view().zip(game.0.clone()) else {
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
    game: Res<GameToShow>,
) {
    let current = visit.view().filter(|told| told.game == shown.game);
    let Some((told, (view, changes))) = current.zip(game.0.clone()) else {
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
