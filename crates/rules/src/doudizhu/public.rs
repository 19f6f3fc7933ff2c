//! All that every seat knows: the course of a game, without the hands.

use super::auction::Auction;
use super::{Action, Bidding, Card, Change, Deck, Hand, Move, Options};
use super::{Play, Refusal, Score, Seat, Spring, Trick, Turn};
use crate::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    Bidding,
    /// All three declined, and the only move is [`Move::Redeal`].
    Redeal,
    /// The farmers, then the landlord, say whether they double.
    Doubling,
    Playing,
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Public {
    pub options: Options,
    pub seats: u8,
    pub phase: Phase,
    pub redeals: u64,
    pub auction: Auction,
    pub landlord: Option<Seat>,
    /// Empty until the landlord shows them.
    pub hole: Vec<Card>,
    pub doubled: [bool; 3],
    /// Also says whose turn it is in the earlier phases.
    pub trick: Trick,
    /// Every play and pass, going round from the landlord.
    pub turns: Vec<Turn>,
    pub last_actions: [Option<Action>; 3],
    pub winner: Option<Seat>,
}

impl Public {
    pub fn before_bidding(options: Options, first_bidder: Seat) -> Self {
        Self {
            options,
            seats: 3,
            phase: Phase::Bidding,
            redeals: 0,
            auction: Auction::new(options.bidding, first_bidder),
            landlord: None,
            hole: Vec::new(),
            doubled: [false; 3],
            trick: Trick::led_by(first_bidder, 3),
            turns: Vec::new(),
            last_actions: Default::default(),
            winner: None,
        }
    }

    /// As if the person had called and nobody had robbed.
    pub fn of_endgame(seats: u8) -> Self {
        let mut auction = Auction::new(Bidding::CallAndRob, Seat::PERSON);
        auction.said.push((Seat::PERSON, Action::Call));
        Self {
            seats,
            phase: Phase::Playing,
            auction,
            landlord: Some(Seat::PERSON),
            trick: Trick::led_by(Seat::PERSON, seats),
            ..Self::before_bidding(Options::default(), Seat::PERSON)
        }
    }

    /// The legal moves of the bidding and the doubling, the lowest first.
    pub fn choices(&self) -> Vec<Move> {
        match self.phase {
            Phase::Bidding => self.auction.choices(),
            Phase::Doubling => vec![Move::Double(false), Move::Double(true)],
            _ => Vec::new(),
        }
    }

    /// One seed gives another deck at each redeal.
    pub fn redeal(&self, seed: u64) -> Move {
        let mut rng = Rng::stream(seed, self.redeals);
        Move::Redeal(Deck::shuffled(&mut rng, self.options))
    }

    pub fn after_redeal(&self) -> Self {
        Self {
            redeals: self.redeals + 1,
            ..Self::before_bidding(self.options, self.trick.to_move)
        }
    }

    /// What the move would be if the seat to move, holding `hand`, made it.
    pub fn action_of(&self, mv: &Move, hand: &[Card]) -> Result<Action, Refusal> {
        match (self.phase, mv) {
            (Phase::Over, _) => Err(Refusal::GameOver),
            (Phase::Bidding, _) => self.auction.action_of(mv),
            (Phase::Doubling, Move::Double(doubles)) => Ok(Action::Double(*doubles)),
            (Phase::Playing, Move::Pass) => self.trick.allows(None).map(|()| Action::Pass),
            (Phase::Playing, Move::Play(cards)) => {
                let play = play_from(cards, hand)?;
                self.trick.allows(Some(play))?;
                let mut cards = cards.clone();
                cards.sort_by_key(|&card| (play.body().count(card.rank()) == 0, card));
                Ok(Action::Play(cards, play))
            }
            _ => Err(Refusal::NotNow),
        }
    }

    /// Records a legal action of the seat to move, and says what follows from it.
    pub fn record(&mut self, action: &Action, goes_out: bool) -> Option<Change> {
        let seat = self.trick.to_move;
        if self.phase == Phase::Playing && self.trick.top.is_none() {
            self.last_actions = Default::default();
        }
        self.last_actions[seat] = Some(action.clone());
        match action {
            Action::Play(_, play) => self.record_turn(Some(*play), goes_out),
            Action::Pass => self.record_turn(None, false),
            Action::Double(doubles) => {
                self.doubled[seat] = *doubles;
                if Some(seat) == self.landlord {
                    self.phase = Phase::Playing;
                } else {
                    self.trick.to_move = seat.next();
                }
                None
            }
            word => {
                self.auction.said.push((seat, word.clone()));
                self.continue_bidding()
            }
        }
    }

    fn continue_bidding(&mut self) -> Option<Change> {
        let (phase, to_move, change) = match (self.auction.speaker(), self.auction.leader()) {
            (Some(speaker), _) => (Phase::Bidding, speaker, None),
            (None, None) => {
                let next_first = self.auction.first.next();
                (Phase::Redeal, next_first, Some(Change::AllDeclined))
            }
            (None, Some(landlord)) => {
                self.landlord = Some(landlord);
                let change = Some(Change::LandlordChosen(landlord));
                if self.options.doubling {
                    (Phase::Doubling, landlord.next(), change)
                } else {
                    (Phase::Playing, landlord, change)
                }
            }
        };
        (self.phase, self.trick.to_move) = (phase, to_move);
        change
    }

    fn record_turn(&mut self, turn: Turn, goes_out: bool) -> Option<Change> {
        let seat = self.trick.to_move;
        self.turns.push(turn);
        self.trick.advance(turn);
        if goes_out {
            (self.phase, self.winner) = (Phase::Over, Some(seat));
            return Some(Change::Finished(seat, self.score()));
        }
        (self.trick.top.is_none()).then_some(Change::TrickWon(self.trick.to_move))
    }

    pub fn score(&self) -> Score {
        let plays = || self.turns.iter().flatten();
        let mut score = Score {
            bid: self.auction.bid(),
            robs: self.auction.robs(),
            doubled: self.doubled,
            bombs: plays().filter(|play| play.kind().is_explosive()).count() as u8,
            spring: None,
            points: [0; 3],
        };
        let (Some(landlord), Some(winner)) = (self.landlord, self.winner) else {
            return score;
        };
        let by_landlord = self.turns.iter().step_by(self.seats.into()).flatten();
        score.spring = match (winner == landlord, by_landlord.count()) {
            (true, count) if count == plays().count() => Some(Spring::Spring),
            (false, 1) => Some(Spring::AntiSpring),
            _ => None,
        };
        let sign = if winner == landlord { 1 } else { -1 };
        for &farmer in (Seat::ALL[..self.seats.into()].iter()).filter(|&&seat| seat != landlord) {
            let paid = sign * score.stake_between(landlord, farmer);
            score.points[farmer] -= paid;
            score.points[landlord] += paid;
        }
        score
    }
}

fn play_from(cards: &[Card], hand: &[Card]) -> Result<Play, Refusal> {
    if cards.is_empty() {
        return Err(Refusal::NoCards);
    }
    for (index, card) in cards.iter().enumerate() {
        if !hand.contains(card) || cards[..index].contains(card) {
            return Err(Refusal::NotHeld(*card));
        }
    }
    Play::classify(Hand::of_cards(cards)).ok_or(Refusal::NoPlay)
}
