//! In a replay: the turns at which the expert would have moved otherwise than the player did.

use bevy::prelude::*;

use super::advice::expert_moves;
use super::counter::spawn_small_cards;
use super::geometry::Geometry;
use crate::app::frame::Step;
use crate::platform::{Job, Jobs};
use crate::app::packs::{Icon, Tone};
use crate::app::ui::screen::node_at;
use crate::app::table::{Rewind, Table, TableGame, at_table, table_changed, table_scene};
use crate::app::ui::theme::{BUTTON_RADIUS, Fill, GAP, TEXT_BODY, TEXT_SMALL};
use crate::app::ui::widgets::{Face, Panel, button, row};
use crate::app::ui::words::text;
use rules::doudizhu::{Action, Doudizhu, Hand, Move};
use rules::msg;
use rules::{Playthrough, Stop};

pub(super) fn plugin(app: &mut App) {
    let is_due = table_changed::<Doudizhu>
        .or_eager(resource_changed::<Review>)
        .or_eager(resource_exists_and_changed::<Geometry>);
    app.init_resource::<Review>()
        .add_systems(OnEnter(table_scene::<Doudizhu>()), start_review)
        .add_systems(OnExit(table_scene::<Doudizhu>()), drop_review)
        .add_systems(
            Update,
            (take_review, spawn_review.run_if(is_due))
                .chain()
                .run_if(at_table::<Doudizhu>)
                .in_set(Step::Arrange),
        );
}

/// What the expert would have done instead of the move that leads to position `after`.
struct Difference {
    after: usize,
    instead: Action,
}

#[derive(Resource, Default)]
struct Review {
    search: Option<Job<Vec<Difference>>>,
    differences: Vec<Difference>,
}

#[derive(Component, Default)]
struct ReviewStrip;

fn start_review(mut review: ResMut<Review>, table: Res<Table<Doudizhu>>, jobs: Res<Jobs>) {
    if table.is_replay() {
        let playthrough = table.playthrough().clone();
        review.search = Some(jobs.spawn(move |stop| find_differences(playthrough, stop)));
    }
}

fn drop_review(mut review: ResMut<Review>) {
    *review = Review::default();
}

fn find_differences(mut playthrough: Playthrough<Doudizhu>, stop: Stop) -> Vec<Difference> {
    let mut differences = Vec::new();
    playthrough.seek(0);
    while let Some(made) = playthrough.undone().first().filter(|_| !stop()) {
        let game = playthrough.game();
        let as_good = if game.awaits_player() {
            // With no proof, only the expert's own choice counts; in a lost position, none does.
            let mut ranking = expert_moves(&playthrough, stop);
            ranking.moves.truncate(ranking.winning.unwrap_or(1));
            ranking.moves
        } else {
            Vec::new()
        };
        if let Some(best) = as_good
            .first()
            .filter(|_| !as_good.iter().any(|good| is_same(good, made)))
        {
            let after = playthrough.moves().len() + 1;
            differences.extend(
                game.action_of(best)
                    .map(|instead| Difference { after, instead }),
            );
        }
        playthrough.redo();
    }
    differences
}

/// Suits never matter.
fn is_same(one: &Move, other: &Move) -> bool {
    match (one, other) {
        (Move::Play(one), Move::Play(other)) => Hand::of_cards(one) == Hand::of_cards(other),
        _ => one == other,
    }
}

fn take_review(mut review: ResMut<Review>) {
    if let Some(differences) = Job::finish(&mut review.bypass_change_detection().search) {
        review.differences = differences;
    }
}

fn spawn_review(
    mut panel: Panel<ReviewStrip>,
    review: Res<Review>,
    table: Res<Table<Doudizhu>>,
    geometry: Res<Geometry>,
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
        padding: UiRect::horizontal(px(12)),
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
                Some(Action::Play(cards, _)) => spawn_small_cards(strip, cards, 34.0, 0.4),
                Some(action) => _ = strip.spawn(text(action.name(), TEXT_BODY, ink)),
                None => {}
            }
            if let Some(next) = next {
                let onward = button(msg!("doudizhu-table-review-next"))
                    .icon(Icon::Forward)
                    .face(Face::Paper)
                    .small();
                strip.spawn(onward.triggers(Rewind::<Doudizhu>::To(next.after)));
            }
        });
    });
}
