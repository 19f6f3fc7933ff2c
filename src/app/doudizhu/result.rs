//! The page at the end of a game: the stake item by item, every hand, and the running score.

use bevy::prelude::*;

use super::counter::spawn_small_cards;
use super::moments::spring_name;
use super::seats::{EarlierPoints, role, seat_name};
use crate::app::packs::{Icon, Look, Tone};
use crate::app::ui::keys::Action;
use crate::app::ui::scene::Overlay;
use crate::app::table::{Request, ResultPage, at_table};
use crate::app::ui::theme::{TEXT_HEADING, TEXT_SMALL};
use crate::app::ui::widgets::{
    AddPage, button, column, grid, inset, picture, row, spacer, stat,
};
use crate::app::ui::words::{remark, text};
use rules::doudizhu::{Doudizhu, Score, Seat};
use rules::msg;
use rules::{Game, Message, Outcome};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Overlay::Result, result_page.run_if(at_table::<Doudizhu>));
}

fn result_page(mut result: ResultPage<Doudizhu>, earlier: Res<EarlierPoints>) {
    let game = result.table.game().clone();
    let won = game.outcome() == Some(Outcome::Won);
    if game.is_endgame() && won {
        return result.write(
            msg!("doudizhu-table-solved"),
            msg!("doudizhu-table-solved-text"),
            |_| {},
        );
    }
    if game.is_endgame() {
        return result.write(
            msg!("doudizhu-table-unsolved"),
            msg!("doudizhu-table-unsolved-text"),
            |page| {
                let undo = button(msg!("table-undo"))
                    .icon(Icon::Undo)
                    .triggers(Action::Undo);
                let again = button(msg!("pause-restart"))
                    .icon(Icon::Restart)
                    .triggers(Request::Restart.of::<Doudizhu>());
                page.spawn((grid(2), children![undo, again]));
            },
        );
    }
    let points = game.score().points[Seat::PERSON].abs();
    let title = if game.winner() == game.landlord() {
        msg!("doudizhu-table-landlord-wins")
    } else {
        msg!("doudizhu-table-farmers-win")
    };
    let summary = if won {
        msg!("doudizhu-table-you-win", points = points)
    } else {
        msg!("doudizhu-table-you-lose", points = points)
    };
    result.write(title, summary, |page| {
        let items = stake_items(&game.score());
        page.spawn(grid(items.len() as u16)).with_children(|grid| {
            for (name, value) in items {
                grid.spawn(stat(name, value));
            }
        });
        for seat in Seat::ALL {
            spawn_seat(page, &game, seat, earlier.with(&game, seat));
        }
    });
}

fn stake_items(score: &Score) -> Vec<(Message, Message)> {
    let doublings = |count: u8| Message::verbatim(format!("×{}", 1u64 << count));
    let mut items = vec![(msg!("doudizhu-table-bid"), Message::verbatim(score.bid))];
    if score.robs > 0 {
        items.push((
            msg!("doudizhu-table-robs", count = score.robs),
            doublings(score.robs),
        ));
    }
    items.push((
        msg!("doudizhu-table-bombs", count = score.bombs),
        doublings(score.bombs),
    ));
    items.push((
        score
            .spring
            .map_or(msg!("doudizhu-table-no-spring"), spring_name),
        doublings(score.spring.is_some().into()),
    ));
    items.push((
        msg!("doudizhu-table-total-stake"),
        Message::verbatim(score.stake()),
    ));
    items
}

fn spawn_seat(page: &mut ChildSpawnerCommands, game: &Doudizhu, seat: Seat, total: i64) {
    let (figure, role) = role(game, seat);
    let score = game.score();
    let lines = |align_items, width: f32| Node {
        align_items,
        min_width: px(width),
        row_gap: px(0),
        ..column()
    };
    page.spawn(inset(row())).with_children(|line| {
        line.spawn(picture(Look::Figure(figure), Vec2::splat(44.0)));
        line.spawn(lines(AlignItems::Start, 70.0))
            .with_children(|names| {
                names.spawn(text(seat_name(seat), TEXT_SMALL, Tone::Ink));
                names.spawn(remark(role.unwrap_or(seat_name(seat))));
            });
        if game.hand(seat).is_empty() {
            line.spawn(remark(msg!("doudizhu-table-went-out")));
        }
        spawn_small_cards(line, game.hand(seat), 36.0, 0.32);
        line.spawn(spacer());
        if score.doubled[seat] {
            line.spawn(remark(msg!("doudizhu-table-doubled")));
        }
        line.spawn(lines(AlignItems::End, 60.0))
            .with_children(|points| {
                let tone = if score.points[seat] > 0 {
                    Tone::AccentOnPaper
                } else {
                    Tone::Ink
                };
                points.spawn(text(
                    Message::verbatim(format!("{:+}", score.points[seat])),
                    TEXT_HEADING,
                    tone,
                ));
                points.spawn(remark(msg!("doudizhu-table-score", points = total)));
            });
    });
}
