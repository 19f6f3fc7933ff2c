//! A picture on felt over a title and a note: one entry in a list of levels or of unfinished work.

use crate::app::ui::prelude::*;

/// The size of a card's picture.
pub const THUMBNAIL: Vec2 = Vec2::new(140.0, 100.0);
const PADDING: f32 = 6.0;
/// With a line of title and one of note.
pub(super) const USUAL_CARD_HEIGHT: f32 = 160.0;

/// As many columns of cards as fit on a wide page.
pub(super) fn card_columns(page: &Page) -> u16 {
    let pitch = THUMBNAIL.x + 2.0 * PADDING + GAP;
    (((page.inner_width(PageWidth::Wide) + GAP) / pitch) as u16).max(1)
}

/// Adds a card to a grid, and gives the cell that holds it. `draw` gives the note.
pub(super) fn spawn_card<'a>(
    grid: &'a mut ChildSpawnerCommands,
    (name, title): (String, Message),
    action: OnPress,
    draw: impl FnOnce(&mut ChildSpawnerCommands) -> Message,
) -> EntityCommands<'a> {
    let card = Node {
        flex_grow: 1.0,
        padding: UiRect::all(px(PADDING)),
        row_gap: px(2),
        overflow: Overflow::clip(),
        border_radius: BorderRadius::all(px(BUTTON_RADIUS)),
        ..column()
    };
    let felt = Node {
        height: px(THUMBNAIL.y + 8.0),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(px(6)),
        ..default()
    };
    let mut cell = grid.spawn(Node {
        min_width: px(0),
        ..column()
    });
    cell.with_children(|cell| {
        let mut card = cell.spawn((card, Name::new(name), pressable(Face::Inset, action)));
        card.with_children(|card| {
            let mut note = None;
            (card.spawn((felt, Fill(Tone::Table), Pickable::IGNORE)))
                .with_children(|felt| note = Some(draw(felt)));
            card.spawn((text(title, TEXT_SMALL, Tone::Ink), centred()));
            if let Some(note) = note {
                card.spawn((text(note, TEXT_TINY, Tone::FaintInk), centred()));
            }
        });
    });
    cell
}

/// Over the picture of a card, at the top.
pub(super) fn corner(on_the_right: bool) -> Node {
    // The button on the right has a rim of its own.
    let (near, far) = (px(if on_the_right { 5 } else { 9 }), Val::Auto);
    let (left, right) = if on_the_right {
        (far, near)
    } else {
        (near, far)
    };
    Node {
        position_type: PositionType::Absolute,
        top: near,
        left,
        right,
        flex_direction: FlexDirection::Column,
        ..default()
    }
}
