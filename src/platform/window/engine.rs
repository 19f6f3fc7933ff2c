//! The engine as every system sets it up.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::RenderCreation;
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings};

use super::events::Handed;
use super::keyboard::{ModifierLog, log_modifiers};
use super::waker::Waker;

#[derive(Resource, Clone, Copy, PartialEq, Eq)]
pub enum Display {
    Window,
    /// For tests and benchmarks: layout and picking work, nothing sounds, no dialog opens, and
    /// each update is [`Display::STEP`] long.
    Headless,
}

impl Display {
    pub const STEP: Duration = Duration::from_millis(20);
}

/// Whether the window is minimised, or the page is out of sight.
#[derive(Resource, Default, PartialEq)]
pub struct Minimised(pub bool);

/// The first scene is about to show, so a panic from now on is a fault of the program.
#[derive(Event)]
pub struct WindowStands;

pub fn renderer(render_creation: RenderCreation) -> RenderPlugin {
    RenderPlugin {
        render_creation,
        // A pipeline that is compiled in the background would stay unseen until the next wake.
        synchronous_pipeline_compilation: true,
        ..default()
    }
}

/// Follows the engine's plugins. A real window draws no frame until input or the waker asks for one.
pub fn complete(app: &mut App, display: Display, waker: &Waker, now: fn() -> Instant) {
    app.insert_resource(display)
        .init_resource::<Minimised>()
        .init_resource::<ModifierLog>()
        .add_message::<Handed>();
    if display == Display::Headless {
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Display::STEP));
        return;
    }
    // Left to itself, `Time` tells when the last frame was drawn, which after a sleep is long ago.
    let read_the_clock = move |mut strategy: ResMut<TimeUpdateStrategy>| {
        *strategy = TimeUpdateStrategy::ManualInstant(now());
    };
    let asleep = UpdateMode::reactive_low_power(Duration::MAX);
    app.insert_resource(WinitSettings {
        focused_mode: asleep,
        unfocused_mode: asleep,
    })
    .add_systems(First, read_the_clock.before(TimeSystems))
    .add_systems(PreUpdate, log_modifiers);
    let proxy = app.world().resource::<EventLoopProxyWrapper>();
    waker.event_loop.get_or_init(|| (**proxy).clone());
}
