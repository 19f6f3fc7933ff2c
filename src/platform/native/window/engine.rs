//! Sets up the engine for a real window or for none.

use std::time::{Duration, Instant};

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::audio::{AudioLoader, AudioPlugin};
use bevy::ecs::system::NonSendMarker;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::settings::{InstanceFlags, MemoryHints, PowerPreference, WgpuSettings};
use bevy::render::sync_world::SyncWorldPlugin;
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::window::PrimaryWindow;
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WINIT_WINDOWS, WinitPlugin, WinitSettings};

use super::jobs::Jobs;
use super::keyboard::{ModifierLog, log_modifiers};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Display {
    Window,
    /// For tests and benchmarks: layout and picking work, nothing sounds, and each update is
    /// [`Display::STEP`] long.
    Headless,
}

impl Display {
    pub const STEP: Duration = Duration::from_millis(20);
}

/// Exists when there is a real window. Without one, file dialogs are left alone.
#[derive(Resource)]
pub struct Desktop;

#[derive(Resource, Default, PartialEq)]
pub struct Minimised(pub bool);

/// [`Jobs`] must be there already. Closing the window is left to the game, which may ask first.
pub fn add_engine(app: &mut App, window: Window, display: Display) {
    app.init_resource::<Minimised>()
        .init_resource::<ModifierLog>();
    let window = WindowPlugin {
        primary_window: Some(window),
        close_when_requested: false,
        ..default()
    };
    let mut graphics = WgpuSettings {
        power_preference: PowerPreference::from_env().unwrap_or(PowerPreference::LowPower),
        memory_hints: MemoryHints::MemoryUsage,
        instance_flags: InstanceFlags::empty().with_env(),
        ..default()
    };
    if display == Display::Headless {
        graphics.backends = None;
    }
    let plugins = DefaultPlugins
        .set(window)
        .set(RenderPlugin {
            render_creation: graphics.into(),
            // A pipeline that is compiled in the background would stay unseen until the next wake.
            synchronous_pipeline_compilation: true,
            ..default()
        })
        // Rendering in step with the systems shows a click one frame sooner.
        .disable::<PipelinedRenderingPlugin>();
    match display {
        Display::Window => {
            let asleep = UpdateMode::reactive_low_power(Duration::MAX);
            app.add_plugins(plugins.set(LogPlugin {
                level: Level::ERROR,
                ..default()
            }))
            .insert_resource(Desktop)
            .insert_resource(WinitSettings {
                focused_mode: asleep,
                unfocused_mode: asleep,
            })
            .add_systems(First, read_the_clock.before(TimeSystems))
            .add_systems(PreUpdate, (notice_minimising, log_modifiers));
            let proxy = app.world().resource::<EventLoopProxyWrapper>();
            (app.world().resource::<Jobs>().event_loop).get_or_init(|| (**proxy).clone());
        }
        Display::Headless => {
            let plugins = plugins.disable::<WinitPlugin>().disable::<LogPlugin>();
            app.add_plugins((
                (plugins.disable::<TerminalCtrlCHandlerPlugin>()).disable::<AudioPlugin>(),
                SyncWorldPlugin,
            ))
            .init_asset::<AudioSource>()
            .init_asset_loader::<AudioLoader>()
            .insert_resource(TimeUpdateStrategy::ManualDuration(Display::STEP));
        }
    }
}

/// Left to itself, `Time` tells when the last frame was drawn, which after a sleep is long ago.
fn read_the_clock(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

pub fn set_icon(window: Entity, icon: &image::RgbaImage, _main_thread: NonSendMarker) {
    let icon = winit::window::Icon::from_rgba(icon.to_vec(), icon.width(), icon.height());
    WINIT_WINDOWS.with_borrow(|windows| {
        (windows.get_window(window)).map(|window| window.set_window_icon(icon.ok()))
    });
}

fn notice_minimising(
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    mut minimised: ResMut<Minimised>,
    _main_thread: NonSendMarker,
) {
    let (entity, window) = *window;
    let ask = || WINIT_WINDOWS.with_borrow(|windows| windows.get_window(entity)?.is_minimized());
    minimised.set_if_neq(Minimised(!window.focused && ask() == Some(true)));
}
