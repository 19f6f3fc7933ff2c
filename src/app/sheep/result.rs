//! The page at the end of a level.

use rules::Game;
use rules::sheep::Sheep;

use super::advice::spawn_solver_buttons;
use crate::app::pages::ResultPage;
use crate::app::table::{Request, at_table};
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Overlay::Result, result_page.run_if(at_table::<Sheep>));
}

fn result_page(mut result: ResultPage<Sheep>, screen: Res<Screen>) {
    let table = result.table.clone();
    let game = table.game();
    if game.tiles_left() > 0 {
        let summary = msg!("sheep-table-lost-text", count = game.tiles_left());
        return result.write(msg!("sheep-table-lost"), summary, |page| {
            page.spawn(grid(if screen.is_upright_phone() { 1 } else { 2 }))
                .with_children(|grid| {
                    grid.spawn(
                        button(msg!("table-undo"))
                            .icon(Icon::Undo)
                            .triggers(Action::Undo),
                    );
                    grid.spawn(
                        button(msg!("sheep-table-retry"))
                            .icon(Icon::Restart)
                            .triggers(Request::Restart.of::<Sheep>()),
                    );
                    spawn_solver_buttons(grid, &table);
                });
        });
    }
    let streak = result.statistics(false).streak;
    result.write(
        msg!("sheep-table-won"),
        msg!("sheep-table-won-text", count = game.deal().tiles().len()),
        |page| {
            page.spawn((
                grid(3),
                children![
                    stat(
                        msg!("statistics-time"),
                        duration(table.save.elapsed_ms, false)
                    ),
                    stat(
                        msg!("statistics-moves"),
                        Message::verbatim(game.move_count())
                    ),
                    stat(msg!("statistics-streak"), Message::verbatim(streak)),
                ],
            ));
        },
    );
}
