//! The menu: a card for each game, and buttons for the rest.

use super::calendar::{dailies, today};
use super::menu_card::{CardShape, spawn_card};
use super::opening::Edit;
use super::showcase::{Games, Showcase};
use crate::app::table::GameHistory;
use crate::app::ui::prelude::*;
use crate::app::ui::widgets::TILE_HEIGHT;
use crate::files::levels;
use crate::files::store::Statistics;
use crate::platform::IS_A_BROWSER;

pub(super) fn plugin(app: &mut App) {
    let is_stale = scene_entered
        .or_eager(resource_changed::<Games>)
        .or_eager(resource_changed::<Screen>);
    app.add_systems(
        Update,
        spawn_menu
            .run_if(in_state(Scene::Menu))
            .run_if(is_stale)
            .in_set(Step::Arrange),
    );
}

pub(super) fn of_game<G: Showcase>(app: &mut App) {
    let is_due = resource_changed::<GameHistory<G>>.or_eager(scene_entered);
    app.add_systems(
        Update,
        note_progress::<G>
            .run_if(in_state(Scene::Menu))
            .run_if(is_due)
            .in_set(Step::Mirror),
    );
}

const PHONE_MARGIN: f32 = 12.0;
const PHONE_TITLE: f32 = 28.0;
/// The teapot and the title, with the margins.
const TITLE_ROOM: f32 = 200.0;
/// The title and the motto on an upright phone.
const PHONE_MASTHEAD: f32 = 64.0;

#[derive(Component, Default)]
struct Menu;

fn note_progress<G: Showcase>(mut games: ResMut<Games>, history: Res<GameHistory<G>>) {
    for game in games.0.iter_mut().filter(|game| game.name == G::NAME) {
        game.is_waiting = history.to_continue().is_some();
        let (all, keys) = (
            Statistics::of(history.records()).stars,
            levels::built_in_keys(G::NAME),
        );
        let stars = || {
            keys.iter()
                .filter_map(|key| all.get(key))
                .map(|&stars| usize::from(stars))
        };
        game.progress = msg!(
            "menu-progress",
            name = G::levels_title(),
            won = stars().count(),
            total = keys.len(),
            stars = if G::HAS_A_PATH { stars().sum() } else { 0 },
            streak = dailies(&history).streak(today()),
        );
    }
}

fn spawn_menu(mut panel: Panel<Menu>, games: Res<Games>, screen: Res<Screen>) {
    let (margin, gap, widest): (f32, f32, f32) = match (screen.is_small(), screen.is_portrait()) {
        (true, true) => (PHONE_MARGIN, GAP, 480.0),
        (true, false) => (GAP, GAP, 1020.0),
        (false, true) => (MARGIN, 12.0, 660.0),
        (false, false) => (MARGIN, if screen.is_narrow() { 12.0 } else { 24.0 }, 1020.0),
    };
    // With a `max_width`, the layout would count the lines of text before it applies that.
    let width = (screen.size.x - 2.0 * margin).min(widest);
    let (count, height) = (games.0.len() as f32, screen.size.y - 2.0 * margin);
    let share = |length: f32| (length + gap) / count - gap;
    let shape = if screen.is_low() {
        CardShape::on_a_lying_phone(Vec2::new(share(width), height - BUTTON_HEIGHT - GAP))
    } else if screen.is_small() {
        let left = height - PHONE_MASTHEAD - TILE_HEIGHT - 2.0 * GAP;
        CardShape::on_an_upright_phone(Vec2::new(width, share(left)))
    } else {
        CardShape::on_a_desktop(&screen)
    };
    let whole = Node {
        width: percent(100),
        height: percent(100),
        padding: UiRect::all(px(margin)),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::SpaceEvenly,
        ..column()
    };
    let across = Node {
        width: px(width),
        row_gap: px(0),
        column_gap: px(0),
        ..column()
    };
    let cards = Node {
        flex_direction: if screen.is_portrait() {
            FlexDirection::Column
        } else {
            FlexDirection::Row
        },
        column_gap: px(gap),
        row_gap: px(gap),
        ..across.clone()
    };
    panel.clear().spawn(whole).with_children(|menu| {
        if screen.is_small() {
            menu.spawn(across)
                .with_children(|top| spawn_phone_masthead(top, &games, &screen));
        } else {
            menu.spawn(masthead());
        }
        menu.spawn(cards).with_children(|cards| {
            for game in &games.0 {
                spawn_card(cards, game, &shape);
            }
        });
        if !screen.is_small() {
            let labelled = match screen.size.x {
                1100.0.. => usize::MAX,
                960.0.. => 4,
                760.0.. => 3,
                _ => 1,
            };
            menu.spawn(row()).with_children(|row| {
                for (index, (label, icon, action)) in others(&games).into_iter().enumerate() {
                    row.spawn(wooden(label, icon, index < labelled).does(action));
                }
            });
        } else if screen.is_portrait() {
            let below = Vec::from_iter(
                others(&games)
                    .into_iter()
                    .filter(|other| !is_in_the_corner(other.1)),
            );
            let line = Node {
                width: px(width),
                grid_template_columns: RepeatedGridTrack::auto(below.len() as u16),
                ..grid(1)
            };
            menu.spawn((line, Tiles)).with_children(|tiles| {
                for (label, icon, action) in below {
                    tiles.spawn(wooden(label, icon, true).does(action));
                }
            });
        }
    });
}

