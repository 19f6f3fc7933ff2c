//! Fifteen in the menu, the help, the settings and the lists.

use std::time::Duration;

use rules::Game;
use rules::fifteen::{Board, Fifteen, GAP, Size};

use super::picture::browse_button;
use super::scoreboard::best_times;
use crate::app::packs::Fit;
use crate::app::pages::{COVER, Help, Showcase, THUMBNAIL};
use crate::app::table::{Table, TableGame, pack_picture_index, pack_picture_name};
use crate::app::ui::prelude::*;
use crate::files::packs::Bytes;
use crate::files::store::{Record, Save, Statistics};
use crate::games::fifteen::{Discipline, FifteenSettings, Numbers, Puzzle, TileColors};

/// How many of the pack's pictures are offered.
const PICTURES: usize = 4;

impl TableGame for Fifteen {
    const PACE: Duration = Duration::from_millis(150);

    fn title() -> Message {
        msg!("fifteen-table-title")
    }

    fn status(&self) -> Message {
        let (size, moves) = (self.board().size(), self.move_count());
        msg!(
            "fifteen-table-status",
            width = size.width(),
            height = size.height(),
            moves = moves
        )
    }

    fn tips(&self) -> Vec<Message> {
        vec![
            msg!("fifteen-table-tip-click"),
            msg!("fifteen-table-tip-order"),
            msg!("fifteen-table-tip-photo"),
        ]
    }
}

impl Showcase for Fifteen {
    const IS_A_RACE: bool = true;

    fn tagline() -> Message {
        msg!("fifteen-table-tagline")
    }

    fn levels_title() -> Message {
        msg!("fifteen-table-levels")
    }

    fn cover(frame: &mut ChildSpawnerCommands) {
        const CELL: f32 = 48.0;
        let board = Rect::from_center_size(COVER / 2.0, Vec2::splat(3.0 * CELL));
        let wood = Node {
            border_radius: BorderRadius::all(px(BUTTON_RADIUS)),
            ..node_at(board.inflate(7.0))
        };
        frame.spawn((wood, Fill(Tone::Wood), Pickable::IGNORE));
        // The menu enlarges this, and clipping ignores that, so the tiles are cut by lines of wood.
        let look = Look::Picture {
            index: 0,
            side: 512,
            fit: Fit::Fill(1.0),
        };
        frame.spawn(picture_at(look, board.min, board.size()));
        let cut = |axis: Vec2, at: f32| {
            let size = board.size() * (1.0 - axis) + 2.0 * axis;
            Rect::from_center_size(board.center() + axis * at, size)
        };
        let cuts = Vec2::AXES.map(|axis| [-0.5, 0.5].map(|at| cut(axis, at * CELL)));
        let gap = Rect::from_corners(board.max - CELL, board.max + 1.0);
        for &area in cuts.as_flattened().iter().chain([&gap]) {
            frame.spawn((node_at(area), Fill(Tone::Wood), Pickable::IGNORE));
        }
    }

    fn thumbnail(frame: &mut ChildSpawnerCommands, puzzle: &Puzzle) -> Message {
        let size = thumbnail_size(puzzle.size());
        match &puzzle.picture {
            Some(file) => {
                let sketch = Sketch::of_file(
                    Bytes::Shared(file.bytes.to_vec().into()),
                    256,
                    Fit::Fill(size.x / size.y),
                );
                frame.spawn(picture(Look::Sketch(sketch), size));
            }
            None => spawn_small_board(frame, &puzzle.board(0)),
        }
        size_name(puzzle.size())
    }

    /// The board at its start: the present one could be studied here while the clock stands.
    fn snapshot(frame: &mut ChildSpawnerCommands, save: &Save<Self>) {
        spawn_small_board(frame, save.playthrough.setup());
    }

    fn pause_buttons(grid: &mut ChildSpawnerCommands, _: &Table<Self>) {
        grid.spawn(browse_button());
    }

    fn help() -> Help {
        Help {
            lesson: None,
            rules: vec![
                (msg!("help-aim"), msg!("fifteen-table-help-aim")),
                (msg!("help-mouse"), msg!("fifteen-table-help-mouse")),
                (
                    msg!("fifteen-table-help-times"),
                    msg!("fifteen-table-help-times-text"),
                ),
                (
                    msg!("fifteen-table-picture"),
                    msg!("fifteen-table-help-picture"),
                ),
            ],
            keys: vec![("← ↑ → ↓", msg!("fifteen-table-key-slide"))],
        }
    }

    fn new_game_options(page: &mut ChildSpawnerCommands, settings: &FifteenSettings) {
        let size = settings.board_size();
        let side = |value: usize, field: fn(&mut FifteenSettings) -> &mut u8| {
            stepper(Message::verbatim(value), move |step| {
                let side = value
                    .saturating_add_signed(step as isize)
                    .clamp(Size::MIN_SIDE, Size::MAX_SIDE);
                OnPress::set(move |settings| *field(settings) = side as u8)
            })
        };
        let sides = children![
            side(size.width(), |own: &mut FifteenSettings| &mut own.size.0),
            body(Message::verbatim('×')),
            side(size.height(), |own: &mut FifteenSettings| &mut own.size.1),
        ];
        page.spawn(setting(msg!("fifteen-table-size"), (row(), sides)));
        page.spawn(setting(
            msg!("fifteen-table-picture"),
            picture_choice(settings.picture.as_deref()),
        ));
    }

