//! A game in the menu: its picture, its name and its buttons, in the shape that the screen calls for.

use super::showcase::GameEntry;
use crate::app::table::{Request, Start};
use crate::app::ui::prelude::*;

/// The size of a game's picture.
pub const COVER: Vec2 = Vec2::new(230.0, 170.0);
/// A large window gives the picture more room, and it is enlarged to fill that.
const GREATEST_ZOOM: f32 = 1.3;
const PHONE_PADDING: f32 = 6.0;
/// On a phone, with the space above each.
const NAME_HEIGHT: f32 = 50.0;
const TAGLINE_HEIGHT: f32 = 44.0;
const BUTTONS_HEIGHT: f32 = BUTTON_HEIGHT + PHONE_PADDING;
/// A desktop's window that is lower has no room for the taglines.
const TALL_ENOUGH: f32 = 660.0;

#[derive(Clone, Copy, PartialEq)]
enum Picture {
    /// The buttons are in two rows below the words.
    Above,
    /// Beside the words and the buttons.
    Left,
    /// Beside the words, with the buttons below both.
    UpperLeft,
}

pub(super) struct CardShape {
    picture: Picture,
    /// The least size of the felt that the picture lies on.
    felt: Vec2,
    zoom: f32,
    padding: f32,
    /// Around the words and the buttons.
    margin: f32,
    has_tagline: bool,
}

impl CardShape {
    pub fn on_a_desktop(screen: &Screen) -> Self {
        let zoom = if screen.is_narrow() || screen.size.y < TALL_ENOUGH {
            1.0
        } else {
            GREATEST_ZOOM
        };
        let (picture, around) = match screen.is_portrait() {
            true => (Picture::Left, Vec2::X * GAP),
            false => (Picture::Above, Vec2::Y * MARGIN),
        };
        Self {
            picture,
            felt: COVER * zoom + around,
            zoom,
            padding: GAP,
            margin: GAP,
            has_tagline: screen.size.y >= TALL_ENOUGH,
        }
    }

    pub fn on_a_lying_phone(card: Vec2) -> Self {
        let inner = card - 2.0 * PHONE_PADDING;
        let height = inner.y - NAME_HEIGHT - 2.0 * BUTTONS_HEIGHT;
        let has_tagline = height - TAGLINE_HEIGHT > COVER.y * 0.75;
        let height = height - if has_tagline { TAGLINE_HEIGHT } else { 0.0 };
        let felt = inner.with_y(height.min(COVER.y * GREATEST_ZOOM));
        Self::on_a_phone(Picture::Above, felt, has_tagline)
    }

    pub fn on_an_upright_phone(card: Vec2) -> Self {
        let inner = card - 2.0 * PHONE_PADDING;
        let above_buttons = inner.y - BUTTONS_HEIGHT;
        let height = above_buttons.min(COVER.y);
        let felt = Vec2::new((inner.x * 0.42).min(height * 1.4), height);
        Self::on_a_phone(
            Picture::UpperLeft,
            felt,
            height >= NAME_HEIGHT + 1.4 * TAGLINE_HEIGHT,
        )
    }

    fn on_a_phone(picture: Picture, felt: Vec2, has_tagline: bool) -> Self {
        let zoom = (felt / (COVER + GAP)).min_element();
        Self {
            picture,
            felt,
            zoom,
            padding: PHONE_PADDING,
            margin: 0.0,
            has_tagline,
        }
    }
}

