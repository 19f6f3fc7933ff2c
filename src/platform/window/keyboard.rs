//! The modifiers as the system counts them. Any key may stand for Ctrl, as Caps Lock often does,
//! and the engine reports only keys.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy::winit::RawWinitWindowEvent;
use winit::event::WindowEvent;

const IS_A_MAC: bool = cfg!(target_os = "macos");
const IS_A_BROWSER: bool = cfg!(target_family = "wasm");

/// What shortcuts that are written with `Ctrl` are called on this system.
pub fn shortcut_name(keys: &str) -> String {
    match (IS_A_MAC, IS_A_BROWSER) {
        (true, _) => keys.replace("Ctrl", "Cmd"),
        (_, true) => keys.replace("Ctrl+N", "Alt+N"),
        _ => keys.to_owned(),
    }
}

#[derive(Resource, Clone, Copy, Default)]
pub struct Modifiers {
    pub command: bool,
    pub shift: bool,
}

/// What was held at each of this frame's key events, in their order. `ButtonInput` would miss a
/// Ctrl that comes and goes within one frame.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct ModifierLog(VecDeque<Modifiers>);

pub(super) fn log_modifiers(
    mut events: MessageReader<RawWinitWindowEvent>,
    mut log: ResMut<ModifierLog>,
    mut held: Local<Modifiers>,
) {
    log.clear();
    for raw in events.read() {
        match raw.event {
            WindowEvent::ModifiersChanged(modifiers) => {
                let state = modifiers.state();
                // A browser may be a Mac's, and keeps Ctrl+N for itself, so there Alt+N does too.
                held.command = state.control_key()
                    || state.super_key() && (IS_A_MAC || IS_A_BROWSER)
                    || state.alt_key() && IS_A_BROWSER;
                held.shift = state.shift_key();
            }
            WindowEvent::KeyboardInput {
                is_synthetic: false,
                ..
            } => log.push_back(*held),
            _ => {}
        }
    }
}
