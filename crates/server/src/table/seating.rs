//! Who sits where.

use rules::doudizhu::Seat;
use rules::doudizhu::network::{Denial, Player, ScoreSheet, TableOptions, sha256};

use super::state::{Occupant, Removed, Table};
use crate::Refused;
use crate::limits::REMOVED_PLAYERS;

/// How many of those who were removed before they had played are told so if they come back.
const UNPLAYED_KEPT: usize = 4;

pub struct Newcomer {
    pub name: String,
    pub portrait: Option<u8>,
    pub token: String,
}

impl Table {
    /// With nobody at it yet.
    pub fn new(options: TableOptions, secret: String) -> Self {
        Self {
            options,
            opener: Seat::default(),
            seats: Default::default(),
            turn: 0,
            scores: [0; 3],
            sheet: ScoreSheet::default(),
            secret,
            game: None,
            removed: Vec::new(),
        }
    }

    pub fn join(&mut self, newcomer: Newcomer) -> Result<Seat, Refused> {
        if let Ok(seat) = self.take_back(&newcomer.token) {
            return Ok(seat);
        }
        let is_first = self.people().next().is_none();
        let player = Player {
            name: newcomer.name,
            ..Player::default()
        };
        let seat = self.seat(player, newcomer.portrait, Some(sha256(&newcomer.token)))?;
        if is_first {
            self.opener = seat;
        }
        Ok(seat)
    }

    /// A computer that stood in gives way.
    pub fn take_back(&mut self, token: &str) -> Result<Seat, Refused> {
        let hash = sha256(token);
        for (seat, occupant) in Seat::ALL.into_iter().zip(&mut self.seats) {
            if let Some(own) = (occupant.as_mut()).filter(|it| it.token.as_ref() == Some(&hash)) {
                own.stand_in = false;
                return Ok(seat);
            }
        }
        let removed = self.removed.iter().find(|removed| removed.token == hash);
        let last = removed.ok_or(Denial::NoSuchSeat)?.last.clone();
        let mut refused = Refused::from(Denial::Removed);
        refused.last = last.map(Box::new);
        Err(refused)
    }

    /// Takes the lowest free seat. One who asks for no portrait gets one that is not in use.
    pub(super) fn seat(
        &mut self,
        mut player: Player,
        portrait: Option<u8>,
        token: Option<String>,
    ) -> Result<Seat, Denial> {
        let free = Seat::ALL.into_iter().find(|&it| self.seats[it].is_none());
        let seat = free.ok_or(Denial::TableFull)?;
        let is_free = |it: &u8| (self.seats.iter().flatten()).all(|by| by.player.portrait != *it);
        player.portrait = portrait.or((0..=u8::MAX).find(is_free)).unwrap_or_default();
        self.seats[seat] = Some(Occupant {
            player,
            token,
            ..Occupant::default()
        });
        Ok(seat)
    }

    pub(super) fn vacate(&mut self, seat: Seat) -> Result<Occupant, Denial> {
        self.is_between_games()?;
        let occupant = self.seats[seat].take().ok_or(Denial::NoSuchSeat)?;
        if seat == self.opener {
            self.opener = self.people().next().unwrap_or_default();
        }
        Ok(occupant)
    }

    pub(super) fn remove(&mut self, seat: Seat) -> Result<(), Denial> {
        let has_played =
            (self.seats[seat].as_ref()).is_some_and(|it| it.played && it.is_a_person());
        let played = self.removed.iter().filter(|it| it.last.is_some()).count();
        if has_played && played >= REMOVED_PLAYERS {
            return Err(Denial::TooManyRemoved);
        }
        let occupant = self.vacate(seat)?;
        let game = self.game.as_ref().filter(|_| occupant.played);
        let last = game.map(|game| (seat, game.account.clone()));
        (self.removed).extend(occupant.token.map(|token| Removed { token, last }));
        let unplayed =
            Vec::from_iter((0..self.removed.len()).filter(|&at| self.removed[at].last.is_none()));
        if unplayed.len() > UNPLAYED_KEPT {
            self.removed.remove(unplayed[0]);
        }
        Ok(())
    }

    pub(super) fn is_between_games(&self) -> Result<(), Denial> {
        self.to_move().map_or(Ok(()), |_| Err(Denial::GameUnderWay))
    }

    fn people(&self) -> impl Iterator<Item = Seat> + use<> {
        let is_a_person = |it: &Option<Occupant>| it.as_ref().is_some_and(Occupant::is_a_person);
        let people = self.seats.each_ref().map(is_a_person);
        Seat::ALL.into_iter().filter(move |&seat| people[seat])
    }
}
