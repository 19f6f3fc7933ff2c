//! A match game by game, and at its end who has won it.

use rules::doudizhu::network::ScoreSheet;

use super::characters::{Character, Mood};
use crate::app::ui::prelude::*;
use crate::app::ui::words::anywhere;

pub(super) const SCORE_SHEET: Overlay = Overlay::Own("score-sheet");

pub(super) fn signed(points: i64) -> Message {
    Message::verbatim(format!("{points:+}"))
}

/// The names of several people.
pub(super) fn listed(names: impl IntoIterator<Item = Message>) -> Option<Message> {
    (names.into_iter()).reduce(|first, second| msg!("friends-both", first = first, second = second))
}

pub(super) fn title_of(sheet: &ScoreSheet) -> Message {
    match sheet.is_closed {
        true => msg!("friends-final-scores"),
        false => msg!("friends-sheet"),
    }
}

pub(super) fn spawn_sheet(
    page: &mut ChildSpawnerCommands,
    sheet: &ScoreSheet,
    players: &[(Message, Character); 3],
) {
    if sheet.played == 0 {
        page.spawn(body(msg!("friends-no-games-yet")));
        return;
    }
    let best = sheet.totals.iter().max();
    let leaders = (sheet.totals.iter().zip(players)).filter(|(total, _)| Some(*total) == best);
    if let Some(names) =
        listed(leaders.map(|(_, (name, _))| name.clone())).filter(|_| sheet.is_closed)
    {
        let words = match sheet.totals {
            [0, 0, 0] => msg!("friends-match-drawn"),
            _ => msg!("friends-match-won", names = names),
        };
        let trophy = picture(Look::Figure(Figure::Trophy), Vec2::splat(44.0));
        let words = (lines(), children![(body(words), anywhere())]);
        page.spawn((row(), children![trophy, words]));
    }
    spawn_table(page, sheet, players);
}

fn spawn_table(
    page: &mut ChildSpawnerCommands,
    sheet: &ScoreSheet,
    players: &[(Message, Character); 3],
) {
    let table = Node {
        grid_template_columns: vec![GridTrack::auto(), RepeatedGridTrack::flex(3, 1.0)],
        align_items: AlignItems::Center,
        justify_items: JustifyItems::Center,
        row_gap: px(4),
        ..grid(1)
    };
    page.spawn(inset(table)).with_children(|table| {
        table.spawn(Node::default());
        for (&(_, character), total) in players.iter().zip(sheet.totals) {
            let mood = [Mood::Upset, Mood::Calm, Mood::Glad][(total.signum() + 1) as usize];
            table.spawn(picture(character.face(mood), Vec2::splat(40.0)));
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
