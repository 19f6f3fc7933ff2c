//! Where the board, the tray, the holding row, the props and the flock lie in a window of any shape.

use rules::sheep::Sheep;

use crate::app::table::{Table, at_table, table_changed};
use crate::app::ui::prelude::*;
use crate::games::sheep::SheepSettings;

pub(super) fn plugin(app: &mut App) {
    let is_due = table_changed::<Sheep>
        .or_eager(resource_changed::<Screen>)
        .or_eager(resource_changed::<Preferences>);
    app.add_systems(
        Update,
        (measure.run_if(at_table::<Sheep>).run_if(is_due)).in_set(Step::Mirror),
    );
}

/// A tile one unit wide, with its visible edge.
pub const TILE_SHAPE: Vec2 = Vec2::new(1.0, 1.125);
pub const TRAY_DEPTH: f32 = 70_000.0;
/// The width of a tile that a finger can hit.
pub(super) const FINGER_TILE: f32 = 40.0;
const WIDEST_SLOT: f32 = 66.0;
/// A longer tray takes more rows rather than smaller slots.
const NARROWEST_SLOT: f32 = 28.0;
/// How many tiles a prop sets aside.
const HANDFUL: usize = 3;
const PROPS_HEIGHT: f32 = 66.0;
const SIDE_WIDTHS: [f32; 2] = [330.0, 440.0];
const PHONE_PROPS_SIZE: Vec2 = Vec2::new(216.0, 54.0);
const SIDE_PROPS_WIDTH: f32 = 132.0;
/// For the ways out of a full tray: their words over a row of buttons, or over a column.
const RESCUE_HEIGHT: f32 = 78.0;
const RESCUE_WIDTH: f32 = 150.0;
/// Between things on a phone, and along its edge.
const CHINK: f32 = 4.0;

/// Slots for tiles, in rows or in columns, as large as they fit.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Rack {
    pub area: Rect,
    slots: usize,
    columns: usize,
    width: f32,
}

impl Rack {
    /// In the middle of `room`.
    fn new(room: Rect, slots: usize) -> Self {
        let slots = slots.max(1);
        let with_columns = |columns: usize| {
            let shape = Vec2::new(columns as f32, slots.div_ceil(columns) as f32) * TILE_SHAPE;
            let width = (room.size() / shape).min_element().min(WIDEST_SLOT);
            Self {
                area: Rect::from_center_size(room.center(), shape * width),
                slots,
                columns,
                width,
            }
        };
        let racks = (1..=slots).map(with_columns);
        (racks.max_by(|a, b| a.width.total_cmp(&b.width))).expect("there is a slot")
    }

    /// A match can briefly need more slots than there are; those tiles wait in the last.
    pub(super) fn spot(&self, slot: usize) -> Spot {
        let own = slot.min(self.slots - 1);
        let place = Vec2::new((own % self.columns) as f32, (own / self.columns) as f32);
        Spot {
            centre: self.area.min + (place + 0.5) * TILE_SHAPE * self.width,
            width: self.width,
            depth: TRAY_DEPTH + 1.0 + slot as f32,
        }
    }
}

#[derive(Resource, PartialEq)]
pub(super) struct Geometry {
    pub board: Rect,
    pub tray: Rack,
    /// How far the tray's wood reaches beyond its slots.
    pub rim: f32,
    pub holding: Rack,
    pub props: Rect,
    pub lamp: Rect,
    /// Empty unless the tray is full. It takes its room from the board, and never lies over it.
    pub rescue: Rect,
    pub pasture: Rect,
    /// The ground of the tray and the props, under which a large board slides.
    pub docks: Vec<Rect>,
}

/// What the game needs room for.
#[derive(Clone, Copy)]
struct Needs {
    slots: usize,
    held: usize,
    has_lamp: bool,
    has_rescue: bool,
}

