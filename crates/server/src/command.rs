//! What passes between a connection and the session of its table.

use rules::doudizhu::Seat;
use rules::doudizhu::network::{Denial, ToServer};
use tokio::sync::{mpsc, oneshot};

use crate::refused::Refused;
use crate::table::Newcomer;

/// What a session sends a connection. Dropping the sender hangs up too.
pub(crate) enum Outgoing {
    Frame(String),
    HangUp(Denial),
}

pub(crate) type Line = mpsc::Sender<Outgoing>;
pub(crate) type Answer<T> = oneshot::Sender<Result<T, Refused>>;

pub(crate) enum Arrival {
    Join(Newcomer),
    Return { token: String },
}

/// A seat, as held by one connection. It is void once a later one has the seat.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Place {
    pub seat: Seat,
    pub number: u64,
}

pub(crate) enum Command {
    Enter(Arrival, Line, Answer<Place>),
    Obey(Place, ToServer, Answer<()>),
    Exit(Place, Answer<()>),
}

/// A session lasts for as long as somebody holds its door. Every command is waited for, so it has
/// nothing left to store by then, and the next session reads what the last one wrote.
#[derive(Clone)]
pub(crate) struct Door(pub mpsc::UnboundedSender<Command>);

impl Door {
    pub async fn ask<T>(&self, command: impl FnOnce(Answer<T>) -> Command) -> Result<T, Refused> {
        let (answer, answered) = oneshot::channel();
        let _ = self.0.send(command(answer));
        answered.await.unwrap_or(Err(Denial::NotStored.into()))
    }
}
