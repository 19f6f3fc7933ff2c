//! A WebSocket on a thread of its own, which sleeps until something is sent or comes in.

use std::error::Error;
use std::io::ErrorKind;
use std::sync::{Arc, Mutex};
use std::thread;

use futures_util::{SinkExt, StreamExt};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::{Instant, error::Elapsed, sleep_until, timeout};
use tokio_tungstenite::connect_async_with_config;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error as SocketError, Message as Frame};

use crate::platform::shared::locked;
use crate::platform::window::Waker;
use crate::platform::window::socket::{Heard, PATIENCE, QUIET, socket_address};

/// Many times the longest message of a server.
const LONGEST_MESSAGE: usize = 256 << 10;

/// Dropping it hangs up, once what was sent has gone out.
pub struct Socket {
    outgoing: UnboundedSender<String>,
    heard: Arc<Mutex<Vec<Heard>>>,
}

impl Socket {
    pub fn open(site: &str, waker: &Waker) -> Self {
        let ((outgoing, frames), heard) = (unbounded_channel(), Arc::<Mutex<Vec<_>>>::default());
        let (address, waker, told) = (socket_address(site), waker.clone(), heard.clone());
        let tell = move |news| {
            locked(&told).push(news);
            waker.wake();
        };
        thread::spawn(move || {
            let runtime = (tokio::runtime::Builder::new_current_thread().enable_all()).build();
            let end = (runtime.map_err(Into::into))
                .and_then(|runtime| runtime.block_on(talk(address, frames, &tell)));
            let (reason, cause) = match end {
                Ok(reason) => (reason, String::new()),
                Err(error) if is_mere_silence(&*error) => Default::default(),
                Err(error) => (String::new(), error.to_string()),
            };
            tell(Heard::Closed { reason, cause });
        });
        Self { outgoing, heard }
    }

    pub fn send(&self, frame: String) {
        // If the thread has ended, `Closed` says so.
        let _ = self.outgoing.send(frame);
    }

    pub fn take(&self) -> Vec<Heard> {
        std::mem::take(&mut locked(&self.heard))
    }
}

/// The system's words for these would tell a player nothing more.
fn is_mere_silence(error: &(dyn Error + 'static)) -> bool {
    match error.downcast_ref() {
        Some(SocketError::Io(error)) => error.kind() == ErrorKind::ConnectionRefused,
        _ => error.is::<Elapsed>(),
    }
}

/// Gives the reason in the server's close frame.
async fn talk(
    address: String,
    mut outgoing: UnboundedReceiver<String>,
    tell: &impl Fn(Heard),
) -> Result<String, Box<dyn Error>> {
    let config = WebSocketConfig::default().max_message_size(Some(LONGEST_MESSAGE));
    let connecting = connect_async_with_config(address, Some(config), true);
    let (mut socket, _) = timeout(PATIENCE, connecting).await??;
    tell(Heard::Opened);
    let (mut due, mut awaits_answer) = (Instant::now() + QUIET, false);
    loop {
        let frame = tokio::select! {
            biased;
            frame = socket.next() => {
                (due, awaits_answer) = (Instant::now() + QUIET, false);
                match frame.transpose()? {
                    Some(Frame::Text(text)) => tell(Heard::Frame(text.to_string())),
                    Some(Frame::Close(Some(close))) => return Ok(close.reason.to_string()),
                    None => return Ok(String::new()),
                    _ => {}
                }
                continue;
            }
            text = outgoing.recv() => match text {
                Some(text) => Frame::text(text),
                None => return Ok(timeout(PATIENCE, socket.close(None)).await?.map(|()| String::new())?),
            },
            () = sleep_until(due) => match awaits_answer {
                true => return Ok(String::new()),
                false => Frame::Ping(Default::default()),
            },
        };
        if !std::mem::replace(&mut awaits_answer, true) {
            due = Instant::now() + PATIENCE;
        }
        timeout(PATIENCE, socket.send(frame)).await??;
    }
}
