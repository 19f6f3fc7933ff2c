//! Where a server inside this program listens, and what it hands out.

use std::net::SocketAddr;
use std::path::PathBuf;

/// What is `None` has its usual value.
#[derive(Clone, Debug, Default)]
pub struct Hosting {
    pub listen: Option<SocketAddr>,
    /// The folder of the browser game.
    pub site: Option<PathBuf>,
}