/// What the menu offers besides the games. The first are the last to lose their labels.
fn others(games: &Games) -> Vec<(Message, Icon, OnPress)> {
    let open = OnPress::trigger::<Overlay>;
    let mut others = Vec::from_iter(games.0.iter().filter_map(|game| game.menu_button.clone()));
    others.extend([
        (
            msg!("unfinished-title"),
            Icon::Clock,
            open(Overlay::Unfinished),
        ),
        (
            msg!("menu-editor"),
            Icon::Editor,
            OnPress::trigger(Edit::Latest),
        ),
        (msg!("packs-page-title"), Icon::Packs, open(Overlay::Packs)),
        (
            msg!("settings-title"),
            Icon::Settings,
            open(Overlay::Settings),
        ),
        (msg!("help-title"), Icon::Help, open(Overlay::Help)),
    ]);
    if !IS_A_BROWSER {
        others.push((
            msg!("menu-quit"),
            Icon::Quit,
            OnPress::trigger(Action::Quit),
        ));
    }
    others
}

/// On an upright phone, these symbols need no label and stand beside the title.
fn is_in_the_corner(icon: Icon) -> bool {
    matches!(icon, Icon::Packs | Icon::Settings | Icon::Help | Icon::Quit)
}

fn masthead() -> impl Bundle {
    let words = (
        Node {
            row_gap: px(0),
            ..column()
        },
        children![
            text(msg!("menu-title"), TEXT_TITLE, Tone::TableInk),
            text(msg!("menu-motto"), TEXT_BODY, Tone::TableInk),
        ],
    );
    (
        Node {
            column_gap: px(MARGIN),
            ..row()
        },
        children![
            picture(Look::Figure(Figure::Teapot), Vec2::splat(80.0)),
            words
        ],
    )
}

fn spawn_phone_masthead(top: &mut ChildSpawnerCommands, games: &Games, screen: &Screen) {
    let labelled = match screen.size.x {
        _ if screen.is_portrait() => 0,
        920.0.. => 3,
        820.0.. => 2,
        _ => 1,
    };
    let mut beside = others(games);
    beside.retain(|other| screen.is_low() || is_in_the_corner(other.1));
    let has_teapot = screen.size.x >= TITLE_ROOM + BUTTON_HEIGHT * beside.len() as f32;
    top.spawn(Node {
        column_gap: px(0),
        ..row()
    })
    .with_children(|line| {
        line.spawn(row()).with_children(|title| {
            if has_teapot {
                title.spawn(picture(Look::Figure(Figure::Teapot), Vec2::splat(40.0)));
            }
            title.spawn((
                text(msg!("menu-title"), PHONE_TITLE, Tone::TableInk),
                one_line(),
            ));
        });
        line.spawn(spacer());
        for (index, (label, icon, action)) in beside.into_iter().enumerate() {
            line.spawn(wooden(label, icon, index < labelled).small().does(action));
        }
    });
    if screen.is_portrait() {
        top.spawn((
            text(msg!("menu-motto"), TEXT_TINY, Tone::TableInk),
            one_line(),
        ));
    }
}
