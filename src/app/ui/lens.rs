//! Which part of a board is shown, and how large: pinch, pan and the wheel, within bounds.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::gesture::{Gesture, GestureKind};

/// How much a notch of the wheel enlarges.
pub const ZOOM_STEP: f32 = 1.2;

/// Shows `content`, which is in the board's own units, through `frame`, in interface units.
#[derive(Clone, Debug, PartialEq)]
pub struct Lens {
    pub frame: Rect,
    pub content: Rect,
    /// The share of the frame that may be pulled empty. At 0, content that fits stays centred.
    pub slack: f32,
    scales: RangeInclusive<f32>,
    /// Interface units to a unit of the content.
    scale: f32,
    /// The point of the content in the middle of the frame.
    middle: Vec2,
}

impl Lens {
    /// Centred, and as large as fits, as far as `scales` allows.
    pub fn new(frame: Rect, content: Rect, scales: RangeInclusive<f32>) -> Self {
        let fitting = (frame.size() / content.size()).min_element();
        Self {
            frame,
            content,
            slack: 0.0,
            scale: fitting.min(*scales.end()).max(*scales.start()),
            scales,
            middle: content.center(),
        }
    }

    pub fn scale(&self) -> f32 {
        self.scale
    }

    pub fn on_screen(&self, point: Vec2) -> Vec2 {
        self.frame.center() + (point - self.middle) * self.scale
    }

    pub fn in_content(&self, on_screen: Vec2) -> Vec2 {
        self.middle + (on_screen - self.frame.center()) / self.scale
    }

    /// Where all of the content lies on screen, in sight or not.
    pub fn extent(&self) -> Rect {
        let Rect { min, max } = self.content;
        Rect::from_corners(self.on_screen(min), self.on_screen(max))
    }

    pub fn shows_all(&self) -> bool {
        let (frame, extent) = (self.frame.inflate(0.5), self.extent());
        frame.contains(extent.min) && frame.contains(extent.max)
    }

    /// Answers a pinch or the wheel, and no other gesture.
    pub fn follow(&mut self, gesture: &Gesture) {
        match gesture.kind {
            GestureKind::Pinch { by, factor } => self.shift(gesture.at - by, gesture.at, factor),
            GestureKind::Wheel(notches) => self.zoom(ZOOM_STEP.powf(notches), gesture.at),
            _ => {}
        }
    }

    pub fn pan(&mut self, by: Vec2) {
        self.shift(Vec2::ZERO, by, 1.0);
    }

    /// What lies at `anchor` stays there, as far as the bounds allow.
    pub fn zoom(&mut self, factor: f32, anchor: Vec2) {
        self.shift(anchor, anchor, factor);
    }

    /// Pans no further than it takes to bring this area of the screen into the frame.
    pub fn reveal(&mut self, area: Rect) {
        let (before, beyond) = (self.frame.min - area.min, self.frame.max - area.max);
        self.pan(before.max(Vec2::ZERO) + beyond.min(Vec2::ZERO));
    }

    fn shift(&mut self, from: Vec2, to: Vec2, factor: f32) {
        let held = self.in_content(from);
        self.scale = (self.scale * factor).clamp(*self.scales.start(), *self.scales.end());
        let wanted = self.middle + (held - self.in_content(to));
        let filled = self.frame.size() / self.scale * (0.5 - self.slack);
        let play = (self.content.half_size() - filled).max(Vec2::ZERO);
        self.middle = wanted.clamp(self.content.center() - play, self.content.center() + play);
    }
}
