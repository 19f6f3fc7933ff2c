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

const CARD_WIDTH: f32 = 36.0;
const CARD_SHOWN: f32 = 0.32;
/// How many cards fit beside a name on a phone, upright and lying. More lie below it.
const CARDS_BESIDE_A_NAME: [usize; 2] = [4, 12];

fn result_page(mut result: ResultPage<Host>, view: Res<SeatView>, screen: Res<Screen>) {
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
    let (title, summary) = headline(&view);
    result.write(title, summary, |page| spawn_sums(page, &view, &screen));
}

/// Which side has won, and what that is to the player.
pub(super) fn headline(view: &SeatView) -> (Message, Message) {
    let own = view.score().points[view.seat()];
    let (won, points) = (own > 0, own.abs());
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
    (title, summary)
}

pub(super) fn spawn_sums(page: &mut ChildSpawnerCommands, view: &SeatView, screen: &Screen) {
    let items = stake_items(view);
    if screen.is_small() {
        spawn_in_a_line(page, items);
    } else {
        page.spawn(grid(items.len() as u16)).with_children(|grid| {
            for (name, value) in items {
                grid.spawn(stat(name, value));
            }
        });
    }
    for seat in [view.seat(), view.seat().next(), view.seat().previous()] {
        spawn_seat(page, view, seat, screen);
    }
}

fn spawn_in_a_line(page: &mut ChildSpawnerCommands, items: Vec<(Message, Message)>) {
    let line = Node {
        flex_wrap: FlexWrap::Wrap,
        column_gap: px(MARGIN),
        row_gap: px(0),
        ..row()
    };
    page.spawn(line).with_children(|line| {
        for (name, value) in items {
            let item = Node {
                column_gap: px(GAP / 2.0),
                ..row()
            };
            line.spawn((item, children![remark(name), body(value)]));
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

fn spawn_seat(page: &mut ChildSpawnerCommands, view: &SeatView, seat: Seat, screen: &Screen) {
    let (figure, role) = role(view, seat);
    let (score, hand) = (view.score(), view.hand_of(seat).unwrap_or_default());
    let lines = |align_items, width: f32| Node {
        align_items,
        min_width: px(width),
        row_gap: px(0),
        ..column()
    };
    let fitting = CARDS_BESIDE_A_NAME[usize::from(screen.is_low())];
    let cards_go_below = screen.is_small() && (hand.len() > fitting || score.doubled[seat]);
    let mut sheet = page.spawn(inset(Node {
        row_gap: px(GAP / 2.0),
        ..column()
    }));
    let mut line = sheet.commands_mut().spawn(row());
    line.with_children(|line| {
        line.spawn(picture(Look::Figure(figure), Vec2::splat(44.0)));
        line.spawn(Node {
            flex_shrink: 1.0,
            ..lines(AlignItems::Start, 70.0)
        })
        .with_children(|names| {
            names.spawn(clipped(text(seat_name(view, seat), TEXT_SMALL, Tone::Ink)));
            names.spawn(remark(role.unwrap_or(seat_name(view, seat))));
        });
        if view.winner() == Some(seat) && !screen.is_small() {
            line.spawn(remark(msg!("doudizhu-table-went-out")));
        } else if !hand.is_empty() && !cards_go_below {
            spawn_small_cards(line, hand, CARD_WIDTH, CARD_SHOWN);
        }
        line.spawn(spacer());
        if score.doubled[seat] {
            line.spawn(remark(msg!("doudizhu-table-doubled")));
        }
        let tone = match score.points[seat] > 0 {
            true => Tone::AccentOnPaper,
            false => Tone::Ink,
        };
        let points = Message::verbatim(format!("{:+}", score.points[seat]));
        let total = msg!("doudizhu-table-score", points = view.total(seat));
        line.spawn((
            lines(AlignItems::End, 60.0),
            children![text(points, TEXT_HEADING, tone), remark(total)],
        ));
    });
    let line = line.id();
    sheet.add_child(line);
    if cards_go_below && !hand.is_empty() {
        sheet.with_children(|sheet| spawn_small_cards(sheet, hand, CARD_WIDTH, CARD_SHOWN));
    }
}
