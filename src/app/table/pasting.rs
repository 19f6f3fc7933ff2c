//! Text that is pasted at a table: a solution of its game, a failed one, or another game.

use super::game::TableGame;
use super::help::at_the_price_of_the_record;
use super::replay::watch;
use super::seating::Table;
use crate::app::ui::prelude::*;

/// `deal` takes the text for another game.
pub(super) fn answer_to_paste<G: TableGame>(
    text: &str,
    table: &Table<G>,
    deal: OnPress,
) -> OnPress {
    let setup = table.playthrough().setup();
    match G::solution_in(text, setup) {
        None => deal,
        Some(Err(fault)) => {
            let question = Question::new(msg!("table-no-solution"), fault);
            OnPress::trigger(
                question
                    .answer(msg!("table-no-solution-deal"), deal)
                    .or_cancel(),
            )
        }
        Some(Ok(playthrough)) => {
            let solved = table.save.played_as(playthrough);
            match table.is_live() {
                true => {
                    at_the_price_of_the_record::<G>(msg!("table-help-solves"), watch(solved, 0))
                }
                false => watch(solved, 0),
            }
        }
    }
}
