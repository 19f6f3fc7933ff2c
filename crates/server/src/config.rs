//! How a server is set up.

use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use rules::Message;

#[derive(Clone)]
pub struct Config {
    pub listen: SocketAddr,
    /// The file that the tables are kept in.
    pub database: PathBuf,
    /// The folder of the browser game.
    pub site: Option<PathBuf>,
    pub max_tables: usize,
    /// Both sockets and tables.
    pub max_per_address: u32,
    /// The one peer whose `X-Forwarded-For` is believed.
    pub proxy: Option<IpAddr>,
    pub pace: Pace,
    /// Puts a message for a client into words.
    pub say: Arc<dyn Fn(&Message) -> String + Send + Sync>,
    /// Hears of trouble. No name, chat, code, token or secret is ever in it.
    pub log: Arc<dyn Fn(Message) + Send + Sync>,
}

/// How long a table waits, for people's sake.
#[derive(Clone, Copy)]
pub struct Pace {
    /// For the cards to go round.
    pub deal: Duration,
    /// Before a computer's move, so that the one before can be taken in.
    pub computer: Duration,
    /// For one who is away, before a computer stands in.
    pub grace: Duration,
}

impl Default for Pace {
    fn default() -> Self {
        Self {
            deal: Duration::from_secs(2),
            computer: Duration::from_millis(900),
            grace: Duration::from_secs(30),
        }
    }
}
