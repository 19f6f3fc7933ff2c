//! A client's side of a table, with no socket: messages in, news and messages out.

use serde::{Deserialize, Serialize};

use super::witness::{Finish, Witness, salt_for};
use super::{Account, Denial, PROTOCOL, Remark, Sitter, TableCode, TableOptions, TableView};
use super::{ToClient, ToServer};
use crate::doudizhu::{Move, Seat};
use crate::{Explain, Message};

const REMARKS_KEPT: usize = 50;

/// All that it takes to come back to a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    pub table: TableCode,
    token: String,
    /// Makes this person's salts, and is never sent.
    key: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Seated(Ticket),
    Finished(Box<Finish>),
    Said(Remark),
    Refused(Denial, Message),
    /// This was lost with the last connection, and still applies.
    SendAgain(ToServer),
}

pub struct Guest {
    /// The first message of every connection.
    greeting: ToServer,
    key: String,
    seat: Seat,
    view: Option<TableView>,
    /// A move or a `ready` that no view has answered yet.
    unanswered: Option<ToServer>,
    is_catching_up: bool,
    witness: Witness,
    finish: Option<Finish>,
    chat: Vec<Remark>,
}

impl Guest {
    /// `chance` must come from a generator that the server cannot foresee, here and in `joining`.
    pub fn opening(name: String, portrait: u8, options: TableOptions, chance: [u8; 32]) -> Self {
        let greeting = ToServer::Open {
            protocol: PROTOCOL,
            name,
            portrait: Some(portrait),
            options: Some(options),
        };
        Self::new(greeting, hex::encode(chance))
    }

    pub fn joining(table: &TableCode, name: String, portrait: u8, chance: [u8; 32]) -> Self {
        let (token, key) = chance.split_at(chance.len() / 2);
        let greeting = ToServer::Join {
            protocol: PROTOCOL,
            table: table.to_string(),
            name,
            portrait: Some(portrait),
            token: Some(hex::encode(token)),
        };
        Self::new(greeting, hex::encode(key))
    }

    pub fn returning(ticket: &Ticket) -> Self {
        Self::new(ticket.greeting(), ticket.key.clone())
    }

    fn new(greeting: ToServer, key: String) -> Self {
        Self {
            greeting,
            key,
            seat: Seat::default(),
            view: None,
            unanswered: None,
            is_catching_up: false,
            witness: Witness::default(),
            finish: None,
            chat: Vec::new(),
        }
    }

    pub fn greeting(&self) -> &ToServer {
        &self.greeting
    }

    pub fn seat(&self) -> Seat {
        self.seat
    }

    pub fn view(&self) -> Option<&TableView> {
        self.view.as_ref()
    }

    pub fn own(&self) -> Option<&Sitter> {
        self.view.as_ref()?.seats[self.seat].as_ref()
    }

    /// The last game that this person played to its end.
    pub fn finish(&self) -> Option<&Finish> {
        self.finish.as_ref()
    }

    /// Oldest first.
    pub fn chat(&self) -> &[Remark] {
        &self.chat
    }

    /// The message that says so. `None` while a game is under way.
    pub fn ready(&mut self) -> Option<ToServer> {
        let view = self.view.as_ref().filter(|view| view.is_between_games())?;
        let salt = salt_for(&self.key, &view.commitment);
        let commitment = Some(view.commitment.clone());
        self.witness.answered.clone_from(&commitment);
        let ready = ToServer::Ready { salt, commitment };
        Some(self.unanswered.insert(ready).clone())
    }

    pub fn unready(&mut self) -> ToServer {
        self.unanswered = None;
        ToServer::Unready
    }

    /// The message that makes the move. `None` if this turn has had its move.
    pub fn make(&mut self, mv: Move) -> Option<ToServer> {
        let turn = self.view.as_ref().filter(|_| !self.has_moved())?.turn;
        if let (Move::Decline, Some(declines)) = (&mv, &mut self.witness.declines) {
            *declines += 1;
        }
        Some(self.unanswered.insert(ToServer::Move { turn, mv }).clone())
    }

    /// Whether a move is on its way.
    pub fn has_moved(&self) -> bool {
        matches!(self.unanswered, Some(ToServer::Move { .. }))
    }

    pub fn hear(&mut self, message: ToClient) -> Vec<News> {
        match message {
            ToClient::Seated {
                table,
                seat,
                token,
                chat,
            } => {
                let key = self.key.clone();
                let ticket = Ticket { table, token, key };
                (self.greeting, self.seat) = (ticket.greeting(), seat);
                (self.is_catching_up, self.witness.declines) = (true, None);
                // A server that has been restarted has forgotten what was said.
                if !self.chat.ends_with(&chat) {
                    self.chat = chat;
                }
                vec![News::Seated(ticket)]
            }
            ToClient::View(view) => self.look_at(*view),
            ToClient::Refused { reason, code, last } => {
                self.unanswered = None;
                let reason = match code {
                    Denial::Invalid => Message::verbatim(reason),
                    _ => code.explain(),
                };
                let finished = last.and_then(|last| self.judge(&last.1, last.0, None));
                (finished.into_iter().chain([News::Refused(code, reason)])).collect()
            }
            ToClient::Chat(remark) => {
                self.chat.push(remark.clone());
                (self.chat).drain(..self.chat.len().saturating_sub(REMARKS_KEPT));
                vec![News::Said(remark)]
            }
            ToClient::Pong | ToClient::Unknown => Vec::new(),
        }
    }

    fn look_at(&mut self, view: TableView) -> Vec<News> {
        let own = view.seats[self.seat].as_ref();
        let is_ours = |result: &&Account| {
            own.is_some_and(|own| own.played) || self.witness.has_seen(result.game)
        };
        let result = view.result.as_ref().filter(is_ours);
        let mut news =
            Vec::from_iter(result.and_then(|result| self.judge(result, self.seat, Some(&view))));
        self.witness.watch(&view);
        let awaits_salt = view.is_between_games()
            && self.witness.answered.as_ref() == Some(&view.commitment)
            && own.is_some_and(|own| !own.ready);
        self.unanswered.take_if(|sent| match sent {
            ToServer::Move { turn, .. } => *turn != view.turn,
            _ => !awaits_salt,
        });
        if std::mem::take(&mut self.is_catching_up) {
            news.extend(self.unanswered.clone().map(News::SendAgain));
        }
        self.view = Some(view);
        news
    }

    /// Each game is judged once.
    fn judge(&mut self, account: &Account, seat: Seat, end: Option<&TableView>) -> Option<News> {
        if (self.finish.as_ref()).is_some_and(|last| last.account.game == account.game) {
            return None;
        }
        let finish = self.witness.judge(account, seat, &self.key, end);
        Some(News::Finished(Box::new(self.finish.insert(finish).clone())))
    }
}

impl Ticket {
    fn greeting(&self) -> ToServer {
        ToServer::Return {
            protocol: PROTOCOL,
            table: self.table.to_string(),
            token: self.token.clone(),
        }
    }
}
