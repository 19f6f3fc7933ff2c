//! The camera, the backdrop, and the one set of coordinates that sprites and nodes share.
//!
//! Both are placed in interface units from the window's top-left corner, with y growing downward.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::preferences::Preferences;
use super::scene::Scene;
use super::theme::{BAR_HEIGHT, Ink, NOTICE_HEIGHT, SLIM_BAR_HEIGHT};
use crate::app::frame::{Awake, Step};
use crate::app::packs::{Art, Look, Palette, Shape, Tone};
use crate::platform::Minimised;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Screen>()
        .add_systems(Startup, spawn_camera)
        .add_systems(
            PreUpdate,
            (
                measure_screen,
                fit_camera.run_if(resource_changed::<Screen>),
            )
                .chain(),
        )
        .add_systems(
            Update,
            (
                fit_backdrop
                    .run_if(resource_changed::<Screen>.or_else(resource_exists_and_changed::<Art>)),
                clear_to_the_table.run_if(resource_changed::<Palette>),
                draw_only_when_seen,
            )
                .in_set(Step::Arrange),
        );
}

/// The long and the short side of a window in which a unit is a pixel.
const DESIGN_SIDES: Vec2 = Vec2::new(1120.0, 720.0);
/// The long and the short side, in units, below which the layouts for a phone take over.
const ROOMY_SIDES: Vec2 = Vec2::new(800.0, 600.0);
/// What a browser's own bars leave of a small phone. Every layout holds in this many units, so
/// only a window that is smaller still has less than a pixel to a unit.
const LEAST_UPRIGHT: Vec2 = Vec2::new(360.0, 560.0);
const LEAST_LYING: Vec2 = Vec2::new(640.0, 300.0);
/// Each scale needs its own glyph atlases, so there are few of them.
const SCALE_STEPS: f32 = 20.0;
const DEPTH_RANGE: f32 = 100_000.0;

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Screen {
    /// In interface units.
    pub size: Vec2,
    /// The window's logical pixels to a unit.
    pub scale: f32,
    /// The display's pixels to a unit.
    pub density: f32,
}

impl Default for Screen {
    fn default() -> Self {
        Self::of(&Window::default(), 1.0)
    }
}

impl Screen {
    fn of(window: &Window, preferred_scale: f32) -> Self {
        let pixels = window.size().max(Vec2::ONE);
        let sides = Vec2::new(pixels.max_element(), pixels.min_element());
        let (natural, roomy) = (
            (sides / DESIGN_SIDES).min_element(),
            (sides / ROOMY_SIDES).min_element(),
        );
        let [upright, lying] =
            [LEAST_UPRIGHT, LEAST_LYING].map(|least| (pixels / least).min_element());
        // The setting never turns a desktop into a phone, nor makes a phone's buttons too small.
        let largest = if roomy >= 1.0 {
            roomy
        } else {
            upright.max(lying)
        };
        let smallest = if natural >= 1.0 { 0.0 } else { 1.0 };
        let wanted = (natural.max(1.0) * preferred_scale)
            .max(smallest)
            .min(largest);
        let scale = (wanted * SCALE_STEPS + 0.01).floor().max(1.0) / SCALE_STEPS;
        // A minimised window may report no size at all.
        let least = if upright > lying {
            LEAST_UPRIGHT
        } else {
            LEAST_LYING
        };
        Self {
            size: (pixels / scale).max(least),
            scale,
            density: scale * window.scale_factor(),
        }
    }

    /// Whether things go below one another, rather than side by side.
    pub fn is_portrait(&self) -> bool {
        self.size.y > self.size.x || self.size.x < LEAST_LYING.x
    }

    /// A phone, either way up, or a window as small.
    pub fn is_small(&self) -> bool {
        let sides = if self.is_portrait() {
            ROOMY_SIDES.yx()
        } else {
            ROOMY_SIDES
        };
        // Rounding must not tip a window that the scale setting has filled exactly.
        (self.size + 1.0).cmplt(sides).any()
    }

    pub fn is_upright_phone(&self) -> bool {
        self.is_small() && self.is_portrait()
    }

    /// A lying phone, where height is precious.
    pub fn is_low(&self) -> bool {
        self.is_small() && !self.is_portrait()
    }

