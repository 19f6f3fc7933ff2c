//! The task of a table that somebody is connected to.

use std::collections::VecDeque;
use std::future::pending;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use governor::{DefaultDirectRateLimiter, RateLimiter};
use rules::doudizhu::network::{Denial, Remark, TableCode, ToClient, ToServer};
use rules::doudizhu::{Move, Seat};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Duration, Instant, sleep_until};

use crate::command::{Arrival, Command, Line, Place};
use crate::limits::{FUSS, IDLE};
use crate::lines::Lines;
use crate::refused::Refused;
use crate::services::{Services, chance, new_secret, now};
use crate::table::Table;
use crate::timing::Timing;

const REMARKS_KEPT: usize = 20;
/// After the store has refused what the table does by itself.
const RETRY: Duration = Duration::from_secs(3);

pub(crate) struct Session {
    services: Arc<Services>,
    code: TableCode,
    /// As it is stored.
    table: Table,
    /// Shared with the hall.
    expiry: Arc<AtomicU64>,
    lines: Lines,
    fuss: [DefaultDirectRateLimiter; 3],
    chat: VecDeque<Remark>,
    timing: Timing,
    thought: Option<oneshot::Receiver<Move>>,
    resting_until: Instant,
    changed_at: Instant,
}

impl Session {
    pub fn new(
        services: Arc<Services>,
        code: TableCode,
        table: Table,
        expiry: Arc<AtomicU64>,
    ) -> Self {
        Self {
            timing: Timing::new(services.config.pace),
            services,
            code,
            table,
            expiry,
            lines: Lines::default(),
            fuss: Seat::ALL.map(|_| RateLimiter::direct(FUSS)),
            chat: VecDeque::new(),
            thought: None,
            resting_until: Instant::now(),
            changed_at: Instant::now(),
        }
    }

    pub async fn run(mut self, mut commands: mpsc::UnboundedReceiver<Command>) {
        loop {
            // With nobody looking on, the game waits.
            let is_watched = self.lines.present().contains(&true);
            self.set_a_computer_thinking(is_watched);
            let stand_in = self.timing.stand_in_due(&self.table).filter(|_| is_watched);
            let stand_in = async {
                let Some((seat, due)) = stand_in else {
                    return pending().await;
                };
                sleep_until(due.max(self.resting_until)).await;
                seat
            };
            let may_move_at = self.timing.computer_may_move_at().max(self.resting_until);
            let thought = async {
                let Some(thought) = &mut self.thought else {
                    return pending().await;
                };
                sleep_until(may_move_at).await;
                thought.await
            };
            let outcome = tokio::select! {
                biased;
                mv = thought => {
                    self.thought = None;
                    let mv = mv.map_err(|_| Denial::Invalid);
                    self.change(|table| table.make_computers_move(mv?, now())).await
                }
                seat = stand_in => self.change(|table| table.stand_in(seat, true)).await,
                () = sleep_until(self.changed_at + IDLE), if is_watched => {
                    Seat::ALL.into_iter().for_each(|seat| self.lines.hang_up(seat, Denial::Idle));
                    Ok(())
                }
                command = commands.recv() => {
                    let Some(command) = command else { return };
                    self.carry_out(command).await;
                    continue;
                }
            };
            match outcome {
                Ok(()) => self.show(),
                Err(_) => self.resting_until = Instant::now() + RETRY,
            }
        }
    }

    fn set_a_computer_thinking(&mut self, is_watched: bool) {
        if !is_watched {
            self.thought = None;
        } else if self.thought.is_none()
            && let Some((skill, view)) = self.table.computers_turn()
        {
            let seed = u64::from_le_bytes(chance());
            self.thought = Some(self.services.computers.think(view, skill, seed));
        }
    }

    async fn carry_out(&mut self, command: Command) {
        match command {
            Command::Enter(arrival, line, answer) => {
                let _ = answer.send(self.enter(arrival, line).await);
            }
            Command::Obey(place, message, answer) if self.lines.holds(place) => {
                let _ = answer.send(self.obey(place.seat, message).await);
            }
            Command::Obey(.., answer) => _ = answer.send(Err(Denial::NotSeated.into())),
            Command::Exit(place, answer) => {
                if self.lines.release(place) {
                    self.show();
                }
                let _ = answer.send(Ok(()));
            }
        }
    }

