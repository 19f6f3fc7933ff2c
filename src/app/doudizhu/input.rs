//! Choosing cards, by clicks, taps, sweeps and keys, also before the player's turn.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::math::CompassQuadrant;
use rules::doudizhu::{Card, Change, Host, HostMove, Move, Phase, Refusal};

use super::fan::CARD_SHAPE;
use super::geometry::{Geometry, OWN};
use super::seat_view::{GoingRound, SeatView, Submit, Updated};
use crate::app::table::{Confirm, Suggest, table_scene};
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Selection>()
        .add_observer(select_by_pointer)
        .add_observer(select_by_key)
        .add_observer(take_suggestion)
        .add_observer(play_selection)
        .add_observer(follow_move)
        .add_systems(OnEnter(table_scene::<Host>()), reset);
}

const DOUBLE_CLICK: Duration = Duration::from_millis(320);
/// How far a card under the pointer rises, as a share of a selected card's lift.
const HOVER_RISE: f32 = 0.3;
/// A sweep that strays less than this stays in its row.
const SLIP: f32 = 36.0;

#[derive(Resource, Default)]
pub struct Selection {
    /// Ascending.
    pub cards: Vec<Card>,
    /// A bid or a pass that Enter would make instead.
    pub(super) intent: Option<Move>,
    pub(super) cursor: Option<Card>,
    hovered: Option<Card>,
    /// The cards at which a drag began and where it is now.
    sweep: Option<(Card, Card)>,
    /// How far down the screen it began.
    sweep_height: f32,
    last_click: Option<(Card, Duration)>,
    /// The last press was beside the cards.
    pressed_table: bool,
}

impl Selection {
    pub(super) fn rise_of(&self, card: Card) -> f32 {
        match self.hovered {
            _ if self.cards.contains(&card) => 1.0,
            Some(hovered) if hovered == card => HOVER_RISE,
            _ => 0.0,
        }
    }

    pub(super) fn is_swept(&self, card: Card) -> bool {
        self.sweep
            .is_some_and(|(from, to)| (from.min(to)..=from.max(to)).contains(&card))
    }

    fn toggle(&mut self, card: Card) {
        self.intent = None;
        match self.cards.binary_search(&card) {
            Ok(at) => _ = self.cards.remove(at),
            Err(at) => self.cards.insert(at, card),
        }
    }
}

/// The player's cards, where they lie.
#[derive(SystemParam)]
struct OwnHand<'w> {
    view: Res<'w, SeatView>,
    geometry: Res<'w, Geometry>,
    round: Option<Res<'w, GoingRound>>,
}

impl OwnHand<'_> {
    /// Empty while there is nothing to choose from.
    fn cards(&self) -> &[Card] {
        if self.view.is_live() && self.round.is_none() {
            self.view.hand()
        } else {
            &[]
        }
    }

    fn card_at(&self, point: Vec2, selection: &Selection) -> Option<Card> {
        let (cards, fan) = (self.cards(), self.geometry.hands[OWN]);
        let covers = |&(slot, card): &(usize, &Card)| {
            let spot = fan.spot(slot, cards.len());
            let resting = Rect::from_center_size(spot.centre, CARD_SHAPE * spot.width);
            resting.contains(point)
                || (selection.cards.contains(card) && resting.contains(point - fan.lift()))
        };
        cards
            .iter()
            .enumerate()
            .rfind(covers)
            .map(|(_, &card)| card)
    }

    fn card_nearest(&self, point: Vec2) -> Option<Card> {
        let slot = self.geometry.hands[OWN].slot_nearest(point, self.cards().len());
        self.cards().get(slot).copied()
    }
}

fn reset(mut selection: ResMut<Selection>) {
    *selection = Selection::default();
}

