//! An empty Bevy window, the yardstick of `benches/window/measure.py`.

use bevy::prelude::*;
use bevy::winit::WinitSettings;

fn main() {
    let window = Window {
        resolution: (1120, 720).into(),
        ..default()
    };
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        }))
        .insert_resource(WinitSettings::game())
        .insert_resource(ClearColor(Color::WHITE))
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn((Camera2d, Msaa::Off));
        })
        .run();
}