pub(super) fn spawn_card(cards: &mut ChildSpawnerCommands, game: &GameEntry, shape: &CardShape) {
    let start = OnPress::trigger(Start {
        game: game.name,
        request: Request::Resume,
    });
    let (auto, rest) = (GridTrack::auto, || GridTrack::flex(1.0));
    let is_above = shape.picture == Picture::Above;
    let (grid_template_columns, grid_template_rows) = match is_above {
        true => (vec![rest()], vec![auto(), GridTrack::fr(1.0), auto()]),
        false => (
            vec![GridTrack::px(shape.felt.x), rest()],
            vec![GridTrack::fr(1.0), auto()],
        ),
    };
    let card = Node {
        display: Display::Grid,
        grid_template_columns,
        grid_template_rows,
        flex_grow: 1.0,
        flex_basis: if is_above { px(0) } else { Val::Auto },
        min_width: px(0),
        padding: UiRect::all(px(shape.padding)),
        row_gap: px(shape.padding),
        column_gap: px(shape.padding),
        border_radius: BorderRadius::all(px(PANEL_RADIUS)),
        ..default()
    };
    cards
        .spawn((card, Fill(Tone::Paper), soft_shadow()))
        .with_children(|card| {
            spawn_picture(card, game, shape, start.clone());
            spawn_words(card, game, shape);
            spawn_buttons(card, game, shape, start);
        });
}

fn spawn_picture(
    card: &mut ChildSpawnerCommands,
    game: &GameEntry,
    shape: &CardShape,
    start: OnPress,
) {
    let felt = Node {
        min_height: px(shape.felt.y),
        grid_row: GridPlacement::span(if shape.picture == Picture::Left { 2 } else { 1 }),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(px(PANEL_RADIUS - 6.0)),
        ..default()
    };
    let cover = Node {
        position_type: PositionType::Absolute,
        width: px(COVER.x),
        height: px(COVER.y),
        ..default()
    };
    let zoom = UiTransform::from_scale(Vec2::splat(shape.zoom));
    card.spawn((Name::new("cover"), felt, clickable(Face::Felt, start)))
        .with_children(|felt| {
            _ = felt
                .spawn((cover, zoom, Pickable::IGNORE))
                .with_children(game.cover)
        });
}

fn spawn_words(card: &mut ChildSpawnerCommands, game: &GameEntry, shape: &CardShape) {
    let words = Node {
        min_width: px(0),
        padding: UiRect::horizontal(px(shape.margin.max(4.0))),
        row_gap: px(shape.margin / 2.0),
        justify_content: match shape.picture {
            Picture::Above => JustifyContent::Start,
            Picture::Left | Picture::UpperLeft => JustifyContent::Center,
        },
        ..column()
    };
    card.spawn(words).with_children(|words| {
        words.spawn(heading(game.title.clone()));
        if shape.has_tagline {
            words.spawn(remark(game.tagline.clone()));
        }
        words.spawn(clipped(
            TextSize::SMALL.text(game.progress.clone(), Tone::AccentOnPaper),
        ));
    });
}

fn spawn_buttons(
    card: &mut ChildSpawnerCommands,
    game: &GameEntry,
    shape: &CardShape,
    start: OnPress,
) {
    let line = || Node {
        column_gap: px(0),
        flex_grow: 1.0,
        ..row()
    };
    let lines = Node {
        grid_column: GridPlacement::span(if shape.picture == Picture::UpperLeft {
            2
        } else {
            1
        }),
        flex_direction: match shape.picture {
            Picture::Above => FlexDirection::Column,
            Picture::Left | Picture::UpperLeft => FlexDirection::Row,
        },
        padding: UiRect::axes(px(shape.margin / 2.0), px(0)),
        ..default()
    };
    let share = |label| button(label).small().unpadded().growing();
    let play = share(if game.is_waiting {
        msg!("menu-continue")
    } else {
        msg!("menu-play")
    });
    let statistics = button(msg!("statistics-title"))
        .icon_only(Icon::Statistics)
        .small();
    card.spawn(lines).with_children(|lines| {
        lines.spawn((
            line(),
            children![(FirstFocus, play.face(Face::Accent).does(start))],
        ));
        lines.spawn(line()).with_children(|line| {
            line.spawn(share(game.levels_title.clone()).triggers(Overlay::Levels(game.name)));
            if game.has_daily {
                line.spawn(share(msg!("levels-page-daily")).triggers(Overlay::Daily(game.name)));
            }
            line.spawn(statistics.triggers(Overlay::Statistics(game.name)));
        });
    });
}
