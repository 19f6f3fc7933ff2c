//! A replay's review: the moves that were wasted, against the best way from each position.

use rules::fifteen::Fifteen;

use super::best::spawn_copy_buttons;
use super::geometry::Geometry;
use super::tables::SolverTables;
use crate::app::table::{Marks, Table, at_table, table_changed, table_scene};
use crate::app::ui::input::Solid;
use crate::app::ui::prelude::*;
use crate::games::fifteen::Distances;
use crate::platform::{Job, Jobs};

pub(super) fn plugin(app: &mut App) {
    let forget = |mut review: ResMut<Review>| *review = Review::default();
    let is_due = table_changed::<Fifteen>
        .or_eager(resource_changed::<Marks>)
        .or_eager(any_match_filter::<Added<Verdict>>);
    app.init_resource::<Review>()
        .add_systems(OnExit(table_scene::<Fifteen>()), forget)
        .add_systems(
            Update,
            (
                review_replay,
                spawn_aside.run_if(resource_exists_and_changed::<Geometry>),
                show_verdict.run_if(is_due),
            )
                .chain()
                .run_if(at_table::<Fifteen>)
                .in_set(Step::Arrange),
        );
}

#[derive(Resource, Default)]
struct Review {
    search: Option<Job<Vec<usize>>>,
    /// After each number of moves: how far from solved the board is, where that is proved, and how
    /// many steps the last move wasted.
    positions: Option<Vec<Option<(usize, usize)>>>,
}

#[derive(Component, Default)]
struct ReviewPanel;

#[derive(Component)]
struct Verdict;

fn review_replay(
    mut review: ResMut<Review>,
    mut marks: ResMut<Marks>,
    table: Res<Table<Fifteen>>,
    tables: Res<SolverTables>,
    jobs: Res<Jobs>,
) {
    let playthrough = table.playthrough();
    if let Some(last_first) = Job::finish(&mut review.search) {
        let slides = [playthrough.moves(), playthrough.undone()].concat();
        let distance = |moves: usize| last_first.get(slides.len() - moves).copied();
        let judged = |moves: usize| {
            let wasted = |before: usize| {
                Some(distance(moves)? + usize::from(slides.get(before)?.tiles) - distance(before)?)
            };
            Some((
                distance(moves)?,
                moves.checked_sub(1).and_then(wasted).unwrap_or(0),
            ))
        };
        let positions = Vec::from_iter((0..=slides.len()).map(judged));
        marks.0 = Vec::from_iter(
            (0..positions.len()).filter(|&at| positions[at].is_some_and(|(_, wasted)| wasted > 0)),
        );
        review.positions = Some(positions);
    }
    let is_due = table.is_replay() && review.positions.is_none() && review.search.is_none();
    if is_due && tables.are_there_for(playthrough.setup().size()) {
        review.search = Some(jobs.search(Distances(playthrough.clone())));
    }
}

fn spawn_aside(mut panel: Panel<ReviewPanel>, geometry: Res<Geometry>, table: Res<Table<Fifteen>>) {
    panel.clear();
    let Some(area) = geometry.aside.filter(|_| table.is_replay()) else {
        return;
    };
    let is_column = area.height() > area.width();
    let sheet = Node {
        flex_direction: if is_column {
            FlexDirection::Column
        } else {
            FlexDirection::Row
        },
        flex_grow: 1.0,
        padding: UiRect::all(px(if is_column { GAP } else { 2.0 })),
        border_radius: BorderRadius::all(px(PANEL_RADIUS)),
        ..default()
    };
    let words = match is_column {
        true => Node {
            min_height: px(84),
            ..column()
        },
        false => Node {
            justify_content: JustifyContent::Center,
            ..lines()
        },
    };
    let place = Node {
        align_items: AlignItems::Center,
        ..node_at(area)
    };
    panel.spawn(place).with_children(|place| {
        place
            .spawn((sheet, Fill(Tone::Well), Solid))
            .with_children(|sheet| {
                let verdict = (
                    Verdict,
                    TextSize::SMALL.text(Message::verbatim(""), Tone::TableInk),
                );
                sheet.spawn((
                    Node {
                        padding: UiRect::horizontal(px(GAP)),
                        ..words
                    },
                    children![verdict],
                ));
                spawn_copy_buttons(sheet, Face::Wood);
            });
    });
}

fn show_verdict(
    mut words: Single<&mut Words, With<Verdict>>,
    review: Res<Review>,
    table: Res<Table<Fifteen>>,
) {
    let at = table.playthrough().moves().len();
    words.set_if_neq(Words(
        match review.positions.as_ref().map(|positions| positions[at]) {
            None => msg!("table-thinking"),
            Some(None) => msg!("fifteen-review-unknown"),
            Some(Some((left, wasted))) => msg!("fifteen-review", left = left, wasted = wasted),
        },
    ));
}
