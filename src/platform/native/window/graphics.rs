//! Finds something to draw with: the system's modern graphics, or else OpenGL.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper,
};
use bevy::render::settings::{RenderCreation, WgpuSettings};
use bevy::tasks::block_on;
use bevy::winit::DisplayHandleWrapper;
use wgpu::{Backends, InstanceDescriptor, InstanceFlags, Limits, MemoryHints, PowerPreference};

use crate::platform::window::engine::renderer;

/// The first that gives an adapter is used, and the later ones are not even loaded.
const WAYS: [Backends; 4] = [
    Backends::METAL,
    Backends::VULKAN,
    Backends::DX12,
    Backends::GL,
];

/// Takes the place of the engine's `RenderPlugin`, which cannot tell OpenGL the display, and
/// panics if it finds no adapter.
pub(super) struct Graphics;

/// There is no display, or no driver that can draw on it.
#[derive(Resource)]
pub(super) struct NoGraphics;

impl Plugin for Graphics {
    fn build(&self, app: &mut App) {
        let ways = Backends::from_env().map_or(WAYS.into(), |way| vec![way]);
        let display = app.world().get_resource::<DisplayHandleWrapper>();
        let found = display.and_then(|display| ways.into_iter().find_map(|way| ask(way, display)));
        if found.is_none() {
            app.insert_resource(NoGraphics);
        }
        let nothing = WgpuSettings {
            backends: None,
            ..default()
        };
        app.add_plugins(renderer(found.unwrap_or(nothing.into())));
    }
}

fn ask(backends: Backends, display: &DisplayHandleWrapper) -> Option<RenderCreation> {
    let instance = wgpu::Instance::new(InstanceDescriptor {
        backends,
        flags: InstanceFlags::empty().with_env(),
        ..InstanceDescriptor::new_with_display_handle(Box::new(display.0.clone()))
    });
    let wish = wgpu::RequestAdapterOptions {
        power_preference: PowerPreference::from_env().unwrap_or(PowerPreference::LowPower),
        ..default()
    };
    let adapter = block_on(instance.request_adapter(&wish)).ok()?;
    // The game needs no more than a browser has, and the engine prepares nothing that it cannot use.
    let needs = wgpu::DeviceDescriptor {
        required_limits: Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits()),
        memory_hints: MemoryHints::MemoryUsage,
        ..default()
    };
    let (device, queue) = block_on(adapter.request_device(&needs)).ok()?;
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
