//! The menu in the lobby and at a table over the network. The others play on meanwhile.

use rules::doudizhu::Seat;
use rules::doudizhu::network::ToServer;

use super::names::name_at;
use super::visit::{HOUSE_RULES, PROOF, Tell, Visit, prefer_lobby};
use crate::app::doudizhu::score_sheet::SCORE_SHEET;
use crate::app::table::LeaveTable;
use crate::app::ui::prelude::*;
use crate::app::ui::scene::{ClosePage, Escape};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_by_key)
        .add_page(Overlay::Pause, pause_page.run_if(resource_exists::<Visit>));
}

fn open_by_key(_: On<Escape>, mut commands: Commands, _visit: If<Res<Visit>>) {
    commands.trigger(Overlay::Pause);
}

fn pause_page(mut page: Page, visit: Res<Visit>, scene: Res<State<Scene>>) {
    let open = OnPress::trigger::<Overlay>;
    let mut choices = vec![
        (msg!("friends-sheet"), Icon::Statistics, open(SCORE_SHEET)),
        (msg!("friends-rules"), Icon::Cards, open(HOUSE_RULES)),
        (msg!("proof-title"), Icon::Seal, open(PROOF)),
        (msg!("packs-page-title"), Icon::Packs, open(Overlay::Packs)),
        (
            msg!("settings-title"),
            Icon::Settings,
            open(Overlay::Settings),
        ),
        (msg!("help-title"), Icon::Help, open(Overlay::Help)),
    ];
    if visit.is_between_games() && *scene != Scene::Lobby {
        choices.push((msg!("friends-seats"), Icon::Friends, prefer_lobby(true)));
    }
    if visit.is_between_games() && visit.is_connected {
        let leave = OnPress::trigger(Tell(ToServer::Leave));
        let question = Question::new(msg!("friends-leave"), msg!("friends-leave-text"));
        let question = question.answer(msg!("friends-leave"), leave).or_cancel();
        choices.push((
            msg!("friends-leave"),
            Icon::Quit,
            OnPress::trigger(question),
        ));
    }
    let (screen, code) = (page.screen(), visit.table.as_ref().map(|it| it.grouped()));
    page.write(
        code.map_or(msg!("friends-title"), |it| msg!("friends-table", code = it)),
        PageWidth::Narrow,
        |page| {
            let mut tiles = page.spawn(grid(if screen.is_small() { 3 } else { 2 }));
            tiles.insert_if(Tiles, || screen.is_small());
            tiles.with_children(|tiles| {
                for (label, icon, action) in choices {
                    tiles.spawn(button(label).icon(icon).does(action));
                }
            });
            spawn_stand_ins(page, &visit);
            page.spawn(remark(msg!("friends-seat-is-kept")));
        },
        |footer| {
            let menu = button(msg!("pause-main-menu")).icon(Icon::Menu);
            footer.spawn(menu.growing().triggers(LeaveTable));
            let resume = button(msg!("pause-resume")).icon(Icon::Play).growing();
            footer.spawn((FirstFocus, resume.face(Face::Accent).triggers(ClosePage)));
        },
    );
}

/// For each of the others who is away in mid-game: whether a computer plays for them.
fn spawn_stand_ins(page: &mut ChildSpawnerCommands, visit: &Visit) {
    let Some(told) = visit.view().filter(|told| !told.is_between_games()) else {
        return;
    };
    for seat in Seat::ALL {
        if let Some(sitter) = told.seats[seat].as_ref().filter(|sitter| sitter.away) {
            let ways = [
                (false, msg!("friends-wait")),
                (true, msg!("friends-let-computer")),
            ];
            let choose = move |on| OnPress::trigger(Tell(ToServer::StandIn { seat, on }));
            let is_away = msg!("friends-is-away", name = name_at(told, seat));
            page.spawn(setting(is_away, choice(ways, sitter.stand_in, choose)));
        }
    }
}
