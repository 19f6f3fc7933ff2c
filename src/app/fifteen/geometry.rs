//! Where the board, the scoreboard and the session lie in a window of any shape.
//!
//! On a phone, a board whose numbers would be too small to read is seen through a lens, which a
//! pinch moves and which follows the gap.

use bevy::math::USizeVec2;
use rules::fifteen::{Board, Fifteen, Size};

use crate::app::table::{Moved, Table, at_table};
use crate::app::ui::lens::Lens;
use crate::app::ui::prelude::*;
use crate::games::fifteen::FifteenSettings;

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Screen>
        .or_eager(resource_changed::<Preferences>)
        .or_eager(state_changed::<Overlay>);
    let is_due = at_table::<Fifteen>.and_eager(has_changed);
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
/// A session or a review: a column where there is room beside the board, or else a strip.
const ASIDE_WIDTH: f32 = 236.0;
const ASIDE_HEIGHT: f32 = BUTTON_HEIGHT + 4.0;

/// Where the scoreboard stands, which decides how it is arranged.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stand {
    Beside,
    Below,
    /// On an upright phone, whose board is best where the thumbs are.
    Above,
    /// On a lying phone, with the picture in this area on the other side.
    InTheWings(Rect),
    /// The result has taken its place.
    Nowhere,
}

#[derive(Resource)]
pub struct Geometry {
    pub(super) size: Size,
    /// Its content is measured in cells.
    pub(super) lens: Lens,
    pub(super) rim: f32,
    pub(super) scoreboard: Rect,
    pub(super) stand: Stand,
    /// For a session's list, or a replay's review.
    pub(super) aside: Option<Rect>,
}

/// What the board asks of its room.
#[derive(Clone, Copy)]
struct Fitting {
    cells: Vec2,
    least_cell: f32,
    /// Of the largest size that it could have.
    share: f32,
    has_aside: bool,
}

struct Plan {
    board: Rect,
    scoreboard: Rect,
    stand: Stand,
    aside: Rect,
}

