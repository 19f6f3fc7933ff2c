//! Shares the window out among the board and the panels.
//!
//! A desktop has a rail of tools and a card beside the board. A phone has the tools and the card's
//! tabs along its edges, and shows the card only while a tab is open.

use super::work::Editing;
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Plan>()
        .init_resource::<OpenTab>()
        .add_systems(Update, share_out.in_set(Editing::Plan))
        .add_systems(OnExit(Scene::Editor), close_tab);
}

/// Round the buttons on a piece of wood.
pub(super) const RIM: f32 = 4.0;
/// Of the tools, and the button for the grid that a phone has among them.
pub(super) const TOOL_BUTTONS: u16 = 8;
const RAIL_WIDTH: f32 = BUTTON_HEIGHT + 2.0 * RIM;
const CARD_WIDTH: f32 = 288.0;
/// In an upright window the card lies below the board.
const CARD_HEIGHT: f32 = 256.0;
/// Along the foot of a desktop's board, for the buttons of the grid and the zoom.
const FOOT_HEIGHT: f32 = BUTTON_HEIGHT;
const TABS_WIDTH: f32 = 96.0;
const TABS: f32 = 4.0;
/// What an open card leaves of an upright phone's board.
const LEAST_BOARD: f32 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Tab {
    Layers,
    Settings,
    /// Only a phone has these two. A desktop always shows what is on them.
    Verdict,
    Guides,
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) struct OpenTab(pub Option<Tab>);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Form {
    #[default]
    Desktop,
    UprightDesktop,
    UprightPhone,
    LyingPhone,
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) struct Plan {
    pub form: Form,
    /// The part of the window that no panel covers.
    pub board: Rect,
    /// The board, and on a desktop the strip at its foot.
    pub desk: Rect,
    pub tools: Rect,
    pub tabs: Rect,
    pub card: Rect,
    /// What the card shows, if it is there.
    pub tab: Option<Tab>,
}

impl Tab {
    /// Opens it, or on a phone closes it if it is open.
    pub fn toggle(self) -> OnPress {
        OnPress::new(move |world| {
            let is_phone = world.resource::<Plan>().is_phone();
            let open = &mut world.resource_mut::<OpenTab>().0;
            *open = Some(self).filter(|_| !is_phone || *open != Some(self));
        })
    }

    /// On an upright phone that has the room.
    fn height(self) -> f32 {
        match self {
            Self::Layers => 256.0,
            Self::Settings => 400.0,
            Self::Verdict | Self::Guides => 156.0,
        }
    }
}

impl Plan {
    pub fn is_phone(&self) -> bool {
        matches!(self.form, Form::UprightPhone | Form::LyingPhone)
    }

    pub fn hides(&self, point: Vec2) -> bool {
        let rail = self.is_phone().then_some(self.tools);
        [self.tabs, self.card]
            .into_iter()
            .chain(rail)
            .any(|panel| panel.contains(point))
    }

    fn desktop(screen: &Screen, tab: Option<Tab>) -> Self {
        let stage = screen.stage();
        let (first, last) = (stage.min + Vec2::X * GAP, stage.max - GAP);
        let (form, card, desk_end) = if screen.is_portrait() {
            let top = last.y - CARD_HEIGHT;
            (
                Form::UprightDesktop,
                first.with_y(top),
                last.with_y(top - GAP),
            )
        } else {
            let left = last.x - CARD_WIDTH;
            (Form::Desktop, first.with_x(left), last.with_x(left - GAP))
        };
        let desk = Rect::from_corners(first + Vec2::X * (RAIL_WIDTH + GAP), desk_end);
        Self {
            form,
            board: Rect::from_corners(desk.min, desk.max - Vec2::Y * FOOT_HEIGHT),
            desk,
            tools: Rect::from_corners(first, desk_end.with_x(first.x + RAIL_WIDTH)),
            tabs: Rect::default(),
            card: Rect::from_corners(card, last),
            tab: tab
                .filter(|&tab| tab == Tab::Settings)
                .or(Some(Tab::Layers)),
        }
    }

    /// From the bottom, where the thumb is: the tools, the tabs, the card.
    fn upright(screen: &Screen, tab: Option<Tab>) -> Self {
        let stage = screen.stage();
        let above = |bottom: f32, height: f32| Rect::new(0.0, bottom - height, stage.max.x, bottom);
        let tools = above(stage.max.y, RAIL_WIDTH);
        let tabs = above(tools.min.y, BUTTON_HEIGHT + RIM);
        let room = tabs.min.y - stage.min.y - LEAST_BOARD;
        let card = above(tabs.min.y, tab.map_or(0.0, Tab::height).min(room));
        let board = above(card.min.y, card.min.y - stage.min.y);
        let (form, desk) = (Form::UprightPhone, board);
        Self {
            form,
            board,
            desk,
            tools,
            tabs,
            card,
            tab,
        }
    }

    /// The tools are under the left thumb, and the tabs under the right.
    fn lying(screen: &Screen, tab: Option<Tab>) -> Self {
        let stage = screen.stage().inflate(-RIM);
        let block = |left: f32, size: Vec2| {
            let corner = Vec2::new(left, stage.max.y - size.y);
            Rect::from_corners(corner, corner + size)
        };
        let rows = f32::from(TOOL_BUTTONS / 2);
        let tools = block(
            stage.min.x,
            Vec2::new(2.0, rows) * BUTTON_HEIGHT + 2.0 * RIM,
        );
        let tabs = Vec2::new(TABS_WIDTH, TABS * BUTTON_HEIGHT + 2.0 * RIM);
        let tabs = block(stage.max.x - tabs.x, tabs);
        let width = tab.map_or(0.0, |_| CARD_WIDTH + 2.0 * GAP);
        let height = match tab {
            Some(Tab::Verdict | Tab::Guides) => tabs.height(),
            _ => stage.height(),
        };
        let card = block(tabs.min.x - RIM - width, Vec2::new(width, height));
        let board = Rect::new(tools.max.x, stage.min.y, card.min.x, stage.max.y);
        let (form, desk) = (Form::LyingPhone, board);
        Self {
            form,
            board,
            desk,
            tools,
            tabs,
            card,
            tab,
        }
    }
}

fn share_out(mut plan: ResMut<Plan>, screen: Res<Screen>, open: Res<OpenTab>) {
    plan.set_if_neq(match (screen.is_small(), screen.is_portrait()) {
        (false, _) => Plan::desktop(&screen, open.0),
        (true, true) => Plan::upright(&screen, open.0),
        (true, false) => Plan::lying(&screen, open.0),
    });
}

fn close_tab(mut open: ResMut<OpenTab>, plan: Res<Plan>) {
    open.0.take_if(|_| plan.is_phone());
}
