//! All that every seat knows: the course of a game, without the hands.

use serde::{Deserialize, Serialize};

use super::auction::Auction;
use super::{Bidding, Card, Change, Deed, Hand, Move, Options};
use super::{Play, Rank, Refusal, Score, Seat, Spring, Trick, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Bidding,
    /// All three declined, and the host must deal again.
    Redeal,
    /// The farmers, then the landlord, say whether they double.
    Doubling,
    /// In the same order, they say whether they show their hands.
    Showing,
    Playing,
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Public {
    pub options: Options,
    pub is_endgame: bool,
    pub phase: Phase,
    pub redeals: u64,
    pub move_count: usize,
    pub auction: Auction,
    pub landlord: Option<Seat>,
    pub doubled: [bool; 3],
    pub shown: [bool; 3],
    /// Also says whose turn it is in the earlier phases.
    pub trick: Trick,
    /// Every play and pass, going round from the landlord.
    pub turns: Vec<Turn>,
    /// The cards of each play among them, as they were laid out.
    pub laid: Vec<Card>,
    pub last_deeds: [Option<Deed>; 3],
    pub winner: Option<Seat>,
}

impl Public {
    pub fn before_bidding(options: Options, first_bidder: Seat) -> Self {
        Self {
            options,
            is_endgame: false,
            phase: Phase::Bidding,
            redeals: 0,
            move_count: 0,
            auction: Auction::new(options.bidding, first_bidder),
            landlord: None,
            doubled: [false; 3],
            shown: [false; 3],
            trick: Trick::led_by(first_bidder, 3),
            turns: Vec::new(),
            laid: Vec::new(),
            last_deeds: Default::default(),
            winner: None,
        }
    }

    /// As if the landlord had called and nobody had robbed.
    pub fn of_endgame(seats: u8) -> Self {
        let mut auction = Auction::new(Bidding::CallAndRob, Seat::LANDLORD);
        auction.said.push((Seat::LANDLORD, Deed::Call));
        Self {
            is_endgame: true,
            phase: Phase::Playing,
            auction,
            landlord: Some(Seat::LANDLORD),
            trick: Trick::led_by(Seat::LANDLORD, seats),
            ..Self::before_bidding(Options::default(), Seat::LANDLORD)
        }
    }

    pub fn after_redeal(&self) -> Self {
        Self {
            redeals: self.redeals + 1,
            move_count: self.move_count,
            ..Self::before_bidding(self.options, self.trick.to_move)
        }
    }

    /// Whether the next move is this seat's.
    pub fn awaits(&self, seat: Seat) -> Result<(), Refusal> {
        match self.phase {
            Phase::Over => Err(Refusal::GameOver),
            Phase::Redeal => Err(Refusal::NotNow),
            _ if seat != self.trick.to_move => Err(Refusal::NotYourTurn),
            _ => Ok(()),
        }
    }

    /// What the move would be if this seat, holding `hand`, made it.
    pub fn deed_of(&self, seat: Seat, mv: &Move, hand: &[Card]) -> Result<Deed, Refusal> {
        self.awaits(seat)?;
        match (self.phase, mv) {
            (Phase::Bidding, _) => self.auction.deed_of(mv),
            (Phase::Doubling, Move::Double(doubles)) => Ok(Deed::Double(*doubles)),
            (Phase::Playing, Move::Pass) => self.trick.allows(None).map(|()| Deed::Pass),
            (Phase::Showing, Move::Show(shows)) => Ok(Deed::Show(*shows)),
            (Phase::Playing, Move::Play(cards)) => self.play_of(cards, None, hand),
            (Phase::Playing, Move::PlayAs(cards, reading)) => {
                self.play_of(cards, Some(*reading), hand)
            }
            _ => Err(Refusal::NotNow),
        }
    }

    fn play_of(
        &self,
        cards: &[Card],
        reading: Option<Hand>,
        hand: &[Card],
    ) -> Result<Deed, Refusal> {
        check_held(cards, hand)?;
        let ranks = Hand::of_cards(cards);
        let play =
            (ranks.read_as(reading.unwrap_or(ranks), self.trick.wild)).ok_or(Refusal::NoPlay)?;
        self.trick.allows(Some(play))?;
        Ok(Deed::Play(lay_out(cards, play, self.trick.wild), play))
    }

    /// Records a legal deed of the seat to move, and says what follows from it.
    pub fn record(&mut self, deed: &Deed, goes_out: bool) -> Option<Change> {
        let seat = self.trick.to_move;
        if self.phase == Phase::Playing && self.trick.top.is_none() {
            self.last_deeds = Default::default();
        }
        self.last_deeds[seat] = Some(deed.clone());
        self.move_count += 1;
        match deed {
            Deed::Play(cards, play) => {
                self.laid.extend(cards);
                self.record_turn(Some(*play), goes_out)
            }
            Deed::Pass => self.record_turn(None, false),
            Deed::Double(doubles) => {
                self.doubled[seat] = *doubles;
                self.continue_round(seat)
            }
            Deed::Show(shows) => {
                self.shown[seat] = *shows;
                self.continue_round(seat)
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
                let (phase, first) = self.next_phase(landlord);
                (phase, first, Some(Change::LandlordChosen(landlord)))
            }
        };
        (self.phase, self.trick.to_move) = (phase, to_move);
        change
    }

    /// The landlord has the last word in the doubling and the showing.
    fn continue_round(&mut self, seat: Seat) -> Option<Change> {
        (self.phase, self.trick.to_move) = match Some(seat) == self.landlord {
            true => self.next_phase(seat),
            false => (self.phase, seat.next()),
        };
        None
    }

    /// With the seat that moves first in it.
    fn next_phase(&self, landlord: Seat) -> (Phase, Seat) {
        match self.phase {
            Phase::Bidding if self.options.doubling => (Phase::Doubling, landlord.next()),
            Phase::Bidding | Phase::Doubling if self.options.open_hands => {
                (Phase::Showing, landlord.next())
            }
            _ => (Phase::Playing, landlord),
        }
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
            shown: self.shown,
            bombs: plays().filter(|play| play.kind().is_explosive()).count() as u8,
            spring: None,
            points: [0; 3],
        };
        let (Some(landlord), Some(winner)) = (self.landlord, self.winner) else {
            return score;
        };
        let seats = self.trick.seats();
        let by_landlord = self.turns.iter().step_by(seats.len()).flatten();
        score.spring = match (winner == landlord, by_landlord.count()) {
            (true, count) if count == plays().count() => Some(Spring::Spring),
            (false, 1) => Some(Spring::AntiSpring),
            _ => None,
        };
        let sign = if winner == landlord { 1 } else { -1 };
        for &farmer in seats.iter().filter(|&&seat| seat != landlord) {
            let paid = sign * score.stake_between(landlord, farmer);
            score.points[farmer] -= paid;
            score.points[landlord] += paid;
        }
        score
    }
}

fn check_held(cards: &[Card], hand: &[Card]) -> Result<(), Refusal> {
    if cards.is_empty() {
        return Err(Refusal::NoCards);
    }
    for (index, card) in cards.iter().enumerate() {
        if !hand.contains(card) || cards[..index].contains(card) {
            return Err(Refusal::NotHeld(*card));
        }
    }
    Ok(())
}

/// A wild card lies where the rank that it stands for would.
fn lay_out(cards: &[Card], play: Play, wild: Option<Rank>) -> Vec<Card> {
    let mut left = cards.to_vec();
    left.sort();
    let laid = play.laid_out().filter_map(|rank| {
        let find = |rank| left.iter().position(|card| Some(card.rank()) == rank);
        let index = find(Some(rank)).or_else(|| find(wild))?;
        Some(left.remove(index))
    });
    laid.collect()
}
