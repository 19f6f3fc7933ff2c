//! What those who sit at a table may do, and what follows from it.

use rules::doudizhu::network::{Account, Denial, Player, ScoreSheet, Shuffle};
use rules::doudizhu::network::{TableOptions, ToServer, sha256};
use rules::doudizhu::{Move, Refusal, Seat};

use super::game::Game;
use super::state::{Occupant, Table};
use crate::Refused;

impl Table {
    /// A refused message leaves the table as it was. `now` is in seconds.
    pub fn obey(
        &mut self,
        seat: Seat,
        message: ToServer,
        present: [bool; 3],
        now: u64,
    ) -> Result<(), Refused> {
        use ToServer::{AddComputer, Options, Remove};
        match message {
            AddComputer { .. } | Remove { .. } | Options { .. }
                if seat != self.acting_opener(present) =>
            {
                return Err(Denial::OpenerOnly.into());
            }
            AddComputer { level } => {
                let computer = Player {
                    computer: Some(level),
                    ..Player::default()
                };
                self.seat(computer, None, None)?;
            }
            Remove { seat: other } => self.remove(other)?,
            Options { options } => self.change_options(options)?,
            ToServer::Leave => _ = self.vacate(seat)?,
            ToServer::Ready {
                commitment: Some(answered),
                ..
            } if answered != sha256(&self.secret) => return Err(Denial::OldTurn.into()),
            ToServer::Ready { salt, .. } => self.set_salt(seat, Some(salt))?,
            ToServer::Unready => self.set_salt(seat, None)?,
            ToServer::Move { turn, .. } if turn != self.turn => return Err(Denial::OldTurn.into()),
            ToServer::Move { mv, .. } => {
                self.make(seat, mv, now)?;
                self.person(seat)?.stand_in = false;
            }
            ToServer::StandIn { seat: other, .. } if other != seat && present[other] => {
                return Err(Denial::NotAway.into());
            }
            ToServer::StandIn { seat: other, on } => self.stand_in(other, on)?,
            _ => return Err(Denial::AlreadySeated.into()),
        }
        Ok(())
    }

    pub fn stand_in(&mut self, seat: Seat, on: bool) -> Result<(), Refused> {
        self.to_move().ok_or(Refusal::GameOver)?;
        self.person(seat)?.stand_in = on;
        Ok(())
    }

    /// Makes the move that a computer chose for the seat whose turn it is.
    pub fn make_computers_move(&mut self, mv: Move, now: u64) -> Result<(), Refused> {
        let seat = self.to_move().ok_or(Refusal::GameOver)?;
        self.make(seat, mv, now)?;
        let is_a_person = self.person(seat).is_ok();
        if let Some(game) = &mut self.game {
            game.account.stood_in[seat] |= is_a_person;
        }
        Ok(())
    }

    /// Starts the next game if everybody is ready. `next_secret` is then for the one after it.
    pub fn start_if_ready(&mut self, next_secret: impl FnOnce() -> String, now: u64) {
        if !Seat::ALL.into_iter().all(|seat| self.is_ready(seat)) || self.to_move().is_some() {
            return;
        }
        let seated = self.seats.each_mut().map(|occupant| {
            let occupant = occupant.get_or_insert_default();
            occupant.played = true;
            (occupant.player.clone(), occupant.salt.take())
        });
        let earlier = self.game.as_ref().map_or(0, |game| game.account.game);
        let account = Account {
            game: earlier + 1,
            shuffle: Shuffle {
                secret: std::mem::replace(&mut self.secret, next_secret()),
                salts: seated.clone().map(|(_, salt)| salt.unwrap_or_default()),
                redeals: 0,
            },
            options: self.options.house_rules,
            players: seated.map(|(player, _)| player),
            first_bidder: Seat::ALL[(earlier % 3) as usize],
            moves: Vec::new(),
            stood_in: [false; 3],
            points: [0; 3],
            seconds: 0,
        };
        self.game = Game::new(account, now);
        let games = self.options.games;
        if self.sheet.is_closed || self.sheet.games != games {
            self.sheet = ScoreSheet {
                games,
                ..ScoreSheet::default()
            };
        }
    }

    fn make(&mut self, seat: Seat, mv: Move, now: u64) -> Result<(), Refusal> {
        let game = self.game.as_mut().ok_or(Refusal::NotNow)?;
        game.make(seat, mv, now)?;
        self.turn += 1;
        if game.to_move().is_none() {
            let points = game.account.points;
            self.settle(points);
        }
        Ok(())
    }

    fn settle(&mut self, points: [i64; 3]) {
        let sheet = &mut self.sheet;
        for seat in Seat::ALL {
            self.scores[seat] += points[seat];
            sheet.totals[seat] += points[seat];
        }
        sheet.played += 1;
        sheet.rows.push(points);
        if sheet.rows.len() > usize::from(*TableOptions::GAMES.end()) {
            sheet.rows.remove(0);
        }
        sheet.is_closed = (sheet.games).is_some_and(|games| sheet.played >= games.into());
        for occupant in self.seats.iter_mut().flatten() {
            occupant.stand_in = false;
        }
    }

    /// Those who were ready were so for other rules, and must say it again.
    fn change_options(&mut self, options: TableOptions) -> Result<(), Denial> {
        self.is_between_games()?;
        if self.sheet.is_in_mid_match() && options.games != self.sheet.games {
            return Err(Denial::MatchUnderWay);
        }
        let old = std::mem::replace(&mut self.options, options);
        for occupant in self.seats.iter_mut().flatten().filter(|_| options != old) {
            occupant.salt = None;
        }
        Ok(())
    }

    fn set_salt(&mut self, seat: Seat, salt: Option<String>) -> Result<(), Denial> {
        self.is_between_games()?;
        self.person(seat)?.salt = salt;
        Ok(())
    }

    fn person(&mut self, seat: Seat) -> Result<&mut Occupant, Denial> {
        let occupant = self.seats[seat].as_mut();
        (occupant.filter(|it| it.is_a_person())).ok_or(Denial::NoSuchSeat)
    }
}
