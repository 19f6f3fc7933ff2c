//! A line to type in. The engine does the typing and the IME.

use std::time::Duration;

use bevy::input::keyboard::KeyboardInput;
use bevy::input_focus::InputFocus;
use bevy::input_focus::tab_navigation::TabIndex;
use bevy::prelude::*;
use bevy::text::{EditableText, EditableTextFilter, TextCursorStyle, TextEdit};
use rules::Message;

use super::button::OnPress;
use crate::app::frame::Step;
use crate::app::packs::{Palette, Tone, Typeface};
use crate::app::ui::screen::shown_if;
use crate::app::ui::theme::{BUTTON_RADIUS, GAP, Ink, TEXT_BODY};
use crate::app::ui::words::{Speech, font_size, one_line, text};
use crate::platform::{EnterPressed, ModifierLog};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (untype_shortcuts, hand_in).before(Step::Input))
        .add_systems(Update, style_fields.in_set(Step::Show));
}

const BORDER: f32 = 2.0;
/// It makes a field as high as a button.
const PADDING: Vec2 = Vec2::new(GAP, 9.5);

/// What Enter does in this field.
#[derive(Component)]
pub struct OnEnterKey(pub OnPress);

/// Says what belongs in its field, while that is empty.
#[derive(Component)]
struct Placeholder;

/// `longest` is in characters, and a paste beyond it is refused. `marks` go on the [`EditableText`].
pub fn text_field<B: Bundle>(
    caption: Message,
    (typed, longest): (&str, usize),
    marks: B,
) -> impl Bundle + use<B> {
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
    let mut editable = match typed {
        "" => EditableText::default(),
        _ => EditableText::new(typed),
    };
    // A cursor that blinked would keep the window from sleeping.
    editable.cursor_blink_period = Duration::MAX;
    (editable.cursor_width, editable.max_characters) = (0.1, Some(longest));
    let filter = EditableTextFilter::new(|typed| !typed.is_control());
    let input = (
        (marks, Name::new(caption.id.clone()), TabIndex(0)),
        (editable, filter, frame, TextCursorStyle::default()),
        (font_size(TEXT_BODY), one_line(), Ink(Tone::Ink)),
    );
    let placeholder = text(caption, TEXT_BODY, Tone::FaintInk);
    let holder = Node {
        flex_shrink: 0.0,
        ..default()
    };
    (holder, children![input, (Placeholder, inside, placeholder)])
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

/// A frame after the key, when the letters before it have been taken in.
fn hand_in(
    mut commands: Commands,
    fields: Query<(Entity, Option<&OnEnterKey>), With<EnterPressed>>,
) {
    for (field, action) in &fields {
        commands.entity(field).remove::<EnterPressed>();
        if let Some(action) = action.map(|action| action.0.clone()) {
            commands.queue(move |world: &mut World| action.run(world));
        }
    }
}

type Style = (
    &'static mut TextFont,
    &'static mut TextCursorStyle,
    &'static mut BorderColor,
);

fn style_fields(
    mut fields: Query<(Entity, &ChildOf, &EditableText, Style)>,
    mut placeholders: Query<(&ChildOf, &mut Visibility), With<Placeholder>>,
    focus: Res<InputFocus>,
    typeface: If<Res<Typeface>>,
    palette: Res<Palette>,
    speech: Res<Speech>,
) {
    for (entity, holder, text, (mut font, mut cursor, mut border)) in &mut fields {
        // With the letters that the IME is still composing.
        let letters = text.editor.raw_text();
        let able = FontSource::from(typeface.able_to_write(letters, **speech));
        if font.font != able {
            font.font = able;
        }
        let rim = palette.color(match focus.get() == Some(entity) {
            true => Tone::Accent,
            false => Tone::FaintInk,
        });
        border.set_if_neq(BorderColor::all(rim));
        cursor.set_if_neq(TextCursorStyle {
            color: palette.color(Tone::Ink),
            selection_color: palette.color(Tone::Highlight),
            unfocused_selection_color: Color::NONE,
            selected_text_color: Some(palette.color(Tone::HighlightInk)),
        });
        for (_, mut visibility) in placeholders.iter_mut().filter(|(own, _)| *own == holder) {
            visibility.set_if_neq(shown_if(letters.is_empty()));
        }
    }
}
