//! Where the board and the scoreboard lie in a window of any shape.

use bevy::math::USizeVec2;
use rules::fifteen::{Fifteen, Size};

use crate::app::table::{Table, at_table};
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let is_due = at_table::<Fifteen>.and_eager(resource_changed::<Screen>);
    app.add_systems(Update, measure.run_if(is_due).in_set(Step::Mirror));
}

const FRAME: f32 = 14.0;
const LARGEST_CELL: f32 = 190.0;
const SIDE_PANEL: Vec2 = Vec2::new(200.0, 470.0);
const BOTTOM_PANEL: Vec2 = Vec2::new(568.0, 150.0);

#[derive(Resource)]
pub struct Geometry {
    size: Size,
    /// The cells, without the frame round them.
    pub(super) board: Rect,
    pub(super) scoreboard: Rect,
}

pub(super) fn measure(mut commands: Commands, table: Res<Table<Fifteen>>, screen: Res<Screen>) {
    commands.insert_resource(Geometry::new(table.game().board().size(), &screen));
}

impl Geometry {
    fn new(size: Size, screen: &Screen) -> Self {
        let stage = screen.stage();
        let room = Rect::from_corners(stage.min + Vec2::X * MARGIN, stage.max - MARGIN);
        let (along, panel) = if screen.is_portrait() {
            (Vec2::Y, BOTTOM_PANEL)
        } else {
            (Vec2::X, SIDE_PANEL)
        };
        let beside = along * (panel + MARGIN);
        let cells = Vec2::new(size.width() as f32, size.height() as f32);
        let cell = ((room.size() - beside - 2.0 * FRAME) / cells)
            .min_element()
            .min(LARGEST_CELL);
        // The board is in the middle of the window, unless the scoreboard needs the room.
        let spare = (room.size() - cells * cell) / 2.0 - FRAME;
        let shift = if screen.is_portrait() {
            beside / 2.0
        } else {
            (beside - spare).max(Vec2::ZERO) * along
        };
        let board = Rect::from_center_size(room.center() - shift, cells * cell);
        let to_panel = along * (board.half_size() + FRAME + MARGIN + panel / 2.0);
        Self {
            size,
            board,
            scoreboard: Rect::from_center_size(board.center() + to_panel, panel),
        }
    }

    pub(super) fn frame(&self) -> Rect {
        self.board.inflate(FRAME)
    }

    pub(super) fn cell_width(&self) -> f32 {
        self.board.width() / self.size.width() as f32
    }

    pub fn spot(&self, cell: usize) -> Spot {
        let place = USizeVec2::from(self.size.position(cell)).as_vec2();
        Spot {
            centre: self.board.min + (place + 0.5) * self.cell_width(),
            width: self.cell_width(),
            depth: 10.0,
        }
    }

    pub(super) fn cell_at(&self, point: Vec2) -> Option<usize> {
        let place = ((point - self.board.min) / self.cell_width()).as_usizevec2();
        self.size
            .cell(place.x, place.y)
            .filter(|_| self.board.contains(point))
    }
}
