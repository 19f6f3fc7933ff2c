//! Sends each card to the spot that its components call for, and turns it the right way up.

use bevy::prelude::*;

use super::cards::{
    DEALT_CARDS, Dealing, FaceUp, HeldBy, InDeck, LaidOut, PlayingCard, hands_are_open,
};
use super::geometry::{CARD_SHAPE, Geometry};
use super::input::Selection;
use crate::app::frame::Step;
use crate::app::packs::{Look, Shape, Tone};
use crate::app::ui::motion::Spot;
use crate::app::ui::screen::shown_if;
use crate::app::table::{Table, TableGame, at_table, table_scene};
use crate::app::ui::theme::Ink;
use rules::doudizhu::{Card, Doudizhu, Seat};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(table_scene::<Doudizhu>()), spawn_cursor)
        .add_systems(
            Update,
            (place_cards, turn_cards, place_cursor)
                .chain()
                .run_if(at_table::<Doudizhu>)
                .in_set(Step::Arrange),
        );
}

/// The keyboard's cursor: a mark over one card of the hand.
#[derive(Component)]
struct CursorMark;

type Whereabouts = (
    Option<&'static InDeck>,
    Option<&'static HeldBy>,
    Option<&'static LaidOut>,
);

fn place_cards(
    mut cards: Query<(&PlayingCard, Whereabouts, &mut Spot)>,
    geometry: Res<Geometry>,
    selection: Res<Selection>,
    table: Res<Table<Doudizhu>>,
    dealing: Option<Res<Dealing>>,
) {
    let (mut hands, mut laid_out): ([Vec<Card>; 3], [usize; 3]) = default();
    for (card, (_, held_by, played), _) in &cards {
        if let Some(&HeldBy(seat)) = held_by {
            hands[seat].push(card.0);
        } else if let Some(played) = played {
            laid_out[played.seat] += 1;
        }
    }
    // The buttons take the place of the player's last play.
    let is_choosing = table.is_live() && table.game().awaits_player();
    for (&PlayingCard(card), whereabouts, mut spot) in &mut cards {
        let wanted = match whereabouts {
            (Some(&InDeck(place)), ..) if dealing.is_some() => geometry.in_deck(place),
            (Some(&InDeck(place)), ..) => geometry.in_hole(place.saturating_sub(DEALT_CARDS)),
            (_, Some(&HeldBy(seat)), _) => {
                let is_open = seat == Seat::PERSON || hands_are_open(&table);
                let fan = if is_open {
                    geometry.hands[seat]
                } else {
                    geometry.hands[seat].closed()
                };
                let spot = fan.spot(
                    hands[seat].iter().filter(|&&other| other < card).count(),
                    hands[seat].len(),
                );
                Spot {
                    centre: spot.centre + fan.lift() * selection.rise_of(card),
                    ..spot
                }
            }
            (.., Some(&LaidOut { seat, slot })) if !(seat == Seat::PERSON && is_choosing) => {
                geometry.plays[seat].spot(slot, laid_out[seat])
            }
            _ => Spot {
                width: 0.0,
                ..*spot
            },
        };
        spot.set_if_neq(wanted);
    }
}

fn turn_cards(
    mut cards: Query<(&PlayingCard, Has<FaceUp>, &mut Look, &mut Ink)>,
    selection: Res<Selection>,
) {
    for (&PlayingCard(card), face_up, mut look, mut ink) in &mut cards {
        look.set_if_neq(if face_up {
            Look::Card(card.index())
        } else {
            Look::CardBack
        });
        ink.set_if_neq(Ink(if selection.is_swept(card) {
            Tone::Dimmed
        } else {
            Tone::Undimmed
        }));
    }
}

fn spawn_cursor(mut commands: Commands) {
    let mark = Look::Shape(Shape::Slab).in_sprite(Vec2::new(0.24, 0.08));
    commands.spawn((
        CursorMark,
        mark,
        Ink(Tone::Highlight),
        Visibility::Hidden,
        DespawnOnExit(table_scene::<Doudizhu>()),
    ));
}

fn place_cursor(
    mark: Single<(&mut Transform, &mut Visibility), With<CursorMark>>,
    cards: Query<(&PlayingCard, &Spot)>,
    selection: Res<Selection>,
) {
    let (mut transform, mut visibility) = mark.into_inner();
    let under_cursor = cards
        .iter()
        .find(|(card, _)| Some(card.0) == selection.cursor);
    visibility.set_if_neq(shown_if(under_cursor.is_some()));
    if let Some((_, &spot)) = under_cursor {
        let over_index = Vec2::new(-0.35, -CARD_SHAPE.y / 2.0 - 0.07) * spot.width;
        transform.set_if_neq(
            Spot {
                centre: spot.centre + over_index,
                depth: 400.0,
                ..spot
            }
            .transform(),
        );
    }
}
