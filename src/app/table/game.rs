//! What the table asks of a game, beyond its rules, its dealing and its advice.

use std::time::Duration;

use rules::Game;

use crate::app::ui::prelude::*;
use crate::files::levels;
use crate::files::store::Origin;
use crate::games::Adviser;

pub trait TableGame: Adviser {
    /// The pause between two moves of autoplay or of a replay.
    const PACE: Duration;

    fn title() -> Message;

    /// What several boards in a row are called, if not by the game's own title.
    fn run_title(_: Self::Category) -> Option<Message> {
        None
    }

    /// How the game stands, for the bar.
    fn status(&self) -> Message;

    /// Who gives the hints, in a game that also has a free kind. Players could take one for the
    /// other, so the bar then says what these cost, and its button asks first.
    fn adviser() -> Option<Message> {
        None
    }

    fn autoplay_name() -> Message {
        msg!("table-autoplay")
    }

    /// Whether this game ends in a page.
    fn has_result_page(_: &Origin<Self::Category>, _: &Self::Settings) -> bool {
        true
    }

    /// The tips that fit this stage of the game, shown one after the other to a beginner.
    fn tips(&self) -> Vec<Message> {
        Vec::new()
    }

    /// Whether the next move is the player's, and not a computer player's.
    fn awaits_player(&self) -> bool {
        self.outcome().is_none()
    }

    /// Whether the bar has buttons for undo and redo.
    fn has_undo(&self) -> bool {
        true
    }

    /// What Ctrl+Z does here, or why it does nothing. There is at least one move.
    fn undo(playthrough: &Playthrough<Self>) -> Result<Rewind<Self>, Message> {
        Ok(Rewind::To(playthrough.moves().len() - 1))
    }

    fn redo(playthrough: &Playthrough<Self>) -> Option<Rewind<Self>> {
        (!playthrough.undone().is_empty()).then(|| Rewind::To(playthrough.moves().len() + 1))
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

/// What a game is called in the bar and in lists.
pub fn title_of<G: TableGame>(origin: &Origin<G::Category>) -> Message {
    let daily = |date: &str| msg!("levels-page-daily-of", date = date);
    let title = (origin.level.as_deref().and_then(levels::built_in_title))
        .or_else(|| origin.daily.as_deref().map(daily))
        .or_else(|| (origin.in_match).map(|it| msg!("table-game-of", game = it.game, of = it.of)))
        .or_else(|| origin.title.as_ref().map(Message::verbatim))
        .or_else(|| G::run_title(origin.category))
        .unwrap_or_else(G::title);
    match origin.leg {
        Some(leg) => msg!("table-leg", title = title, number = leg.number, of = leg.of),
        None => title,
    }
}
