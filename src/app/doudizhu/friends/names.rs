//! What the people at a table and its rules are called.

use rules::doudizhu::network::{Player, TableOptions, TableView};
use rules::doudizhu::{Bidding, Seat};

use crate::app::ui::prelude::*;

pub(super) fn name_of(player: &Player) -> Message {
    match player.computer {
        Some(skill) => skill.name(),
        None => Message::verbatim(&player.name),
    }
}

pub(super) fn name_at(view: &TableView, seat: Seat) -> Message {
    (view.seats[seat].as_ref()).map_or(msg!("friends-free-seat"), |it| name_of(&it.player))
}

/// Several things in one line.
pub(super) fn joined(items: impl IntoIterator<Item = Message>) -> Option<Message> {
    (items.into_iter()).reduce(|first, second| msg!("friends-and", first = first, second = second))
}

/// The names of several people.
pub(super) fn listed(names: impl IntoIterator<Item = Message>) -> Option<Message> {
    (names.into_iter()).reduce(|first, second| msg!("friends-both", first = first, second = second))
}

/// The rules in a line, less those that are off.
pub(super) fn summary_of(options: &TableOptions) -> Message {
    let rules = options.house_rules;
    let items = [
        options.games.map(|it| msg!("friends-games", count = it)),
        Some(match rules.bidding {
            Bidding::Points => msg!("doudizhu-table-by-points"),
            Bidding::CallAndRob => msg!("doudizhu-table-by-robbing"),
        }),
        rules.doubling.then(|| msg!("doudizhu-table-doubling")),
        rules.no_shuffle.then(|| msg!("doudizhu-table-no-shuffle")),
        options
            .clock
            .map(|it| msg!("friends-turn-of", seconds = it)),
        options.advice.then(|| msg!("friends-advice")),
    ];
    joined(items.into_iter().flatten()).unwrap_or(msg!("friends-rules"))
}
