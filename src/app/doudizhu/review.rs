//! In a replay: the turns at which the expert would have moved otherwise than the player did.

use super::fan::CARD_SHAPE;
use rules::doudizhu::{Deed, Host};

use super::counter::spawn_small_cards;
use super::geometry::Geometry;
use crate::app::table::{Rewind, Table, at_table, table_changed, table_scene};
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
            (take_review, spawn_review.run_if(is_due))
                .chain()
                .run_if(at_table::<Host>)
                .in_set(Step::Arrange),
        );
}

#[derive(Resource, Default)]
struct Reviewed {
    search: Option<Job<Vec<Difference>>>,
    differences: Vec<Difference>,
}

#[derive(Component, Default)]
struct ReviewStrip;

fn start_review(mut review: ResMut<Reviewed>, table: If<Res<Table<Host>>>, jobs: Res<Jobs>) {
    if table.is_replay() {
        review.search = Some(jobs.search(Review(table.playthrough().clone())));
    }
}

fn drop_review(mut review: ResMut<Reviewed>) {
    *review = Reviewed::default();
}

fn take_review(mut review: ResMut<Reviewed>) {
    if let Some(differences) = Job::finish(&mut review.bypass_change_detection().search) {
        review.differences = differences;
    }
}

fn spawn_review(
    mut panel: Panel<ReviewStrip>,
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
    let here = review
        .differences
        .iter()
        .find(|difference| difference.after == at);
    let next = review
        .differences
        .iter()
        .find(|difference| difference.after > at)
        .or(review.differences.first());
    let (ground, ink) = if here.is_some() {
        (Tone::Highlight, Tone::HighlightInk)
    } else {
        (Tone::Well, Tone::TableInk)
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
            strip.spawn(text(words, TEXT_SMALL, ink));
            match here.map(|difference| &difference.instead) {
                Some(Deed::Play(cards, _)) => {
                    let width = (geometry.header.height() - GAP) / CARD_SHAPE.y;
                    let room = geometry.header.width() / 2.0 / width - 1.0;
                    spawn_small_cards(strip, cards, width, (room / cards.len() as f32).min(0.4));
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
