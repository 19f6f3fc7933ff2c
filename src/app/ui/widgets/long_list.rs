//! A list of any length, of which only the rows in and near the view exist.

use std::ops::Range;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::ui_widgets::ScrollArea;

use super::layout::column;
use crate::app::frame::{Awake, Step};
use crate::app::ui::scene::{Overlay, Pages};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Reach>().add_systems(
        Update,
        (follow_the_view, build_rows)
            .chain()
            .after(Step::Arrange)
            .before(Step::Show),
    );
}

/// These are built before the view is known. That is all of a short list.
const FIRST_ROWS: usize = 24;

/// A row, and the height that it is expected to have.
#[derive(Component)]
pub struct Row {
    height: f32,
    content: Arc<dyn Fn(&mut ChildSpawnerCommands) + Send + Sync>,
    is_built: bool,
}

impl Row {
    pub fn new(
        height: f32,
        content: impl Fn(&mut ChildSpawnerCommands) + Send + Sync + 'static,
    ) -> Self {
        Self {
            height,
            content: Arc::new(content),
            is_built: false,
        }
    }
}

#[derive(Component)]
struct Place(usize);

/// Which rows exist, and how high each was when last seen. It outlives a page that is written
/// anew or covered, which thus stays where it was scrolled to.
#[derive(Resource, Default)]
struct Reach {
    page: Overlay,
    near: Range<usize>,
    heights: Vec<Option<f32>>,
}

/// A page has one such list, directly in its body.
pub fn spawn_long_list(page: &mut ChildSpawnerCommands, rows: impl IntoIterator<Item = Row>) {
    for (place, row) in rows.into_iter().enumerate() {
        page.spawn((row, Place(place), column()));
    }
}

fn follow_the_view(
    mut reach: ResMut<Reach>,
    rows: Query<(&Row, &Place, &ChildOf, &ComputedNode, &UiGlobalTransform)>,
    views: Query<(&ComputedNode, &UiGlobalTransform), With<ScrollArea>>,
    pages: Res<Pages>,
) {
    if !pages.is_open(reach.page) {
        *reach = Reach {
            page: pages.top(),
            ..default()
        };
    }
    let mut near = None::<Range<usize>>;
    for (row, &Place(place), parent, node, at) in rows.iter().filter(|row| !row.3.is_empty()) {
        let Ok((view, middle)) = views.get(parent.parent()) else {
            continue;
        };
        if row.is_built {
            let length = reach.heights.len().max(place + 1);
            reach.heights.resize(length, None);
            reach.heights[place] = Some(node.size.y * node.inverse_scale_factor);
        }
        // A view's height to each side, so that the keys always find a next row.
        if (at.translation.y - middle.translation.y).abs() < 1.5 * view.size.y + node.size.y {
            near = Some(near.map_or(place..place + 1, |it| {
                it.start.min(place)..it.end.max(place + 1)
            }));
        }
    }
    if let Some(near) = near {
        reach.near = near;
    }
}

fn build_rows(
    mut commands: Commands,
    mut awake: ResMut<Awake>,
    mut rows: Query<(Entity, &mut Row, &Place, &mut Node)>,
    reach: Res<Reach>,
) {
    for (entity, mut row, &Place(place), mut node) in &mut rows {
        let is_wanted = place < FIRST_ROWS || reach.near.contains(&place);
        if is_wanted == row.is_built && !row.is_added() {
            continue;
        }
        row.is_built = is_wanted;
        let mut entity = commands.entity(entity);
        if is_wanted {
            node.height = Val::Auto;
            entity.with_children(|parent| (row.content)(parent));
        } else {
            node.height = px(reach
                .heights
                .get(place)
                .copied()
                .flatten()
                .unwrap_or(row.height));
            entity.despawn_related::<Children>();
        }
        awake.stay();
    }
}
