//! Sends each card to the spot that its components call for, and turns it the right way up.

use rules::doudizhu::Host;

use super::cards::{DEALT_CARDS, FaceUp, HeldBy, InDeck, LaidOut, PlayingCard};
use super::fan::CARD_SHAPE;
use super::geometry::Geometry;
use super::input::Selection;
use super::seat_view::{GoingRound, SeatView};
use crate::app::table::table_scene;
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(table_scene::<Host>()), spawn_cursor)
        .add_systems(
            Update,
            (place_cards, turn_cards, place_cursor)
                .chain()
                .run_if(resource_exists::<SeatView>)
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
    mut cards: Query<(&PlayingCard, Option<&FaceUp>, Whereabouts, &mut Spot)>,
    geometry: Res<Geometry>,
    selection: Res<Selection>,
    view: Res<SeatView>,
    round: Option<Res<GoingRound>>,
) {
    // A hand lies in the order of its faces, or where those are unknown, of the deck.
    let order = |card: &PlayingCard, face: Option<&FaceUp>| (face.map(|face| face.0), card.0);
    let (mut hands, mut laid_out): ([Vec<_>; 3], [usize; 3]) = default();
    for (card, face, (_, held_by, played), _) in &cards {
        if let Some(&HeldBy(seat)) = held_by {
            hands[seat].push(order(card, face));
        } else if let Some(played) = played {
            laid_out[played.seat] += 1;
        }
    }
    for (card, face, whereabouts, mut spot) in &mut cards {
        let wanted = match whereabouts {
            (Some(&InDeck(place)), ..) if round.is_some() => geometry.in_deck(place),
            (Some(&InDeck(place)), ..) => geometry.in_hole(place.saturating_sub(DEALT_CARDS)),
            (_, Some(&HeldBy(seat)), _) => {
                let fan = geometry.hands[view.side_of(seat)];
                let fan = if face.is_some() { fan } else { fan.closed() };
                let before = (hands[seat].iter()).filter(|&&other| other < order(card, face));
                let spot = fan.spot(before.count(), hands[seat].len());
                let rise = face.map_or(0.0, |face| selection.rise_of(face.0));
                Spot {
                    centre: spot.centre + fan.lift() * rise,
                    ..spot
                }
            }
            // The buttons take the place of the player's last play.
            (.., Some(&LaidOut { seat, slot })) if !(seat == view.seat() && view.has_buttons()) => {
                geometry.plays[view.side_of(seat)].spot(slot, laid_out[seat])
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
    mut cards: Query<(Option<&FaceUp>, &mut Look, &mut Ink), With<PlayingCard>>,
    selection: Res<Selection>,
) {
    for (face, mut look, mut ink) in &mut cards {
        look.set_if_neq(face.map_or(Look::CardBack, |face| Look::Card(face.0.index())));
        let is_swept = face.is_some_and(|face| selection.is_swept(face.0));
        ink.set_if_neq(Ink(if is_swept {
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
        DespawnOnExit(table_scene::<Host>()),
    ));
}

fn place_cursor(
    mark: Single<(&mut Transform, &mut Visibility), With<CursorMark>>,
    cards: Query<(&FaceUp, &Spot), With<HeldBy>>,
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
