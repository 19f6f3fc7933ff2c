//! The end of a game against the computers: a deal's finale, an endgame's page, and a match's sheet.

use rules::doudizhu::Host;

use super::finale::Finale;
use super::score_sheet::{SCORE_SHEET, signed, spawn_sheet, title_of};
use super::seat_view::SeatView;
use crate::app::pages::ResultPage;
use crate::app::table::{GameHistory, Request, Table, at_table, watch};
use crate::app::ui::prelude::*;
use crate::games::doudizhu::{Standing, sheet_of};

pub(super) fn plugin(app: &mut App) {
    let is_an_endgame = |view: Option<Res<SeatView>>| view.is_some_and(|view| view.is_endgame());
    let result = (
        endgame_page.run_if(is_an_endgame),
        finale.run_if(not(is_an_endgame)),
    );
    app.add_page(Overlay::Result, result.run_if(at_table::<Host>))
        .add_page(SCORE_SHEET, sheet_page.run_if(at_table::<Host>));
}

const RANK_BAR: Vec2 = Vec2::new(72.0, 8.0);

fn endgame_page(mut result: ResultPage<Host>, view: Res<SeatView>) {
    if view.winner() == view.landlord() {
        let streak = result.daily_streak();
        return result.write(
            msg!("doudizhu-table-solved"),
            msg!("doudizhu-table-solved-text"),
            |page| {
                if let Some(streak) = streak {
                    page.spawn(stat(streak.0, streak.1));
                }
            },
        );
    }
    let is_daily = result.table.save.origin.daily.is_some();
    result.write(
        msg!("doudizhu-table-unsolved"),
        msg!("doudizhu-table-unsolved-text"),
        |page| {
            page.spawn(grid(if is_daily { 1 } else { 2 }))
                .with_children(|grid| {
                    let undo = button(msg!("table-undo")).icon(Icon::Undo);
                    grid.spawn(undo.triggers(Action::Undo));
                    // A daily game has that as its main button.
                    if !is_daily {
                        let again = button(msg!("pause-restart")).icon(Icon::Restart);
                        grid.spawn(again.triggers(Request::Restart.of::<Host>()));
                    }
                });
        },
    );
}

fn finale(
    mut finale: Finale,
    view: Res<SeatView>,
    table: Res<Table<Host>>,
    history: Res<GameHistory<Host>>,
) {
    let (save, results) = (&table.save, history.results(None));
    let labelled = !finale.screen.is_upright_phone();
    let (before, now) = (
        Standing::of(results.iter().copied().filter(|it| it.id != save.id())),
        Standing::of(results),
    );
    let another = OnPress::trigger(Request::Another.of::<Host>());
    let (label, onward) = match save.origin.in_match {
        Some(place) if place.game == place.of => {
            (msg!("friends-final-scores"), OnPress::trigger(SCORE_SHEET))
        }
        Some(_) => (msg!("friends-next-game"), another),
        None => (msg!("table-new-game"), another),
    };
    let why_not = match save.origin.is_practice {
        true => msg!("table-practice"),
        false => msg!("result-assisted"),
    };
    finale.write(
        &view,
        |note| match save.assisted && before == now {
            true => _ = note.spawn((TextSize::SMALL.text(why_not, Tone::FaintWoodInk), centred())),
            false => spawn_rank(note, before, now),
        },
        |buttons| {
            let paper = |label, icon| button(label).icon(icon).face(Face::Paper);
            let replay = paper(msg!("replay-watch"), Icon::Play).label_shown(labelled);
            buttons.spawn(replay.does(watch(save.clone(), 0)));
            buttons.spawn(
                paper(msg!("pause-main-menu"), Icon::Menu)
                    .label_shown(false)
                    .triggers(Scene::Menu),
            );
            buttons.spawn((
                FirstFocus,
                button(label).face(Face::Accent).growing().does(onward),
            ));
        },
    );
}

fn spawn_rank(note: &mut ChildSpawnerCommands, before: Standing, now: Standing) {
    let is_promoted = now.rating > before.rating && now.title() != before.title();
    let (title, tone) = match is_promoted {
        true => (
            msg!("doudizhu-rank-new", title = now.title()),
            Tone::Highlight,
        ),
        false => (now.title(), Tone::WoodInk),
    };
    let bar = |width| Node {
        width: px(width),
        height: px(RANK_BAR.y),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    let change = signed((now.rating - before.rating).into());
    let rating = msg!(
        "doudizhu-rank-rating",
        rating = Message::verbatim(now.rating),
        change = change
    );
    note.spawn((TextSize::BODY.text(title, tone), one_line()));
    note.spawn((
        bar(RANK_BAR.x),
        Fill(Tone::DarkWood),
        children![(bar(RANK_BAR.x * now.progress()), Fill(Tone::Highlight))],
    ));
    note.spawn((TextSize::SMALL.text(rating, Tone::FaintWoodInk), one_line()));
}

fn sheet_page(
    mut page: Page,
    view: Res<SeatView>,
    table: Res<Table<Host>>,
    history: Res<GameHistory<Host>>,
) {
    let results = history.results(Some(table.save.id()));
    let sheet = (table.save.origin.in_match)
        .map(|place| sheet_of(place, &results))
        .unwrap_or_default();
    let seats = [view.seat(), view.seat().next(), view.seat().previous()];
    let players = seats.map(|seat| (view.name_of(seat), view.company[seat].character));
    page.write(
        title_of(&sheet),
        PageWidth::Narrow,
        |page| spawn_sheet(page, &sheet, &players),
        |footer| {
            if sheet.is_closed {
                footer.spawn(
                    button(msg!("pause-main-menu"))
                        .icon(Icon::Menu)
                        .triggers(Scene::Menu),
                );
                let again = button(msg!("friends-play-again"))
                    .face(Face::Accent)
                    .growing();
                footer.spawn((FirstFocus, again.triggers(Request::Another.of::<Host>())));
            }
        },
    );
}