    /// Whether buttons in a bar must do without their labels.
    pub fn is_narrow(&self) -> bool {
        self.size.x < 960.0
    }

    /// Where a node was last laid out.
    pub fn area_of(&self, node: &ComputedNode, place: &UiGlobalTransform) -> Rect {
        Rect::from_center_size(place.translation / self.density, node.size / self.density)
    }

    pub fn bar_height(&self) -> f32 {
        if self.is_small() {
            SLIM_BAR_HEIGHT
        } else {
            BAR_HEIGHT
        }
    }

    /// What is left for a game below the bar and the strip for notices. A lying phone has no such
    /// strip, and shows them in the bar.
    pub fn stage(&self) -> Rect {
        let strip = if self.is_low() { 0.0 } else { NOTICE_HEIGHT };
        Rect::from_corners(Vec2::Y * (self.bar_height() + strip), self.size)
    }
}

/// A sprite's translation, for a point in interface units.
pub fn to_world(point: Vec2, depth: f32) -> Vec3 {
    Vec3::new(point.x, -point.y, depth)
}

/// A node that covers `area` of the screen.
pub fn node_at(area: Rect) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: px(area.min.x),
        top: px(area.min.y),
        width: px(area.width()),
        height: px(area.height()),
        ..default()
    }
}

/// A rounded sprite that covers `area`, for what has to lie under the pieces.
pub fn slab(area: Rect, radius: f32, depth: f32, tone: Tone) -> impl Bundle {
    let sprite = Sprite {
        image_mode: Shape::sliced(radius),
        ..Sprite::sized(area.size())
    };
    (
        Look::Shape(Shape::Slab),
        sprite,
        Ink(tone),
        Transform::from_translation(to_world(area.center(), depth)),
    )
}

#[derive(Component)]
struct Backdrop;

/// Empty frames would only delay the first scene.
fn draw_only_when_seen(
    minimised: Res<Minimised>,
    scene: Res<State<Scene>>,
    mut camera: Single<&mut Camera>,
    mut awake: ResMut<Awake>,
) {
    let is_seen = !minimised.0 && *scene.get() != Scene::Loading;
    if camera.is_active != is_seen {
        camera.is_active = is_seen;
        awake.stay();
    }
}

fn spawn_camera(mut commands: Commands) {
    let projection = OrthographicProjection {
        viewport_origin: Vec2::Y,
        near: -DEPTH_RANGE,
        far: DEPTH_RANGE,
        ..OrthographicProjection::default_2d()
    };
    // Every edge is smoothed in its texture or its shader; multisampling would only cost time.
    commands.spawn((Camera2d, Projection::Orthographic(projection), Msaa::Off));
    commands.spawn((
        Backdrop,
        Look::Background,
        Sprite::default(),
        Visibility::Hidden,
    ));
}

fn measure_screen(
    window: Single<&Window, With<PrimaryWindow>>,
    preferences: Res<Preferences>,
    mut screen: ResMut<Screen>,
) {
    screen.set_if_neq(Screen::of(
        &window,
        preferences.interface_scale as f32 / 100.0,
    ));
}

fn fit_camera(
    screen: Res<Screen>,
    mut ui: ResMut<UiScale>,
    mut projection: Single<&mut Projection>,
) {
    ui.0 = screen.scale;
    if let Projection::Orthographic(projection) = &mut **projection {
        projection.scale = screen.scale.recip();
    }
}

fn fit_backdrop(
    screen: Res<Screen>,
    art: If<Res<Art>>,
    backdrop: Single<(&mut Sprite, &mut Transform, &mut Visibility), With<Backdrop>>,
) {
    let (mut sprite, mut transform, mut visibility) = backdrop.into_inner();
    sprite.custom_size = Some(screen.size);
    sprite.image_mode = SpriteImageMode::Scale(SpriteScalingMode::FillCenter);
    transform.translation = to_world(screen.size / 2.0, -100.0);
    *visibility = shown_if(art.has_background());
}

fn clear_to_the_table(palette: Res<Palette>, mut clear: ResMut<ClearColor>) {
    clear.0 = palette.color(Tone::Table);
}

pub fn shown_if(shown: bool) -> Visibility {
    if shown {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    }
}
