//! What the mouse and the fingers do on the table, and how touches come to mean that.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

/// A press that strays no further than this, in interface units, is a tap.
pub const SLOP: f32 = 10.0;

/// Something the pointer did on the table, at a point in interface units.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Gesture {
    pub kind: GestureKind,
    pub at: Vec2,
}

/// One finger is the left button. Every press ends in a `Release` or a `Cancel`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GestureKind {
    Press(MouseButton),
    Move,
    /// Sent wherever the pointer is, so that every drag ends.
    Release(MouseButton),
    /// The press is to count for nothing: the system took the touch, or a second finger came.
    Cancel,
    /// Follows the release of a press that stayed where it began, and is at that point.
    Tap,
    /// A tap made while another finger was down, as two quick thumbs do, or a pinch thought
    /// better of.
    OverlappingTap,
    /// The middle of two fingers moved `by` so much, and the distance between them grew by `factor`.
    Pinch {
        by: Vec2,
        factor: f32,
    },
    /// In notches, positive away from the player.
    Wheel(f32),
}

impl GestureKind {
    pub(super) fn at(self, at: Vec2) -> Gesture {
        Gesture { kind: self, at }
    }
}

/// A finger or the left button, while it is down.
#[derive(Clone, Copy)]
pub(super) struct Contact {
    from: Vec2,
    at: Vec2,
    has_strayed: bool,
}

impl Contact {
    pub(super) fn new(at: Vec2) -> Self {
        Self {
            from: at,
            at,
            has_strayed: false,
        }
    }

    pub(super) fn move_to(&mut self, at: Vec2) {
        self.at = at;
        self.has_strayed |= at.distance(self.from) > SLOP;
    }

    pub(super) fn tap(self) -> Option<Gesture> {
        (!self.has_strayed).then_some(GestureKind::Tap.at(self.from))
    }
}

/// The fingers that came down on the table, the earliest first.
#[derive(Default)]
pub(super) struct Fingers {
    down: Vec<(u64, Contact)>,
    /// From the second finger's coming until the last one's going.
    is_pinch: bool,
}

impl Fingers {
    /// A finger whose start is left out is ignored from then on.
    pub(super) fn follow(&mut self, id: u64, phase: TouchPhase, at: Vec2) -> Vec<Gesture> {
        let known = self.down.iter().position(|&(own, _)| own == id);
        match (phase, known) {
            (TouchPhase::Started, None) => self.land(id, at),
            // Its end was never reported.
            (TouchPhase::Started, Some(finger)) => {
                [self.cancel(finger), self.land(id, at)].concat()
            }
            (TouchPhase::Moved, Some(finger)) => self.travel(finger, at),
            (TouchPhase::Ended, Some(finger)) => {
                [self.travel(finger, at), self.lift(finger)].concat()
            }
            (TouchPhase::Canceled, Some(finger)) => self.cancel(finger),
            (_, None) => Vec::new(),
        }
    }

    /// For when their ends may never be reported, which would make a pinch of every later touch.
    pub(super) fn forget(&mut self) -> Vec<Gesture> {
        Vec::from_iter((0..self.down.len()).flat_map(|_| self.cancel(0)))
    }

    fn land(&mut self, id: u64, at: Vec2) -> Vec<Gesture> {
        let was_pinch = self.is_pinch;
        self.is_pinch = !self.down.is_empty();
        self.down.push((id, Contact::new(at)));
        match (was_pinch, self.is_pinch) {
            (_, false) => vec![GestureKind::Press(MouseButton::Left).at(at)],
            (false, true) => vec![GestureKind::Cancel.at(at)],
            (true, true) => Vec::new(),
        }
    }

    fn travel(&mut self, finger: usize, to: Vec2) -> Vec<Gesture> {
        if self.down[finger].1.at == to {
            return Vec::new();
        }
        let (middle_before, span_before) = self.middle_and_span();
        self.down[finger].1.move_to(to);
        if !self.is_pinch {
            return vec![GestureKind::Move.at(to)];
        }
        if self.down[finger].1.has_strayed {
            for (_, other) in &mut self.down {
                other.has_strayed = true;
            }
        }
        let (middle, span) = self.middle_and_span();
        let (by, factor) = (middle - middle_before, span / span_before);
        vec![GestureKind::Pinch { by, factor }.at(middle)]
    }

    fn lift(&mut self, finger: usize) -> Vec<Gesture> {
        let (_, contact) = self.down.remove(finger);
        if self.is_pinch {
            let overlapping = |tap: Gesture| GestureKind::OverlappingTap.at(tap.at);
            return contact.tap().map(overlapping).into_iter().collect();
        }
        let release = GestureKind::Release(MouseButton::Left).at(contact.at);
        [release].into_iter().chain(contact.tap()).collect()
    }

    fn cancel(&mut self, finger: usize) -> Vec<Gesture> {
        let (_, contact) = self.down.remove(finger);
        let cancel = (!self.is_pinch).then_some(GestureKind::Cancel.at(contact.at));
        cancel.into_iter().collect()
    }

    /// Of the first two fingers. The one that is left of a pinch goes on panning.
    fn middle_and_span(&self) -> (Vec2, f32) {
        let first = self.down[0].1.at;
        let second = self.down.get(1).map_or(first, |(_, second)| second.at);
        (first.midpoint(second), first.distance(second).max(SLOP))
    }
}