pub(super) fn measure(
    mut commands: Commands,
    table: Res<Table<Sheep>>,
    screen: Res<Screen>,
    settings: Res<Preferences>,
    old: Option<Res<Geometry>>,
) {
    let needs = Needs {
        slots: table.playthrough().setup().tray().into(),
        held: table.game().holding().len().next_multiple_of(HANDFUL),
        has_lamp: settings.of::<SheepSettings>().lamp,
        has_rescue: table.is_live() && table.game().is_tray_full(),
    };
    let geometry = if screen.is_portrait() {
        Geometry::upright(screen.stage(), needs)
    } else if screen.is_low() {
        Geometry::low(screen.stage(), needs)
    } else {
        Geometry::roomy(screen.stage(), needs)
    };
    if table.is_added() || old.is_none_or(|old| *old != geometry) {
        commands.insert_resource(geometry);
    }
}

/// Cuts a strip off one side of `room`, and a chink with it.
fn cut(room: &mut Rect, side: Vec2, thickness: f32) -> Rect {
    let (ahead, behind) = (side.max(Vec2::ZERO), (-side).max(Vec2::ZERO));
    let rest = room.size() - thickness;
    let strip = Rect::from_corners(room.min + ahead * rest, room.max - behind * rest);
    room.max -= ahead * (thickness + CHINK);
    room.min += behind * (thickness + CHINK);
    strip
}

fn cut_if(is_needed: bool, room: &mut Rect, side: Vec2, thickness: f32) -> Rect {
    if is_needed {
        cut(room, side, thickness)
    } else {
        Rect::default()
    }
}

/// The thickness, in tiles' widths, of the fewest lines of `length` that give each of `slots` at
/// least `least`.
fn thickness_for(slots: usize, length: f32, least: f32) -> f32 {
    /// Beyond this many lines the slots shrink after all, or no board would be left.
    const MOST_LINES: usize = 4;
    let lines = (slots.div_ceil((length / least).max(1.0) as usize)).clamp(1, MOST_LINES);
    lines as f32 * (length / slots.div_ceil(lines) as f32).min(WIDEST_SLOT)
}

impl Geometry {
    /// The board has all the height. Beside it, from the bottom up: the props, the tray, the
    /// holding row and the flock.
    fn roomy(stage: Rect, needs: Needs) -> Self {
        let (mut room, [narrowest, widest]) = (stage.inflate(-GAP), SIDE_WIDTHS);
        let whole = cut(
            &mut room,
            Vec2::X,
            (stage.width() * 0.37).clamp(narrowest, widest),
        );
        let mut side = Rect::from_corners(whole.min, whole.max - GAP);
        let props = cut(&mut side, Vec2::Y, PROPS_HEIGHT);
        side.max.y -= GAP;
        let length = side.width() - 2.0 * GAP;
        let height = thickness_for(needs.slots, length, NARROWEST_SLOT) * TILE_SHAPE.y;
        let slots = cut(&mut side, Vec2::Y, height + 2.0 * GAP).inflate(-GAP);
        let (tray, held) = (Rack::new(slots, needs.slots), needs.held.max(HANDFUL));
        let slot = tray.width.max(FINGER_TILE);
        let rows = (held as f32 * slot / length).ceil();
        let holding = cut(
            &mut side,
            Vec2::Y,
            (rows * slot * TILE_SHAPE.y).min(stage.height() / 4.0),
        );
        Self {
            board: Rect::from_corners(room.min, room.max - Vec2::X * GAP),
            tray,
            rim: GAP,
            holding: Rack::new(holding, held),
            props,
            lamp: cut_if(needs.has_lamp, &mut side, Vec2::NEG_Y, BUTTON_HEIGHT),
            rescue: cut_if(
                needs.has_rescue,
                &mut side,
                Vec2::Y,
                RESCUE_HEIGHT + 2.0 * GAP,
            ),
            pasture: side,
            docks: vec![Rect::new(whole.min.x - GAP, 0.0, stage.max.x, stage.max.y)],
        }
    }

