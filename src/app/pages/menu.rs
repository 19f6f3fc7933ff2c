//! The menu: each game as a large picture, and a row of buttons for the rest.

use super::opening::Edit;
use super::showcase::{GameEntry, Games, Showcase};
use crate::app::table::{GameHistory, Request, Start};
use crate::app::ui::prelude::*;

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
    let is_due = resource_changed::<GameHistory<G>>;
    app.add_systems(
        Update,
        note_waiting::<G>.run_if(is_due).in_set(Step::Mirror),
    );
}

/// The size of a game's picture.
pub const COVER: Vec2 = Vec2::new(230.0, 170.0);

#[derive(Component, Default)]
struct Menu;

fn note_waiting<G: Showcase>(mut games: ResMut<Games>, history: Res<GameHistory<G>>) {
    for game in games.0.iter_mut().filter(|game| game.name == G::NAME) {
        game.is_waiting = history.to_continue().is_some();
    }
}

fn spawn_menu(mut panel: Panel<Menu>, games: Res<Games>, screen: Res<Screen>) {
    let whole = Node {
        width: percent(100),
        height: percent(100),
        padding: UiRect::all(px(MARGIN)),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::SpaceEvenly,
        ..column()
    };
    let widest = if screen.is_portrait() { 660.0 } else { 1020.0 };
    let cards = Node {
        flex_direction: if screen.is_portrait() {
            FlexDirection::Column
        } else {
            FlexDirection::Row
        },
        // With a `max_width`, the layout would count the lines of text before it applies that.
        width: px((screen.size.x - 2.0 * MARGIN).min(widest)),
        column_gap: px(if screen.is_narrow() { 12 } else { 24 }),
        row_gap: px(12),
        ..default()
    };
    panel.clear().spawn(whole).with_children(|menu| {
        menu.spawn(masthead());
        menu.spawn(cards).with_children(|cards| {
            for game in &games.0 {
                spawn_card(cards, game, &screen);
            }
        });
        menu.spawn(row())
            .with_children(|buttons| spawn_buttons(buttons, &screen));
    });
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

fn spawn_card(cards: &mut ChildSpawnerCommands, game: &GameEntry, screen: &Screen) {
    let upright = !screen.is_portrait();
    let start = OnPress::trigger(Start {
        game: game.name,
        request: Request::Resume,
    });
    let card = Node {
        flex_direction: if upright {
            FlexDirection::Column
        } else {
            FlexDirection::Row
        },
        flex_grow: 1.0,
        flex_basis: if upright { px(0) } else { Val::Auto },
        min_width: px(0),
        padding: UiRect::all(px(GAP)),
        border_radius: BorderRadius::all(px(PANEL_RADIUS)),
        ..default()
    };
    // A large window gives the picture more room, and it is enlarged to fill that.
    let zoom = if screen.is_narrow() { 1.0 } else { 1.3 };
    let frame = Node {
        height: px(COVER.y * zoom + if upright { MARGIN } else { 0.0 }),
        min_width: if upright {
            px(0)
        } else {
            px(COVER.x * zoom + GAP)
        },
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(px(PANEL_RADIUS - 6.0)),
        ..default()
    };
    let cover = Node {
        width: px(COVER.x),
        height: px(COVER.y),
        flex_shrink: 0.0,
        ..default()
    };
    let words = Node {
        flex_grow: 1.0,
        flex_shrink: 1.0,
        min_width: px(0),
        padding: UiRect::new(
            px(if upright { GAP } else { MARGIN }),
            px(GAP),
            px(GAP),
            px(GAP),
        ),
        row_gap: px(4),
        ..column()
    };
    cards
        .spawn((card, Fill(Tone::Paper), soft_shadow()))
        .with_children(|card| {
            card.spawn((
                Name::new("cover"),
                frame,
                clickable(Face::Felt, start.clone()),
            ))
            .with_children(|frame| {
                frame
                    .spawn((
                        cover,
                        UiTransform::from_scale(Vec2::splat(zoom)),
                        Pickable::IGNORE,
                    ))
                    .with_children(game.cover);
            });
            card.spawn(words).with_children(|words| {
                words.spawn(heading(game.title.clone()));
                words.spawn(remark(game.tagline.clone()));
                words.spawn(spacer());
                let play = button(if game.is_waiting {
                    msg!("menu-continue")
                } else {
                    msg!("menu-play")
                });
                words.spawn((
                    Node {
                        margin: UiRect::top(px(GAP)),
                        column_gap: px(6),
                        ..row()
                    },
                    children![
                        (FirstFocus, play.face(Face::Accent).growing().does(start)),
                        button(msg!("levels-page-open"))
                            .icon_only(Icon::Levels)
                            .triggers(Overlay::Levels(game.name)),
                        button(msg!("statistics-title"))
                            .icon_only(Icon::Statistics)
                            .triggers(Overlay::Statistics(game.name)),
                    ],
                ));
            });
        });
}

fn spawn_buttons(buttons: &mut ChildSpawnerCommands, screen: &Screen) {
    let roomy = !screen.is_narrow();
    buttons
        .spawn(wooden(msg!("unfinished-title"), Icon::Clock, true).triggers(Overlay::Unfinished));
    buttons.spawn(wooden(msg!("menu-editor"), Icon::Editor, true).triggers(Edit::Latest));
    buttons.spawn(
        wooden(msg!("packs-page-title"), Icon::Packs, screen.size.x > 700.0)
            .triggers(Overlay::Packs),
    );
    buttons
        .spawn(wooden(msg!("settings-title"), Icon::Settings, roomy).triggers(Overlay::Settings));
    buttons.spawn(wooden(msg!("help-title"), Icon::Help, roomy).triggers(Overlay::Help));
    buttons.spawn(wooden(msg!("menu-quit"), Icon::Quit, roomy).triggers(Action::Quit));
}
