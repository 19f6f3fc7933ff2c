//! What a WebSocket has to tell, on either platform.
//!
//! A socket also notices by itself, without waking the window, when the other end has gone silent.

use std::time::Duration;

/// After this much silence the server is asked for a sign of life.
pub const QUIET: Duration = Duration::from_secs(12);
/// For connecting, and for any answer.
pub const PATIENCE: Duration = Duration::from_secs(8);

#[derive(Debug)]
pub enum Heard {
    Opened,
    Frame(String),
    /// The last thing that is heard.
    Closed {
        /// From the server's close frame, or empty.
        reason: String,
        /// What went wrong, where the system says so.
        cause: String,
    },
}

/// `site` is an `http` or `https` address that ends in `/`.
pub fn socket_address(site: &str) -> String {
    format!("ws{}ws", site.trim_start_matches("http"))
}
