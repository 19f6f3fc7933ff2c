//! One line of news at the top of the window: why a move was refused, what was saved, a tip.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::input_focus::tab_navigation::TabGroup;
use bevy::prelude::*;
use rules::{Explain, Message, msg};

use super::motion::{PopIn, Tempo};
use super::scene::{Pages, Scene};
use super::screen::Screen;
use super::sound::Sound;
use super::theme::{BUTTON_HEIGHT, Fill, GAP, NOTICE_HEIGHT, layer, soft_shadow};
use super::widgets::{BarTitle, Face, OnPress, button, icon};
use super::words::{TextSize, anywhere};
use crate::app::frame::{Awake, Step};
use crate::app::keeper::Keeper;
use crate::app::packs::{Icon, Tone, Typeface};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_observer(take_notice)
        .add_observer(drop_news_on_leaving)
        .add_systems(
            Update,
            (
                relay_store_notices,
                show_notice.run_if(resource_exists::<Typeface>),
            )
                .chain()
                .in_set(Step::Arrange),
        )
        .add_systems(Update, place_notice.after(Step::Arrange).before(Step::Show));
}

const READING_TIME: Duration = Duration::from_secs(4);
/// A notice with a button leaves time to reach it.
const DECIDING_TIME: Duration = Duration::from_secs(9);
/// A narrower part of a bar would break a notice into too many lines.
const LEAST_WIDTH_IN_A_BAR: f32 = 300.0;
const STATUS_WIDTH: f32 = 170.0;

/// Triggering a notice shows it.
#[derive(Event, Clone)]
pub struct Notice {
    message: Message,
    kind: Kind,
    offer: Option<(Message, OnPress)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Tip,
    News,
    Refusal,
    Warning,
}

impl Notice {
    pub fn news(message: Message) -> Self {
        Self {
            message,
            kind: Kind::News,
            offer: None,
        }
    }

    /// Says why something cannot be done, with a sound.
    pub fn refusal(reason: impl Explain) -> Self {
        Self {
            kind: Kind::Refusal,
            ..Self::news(reason.explain())
        }
    }

    /// Comes back between other notices until the player dismisses it.
    pub fn warning(message: Message) -> Self {
        Self {
            kind: Kind::Warning,
            ..Self::news(message)
        }
    }

    pub fn offering(self, label: Message, action: OnPress) -> Self {
        Self {
            offer: Some((label, action)),
            ..self
        }
    }
}

/// What there is to show. News comes before warnings, and warnings before the tip.
#[derive(Resource, Default)]
pub struct Notices {
    /// With the moment at which it goes, counted from when it is first seen.
    news: Option<(Notice, Option<Duration>)>,
    warnings: VecDeque<Notice>,
    tip: Option<Notice>,
}

impl Notices {
    pub fn set_tip(&mut self, tip: Option<Message>) {
        self.tip = tip.map(|message| Notice {
            kind: Kind::Tip,
            ..Notice::news(message)
        });
    }

    /// A refusal is stale once the player has found another move.
    pub fn drop_refusal(&mut self) {
        self.news
            .take_if(|(notice, _)| notice.kind == Kind::Refusal);
    }

    /// For news that has stopped being true.
    pub fn withdraw(&mut self, message: &Message) {
        self.news.take_if(|(notice, _)| notice.message == *message);
    }

    fn current(&self, on_a_page: bool) -> Option<&Notice> {
        let news = self.news.as_ref().map(|(notice, _)| notice);
        news.or(self.warnings.front())
            .or(self.tip.as_ref().filter(|_| !on_a_page))
    }
}

/// The notice on screen.
#[derive(Component)]
pub struct NoticeBox(pub Message);

fn take_notice(
    notice: On<Notice>,
    mut commands: Commands,
    mut notices: ResMut<Notices>,
    mut awake: ResMut<Awake>,
) {
    match notice.kind {
        Kind::Warning
            if notices
                .warnings
                .iter()
                .any(|known| known.message == notice.message) => {}
        Kind::Warning => notices.warnings.push_back(notice.clone()),
        _ => notices.news = Some((notice.clone(), None)),
    }
    if notice.kind == Kind::Refusal {
        commands.trigger(Sound::Refuse);
    }
    awake.stay();
}

fn relay_store_notices(mut commands: Commands, keeper: Res<Keeper>) {
    for message in keeper.take_notices() {
        commands.trigger(Notice::warning(message));
    }
}

fn drop_news_on_leaving(_: On<Scene>, mut notices: ResMut<Notices>) {
    notices.news.take_if(|(_, seen)| seen.is_some());
    notices.tip = None;
}