fn select_by_pointer(
    gesture: On<Gesture>,
    mut commands: Commands,
    mut selection: ResMut<Selection>,
    hand: If<OwnHand>,
    time: Res<Time<Real>>,
    pointing: Res<Pointing>,
) {
    let by_mouse = *pointing == Pointing::Mouse;
    let card = hand.card_at(gesture.at, &selection);
    match (gesture.kind, card) {
        (GestureKind::Press(MouseButton::Left), Some(card)) => {
            let last = selection.last_click.replace((card, time.elapsed()));
            // A finger that taps a card twice has changed its mind.
            let is_double = by_mouse
                && last
                    .is_some_and(|(other, at)| other == card && time.elapsed() - at < DOUBLE_CLICK);
            (selection.cursor, selection.pressed_table) = (None, false);
            if is_double && hand.view.is_my_turn() && hand.view.phase() == Phase::Playing {
                // The first click of the two may have put the card back.
                if !selection.cards.contains(&card) {
                    selection.toggle(card);
                }
                selection.last_click = None;
                commands.trigger(Confirm);
            } else {
                (selection.sweep, selection.sweep_height) = (Some((card, card)), gesture.at.y);
            }
        }
        (GestureKind::Press(MouseButton::Left), None) => {
            selection.bypass_change_detection().pressed_table = true
        }
        (GestureKind::Tap, _) if selection.pressed_table && !selection.cards.is_empty() => {
            selection.cards.clear()
        }
        (GestureKind::OverlappingTap, Some(card)) => {
            selection.toggle(card);
            commands.trigger(Sound::Select);
        }
        (GestureKind::Cancel, _) => selection.bypass_change_detection().sweep = None,
        (GestureKind::Press(MouseButton::Right), _) if !selection.cards.is_empty() => {
            commands.trigger(Confirm)
        }
        (GestureKind::Move, _) => {
            let at = match (gesture.at.y - selection.sweep_height).abs() < SLIP {
                true => gesture.at.with_y(selection.sweep_height),
                false => gesture.at,
            };
            let in_line = hand.card_at(at, &selection).or(hand.card_nearest(at));
            // Neither changes what the buttons show, so they are not rebuilt for it.
            let selection = selection.bypass_change_detection();
            selection.hovered = card.filter(|_| by_mouse);
            selection.sweep = selection
                .sweep
                .map(|(from, to)| (from, in_line.unwrap_or(to)));
        }
        (GestureKind::Release(MouseButton::Left), _) if selection.sweep.is_some() => {
            let swept: Vec<Card> = hand
                .cards()
                .iter()
                .copied()
                .filter(|&card| selection.is_swept(card))
                .collect();
            for card in swept {
                selection.toggle(card);
            }
            (selection.sweep, selection.hovered) = (None, None);
            commands.trigger(Sound::Select);
        }
        _ => {}
    }
}

fn select_by_key(
    action: On<Action>,
    mut commands: Commands,
    mut selection: ResMut<Selection>,
    hand: If<OwnHand>,
    pages: Res<Pages>,
) {
    if pages.any_open() || hand.cards().is_empty() {
        return;
    }
    let choices = hand.view.choices();
    match *action {
        Action::Arrow(way @ (CompassQuadrant::East | CompassQuadrant::West)) => {
            if choices.is_empty() {
                selection.cursor = step(hand.cards(), selection.cursor.as_ref(), way);
            } else {
                selection.intent = step(&choices, selection.intent.as_ref(), way);
            }
        }
        Action::Select | Action::Arrow(CompassQuadrant::North) => {
            let card = *selection.cursor.get_or_insert(hand.cards()[0]);
            selection.toggle(card);
            commands.trigger(Sound::Select);
        }
        Action::Arrow(CompassQuadrant::South) => selection.cards.clear(),
        Action::Delete if hand.view.is_my_turn() => {
            commands.trigger(Submit(choices.first().cloned().unwrap_or(Move::Pass)));
        }
        Action::Character(digit @ '1'..='3') if !choices.is_empty() => {
            commands.trigger(Submit(Move::Bid(digit as u8 - b'0')));
        }
        _ => {}
    }
}

/// The item beside `current`, going round at the ends.
fn step<T: Clone + PartialEq>(items: &[T], current: Option<&T>, way: CompassQuadrant) -> Option<T> {
    let at = items.iter().position(|item| Some(item) == current);
    let next = match way {
        CompassQuadrant::East => at.map_or(0, |at| at + 1),
        _ => at.unwrap_or(0) + items.len() - 1,
    };
    items.get(next % items.len()).cloned()
}

fn take_suggestion(suggestion: On<Suggest<Host>>, mut selection: ResMut<Selection>) {
    let HostMove::Move(_, mv) = suggestion.0.clone() else {
        return;
    };
    (selection.cards, selection.intent) = match mv {
        Move::Play(cards) => (cards, None),
        other => (Vec::new(), Some(other)),
    };
    selection.cards.sort_unstable();
}

fn play_selection(
    _: On<Confirm>,
    mut commands: Commands,
    selection: Res<Selection>,
    view: If<Res<SeatView>>,
) {
    match selection.intent.clone() {
        _ if !view.is_live() => {}
        _ if !view.is_my_turn() => commands.trigger(Notice::refusal(Refusal::NotYourTurn)),
        Some(intent) => commands.trigger(Submit(intent)),
        None if view.phase() != Phase::Playing => {
            commands.trigger(Notice::refusal(msg!("doudizhu-table-choose-first")))
        }
        None if selection.cards.is_empty() && !view.can_play() => {
            commands.trigger(Submit(Move::Pass))
        }
        None => commands.trigger(Submit(Move::Play(selection.cards.clone()))),
    }
}

/// Cards chosen in advance stay chosen while the others move.
fn follow_move(updated: On<Updated>, mut selection: ResMut<Selection>, view: Res<SeatView>) {
    let hand = view.hand();
    if !matches!(updated.0.first(), Some(Change::Acted(seat, _)) if *seat != view.seat())
        || !view.is_live()
    {
        (selection.cards, selection.sweep) = (Vec::new(), None);
    }
    selection.cards.retain(|card| hand.contains(card));
    selection.intent = None;
    selection.cursor = selection.cursor.and_then(|card| {
        hand.iter()
            .find(|&&held| held >= card)
            .or(hand.last())
            .copied()
    });
}
