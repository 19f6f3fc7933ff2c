//! The text fields for the level's name, author and description.

use bevy::text::{EditableText, TextEditChange};
use rules::sheep::drawing::Drawing;

use super::work::{Editing, Work};
use crate::app::ui::prelude::*;
use crate::app::ui::widgets::text_field;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_typing)
        .add_systems(Update, show_text.in_set(Editing::Fill));
}

/// In characters.
const LONGEST_TEXT: usize = 200;

#[derive(Component, Clone, Copy, PartialEq)]
pub(super) enum TextField {
    Name,
    Author,
    Description,
}

impl TextField {
    fn of(self, drawing: &Drawing) -> &str {
        match self {
            Self::Name => &drawing.name,
            Self::Author => &drawing.author,
            Self::Description => &drawing.description,
        }
    }
}

pub(super) fn level_field(field: TextField) -> impl Bundle {
    let caption = match field {
        TextField::Name => msg!("editor-name"),
        TextField::Author => msg!("editor-author"),
        TextField::Description => msg!("editor-description"),
    };
    text_field(caption, ("", LONGEST_TEXT), field)
}

fn take_typing(
    change: On<TextEditChange>,
    mut work: ResMut<Work>,
    fields: Query<(&TextField, &EditableText)>,
) {
    let Ok((&field, text)) = fields.get(change.event_target()) else {
        return;
    };
    let typed = text.value().to_string();
    if typed != field.of(work.drawing()) {
        work.easel.type_in(|drawing| match field {
            TextField::Name => drawing.name = typed,
            TextField::Author => drawing.author = typed,
            TextField::Description => drawing.description = typed,
        });
    }
}

/// For a new field, and after an undo or the opening of another level.
fn show_text(work: Res<Work>, mut fields: Query<(&TextField, &mut EditableText)>) {
    for (field, mut text) in &mut fields {
        if text.value() != field.of(work.drawing()) {
            text.editor.set_text(field.of(work.drawing()));
        }
    }
}
