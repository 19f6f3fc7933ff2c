//! The text fields for the level's name and author. The engine does the typing and the IME.

use std::time::Duration;

use crate::platform::ModifierLog;
use bevy::input::keyboard::KeyboardInput;
use bevy::input_focus::InputFocus;
use bevy::input_focus::tab_navigation::TabIndex;
use bevy::text::{EditableText, EditableTextFilter, TextCursorStyle, TextEdit, TextEditChange};
use rules::sheep::drawing::Drawing;

use super::work::{Editing, Work};
use crate::app::packs::{Palette, Typeface};
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_typing)
        .add_systems(Update, untype_shortcuts.before(Step::Input))
        .add_systems(
            Update,
            (show_text, style_fields).chain().in_set(Editing::Fill),
        );
}

/// In characters. A paste beyond it is refused.
const LONGEST_TEXT: usize = 200;
const BORDER: f32 = 2.0;
/// It makes a field as high as a button.
const PADDING: Vec2 = Vec2::new(GAP, 9.5);

#[derive(Component, Clone, Copy, PartialEq)]
pub(super) enum TextField {
    Name,
    Author,
}

impl TextField {
    fn of(self, drawing: &Drawing) -> &str {
        match self {
            Self::Name => &drawing.name,
            Self::Author => &drawing.author,
        }
    }
}

/// Says what belongs in its field, while that is empty.
#[derive(Component)]
struct Placeholder(TextField);

pub(super) fn text_field(field: TextField) -> impl Bundle {
    let caption = match field {
        TextField::Name => msg!("editor-name"),
        TextField::Author => msg!("editor-author"),
    };
    let frame = Node {
        width: percent(100),
        padding: UiRect::axes(px(PADDING.x), px(PADDING.y)),
        border: UiRect::all(px(BORDER)),
        border_radius: BorderRadius::all(px(BUTTON_RADIUS)),
        ..default()
    };
    let inside = Node {
        position_type: PositionType::Absolute,
        left: px(BORDER + PADDING.x),
        top: px(BORDER + PADDING.y),
        ..default()
    };
    let editable = EditableText {
        // A cursor that blinked would keep the window from sleeping.
        cursor_blink_period: Duration::MAX,
        cursor_width: 0.1,
        max_characters: Some(LONGEST_TEXT),
        ..default()
    };
    let input = (
        (field, Name::new(caption.id.clone()), TabIndex(0)),
        (
            editable,
            EditableTextFilter::new(|typed| !typed.is_control()),
        ),
        (frame, TextCursorStyle::default()),
        (font_size(TEXT_BODY), one_line(), Ink(Tone::Ink)),
    );
    let placeholder = text(caption, TEXT_BODY, Tone::FaintInk);
    let holder = Node {
        flex_shrink: 0.0,
        ..default()
    };
    (
        holder,
        children![input, (Placeholder(field), inside, placeholder)],
    )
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
        });
    }
}

/// The engine misses a Ctrl that comes and goes within one frame, and would type the `s` of Ctrl+S.
fn untype_shortcuts(
    mut keys: MessageReader<KeyboardInput>,
    mut fields: Query<&mut EditableText>,
    log: Res<ModifierLog>,
) {
    let shortcuts = (Vec::from_iter(keys.read()).into_iter().zip(log.iter()))
        .filter(|(key, held)| held.command && key.state.is_pressed());
    for letter in shortcuts.filter_map(|(key, _)| key.text.as_ref()) {
        let is_it = |edit: &TextEdit| matches!(edit, TextEdit::Insert(text) if text == letter);
        for mut field in &mut fields {
            if let Some(at) = field.pending_edits.iter().rposition(is_it) {
                field.pending_edits.remove(at);
            }
        }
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

type Style = (
    &'static mut TextFont,
    &'static mut TextCursorStyle,
    &'static mut BorderColor,
);

fn style_fields(
    mut fields: Query<(Entity, &TextField, &EditableText, Style)>,
    mut placeholders: Query<(&Placeholder, &mut Visibility)>,
    focus: Res<InputFocus>,
    typeface: Res<Typeface>,
    palette: Res<Palette>,
) {
    for (entity, field, text, (mut font, mut cursor, mut border)) in &mut fields {
        // With the letters that the IME is still composing.
        let letters = text.editor.raw_text();
        let able = FontSource::from(typeface.able_to_write(letters));
        if font.font != able {
            font.font = able;
        }
        let is_focused = focus.get() == Some(entity);
        let rim = palette.color(if is_focused {
            Tone::Accent
        } else {
            Tone::FaintInk
        });
        border.set_if_neq(BorderColor::all(rim));
        cursor.set_if_neq(TextCursorStyle {
            color: palette.color(Tone::Ink),
            selection_color: palette.color(Tone::Highlight),
            unfocused_selection_color: Color::NONE,
            selected_text_color: Some(palette.color(Tone::HighlightInk)),
        });
        for (_, mut visibility) in placeholders.iter_mut().filter(|(own, _)| own.0 == *field) {
            visibility.set_if_neq(shown_if(letters.is_empty() && !is_focused));
        }
    }
}
