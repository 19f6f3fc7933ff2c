//! The daily game: a month of them, with those that were won, and the streak.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{ToSpan, ZonedDateTime};

use super::showcase::Showcase;
use crate::app::table::{GameHistory, Request};
use crate::app::ui::prelude::*;
use crate::files::store::{Dailies, Recorded};

pub(super) fn of_game<G: Showcase>(app: &mut App) {
    let to_this_month =
        |mut commands: Commands| commands.insert_resource(Month(today().first_of_month()));
    app.add_systems(OnEnter(Overlay::Daily(G::NAME)), to_this_month)
        .add_page(Overlay::Daily(G::NAME), calendar_page::<G>);
}

const PRIZE_SIDE: f32 = 34.0;

/// Its first day.
#[derive(Resource)]
struct Month(Date);

pub(super) fn today() -> Date {
    ZonedDateTime::now().date()
}

pub fn dailies<G: Recorded>(history: &GameHistory<G>) -> Dailies {
    Dailies::of(&history.results(None), &TimeZone::system())
}

fn calendar_page<G: Showcase>(mut page: Page, month: Res<Month>, history: Res<GameHistory<G>>) {
    let (dailies, today, first) = (dailies(&history), today(), month.0);
    let figures = [
        (msg!("daily-streak"), dailies.streak(today)),
        (msg!("daily-best-streak"), dailies.best_streak()),
        (msg!("daily-won"), dailies.won.len()),
    ];
    let blanks = first.weekday().to_monday_zero_offset();
    let todays = Some(today.to_string());
    let is_under_way = history.left(None).any(|save| save.origin.daily == todays);
    let is_low = page.screen().is_low();
    let spawn_figures = |parent: &mut ChildSpawnerCommands| {
        for (name, count) in figures.clone() {
            parent.spawn(stat(name, Message::verbatim(count)));
        }
    };
    // On a lying phone, a week is a little wider than the body's margins leave.
    let overhang = (7.0 * BUTTON_HEIGHT - page.inner_width(PageWidth::Narrow)).max(0.0) / 2.0;
    let weeks = Node {
        column_gap: px(0),
        row_gap: px(0),
        margin: UiRect::horizontal(px(-overhang)),
        ..grid(7)
    };
    page.write(
        msg!("daily-title", game = G::title()),
        PageWidth::Narrow,
        |page| {
            if !is_low {
                page.spawn(grid(3)).with_children(spawn_figures);
            }
            page.spawn(month_row(first, today));
            page.spawn(weeks).with_children(|weeks| {
                for day in 0..7 {
                    weeks.spawn((remark(msg!("daily-weekday", day = day)), centred()));
                }
                for _ in 0..blanks {
                    weeks.spawn(Node::default());
                }
                for date in first.series(1.day()).take(first.days_in_month() as usize) {
                    spawn_day::<G>(weeks, date, today, dailies.won.get(&date).copied());
                }
                // Every month takes six rows, so that its arrows stay under the finger.
                for _ in (blanks + first.days_in_month()..6 * 7).filter(|_| !is_low) {
                    weeks.spawn(Node {
                        height: px(BUTTON_HEIGHT),
                        ..default()
                    });
                }
            });
            page.spawn(remark(msg!("daily-how")));
        },
        |footer| {
            if is_low {
                spawn_figures(footer);
            }
            let play = match dailies.won.contains_key(&today) {
                _ if is_under_way => button(msg!("menu-continue")).icon(Icon::Play),
                true => button(msg!("daily-again")).icon(Icon::Check),
                false => button(msg!("daily-play")).icon(Icon::Play),
            };
            let play = play
                .face(Face::Accent)
                .triggers(Request::Daily(today).of::<G>());
            footer.spawn((FirstFocus, play));
        },
    );
}

fn month_row(first: Date, today: Date) -> impl Bundle {
    let turn = |label, icon, by: i8| {
        let other = first.saturating_add(by.months());
        let show = OnPress::new(move |world| {
            world.insert_resource(Month(other));
            world.write_message(RefreshPage);
        });
        button(label)
            .icon_only(icon)
            .small()
            .enabled(other <= today)
            .does(show)
    };
    let name = msg!(
        "daily-month",
        year = first.year().to_string(),
        month = i32::from(first.month())
    );
    let line = Node {
        justify_content: JustifyContent::SpaceBetween,
        ..row()
    };
    let (earlier, later) = (msg!("daily-earlier"), msg!("daily-later"));
    (
        line,
        children![
            turn(earlier, Icon::Left, -1),
            body(name),
            turn(later, Icon::Right, 1)
        ],
    )
}

/// `won` says whether that was without help.
fn spawn_day<G: Showcase>(
    weeks: &mut ChildSpawnerCommands,
    date: Date,
    today: Date,
    won: Option<bool>,
) {
    let mut cell = weeks.spawn(Node {
        height: px(BUTTON_HEIGHT),
        border: UiRect::all(px(2)),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(px(BUTTON_RADIUS)),
        ..default()
    });
    let (face, ink) = match won {
        Some(_) => (Face::Felt, Tone::TableInk),
        None if date == today => (Face::Accent, Tone::AccentInk),
        None if date > today => (Face::Paper, Tone::FaintInk),
        None => (Face::Inset, Tone::Ink),
    };
    if date <= today {
        let play = OnPress::trigger(Request::Daily(date).of::<G>());
        cell.insert((Name::new(date.to_string()), pressable(face, play)));
    }
    match won.map(|is_unhelped| (G::daily_prize(date, is_unhelped), is_unhelped)) {
        Some((Some(prize), _)) => {
            cell.with_child(picture(Look::Figure(prize), Vec2::splat(PRIZE_SIDE)))
        }
        Some((None, true)) => cell.with_child(icon(Icon::Star, 24.0, Tone::Highlight)),
        Some((None, false)) => cell.with_child(icon(Icon::Check, 24.0, ink)),
        None => cell.with_child(text(Message::verbatim(date.day()), TEXT_SMALL, ink)),
    };
}
