//! The rules of whatever is open, and its keys, or for a finger its buttons.

use super::showcase::{Help, Showcase};
use crate::app::keeper::Keeper;
use crate::app::table::at_table;
use crate::app::ui::prelude::*;
use crate::app::ui::scene::ClosePage;
use crate::app::ui::theme::ICON_SIZE;
use crate::app::ui::words::anywhere;
use crate::platform::{IS_A_BROWSER, shortcut_name};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_by_key)
        .add_page(Overlay::Help, about_page.run_if(in_state(Scene::Menu)));
}

pub(super) fn of_game<G: Showcase>(app: &mut App) {
    app.add_page(Overlay::Help, game_page::<G>.run_if(at_table::<G>));
}

fn open_by_key(action: On<Action>, mut commands: Commands, pages: Res<Pages>) {
    match *action {
        Action::Help if pages.top() == Overlay::Help => commands.trigger(ClosePage),
        Action::Help => commands.trigger(Overlay::Help),
        _ => {}
    }
}

fn about_page(mut page: Page, keeper: Res<Keeper>) {
    let folder = match IS_A_BROWSER {
        true => msg!("browser-as-a-place"),
        false => Message::verbatim(keeper.home().root.to_string()),
    };
    let mut help = Help {
        rules: vec![
            (msg!("help-games"), msg!("help-games-text")),
            (msg!("levels-page-daily"), msg!("help-daily-text")),
            (msg!("friends-title"), msg!("help-friends-text")),
            (msg!("help-promise"), msg!("help-promise-text")),
            (
                msg!("help-own-files"),
                msg!("help-own-files-text", folder = folder),
            ),
            (
                msg!("help-credits"),
                msg!("help-credits-text", version = env!("CARGO_PKG_VERSION")),
            ),
        ],
        keys: vec![("Ctrl+O", msg!("help-key-open"))],
        lesson: None,
    };
    if !IS_A_BROWSER {
        help.keys.push(("Ctrl+Q", msg!("menu-quit")));
    }
    write_help(&mut page, msg!("menu-title"), help);
}

fn game_page<G: Showcase>(mut page: Page) {
    let mut help = G::help();
    let hint = G::adviser().map_or(msg!("help-key-hint"), |_| msg!("help-key-adviser"));
    let autoplay = msg!("help-key-autoplay", name = G::autoplay_name());
    help.keys.extend([
        ("H", hint.clone()),
        ("Enter", msg!("help-key-confirm")),
        ("A", autoplay.clone()),
        ("Ctrl+Z, Ctrl+Y", msg!("help-key-undo")),
        ("Ctrl+N", msg!("help-key-new")),
        ("Ctrl+C, Ctrl+V", msg!("help-key-share")),
    ]);
    let buttons = vec![
        (Icon::Hint, hint),
        (Icon::Autoplay, autoplay),
        (Icon::Undo, msg!("table-undo")),
        (Icon::Menu, msg!("help-button-menu")),
    ];
    write_with_buttons(&mut page, G::title(), help, buttons);
}

/// Writes a help page, and adds to it the keys that work everywhere.
fn write_help(page: &mut Page, title: Message, help: Help) {
    write_with_buttons(page, title, help, Vec::new());
}

/// With what the icons mean, for a finger.
pub fn write_with_buttons(
    page: &mut Page,
    title: Message,
    mut help: Help,
    buttons: Vec<(Icon, Message)>,
) {
    let (pointing, is_low) = (page.pointing(), page.screen().is_low());
    help.keys.extend([
        ("Tab", msg!("help-key-focus")),
        ("Esc", msg!("help-key-back")),
        ("P", msg!("help-key-pack")),
        ("M", msg!("help-key-mute")),
        ("F1", msg!("help-title")),
        ("F11", msg!("settings-full-screen")),
    ]);
    let table = Node {
        display: Display::Grid,
        grid_template_columns: vec![GridTrack::auto(), GridTrack::flex(1.0)],
        align_items: AlignItems::Center,
        justify_items: JustifyItems::Start,
        column_gap: px(2.0 * GAP),
        row_gap: px(4),
        flex_shrink: 0.0,
        ..default()
    };
    page.write(
        title,
        PageWidth::Medium,
        |page| {
            for (heading, paragraph) in help.rules {
                page.spawn(section(heading));
                page.spawn((
                    Node {
                        flex_shrink: 0.0,
                        ..default()
                    },
                    body(paragraph),
                    anywhere(),
                ));
                if let Some(draw) = help.lesson.take() {
                    draw(page);
                }
            }
            if pointing == Pointing::Finger {
                page.spawn(section(msg!("help-buttons")));
                page.spawn(table).with_children(|table| {
                    for (symbol, meaning) in buttons {
                        table.spawn(icon(symbol, ICON_SIZE, Tone::Ink));
                        table.spawn(text(meaning, TEXT_SMALL, Tone::Ink));
                    }
                });
                page.spawn(remark(msg!("help-hold")));
                return;
            }
            page.spawn(section(msg!("help-keys")));
            page.spawn(table).with_children(|table| {
                for (key, meaning) in help.keys {
                    table.spawn(keycap(key));
                    table.spawn(text(meaning, TEXT_SMALL, Tone::Ink));
                }
            });
        },
        |footer| {
            // A column for one button would take a third of the page.
            if is_low {
                return;
            }
            footer.spawn((
                FirstFocus,
                button(msg!("help-done"))
                    .face(Face::Accent)
                    .triggers(ClosePage),
            ));
        },
    );
}

fn keycap(key: &str) -> impl Bundle + use<> {
    let key = shortcut_name(key);
    let node = Node {
        padding: UiRect::axes(px(GAP), px(3)),
        border_radius: BorderRadius::all(px(6)),
        ..default()
    };
    (
        node,
        Fill(Tone::Inset),
        children![(
            text(Message::verbatim(key), TEXT_SMALL, Tone::Ink),
            one_line()
        )],
    )
}
