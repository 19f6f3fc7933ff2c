//! A page: a sheet of paper over the scene, with a title, a body that scrolls and a row of buttons.
//!
//! A page is one system that writes out its content. It runs when the page opens, and again
//! whenever a setting, the window's size or anything else that the page shows has changed.

use bevy::ecs::system::{ScheduleSystem, SystemParam};
use bevy::input_focus::tab_navigation::TabGroup;
use bevy::prelude::*;
use bevy::ui_widgets::{ControlOrientation, ScrollArea, Scrollbar, ScrollbarThumb};
use rules::{Message, msg};

use super::button::button;
use super::layout::{column, row};
use crate::app::frame::{Awake, Step};
use crate::app::packs::{Icon, Tone};
use crate::app::ui::motion::PopIn;
use crate::app::ui::preferences::Preferences;
use crate::app::ui::scene::{ClosePage, Overlay};
use crate::app::ui::screen::{Screen, shown_if};
use crate::app::ui::theme::{Fill, GAP, MARGIN, PANEL_RADIUS, layer};
use crate::app::ui::words::heading;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<RefreshPage>()
        .add_systems(Update, hide_needless_scrollbars.in_set(Step::Show));
}

/// Written when something that the open page shows has changed.
#[derive(bevy::prelude::Message, Default)]
pub struct RefreshPage;

pub trait AddPage {
    fn add_page<M>(
        &mut self,
        overlay: Overlay,
        content: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;
}

impl AddPage for App {
    fn add_page<M>(
        &mut self,
        overlay: Overlay,
        content: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        let is_stale = state_changed::<Overlay>
            .or_eager(resource_changed::<Preferences>)
            .or_eager(resource_changed::<Screen>)
            .or_eager(on_message::<RefreshPage>);
        self.add_systems(
            Update,
            content
                .run_if(in_state(overlay))
                .run_if(is_stale)
                .in_set(Step::Arrange),
        )
    }
}

#[derive(Clone, Copy)]
pub enum PageWidth {
    Narrow = 480,
    Medium = 680,
    Wide = 940,
}

/// The frame outlives its content, so that a rebuilt page stays scrolled as it was.
#[derive(Component, Clone, Copy)]
struct Parts {
    header: Entity,
    body: Entity,
    footer: Entity,
}

#[derive(SystemParam)]
pub struct Page<'w, 's> {
    commands: Commands<'w, 's>,
    open: Option<Single<'w, 's, &'static Parts>>,
    overlay: Option<Res<'w, State<Overlay>>>,
    screen: Res<'w, Screen>,
}

impl Page<'_, '_> {
    /// The room inside a page of this width.
    pub fn inner_width(&self, width: PageWidth) -> f32 {
        (width as u16 as f32).min(self.screen.size.x - 2.0 * MARGIN) - 3.0 * MARGIN
    }

    pub fn write(
        &mut self,
        title: Message,
        width: PageWidth,
        body: impl FnOnce(&mut ChildSpawnerCommands),
        footer: impl FnOnce(&mut ChildSpawnerCommands),
    ) {
        let parts = match &self.open {
            Some(parts) => ***parts,
            None => self.spawn_frame(width),
        };
        let mut rewrite =
            |part: Entity, content: Box<dyn FnOnce(&mut ChildSpawnerCommands) + '_>| {
                self.commands
                    .entity(part)
                    .despawn_related::<Children>()
                    .with_children(content);
            };
        rewrite(parts.body, Box::new(body));
        rewrite(parts.footer, Box::new(footer));
        rewrite(
            parts.header,
            Box::new(|header| {
                header.spawn((
                    Node {
                        flex_grow: 1.0,
                        min_width: px(0),
                        ..default()
                    },
                    heading(title),
                ));
                header.spawn(
                    button(msg!("close"))
                        .icon_only(Icon::Close)
                        .triggers(ClosePage),
                );
            }),
        );
    }

    fn spawn_frame(&mut self, width: PageWidth) -> Parts {
        let overlay = self
            .overlay
            .as_ref()
            .map_or(Overlay::None, |state| *state.get());
        let veil = Node {
            position_type: PositionType::Absolute,
            width: percent(100),
            height: percent(100),
            padding: UiRect::all(px(MARGIN)),
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            ..default()
        };
        let sheet = Node {
            width: px(width as u16),
            max_width: percent(100),
            max_height: percent(100),
            padding: UiRect::axes(px(GAP), px(MARGIN)),
            border_radius: BorderRadius::all(px(PANEL_RADIUS)),
            ..column()
        };
        let edge = Node {
            padding: UiRect::horizontal(px(MARGIN)),
            ..row()
        };
        let commands = &mut self.commands;
        let veil = commands
            .spawn((
                TabGroup::modal(),
                veil,
                Fill(Tone::Veil),
                layer::PAGE,
                DespawnOnExit(overlay),
            ))
            .id();
        let sheet = commands
            .spawn((
                sheet,
                Fill(Tone::Paper),
                PopIn::from_scale(0.96),
                ChildOf(veil),
            ))
            .id();
        let header = commands.spawn((edge.clone(), ChildOf(sheet))).id();
        let body = scroll_area(commands, sheet, UiRect::axes(px(MARGIN), px(6)));
        let footer = Node {
            flex_wrap: FlexWrap::Wrap,
            justify_content: JustifyContent::End,
            ..edge
        };
        let footer = commands.spawn((footer, ChildOf(sheet))).id();
        let parts = Parts {
            header,
            body,
            footer,
        };
        commands.entity(veil).insert(parts);
        parts
    }
}

/// Adds to `parent` a column that scrolls when it is too tall, and gives that column.
pub fn scroll_area(commands: &mut Commands, parent: Entity, padding: UiRect) -> Entity {
    let shrinking = Node {
        min_height: px(0),
        flex_shrink: 1.0,
        ..column()
    };
    let scrolling = Node {
        padding,
        overflow: Overflow::scroll_y(),
        ..shrinking.clone()
    };
    let track = Node {
        position_type: PositionType::Absolute,
        top: px(0),
        bottom: px(0),
        right: px(0),
        width: px(8),
        ..default()
    };
    let thumb = ScrollbarThumb {
        border_radius: BorderRadius::all(px(4)),
        border: UiRect::ZERO,
    };
    let holder = commands.spawn((shrinking, ChildOf(parent))).id();
    let area = commands
        .spawn((scrolling, ScrollArea, ChildOf(holder)))
        .id();
    let scrollbar = Scrollbar::new(area, ControlOrientation::Vertical, 32.0);
    commands.spawn((
        track,
        scrollbar,
        Visibility::Hidden,
        ChildOf(holder),
        children![(thumb, Fill(Tone::FaintInk))],
    ));
    area
}

fn hide_needless_scrollbars(
    mut bars: Query<(&Scrollbar, &mut Visibility)>,
    areas: Query<&ComputedNode>,
    mut awake: ResMut<Awake>,
) {
    for (bar, mut visibility) in &mut bars {
        let overflows = areas
            .get(bar.target)
            .is_ok_and(|area| area.content_size.y > area.size.y + 1.0);
        if visibility.set_if_neq(shown_if(overflows)) {
            awake.stay();
        }
    }
}
