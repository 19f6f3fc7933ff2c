//! What the people at a table and its rules are called.

use rules::doudizhu::network::{Player, TableOptions, TableView};
use rules::doudizhu::{Bidding, Seat};

use crate::app::doudizhu::characters::Character;
use crate::app::doudizhu::seat_view::Companion;
use crate::app::ui::prelude::*;

pub(super) fn name_of(player: &Player) -> Message {
    Companion::new(&player.name, Character(player.portrait)).name()
}

pub(super) fn name_at(view: &TableView, seat: Seat) -> Message {
    (view.seats[seat].as_ref()).map_or(msg!("friends-free-seat"), |it| name_of(&it.player))
}

/// Several things in one line.
pub(super) fn joined(items: impl IntoIterator<Item = Message>) -> Option<Message> {
    (items.into_iter()).reduce(|first, second| msg!("friends-and", first = first, second = second))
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
        rules.wild_cards.then(|| msg!("doudizhu-table-wild-cards")),
        rules.open_hands.then(|| msg!("doudizhu-table-open-hands")),
        options
            .clock
            .map(|it| msg!("friends-turn-of", seconds = it)),
        options.advice.then(|| msg!("friends-advice")),
    ];
    joined(items.into_iter().flatten()).unwrap_or(msg!("friends-rules"))
}
