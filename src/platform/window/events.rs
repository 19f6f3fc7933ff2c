//! What the system tells the game, beyond the engine's own input.

use bevy::prelude::*;
use rules::Message;

use crate::platform::file_path::FilePath;

/// The browser's or the phone's own way back was used.
#[derive(Event)]
pub struct BackPressed;

/// The address has been changed to this one while the game runs.
#[derive(Event)]
pub struct LinkOpened(pub String);

/// The system has ended full screen, or has refused it.
#[derive(Event)]
pub struct FullScreenLeft;

/// A file or a folder was dropped on the game.
#[derive(Message)]
pub struct Handed(pub FilePath);

/// The answer to `ask_for_paste`, empty if there was no text.
#[derive(Event)]
pub struct Pasted(pub String);

/// Enter was pressed in this text field.
#[derive(Component)]
pub struct EnterPressed;

/// How `share` or `copy` went. The system's own sheet speaks for itself, and brings no such event.
#[derive(Event, PartialEq)]
pub enum Shared {
    AsCode,
    AsLink,
    AsText,
    Failed,
}

/// Something that the player should know has gone wrong. Play goes on.
#[derive(Event)]
pub enum Trouble {
    Passing(Message),
    /// The storage refuses what it is given.
    NothingIsKept(Message),
}

/// A newer release has been fetched, and runs after `restart`.
#[derive(Event)]
pub struct Updated;
