//! Sets up the engine on the page's canvas.

use std::sync::LazyLock;
use std::time::Duration;

use bevy::ecs::system::NonSendMarker;
use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::render::settings::{InstanceFlags, MemoryHints, WgpuSettings};
use rules::Message;
use wasm_bindgen::prelude::*;

use super::{fields, page, picker};
use crate::platform::window::engine::{self, Display};
use crate::platform::window::plugins::EnginePlugins;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = reportPanic)]
    fn report_panic(cause: &str);
    #[wasm_bindgen(js_name = millisecondsInSight)]
    fn milliseconds_in_sight() -> f64;
    #[wasm_bindgen(js_name = canFillTheScreen)]
    pub fn can_fill_the_screen() -> bool;
    #[wasm_bindgen(js_name = fillTheScreen)]
    fn fill_the_screen_with_the_page(is_wanted: bool);
}

pub fn add_engine(app: &mut App, window: Window, display: Display) {
    let window = Window {
        canvas: Some("canvas".into()),
        fit_canvas_to_parent: true,
        // A desktop's size, times a phone's pixel ratio, is more than its graphics may allow.
        resolution: (320, 320).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 1.0,
            min_height: 1.0,
            ..default()
        },
        // The browser keeps its own keys. `page.js` holds back the few that the game needs.
        prevent_default_event_handling: false,

        ..window
    };
    let graphics = WgpuSettings {
        memory_hints: MemoryHints::MemoryUsage,
        instance_flags: InstanceFlags::empty(),
        ..default()
    };
    let renderer = engine::renderer(graphics.into());
    app.add_plugins(EnginePlugins { window, renderer });
    engine::complete(app, display, &page::WAKER, now_in_sight);
    app.add_plugins((page::plugin, picker::plugin, fields::plugin));
}

/// A page that goes out of sight may get no frame in which to stop a game's clock, so time itself
/// stands still meanwhile.
fn now_in_sight() -> Instant {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    *START + Duration::from_secs_f64(milliseconds_in_sight() / 1000.0)
}

/// Returns at once, while the game goes on.
pub fn run_window(build: impl FnOnce() -> App) -> Result<(), Message> {
    std::panic::set_hook(Box::new(|panic| report_panic(&panic.to_string())));
    build().run();
    Ok(())
}

/// The engine would fill it with the canvas alone, and leave the text inputs behind.
pub fn fill_the_screen(_: &mut Window, is_wanted: bool) {
    fill_the_screen_with_the_page(is_wanted);
}

/// The page names its own icon.
pub fn set_icon(_: Entity, _: &image::RgbaImage, _: NonSendMarker) {}
