//! The pointer and the keys at the board, and the trial game.

use bevy::math::CompassQuadrant;
use rules::sheep::drawing::{Area, Drawing, Easel, Point, Tool};
use rules::sheep::{MAX_KINDS, Sheep};

use super::plan::{OpenTab, Plan};
use super::view::{Viewport, Zoom};
use super::work::{Attention, Work};
use crate::app::table::{LeaveTable, Mode, Table, Trial};
use crate::app::ui::prelude::*;
use crate::app::ui::scene::Escape;
use crate::platform::Modifiers;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pen>()
        .add_observer(use_pointer)
        .add_observer(use_cursor)
        .add_observer(use_shortcut)
        .add_observer(take_up)
        .add_observer(escape)
        .add_observer(play_or_come_back)
        .add_systems(OnExit(Scene::Editor), let_go);
}

/// Plays the level, and comes back from playing it.
pub(super) const PLAY: Action = Action::Character('t');

/// What the left button, a finger and Space do. Triggering one takes it up.
#[derive(Event, Clone, Copy, PartialEq)]
pub(super) enum Grip {
    Tool(Tool),
    /// Drags the view.
    Hand,
}

#[derive(Resource)]
pub(super) struct Pen {
    pub grip: Grip,
    /// The keyboard's cursor, from the first arrow key until the pointer moves.
    pub cursor: Option<Point>,
    /// Whether it has met the board since it was taken up.
    pub has_been_used: bool,
    /// The button that is down, with what it does and where it last was.
    drag: Option<(MouseButton, Grip, Vec2)>,
}

impl Default for Pen {
    fn default() -> Self {
        Self {
            grip: Grip::Tool(Tool::Brush),
            cursor: None,
            has_been_used: false,
            drag: None,
        }
    }
}

fn use_pointer(
    gesture: On<Gesture>,
    mut commands: Commands,
    mut pen: ResMut<Pen>,
    mut work: ResMut<Work>,
    mut view: ResMut<Viewport>,
    plan: Res<Plan>,
    attention: Attention,
) {
    let (at, point) = (gesture.at, view.point_at(gesture.at));
    let count = work.drawing().tile_count();
    match (gesture.kind, pen.drag) {
        _ if !attention.in_editor() => return,
        (GestureKind::Press(button), _) => {
            let grip = match button {
                MouseButton::Left => pen.grip,
                MouseButton::Right => Grip::Tool(Tool::Eraser),
                MouseButton::Middle => Grip::Hand,
                _ => return,
            };
            (pen.drag, pen.cursor) = (Some((button, grip, at)), None);
            match grip {
                Grip::Tool(tool) => work.easel.press(tool, point),
                Grip::Hand => work.easel.release(),
            }
        }
        (GestureKind::Move, Some((button, Grip::Hand, from))) => {
            view.pan(at - from);
            pen.drag = Some((button, Grip::Hand, at));
        }
        // A finger that slides on to a panel would draw out of sight.
        (GestureKind::Move, Some(_)) if plan.hides(at) => {}
        (GestureKind::Move, Some(_)) => work.easel.drag(point),
        (GestureKind::Move, None) if !work.easel.is_in_stroke() => pen.cursor = None,
        (GestureKind::Release(button), Some((held, ..))) if button == held => {
            (pen.drag, pen.has_been_used) = (None, true);
            work.easel.release();
        }
        (GestureKind::Cancel, Some(_)) => {
            pen.drag = None;
            return work.easel.cancel();
        }
        (GestureKind::Wheel(_) | GestureKind::Pinch { .. }, _) => view.follow(&gesture),
        _ => {}
    }
    if work.drawing().tile_count() != count {
        commands.trigger(Sound::Select);
    }
}

fn use_cursor(
    action: On<Action>,
    mut pen: ResMut<Pen>,
    mut work: ResMut<Work>,
    mut view: ResMut<Viewport>,
    modifiers: Res<Modifiers>,
    attention: Attention,
) {
    let grid = work.easel.grid;
    let middle = view.point_at(view.board().center());
    let mut corner = grid.corner_for(pen.cursor.unwrap_or(middle));
    match (*action, pen.grip) {
        _ if !attention.at_the_board() => return,
        (Action::Arrow(direction), _) if modifiers.shift => {
            return work.easel.shift(one_step(direction));
        }
        (Action::Arrow(direction), Grip::Hand) => {
            let by = *Dir2::from(direction) * Vec2::new(-1.0, 1.0) * view.board().size() / 8.0;
            return view.pan(by);
        }
        (Action::Arrow(direction), _) => {
            corner = corner + grid.steps(one_step(direction));
            work.easel.drag(corner + Point::TO_MIDDLE);
        }
        (Action::Select | Action::Confirm, _) if work.easel.is_in_stroke() => work.easel.release(),
        (Action::Select | Action::Confirm, Grip::Tool(tool)) => {
            work.easel.press(tool, corner + Point::TO_MIDDLE);
            // These two are of no use without a drag, so the next press is their release.
            if !matches!(tool, Tool::Rectangle | Tool::Select) {
                work.easel.release();
            }
        }
        _ => return,
    }
    pen.cursor = Some(corner + Point::TO_MIDDLE);
    view.reveal(Area::of_tile(corner));
}

