//! The 54 cards as entities: dealing them out, and the components that say where each one is.

use std::time::Duration;

use bevy::prelude::*;

use super::geometry::{CARD_SHAPE, Geometry};
use crate::app::frame::Step;
use crate::app::packs::{Look, Shape, Tone};
use crate::app::ui::motion::Tempo;
use crate::app::ui::sound::Sound;
use crate::app::table::{Mirror, Moved, Table, at_table, table_changed, table_scene};
use crate::app::ui::theme::Ink;
use rules::doudizhu::{Action, Card, Change, Doudizhu, Phase, Seat};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(deal_again_or_hurry)
        .add_systems(
            OnEnter(table_scene::<Doudizhu>()),
            (super::geometry::measure, spawn_cards).chain(),
        )
        .add_systems(OnExit(table_scene::<Doudizhu>()), stop_dealing)
        .add_systems(
            Update,
            (
                deal_cards,
                mirror_cards
                    .run_if(not(resource_exists::<Dealing>))
                    .run_if(table_changed::<Doudizhu>),
            )
                .chain()
                .run_if(at_table::<Doudizhu>)
                .in_set(Step::Mirror),
        );
}

/// All but the three hole cards.
pub(super) const DEALT_CARDS: usize = 51;
const DEAL_TIME: Duration = Duration::from_millis(1900);

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct PlayingCard(pub Card);

/// Face down and nobody's, at this place in the shuffled deck.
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

#[derive(Component, PartialEq)]
pub struct FaceUp;

/// Exists while the cards are going round.
#[derive(Resource, Default)]
pub(super) struct Dealing {
    started: Option<Duration>,
}

/// Whether the other seats' cards are shown.
pub(super) fn hands_are_open(table: &Table<Doudizhu>) -> bool {
    table.game().is_endgame() || !table.is_live()
}

fn spawn_cards(mut commands: Commands, table: Res<Table<Doudizhu>>, geometry: Res<Geometry>) {
    for card in Card::all() {
        let shadow = Look::Shape(Shape::Shadow).in_sprite(CARD_SHAPE * Vec2::new(1.17, 1.19));
        commands.spawn((
            PlayingCard(card),
            Look::CardBack.in_sprite(CARD_SHAPE),
            Ink(Tone::Undimmed),
            geometry.out_of_play(),
            DespawnOnExit(table_scene::<Doudizhu>()),
            children![(
                shadow,
                Ink(Tone::Shadow),
                Transform::from_xyz(-0.01, -0.01, -0.5)
            )],
        ));
    }
    if table.fresh && table.game().deck().is_some() {
        commands.init_resource::<Dealing>();
    }
}

/// A move never waits for the deal to be shown: it ends it.
fn deal_again_or_hurry(
    moved: On<Moved<Doudizhu>>,
    mut commands: Commands,
    table: Res<Table<Doudizhu>>,
) {
    if moved.changes.contains(&Change::Redealt) && !table.is_replay() {
        commands.insert_resource(Dealing::default());
    } else {
        commands.remove_resource::<Dealing>();
    }
}

fn stop_dealing(mut commands: Commands) {
    commands.remove_resource::<Dealing>();
}

type Facts = (
    Option<&'static InDeck>,
    Option<&'static HeldBy>,
    Option<&'static LaidOut>,
    Option<&'static FaceUp>,
);

/// Gives the shuffled deck to the seats in turn, a card at a time, and leaves the last three.
fn deal_cards(
    mut commands: Commands,
    mut dealing: If<ResMut<Dealing>>,
    mut table: ResMut<Table<Doudizhu>>,
    mut tempo: Tempo,
    cards: Query<(Entity, &PlayingCard, Facts)>,
) {
    let started = *dealing.started.get_or_insert(tempo.now());
    let dealt = (tempo.progress(started, DEAL_TIME) * DEALT_CARDS as f32) as usize;
    let deck = table.game().deck().map_or(&[][..], |deck| deck.cards());
    for (entity, card, (in_deck, held_by, _, face_up)) in &cards {
        let place = deck.iter().position(|&other| other == card.0).unwrap_or(0);
        let seat = (place < dealt).then(|| Seat::ALL[place % Seat::ALL.len()]);
        commands.mirror(entity, in_deck, seat.is_none().then_some(InDeck(place)));
        commands.mirror(entity, held_by, seat.map(HeldBy));
        commands.mirror(
            entity,
            face_up,
            (seat == Some(Seat::PERSON)).then_some(FaceUp),
        );
        if seat == Some(Seat::PERSON) && held_by.is_none() {
            commands.trigger(Sound::Deal);
        }
    }
    if dealt == DEALT_CARDS {
        commands.remove_resource::<Dealing>();
        table.set_changed();
    }
}

fn mirror_cards(
    mut commands: Commands,
    table: Res<Table<Doudizhu>>,
    cards: Query<(Entity, &PlayingCard, Facts)>,
) {
    let game = table.game();
    let hole_is_down = matches!(game.phase(), Phase::Bidding | Phase::Redeal);
    for (entity, &PlayingCard(card), (in_deck, held_by, laid_out, face_up)) in &cards {
        let holder = game
            .seats()
            .iter()
            .copied()
            .find(|&seat| game.hand(seat).contains(&card));
        let played = game
            .seats()
            .iter()
            .find_map(|&seat| match game.last_action(seat)? {
                Action::Play(cards, _) => Some(LaidOut {
                    seat,
                    slot: cards.iter().position(|&other| other == card)?,
                }),
                _ => None,
            });
        let deck = game.deck().filter(|_| hole_is_down && holder.is_none());
        let place = deck.and_then(|deck| deck.cards().iter().position(|&other| other == card));
        let hidden = place.is_some()
            || (holder.is_some_and(|seat| seat != Seat::PERSON) && !hands_are_open(&table));
        commands.mirror(entity, in_deck, place.map(InDeck));
        commands.mirror(entity, held_by, holder.map(HeldBy));
        commands.mirror(entity, laid_out, played);
        commands.mirror(entity, face_up, (!hidden).then_some(FaceUp));
    }
}
