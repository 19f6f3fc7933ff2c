//! The 54 cards as entities. Each says where it lies, and learns its face when the view shows it.

use std::time::Duration;

use rules::doudizhu::{Card, Deed, Host, Phase, Seat};

use super::faces::{STAR_CENTRE, STAR_SIDE};
use super::fan::CARD_SHAPE;
use super::geometry::{Geometry, measure};
use super::seat_view::{GoingRound, OpenView, SeatView};
use crate::app::table::{MirrorComponent, table_scene};
use crate::app::ui::prelude::*;
use crate::app::ui::screen::to_world;

pub(super) fn plugin(app: &mut App) {
    let is_due = resource_exists_and_changed::<SeatView>;
    let is_dealt = not(resource_exists::<GoingRound>);
    app.add_systems(
        OnEnter(table_scene::<Host>()),
        (measure, spawn_cards).chain().after(OpenView),
    )
    .add_systems(
        Update,
        (deal_cards, mirror_cards.run_if(is_dealt).run_if(is_due))
            .chain()
            .in_set(Step::Mirror),
    );
}

const DECK: usize = 54;
/// All but the three hole cards.
pub(super) const DEALT_CARDS: usize = 51;
const DEAL_TIME: Duration = Duration::from_millis(1900);

/// Its place in the deck as that lay before the deal.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct PlayingCard(pub usize);

/// Which card it is. One that lies face down does not know.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct FaceUp(pub Card);

/// Nobody's, at this place in the deck.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct InDeck(pub usize);

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct HeldBy(pub Seat);

/// Part of this seat's play in the current trick. A card with none of the three places is out of play.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct LaidOut {
    pub seat: Seat,
    pub slot: usize,
}

/// The child of a card that shows while the card is wild.
#[derive(Component)]
pub(super) struct WildStar;

/// The components of one card.
#[derive(Clone, Copy, Default)]
struct Facts {
    face: Option<FaceUp>,
    in_deck: Option<InDeck>,
    held_by: Option<HeldBy>,
    laid_out: Option<LaidOut>,
}

type Components = (
    Option<&'static FaceUp>,
    Option<&'static InDeck>,
    Option<&'static HeldBy>,
    Option<&'static LaidOut>,
);

impl Facts {
    fn of(found: bevy::ecs::query::QueryItem<Components>) -> Self {
        Self {
            face: found.0.copied(),
            in_deck: found.1.copied(),
            held_by: found.2.copied(),
            laid_out: found.3.copied(),
        }
    }

    fn change_to(self, wanted: Self, commands: &mut Commands, entity: Entity) {
        commands.mirror(entity, self.face.as_ref(), wanted.face);
        commands.mirror(entity, self.in_deck.as_ref(), wanted.in_deck);
        commands.mirror(entity, self.held_by.as_ref(), wanted.held_by);
        commands.mirror(entity, self.laid_out.as_ref(), wanted.laid_out);
    }
}

fn spawn_cards(mut commands: Commands, geometry: Res<Geometry>) {
    for place in 0..DECK {
        let shadow = Look::Shape(Shape::Shadow).in_sprite(CARD_SHAPE * Vec2::new(1.17, 1.19));
        let below = Transform::from_xyz(-0.01, -0.01, -0.5);
        let star = Look::Icon(Icon::Star).in_sprite(Vec2::splat(STAR_SIDE));
        let on_top = Transform::from_translation(to_world(STAR_CENTRE - CARD_SHAPE / 2.0, 0.25));
        let star = (
            WildStar,
            star,
            Ink(Tone::Accent),
            on_top,
            Visibility::Hidden,
        );
        commands.spawn((
            PlayingCard(place),
            Look::CardBack.in_sprite(CARD_SHAPE),
            Ink(Tone::Undimmed),
            geometry.out_of_play(),
            DespawnOnExit(table_scene::<Host>()),
            children![(shadow, Ink(Tone::Shadow), below), star],
        ));
    }
}

