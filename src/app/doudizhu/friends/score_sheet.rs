//! The match game by game, and at its end who has won it.

use rules::doudizhu::Seat;
use rules::doudizhu::network::{ScoreSheet, TableView};

use super::names::{listed, name_of};
use super::readiness::{ready_button, waiting_for};
use super::visit::{SCORE_SHEET, Visit};
use crate::app::doudizhu::seat_view::portrait;
use crate::app::table::LeaveTable;
use crate::app::ui::prelude::*;
use crate::app::ui::words::anywhere;

pub(super) fn plugin(app: &mut App) {
    app.add_page(SCORE_SHEET, sheet_page);
}

/// A score goes with its seat, but a finished match stays with those who played it.
fn players(told: &TableView, own: Seat) -> [(Message, Figure); 3] {
    Seat::ALL.map(|seat| {
        let seated = told.seats[seat].as_ref();
        let last = told.result.as_ref().map(|result| &result.players[seat]);
        let is_last = told.sheet.is_closed && seated.is_none_or(|it| !it.played);
        let player = (seated.map(|it| &it.player).filter(|_| !is_last)).or(last);
        let player = player.cloned().unwrap_or_default();
        let name = match seat == own && !is_last {
            true => msg!("doudizhu-table-you"),
            false => name_of(&player),
        };
        (name, portrait(player.portrait))
    })
}

fn sheet_page(mut page: Page, visit: If<Res<Visit>>) {
    let nothing = TableView::default();
    let told = visit.view().unwrap_or(&nothing);
    let (sheet, players) = (&told.sheet, players(told, visit.seat()));
    let best = sheet.totals.iter().max();
    let leaders = (sheet.totals.iter().zip(&players)).filter(|(total, _)| Some(*total) == best);
    let winners = listed(leaders.map(|(_, (name, _))| name.clone())).filter(|_| sheet.is_closed);
    page.write(
        match sheet.is_closed {
            true => msg!("friends-final-scores"),
            false => msg!("friends-sheet"),
        },
        PageWidth::Narrow,
        |page| {
            if sheet.played == 0 {
                page.spawn(body(msg!("friends-no-games-yet")));
                return;
            }
            if let Some(names) = winners {
                let words = match sheet.totals {
                    [0, 0, 0] => msg!("friends-match-drawn"),
                    _ => msg!("friends-match-won", names = names),
                };
                let trophy = picture(Look::Figure(Figure::Trophy), Vec2::splat(44.0));
                let words = (lines(), children![(body(words), anywhere())]);
                page.spawn((row(), children![trophy, words]));
            }
            spawn_table(page, sheet, &players);
            if told.is_between_games() {
                page.spawn(clipped(remark(waiting_for(told, visit.seat()))));
            }
        },
        |footer| {
            if sheet.is_closed {
                let menu = button(msg!("pause-main-menu")).icon(Icon::Menu);
                footer.spawn(menu.triggers(LeaveTable));
                footer.spawn(ready_button(&visit));
            }
        },
    );
}

fn spawn_table(
    page: &mut ChildSpawnerCommands,
    sheet: &ScoreSheet,
    players: &[(Message, Figure); 3],
) {
    let table = Node {
        grid_template_columns: vec![GridTrack::auto(), RepeatedGridTrack::flex(3, 1.0)],
        align_items: AlignItems::Center,
        justify_items: JustifyItems::Center,
        row_gap: px(4),
        ..grid(1)
    };
    let signed = |points: i64| Message::verbatim(format!("{points:+}"));
    page.spawn(inset(table)).with_children(|table| {
        table.spawn(Node::default());
        for &(_, face) in players {
            table.spawn(picture(Look::Figure(face), Vec2::splat(40.0)));
        }
        table.spawn(Node::default());
        for (name, _) in players {
            table.spawn(clipped(text(name.clone(), TEXT_SMALL, Tone::Ink)));
        }
        table.spawn(remark(msg!("friends-total")));
        for total in sheet.totals {
            let tone = if total > 0 {
                Tone::AccentOnPaper
            } else {
                Tone::Ink
            };
            table.spawn(TextSize::HEADING.text(signed(total), tone));
        }
        let first = sheet.played.saturating_sub(sheet.rows.len() as u64);
        for (before, points) in (first..sheet.played).zip(&sheet.rows) {
            table.spawn(remark(Message::verbatim(before + 1)));
            for &points in points {
                table.spawn(body(signed(points)));
            }
        }
    });
}
