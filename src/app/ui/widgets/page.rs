//! A page: a sheet of paper over the scene, with a title, a body that scrolls and a row of buttons.
//!
//! A page is one system that writes out its content. It runs when the page opens, and again
//! whenever a setting, the window's size or anything else that the page shows has changed.

use bevy::ecs::system::{ScheduleSystem, SystemParam};
use bevy::input_focus::tab_navigation::TabGroup;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use rules::{Message, msg};

use super::button::{OnPress, button};
use super::scrolling::scroll_area;
use super::sheet::{PageWidth, Sheet};
use crate::app::frame::Step;
use crate::app::packs::{Icon, Tone};
use crate::app::ui::input::Pointing;
use crate::app::ui::motion::PopIn;
use crate::app::ui::preferences::Preferences;
use crate::app::ui::scene::{ClosePage, Overlay, Pages};
use crate::app::ui::screen::Screen;
use crate::app::ui::theme::{Fill, MARGIN, layer};
use crate::app::ui::words::heading;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<RefreshPage>()
        .init_resource::<Places>()
        .add_systems(Update, note_places.in_set(Step::Decide));
}

/// How far a page travels as it rises from the bottom of a phone.
const RISE: f32 = 64.0;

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
            .or_eager(resource_changed::<Pointing>)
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

/// The frame outlives its content, so that a rebuilt page stays scrolled as it was.
#[derive(Component, Clone, Copy)]
struct Parts {
    veil: Entity,
    paper: Entity,
    header: Entity,
    middle: Entity,
    frame: Entity,
    body: Entity,
    footer: Entity,
}

/// How far each open page is scrolled. One that lies under another does not exist meanwhile.
#[derive(Resource, Default)]
struct Places(HashMap<Overlay, Vec2>);

fn note_places(
    mut places: ResMut<Places>,
    frames: Query<(&Parts, &DespawnOnExit<Overlay>)>,
    positions: Query<&ScrollPosition>,
    pages: Res<Pages>,
) {
    for (parts, page) in frames {
        (places.0).extend(
            positions
                .get(parts.body)
                .map(|position| (page.0, position.0)),
        );
    }
    places.0.retain(|&page, _| pages.is_open(page));
}

#[derive(SystemParam)]
pub struct Page<'w, 's> {
    commands: Commands<'w, 's>,
    open: Option<Single<'w, 's, &'static Parts>>,
    overlay: Option<Res<'w, State<Overlay>>>,
    places: Res<'w, Places>,
    screen: Res<'w, Screen>,
    pointing: Res<'w, Pointing>,
}

impl Page<'_, '_> {
    /// The room inside a page of this width.
    pub fn inner_width(&self, width: PageWidth) -> f32 {
        Sheet::new(&self.screen, width).inner_width
    }

    pub fn screen(&self) -> Screen {
        *self.screen
    }

    pub fn pointing(&self) -> Pointing {
        *self.pointing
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
            None => self.spawn_frame(),
        };
        let sheet = Sheet::new(&self.screen, width);
        for (part, node) in [
            (parts.veil, sheet.veil),
            (parts.paper, sheet.paper),
            (parts.header, sheet.header),
            (parts.middle, sheet.middle),
            (parts.frame, sheet.frame),
        ] {
            self.commands.entity(part).insert(node);
        }
        self.commands.entity(parts.footer).insert(sheet.footer);
        let veil = if width == PageWidth::Aside {
            Tone::Clear
        } else {
            Tone::Veil
        };
        self.commands.entity(parts.veil).insert(Fill(veil));
        let mut close = button(msg!("close")).icon_only(Icon::Close);
        if self.screen.is_small() {
            close = close.small();
        }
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
                header.spawn(close.triggers(ClosePage));
            }),
        );
    }

    fn spawn_frame(&mut self) -> Parts {
        let overlay = (self.overlay.as_ref()).map_or(Overlay::None, |state| *state.get());
        let entrance = match self.screen.is_upright_phone() {
            true => PopIn::from_below(RISE),
            false => PopIn::from_scale(0.96),
        };
        let commands = &mut self.commands;
        let veil = (Node::default(), layer::PAGE);
        let veil = commands
            .spawn((veil, TabGroup::modal(), DespawnOnExit(overlay)))
            // A result opens by itself, and must outlast a tap that was meant for the table.
            .insert_if(OnPress::trigger(ClosePage), || overlay != Overlay::Result)
            .id();
        let mut add_to = |parent| commands.spawn((Node::default(), ChildOf(parent))).id();
        let paper = add_to(veil);
        let (header, middle) = (add_to(paper), add_to(paper));
        let (frame, footer) = (add_to(middle), add_to(middle));
        let body = scroll_area(commands, frame, UiRect::axes(px(MARGIN), px(6)));
        let place = self.places.0.get(&overlay).copied().unwrap_or_default();
        commands.entity(body).insert(ScrollPosition(place));
        let parts = Parts {
            veil,
            paper,
            header,
            middle,
            frame,
            body,
            footer,
        };
        commands.entity(paper).insert((Fill(Tone::Paper), entrance));
        commands.entity(veil).insert(parts);
        parts
    }
}
