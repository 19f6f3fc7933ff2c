//! Choosing cards, by clicks, taps, sweeps and keys, also before the player's turn.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::math::CompassQuadrant;
use rules::doudizhu::{Card, Move, Phase, Refusal};

use super::fan::{CARD_SHAPE, Fan};
use super::geometry::{Geometry, OWN};
use super::order::groups_of;
use super::readings::PlayCards;
use super::seat_view::{GoingRound, SeatView, Submit};
use super::selection::{RaiseNextPlay, Selection};
use crate::app::table::Confirm;
use crate::app::ui::prelude::*;
use crate::games::doudizhu::DoudizhuSettings;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(select_by_pointer)
        .add_observer(select_by_key)
        .add_observer(group_by_key)
        .add_observer(confirm);
}

const DOUBLE_CLICK: Duration = Duration::from_millis(320);
/// A sweep that strays less than this stays in its row.
const SLIP: f32 = 36.0;

/// What the pointer has done lately.
#[derive(Default)]
struct Stroke {
    /// The card at which a drag began, and how far down the screen. `None` beside the cards.
    from: Option<(Card, f32)>,
    last_click: Option<(Card, Duration)>,
}

/// The player's cards, where they lie.
#[derive(SystemParam)]
struct OwnHand<'w> {
    view: Res<'w, SeatView>,
    geometry: Res<'w, Geometry>,
    preferences: Res<'w, Preferences>,
    round: Option<Res<'w, GoingRound>>,
}

impl OwnHand<'_> {
    /// From left to right. Empty while there is nothing to choose from.
    fn cards(&self) -> Vec<Card> {
        match self.view.is_live() && self.round.is_none() {
            true => groups_of(&self.view, self.view.seat(), self.preferences.of()).concat(),
            false => Vec::new(),
        }
    }

    fn fan(&self) -> Fan {
        self.geometry.hands[OWN].parted(&groups_of(
            &self.view,
            self.view.seat(),
            self.preferences.of(),
        ))
    }

    fn card_at(&self, point: Vec2, selection: &Selection) -> Option<Card> {
        let (cards, fan) = (self.cards(), self.fan());
        let covers = |&(slot, card): &(usize, &Card)| {
            let spot = fan.spot(slot, cards.len());
            let resting = Rect::from_center_size(spot.centre, CARD_SHAPE * spot.width);
            resting.contains(point)
                || (selection.cards.contains(card) && resting.contains(point - fan.lift()))
        };
        (cards.iter().enumerate().rfind(covers)).map(|(_, &card)| card)
    }

    /// The cards from this one to wherever a sweep has got to.
    fn swept(&self, from: Card, to: Vec2, selection: &Selection) -> Vec<Card> {
        let cards = self.cards();
        let slot_of = |card| cards.iter().position(|&other| other == card);
        let nearest = self.fan().slot_nearest(to, cards.len());
        let last = self
            .card_at(to, selection)
            .and_then(slot_of)
            .unwrap_or(nearest);
        slot_of(from).map_or(Vec::new(), |first| {
            cards[first.min(last)..=first.max(last)].to_vec()
        })
    }

    fn touch(&self, touched: &[Card], selection: &mut Selection) {
        match self.preferences.of::<DoudizhuSettings>().smart_selection {
            true => selection.touch_smartly(touched, &self.view),
            false => touched.iter().for_each(|&card| selection.toggle(card)),
        }
    }
}

fn select_by_pointer(
    gesture: On<Gesture>,
    mut commands: Commands,
    mut selection: ResMut<Selection>,
    mut stroke: Local<Stroke>,
    hand: If<OwnHand>,
    time: Res<Time<Real>>,
    pointing: Res<Pointing>,
) {
    let by_mouse = *pointing == Pointing::Mouse;
    let card = hand.card_at(gesture.at, &selection);
    match (gesture.kind, card) {
        (GestureKind::Press(MouseButton::Left), Some(card)) => {
            let last = stroke.last_click.replace((card, time.elapsed()));
            // A finger that taps a card twice has changed its mind.
            let is_double = by_mouse
                && last
                    .is_some_and(|(other, at)| other == card && time.elapsed() - at < DOUBLE_CLICK);
            (selection.cursor, stroke.from) = (None, Some((card, gesture.at.y)));
            if is_double && hand.view.is_my_turn() && hand.view.phase() == Phase::Playing {
                // The first click of the two may have put the card back.
                if !selection.cards.contains(&card) {
                    selection.toggle(card);
                }
                stroke.last_click = None;
                commands.trigger(Confirm);
            } else {
                selection.swept = vec![card];
            }
        }
        (GestureKind::Press(MouseButton::Left), None) => stroke.from = None,
        (GestureKind::Tap, _) if stroke.from.is_none() && !selection.cards.is_empty() => {
            selection.raise_only(Vec::new());
        }
        (GestureKind::OverlappingTap, Some(card)) => {
            selection.toggle(card);
            commands.trigger(Sound::Select);
        }
        (GestureKind::Cancel, _) => selection.bypass_change_detection().swept.clear(),
        (GestureKind::Press(MouseButton::Right), _) if !selection.cards.is_empty() => {
            commands.trigger(Confirm)
        }
        (GestureKind::Move, _) => {
            // Neither changes what the buttons show, so they are not rebuilt for it.
            let selection = selection.bypass_change_detection();
            selection.hovered = card.filter(|_| by_mouse);
            if let Some((from, height)) = stroke.from.filter(|_| !selection.swept.is_empty()) {
                let has_slipped = (gesture.at.y - height).abs() < SLIP;
                let to = if has_slipped {
                    gesture.at.with_y(height)
                } else {
                    gesture.at
                };
                selection.swept = hand.swept(from, to, selection);
            }
        }
        (GestureKind::Release(MouseButton::Left), _) if !selection.swept.is_empty() => {
            let swept = std::mem::take(&mut selection.swept);
            hand.touch(&swept, &mut selection);
            selection.hovered = None;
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
    let (cards, choices) = (hand.cards(), hand.view.choices());
    match *action {
        _ if pages.any_open() || cards.is_empty() => {}
        Action::Arrow(way @ (CompassQuadrant::East | CompassQuadrant::West)) => {
            if choices.is_empty() {
                selection.cursor = step(&cards, selection.cursor.as_ref(), way);
            } else {
                selection.intent = step(&choices, selection.intent.as_ref(), way);
            }
        }
        Action::Select | Action::Arrow(CompassQuadrant::North) => {
            let card = *selection.cursor.get_or_insert(cards[0]);
            selection.toggle(card);
            commands.trigger(Sound::Select);
        }
        Action::Arrow(CompassQuadrant::South) => selection.raise_only(Vec::new()),
        Action::Delete if hand.view.is_my_turn() => {
            commands.trigger(Submit(choices.first().cloned().unwrap_or(Move::Pass)));
        }
        Action::Character('t') => commands.trigger(RaiseNextPlay),
        Action::Character(digit @ '1'..='3') if !choices.is_empty() => {
            commands.trigger(Submit(Move::Bid(digit as u8 - b'0')));
        }
        _ => {}
    }
}

fn group_by_key(
    action: On<Action>,
    mut preferences: ResMut<Preferences>,
    _: If<Res<SeatView>>,
    pages: Res<Pages>,
) {
    if *action == Action::Character('g') && !pages.any_open() {
        preferences.of_mut::<DoudizhuSettings>().grouped ^= true;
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

fn confirm(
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
        None => commands.trigger(PlayCards),
    }
}
