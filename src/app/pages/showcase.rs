//! How a game appears in the menu, the help, the settings and the lists.

use jiff::civil::Date;

use crate::app::table::{Table, TableGame};
use crate::app::ui::prelude::*;
use crate::files::store::{Record, Save, Settings, Statistics};

pub(super) fn of_game<G: Showcase>(app: &mut App) {
    app.world_mut().resource_mut::<Games>().0.push(GameEntry {
        name: G::NAME,
        title: G::title(),
        tagline: G::tagline(),
        cover: G::cover,
        is_waiting: false,
        progress: Message::verbatim(""),
        levels_title: G::levels_title(),
        has_daily: G::HAS_DAILY,
        has_a_bench: G::first_draft().is_some(),
        menu_button: G::menu_button(),
        options: |page, settings| {
            G::table_options(page, settings.of());
            G::new_game_options(page, settings.of());
        },
    });
}

pub trait Showcase: TableGame {
    /// Whether its built-in levels are a numbered path, with stars to earn.
    const HAS_A_PATH: bool = false;
    const RESULT_WIDTH: PageWidth = PageWidth::Medium;
    /// Whether its levels are drawn in the editor's scene.
    const EDITABLE: bool = false;

    /// What a new level starts as, for a game whose levels are made on a [page](super::BenchPage) of its own.
    fn first_draft() -> Option<Self::Level> {
        None
    }

    fn tagline() -> Message;
    fn help() -> Help;
    fn category_name(category: Self::Category) -> Message;

    /// Draws the game's picture in a node of [`COVER`](super::COVER) units.
    fn cover(frame: &mut ChildSpawnerCommands);

    /// Draws a level in a node of [`THUMBNAIL`](super::THUMBNAIL) units, and describes it.
    fn thumbnail(frame: &mut ChildSpawnerCommands, level: &Self::Level) -> Message;

    /// Draws an unfinished game in a node of the same size.
    fn snapshot(frame: &mut ChildSpawnerCommands, save: &Save<Self>);

    /// A button of its own, for the menu's row.
    fn menu_button() -> Option<(Message, Icon, OnPress)> {
        None
    }

    /// What its built-in levels are called.
    fn levels_title() -> Message {
        Self::title()
    }

    /// What marks a day in the calendar whose game was won.
    fn daily_prize(_: Date, _is_unhelped: bool) -> Option<Figure> {
        None
    }

    /// The settings that decide what the next game is like.
    fn new_game_options(_page: &mut ChildSpawnerCommands, _settings: &Self::Settings) {}

    /// The settings that take effect at once.
    fn table_options(_page: &mut ChildSpawnerCommands, _settings: &Self::Settings) {}

    /// Adds the game's own buttons to the menu at its table.
    fn pause_buttons(_grid: &mut ChildSpawnerCommands, _table: &Table<Self>) {}

    /// The name of the total that a category's records count toward, if they count toward one.
    fn total_of(_category: Self::Category) -> Option<Message> {
        Some(msg!("statistics-all"))
    }

    /// The game's own figures for one category or for the total, each a name and a value.
    fn figures(
        _category: Option<Self::Category>,
        _: &Statistics,
        _results: &[&Record<Self::Category>],
    ) -> Vec<(Message, Message)> {
        Vec::new()
    }
}

pub struct Help {
    /// Each a heading and a paragraph.
    pub rules: Vec<(Message, Message)>,
    /// Each a key and what it does.
    pub keys: Vec<(&'static str, Message)>,
    /// Draws what words would only spell. It follows the first paragraph.
    pub lesson: Option<fn(&mut ChildSpawnerCommands)>,
}

/// The games, in the order in which their plugins were added.
#[derive(Resource, Default)]
pub(super) struct Games(pub Vec<GameEntry>);

/// A game as the pages that list all games need it.
pub(super) struct GameEntry {
    pub name: &'static str,
    pub title: Message,
    pub tagline: Message,
    pub cover: fn(&mut ChildSpawnerCommands),
    /// Whether its latest game is unfinished.
    pub is_waiting: bool,
    pub progress: Message,
    pub levels_title: Message,
    pub has_daily: bool,
    pub has_a_bench: bool,
    pub menu_button: Option<(Message, Icon, OnPress)>,
    pub options: fn(&mut ChildSpawnerCommands, &Settings),
}
