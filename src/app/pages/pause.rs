//! The menu at a table.

use bevy::prelude::*;

use crate::app::packs::Icon;
use crate::app::ui::focus::FirstFocus;
use crate::app::ui::keys::Action;
use crate::app::ui::notices::Notice;
use crate::app::keeper::Keeper;
use crate::app::ui::scene::{ClosePage, Overlay, Scene};
use crate::app::table::{Request, Table, TableGame, at_table};
use crate::app::ui::widgets::{
    AddPage, Face, OnPress, Page, PageWidth, button, grid, inset, lines, row,
};
use crate::app::ui::words::{Speech, one_line, remark};
use crate::files::levels::{self, Level};
use rules::Message;
use rules::msg;

pub(super) fn of_game<G: TableGame>(app: &mut App) {
    app.add_page(Overlay::Pause, pause_page::<G>.run_if(at_table::<G>));
}

fn pause_page<G: TableGame>(mut page: Page, table: Res<Table<G>>, keeper: Res<Keeper>) {
    let has_previous = keeper
        .previous::<G>()
        .is_some_and(|save| save.playthrough.game().outcome().is_none());
    page.write(
        msg!("pause-title"),
        PageWidth::Narrow,
        |page| {
            page.spawn((
                FirstFocus,
                button(msg!("pause-resume"))
                    .icon(Icon::Play)
                    .face(Face::Accent)
                    .triggers(ClosePage),
            ));
            page.spawn(grid(2)).with_children(|grid| {
                grid.spawn(
                    button(msg!("table-new-game"))
                        .icon(Icon::New)
                        .triggers(Request::Another.of::<G>()),
                );
                grid.spawn(
                    button(msg!("pause-restart"))
                        .icon(Icon::Restart)
                        .triggers(Request::Restart.of::<G>()),
                );
                grid.spawn(
                    button(msg!("levels-page-open"))
                        .icon(Icon::Levels)
                        .triggers(Overlay::Levels(G::NAME)),
                );
                grid.spawn(
                    button(msg!("statistics-title"))
                        .icon(Icon::Statistics)
                        .triggers(Overlay::Statistics(G::NAME)),
                );
                grid.spawn(
                    button(msg!("packs-page-title"))
                        .icon(Icon::Packs)
                        .triggers(Overlay::Packs),
                );
                grid.spawn(
                    button(msg!("settings-title"))
                        .icon(Icon::Settings)
                        .triggers(Overlay::Settings),
                );
                if has_previous {
                    grid.spawn(
                        button(msg!("pause-previous"))
                            .icon(Icon::Undo)
                            .triggers(Request::Previous.of::<G>()),
                    );
                }
                if let Some(level) = G::as_level(table.playthrough()) {
                    grid.spawn(
                        button(msg!("pause-save-level"))
                            .icon(Icon::Save)
                            .does(save_as_level::<G>(level)),
                    );
                }
                G::pause_buttons(grid, &table);
            });
            if let Some(code) = G::share(&table.save) {
                page.spawn(share_row(&code));
            }
        },
        |footer| {
            footer.spawn(
                button(msg!("help-title"))
                    .icon(Icon::Help)
                    .growing()
                    .triggers(Overlay::Help),
            );
            footer.spawn(
                button(msg!("pause-main-menu"))
                    .icon(Icon::Menu)
                    .growing()
                    .triggers(Scene::Menu),
            );
        },
    );
}

/// A long code loses its start, since the seed is at its end.
fn shortened(code: &str) -> String {
    // Enough for a 4×4 board.
    const ROOM: usize = 37;
    match code.char_indices().nth_back(ROOM) {
        Some((cut, letter)) => format!("…{}", &code[cut + letter.len_utf8()..]),
        None => code.to_owned(),
    }
}

fn share_row(code: &str) -> impl Bundle + use<> {
    (
        inset(row()),
        children![
            (
                lines(),
                children![
                    remark(msg!("pause-share")),
                    (remark(Message::verbatim(shortened(code))), one_line())
                ]
            ),
            button(msg!("pause-copy"))
                .icon_only(Icon::Copy)
                .face(Face::Paper)
                .triggers(Action::Copy),
            button(msg!("pause-paste"))
                .icon_only(Icon::Paste)
                .face(Face::Paper)
                .triggers(Action::Paste),
        ],
    )
}

fn save_as_level<G: TableGame>(level: Level) -> OnPress {
    OnPress::new(move |world| {
        let when = jiff::ZonedDateTime::now()
            .strftime("%Y-%m-%d %H.%M")
            .to_string();
        let name = format!("{} {when}", world.resource::<Speech>().say(&G::title()));
        let level = Level {
            name: Some(name.clone()),
            ..level.clone()
        };
        let notice = match levels::save_new(
            &level,
            &world.resource::<Keeper>().home.levels().key().to_owned(),
            &name,
        ) {
            Ok(path) => Notice::news(msg!("pause-level-saved", path = path.display().to_string())),
            Err(error) => Notice::refusal(msg!("pause-level-not-saved", cause = error.to_string())),
        };
        world.trigger(notice);
    })
}