/// Gives the deck to the seats in turn, a card at a time, and leaves the last three.
fn deal_cards(
    mut commands: Commands,
    mut round: If<ResMut<GoingRound>>,
    mut view: ResMut<SeatView>,
    mut tempo: Tempo,
    cards: Query<(Entity, &PlayingCard, Components)>,
) {
    /// The view has the hand sorted. In steps of this many, it arrives as if shuffled.
    const STRIDE: usize = 7;
    let started = *round.started.get_or_insert(tempo.now());
    let dealt = (tempo.progress(started, DEAL_TIME) * DEALT_CARDS as f32) as usize;
    let (hand, seats) = (view.hand(), Seat::ALL.len());
    for (entity, &PlayingCard(place), components) in &cards {
        let seat = (place < dealt).then(|| Seat::ALL[place % seats]);
        let is_own = seat == Some(view.seat());
        let wanted = Facts {
            face: is_own.then(|| FaceUp(hand[place / seats * STRIDE % hand.len()])),
            in_deck: seat.is_none().then_some(InDeck(place)),
            held_by: seat.map(HeldBy),
            laid_out: None,
        };
        let facts = Facts::of(components);
        if is_own && facts.held_by.is_none() {
            commands.trigger(Sound::Deal);
        }
        facts.change_to(wanted, &mut commands, entity);
    }
    if dealt == DEALT_CARDS {
        commands.remove_resource::<GoingRound>();
        view.set_changed();
    }
}

/// Gives each card that the view shows to the entity that suits it best, so that a play is seen to
/// come from its hand, and the hole to go to the landlord.
fn mirror_cards(
    mut commands: Commands,
    view: Res<SeatView>,
    cards: Query<(Entity, Components), With<PlayingCard>>,
) {
    let suits: [fn(&Facts, &Facts) -> bool; 5] = [
        |has, wanted| has.face.is_some() && has.face == wanted.face,
        |has, wanted| has.in_deck.is_some() && has.in_deck == wanted.in_deck,
        |has, wanted| {
            let owner = (wanted.laid_out.map(|laid| HeldBy(laid.seat))).or(wanted.held_by);
            has.face.is_none() && owner.is_some() && has.held_by == owner
        },
        |has, _| has.in_deck.is_some(),
        |_, _| true,
    ];
    let mut free = Vec::from_iter(cards.iter().map(|(entity, has)| (entity, Facts::of(has))));
    let mut shown = cards_in(&view);
    for suits in suits {
        shown.retain(|wanted| {
            let found = free.iter().position(|(_, has)| suits(has, wanted));
            let taken = found.map(|at| free.swap_remove(at));
            (taken.map(|(entity, has)| has.change_to(*wanted, &mut commands, entity))).is_none()
        });
    }
    for (entity, has) in free {
        // It keeps its face while it shrinks away.
        let face = has.face;
        has.change_to(Facts { face, ..default() }, &mut commands, entity);
    }
}

/// Every card that is on the table.
fn cards_in(view: &SeatView) -> Vec<Facts> {
    let mut cards = Vec::new();
    for &seat in view.seats() {
        if let Some(Deed::Play(played, _)) = view.last_action(seat) {
            cards.extend(played.iter().enumerate().map(|(slot, &card)| Facts {
                face: Some(FaceUp(card)),
                laid_out: Some(LaidOut { seat, slot }),
                ..default()
            }));
        }
        cards.extend((0..view.count(seat)).map(|at| Facts {
            face: view.hand_of(seat).map(|hand| FaceUp(hand[at])),
            held_by: Some(HeldBy(seat)),
            ..default()
        }));
    }
    if matches!(view.phase(), Phase::Bidding | Phase::Redeal) {
        cards.extend((DEALT_CARDS..DECK).map(|place| Facts {
            in_deck: Some(InDeck(place)),
            ..default()
        }));
    }
    cards
}
