//! Lays an HTML input over every text field. A canvas gets neither a phone's keyboard nor an IME.

use std::sync::Mutex;

use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::text::{EditableText, TextEdit, apply_text_edits};
use bevy::ui::{CalculatedClip, UiStack};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::page;
use crate::platform::shared::locked;
use crate::platform::window::EnterPressed;

#[wasm_bindgen(raw_module = "./fields.js")]
extern "C" {
    #[wasm_bindgen(js_name = showFields)]
    fn show_fields(fields_as_json: &str);
    #[wasm_bindgen(js_name = listenForTyping)]
    fn listen_for_typing(take: JsValue);
}

/// A [`Field::id`], the field's whole new text, and whether Enter followed.
static TYPED: Mutex<Vec<(String, String, bool)>> = Mutex::new(Vec::new());

#[derive(Serialize, PartialEq)]
struct Field {
    id: String,
    /// Left, top, width and height, in the display's pixels.
    area: [f32; 4],
    text: String,
    limit: Option<usize>,
}

pub(super) fn plugin(app: &mut App) {
    let take = |id: String, text: String, is_entered: bool| {
        locked(&TYPED).push((id, text, is_entered));
        page::wake();
    };
    listen_for_typing(Closure::<dyn Fn(String, String, bool)>::new(take).into_js_value());
    // The same frame may close the field, so its text cannot wait for the engine's own turn.
    app.add_systems(PreUpdate, (take_typing, apply_text_edits).chain())
        .add_systems(Last, place_inputs);
}

fn take_typing(
    mut commands: Commands,
    mut fields: Query<(Entity, &mut EditableText)>,
    mut focus: ResMut<InputFocus>,
) {
    for (id, text, is_entered) in locked(&TYPED).drain(..) {
        // The input has the focus in the field's place.
        focus.clear();
        for (entity, mut field) in fields.iter_mut().filter(|(own, _)| own.to_string() == id) {
            commands
                .entity(entity)
                .insert_if(EnterPressed, || is_entered);
            field.pending_edits.extend([
                TextEdit::SelectAll,
                TextEdit::Backspace,
                TextEdit::Insert(text.replace(char::is_control, " ").into()),
            ]);
        }
    }
}

type Placed = (
    &'static ComputedNode,
    &'static UiGlobalTransform,
    &'static InheritedVisibility,
    Option<&'static CalculatedClip>,
    Option<&'static Pickable>,
);

fn place_inputs(
    fields: Query<(Entity, &EditableText)>,
    nodes: Query<Placed>,
    stack: Res<UiStack>,
    mut shown: Local<Vec<Field>>,
) {
    let solid_area = |entity: Entity| {
        let (node, place, visible, clip, pickable) = nodes.get(entity).ok()?;
        let whole = Rect::from_center_size(place.translation, node.size);
        let area = clip.map_or(whole, |clip| whole.intersect(clip.clip));
        let is_solid = pickable.is_none_or(|pickable| pickable.should_block_lower);
        (visible.get() && is_solid && !area.is_empty()).then_some(area)
    };
    let in_reach = |(entity, field): (Entity, &EditableText)| {
        let area = solid_area(entity)?;
        let covers =
            |node: &&Entity| solid_area(**node).is_some_and(|it| it.contains(area.center()));
        (stack.uinodes.iter().rfind(covers) == Some(&entity)).then(|| Field {
            id: entity.to_string(),
            area: [area.min.x, area.min.y, area.width(), area.height()],
            text: field.value().to_string(),
            limit: field.max_characters,
        })
    };
    let now = Vec::from_iter(fields.iter().filter_map(in_reach));
    if now != *shown {
        show_fields(&serde_json::to_string(&now).unwrap_or_default());
        *shown = now;
    }
}
