//! A line of text that ends in an ellipsis where its parent is too narrow for all of it.

use super::work::Editing;
use crate::app::frame::Awake;
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, shorten.after(Editing::Fill).in_set(Step::Arrange));
}

/// What the line would say in full.
#[derive(Component, PartialEq)]
pub(super) struct InFull(pub Message);

pub(super) fn shortened_line(size: TextSize, tone: Tone) -> impl Bundle {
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

/// Only the layout knows how wide words are, so each frame cuts what the last one found too long.
fn shorten(
    mut lines: Query<(Ref<InFull>, &mut Words, &Text, &ComputedNode, &ChildOf)>,
    mut awake: ResMut<Awake>,
    nodes: Query<&ComputedNode>,
    speech: Res<Speech>,
) {
    for (full, mut words, text, node, parent) in &mut lines {
        let room = nodes.get(parent.parent()).map_or(0.0, |room| room.size.x);
        let letters = text.chars().count();
        if full.is_changed() || speech.is_changed() {
            words.0 = full.0.clone();
        } else if node.size.x > room + 1.0 && letters > 1 {
            let fitting = (letters as f32 * room / node.size.x) as usize;
            let kept = String::from_iter(text.chars().take(fitting.saturating_sub(1)));
            words.0 = Message::verbatim(format!("{}…", kept.trim_end()));
        } else {
            continue;
        }
        awake.stay();
    }
}