pub(super) fn measure(
    mut commands: Commands,
    table: Res<Table<Fifteen>>,
    screen: Res<Screen>,
    preferences: Res<Preferences>,
    pages: Res<Pages>,
) {
    let (board, settings) = (table.game().board(), preferences.of::<FifteenSettings>());
    let has_result = pages.top() == Overlay::Result;
    let fitting = Fitting {
        cells: in_cells(board.size()),
        least_cell: if screen.is_small() {
            legible_cell(board.size())
        } else {
            0.0
        },
        share: f32::from(settings.board_scale) / 100.0,
        has_aside: !has_result && (table.is_replay() || settings.is_in_session(&table.save.origin)),
    };
    let plan = match (screen.is_small(), screen.is_portrait()) {
        _ if has_result => beside_result(&screen, fitting),
        (true, true) => upright(screen.stage(), fitting),
        (true, false) => low(screen.stage(), fitting),
        (false, is_portrait) => roomy(screen.stage(), fitting, is_portrait),
    };
    let mut geometry = Geometry::new(board.size(), plan, &screen);
    geometry.aside.take_if(|_| !fitting.has_aside);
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
    fn new(size: Size, plan: Plan, screen: &Screen) -> Self {
        let (cells, board) = (in_cells(size), plan.board);
        let fitting = (board.size() / cells).min_element();
        let is_too_fine = screen.is_small()
            && plan.stand != Stand::Nowhere
            && fitting < legible_cell(size) - 0.01;
        let largest = if is_too_fine { BUTTON_HEIGHT } else { fitting };
        let content = Rect::from_corners(Vec2::ZERO, cells);
        let mut lens = Lens::new(board, content, fitting..=largest);
        lens.zoom(legible_cell(size) / fitting, board.center());
        Self {
            size,
            lens,
            rim: if screen.is_small() { SLIM_FRAME } else { FRAME },
            scoreboard: plan.scoreboard,
            stand: plan.stand,
            aside: Some(plan.aside),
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

impl Fitting {
    /// The size of as much of the board as `room` shows.
    fn within(self, room: Vec2) -> Vec2 {
        let cell = (room / self.cells).min_element().min(LARGEST_CELL) * self.share;
        (self.cells * cell.max(self.least_cell)).min(room)
    }

    fn for_aside(self, length: f32) -> f32 {
        if self.has_aside { length } else { 0.0 }
    }
}

/// All of the finished board, as large as the page leaves it.
fn beside_result(screen: &Screen, fitting: Fitting) -> Plan {
    let room = PageWidth::room_beside(screen)
        .inflate(-MARGIN - if screen.is_small() { 0.0 } else { FRAME });
    let whole = Fitting {
        least_cell: 0.0,
        share: 1.0,
        ..fitting
    };
    Plan {
        board: Rect::from_center_size(room.center(), whole.within(room.size())),
        scoreboard: Rect::default(),
        stand: Stand::Nowhere,
        aside: Rect::default(),
    }
}

fn roomy(stage: Rect, fitting: Fitting, is_portrait: bool) -> Plan {
    let whole = Rect::from_corners(stage.min + Vec2::X * MARGIN, stage.max - MARGIN);
    let (along, panel, stand, aside) = match is_portrait {
        true => (
            Vec2::Y,
            BOTTOM_PANEL,
            Stand::Below,
            BOTTOM_PANEL.with_y(ASIDE_HEIGHT),
        ),
        false => (
            Vec2::X,
            SIDE_PANEL,
            Stand::Beside,
            whole.size().with_x(ASIDE_WIDTH),
        ),
    };
    let room = Rect::from_corners(
        whole.min + along * fitting.for_aside(aside.dot(along) + MARGIN),
        whole.max,
    );
    let beside = along * (panel + MARGIN);
    let size = fitting.within(room.size() - beside - 2.0 * FRAME);
    // The board is in the middle of the window, unless the panels need the room.
    let spare = (room.size() - size) / 2.0 - FRAME;
    let shift = match is_portrait || fitting.has_aside {
        true => beside / 2.0,
        false => (beside - spare).max(Vec2::ZERO) * along,
    };
    let board = Rect::from_center_size(room.center() - shift, size);
    let next_to = |side: f32, panel: Vec2| {
        let to_panel = side * along * (board.half_size() + FRAME + MARGIN + panel / 2.0);
        Rect::from_center_size(board.center() + to_panel, panel)
    };
    Plan {
        board,
        scoreboard: next_to(1.0, panel),
        stand,
        aside: next_to(-1.0, aside),
    }
}

fn upright(stage: Rect, fitting: Fitting) -> Plan {
    let (mut room, [lowest, tallest]) = (stage.inflate(-GAP), TOP_PANEL_HEIGHTS);
    let aside = Rect::from_corners(room.min.with_y(room.max.y - ASIDE_HEIGHT), room.max);
    room.max.y -= fitting.for_aside(ASIDE_HEIGHT + GAP / 2.0);
    let for_board = room.size() - Vec2::Y * (lowest + GAP) - 2.0 * SLIM_FRAME;
    let size = fitting.within(for_board);
    let panel = (lowest + for_board.y - size.y).min(tallest);
    let spare = (for_board.y - size.y - (panel - lowest)) / 3.0;
    let top = room.min.y + spare;
    let scoreboard = Rect::new(room.min.x, top, room.max.x, top + panel);
    let middle = scoreboard.max.y + GAP + spare / 2.0 + SLIM_FRAME + size.y / 2.0;
    let board = Rect::from_center_size(room.center().with_y(middle), size);
    Plan {
        board,
        scoreboard,
        stand: Stand::Above,
        aside,
    }
}

/// What stands aside takes the picture's wing.
fn low(stage: Rect, fitting: Fitting) -> Plan {
    let (room, [left, right]) = (stage.inflate(-GAP), WING_WIDTHS);
    let left = left.max(fitting.for_aside(right - 2.0 * MARGIN));
    let size =
        fitting.within(room.size() - Vec2::X * (left + right + 2.0 * GAP) - 2.0 * SLIM_FRAME);
    let beside = (room.width() - size.x) / 2.0 - SLIM_FRAME - GAP;
    let shift = Vec2::X * (right - beside).max(0.0);
    let board = Rect::from_center_size(room.center() - shift, size);
    let gap = SLIM_FRAME + (GAP + beside - right).clamp(GAP, MARGIN);
    let width = (room.max.x - board.max.x - gap).min(SIDE_PANEL.x);
    let wing = |from: f32, to: f32| Rect::new(from, room.min.y, to, room.max.y);
    let aside = wing(
        (board.min.x - gap - width).max(room.min.x),
        board.min.x - gap,
    );
    let scoreboard = wing(board.max.x + gap, board.max.x + gap + width);
    Plan {
        board,
        scoreboard,
        stand: Stand::InTheWings(aside),
        aside,
    }
}
