//! One line of news at the top of the window: why a move was refused, what was saved, a tip.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::input_focus::tab_navigation::TabGroup;
use bevy::prelude::*;
use rules::{Explain, Message, msg};

use super::motion::{PopIn, Tempo};
use super::scene::{Pages, Scene};
use super::sound::Sound;
use super::theme::{BAR_HEIGHT, Fill, GAP, MARGIN, TEXT_SMALL, layer};
use super::widgets::{Face, OnPress, button, icon};
use super::words::text;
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
        );
}

const READING_TIME: Duration = Duration::from_secs(4);
/// A notice with a button leaves time to reach it.
const DECIDING_TIME: Duration = Duration::from_secs(9);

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

    fn current(&self, on_a_page: bool) -> Option<&Notice> {
        let news = self.news.as_ref().map(|(notice, _)| notice);
        news.or(self.warnings.front())
            .or(self.tip.as_ref().filter(|_| !on_a_page))
    }
}

/// The notice on screen.
#[derive(Component)]
pub struct NoticeBox(pub Message, bool);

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
    scene: Res<State<Scene>>,
    pages: Res<Pages>,
) {
    notices.news.take_if(|(notice, until)| {
        let stay = if notice.offer.is_some() {
            DECIDING_TIME
        } else {
            READING_TIME
        };
        tempo.reached(*until.get_or_insert(tempo.now() + stay))
    });
    let under_bar = *scene != Scene::Menu && !pages.any_open();
    let wanted = notices.current(pages.any_open());
    if let Some((entity, shown)) = shown.as_deref() {
        if wanted.is_some_and(|notice| notice.message == shown.0) && shown.1 == under_bar {
            return;
        }
        commands.entity(*entity).despawn();
    }
    if let Some(notice) = wanted {
        let strip = Node {
            position_type: PositionType::Absolute,
            top: px(if under_bar { BAR_HEIGHT + 4.0 } else { GAP }),
            left: px(MARGIN),
            right: px(MARGIN),
            justify_content: JustifyContent::Center,
            ..default()
        };
        commands
            .spawn((
                NoticeBox(notice.message.clone(), under_bar),
                strip,
                layer::NOTICE,
                TabGroup::new(2),
                Pickable::IGNORE,
            ))
            .with_children(|strip| spawn_pill(strip, notice));
    }
}

fn spawn_pill(strip: &mut ChildSpawnerCommands, notice: &Notice) {
    let (ground, ink, symbol) = match notice.kind {
        Kind::Tip => (Tone::Well, Tone::TableInk, Some(Icon::Hint)),
        Kind::News => (Tone::Paper, Tone::Ink, None),
        Kind::Refusal | Kind::Warning => (Tone::Accent, Tone::AccentInk, Some(Icon::Warning)),
    };
    let pill = Node {
        min_height: px(34),
        max_width: px(860),
        padding: UiRect::axes(px(14), px(0)),
        column_gap: px(GAP),
        align_items: AlignItems::Center,
        border_radius: BorderRadius::all(px(17)),
        ..default()
    };
    strip
        .spawn((pill, Fill(ground), Pickable::IGNORE, PopIn::from_scale(0.9)))
        .with_children(|pill| {
            if let Some(symbol) = symbol {
                pill.spawn(icon(symbol, 18.0, ink));
            }
            pill.spawn(text(notice.message.clone(), TEXT_SMALL, ink));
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
