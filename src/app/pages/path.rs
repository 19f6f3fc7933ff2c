//! A campaign as a path that winds through a meadow, with a numbered stop for each level.

use std::collections::BTreeMap;

use super::card::THUMBNAIL;
use super::showcase::Showcase;
use crate::app::ui::prelude::*;
use crate::files::levels::Entry;

const LEAST_PITCH: f32 = 112.0;
const STOP: Vec2 = Vec2::new(88.0, 84.0);
const PICTURE_ZOOM: f32 = 0.54;
const TRAIL_WIDTH: f32 = 18.0;
const BADGE: f32 = 28.0;
const STARS: u8 = 3;

pub fn spawn_stars(parent: &mut ChildSpawnerCommands, earned: u8, side: f32, empty: Tone) {
    for star in 0..STARS {
        // The size tells them apart too.
        let (side, tone) = if star < earned {
            (side, Tone::Highlight)
        } else {
            (side * 0.6, empty)
        };
        parent.spawn(icon(Icon::Star, side, tone));
    }
}

/// `stars` are by the levels' keys, and `open` gives what a press on a stop does.
pub(super) fn spawn_path<G: Showcase>(
    page: &mut ChildSpawnerCommands,
    width: f32,
    (entries, stars): (&[Entry<G::Level>], &BTreeMap<String, u8>),
    open: impl Fn(&Entry<G::Level>) -> OnPress,
) {
    let columns = ((width / LEAST_PITCH) as usize).max(1);
    let next = entries
        .iter()
        .position(|entry| !stars.contains_key(&entry.key));
    let meadow = Node {
        column_gap: px(0),
        row_gap: px(0),
        padding: UiRect::top(px(MARGIN)),
        border_radius: BorderRadius::all(px(PANEL_RADIUS)),
        ..grid(columns as u16)
    };
    page.spawn((meadow, Fill(Tone::Grass)))
        .with_children(|meadow| {
            for (index, entry) in entries.iter().enumerate() {
                let (row, along) = (index / columns, index % columns);
                let is_leftward = row % 2 == 1;
                let place = if is_leftward {
                    columns - along
                } else {
                    along + 1
                };
                let cell = Node {
                    grid_row: GridPlacement::start(row as i16 + 1),
                    grid_column: GridPlacement::start(place as i16),
                    align_items: AlignItems::Center,
                    min_width: px(0),
                    row_gap: px(0),
                    padding: UiRect::bottom(px(MARGIN + GAP)),
                    ..column()
                };
                meadow.spawn(cell).with_children(|cell| {
                    if index + 1 < entries.len() {
                        cell.spawn(trail(along + 1 == columns, is_leftward));
                    }
                    let earned = stars.get(&entry.key).copied().unwrap_or(0);
                    let note = spawn_stop::<G>(
                        cell,
                        entry,
                        (index + 1, earned),
                        next == Some(index),
                        open(entry),
                    );
                    // Where the trail turns down, it passes behind the words.
                    let words = children![
                        (
                            text(entry.title.clone(), TEXT_SMALL, Tone::PastelInk),
                            centred()
                        ),
                        (text(note, TEXT_TINY, Tone::PastelInk), centred()),
                    ];
                    let sign = Node {
                        row_gap: px(0),
                        max_width: percent(100),
                        ..column()
                    };
                    cell.spawn((sign, Fill(Tone::Grass), words));
                });
            }
        });
}

/// From the middle of a stop to that of the next, which is drawn over it.
fn trail(turns_down: bool, is_leftward: bool) -> impl Bundle {
    let mut node = Node {
        position_type: PositionType::Absolute,
        top: px((STOP.y - TRAIL_WIDTH) / 2.0),
        ..default()
    };
    if turns_down {
        (node.width, node.height) = (px(TRAIL_WIDTH), percent(100));
    } else {
        (node.width, node.height) = (percent(100), px(TRAIL_WIDTH));
        node.left = percent(if is_leftward { -50 } else { 50 });
    }
    (node, Fill(Tone::Trail), Pickable::IGNORE)
}

/// Gives the level's note.
fn spawn_stop<G: Showcase>(
    cell: &mut ChildSpawnerCommands,
    entry: &Entry<G::Level>,
    (number, earned): (usize, u8),
    is_next: bool,
    action: OnPress,
) -> Message {
    let middle = |area| Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(px(PANEL_RADIUS)),
        ..node_at(area)
    };
    let stone = Node {
        width: px(STOP.x),
        height: px(STOP.y),
        border_radius: BorderRadius::all(px(PANEL_RADIUS)),
        ..default()
    };
    let mut note = Message::verbatim("");
    let mut stop = cell.spawn((
        stone,
        Name::new(entry.key.clone()),
        pressable(Face::Felt.accent_if(is_next), action),
    ));
    stop.with_children(|stop| {
        let frame = middle(Rect::from_center_size(
            Vec2::new(STOP.x, STOP.y - 18.0) / 2.0,
            THUMBNAIL,
        ));
        let zoom = UiTransform::from_scale(Vec2::splat(PICTURE_ZOOM));
        stop.spawn((frame, zoom, Pickable::IGNORE))
            .with_children(|frame| {
                if let Ok(level) = &entry.level {
                    note = G::thumbnail(frame, &level.content);
                }
            });
        (stop.spawn((
            middle(Rect::new(0.0, STOP.y - 26.0, STOP.x, STOP.y - 2.0)),
            Pickable::IGNORE,
        )))
        .with_children(|line| spawn_stars(line, earned, 22.0, Tone::Dimmed));
        let badge = middle(Rect::from_center_size(Vec2::splat(6.0), Vec2::splat(BADGE)));
        let number = text(Message::verbatim(number), TEXT_SMALL, Tone::Ink);
        stop.spawn((
            badge,
            Fill(Tone::Paper),
            Pickable::IGNORE,
            children![number],
        ));
        if is_next {
            let side = Vec2::splat(44.0);
            stop.spawn(picture_at(
                Look::Figure(Figure::Sheep),
                Vec2::new(STOP.x - 36.0, -22.0),
                side,
            ));
        }
    });
    note
}
