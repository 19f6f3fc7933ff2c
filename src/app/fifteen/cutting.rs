//! The page on which a photo is moved and zoomed, and given its columns and rows, before it is cut.

use rules::fifteen::{Fifteen, Size};

use super::bench::{resize, set_picture};
use super::options::side_steppers;
use crate::app::frame::Awake;
use crate::app::keeper::Keeper;
use crate::app::packs::cropped_area;
use crate::app::pages::{Bench, PictureOpened};
use crate::app::table::{Request, Table};
use crate::app::ui::input::{Pad, PadGesture};
use crate::app::ui::lens::ZOOM_STEP;
use crate::app::ui::prelude::*;
use crate::app::ui::scene::ClosePage;
use crate::files::crop::Crop;
use crate::files::images;
use crate::files::store::Store;
use crate::games::fifteen::FifteenSettings;
use crate::platform::{Job, Jobs};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Reading>()
        .add_observer(read_photo)
        .add_observer(steer)
        .add_systems(OnExit(CUTTING), |mut commands: Commands| {
            commands.remove_resource::<Cutting>()
        })
        .add_systems(Update, open_page.in_set(Step::Decide))
        .add_page(CUTTING, cutting_page.run_if(resource_exists::<Cutting>))
        .add_systems(
            Update,
            place_photo
                .run_if(resource_exists::<Cutting>)
                .in_set(Step::Show),
        );
}

pub const CUTTING: Overlay = Overlay::Own("cutting");
const PREVIEW_SIDE: u32 = 1024;
/// What the rest of the page takes of the screen's height: on a lying phone, and elsewhere.
const AROUND: [f32; 2] = [84.0, 320.0];

#[derive(Resource, Default)]
struct Reading(Option<Job<Option<Cutting>>>);

#[derive(Resource)]
struct Cutting {
    key: String,
    look: Look,
    pixels: Vec2,
    board: Size,
    /// As a [`Crop`] has them, but not rounded, so that a slow drag adds up.
    place: Vec2,
    share: f32,
    /// The frame's width on screen.
    width: f32,
    grip: Option<Vec2>,
}

#[derive(Component)]
struct Photo;

impl Cutting {
    fn crop(&self) -> Crop {
        let [across, down, share] =
            [self.place.x, self.place.y, self.share].map(|it| it.round() as u8);
        Crop {
            across,
            down,
            share,
        }
    }

    fn shape(&self) -> f32 {
        self.board.width() as f32 / self.board.height() as f32
    }

    /// Where the whole photo lies, from the frame's corner.
    fn on_screen(&self) -> Rect {
        let shown = cropped_area(self.pixels, self.shape(), self.crop());
        let scale = self.width / shown.width();
        Rect::from_corners(-shown.min * scale, (self.pixels - shown.min) * scale)
    }

    fn shift(&mut self, by: Vec2, factor: f32) {
        let (least, most) = Crop::SHARES.into_inner();
        self.share = (self.share / factor).clamp(least.into(), most.into());
        let hidden = self.on_screen().size() - Vec2::new(self.width, self.width / self.shape());
        let moved = self.place - 100.0 * by / hidden.max(Vec2::ONE);
        self.place = Vec2::select(hidden.cmpgt(Vec2::ONE), moved, self.place)
            .clamp(Vec2::ZERO, Vec2::splat(100.0));
    }
}

/// The board whose shape is nearest the photo's, with about so many tiles.
fn board_for(pixels: Vec2, cells: usize) -> Size {
    let sides = || Size::MIN_SIDE..=Size::MAX_SIDE;
    let misfit = |size: &Size| {
        let shape = size.width() as f32 / size.height() as f32 / (pixels.x / pixels.y);
        2.0 * shape.ln().abs() + (size.cells() as f32 / cells as f32).ln().abs()
    };
    let sizes =
        sides().flat_map(|width| sides().filter_map(move |height| Size::new(width, height).ok()));
    sizes
        .min_by(|one, other| misfit(one).total_cmp(&misfit(other)))
        .unwrap_or_default()
}

fn read_photo(
    photo: On<PictureOpened>,
    mut reading: ResMut<Reading>,
    table: Option<Res<Table<Fifteen>>>,
    bench: Option<Res<Bench<Fifteen>>>,
    preferences: Res<Preferences>,
    (keeper, jobs): (Res<Keeper>, Res<Jobs>),
) {
    let (key, keeper, usual) = (photo.0.clone(), keeper.clone(), Crop::default());
    let cells = preferences.of::<FifteenSettings>().board_size().cells();
    // A solve that is under way can take the photo and go on.
    let begun = table.filter(|table| table.is_live() && table.save.is_touched());
    let (mut begun, mut cells, mut usual) =
        (begun.map(|table| table.game().board().size()), cells, usual);
    if let Some(puzzle) = bench.as_ref().map(|bench| &bench.level.content) {
        let same = puzzle
            .picture
            .as_ref()
            .filter(|own| Store::picture_key(&own.bytes) == key);
        // A size that its author has settled on stays.
        let is_settled = puzzle.picture.is_some() || puzzle.size() != Size::CLASSIC;
        (begun, cells) = (is_settled.then(|| puzzle.size()), puzzle.size().cells());
        usual = same.map_or(usual, |own| own.crop);
    }
    jobs.replace(&mut reading.0, move |_| {
        let preview = images::decode(&keeper.picture(&key)?, PREVIEW_SIDE).ok()?;
        let pixels = UVec2::from(preview.dimensions()).as_vec2();
        Some(Cutting {
            look: Look::Sketch(Sketch::new(("preview", &key), move || preview.clone())),
            key,
            pixels,
            board: begun.unwrap_or(board_for(pixels, cells)),
            place: Vec2::new(usual.across.into(), usual.down.into()),
            share: usual.share.into(),
            width: 1.0,
            grip: None,
        })
    });
}