    async fn enter(&mut self, arrival: Arrival, line: Line) -> Result<Place, Refused> {
        let (seat, token) = match arrival {
            Arrival::Join(newcomer) => {
                let token = newcomer.token.clone();
                (self.change(|table| table.join(newcomer)).await?, token)
            }
            Arrival::Return { token } => {
                let seat = self.table.clone().take_back(&token)?;
                // With a full disk a computer goes on standing in, but the seat is still theirs.
                let _ = self.change(|table| table.take_back(&token)).await;
                (seat, token)
            }
        };
        let place = self.lines.connect(seat, line);
        self.changed_at = Instant::now();
        let seated = ToClient::Seated {
            table: self.code.clone(),
            seat,
            token,
            chat: self.chat.iter().cloned().collect(),
        };
        self.lines.send(seat, &seated);
        self.show();
        Ok(place)
    }

    async fn obey(&mut self, seat: Seat, message: ToServer) -> Result<(), Refused> {
        let is_progress = match message {
            ToServer::Move { .. } | ToServer::Leave => true,
            ToServer::Ready { .. } => !self.table.is_ready(seat),
            _ => false,
        };
        if !is_progress && self.fuss[seat].check().is_err() {
            return Err(Denial::TooFast.into());
        }
        let parting = match message {
            ToServer::Chat { text, phrase } => {
                self.pass_on(seat, text, phrase);
                return Ok(());
            }
            ToServer::Leave => Some((seat, Denial::Left)),
            ToServer::Remove { seat } => Some((seat, Denial::Removed)),
            _ => None,
        };
        let present = self.lines.present();
        (self.change(|table| table.obey(seat, message, present, now()))).await?;
        if let Some((seat, why)) = parting {
            self.lines.hang_up(seat, why);
        }
        self.show();
        Ok(())
    }

    /// Changes a copy, which takes the table's place only once it is stored.
    async fn change<T>(
        &mut self,
        change: impl FnOnce(&mut Table) -> Result<T, Refused>,
    ) -> Result<T, Refused> {
        let mut table = self.table.clone();
        let answer = change(&mut table)?;
        table.start_if_ready(new_secret, now());
        if table != self.table {
            let expiry = now() + table.lifetime().as_secs();
            (self.services.store.write(&self.code, &table, expiry)).await?;
            self.expiry.store(expiry, Relaxed);
            (self.table, self.changed_at) = (table, Instant::now());
        }
        Ok(answer)
    }

    fn pass_on(&mut self, seat: Seat, text: String, phrase: Option<u8>) {
        let name = self.table.name_at(seat).unwrap_or_default().to_owned();
        let remark = Remark {
            seat,
            name,
            text,
            phrase,
        };
        if self.chat.len() == REMARKS_KEPT {
            self.chat.pop_front();
        }
        self.chat.push_back(remark.clone());
        self.changed_at = Instant::now();
        let (message, present) = (ToClient::Chat(remark), self.lines.present());
        (Seat::ALL.into_iter()).for_each(|seat| self.lines.send(seat, &message));
        if present != self.lines.present() {
            self.show();
        }
    }

    /// Sends every seat its view, and again if one has turned out not to read.
    fn show(&mut self) {
        loop {
            let present = self.lines.present();
            if self.timing.follow(&self.table, present) {
                self.thought = None;
            }
            let due = self.timing.stand_in_due(&self.table);
            let time_left = due.map(|(_, due)| due.saturating_duration_since(Instant::now()));
            for seat in Seat::ALL.into_iter().filter(|&seat| present[seat]) {
                let mut view = Box::new(self.table.view(seat, present));
                view.time_left_ms = time_left.map(|left| left.as_millis() as u64);
                self.lines.send(seat, &ToClient::View(view));
            }
            if present == self.lines.present() {
                return;
            }
        }
    }
}
