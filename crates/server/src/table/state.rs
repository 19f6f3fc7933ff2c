//! All that is stored of a table, and how it looks from a seat.

use std::time::Duration;

use rules::doudizhu::bot::Skill;
use rules::doudizhu::network::{Account, Player, ScoreSheet, Sitter, Stage};
use rules::doudizhu::network::{TableOptions, TableView, sha256};
use rules::doudizhu::{Phase, Seat, View};
use serde::{Deserialize, Serialize};

use super::game::Game;
use crate::limits::{TABLE_KEPT, UNPLAYED_TABLE_KEPT};

/// It has no clock, socket or generator: the time and each secret are handed in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub(super) options: TableOptions,
    pub(super) opener: Seat,
    pub(super) seats: [Option<Occupant>; 3],
    pub(super) turn: u64,
    pub(super) scores: [i64; 3],
    pub(super) sheet: ScoreSheet,
    /// For the next game.
    pub(super) secret: String,
    /// The latest, over or not.
    pub(super) game: Option<Game>,
    /// Those who were removed while away, and so may not know how their last game ended.
    pub(super) removed: Vec<Removed>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Occupant {
    pub player: Player,
    /// The hash of a person's token.
    pub token: Option<String>,
    /// A person who is ready has one.
    pub salt: Option<String>,
    pub stand_in: bool,
    pub played: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Removed {
    pub token: String,
    pub last: Option<(Seat, Account)>,
}

/// How well a computer plays in a person's place.
const STAND_IN: Skill = Skill::Normal;

impl Occupant {
    pub fn is_a_person(&self) -> bool {
        self.player.computer.is_none()
    }

    pub fn is_ready(&self) -> bool {
        self.salt.is_some() || !self.is_a_person()
    }
}

impl Table {
    pub fn options(&self) -> TableOptions {
        self.options
    }

    /// `None` between games.
    pub fn to_move(&self) -> Option<Seat> {
        self.game.as_ref()?.to_move()
    }

    pub fn turn(&self) -> u64 {
        self.turn
    }

    pub(crate) fn is_freshly_dealt(&self) -> bool {
        (self.game.as_ref()).is_some_and(|game| game.account.moves.is_empty())
    }

    pub(crate) fn name_at(&self, seat: Seat) -> Option<&str> {
        Some(&self.seats[seat].as_ref()?.player.name)
    }

    pub(crate) fn is_ready(&self, seat: Seat) -> bool {
        self.seats[seat].as_ref().is_some_and(Occupant::is_ready)
    }

    /// If a computer is to move: how well it plays, and what it sees.
    pub fn computers_turn(&self) -> Option<(Skill, View)> {
        let seat = self.to_move()?;
        let occupant = self.seats[seat].as_ref()?;
        let skill = (occupant.player.computer).or(occupant.stand_in.then_some(STAND_IN))?;
        Some((skill, self.game.as_ref()?.host.view(seat)))
    }

    /// Somebody must be able to free the seat of an opener who never comes back.
    pub(super) fn acting_opener(&self, present: [bool; 3]) -> Seat {
        let mut in_line = [self.opener].into_iter().chain(Seat::ALL);
        in_line.find(|&seat| present[seat]).unwrap_or(self.opener)
    }

    /// How long it is kept from now, if nothing more happens.
    pub(crate) fn lifetime(&self) -> Duration {
        let has_people = self.seats.iter().flatten().any(Occupant::is_a_person);
        match self.game {
            _ if !has_people && self.removed.is_empty() => Duration::ZERO,
            Some(_) => TABLE_KEPT,
            None => UNPLAYED_TABLE_KEPT,
        }
    }

    pub fn view(&self, seat: Seat, present: [bool; 3]) -> TableView {
        let sitter = |at: Seat| {
            self.seats[at].as_ref().map(|occupant| Sitter {
                player: occupant.player.clone(),
                ready: occupant.is_ready(),
                away: occupant.is_a_person() && !present[at],
                stand_in: occupant.stand_in,
                played: occupant.played,
            })
        };
        let waiting = TableView {
            turn: self.turn,
            scores: self.scores,
            commitment: sha256(&self.secret),
            options: self.options,
            opener: self.acting_opener(present),
            seats: Seat::ALL.map(sitter),
            sheet: self.sheet.clone(),
            ..TableView::default()
        };
        let Some(Game { account, host, .. }) = &self.game else {
            return waiting;
        };
        let seen = host.view(seat);
        let (is_over, shown) = (seen.phase() == Phase::Over, seen.score().shown);
        TableView {
            phase: match seen.phase() {
                Phase::Bidding | Phase::Redeal => Stage::Bidding,
                Phase::Doubling => Stage::Doubling,
                Phase::Showing => Stage::Showing,
                Phase::Playing => Stage::Playing,
                Phase::Over => Stage::Over,
            },
            to_move: seen.turn(),
            hand: seen.hand().to_vec(),
            counts: Seat::ALL.map(|holder| seen.count(holder)),
            landlord: seen.landlord(),
            hole: seen.landlord().map(|_| seen.hole().to_vec()),
            wild: seen.wild(),
            shown: Seat::ALL.map(|holder| {
                seen.hand_of(holder)
                    .filter(|_| shown[holder])
                    .map(Vec::from)
            }),
            moves: account.moves.clone(),
            commitment: match is_over {
                true => waiting.commitment,
                false => sha256(&account.shuffle.secret),
            },
            result: is_over.then(|| account.clone()),
            game: account.game,
            redeals: account.shuffle.redeals,
            first_bidder: account.first_bidder,
            ..waiting
        }
    }
}