fn open_page(mut commands: Commands, mut reading: ResMut<Reading>) {
    match Job::finish(&mut reading.0) {
        Some(Some(cutting)) => {
            commands.insert_resource(cutting);
            commands.trigger(CUTTING);
            commands.write_message(RefreshPage);
        }
        Some(None) => commands.trigger(Notice::refusal(msg!("packs-image-damaged"))),
        None => {}
    }
}

fn change(edit: impl Fn(&mut Cutting) + Send + Sync + 'static) -> OnPress {
    OnPress::new(move |world| {
        edit(&mut world.resource_mut::<Cutting>());
        world.write_message(RefreshPage);
    })
}

fn cutting_page(mut page: Page, mut cutting: ResMut<Cutting>) {
    let (screen, board) = (page.screen(), cutting.board);
    let height = (screen.size.y - AROUND[usize::from(!screen.is_low())]).min(440.0);
    cutting.width = page
        .inner_width(PageWidth::Medium)
        .min(height * cutting.shape());
    let size = Vec2::new(cutting.width, cutting.width / cutting.shape());
    let frame = Node {
        width: px(size.x),
        height: px(size.y),
        align_self: AlignSelf::Center,
        flex_shrink: 0.0,
        overflow: Overflow::clip(),
        ..default()
    };
    let controls = move |parent: &mut ChildSpawnerCommands| {
        let wrapping = Node {
            flex_wrap: FlexWrap::Wrap,
            justify_content: JustifyContent::Center,
            column_gap: px(0),
            row_gap: px(0),
            ..row()
        };
        parent.spawn(wrapping.clone()).with_children(|line| {
            side_steppers(line, board, |size| change(move |it| it.board = size))
        });
        parent.spawn(wrapping).with_children(|line| {
            for (label, symbol, factor) in [
                (msg!("editor-zoom-out"), Icon::ZoomOut, ZOOM_STEP.recip()),
                (msg!("editor-zoom-in"), Icon::ZoomIn, ZOOM_STEP),
            ] {
                line.spawn(
                    button(label)
                        .icon_only(symbol)
                        .small()
                        .does(change(move |it| it.shift(Vec2::ZERO, factor))),
                );
            }
        });
    };
    page.write(
        msg!("fifteen-cutting"),
        PageWidth::Medium,
        |page| {
            page.spawn((Pad, frame)).with_children(|frame| {
                frame.spawn((
                    Photo,
                    node_at(cutting.on_screen()),
                    cutting.look.clone().in_node(),
                ));
                for (axis, cells) in [(Vec2::X, board.width()), (Vec2::Y, board.height())] {
                    for cut in 1..cells {
                        let start = axis * (size * cut as f32 / cells as f32 - 1.0);
                        let line =
                            Rect::from_corners(start, start + 2.0 * axis + size * (1.0 - axis));
                        frame.spawn((node_at(line), Fill(Tone::Paper), Pickable::IGNORE));
                    }
                }
            });
            if !screen.is_low() {
                page.spawn((remark(msg!("fifteen-cutting-how")), centred()));
                controls(page);
            }
        },
        |footer| {
            if screen.is_low() {
                controls(footer);
            }
            let cut = button(msg!("fifteen-cutting-done"))
                .icon(Icon::Check)
                .face(Face::Accent);
            footer.spawn((
                FirstFocus,
                cut.does(OnPress::new(|world| _ = world.run_system_cached(cut_photo))),
            ));
        },
    );
}

fn steer(gesture: On<PadGesture>, mut cutting: If<ResMut<Cutting>>) {
    let Gesture { kind, at } = gesture.0;
    match (kind, cutting.grip) {
        (GestureKind::Press(_), _) => cutting.grip = Some(at),
        (GestureKind::Move, Some(from)) => {
            cutting.shift(at - from, 1.0);
            cutting.grip = Some(at);
        }
        (GestureKind::Release(_) | GestureKind::Cancel, _) => cutting.grip = None,
        (GestureKind::Pinch { by, factor }, _) => cutting.shift(by, factor),
        (GestureKind::Wheel(notches), _) => cutting.shift(Vec2::ZERO, ZOOM_STEP.powf(notches)),
        _ => {}
    }
}

fn place_photo(
    mut photo: Single<&mut Node, With<Photo>>,
    cutting: Res<Cutting>,
    mut awake: ResMut<Awake>,
) {
    if photo.set_if_neq(node_at(cutting.on_screen())) {
        awake.stay();
    }
}

fn cut_photo(
    mut commands: Commands,
    mut preferences: ResMut<Preferences>,
    mut pages: ResMut<Pages>,
    cutting: Res<Cutting>,
    table: Option<Res<Table<Fifteen>>>,
    (bench, keeper): (Option<ResMut<Bench<Fifteen>>>, Res<Keeper>),
) {
    if let Some((mut bench, bytes)) =
        bench.and_then(|bench| Some((bench, keeper.picture(&cutting.key)?)))
    {
        set_picture(&mut bench.level.content, &bytes, cutting.crop());
        resize(&mut bench.level.content, cutting.board);
        return commands.trigger(ClosePage);
    }
    let settings = preferences.of_mut::<FifteenSettings>();
    (settings.picture, settings.crop, settings.run) =
        (Some(cutting.key.clone()), cutting.crop(), None);
    settings.size = (cutting.board.width() as u8, cutting.board.height() as u8);
    match table {
        Some(table) if table.is_live() && table.game().board().size() == cutting.board => {
            pages.close_all()
        }
        _ => commands.trigger(Request::New.of::<Fifteen>()),
    }
}
