//! What a level file holds.

use super::Puzzle;
use rules::Game;
use rules::doudizhu::{Endgame, Host};
use rules::fifteen::Fifteen;
use rules::sheep::{Layout, Sheep};

/// A level that was loaded is playable. One that is only to be written may be unfinished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub name: Option<String>,
    pub author: Option<String>,
    pub content: Content,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    Doudizhu(Endgame),
    /// Loading sorts the places by layer, row and column, so that a seed gives the same deal
    /// however the file spells the layout.
    Sheep(Layout),
    Fifteen(Puzzle),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameKind {
    Doudizhu,
    Sheep,
    Fifteen,
}

/// A Sheep level for the editor, whose layout may have [problems](Layout::problems).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub name: Option<String>,
    pub author: Option<String>,
    pub layout: Layout,
    /// Saving over the file would lose its author's comments.
    pub has_comments: bool,
    /// The file is another program's, so it is to be saved under a new name.
    pub is_foreign: bool,
}

impl Level {
    pub fn unnamed(content: Content) -> Self {
        Self {
            name: None,
            author: None,
            content,
        }
    }

    pub fn game(&self) -> GameKind {
        match self.content {
            Content::Doudizhu(_) => GameKind::Doudizhu,
            Content::Sheep(_) => GameKind::Sheep,
            Content::Fifteen(_) => GameKind::Fifteen,
        }
    }
}

impl From<Draft> for Level {
    fn from(draft: Draft) -> Self {
        Self {
            name: draft.name,
            author: draft.author,
            content: Content::Sheep(draft.layout),
        }
    }
}

impl GameKind {
    pub const ALL: [Self; 3] = [Self::Doudizhu, Self::Sheep, Self::Fifteen];

    /// The game's name in commands, folders and keys.
    pub fn id(self) -> &'static str {
        match self {
            Self::Doudizhu => Host::NAME,
            Self::Sheep => Sheep::NAME,
            Self::Fifteen => Fifteen::NAME,
        }
    }

    /// The name that its level files open with.
    pub(super) fn outer_name(self) -> &'static str {
        match self {
            Self::Doudizhu => "Doudizhu",
            Self::Sheep => "Sheep",
            Self::Fifteen => "Fifteen",
        }
    }
}
