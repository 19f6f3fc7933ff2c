//! The window's title, size and full-screen mode, all of which are remembered.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{Monitor, PrimaryWindow, WindowResized};
use rules::msg;

use super::keys::Action;
use super::preferences::Preferences;
use super::scene::Scene;
use super::words::Speech;
use crate::app::frame::Step;
use crate::files::images;
use crate::files::store::General;
use crate::platform::{self, ASSETS, FullScreenLeft, IS_A_BROWSER};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(toggle_full_screen)
        .add_observer(note_full_screen_left)
        .add_systems(OnExit(Scene::Loading), show_icon)
        .add_systems(
            Update,
            (
                (
                    fit_on_a_monitor.run_if(any_with_component::<Monitor>.and_then(run_once)),
                    remember_size.run_if(on_message::<WindowResized>),
                )
                    .run_if(|| !IS_A_BROWSER),
                apply_mode.run_if(resource_changed::<Preferences>),
                translate_title.run_if(resource_changed::<Speech>),
            )
                .in_set(Step::Decide),
        );
}

const USUAL_SIZE: UVec2 = UVec2::new(1120, 720);
const LEAST_SIZE: UVec2 = UVec2::new(320, 300);
const GREATEST_SIZE: UVec2 = UVec2::new(7680, 4320);

pub fn initial_window(settings: &General) -> Window {
    let mut window = Window {
        title: "Teahouse".into(),
        // Desktops find the icon and the menu entry by this.
        name: Some("teahouse".into()),
        resolution: saved_size(settings).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: LEAST_SIZE.x as f32,
            min_height: LEAST_SIZE.y as f32,
            ..default()
        },
        ..default()
    };
    platform::fill_the_screen(&mut window, settings.full_screen);
    window
}

fn saved_size(settings: &General) -> UVec2 {
    settings
        .window_size
        .map_or(USUAL_SIZE, UVec2::from)
        .clamp(LEAST_SIZE, GREATEST_SIZE)
}

fn toggle_full_screen(action: On<Action>, mut preferences: ResMut<Preferences>) {
    if *action == Action::FullScreen {
        preferences.full_screen ^= true;
    }
}

fn note_full_screen_left(_: On<FullScreenLeft>, mut preferences: ResMut<Preferences>) {
    preferences.full_screen = false;
}

fn show_icon(window: Single<Entity, With<PrimaryWindow>>, main_thread: NonSendMarker) {
    let logo = ASSETS.get_file("interface/logo.png");
    if let Some(icon) = logo.and_then(|file| images::decode(file.contents(), 64).ok()) {
        platform::set_icon(*window, &icon, main_thread);
    }
}

/// The remembered size may be that of a larger monitor, which has gone.
fn fit_on_a_monitor(
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    monitors: Query<&Monitor>,
) {
    let room = (monitors.iter())
        .map(|monitor| monitor.physical_size().as_vec2() / monitor.scale_factor as f32)
        .fold(LEAST_SIZE.as_vec2(), Vec2::max);
    let size = window.size().min(room);
    if size != window.size() {
        window.resolution.set(size.x, size.y);
    }
}

fn remember_size(
    window: Single<&Window, With<PrimaryWindow>>,
    mut preferences: ResMut<Preferences>,
) {
    let size = window.size().round().as_uvec2();
    if !preferences.full_screen && size.cmpge(LEAST_SIZE).all() && size != saved_size(&preferences)
    {
        preferences.window_size = Some(size.into());
    }
}

fn apply_mode(mut window: Single<&mut Window, With<PrimaryWindow>>, preferences: Res<Preferences>) {
    platform::fill_the_screen(&mut window, preferences.full_screen);
}

fn translate_title(mut window: Single<&mut Window, With<PrimaryWindow>>, speech: Res<Speech>) {
    window.title = speech.say(&msg!("window-title"));
}
