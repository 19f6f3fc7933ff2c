//! What each key means.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::math::CompassQuadrant;
use bevy::prelude::*;

/// Something the player asked for, by a key or by a button.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Hint,
    /// Enter: make the selected move, or press the focused button.
    Confirm,
    /// Space.
    Select,
    Arrow(CompassQuadrant),
    NextControl,
    PreviousControl,
    Autoplay,
    Undo,
    Redo,
    NewGame,
    Open,
    Save,
    Copy,
    Paste,
    Delete,
    NextPack,
    Back,
    Help,
    FullScreen,
    Mute,
    Quit,
    /// Any other letter, digit or sign, in lower case, for a scene's own shortcuts.
    Character(char),
}

/// Followed key by key: `ButtonInput` misses a Ctrl that comes and goes within one frame.
#[derive(Resource, Default)]
pub struct Modifiers {
    /// Ctrl, or Command on a Mac.
    pub command: bool,
    pub shift: bool,
}

impl Modifiers {
    /// Takes note of a key going down or up, and gives its meaning if it has one.
    pub(super) fn read(&mut self, input: &KeyboardInput) -> Option<Action> {
        let down = input.state.is_pressed();
        match input.logical_key {
            Key::Control => self.command = down,
            Key::Super if cfg!(target_os = "macos") => self.command = down,
            Key::Shift => self.shift = down,
            _ => {}
        }
        let action = self.meaning(input).filter(|_| down)?;
        let repeats = matches!(
            action,
            Action::Arrow(_)
                | Action::Undo
                | Action::Redo
                | Action::NextControl
                | Action::PreviousControl
        );
        (repeats || !input.repeat).then_some(action)
    }

    fn meaning(&self, input: &KeyboardInput) -> Option<Action> {
        Some(match &input.logical_key {
            Key::Enter => Action::Confirm,
            Key::Space => Action::Select,
            Key::Escape => Action::Back,
            Key::Tab if self.shift => Action::PreviousControl,
            Key::Tab => Action::NextControl,
            Key::Delete | Key::Backspace => Action::Delete,
            Key::F1 => Action::Help,
            Key::F11 => Action::FullScreen,
            Key::ArrowUp => Action::Arrow(CompassQuadrant::North),
            Key::ArrowDown => Action::Arrow(CompassQuadrant::South),
            Key::ArrowLeft => Action::Arrow(CompassQuadrant::West),
            Key::ArrowRight => Action::Arrow(CompassQuadrant::East),
            _ if self.command => match character(input)? {
                'z' if self.shift => Action::Redo,
                'z' => Action::Undo,
                'y' => Action::Redo,
                'n' => Action::NewGame,
                'o' => Action::Open,
                's' => Action::Save,
                'c' => Action::Copy,
                'v' => Action::Paste,
                'q' => Action::Quit,
                _ => return None,
            },
            _ => match character(input)? {
                'h' => Action::Hint,
                'a' => Action::Autoplay,
                'p' => Action::NextPack,
                'm' => Action::Mute,
                other => Action::Character(other),
            },
        })
    }
}

/// The key's own character, or, on a kana or Cyrillic layout, the Latin letter at its place.
fn character(input: &KeyboardInput) -> Option<char> {
    let typed = match &input.logical_key {
        Key::Character(text) => text.chars().next().filter(char::is_ascii_graphic),
        _ => None,
    };
    let place = || {
        format!("{:?}", input.key_code)
            .strip_prefix("Key")?
            .chars()
            .next()
    };
    typed
        .or_else(place)
        .map(|letter| letter.to_ascii_lowercase())
}
