//! Handing a game's code to somebody else, and taking theirs, by the clipboard.

use bevy::clipboard::Clipboard;
use bevy::prelude::*;

use crate::platform::window::{Display, Pasted, Shared};

/// Answers with [`Shared`]. A desktop knows no site that a link could lead to.
pub fn share(world: &mut World, code: &str, _fragment: &str) {
    put(world, code, Shared::AsCode);
}

/// Answers with [`Shared`].
pub fn copy(world: &mut World, text: &str) {
    put(world, text, Shared::AsText);
}

fn put(world: &mut World, text: &str, success: Shared) {
    let is_copied = clipboard(world).is_some_and(|mut it| it.set_text(text).is_ok());
    world.trigger(if is_copied { success } else { Shared::Failed });
}

/// Answers with [`Pasted`].
pub fn ask_for_paste(world: &mut World, _question: &str) {
    let text = clipboard(world).and_then(|mut it| it.fetch_text().poll_result()?.ok());
    world.trigger(Pasted(text.unwrap_or_default()));
}

fn clipboard(world: &mut World) -> Option<Mut<'_, Clipboard>> {
    (*world.resource::<Display>() == Display::Window).then(|| world.resource_mut())
}
