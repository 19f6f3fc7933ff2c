//! The bar in the lobby and at a table over the network: whose turn it is, and for how long.

use std::time::Duration;

use rules::doudizhu::network::TableView;

use super::names::name_at;
use super::readiness::waiting_for;
use super::visit::{CHAT, Visit, prefer_lobby};
use crate::app::doudizhu::seat_view::{SeatView, status_of};
use crate::app::ui::notices::Notices;
use crate::app::ui::prelude::*;
use crate::app::ui::widgets::{InFull, shortened_line};

pub(super) fn plugin(app: &mut App) {
    let is_stale = scene_entered
        .or_eager(resource_changed::<Screen>)
        .or_eager(buttons_differ);
    app.add_systems(
        Update,
        (spawn_bar.run_if(is_stale), show_status, show_connection)
            .chain()
            .run_if(resource_exists::<Visit>.and_then(not(in_state(Scene::Menu))))
            .in_set(Step::Arrange),
    );
}

const SECOND: Duration = Duration::from_secs(1);
/// With this little left of the player's own turn, each second is heard.
const LAST_SECONDS: u64 = 5;

#[derive(Component, Default)]
struct Bar;

#[derive(Component, PartialEq)]
enum BarLine {
    Title,
    Status,
}

/// Whether there is a game on the table, whether that goes on, and whether a computer stands in.
type Stand = Option<(bool, bool)>;

fn stand(view: Option<&SeatView>) -> Stand {
    view.map(|view| (view.is_live(), view.has_stand_in()))
}

fn buttons_differ(view: Option<Res<SeatView>>, mut shown: Local<Stand>) -> bool {
    let now = stand(view.as_deref());
    std::mem::replace(&mut *shown, now) != now
}

fn spawn_bar(
    mut panel: Panel<Bar>,
    view: Option<Res<SeatView>>,
    visit: Res<Visit>,
    screen: Res<Screen>,
) {
    let labelled = !screen.is_narrow() && !screen.is_small();
    panel.clear().spawn(top_bar(&screen)).with_children(|bar| {
        bar.spawn(wooden(msg!("table-menu"), Icon::Menu, false).triggers(Overlay::Pause));
        let lines = children![
            (
                BarLine::Title,
                shortened_line(TextSize::BODY, Tone::WoodInk)
            ),
            (
                BarLine::Status,
                shortened_line(TextSize::SMALL, Tone::FaintWoodInk)
            )
        ];
        bar.spawn((bar_title(), lines));
        if let Some(view) = view {
            spawn_game_buttons(bar, &view, labelled);
        } else if visit.prefers_lobby {
            bar.spawn(
                wooden(msg!("friends-result"), Icon::Flag, labelled).does(prefer_lobby(false)),
            );
        }
        bar.spawn(wooden(msg!("friends-chat"), Icon::Chat, labelled).triggers(CHAT));
    });
}

/// The one for the result comes last of all, and so stands first, where no other has been.
fn spawn_game_buttons(bar: &mut ChildSpawnerCommands, view: &SeatView, labelled: bool) {
    if !view.is_live() {
        let result = wooden(msg!("friends-result"), Icon::Flag, labelled);
        bar.spawn(result.face(Face::Accent).triggers(Overlay::Result));
    }
    if view.offers_advice {
        let name = msg!("doudizhu-table-expert");
        let caveat = msg!("table-sets-no-record", help = name.clone());
        let expert = wooden(name, Icon::Hint, labelled).caveat(caveat);
        bar.spawn(expert.enabled(view.is_live()).does(ask_the_expert()));
    }
    let autoplay = wooden(msg!("doudizhu-table-autoplay"), Icon::Autoplay, labelled);
    let autoplay = autoplay.face(Face::Wood.accent_if(view.has_stand_in()));
    bar.spawn(autoplay.enabled(view.is_live()).triggers(Action::Autoplay));
}

/// The first time in a game, it says what that costs.
fn ask_the_expert() -> OnPress {
    OnPress::new(|world| {
        let visit = world.resource::<Visit>();
        let advised_in = visit.kept.as_ref().and_then(|kept| kept.advised_in);
        let hint = OnPress::trigger(Action::Hint);
        if advised_in == visit.view().map(|told| told.game) {
            return hint.run(world);
        }
        let question = Question::new(msg!("table-help-title"), msg!("table-help-advises"));
        world.trigger(question.answer(msg!("table-help-accept"), hint).or_cancel());
    })
}

fn title(visit: &Visit, game: Option<&SeatView>) -> Message {
    match (visit.view(), game, &visit.table) {
        (Some(told), Some(game), _) => {
            let number = told.sheet.played + u64::from(!told.is_between_games());
            let status = status_of(game);
            match told.sheet.games {
                Some(of) => msg!("friends-game-of", number = number, of = of, status = status),
                None => msg!("friends-game", number = number, status = status),
            }
        }
        (.., Some(code)) => msg!("friends-table", code = code.grouped()),
        _ => msg!("friends-title"),
    }
}

fn status(visit: &Visit, told: &TableView) -> Message {
    let Some(seat) = told.to_move else {
        return waiting_for(told, visit.seat());
    };
    let name = name_at(told, seat);
    match &told.seats[seat] {
        _ if seat == visit.seat() && visit.has_stand_in() => msg!("friends-computer-plays-for-you"),
        Some(sitter) if sitter.stand_in => msg!("friends-computer-plays-for", name = name),
        _ if seat == visit.seat() => msg!("friends-your-turn"),
        Some(sitter) if sitter.away => msg!("friends-is-away", name = name),
        _ => msg!("friends-is-thinking", name = name),
    }
}

fn show_status(
    mut commands: Commands,
    mut lines: Query<(&BarLine, &mut InFull)>,
    mut tempo: Tempo,
    mut notices: ResMut<Notices>,
    visit: Res<Visit>,
    game: Option<Res<SeatView>>,
) {
    let told = visit.view().filter(|_| visit.is_connected);
    let mut words = told.map_or(msg!("friends-connecting"), |told| status(&visit, told));
    let mut is_urgent = false;
    if let (Some(told), Some(end)) = (told, visit.time_up_at) {
        let seconds = end.saturating_sub(tempo.now()).as_millis().div_ceil(1000) as u64;
        if let Some(after_the_next) = u32::try_from(seconds).ok().and_then(|it| it.checked_sub(1)) {
            tempo.reached(end - SECOND * after_the_next);
        }
        // The time in which the cards go round is nobody's.
        let seconds = seconds.min(told.options.clock.map_or(u64::MAX, u64::from));
        is_urgent = told.to_move == Some(visit.seat()) && seconds <= LAST_SECONDS;
        words = msg!("friends-countdown", seconds = seconds, status = words);
    }
    for (line, mut shown) in &mut lines {
        if *line == BarLine::Title {
            shown.set_if_neq(InFull(title(&visit, game.as_deref())));
        } else if let Some(InFull(earlier)) = shown.replace_if_neq(InFull(words.clone())) {
            notices.withdraw(&earlier);
            if is_urgent {
                commands.trigger(Sound::Select);
                commands.trigger(Notice::news(words.clone()));
            }
        }
    }
}

fn show_connection(mut notices: ResMut<Notices>, visit: Res<Visit>) {
    let is_cut_off = !visit.is_connected && visit.view().is_some();
    notices.set_tip(is_cut_off.then(|| msg!("friends-reconnecting")));
}
