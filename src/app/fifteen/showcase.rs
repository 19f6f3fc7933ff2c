//! Fifteen in the menu, the help, the settings and the lists.

use std::time::Duration;

use rules::Game;
use rules::fifteen::{Board, Fifteen, GAP, Size};

use super::lesson::lesson_button;
use super::options;
use super::picture::browse_button;
use super::scoreboard::best_times;
use super::session::SESSION;
use crate::app::packs::Fit;
use crate::app::pages::{COVER, Help, Showcase, THUMBNAIL};
use crate::app::table::{Table, TableGame};
use crate::app::ui::prelude::*;
use crate::files::packs::Bytes;
use crate::files::store::{Origin, Record, Save, Statistics};
use crate::games::fifteen::{Discipline, FifteenSettings, Puzzle, Scramble};

impl TableGame for Fifteen {
    const PACE: Duration = Duration::from_millis(150);

    fn title() -> Message {
        msg!("fifteen-table-title")
    }

    fn run_title(discipline: Discipline) -> Option<Message> {
        discipline.run.map(|run| options::run_name(Some(run)))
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

    fn has_result_page(origin: &Origin<Discipline>, settings: &FifteenSettings) -> bool {
        origin.leads_on() || !settings.is_in_session(origin)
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
    const RESULT_WIDTH: PageWidth = PageWidth::Aside;

    fn tagline() -> Message {
        msg!("fifteen-table-tagline")
    }

    fn first_draft() -> Option<Puzzle> {
        Some(Puzzle {
            scramble: Scramble::Random {
                size: Size::CLASSIC,
                walk: None,
            },
            picture: None,
        })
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
                    Fit::Cut(size.x / size.y, file.crop),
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
        grid.spawn(lesson_button());
        let begin = OnPress::set(|own: &mut FifteenSettings| own.session = true);
        grid.spawn(
            button(msg!("fifteen-session"))
                .icon(Icon::List)
                .does(begin.then(OnPress::trigger(SESSION))),
        );
    }

    fn help() -> Help {
        Help {
            lesson: Some(|page| _ = page.spawn(lesson_button())),
            rules: vec![
                (msg!("help-aim"), msg!("fifteen-table-help-aim")),
                (msg!("help-mouse"), msg!("fifteen-table-help-mouse")),
                (
                    msg!("fifteen-table-help-times"),
                    msg!("fifteen-table-help-times-text"),
                ),
                (msg!("fifteen-session"), msg!("fifteen-table-help-session")),
                (
                    msg!("fifteen-table-picture"),
                    msg!("fifteen-table-help-picture"),
                ),
            ],
            keys: vec![
                ("← ↑ → ↓", msg!("fifteen-table-key-slide")),
                ("WASD, IJKL", msg!("fifteen-table-key-letters")),
                ("Space", msg!("fifteen-table-key-scramble")),
                ("+, -", msg!("fifteen-table-board-scale")),
            ],
        }
    }

    fn new_game_options(page: &mut ChildSpawnerCommands, settings: &FifteenSettings) {
        options::for_new_games(page, settings);
    }

    fn table_options(page: &mut ChildSpawnerCommands, settings: &FifteenSettings) {
        options::at_the_table(page, settings);
    }

    fn category_name(discipline: Discipline) -> Message {
        let mut name = size_name(discipline.size);
        if discipline.run.is_some() {
            name = msg!(
                "fifteen-table-in-run",
                size = name,
                run = options::run_name(discipline.run)
            );
        }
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
        best_times(&statistics.times_ms)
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
