//! The half of the engine's `CorePipelinePlugin` that a flat game needs.
//!
//! The other half prepares some forty shaders for 3D, which takes a quarter of the start.

use std::path::Path;

use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::core_pipeline::FullscreenShader;
use bevy::core_pipeline::blit::BlitPlugin;
use bevy::core_pipeline::core_2d::Core2dPlugin;
use bevy::core_pipeline::schedule::camera_driver;
use bevy::core_pipeline::tonemapping::TonemappingPlugin;
use bevy::core_pipeline::upscaling::UpscalingPlugin;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::render_resource::{
    LoadOp, Operations, RenderPassColorAttachment, RenderPassDescriptor,
};
use bevy::render::renderer::{
    PendingCommandBuffers, RenderContext, RenderGraph, RenderGraphSystems, RenderQueue,
};
use bevy::render::view::ExtractedWindows;

/// Where [`FullscreenShader`] looks for its source.
const SHADER_PATH: &str = "bevy_core_pipeline/fullscreen_vertex_shader/fullscreen.wgsl";

pub(super) fn plugin(app: &mut App) {
    let (path, shader) = (Path::new(SHADER_PATH), include_bytes!("fullscreen.wgsl"));
    (app.world().resource::<EmbeddedAssetRegistry>()).insert_asset(path.into(), path, shader);
    app.add_plugins((Core2dPlugin, BlitPlugin, TonemappingPlugin, UpscalingPlugin));
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.init_resource::<FullscreenShader>().add_systems(
            RenderGraph,
            (
                clear_new_windows.in_set(RenderGraphSystems::Begin),
                camera_driver.in_set(RenderGraphSystems::Render),
                submit.in_set(RenderGraphSystems::Submit),
            ),
        );
    }
}

/// A window's first picture is shown even if no camera has drawn in it.
fn clear_new_windows(
    mut context: RenderContext,
    windows: Res<ExtractedWindows>,
    color: Res<ClearColor>,
) {
    let new = windows
        .values()
        .filter(|window| window.needs_initial_present);
    for view in new.filter_map(|window| window.swap_chain_texture_view.as_ref()) {
        let clearing = RenderPassColorAttachment {
            view,
            depth_slice: None,
            resolve_target: None,
            ops: Operations {
                load: LoadOp::Clear(color.to_linear().into()),
                ..default()
            },
        };
        let pass = RenderPassDescriptor {
            color_attachments: &[Some(clearing)],
            ..default()
        };
        context.command_encoder().begin_render_pass(&pass);
    }
}

fn submit(mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    queue.submit(pending.take());
}
