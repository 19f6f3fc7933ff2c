//! The second tap of a double tap must not reach what the first one brought there: what lay under
//! a page that it closed, or a page that it opened.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::scene::Pages;

const LASTS: Duration = Duration::from_millis(400);
const REACH: f32 = 24.0;

/// Where and when a button was last tapped, and how many pages were open then.
#[derive(Resource, Default)]
pub struct LastTap(Option<(Vec2, Duration, usize)>);

#[derive(SystemParam)]
pub struct Echo<'w> {
    last: ResMut<'w, LastTap>,
    pages: Res<'w, Pages>,
    time: Res<'w, Time<Real>>,
}

impl Echo<'_> {
    pub fn note_tap(&mut self, at: Vec2) {
        self.last.0 = Some((at, self.time.elapsed(), self.pages.count()));
    }

    /// Whether a finger that comes down here is to be ignored.
    pub fn is_at(&self, point: Vec2) -> bool {
        self.last.0.is_some_and(|(at, when, pages)| {
            let is_near = at.distance(point) <= REACH && self.time.elapsed() - when < LASTS;
            is_near && pages != self.pages.count()
        })
    }
}
