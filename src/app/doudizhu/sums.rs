//! The page behind a result: the stake item by item, every hand, and the running score.

use rules::doudizhu::{Seat, Spring};

use super::characters::Mood;
use super::faces::{CardFace, spawn_small_cards};
use super::order::groups_of;
use super::seat_view::SeatView;
use super::seats::spawn_portrait;
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_page(SUMS, sums_page.run_if(resource_exists::<SeatView>));
}

pub(super) const SUMS: Overlay = Overlay::Own("sums");
const CARD_WIDTH: f32 = 36.0;
const CARD_SHOWN: f32 = 0.32;
/// How many cards fit beside a name on a phone, upright and lying. More lie below it.
const CARDS_BESIDE_A_NAME: [usize; 2] = [4, 12];

pub(super) fn spring_name(spring: Spring) -> Message {
    match spring {
        Spring::Spring => msg!("doudizhu-table-spring"),
        Spring::AntiSpring => msg!("doudizhu-table-anti-spring"),
    }
}

fn sums_page(mut page: Page, view: Res<SeatView>, preferences: Res<Preferences>) {
    let screen = page.screen();
    let sums = |page: &mut ChildSpawnerCommands| {
        spawn_in_a_line(page, stake_items(&view));
        for seat in [view.seat(), view.seat().next(), view.seat().previous()] {
            let hand = groups_of(&view, seat, preferences.of()).concat();
            spawn_seat(
                page,
                &view,
                seat,
                &CardFace::of_all(&hand, view.wild()),
                &screen,
            );
        }
    };
    page.write(msg!("doudizhu-table-sums"), PageWidth::Medium, sums, |_| {});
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
    if score.bombs > 0 {
        items.push((
            msg!("doudizhu-table-bombs", count = score.bombs),
            doublings(score.bombs),
        ));
    }
    items.extend(
        score
            .spring
            .map(|spring| (spring_name(spring), doublings(1))),
    );
    if score.shown.contains(&true) {
        items.push((msg!("doudizhu-table-open-hands"), doublings(1)));
    }
    let opponents = Vec::from_iter(view.stakes().map(|(_, stake)| stake));
    let each = |figure: &dyn Fn(i64) -> String, between| {
        Message::verbatim(
            Vec::from_iter(opponents.iter().map(|&stake| figure(stake))).join(between),
        )
    };
    if view.multiplier() > score.stake() {
        let doubles = each(&|stake| format!("×{}", stake / score.stake()), " · ");
        items.push((msg!("doudizhu-table-doubled"), doubles));
    }
    items.push((
        msg!("doudizhu-table-total-stake"),
        each(&|stake| stake.to_string(), " + "),
    ));
    items
}

fn spawn_seat(
    page: &mut ChildSpawnerCommands,
    view: &SeatView,
    seat: Seat,
    hand: &[CardFace],
    screen: &Screen,
) {
    let score = view.score();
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
        spawn_portrait(line, view, seat, Mood::Calm, 44.0);
        line.spawn(Node {
            flex_shrink: 1.0,
            ..lines(AlignItems::Start, 70.0)
        })
        .with_children(|names| {
            names.spawn(clipped(text(view.name_of(seat), TEXT_SMALL, Tone::Ink)));
            if let Some((role, _)) = view.role_of(seat) {
                names.spawn(remark(role));
            }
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
