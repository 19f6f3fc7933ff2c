//! One client's WebSocket, from its first message to its end.

use std::sync::Arc;

use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket};
use governor::RateLimiter;
use rules::doudizhu::network::{Denial, PROTOCOL, ToClient, ToServer};
use rules::msg;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until, timeout};

use crate::command::{Arrival, Command, Door, Outgoing, Place};
use crate::gate::Allowance;
use crate::hall::Hall;
use crate::limits::{BACKLOG, PATIENCE, SILENCE, UNSEATED, WASTE_OF_A_CONNECTION};
use crate::refused::Refused;
use crate::services::new_token;
use crate::table::Newcomer;

/// The close code whose reason is a [`Denial`].
const DENIED: u16 = 4000;

struct Connection {
    socket: WebSocket,
    hall: Arc<Hall>,
    allowance: Arc<Allowance>,
    seat: Option<Seated>,
}

struct Seated {
    door: Door,
    place: Place,
    outgoing: mpsc::Receiver<Outgoing>,
}

pub(crate) async fn serve(socket: WebSocket, hall: Arc<Hall>, allowance: Arc<Allowance>) {
    let mut connection = Connection {
        socket,
        hall,
        allowance,
        seat: None,
    };
    connection.talk().await;
    if let Some(Seated { door, place, .. }) = connection.seat {
        let _ = door.ask(|answer| Command::Exit(place, answer)).await;
    }
}

impl Connection {
    /// Here and below, `None` ends the connection.
    async fn talk(&mut self) -> Option<()> {
        let waste = RateLimiter::direct(WASTE_OF_A_CONNECTION);
        let (began, mut is_pinged) = (Instant::now(), false);
        let mut silent_at = began + SILENCE;
        loop {
            let is_seated = self.seat.is_some();
            let outgoing = async { self.seat.as_mut()?.outgoing.recv().await };
            let frame = tokio::select! {
                biased;
                outgoing = outgoing, if is_seated => {
                    self.pass_on(outgoing?).await?;
                    continue;
                }
                () = sleep_until(began + UNSEATED), if !is_seated => return None,
                frame = self.socket.recv() => frame?.ok()?,
                () = sleep_until(silent_at) => {
                    (!is_pinged).then_some(())?;
                    (silent_at, is_pinged) = (Instant::now() + SILENCE, true);
                    self.write(Frame::Ping(Default::default())).await?;
                    continue;
                }
            };
            (silent_at, is_pinged) = (Instant::now() + SILENCE, false);
            let answer = match frame {
                Frame::Text(text) => match self.take(&text).await {
                    Ok(None) => continue,
                    Ok(answer) => answer,
                    Err(refused) => Some(self.in_words(refused)),
                },
                Frame::Binary(_) => Some(self.in_words(msg!("network-not-text").into())),
                // The library answers these.
                Frame::Ping(_) | Frame::Pong(_) | Frame::Close(_) => None,
            };
            if waste.check().is_err() && self.allowance.waste.check().is_err() {
                return self.pass_on(Outgoing::HangUp(Denial::TooFast)).await;
            }
            if let Some(answer) = answer {
                self.answer(&answer).await?;
            }
            // Frames that are read ahead would let a flood keep this thread to itself.
            tokio::task::yield_now().await;
        }
    }

    /// Gives the answer, unless that comes from the table.
    async fn take(&mut self, text: &str) -> Result<Option<ToClient>, Refused> {
        match (ToServer::read(text)?, &self.seat) {
            (ToServer::Ping, _) => return Ok(Some(ToClient::Pong)),
            (message, Some(Seated { door, place, .. })) => {
                (door.ask(|answer| Command::Obey(*place, message, answer))).await?;
            }
            (message, None) => {
                self.seat = Some(Box::pin(sit_down(message, &self.hall, &self.allowance)).await?);
            }
        }
        Ok(None)
    }

    fn in_words(&self, refused: Refused) -> ToClient {
        refused.in_words(&*self.hall.services.config.say)
    }

    /// What the table has sent meanwhile goes first.
    async fn answer(&mut self, answer: &ToClient) -> Option<()> {
        while let Some(Ok(earlier)) = (self.seat.as_mut()).map(|it| it.outgoing.try_recv()) {
            self.pass_on(earlier).await?;
        }
        let frame = serde_json::to_string(answer).ok()?;
        self.write(Frame::text(frame)).await
    }

    async fn pass_on(&mut self, outgoing: Outgoing) -> Option<()> {
        match outgoing {
            Outgoing::Frame(frame) => self.write(Frame::text(frame)).await,
            Outgoing::HangUp(why) => {
                let reason = serde_json::to_value(why).ok()?.as_str()?.into();
                let code = DENIED;
                (self.write(Frame::Close(Some(CloseFrame { code, reason })))).await?;
                // Closing with frames unread would reset the connection, and lose the reason.
                let farewell = async { while let Some(Ok(_)) = self.socket.recv().await {} };
                let _ = timeout(PATIENCE / 10, farewell).await;
                None
            }
        }
    }

    async fn write(&mut self, frame: Frame) -> Option<()> {
        timeout(PATIENCE, self.socket.send(frame)).await.ok()?.ok()
    }
}

async fn sit_down(message: ToServer, hall: &Hall, from: &Allowance) -> Result<Seated, Refused> {
    if message.protocol().ok_or(Denial::NotSeated)? != PROTOCOL {
        return Err(Denial::OtherProtocol.into());
    }
    let newcomer = |name, portrait, token: Option<String>| {
        Arrival::Join(Newcomer {
            name,
            portrait,
            token: token.unwrap_or_else(new_token),
        })
    };
    match message {
        ToServer::Open {
            name,
            portrait,
            options,
            ..
        } => {
            let door = hall.open(options.unwrap_or_default(), from.address)?;
            enter(door, newcomer(name, portrait, None)).await
        }
        ToServer::Join {
            table,
            name,
            portrait,
            token,
            ..
        } => {
            let door = from.guess(|| hall.find(&table)).await?;
            let door = door.ok_or(Denial::NoSuchTable)?;
            enter(door, newcomer(name, portrait, token)).await
        }
        // A right token never waits. A wrong one learns nothing, not even whether the table exists.
        ToServer::Return { table, token, .. } => {
            if let Some(door) = hall.find(&table) {
                match enter(door, Arrival::Return { token }).await {
                    Err(refused) if refused.code == Denial::NoSuchSeat => {}
                    entered => return entered,
                }
            }
            from.guess(|| None::<()>).await?;
            Err(Denial::NoSuchSeat.into())
        }
        _ => Err(Denial::NotSeated.into()),
    }
}

async fn enter(door: Door, arrival: Arrival) -> Result<Seated, Refused> {
    let (line, outgoing) = mpsc::channel(BACKLOG);
    let place = (door.ask(|answer| Command::Enter(arrival, line, answer))).await?;
    Ok(Seated {
        door,
        place,
        outgoing,
    })
}
