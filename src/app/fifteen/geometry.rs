//! Where the board and the scoreboard lie in a window of any shape.
//!
//! On a phone, a board whose numbers would be too small to read is seen through a lens, which a
//! pinch moves and which follows the gap.

use bevy::math::USizeVec2;
use rules::fifteen::{Board, Fifteen, Size};

use crate::app::table::{Moved, Table, at_table};
use crate::app::ui::lens::Lens;
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let is_due = at_table::<Fifteen>.and_eager(resource_changed::<Screen>);
    app.add_observer(steer)
        .add_observer(follow_gap)
        .add_systems(Update, measure.run_if(is_due).in_set(Step::Mirror));
}

const FRAME: f32 = 14.0;
const SLIM_FRAME: f32 = 8.0;
const LARGEST_CELL: f32 = 190.0;
const SIDE_PANEL: Vec2 = Vec2::new(200.0, 470.0);
const BOTTOM_PANEL: Vec2 = Vec2::new(568.0, 150.0);
/// Above the board of an upright phone.
const TOP_PANEL_HEIGHTS: [f32; 2] = [156.0, 236.0];
/// On either side of the board of a lying phone: the picture, and the figures.
const WING_WIDTHS: [f32; 2] = [112.0, 172.0];

/// Where the scoreboard stands, which decides how it is arranged.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stand {
    Beside,
    Below,
    /// On an upright phone, whose board is best where the thumbs are.
    Above,
    /// On a lying phone, with the picture in this area on the other side.
    InTheWings(Rect),
}

#[derive(Resource)]
pub struct Geometry {
    pub(super) size: Size,
    /// Its content is measured in cells.
    pub(super) lens: Lens,
    pub(super) rim: f32,
    pub(super) scoreboard: Rect,
    pub(super) stand: Stand,
}

pub(super) fn measure(mut commands: Commands, table: Res<Table<Fifteen>>, screen: Res<Screen>) {
    let board = table.game().board();
    let mut geometry = Geometry::new(board.size(), &screen);
    geometry.lens = geometry.lens_on_gap(board);
    commands.insert_resource(geometry);
}

fn steer(gesture: On<Gesture>, mut geometry: If<ResMut<Geometry>>, _: If<Res<Table<Fifteen>>>) {
    let mut lens = geometry.lens.clone();
    lens.follow(&gesture);
    if lens != geometry.lens {
        geometry.lens = lens;
    }
}

fn follow_gap(_: On<Moved<Fifteen>>, mut geometry: ResMut<Geometry>, table: Res<Table<Fifteen>>) {
    let lens = geometry.lens_on_gap(table.game().board());
    if lens != geometry.lens {
        geometry.lens = lens;
    }
}

/// The narrowest cell that holds the board's longest number in the smallest text.
pub(super) fn legible_cell(size: Size) -> f32 {
    TEXT_TINY * if size.cells() > 100 { 2.1 } else { 1.6 }
}

fn in_cells(size: Size) -> Vec2 {
    USizeVec2::new(size.width(), size.height()).as_vec2()
}

impl Geometry {
    fn new(size: Size, screen: &Screen) -> Self {
        let (cells, stage) = (in_cells(size), screen.stage());
        let (rim, (board, scoreboard, stand)) = match (screen.is_small(), screen.is_portrait()) {
            (true, true) => (SLIM_FRAME, upright(stage, cells, legible_cell(size))),
            (true, false) => (SLIM_FRAME, low(stage, cells, legible_cell(size))),
            (false, is_portrait) => (FRAME, roomy(stage, cells, is_portrait)),
        };
        let fitting = (board.size() / cells).min_element();
        let is_too_fine = screen.is_small() && fitting < legible_cell(size) - 0.01;
        let largest = if is_too_fine { BUTTON_HEIGHT } else { fitting };
        let content = Rect::from_corners(Vec2::ZERO, cells);
        let mut lens = Lens::new(board, content, fitting..=largest);
        lens.zoom(legible_cell(size) / fitting, board.center());
        Self {
            size,
            lens,
            rim,
            scoreboard,
            stand,
        }
    }

    fn lens_on_gap(&self, board: &Board) -> Lens {
        /// The gap, and two tiles on each side.
        const CELLS_IN_SIGHT: f32 = 5.0;
        let (mut lens, gap) = (self.lens.clone(), self.spot(board.gap()));
        if !lens.shows_all() {
            let around = Vec2::splat(CELLS_IN_SIGHT * gap.width);
            lens.reveal(Rect::from_center_size(gap.centre, around));
        }
        lens
    }

