//! The bar along which a replay is dragged to any move.

use bevy::input::touch::TouchPhase;
use bevy::window::WindowEvent;

use super::advice::Autoplay;
use super::game::TableGame;
use super::replay::WindTo;
use super::seating::{Table, at_table, table_scene};
use crate::app::ui::prelude::*;

pub(super) fn plugin<G: TableGame>(app: &mut App) {
    let is_due = resource_exists_and_changed::<Table<G>>
        .or_eager(resource_changed::<Marks>)
        .or_eager(any_match_filter::<Added<Track>>);
    let forget = |mut marks: ResMut<Marks>| marks.0.clear();
    app.init_resource::<Marks>()
        .add_systems(OnExit(table_scene::<G>()), forget)
        .add_systems(
            Update,
            (
                drag::<G>.in_set(Step::Input),
                // The bar may have been built anew in that step.
                (draw::<G>.run_if(is_due).after(Step::Arrange)).before(Step::Show),
            )
                .run_if(at_table::<G>),
        );
}

const KNOB: f32 = 18.0;
const MARK: f32 = 8.0;
const THICKNESS: f32 = 6.0;

/// The positions of the board on the table that are worth a look, each by its number of moves.
#[derive(Resource, Default)]
pub struct Marks(pub Vec<usize>);

#[derive(Component)]
struct Track;

pub(super) fn scrub_bar() -> impl Bundle {
    let track = Node {
        flex_grow: 1.5,
        flex_basis: px(0),
        height: px(THICKNESS),
        align_self: AlignSelf::Center,
        margin: UiRect::horizontal(px(KNOB)),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    (Track, Name::new("scrub"), track, Fill(Tone::DarkWood))
}

fn draw<G: TableGame>(
    mut commands: Commands,
    track: Single<Entity, With<Track>>,
    table: Res<Table<G>>,
    marks: Res<Marks>,
) {
    let Some((reel, at)) = table.reel() else {
        return;
    };
    let (start, end) = (*reel.on_the_table().start(), reel.end());
    let share = |position: usize| percent(100.0 * position as f32 / end.max(1) as f32);
    let dot = |position, side: f32, tone| {
        let node = Node {
            left: share(position),
            margin: UiRect::left(px(-side / 2.0)),
            border_radius: BorderRadius::MAX,
            ..node_at(Rect::from_center_size(
                Vec2::Y * THICKNESS / 2.0,
                Vec2::splat(side),
            ))
        };
        (node, Fill(tone))
    };
    let played = Node {
        width: share(at),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    (commands.entity(*track).despawn_related::<Children>()).with_children(|track| {
        track.spawn((played, Fill(Tone::FaintWoodInk)));
        for board in reel.stretches().skip(1) {
            track.spawn(dot(*board.start(), THICKNESS, Tone::Wood));
        }
        marks
            .0
            .iter()
            .for_each(|&mark| _ = track.spawn(dot(start + mark, MARK, Tone::Highlight)));
        track.spawn(dot(at, KNOB, Tone::WoodInk));
    });
}

#[derive(Default)]
struct Grip {
    /// Of the mouse or the finger, in the window's pixels.
    at: Vec2,
    is_held: bool,
}

/// It reads the window's events itself, since the mouse and a finger mean the same here.
fn drag<G: TableGame>(
    mut commands: Commands,
    mut events: MessageReader<WindowEvent>,
    mut grip: Local<Grip>,
    mut autoplay: ResMut<Autoplay>,
    track: Single<(&ComputedNode, &UiGlobalTransform), With<Track>>,
    (table, screen, pages): (Res<Table<G>>, Res<Screen>, Res<Pages>),
) {
    let area = screen.area_of(track.0, track.1);
    let handle = Rect::from_center_size(
        area.center(),
        (area.size() + 2.0 * KNOB).with_y(BUTTON_HEIGHT),
    );
    let mut wanted = None;
    for event in events.read() {
        let (place, phase) = match event {
            WindowEvent::TouchInput(touch) => (touch.position, touch.phase),
            WindowEvent::CursorMoved(moved) => (moved.position, TouchPhase::Moved),
            WindowEvent::MouseButtonInput(input) if input.state.is_pressed() => {
                (grip.at, TouchPhase::Started)
            }
            WindowEvent::MouseButtonInput(_) => (grip.at, TouchPhase::Ended),
            _ => continue,
        };
        let point = place / screen.scale;
        grip.at = place;
        grip.is_held |= phase == TouchPhase::Started && handle.contains(point) && !pages.any_open();
        wanted = (grip
            .is_held
            .then_some((point.x - area.min.x) / area.width()))
        .or(wanted);
        grip.is_held &= matches!(phase, TouchPhase::Started | TouchPhase::Moved);
    }
    let Some((reel, at)) = table.reel() else {
        return;
    };
    let to = wanted.map(|share| (share.clamp(0.0, 1.0) * reel.end() as f32).round() as usize);
    if let Some(to) = to.filter(|&to| to != at) {
        autoplay.on = false;
        commands.trigger(WindTo(to));
    }
}
