//! The second tap of a double tap must not reach what lay under the page that the first one closed.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::scene::Pages;

const LASTS: Duration = Duration::from_millis(400);
const REACH: f32 = 24.0;

/// Where and when a button was last tapped while a page was open.
#[derive(Resource, Default)]
pub struct TapOnAPage(Option<(Vec2, Duration)>);

#[derive(SystemParam)]
pub struct Echo<'w> {
    last: ResMut<'w, TapOnAPage>,
    pages: Res<'w, Pages>,
    time: Res<'w, Time<Real>>,
}

impl Echo<'_> {
    pub fn note_tap(&mut self, at: Vec2) {
        self.last.0 = self.pages.any_open().then(|| (at, self.time.elapsed()));
    }

    /// Whether a finger that comes down here is to be ignored.
    pub fn is_at(&self, point: Vec2) -> bool {
        let is_near = |(at, when): (Vec2, Duration)| {
            at.distance(point) <= REACH && self.time.elapsed() - when < LASTS
        };
        !self.pages.any_open() && self.last.0.is_some_and(is_near)
    }
}
