//! Says how many tiles lie face down in each blind pile.

use rules::sheep::Sheep;

use super::geometry::{Geometry, footprint};
use super::viewport::Viewport;
use crate::app::table::{Table, at_table, table_changed};
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let is_due = table_changed::<Sheep>.or_eager(resource_exists_and_changed::<Viewport>);
    app.add_systems(
        Update,
        (count_piles.run_if(at_table::<Sheep>).run_if(is_due)).in_set(Step::Arrange),
    );
}

const BADGE: Vec2 = Vec2::new(26.0, 20.0);
/// More would hide the board.
const MOST_BADGES: usize = 24;

#[derive(Component, Default)]
pub struct PileCount;

fn count_piles(
    mut panel: Panel<PileCount>,
    table: Res<Table<Sheep>>,
    viewport: Res<Viewport>,
    geometry: Res<Geometry>,
) {
    panel.clear();
    let badges = table.game().blind_piles().into_iter().filter_map(|pile| {
        let tile = footprint(viewport.on_table(pile.top));
        let place = tile.center().with_y(tile.max.y - BADGE.y / 4.0);
        (pile.tiles > 1 && geometry.board.inflate(1.0).contains(place))
            .then_some((place, pile.tiles))
    });
    for (place, tiles) in badges.take(MOST_BADGES) {
        let badge = Node {
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            border_radius: BorderRadius::MAX,
            ..node_at(Rect::from_center_size(place, BADGE))
        };
        let count = (
            text(Message::verbatim(tiles), TEXT_TINY, Tone::WoodInk),
            one_line(),
        );
        panel.spawn((
            badge,
            Fill(Tone::DarkWood),
            Pickable::IGNORE,
            children![count],
        ));
    }
}
