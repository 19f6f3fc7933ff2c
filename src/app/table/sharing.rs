//! Handing a game to somebody else, so that two people play the same one.

use super::game::TableGame;
use super::help::at_the_price_of_the_record;
use super::seating::Table;
use crate::app::ui::prelude::*;
use crate::link::Link;
use crate::platform;

pub(super) fn plugin<G: TableGame>(app: &mut App) {
    app.add_observer(copy::<G>);
}

/// Whether seeing the game's code would cost its record.
pub fn is_secret<G: TableGame>(table: &Table<G>) -> bool {
    table.is_live() && table.game().has_secrets() && !table.save.assisted
}

fn copy<G: TableGame>(action: On<Action>, mut commands: Commands, table: If<Res<Table<G>>>) {
    if *action != Action::Copy {
        return;
    }
    let Some(code) = G::code(&table.save) else {
        return commands.trigger(Notice::refusal(msg!("table-nothing-to-copy")));
    };
    let link = Link::to(G::NAME, Some(code.clone())).to_string();
    let copy = OnPress::new(move |world| platform::share(world, &code, &link));
    let copy = match table.is_live() && table.game().has_secrets() {
        true => at_the_price_of_the_record::<G>(msg!("table-help-reveals"), copy),
        false => copy,
    };
    commands.queue(move |world: &mut World| copy.run(world));
}
