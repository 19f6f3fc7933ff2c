//! What the shell asks of a game, beyond its rules.

use std::time::Duration;

use bevy::prelude::*;
use jiff::civil::Date;

use super::{Advice, Table};
use crate::files::Home;
use crate::files::levels::Level;
use crate::files::store::{Origin, Save, Score, Settings, Statistics, Store};
use rules::{Game, Message, Playthrough, Stop};

pub trait TableGame: Listing + Dealer + Adviser {
    /// Whether a best time is worth announcing.
    const IS_A_RACE: bool = false;

    /// How the game stands, for the bar.
    fn status(&self) -> Message;

    /// Whether the next move is the player's, and not a computer player's.
    fn awaits_player(&self) -> bool {
        self.outcome().is_none()
    }

    /// Whether the bar has buttons for undo and redo.
    fn has_undo(&self) -> bool {
        true
    }

    /// Whether trying a deal again is part of the game. If not, a second try sets no record.
    fn invites_retries(&self) -> bool {
        true
    }

    /// What Ctrl+Z does here, or why it does nothing. There is at least one move.
    fn undo(playthrough: &Playthrough<Self>) -> Result<Rewind<Self>, Message> {
        Ok(Rewind::To(playthrough.moves().len() - 1))
    }

    fn redo(playthrough: &Playthrough<Self>) -> Option<Rewind<Self>> {
        (!playthrough.undone().is_empty()).then(|| Rewind::To(playthrough.moves().len() + 1))
    }

    /// Adds the game's own buttons to the menu at its table.
    fn pause_buttons(_grid: &mut ChildSpawnerCommands, _table: &Table<Self>) {}

    /// What the finished game was worth.
    fn worth(&self) -> Score {
        Score::default()
    }
}

/// A way through a game's history.
#[derive(Event, Clone)]
pub enum Rewind<G: Game> {
    /// To the position after this many moves.
    To(usize),
    /// The same, at the price of the game's record.
    Assisted(usize),
    /// The rules have a move for it.
    By(G::Move),
}

/// How a game appears in the menu, the help and the lists.
pub trait Listing: Game {
    fn title() -> Message;
    fn tagline() -> Message;
    /// What its built-in levels are called.
    fn levels_title() -> Message;
    /// Draws the game's picture in a node of [`COVER`](crate::app::pages::COVER) units.
    fn cover(frame: &mut ChildSpawnerCommands);
    /// Draws a level in a node of [`THUMBNAIL`](crate::app::pages::THUMBNAIL) units, and
    /// describes it in a few words.
    fn thumbnail(frame: &mut ChildSpawnerCommands, level: &Level) -> Message;
    /// Whether the editor opens this game's levels.
    const EDITABLE: bool = false;
    fn help() -> Help;
    /// The tips that fit this stage of the game, shown one after the other to a beginner.
    fn tips(&self) -> Vec<Message>;
    /// The settings that decide what the next game is like.
    fn new_game_options(page: &mut ChildSpawnerCommands, settings: &Settings);
    /// The settings that take effect at once.
    fn table_options(page: &mut ChildSpawnerCommands, settings: &Settings);
    /// Names a group of records.
    fn category_name(category: &str) -> Message;
    /// The game's own figures for the statistics, each a name and a value.
    fn figures(statistics: &Statistics) -> Vec<(Message, Message)>;
}

pub struct Help {
    /// Each a heading and a paragraph.
    pub rules: Vec<(Message, Message)>,
    /// Each a key and what it does.
    pub keys: Vec<(&'static str, Message)>,
}

/// How new games come about.
pub trait Dealer: Game {
    const HAS_DAILY: bool;

    /// The key of the level that a new game is played on, for a game that needs one.
    /// `last` is the game that it follows.
    fn level_for_new_game(_last: Option<&Origin>, _tools: &Tools) -> Option<String> {
        None
    }

    /// Runs in the background.
    fn deal(wish: Wish, tools: &Tools, stop: Stop) -> Result<Save<Self>, Message>;

    /// The text that [`Wish::Shared`] turns into this game again.
    fn share(save: &Save<Self>) -> Option<String>;

    /// The position in play as a level, if the game can write one now.
    fn as_level(_playthrough: &Playthrough<Self>) -> Option<Level> {
        None
    }
}

pub enum Wish {
    /// A game as the settings describe it, or one more of the kind of `last`.
    New {
        last: Option<Origin>,
    },
    /// With a seed, the game is the one that the command line deals, whatever the settings.
    Level {
        level: Level,
        seed: Option<u64>,
    },
    Daily(Date),
    /// What was pasted: a seed, or the text from [`Dealer::share`].
    Shared(String),
}

/// What a background job may use.
#[derive(Clone)]
pub struct Tools {
    pub home: Home,
    pub store: Store,
    pub settings: Settings,
}

/// Where hints and autoplay come from.
pub trait Adviser: Game {
    /// The pause between two moves of autoplay or of a replay.
    const PACE: Duration;
    /// What the game keeps between searches.
    type Memory: Resource + Clone;

    /// Runs in the background, when it is the player's turn.
    fn advise(playthrough: &Playthrough<Self>, memory: &Self::Memory, stop: Stop) -> Advice<Self>;

    /// The moves to offer after the best one, when the advice lists none. This must be quick.
    fn alternatives(&self) -> Vec<Self::Move> {
        Vec::new()
    }
}
