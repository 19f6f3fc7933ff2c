//! The cards that the player has raised, and the move that they make.

use rules::doudizhu::{Card, Change, Hand, Host, HostMove, Kind, Move, View};

use super::seat_view::{SeatView, Updated};
use crate::app::table::{Suggest, table_scene};
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Selection>()
        .add_observer(take_suggestion)
        .add_observer(raise_next_play)
        .add_observer(follow_move)
        .add_systems(OnEnter(table_scene::<Host>()), reset);
}

/// How far a card under the pointer rises, as a share of a selected card's lift.
const HOVER_RISE: f32 = 0.3;

/// Raises the next of the legal plays (提示). It says nothing of which is good, and so is no help.
#[derive(Event, Clone)]
pub(super) struct RaiseNextPlay;

#[derive(Resource, Default)]
pub struct Selection {
    /// Ascending.
    pub cards: Vec<Card>,
    /// What was suggested. While the cards are as it left them, Enter makes this very move.
    pub(super) intent: Option<Move>,
    pub(super) cursor: Option<Card>,
    pub(super) hovered: Option<Card>,
    /// The cards under a drag that has not ended.
    pub(super) swept: Vec<Card>,
    /// Whether one tap raised all the cards, so that a tap on another rank may take their place.
    is_from_a_tap: bool,
    plays_raised: usize,
}

impl Selection {
    pub(super) fn rise_of(&self, card: Card) -> Option<f32> {
        match self.cards.contains(&card) {
            true => Some(1.0),
            false => (self.hovered == Some(card)).then_some(HOVER_RISE),
        }
    }

    pub(super) fn raise_only(&mut self, mut cards: Vec<Card>) {
        cards.sort_unstable();
        (self.cards, self.intent, self.is_from_a_tap) = (cards, None, false);
    }

    pub(super) fn toggle(&mut self, card: Card) {
        (self.intent, self.is_from_a_tap) = (None, false);
        match self.cards.binary_search(&card) {
            Ok(at) => _ = self.cards.remove(at),
            Err(at) => self.cards.insert(at, card),
        }
    }

    /// Only the first touch is read for what it means. Each later one corrects just what it touches.
    pub(super) fn touch_smartly(&mut self, touched: &[Card], view: &View) {
        let is_another_rank = |card: Card| self.cards.iter().all(|own| own.rank() != card.rank());
        let takes_kickers = view
            .to_beat()
            .is_none_or(|(_, play)| play.kind() > Kind::Trio);
        match *touched {
            [card]
                if self.cards.is_empty()
                    || (self.is_from_a_tap && !takes_kickers && is_another_rank(card)) =>
            {
                self.raise_only(view.meant_by_tap(card));
                self.is_from_a_tap = self.cards.len() > 1;
            }
            _ if self.cards.is_empty() => self.raise_only(view.meant_by_sweep(touched)),
            _ => touched.iter().for_each(|&card| self.toggle(card)),
        }
    }

    /// The legal moves that the cards may mean. With wild cards there may be several.
    pub(super) fn meanings(&self, view: &View) -> Vec<Move> {
        match self.intent.clone().filter(|mv| !mv.cards().is_empty()) {
            Some(suggested) => vec![suggested],
            None => view.readings(&self.cards),
        }
    }

    /// The cards as some play, legal or not, if they make any.
    pub(super) fn as_move(&self, view: &View) -> Move {
        match Hand::of_cards(&self.cards).readings(view.wild()).last() {
            Some(&play) => Move::playing(self.cards.clone(), play),
            None => Move::Play(self.cards.clone()),
        }
    }

    fn suggest(&mut self, mv: Move) {
        self.raise_only(mv.cards().to_vec());
        self.intent = Some(mv);
    }
}

fn reset(mut selection: ResMut<Selection>) {
    *selection = Selection::default();
}

fn take_suggestion(suggestion: On<Suggest<Host>>, mut selection: ResMut<Selection>) {
    if let HostMove::Move(_, mv) = &suggestion.0 {
        selection.suggest(mv.clone());
    }
}

fn raise_next_play(
    _: On<RaiseNextPlay>,
    mut selection: ResMut<Selection>,
    view: If<Res<SeatView>>,
) {
    let mut plays = view.plays_by_cost();
    if let Some(next) = selection.plays_raised.checked_rem(plays.len()) {
        selection.suggest(plays.swap_remove(next));
        selection.plays_raised += 1;
    }
}

/// Cards chosen in advance stay chosen while the others move.
fn follow_move(updated: On<Updated>, mut selection: ResMut<Selection>, view: Res<SeatView>) {
    let hand = view.hand();
    let is_anothers =
        matches!(updated.0.first(), Some(Change::Acted(seat, _)) if *seat != view.seat());
    if !is_anothers || !view.is_live() {
        (selection.cards, selection.swept) = default();
    }
    selection.cards.retain(|card| hand.contains(card));
    (selection.intent, selection.plays_raised) = (None, 0);
    selection.cursor = selection
        .cursor
        .and_then(|card| (hand.iter().find(|&&held| held >= card).or(hand.last())).copied());
}
