//! The engine's plugins that the game uses. `DefaultPlugins` would link the others too.
//!
//! Rendering is not pipelined, and so shows a click one frame sooner.

use bevy::a11y::AccessibilityPlugin;
use bevy::app::{PluginGroupBuilder, TaskPoolPlugin};
use bevy::audio::AudioPlugin;
use bevy::camera::CameraPlugin;
use bevy::diagnostic::{DiagnosticsPlugin, FrameCountPlugin};
use bevy::input::InputPlugin;
use bevy::input_focus::{InputDispatchPlugin, InputFocusPlugin};
use bevy::log::{Level, LogPlugin};
use bevy::mesh::MeshPlugin;
use bevy::prelude::*;
use bevy::sprite::SpritePlugin;
use bevy::sprite_render::SpriteRenderPlugin;
use bevy::state::app::StatesPlugin;
use bevy::text::TextPlugin;
use bevy::time::TimePlugin;
use bevy::ui::UiPlugin;
use bevy::ui_render::UiRenderPlugin;
use bevy::ui_widgets::{ButtonPlugin, EditableTextInputPlugin, ScrollAreaPlugin, ScrollbarPlugin};
use bevy::winit::WinitPlugin;

use super::pipeline;

pub struct EnginePlugins<Renderer> {
    pub window: Window,
    pub renderer: Renderer,
}

impl<Renderer: Plugin> PluginGroup for EnginePlugins<Renderer> {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>()
            .add(LogPlugin {
                level: Level::ERROR,
                // The usual one asks for warnings, and would complain that they are compiled out.
                filter: String::new(),
                ..default()
            })
            .add(TaskPoolPlugin::default())
            .add(FrameCountPlugin)
            .add(TimePlugin)
            .add(TransformPlugin)
            .add(DiagnosticsPlugin)
            .add(InputPlugin)
            .add(InputFocusPlugin)
            .add(InputDispatchPlugin)
            .add(WindowPlugin {
                primary_window: Some(self.window),
                // That is left to the game, which may ask first.
                close_when_requested: false,
                ..default()
            })
            .add(AccessibilityPlugin)
            .add(AssetPlugin::default())
            .add(WinitPlugin::default())
            .add(self.renderer)
            .add(ImagePlugin::default())
            .add(MeshPlugin)
            .add(CameraPlugin)
            .add(pipeline::plugin)
            .add(SpritePlugin)
            .add(SpriteRenderPlugin)
            .add(TextPlugin)
            .add(UiPlugin)
            .add(UiRenderPlugin)
            .add(AudioPlugin::default())
            .add(StatesPlugin)
            .add(ButtonPlugin)
            .add(ScrollAreaPlugin)
            .add(ScrollbarPlugin)
            .add(EditableTextInputPlugin)
            .add_group(DefaultPickingPlugins)
    }
}
