//! Sends each card to the spot that its components call for, and turns it the right way up.

use rules::doudizhu::{Card, Deed, Host, Play, Seat};

use super::cards::{DEALT_CARDS, FaceUp, HeldBy, InDeck, LaidOut, PlayingCard, WildStar};
use super::faces::CardFace;
use super::fan::CARD_SHAPE;
use super::geometry::Geometry;
use super::order::{groups_of, place_in};
use super::seat_view::{GoingRound, SeatView};
use super::selection::Selection;
use crate::app::table::table_scene;
use crate::app::ui::prelude::*;
use crate::games::doudizhu::DoudizhuSettings;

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

/// Every other group of a hand lies this much lower, as a share of a selected card's lift.
const STAGGER: f32 = 0.3;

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
    preferences: Res<Preferences>,
) {
    let settings = preferences.of::<DoudizhuSettings>();
    // For each face, its group in its hand and its place in that.
    let (mut places, mut fans) = ([(0, 0); Card::COUNT], geometry.hands);
    for seat in Seat::ALL {
        let (groups, side) = (groups_of(&view, seat, settings), view.side_of(seat));
        fans[side] = fans[side].parted(&groups);
        for (group, cards) in groups.into_iter().enumerate() {
            (cards.into_iter().enumerate())
                .for_each(|(place, card)| places[card.index()] = (group, place));
        }
    }
    // Cards that lie face down keep the order of the deck.
    let order = |card: &PlayingCard, face: Option<&FaceUp>| {
        face.map_or((0, card.0), |face| places[face.0.index()])
    };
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
                let fan = fans[view.side_of(seat)];
                let fan = if face.is_some() { fan } else { fan.closed() };
                let before = (hands[seat].iter()).filter(|&&other| other < order(card, face));
                let spot = fan.spot(before.count(), hands[seat].len());
                let sunk = STAGGER * (order(card, face).0 % 2) as f32;
                let rise = face
                    .and_then(|face| selection.rise_of(face.0))
                    .unwrap_or(-sunk);
                Spot {
                    centre: spot.centre + fan.lift() * rise,
                    ..spot
                }
            }
            // The buttons take the place of the player's last play.
            (.., Some(&LaidOut { seat, slot })) if !(seat == view.seat() && view.has_buttons()) => {
                let place =
                    play_of(&view, seat).map_or(slot, |play| place_in(play, slot, settings));
                geometry.plays[view.side_of(seat)].spot(place, laid_out[seat])
            }
            _ => Spot {
                width: 0.0,
                ..*spot
            },
        };
        spot.set_if_neq(wanted);
    }
}

fn play_of(view: &SeatView, seat: Seat) -> Option<Play> {
    match view.last_action(seat)? {
        Deed::Play(_, play) => Some(*play),
        _ => None,
    }
}

type Showing = (Option<&'static FaceUp>, Option<&'static LaidOut>);
type Appearance = (&'static mut Look, &'static mut Ink, &'static Children);

fn turn_cards(
    mut cards: Query<(Showing, Appearance), With<PlayingCard>>,
    mut stars: Query<&mut Visibility, With<WildStar>>,
    selection: Res<Selection>,
    view: Res<SeatView>,
) {
    for ((card, laid), (mut look, mut ink, children)) in &mut cards {
        let in_play = laid.and_then(|laid| Some((play_of(&view, laid.seat)?, laid.slot)));
        let face = card.map(|card| CardFace::of(card.0, view.wild()));
        let face = face.map(|face| in_play.map_or(face, |(play, slot)| face.in_play(play, slot)));
        look.set_if_neq(face.map_or(Look::CardBack, CardFace::look));
        ink.set_if_neq(Ink(
            match card.is_some_and(|card| selection.swept.contains(&card.0)) {
                true => Tone::Dimmed,
                false => face.map_or(Tone::Undimmed, CardFace::tint),
            },
        ));
        if let Some(mut star) = stars.iter_many_mut(children).fetch_next() {
            star.set_if_neq(shown_if(face.is_some_and(|face| face.is_wild)));
        }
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
