//! Sets up the engine for a real window or for none, and explains a window that cannot open.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, OnceLock};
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
use bevy::winit::{UpdateMode, WINIT_WINDOWS, WinitPlugin, WinitSettings};

use super::frame::Minimised;
use super::shell::preferences::Preferences;
use super::shell::scene::Scene;
use super::shell::window::{Desktop, initial_window};
use crate::files::{ASSETS, images};
use crate::launch::Launch;
use rules::Message;
use rules::msg;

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

/// Runs the game until its window closes.
pub fn open_window(launch: Launch) -> Result<(), Message> {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    keep_the_heap_small();
    // The engine reports a missing display or driver by panicking. Until the window stands, a
    // panic is therefore kept quiet, and put into plain words below.
    let cause = Arc::new(OnceLock::new());
    let (usual_hook, noted) = (panic::take_hook(), cause.clone());
    panic::set_hook(Box::new(move |info| {
        noted.get_or_init(|| info.payload_as_str().unwrap_or_default().to_owned());
    }));
    let explain = || explain_failure(cause.get().map_or("", String::as_str));
    let mut app = panic::catch_unwind(AssertUnwindSafe(|| super::build(launch, Display::Window)))
        .map_err(|_| explain())?;
    let mut usual_hook = Some(usual_hook);
    app.add_systems(OnExit(Scene::Loading), move || {
        if let Some(hook) = usual_hook.take() {
            panic::set_hook(hook);
        }
    });
    match panic::catch_unwind(AssertUnwindSafe(|| app.run())) {
        Ok(AppExit::Success) => Ok(()),
        Ok(AppExit::Error(code)) if code.get() == INTERRUPTED => Ok(()),
        Err(_) if cause.get().is_some() => Err(explain()),
        _ => Err(msg!("window-crashed")),
    }
}

/// Left alone, glibc gives each thread a heap of its own, and keeps the room that decoded
/// pictures once took. That comes to about 20 MiB.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn keep_the_heap_small() {
    // SAFETY: these only set two of the allocator's limits, to values that it documents.
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1);
        libc::mallopt(libc::M_MMAP_THRESHOLD, 64 << 10);
    }
}

/// The status with which the engine ends after Ctrl+C in the terminal.
const INTERRUPTED: u8 = 130;

fn explain_failure(cause: &str) -> Message {
    let cause = cause.lines().next().unwrap_or_default();
    if cause.contains("event loop") {
        msg!("window-no-display")
    } else if ["GPU", "adapter", "surface"]
        .iter()
        .any(|word| cause.contains(word))
    {
        msg!("window-no-driver")
    } else {
        msg!("window-cannot-open", cause = cause)
    }
}

pub(super) fn add_engine(app: &mut App, display: Display) {
    let window = WindowPlugin {
        primary_window: Some(initial_window(app.world().resource::<Preferences>())),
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
            .add_systems(OnExit(Scene::Loading), set_icon)
            .add_systems(PreUpdate, notice_minimising);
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

fn set_icon(window: Single<Entity, With<PrimaryWindow>>, _main_thread: NonSendMarker) {
    let logo = ASSETS
        .get_file("interface/logo.png")
        .and_then(|file| images::decode(file.contents(), 64).ok());
    let icon = logo.and_then(|logo| {
        winit::window::Icon::from_rgba(logo.to_vec(), logo.width(), logo.height()).ok()
    });
    WINIT_WINDOWS.with_borrow(|windows| {
        windows
            .get_window(*window)
            .map(|window| window.set_window_icon(icon))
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
