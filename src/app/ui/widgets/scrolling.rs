//! An area that scrolls: its bar, and how it follows a finger and flies on after a fling.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;
use bevy::ui_widgets::{ControlOrientation, ScrollArea, Scrollbar, ScrollbarThumb};

use super::layout::column;
use crate::app::frame::{Awake, Step};
use crate::app::packs::Tone;
use crate::app::ui::motion::Tempo;
use crate::app::ui::screen::{Screen, shown_if};
use crate::app::ui::theme::Fill;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (fly_on, fit_scrollbars).in_set(Step::Show));
}

const BAR_WIDTH: f32 = 8.0;
const SLIM_BAR_WIDTH: f32 = 4.0;
/// A fling has the speed of this last part of the drag.
const LAST_STRETCH: Duration = Duration::from_millis(100);
const FLIGHT: Duration = Duration::from_millis(900);
/// In units a second. Anything slower is a list being set down.
const LEAST_FLING: f32 = 150.0;
const GREATEST_FLING: f32 = 5000.0;
/// The last of a flight is too slow to see, and must not swallow a tap.
const VISIBLE_FLIGHT: f32 = 0.8;

/// Adds to `parent` a column that scrolls when it is too tall, and gives that column.
pub fn scroll_area(commands: &mut Commands, parent: Entity, padding: UiRect) -> Entity {
    let shrinking = Node {
        min_height: px(0),
        flex_shrink: 1.0,
        ..column()
    };
    let scrolling = Node {
        padding,
        overflow: Overflow::scroll_y(),
        ..shrinking.clone()
    };
    let track = Node {
        position_type: PositionType::Absolute,
        top: px(0),
        bottom: px(0),
        right: px(0),
        ..default()
    };
    let thumb = ScrollbarThumb {
        border_radius: BorderRadius::MAX,
        border: UiRect::ZERO,
    };
    let holder = commands.spawn((shrinking, ChildOf(parent))).id();
    let area = commands
        .spawn((scrolling, ScrollArea, ChildOf(holder)))
        .id();
    let scrollbar = Scrollbar::new(area, ControlOrientation::Vertical, 32.0);
    commands.spawn((
        track,
        scrollbar,
        Visibility::Hidden,
        ChildOf(holder),
        children![(thumb, Fill(Tone::FaintInk))],
    ));
    area
}

/// How far an area can be scrolled each way, in interface units.
pub(super) fn hidden_part(node: &Node, computed: &ComputedNode) -> Vec2 {
    let hidden = (computed.content_size - computed.size) * computed.inverse_scale_factor;
    let scrolls = [node.overflow.x, node.overflow.y].map(|way| way == OverflowAxis::Scroll);
    let counts = BVec2::from(scrolls) & hidden.cmpgt(Vec2::ONE);
    Vec2::select(counts, hidden, Vec2::ZERO)
}

/// An area that a finger has set moving.
#[derive(Component)]
pub(super) enum Dragged {
    /// With its latest positions, and when it had them.
    Held(VecDeque<(Duration, Vec2)>),
    Flying {
        since: Duration,
        from: Vec2,
        to: Vec2,
    },
}

impl Dragged {
    pub fn pull(world: &mut World, area: Entity, by: Vec2) {
        let now = world.resource::<Time<Real>>().elapsed();
        let Ok(mut area) = world.get_entity_mut(area) else {
            return;
        };
        let Ok((node, computed, position)) =
            area.get_components::<(&Node, &ComputedNode, &ScrollPosition)>()
        else {
            return;
        };
        let position = (position.0 - by).clamp(Vec2::ZERO, hidden_part(node, computed));
        let mut trail = match area.take() {
            Some(Self::Held(trail)) => trail,
            _ => VecDeque::new(),
        };
        trail.retain(|&(then, _)| then + LAST_STRETCH >= now);
        trail.push_back((now, position));
        area.insert((ScrollPosition(position), Self::Held(trail)));
    }

    pub fn let_go(world: &mut World, area: Entity) {
        let Ok(mut area) = world.get_entity_mut(area) else {
            return;
        };
        let Some(Self::Held(trail)) = area.take() else {
            return;
        };
        let ((then, earlier), (since, from)) = (trail[0], trail[trail.len() - 1]);
        let speed =
            ((from - earlier) / (since - then).as_secs_f32()).clamp_length_max(GREATEST_FLING);
        if since > then && speed.length() >= LEAST_FLING {
            // A cubic ease sets off at three times its mean speed.
            let to = from + speed * FLIGHT.as_secs_f32() / 3.0;
            area.insert(Self::Flying { since, from, to });
        }
    }
}

fn fly_on(
    mut commands: Commands,
    mut tempo: Tempo,
    mut areas: Query<(Entity, &Dragged, &mut ScrollPosition, &Node, &ComputedNode)>,
) {
    for (entity, dragged, mut position, node, computed) in &mut areas {
        let Dragged::Flying { since, from, to } = *dragged else {
            continue;
        };
        let progress = tempo.progress(since, FLIGHT);
        let free = from.lerp(to, EaseFunction::CubicOut.sample_clamped(progress));
        position.0 = free.clamp(Vec2::ZERO, hidden_part(node, computed));
        if progress >= VISIBLE_FLIGHT || position.0 != free {
            commands.entity(entity).try_remove::<Dragged>();
        }
    }
}

fn fit_scrollbars(
    mut bars: Query<(&Scrollbar, &mut Node, &mut Visibility)>,
    areas: Query<(&Node, &ComputedNode), Without<Scrollbar>>,
    screen: Res<Screen>,
    mut awake: ResMut<Awake>,
) {
    let width = px(if screen.is_small() {
        SLIM_BAR_WIDTH
    } else {
        BAR_WIDTH
    });
    for (bar, node, mut visibility) in &mut bars {
        node.map_unchanged(|node| &mut node.width).set_if_neq(width);
        let overflows = (areas.get(bar.target))
            .is_ok_and(|(node, computed)| hidden_part(node, computed).y > 0.0);
        if visibility.set_if_neq(shown_if(overflows)) {
            awake.stay();
        }
    }
}