    /// From the bottom up: the props beside the holding row, the tray, and the board.
    fn upright(stage: Rect, needs: Needs) -> Self {
        const RIM: f32 = 6.0;
        let mut room = stage.inflate(-CHINK);
        room.max.y -= CHINK;
        let mut foot = cut(&mut room, Vec2::Y, PHONE_PROPS_SIZE.y);
        room.max.y -= GAP;
        let length = room.width() - 2.0 * RIM;
        let height = thickness_for(needs.slots, length, NARROWEST_SLOT) * TILE_SHAPE.y;
        let slots = cut(&mut room, Vec2::Y, height + 2.0 * RIM).inflate(-RIM);
        let tray = Rack::new(slots, needs.slots);
        let wood = tray.area.inflate(RIM).union(Rect::from_center_size(
            foot.center(),
            Vec2::X * (PHONE_PROPS_SIZE.x + CHINK + HANDFUL as f32 * BUTTON_HEIGHT),
        ));
        (foot.min.x, foot.max.x) = (wood.min.x, wood.max.x);
        let props = cut(&mut foot, Vec2::X, PHONE_PROPS_SIZE.x);
        let holding = if needs.held as f32 * FINGER_TILE > foot.width() {
            let height = thickness_for(needs.held, length, FINGER_TILE) * TILE_SHAPE.y;
            let height = height.min(room.height() / 3.0);
            cut(&mut room, Vec2::Y, height)
        } else {
            foot
        };
        let rescue = cut_if(needs.has_rescue, &mut room, Vec2::Y, RESCUE_HEIGHT);
        Self {
            lamp: cut_if(needs.has_lamp, &mut room, Vec2::NEG_Y, BUTTON_HEIGHT),
            board: room,
            tray,
            rim: RIM,
            holding: Rack::new(holding, needs.held.max(HANDFUL)),
            props,
            rescue,
            pasture: Rect::new(
                GAP,
                stage.min.y - BUTTON_HEIGHT + GAP,
                stage.max.x - GAP,
                stage.min.y + CHINK,
            ),
            docks: vec![Rect::new(0.0, room.max.y, stage.max.x, stage.max.y)],
        }
    }

    /// The board has all the height, between the tray under one thumb and the props under the other.
    fn low(stage: Rect, needs: Needs) -> Self {
        const TALLEST_PROP: f32 = 56.0;
        let mut room = stage.inflate(-CHINK);
        (room.min.x, room.max.x) = (GAP, stage.max.x - GAP);
        let length = (room.height() - 2.0 * CHINK) / TILE_SHAPE.y;
        let width = thickness_for(needs.slots, length, NARROWEST_SLOT);
        let slots = cut(&mut room, Vec2::NEG_X, width + 2.0 * CHINK).inflate(-CHINK);
        let held = needs.held.max(HANDFUL);
        let width = thickness_for(held, length, FINGER_TILE);
        let width = width.min(BUTTON_HEIGHT * (held as f32 * FINGER_TILE / length).ceil());
        let width = width.min(room.width() / 4.0);
        let holding = cut(&mut room, Vec2::NEG_X, width);
        let mut side = cut(&mut room, Vec2::X, SIDE_PROPS_WIDTH);
        side.max.y -= CHINK;
        let prop = (side.height() / 6.0).clamp(BUTTON_HEIGHT, TALLEST_PROP);
        let props = cut(&mut side, Vec2::Y, 3.0 * prop + 2.0 * GAP);
        Self {
            rescue: cut_if(needs.has_rescue, &mut room, Vec2::X, RESCUE_WIDTH),
            pasture: if needs.has_lamp {
                Rect::default()
            } else {
                side.inflate(-CHINK)
            },
            board: room,
            tray: Rack::new(slots, needs.slots),
            rim: CHINK,
            holding: Rack::new(holding, held),
            props,
            lamp: side,
            docks: vec![
                Rect::new(0.0, 0.0, room.min.x, stage.max.y),
                Rect::new(room.max.x, 0.0, stage.max.x, stage.max.y),
            ],
        }
    }

    pub(super) fn is_in_dock(&self, point: Vec2) -> bool {
        self.docks.iter().any(|dock| dock.contains(point))
    }
}

/// The area that a tile takes up.
pub(super) fn footprint(spot: Spot) -> Rect {
    Rect::from_center_size(spot.centre, TILE_SHAPE * spot.width)
}