pub(super) fn one_step(direction: CompassQuadrant) -> Point {
    let step = Dir2::from(direction).as_ivec2();
    Point::new(step.x, -step.y)
}

fn use_shortcut(
    action: On<Action>,
    mut commands: Commands,
    mut work: ResMut<Work>,
    pen: Res<Pen>,
    attention: Attention,
) {
    if !attention.at_the_board() {
        return;
    }
    let easel: &mut Easel = &mut work.easel;
    let (mirror, layer) = (easel.mirror(), easel.drawing().current());
    match *action {
        Action::Undo => easel.undo(),
        Action::Redo => easel.redo(),
        Action::Delete => easel.delete_selection(),
        Action::Character(key) => match key {
            'k' if pen.grip == Grip::Tool(Tool::Pin) => {
                easel.animal = (easel.animal + 1) % MAX_KINDS;
            }
            'b' => commands.trigger(Grip::Tool(Tool::Brush)),
            'e' => commands.trigger(Grip::Tool(Tool::Eraser)),
            'r' => commands.trigger(Grip::Tool(Tool::Rectangle)),
            's' => commands.trigger(Grip::Tool(Tool::Select)),
            'k' => commands.trigger(Grip::Tool(Tool::Pin)),
            'f' => commands.trigger(Grip::Tool(Tool::Flip)),
            'v' => commands.trigger(Grip::Hand),
            'g' => easel.grid = easel.grid.next(),
            'x' => easel.set_mirror(!mirror.left_right, mirror.up_down),
            'y' => easel.set_mirror(mirror.left_right, !mirror.up_down),
            'n' => easel.edit(Drawing::add_layer),
            'd' => easel.edit(Drawing::duplicate_layer),
            ',' => easel.go_to_layer(layer.saturating_sub(1)),
            '.' => easel.go_to_layer(layer + 1),
            '+' | '=' => commands.trigger(Zoom::By(1.0)),
            '-' => commands.trigger(Zoom::By(-1.0)),
            '0' => commands.trigger(Zoom::ToFit),
            _ => {}
        },
        _ => {}
    }
}

fn take_up(
    grip: On<Grip>,
    mut pen: ResMut<Pen>,
    mut work: ResMut<Work>,
    mut open: ResMut<OpenTab>,
    plan: Res<Plan>,
) {
    (pen.grip, pen.has_been_used) = (*grip, false);
    work.easel.deselect();
    open.0.take_if(|_| plan.is_phone());
}

fn escape(
    _: On<Escape>,
    mut commands: Commands,
    mut work: ResMut<Work>,
    mut open: ResMut<OpenTab>,
    plan: Res<Plan>,
    attention: Attention,
) {
    if !attention.in_editor() || open.0.take_if(|_| plan.is_phone()).is_some() {
        return;
    }
    if work.easel.is_in_stroke() || work.easel.selected().len() > 0 {
        work.easel.deselect();
    } else {
        commands.trigger(Scene::Menu);
    }
}

fn play_or_come_back(
    action: On<Action>,
    mut commands: Commands,
    work: Res<Work>,
    table: Option<Res<Table<Sheep>>>,
    attention: Attention,
) {
    if *action != PLAY {
        return;
    }
    if table.is_some_and(|table| matches!(table.mode, Mode::Trial)) {
        commands.trigger(LeaveTable);
    } else if attention.at_the_board() {
        match work.drawing().layout().problems().into_iter().next() {
            Some(problem) => commands.trigger(Notice::refusal(problem)),
            None => commands.trigger(Trial::<Sheep>(work.level())),
        }
    }
}

fn let_go(mut pen: ResMut<Pen>, mut work: ResMut<Work>) {
    pen.drag = None;
    work.easel.release();
}
