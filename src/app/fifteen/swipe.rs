//! Sliding tiles by finger: a tap, a swipe, or a stroke that turns corners.

use rules::fifteen::{Direction, Fifteen, Slide};

use super::geometry::Geometry;
use super::input::slide_tile;
use crate::app::table::{MakeMove, Table};
use crate::app::ui::prelude::*;
use crate::games::fifteen::FifteenSettings;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(slide_by_finger);
}

/// A shorter stroke is a tap, however hasty.
const SWIPE: f32 = 20.0;
/// How far a stroke must go in a new direction, so that the hook at the end of a flick is no turn.
const TURN: f32 = 30.0;

/// A finger that is down.
struct Stroke {
    /// Where its present leg began.
    from: Vec2,
    /// The way of its last swipe. To go on that way slides nothing more, so a long swipe is as
    /// exact as a short one.
    heading: Option<Direction>,
}

impl Stroke {
    /// The swipe that this point completes: where it began, and its way.
    fn reach(&mut self, at: Vec2) -> Option<(Vec2, Direction)> {
        let (from, leg) = (self.from, at - self.from);
        let way = match (leg.x.abs() > leg.y.abs(), leg.x > 0.0, leg.y > 0.0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        };
        if self.heading == Some(way) {
            self.from = at;
            return None;
        }
        let needed = if self.heading.is_some() { TURN } else { SWIPE };
        (leg.length() >= needed).then(|| {
            (self.from, self.heading) = (at, Some(way));
            (from, way)
        })
    }
}

fn slide_by_finger(
    gesture: On<Gesture>,
    mut commands: Commands,
    mut stroke: Local<Option<Stroke>>,
    table: If<Res<Table<Fifteen>>>,
    geometry: If<Res<Geometry>>,
    (pointing, settings): (Res<Pointing>, Res<Preferences>),
) {
    if *pointing != Pointing::Finger || !table.is_live() {
        return *stroke = None;
    }
    let (board, at) = (table.game().board(), gesture.at);
    let slide_at = |point| (geometry.cell_at(point)).and_then(|cell| board.slide_from(cell));
    let is_tracing = settings.of::<FifteenSettings>().hover;
    let slide = match (gesture.kind, &mut *stroke) {
        (GestureKind::Press(_), stroke) => {
            let (from, heading) = (at, None);
            return *stroke = Some(Stroke { from, heading });
        }
        (GestureKind::Cancel, stroke) => return *stroke = None,
        (GestureKind::Move, Some(stroke)) if is_tracing => {
            let slide = slide_at(at);
            stroke.heading = slide.map(|slide| slide.direction).or(stroke.heading);
            slide
        }
        // A tile that is pushed toward the gap takes those before it along.
        (GestureKind::Move, Some(stroke)) => stroke.reach(at).map(|(from, way)| {
            (slide_at(from).filter(|slide| slide.direction == way)).unwrap_or(Slide::from(way))
        }),
        (GestureKind::Release(_), stroke) => (stroke.take())
            .filter(|stroke| stroke.heading.is_none())
            .and_then(|tap| slide_tile(&mut commands, board, geometry.cell_at(tap.from)?)),
        (GestureKind::OverlappingTap, _) => slide_at(at),
        _ => None,
    };
    if let Some(slide) = slide {
        commands.trigger(MakeMove::<Fifteen>(slide));
    }
}
