//! Sets up the engine for a real window or for none.

use std::time::Instant;

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::audio::{AudioLoader, AudioPlugin};
use bevy::ecs::system::NonSendMarker;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::sync_world::SyncWorldPlugin;
use bevy::window::{PrimaryWindow, WindowMode};
use bevy::winit::{WINIT_WINDOWS, WinitPlugin};

use super::graphics::Graphics;
use super::jobs::Jobs;
use super::picker::hand_over_drops;
use crate::platform::window::engine::{self, Display, Minimised};
use crate::platform::window::plugins::EnginePlugins;

/// [`Jobs`] must be there already.
pub fn add_engine(app: &mut App, window: Window, display: Display) {
    // With no sound card, ALSA would say so at length on the terminal.
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
    let plugins = EnginePlugins {
        window,
        renderer: Graphics,
    }
    .build();
    match display {
        Display::Window => app
            .add_plugins((plugins, TerminalCtrlCHandlerPlugin))
            .add_systems(PreUpdate, notice_minimising),
        Display::Headless => {
            let plugins = plugins.disable::<WinitPlugin>().disable::<LogPlugin>();
            app.add_plugins((plugins.disable::<AudioPlugin>(), SyncWorldPlugin))
                .init_asset::<AudioSource>()
                .init_asset_loader::<AudioLoader>()
        }
    };
    let jobs = app.world().resource::<Jobs>().clone();
    engine::complete(app, display, &jobs, Instant::now);
    app.add_systems(PreUpdate, hand_over_drops);
}

pub fn set_icon(window: Entity, icon: &image::RgbaImage, _main_thread: NonSendMarker) {
    let icon = winit::window::Icon::from_rgba(icon.to_vec(), icon.width(), icon.height());
    WINIT_WINDOWS.with_borrow(|windows| {
        (windows.get_window(window)).map(|window| window.set_window_icon(icon.ok()))
    });
}

pub fn can_fill_the_screen() -> bool {
    true
}

pub fn fill_the_screen(window: &mut Window, is_wanted: bool) {
    window.mode = match is_wanted {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
}

/// Whether the system is known to be used by finger, before anything has been touched.
pub fn is_touched_by_habit() -> bool {
    false
}

/// A desktop's game came from no server.
pub fn page_address() -> Option<String> {
    None
}

/// A desktop has no address to keep level with the game.
pub fn show_address(_steps_back: usize, _fragment: &str) {}

/// Never called here, since a desktop fetches no newer release.
pub fn restart() {}

fn notice_minimising(
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    mut minimised: ResMut<Minimised>,
    _main_thread: NonSendMarker,
) {
    let (entity, window) = *window;
    let ask = || WINIT_WINDOWS.with_borrow(|windows| windows.get_window(entity)?.is_minimized());
    minimised.set_if_neq(Minimised(!window.focused && ask() == Some(true)));
}
