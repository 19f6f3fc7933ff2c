//! How a card looks, and small cards for a panel or a page.

use rules::doudizhu::{Card, Play, Rank};

use super::fan::CARD_SHAPE;
use super::order::place_in;
use crate::app::ui::prelude::*;
use crate::games::doudizhu::DoudizhuSettings;

/// The star on a wild card lies below its index: its middle and its size, in card widths.
pub(super) const STAR_CENTRE: Vec2 = Vec2::new(0.155, 0.75);
pub(super) const STAR_SIDE: f32 = 0.28;
const GOLD: Tone = Tone::Pastel(46);

/// A wild card is golden and has a star. Once played, it shows the rank that it stands for.
#[derive(Clone, Copy)]
pub(super) struct CardFace {
    card: Card,
    pub is_wild: bool,
}

impl CardFace {
    pub fn of(card: Card, wild: Option<Rank>) -> Self {
        let is_wild = Some(card.rank()) == wild;
        Self { card, is_wild }
    }

    pub fn of_all(cards: &[Card], wild: Option<Rank>) -> Vec<Self> {
        cards.iter().map(|&card| Self::of(card, wild)).collect()
    }

    /// As they lie on the table.
    pub fn of_play(
        cards: &[Card],
        play: Play,
        wild: Option<Rank>,
        settings: &DoudizhuSettings,
    ) -> Vec<Self> {
        let mut slots = Vec::from_iter(0..cards.len());
        slots.sort_by_key(|&slot| place_in(play, slot, settings));
        (slots
            .into_iter()
            .map(|slot| Self::of(cards[slot], wild).in_play(play, slot)))
        .collect()
    }

    pub fn in_play(mut self, play: Play, slot: usize) -> Self {
        self.card = (play.laid_out().nth(slot)).map_or(self.card, |rank| self.card.with_rank(rank));
        self
    }

    pub fn look(self) -> Look {
        Look::Card(self.card.index())
    }

    pub fn tint(self) -> Tone {
        if self.is_wild { GOLD } else { Tone::Undimmed }
    }
}

/// Overlapping cards. `shown` is the share of each that the next leaves uncovered.
pub(super) fn spawn_small_cards(
    parent: &mut ChildSpawnerCommands,
    faces: &[CardFace],
    width: f32,
    shown: f32,
) {
    let fan = Node {
        flex_shrink: 0.0,
        padding: UiRect::right(px(width * (1.0 - shown).max(0.0))),
        ..default()
    };
    parent.spawn((fan, Pickable::IGNORE)).with_children(|fan| {
        for face in faces {
            let strip = Node {
                width: px(width * shown),
                ..default()
            };
            let mut strip = fan.spawn((strip, Pickable::IGNORE));
            strip.with_child((picture(face.look(), CARD_SHAPE * width), Ink(face.tint())));
            if face.is_wild {
                let (corner, size) = (
                    (STAR_CENTRE - STAR_SIDE / 2.0) * width,
                    Vec2::splat(STAR_SIDE * width),
                );
                strip.with_child((
                    picture_at(Look::Icon(Icon::Star), corner, size),
                    Ink(Tone::Accent),
                ));
            }
        }
    });
}
