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
    /// By a view's height, up or down.
    Leaf(CompassQuadrant),
    /// To the top of a page, or to its foot.
    Jump(CompassQuadrant),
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

/// Exists while a game is steered in a way of its own. A finger that strays from those keys must
/// start nothing, so the shortcuts that are one letter then need Shift.
#[derive(Resource)]
pub struct Steering {
    /// Up, left, down and right, by their places on a QWERTY keyboard.
    pub letters: Option<[char; 4]>,
}

impl Steering {
    fn reroute(&self, input: &KeyboardInput, action: Action) -> Option<Action> {
        use CompassQuadrant::{East, North, South, West};
        let letter = at_place(input, "Key").or_else(|| character(input));
        let mut ways = self
            .letters
            .into_iter()
            .flatten()
            .zip([North, West, South, East]);
        match (ways.find(|&(own, _)| Some(own) == letter), action) {
            (Some((_, way)), _) => Some(Action::Arrow(way)),
            (_, Action::Hint | Action::Autoplay | Action::NextPack | Action::Mute) => None,
            _ => Some(action),
        }
    }
}

/// An action from the keyboard, which the buttons get to see first.
#[derive(Event)]
pub(super) struct KeyAction(pub Action);

impl KeyAction {
    pub fn of(input: &KeyboardInput, held: Modifiers, steering: Option<&Steering>) -> Option<Self> {
        let action = meaning(input, held).filter(|_| input.state.is_pressed())?;
        let action = match steering.filter(|_| !held.command && !held.shift) {
            Some(steering) => steering.reroute(input, action)?,
            None => action,
        };
        let repeats = matches!(
            action,
            Action::Arrow(_)
                | Action::Leaf(_)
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
        Key::PageUp => Action::Leaf(CompassQuadrant::North),
        Key::PageDown => Action::Leaf(CompassQuadrant::South),
        Key::Home => Action::Jump(CompassQuadrant::North),
        Key::End => Action::Jump(CompassQuadrant::South),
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
    let typed = match &input.logical_key {
        Key::Character(text) => text.chars().next().filter(char::is_ascii_graphic),
        _ => None,
    };
    let zoom_sign = typed.filter(|sign| "+-=".contains(*sign));
    let found = zoom_sign
        .or(at_place(input, "Digit"))
        .or(typed)
        .or(at_place(input, "Key"));
    found.map(|letter| letter.to_ascii_lowercase())
}

fn at_place(input: &KeyboardInput, row: &str) -> Option<char> {
    let place = format!("{:?}", input.key_code);
    Some(
        place
            .strip_prefix(row)?
            .chars()
            .next()?
            .to_ascii_lowercase(),
    )
}
