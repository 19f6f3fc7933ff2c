//! What each key means.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::math::CompassQuadrant;
use bevy::prelude::*;

use crate::platform::Modifiers;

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

/// An action from the keyboard, which the buttons get to see first.
#[derive(Event)]
pub(super) struct KeyAction(pub Action);

impl KeyAction {
    pub fn of(input: &KeyboardInput, held: Modifiers) -> Option<Self> {
        let action = meaning(input, held).filter(|_| input.state.is_pressed())?;
        let repeats = matches!(
            action,
            Action::Arrow(_)
                | Action::Undo
                | Action::Redo
                | Action::NextControl
                | Action::PreviousControl
        );
        (repeats || !input.repeat).then_some(Self(action))
    }
}

fn meaning(input: &KeyboardInput, held: Modifiers) -> Option<Action> {
    Some(match &input.logical_key {
        Key::Enter => Action::Confirm,
        Key::Space => Action::Select,
        Key::Escape => Action::Back,
        Key::Tab if held.shift => Action::PreviousControl,
        Key::Tab => Action::NextControl,
        Key::Delete | Key::Backspace => Action::Delete,
        Key::F1 => Action::Help,
        Key::F11 => Action::FullScreen,
        Key::ArrowUp => Action::Arrow(CompassQuadrant::North),
        Key::ArrowDown => Action::Arrow(CompassQuadrant::South),
        Key::ArrowLeft => Action::Arrow(CompassQuadrant::West),
        Key::ArrowRight => Action::Arrow(CompassQuadrant::East),
        _ if held.command => match character(input)? {
            'z' if held.shift => Action::Redo,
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

/// The key's own character, or else the Latin letter or the digit at its place: a kana or Cyrillic
/// layout has no such letters, and AZERTY has its digits only with Shift.
fn character(input: &KeyboardInput) -> Option<char> {
    let place = format!("{:?}", input.key_code);
    let at_place = |row| place.strip_prefix(row)?.chars().next();
    let typed = match &input.logical_key {
        Key::Character(text) => text.chars().next().filter(char::is_ascii_graphic),
        _ => None,
    };
    let zoom_sign = typed.filter(|sign| "+-=".contains(*sign));
    let found = zoom_sign
        .or(at_place("Digit"))
        .or(typed)
        .or(at_place("Key"));
    found.map(|letter| letter.to_ascii_lowercase())
}
