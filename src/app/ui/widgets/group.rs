//! Containers that give their buttons a shape, whoever spawned those.

use bevy::prelude::*;
use bevy::ui_widgets::Button;

use crate::app::frame::Step;
use crate::app::ui::theme::{GAP, TEXT_TINY};
use crate::app::ui::words::TextSize;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (shape_tiles, shape_footers)
            .after(Step::Arrange)
            .before(Step::Show),
    );
}

pub const TILE_HEIGHT: f32 = 60.0;

/// A grid of buttons that each have their icon over their label.
#[derive(Component)]
pub struct Tiles;

/// The buttons of a page. It takes no room when it has none.
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) enum Footer {
    Row,
    /// The buttons share out the width of each line.
    Spread,
    Column,
}

fn shape_tiles(
    grids: Query<&Children, (With<Tiles>, Changed<Children>)>,
    mut buttons: Query<(&mut Node, &Children), With<Button>>,
    mut labels: Query<&mut TextSize>,
) {
    let mut tiles = buttons.iter_many_mut(grids.iter().flatten());
    while let Some((mut node, legend)) = tiles.fetch_next() {
        node.flex_direction = FlexDirection::Column;
        (node.height, node.min_height) = (Val::Auto, px(TILE_HEIGHT));
        (node.padding, node.row_gap) = (UiRect::axes(px(2), px(GAP - 2.0)), px(2));
        let mut labels = labels.iter_many_mut(legend);
        while let Some(mut size) = labels.fetch_next() {
            size.on_a_phone = TEXT_TINY;
        }
    }
}

fn shape_footers(
    mut footers: Query<(&Footer, &mut Node, Option<&Children>), Changed<Footer>>,
    mut items: Query<(&mut Node, Has<Children>), Without<Footer>>,
) {
    for (&footer, mut node, children) in &mut footers {
        if children.is_none() {
            node.display = Display::None;
        }
        let children = children.filter(|_| footer != Footer::Row);
        let mut items = items.iter_many_mut(children.into_iter().flatten());
        while let Some((mut node, has_content)) = items.fetch_next() {
            node.flex_grow = f32::from(footer == Footer::Spread);
            // Only a row has room for a spacer.
            if !has_content {
                node.display = Display::None;
            }
        }
    }
}