    fn table_options(page: &mut ChildSpawnerCommands, settings: &FifteenSettings) {
        let colors = [
            (TileColors::None, msg!("off")),
            (TileColors::Rows, msg!("fifteen-table-rows")),
            (TileColors::Fringe, msg!("fifteen-table-fringe")),
        ];
        let colors = choice(colors, settings.colors, |colors| {
            OnPress::set(move |own: &mut FifteenSettings| own.colors = colors)
        });
        let numbers = [
            (Numbers::Off, msg!("off")),
            (Numbers::Auto, msg!("fifteen-table-when-alike")),
            (Numbers::On, msg!("on")),
        ];
        let numbers = choice(numbers, settings.numbers, |numbers| {
            OnPress::set(move |own: &mut FifteenSettings| own.numbers = numbers)
        });
        page.spawn(setting(
            msg!("fifteen-table-hover"),
            toggle(settings.hover, |own: &mut FifteenSettings| &mut own.hover),
        ));
        page.spawn(setting(msg!("fifteen-table-colors"), colors));
        page.spawn(setting(msg!("fifteen-table-numbers"), numbers));
    }

    fn category_name(discipline: Discipline) -> Message {
        let mut name = size_name(discipline.size);
        if discipline.has_picture {
            name = msg!("fifteen-table-with-picture", size = name);
        }
        match discipline.is_set {
            true => msg!("fifteen-table-set-board", size = name),
            false => name,
        }
    }

    /// Times of different disciplines cannot be compared.
    fn total_of(_: Discipline) -> Option<Message> {
        None
    }

    fn figures(
        _: Option<Discipline>,
        statistics: &Statistics,
        _: &[&Record<Discipline>],
    ) -> Vec<(Message, Message)> {
        let fewest = statistics
            .fewest_moves
            .map_or(msg!("statistics-no-figure"), Message::verbatim);
        best_times(statistics)
            .into_iter()
            .chain([(msg!("fifteen-table-fewest-moves"), fewest)])
            .collect()
    }
}

fn thumbnail_size(size: Size) -> Vec2 {
    let cells = Vec2::new(size.width() as f32, size.height() as f32);
    cells * ((THUMBNAIL - 4.0) / cells).min_element()
}

fn size_name(size: Size) -> Message {
    Message::verbatim(format!("{}×{}", size.width(), size.height()))
}

fn picture_choice(current: Option<&str>) -> impl Bundle + use<> {
    let choose = |name: Option<String>| {
        OnPress::set(move |own: &mut FifteenSettings| own.picture.clone_from(&name))
    };
    let chosen = current.and_then(pack_picture_index);
    let none = button(msg!("fifteen-table-no-picture"))
        .face(Face::Inset.accent_if(current.is_none()))
        .does(choose(None));
    let pictures = (0..PICTURES).map(move |index| {
        let frame = Node {
            padding: UiRect::all(px(3)),
            border_radius: BorderRadius::all(px(6)),
            ..default()
        };
        let face = Face::Inset.accent_if(chosen == Some(index));
        let look = Look::Picture {
            index,
            side: 128,
            fit: Fit::Fill(1.0),
        };
        (
            frame,
            pressable(face, choose(Some(pack_picture_name(index)))),
            children![picture(look, Vec2::splat(BUTTON_HEIGHT - 6.0))],
        )
    });
    (
        Node {
            flex_wrap: FlexWrap::Wrap,
            max_width: percent(100),
            column_gap: px(4),
            row_gap: px(4),
            ..row()
        },
        Children::spawn((Spawn(none), SpawnIter(pictures), Spawn(browse_button()))),
    )
}

fn spawn_small_board(frame: &mut ChildSpawnerCommands, board: &Board) {
    let size = thumbnail_size(board.size());
    let cell = size.x / board.size().width() as f32;
    let tiles = Node {
        width: px(size.x),
        height: px(size.y),
        grid_auto_rows: vec![GridTrack::flex(1.0)],
        column_gap: px(1),
        row_gap: px(1),
        ..grid(board.size().width() as u16)
    };
    frame
        .spawn((tiles, Pickable::IGNORE))
        .with_children(|tiles| {
            for &number in board.tiles() {
                let tile = Node {
                    align_items: AlignItems::Center,
                    justify_content: JustifyContent::Center,
                    border_radius: BorderRadius::all(percent(14)),
                    ..default()
                };
                let mut tile = tiles.spawn((
                    tile,
                    Fill(if number == GAP {
                        Tone::Clear
                    } else {
                        Tone::Tile
                    }),
                    Pickable::IGNORE,
                ));
                if number != GAP && cell > 20.0 {
                    tile.with_child(text(Message::verbatim(number), TEXT_SMALL, Tone::TileInk));
                }
            }
        });
}