fn show_notice(
    mut commands: Commands,
    mut notices: ResMut<Notices>,
    mut tempo: Tempo,
    shown: Option<Single<(Entity, &NoticeBox)>>,
    pages: Res<Pages>,
    screen: Res<Screen>,
) {
    notices.news.take_if(|(notice, until)| {
        let stay = if notice.offer.is_some() {
            DECIDING_TIME
        } else {
            READING_TIME
        };
        tempo.reached(*until.get_or_insert(tempo.now() + stay))
    });

    let wanted = notices.current(pages.any_open());
    if let Some((entity, shown)) = shown.as_deref() {
        if wanted.is_some_and(|notice| notice.message == shown.0) && !screen.is_changed() {
            return;
        }
        commands.entity(*entity).despawn();
    }
    if let Some(notice) = wanted {
        commands
            .spawn((
                NoticeBox(notice.message.clone()),
                Node::default(),
                Fill(Tone::Clear),
                layer::NOTICE,
                TabGroup::new(2),
                Pickable::IGNORE,
            ))
            .with_children(|strip| spawn_pill(strip, notice, &screen));
    }
}

/// Below the bar; beside its title on a lying phone; and at the very top where there is no bar.
fn place_notice(
    strip: Single<(&mut Node, &mut Fill), With<NoticeBox>>,
    title: Option<Single<(&ComputedNode, &UiGlobalTransform), With<BarTitle>>>,
    screen: Res<Screen>,
    pages: Res<Pages>,
) {
    let title = (title.filter(|_| !pages.any_open())).map(|title| screen.area_of(title.0, title.1));
    let (top, left, right) = match title {
        Some(title) if screen.is_low() && title.width() >= LEAST_WIDTH_IN_A_BAR => {
            // The title and the status stay readable where there is room for both.
            let is_roomy = title.width() >= LEAST_WIDTH_IN_A_BAR + STATUS_WIDTH;
            let left = title.min.x + if is_roomy { STATUS_WIDTH } else { 0.0 };
            (0.0, left, screen.size.x - title.max.x)
        }
        Some(_) => (screen.bar_height(), GAP, GAP),
        // The button that closes the page stays clear.
        None if screen.is_small() && pages.any_open() => (GAP, GAP, BUTTON_HEIGHT + 2.0 * GAP),
        // So do those at the top of the menu.
        None if screen.is_small() => (BUTTON_HEIGHT + 2.0 * GAP, GAP, GAP),
        None => (GAP / 2.0, GAP, GAP),
    };
    let (is_in_the_bar, (mut node, mut fill)) = (top == 0.0, strip.into_inner());
    fill.set_if_neq(Fill(if is_in_the_bar {
        Tone::Wood
    } else {
        Tone::Clear
    }));
    node.set_if_neq(Node {
        position_type: PositionType::Absolute,
        top: px(top),
        left: px(left),
        width: px(screen.size.x - left - right),
        min_height: px(if is_in_the_bar {
            screen.bar_height()
        } else {
            NOTICE_HEIGHT
        }),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..default()
    });
}

fn spawn_pill(strip: &mut ChildSpawnerCommands, notice: &Notice, screen: &Screen) {
    let (ground, ink, symbol) = match notice.kind {
        Kind::Tip if screen.is_low() => (Tone::Table, Tone::TableInk, Some(Icon::Hint)),
        Kind::Tip => (Tone::DarkWood, Tone::WoodInk, Some(Icon::Hint)),
        Kind::News => (Tone::Paper, Tone::Ink, None),
        Kind::Refusal | Kind::Warning => (Tone::Accent, Tone::AccentInk, Some(Icon::Warning)),
    };
    let has_buttons = notice.offer.is_some() || notice.kind == Kind::Warning;
    let mut pill = Node {
        min_height: px(if screen.is_low() { 38 } else { 34 }),
        max_width: px(860),
        padding: match has_buttons {
            true => UiRect::left(px(12)),
            false => UiRect::axes(px(12), px(2)),
        },
        column_gap: px(GAP),
        align_items: AlignItems::Center,
        border_radius: BorderRadius::all(px(if screen.is_small() { 14 } else { 17 })),
        ..default()
    };
    let mut words = (Node::default(), TextLayout::default());
    if screen.is_small() {
        for node in [&mut pill, &mut words.0] {
            (node.flex_grow, node.flex_basis, node.min_width) = (1.0, px(0), px(0));
        }
        words.1 = anywhere();
    }
    strip
        .spawn((pill, Fill(ground), Pickable::IGNORE, PopIn::from_scale(0.9)))
        // Paper on a page's paper would not stand out.
        .insert_if(soft_shadow(), || notice.kind == Kind::News)
        .with_children(|pill| {
            if let Some(symbol) = symbol {
                pill.spawn(icon(symbol, 18.0, ink));
            }
            pill.spawn((words, TextSize::SMALL.text(notice.message.clone(), ink)));
            if let Some((label, action)) = notice.offer.clone() {
                pill.spawn(button(label).face(Face::Wood).small().does(action));
            }
            if notice.kind == Kind::Warning {
                let dismiss = OnPress::new(|world| {
                    world.resource_mut::<Notices>().warnings.pop_front();
                });
                pill.spawn(
                    button(msg!("close"))
                        .icon_only(Icon::Close)
                        .face(Face::Wood)
                        .small()
                        .does(dismiss),
                );
            }
        });
}
