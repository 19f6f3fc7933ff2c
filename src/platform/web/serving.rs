//! A browser cannot serve tables. Its own are on the server that the page came from.

use rules::{Message, msg};

use crate::platform::file_path::FilePath;
use crate::platform::hosting::Hosting;

pub struct Serving {
    pub addresses: Vec<String>,
    pub own_address: String,
    pub has_site: bool,
}

impl Serving {
    pub fn start(
        _home: &FilePath,
        _hosting: &Hosting,
        _say: impl Fn(&Message) -> String,
        _log: impl Fn(Message),
    ) -> Result<Self, Message> {
        Err(msg!("friends-no-server"))
    }

    pub fn visitors(&self) -> usize {
        0
    }
}
