//! What the command line, or a page's address, hands to the window.

use crate::files::Home;
use crate::files::locale::Language;
use crate::files::packs::{Pack, PackEntry};
use crate::games::Registration;
use crate::link::Link;
use crate::platform::{FilePath, Hosting};

/// The options hold for this run only, and leave the saved settings as they are.
pub struct Launch {
    pub home: Home,
    pub games: Vec<Registration>,
    pub destination: Destination,
    pub language: Option<Language>,
    pub pack: Option<(PackEntry, Pack)>,
    pub mute: bool,
    pub hosting: Hosting,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    Menu,
    /// The saved game, or the one that `shared` describes as a pasted text would.
    Game {
        name: &'static str,
        shared: Option<String>,
    },
    Level {
        game: &'static str,
        key: String,
        seed: Option<u64>,
    },
    Editor(Option<FilePath>),
    Link(Link),
}
