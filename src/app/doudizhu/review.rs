//! In a replay: the turns at which the expert would have moved otherwise than the player did, what
//! that cost, and a way to try the deal again from any move.

use rules::Game;
use rules::doudizhu::{Deed, Host};

use super::faces::{CardFace, spawn_small_cards};
use super::fan::CARD_SHAPE;
use super::geometry::Geometry;
use super::seat_view::SeatView;
use crate::app::table::{Marks, Request, Rewind, Table, at_table, table_changed, table_scene};
use crate::app::ui::prelude::*;
use crate::games::doudizhu::{Difference, Review};
use crate::platform::{Job, Jobs};

pub(super) fn plugin(app: &mut App) {
    let is_due = table_changed::<Host>
        .or_eager(resource_changed::<Reviewed>)
        .or_eager(resource_exists_and_changed::<Geometry>);
    app.init_resource::<Reviewed>()
        .add_systems(OnEnter(table_scene::<Host>()), start_review)
        .add_systems(OnExit(table_scene::<Host>()), drop_review)
        .add_systems(
            Update,
            (take_review, (spawn_review, spawn_retry).run_if(is_due))
                .chain()
                .run_if(at_table::<Host>)
                .in_set(Step::Arrange),
        );
}

/// What the strip needs beside the expert's cards.
const WORDS_AND_BUTTON: f32 = 250.0;
/// In winning chance. The estimate is not finer than this.
const LEAST_COST: f32 = 0.02;

#[derive(Resource, Default)]
struct Reviewed {
    search: Option<Job<Vec<Difference>>>,
    differences: Vec<Difference>,
}

impl Reviewed {
    fn at(&self, moves: usize) -> Option<&Difference> {
        self.differences.iter().find(|it| it.after == moves)
    }
}

#[derive(Component, Default)]
struct ReviewStrip;

#[derive(Component, Default)]
struct Retry;

fn start_review(mut review: ResMut<Reviewed>, table: If<Res<Table<Host>>>, jobs: Res<Jobs>) {
    if table.is_replay() {
        review.search = Some(jobs.search(Review(table.playthrough().clone())));
    }
}

fn drop_review(mut review: ResMut<Reviewed>) {
    *review = Reviewed::default();
}

fn take_review(mut review: ResMut<Reviewed>, mut marks: ResMut<Marks>) {
    if let Some(differences) = Job::finish(&mut review.bypass_change_detection().search) {
        marks.0 = differences.iter().map(|it| it.after).collect();
        review.differences = differences;
    }
}

fn spawn_review(
    mut panel: Panel<ReviewStrip>,
    review: Res<Reviewed>,
    table: Res<Table<Host>>,
    geometry: Res<Geometry>,
    (view, preferences, screen): (Res<SeatView>, Res<Preferences>, Res<Screen>),
) {
    panel.clear();
    if !table.is_replay() {
        return;
    }
    let at = table.playthrough().moves().len();
    let here = review.at(at);
    let next = review
        .differences
        .iter()
        .find(|difference| difference.after > at)
        .or(review.differences.first());
    let (ground, ink) = if here.is_some() {
        (Tone::Highlight, Tone::HighlightInk)
    } else {
        (Tone::DarkWood, Tone::WoodInk)
    };
    let centre = Node {
        justify_content: JustifyContent::Center,
        ..node_at(geometry.header)
    };
    let strip = Node {
        padding: UiRect::new(
            px(12),
            px(if next.is_some() { 0 } else { 12 }),
            px(0),
            px(0),
        ),
        min_width: px(0),
        flex_shrink: 1.0,
        column_gap: px(GAP),
        border_radius: BorderRadius::all(px(BUTTON_RADIUS)),
        ..row()
    };
    panel.spawn(centre).with_children(|centre| {
        centre.spawn((strip, Fill(ground))).with_children(|strip| {
            let words = match here {
                Some(_) => msg!("doudizhu-table-review-instead"),
                None if review.search.is_some() => msg!("doudizhu-table-review-busy"),
                None => msg!(
                    "doudizhu-table-review-count",
                    count = review.differences.len()
                ),
            };
            let lines = Node {
                row_gap: px(0),
                flex_shrink: 1.0,
                ..column()
            };
            strip.spawn(lines).with_children(|lines| {
                lines.spawn(TextSize::SMALL.text(words, ink));
                if let Some(chances) = here.and_then(|difference| difference.chances) {
                    lines.spawn((TextSize::SMALL.text(cost(chances), ink), one_line()));
                }
            });
            match here.map(|difference| &difference.instead) {
                Some(Deed::Play(cards, play)) => {
                    let width = (geometry.header.height() - GAP) / CARD_SHAPE.y;
                    let room = (geometry.header.width() - WORDS_AND_BUTTON) / width - 1.0;
                    let faces = CardFace::of_play(cards, *play, view.wild(), preferences.of());
                    spawn_small_cards(strip, &faces, width, (room / cards.len() as f32).min(0.4));
                }
                Some(action) => _ = strip.spawn(text(action.name(), TEXT_BODY, ink)),
                None => {}
            }
            if let Some(next) = next {
                let onward = button(msg!("doudizhu-table-review-next"))
                    .icon(Icon::Forward)
                    .label_shown(!screen.is_small())
                    .face(Face::Paper)
                    .small();
                strip.spawn(onward.triggers(Rewind::<Host>::To(next.after)));
            }
        });
    });
}

fn cost([best, made]: [f32; 2]) -> Message {
    let [from, to] = [best, made].map(|chance| (100.0 * chance).round() as u32);
    match best - made < LEAST_COST {
        true => msg!("doudizhu-table-review-even", chance = to),
        false => msg!("doudizhu-table-review-cost", from = from, to = to),
    }
}

/// At a move that the expert would not have made, it starts from just before that.
fn spawn_retry(
    mut panel: Panel<Retry>,
    review: Res<Reviewed>,
    table: Res<Table<Host>>,
    geometry: Res<Geometry>,
    screen: Res<Screen>,
) {
    panel.clear();
    if !table.is_replay() {
        return;
    }
    let at = table.playthrough().moves().len();
    let from = at - usize::from(review.at(at).is_some());
    let place = Node {
        align_items: AlignItems::End,
        justify_content: JustifyContent::End,
        ..node_at(
            geometry
                .hole
                .map_or(geometry.tools, |hole| hole.union(geometry.tools)),
        )
    };
    let retry = button(msg!("doudizhu-table-review-retry"))
        .icon(Icon::Restart)
        .face(Face::Paper)
        .small();
    let retry = retry
        .label_shown(!screen.is_low())
        .enabled(from < at || table.game().outcome().is_none());
    panel.spawn((
        place,
        Pickable::IGNORE,
        children![retry.triggers(Request::From(from).of::<Host>())],
    ));
}
