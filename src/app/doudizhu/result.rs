//! The page at the end of a game: the stake item by item, every hand, and the running score.

use rules::doudizhu::{Host, Seat};

use super::counter::spawn_small_cards;
use super::moments::spring_name;
use super::seat_view::SeatView;
use super::seats::{role, seat_name};
use crate::app::pages::ResultPage;
use crate::app::table::{Request, at_table};
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Overlay::Result, result_page.run_if(at_table::<Host>));
}

fn result_page(mut result: ResultPage<Host>, view: Res<SeatView>) {
    let won = view.score().points[view.seat()] > 0;
    if view.is_endgame() && won {
        return result.write(
            msg!("doudizhu-table-solved"),
            msg!("doudizhu-table-solved-text"),
            |_| {},
        );
    }
    if view.is_endgame() {
        return result.write(
            msg!("doudizhu-table-unsolved"),
            msg!("doudizhu-table-unsolved-text"),
            |page| {
                let undo = button(msg!("table-undo"))
                    .icon(Icon::Undo)
                    .triggers(Action::Undo);
                let again = button(msg!("pause-restart"))
                    .icon(Icon::Restart)
                    .triggers(Request::Restart.of::<Host>());
                page.spawn((grid(2), children![undo, again]));
            },
        );
    }
    let points = view.score().points[view.seat()].abs();
    let title = if view.winner() == view.landlord() {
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
        let items = stake_items(&view);
        page.spawn(grid(items.len() as u16)).with_children(|grid| {
            for (name, value) in items {
                grid.spawn(stat(name, value));
            }
        });
        for seat in [view.seat(), view.seat().next(), view.seat().previous()] {
            spawn_seat(page, &view, seat);
        }
    });
}

fn stake_items(view: &SeatView) -> Vec<(Message, Message)> {
    let score = view.score();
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
    if view.multiplier() > score.stake() {
        let doubles = (view.multiplier() / score.stake()).ilog2() as u8;
        items.push((msg!("doudizhu-table-doubled"), doublings(doubles)));
    }
    items.push((
        msg!("doudizhu-table-total-stake"),
        Message::verbatim(view.multiplier()),
    ));
    items
}

fn spawn_seat(page: &mut ChildSpawnerCommands, view: &SeatView, seat: Seat) {
    let (figure, role) = role(view, seat);
    let score = view.score();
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
                names.spawn(text(seat_name(view, seat), TEXT_SMALL, Tone::Ink));
                names.spawn(remark(role.unwrap_or(seat_name(view, seat))));
            });
        if view.count(seat) == 0 {
            line.spawn(remark(msg!("doudizhu-table-went-out")));
        }
        spawn_small_cards(line, view.hand_of(seat).unwrap_or_default(), 36.0, 0.32);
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
                points.spawn(remark(msg!(
                    "doudizhu-table-score",
                    points = view.total(seat)
                )));
            });
    });
}
