//! What moving a home needs to know of the games.

use std::io;
use std::path::{Path, PathBuf};

use rules::Message;

use crate::files::store::{LevelKeys, Merged, Recorded, Settings, Sink, Store};

pub struct Cargo {
    pub games: Vec<GameCargo>,
    /// The defaults.
    pub settings: Settings,
}

/// Gives the path that a file has in another home, if it has one.
pub type Redirect<'a> = &'a dyn Fn(&Path) -> Option<PathBuf>;
type RedirectDraft = fn(&str, Redirect) -> Option<String>;

/// One game's saves, records, replays and drafts.
#[derive(Clone, Copy)]
pub struct GameCargo {
    pub(super) pack: fn(&Store, Sink) -> Result<(), Message>,
    pub(super) merge: fn(&Store, &Store, &LevelKeys) -> io::Result<Merged>,
    redirect_draft: RedirectDraft,
}

impl Cargo {
    /// A draft's text, with another path for the file that it is saved to.
    pub(super) fn redirect_draft(&self, text: &str, moved: Redirect) -> String {
        let redirected = (self.games.iter()).find_map(|game| (game.redirect_draft)(text, moved));
        redirected.unwrap_or_else(|| text.to_owned())
    }
}

impl GameCargo {
    pub const fn of<G: Recorded>(redirect_draft: RedirectDraft) -> Self {
        Self {
            pack: Store::pack_game::<G>,
            merge: Store::merge_game::<G>,
            redirect_draft,
        }
    }
}