    /// The cells, without the frame round them.
    pub(super) fn board(&self) -> Rect {
        self.lens.extent()
    }

    pub(super) fn frame(&self) -> Rect {
        self.board().inflate(self.rim)
    }

    pub(super) fn cell_width(&self) -> f32 {
        self.lens.scale()
    }

    pub fn spot(&self, cell: usize) -> Spot {
        let place = USizeVec2::from(self.size.position(cell)).as_vec2();
        Spot {
            centre: self.lens.on_screen(place + 0.5),
            width: self.cell_width(),
            depth: 10.0,
        }
    }

    pub(super) fn cell_at(&self, point: Vec2) -> Option<usize> {
        let place = self.lens.in_content(point).as_usizevec2();
        (self.size.cell(place.x, place.y)).filter(|_| self.board().contains(point))
    }
}

/// The size of as much of the board as `room` shows, with cells no smaller than `least`.
fn board_size(room: Vec2, cells: Vec2, least: f32) -> Vec2 {
    (cells * (room / cells).min_element().clamp(least, LARGEST_CELL)).min(room)
}

fn roomy(stage: Rect, cells: Vec2, is_portrait: bool) -> (Rect, Rect, Stand) {
    let room = Rect::from_corners(stage.min + Vec2::X * MARGIN, stage.max - MARGIN);
    let (along, panel, stand) = match is_portrait {
        true => (Vec2::Y, BOTTOM_PANEL, Stand::Below),
        false => (Vec2::X, SIDE_PANEL, Stand::Beside),
    };
    let beside = along * (panel + MARGIN);
    let size = board_size(room.size() - beside - 2.0 * FRAME, cells, 0.0);
    // The board is in the middle of the window, unless the scoreboard needs the room.
    let spare = (room.size() - size) / 2.0 - FRAME;
    let shift = match is_portrait {
        true => beside / 2.0,
        false => (beside - spare).max(Vec2::ZERO) * along,
    };
    let board = Rect::from_center_size(room.center() - shift, size);
    let to_panel = along * (board.half_size() + FRAME + MARGIN + panel / 2.0);
    let scoreboard = Rect::from_center_size(board.center() + to_panel, panel);
    (board, scoreboard, stand)
}

fn upright(stage: Rect, cells: Vec2, least_cell: f32) -> (Rect, Rect, Stand) {
    let (room, [lowest, tallest]) = (stage.inflate(-GAP), TOP_PANEL_HEIGHTS);
    let for_board = room.size() - Vec2::Y * (lowest + GAP) - 2.0 * SLIM_FRAME;
    let size = board_size(for_board, cells, least_cell);
    let panel = (lowest + for_board.y - size.y).min(tallest);
    let spare = (for_board.y - size.y - (panel - lowest)) / 3.0;
    let top = room.min.y + spare;
    let scoreboard = Rect::new(room.min.x, top, room.max.x, top + panel);
    let middle = scoreboard.max.y + GAP + spare / 2.0 + SLIM_FRAME + size.y / 2.0;
    let board = Rect::from_center_size(room.center().with_y(middle), size);
    (board, scoreboard, Stand::Above)
}

fn low(stage: Rect, cells: Vec2, least_cell: f32) -> (Rect, Rect, Stand) {
    let (room, [left, right]) = (stage.inflate(-GAP), WING_WIDTHS);
    let for_board = room.size() - Vec2::X * (left + right + 2.0 * GAP) - 2.0 * SLIM_FRAME;
    let size = board_size(for_board, cells, least_cell);
    let beside = (room.width() - size.x) / 2.0 - SLIM_FRAME - GAP;
    let shift = Vec2::X * (right - beside).max(0.0);
    let board = Rect::from_center_size(room.center() - shift, size);
    let gap = SLIM_FRAME + (GAP + beside - right).clamp(GAP, MARGIN);
    let width = (room.max.x - board.max.x - gap).min(SIDE_PANEL.x);
    let wing = |from: f32, to: f32| Rect::new(from, room.min.y, to, room.max.y);
    let picture = wing(
        (board.min.x - gap - width).max(room.min.x),
        board.min.x - gap,
    );
    let scoreboard = wing(board.max.x + gap, board.max.x + gap + width);
    (board, scoreboard, Stand::InTheWings(picture))
}
