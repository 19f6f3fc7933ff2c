//! Keeps the visit connected: it calls the server, hands on what is said, and calls again.

use std::time::Duration;

use rules::Explain;
use rules::doudizhu::network::{Denial, News, ToClient, ToServer};

use super::home_server::HomeServer;
use super::visit::{Tell, TurnedAway, Visit};
use crate::app::ui::prelude::*;
use crate::games::doudizhu::Venue;
use crate::platform::{Heard, Jobs, Minimised, Socket};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(tell).add_systems(
        Update,
        (listen, call)
            .chain()
            .distributive_run_if(resource_exists::<Line>)
            .in_set(Step::Decide),
    );
}

/// The pause before each new call doubles from the first of these to the second.
const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(3);
/// After this many the player is told that there is no answer. One who has no seat yet gives up.
const CALLS_BEFORE_TELLING: u32 = 2;

/// It never outlives the [`Visit`].
#[derive(Resource, Default)]
pub(super) struct Line {
    socket: Option<Socket>,
    /// Since the last view.
    failures: u32,
    next_call_at: Duration,
}

/// The [`Visit`] has taken this in already.
#[derive(Event)]
pub(super) struct FromTable(pub News);

impl Line {
    /// Whether calls are being made and get no answer, which a locked phone's are not.
    pub(super) fn is_dead(&self) -> bool {
        self.failures >= CALLS_BEFORE_TELLING
    }

    fn send(&self, message: &ToServer) {
        if let (Some(socket), Ok(frame)) = (&self.socket, serde_json::to_string(message)) {
            socket.send(frame);
        }
    }

    fn hang_up(&mut self, now: Duration) {
        if self.socket.take().is_some() {
            let pause = FIRST_PAUSE * (1 << self.failures.min(8));
            self.next_call_at = now + pause.min(LONGEST_PAUSE);
            self.failures += 1;
        }
    }
}

fn call(
    mut line: ResMut<Line>,
    mut tempo: Tempo,
    visit: Res<Visit>,
    server: Res<HomeServer>,
    minimised: Res<Minimised>,
    jobs: Res<Jobs>,
) {
    if line.socket.is_none() && !minimised.0 && tempo.reached(line.next_call_at) {
        line.socket = (server.way_to(&visit.venue)).map(|site| Socket::open(&site, &jobs));
    }
}

fn listen(mut commands: Commands, mut line: ResMut<Line>, mut visit: ResMut<Visit>, tempo: Tempo) {
    for heard in line
        .socket
        .iter()
        .flat_map(Socket::take)
        .collect::<Vec<_>>()
    {
        let news = match heard {
            Heard::Opened => {
                line.send(visit.greeting());
                continue;
            }
            Heard::Frame(frame) => {
                let Ok(message) = serde_json::from_str(&frame) else {
                    return commands.trigger(TurnedAway::because(Denial::OtherProtocol.explain()));
                };
                if let ToClient::View(view) = &message {
                    let left = view.time_left_ms.map(Duration::from_millis);
                    visit.time_up_at = left.map(|left| tempo.now().saturating_add(left));
                    (visit.is_connected, line.failures) = (true, 0);
                }
                visit.hear(message)
            }
            Heard::Closed { reason, cause } => {
                line.hang_up(tempo.now());
                if visit.is_connected {
                    visit.is_connected = false;
                }
                if visit.view().is_none() && line.failures == CALLS_BEFORE_TELLING {
                    let why = unreachable(&visit.venue, cause);
                    if visit.kept.is_none() {
                        return commands.trigger(TurnedAway::because(why));
                    }
                    visit.trouble = Some(why);
                }
                match serde_json::from_value(reason.into()) {
                    Ok(Denial::Invalid) | Err(_) => continue,
                    Ok(why) => vec![News::Refused(why, why.explain())],
                }
            }
        };
        for news in news {
            // A seat that cannot be taken up just now is asked for again.
            if matches!(news, News::Refused(..)) && !visit.is_connected {
                line.hang_up(tempo.now());
            }
            commands.trigger(FromTable(news));
        }
    }
}

fn unreachable(venue: &Venue, cause: String) -> Message {
    match venue {
        Venue::Here => msg!("friends-no-server"),
        Venue::At(site) => msg!("friends-unreachable", site = site.as_str(), cause = cause),
    }
}

/// A move, or getting ready, waits with the guest until the line is back.
fn tell(tell: On<Tell>, mut commands: Commands, line: If<Res<Line>>, visit: If<Res<Visit>>) {
    match &tell.0 {
        message if visit.is_connected => line.send(message),
        ToServer::Move { .. } | ToServer::Ready { .. } => {
            commands.trigger(Notice::news(msg!("friends-sent-later")));
        }
        _ => commands.trigger(Notice::refusal(msg!("friends-not-connected"))),
    }
}
