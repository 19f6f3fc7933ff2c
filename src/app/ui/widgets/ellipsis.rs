//! A line of text that ends in an ellipsis where its parent is too narrow for all of it.

use bevy::prelude::*;
use rules::Message;

use crate::app::frame::{Awake, Step};
use crate::app::packs::Tone;
use crate::app::ui::words::{Speech, TextSize, Words, one_line};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, shorten.after(Step::Arrange).before(Step::Show));
}

/// What the line would say in full.
#[derive(Component, PartialEq)]
#[require(CutFor)]
pub struct InFull(pub Message);

/// The width that the line was cut to fit, if it was.
#[derive(Component, Default)]
struct CutFor(Option<f32>);

pub fn shortened_line(size: TextSize, tone: Tone) -> impl Bundle {
    let nothing = Message::verbatim("");
    let node = Node {
        // As wide as its words.
        align_self: AlignSelf::Start,
        ..default()
    };
    (
        node,
        InFull(nothing.clone()),
        size.text(nothing, tone),
        one_line(),
    )
}

type Line = (
    Ref<'static, InFull>,
    &'static mut CutFor,
    &'static mut Words,
    &'static Text,
    &'static ComputedNode,
    &'static ChildOf,
);

/// Only the layout knows how wide words are, so each frame cuts what the last one found too long.
fn shorten(
    mut lines: Query<Line>,
    mut awake: ResMut<Awake>,
    nodes: Query<&ComputedNode>,
    speech: Res<Speech>,
) {
    for (full, mut cut_for, mut words, text, node, parent) in &mut lines {
        let room = nodes.get(parent.parent()).map_or(0.0, |room| room.size.x);
        let letters = text.chars().count();
        let has_more_room = cut_for.0.is_some_and(|then| room > then + 1.0);
        if full.is_changed() || speech.is_changed() || has_more_room {
            (words.0, cut_for.0) = (full.0.clone(), None);
        } else if node.size.x > room + 1.0 && letters > 1 {
            let fitting = (letters as f32 * room / node.size.x) as usize;
            let kept = String::from_iter(text.chars().take(fitting.saturating_sub(1)));
            words.0 = Message::verbatim(format!("{}…", kept.trim_end()));
            cut_for.0 = Some(room);
        } else {
            continue;
        }
        awake.stay();
    }
}
