//! The shape of a page on each kind of screen.
//!
//! On a desktop it floats, with its buttons in a row below. On an upright phone it rises from the
//! bottom edge, where the thumb is. On a lying one its buttons stand beside the body, which then
//! has all the height.

use bevy::prelude::*;

use super::group::Footer;
use super::layout::{column, row};
use crate::app::ui::screen::Screen;
use crate::app::ui::theme::{GAP, MARGIN, PANEL_RADIUS};

/// The column of buttons on a lying phone.
const SIDE_WIDTH: f32 = 188.0;
const NARROW_AND_LOW: f32 = PageWidth::Narrow as u16 as f32 + SIDE_WIDTH;
const WIDEST_ON_A_PHONE: f32 = 560.0;
/// The most of the screen that a page which stands aside takes.
const ASIDE_SHARE: f32 = 0.54;

#[derive(Clone, Copy, PartialEq)]
pub enum PageWidth {
    /// It has no veil, and leaves [`PageWidth::room_beside`] in view.
    Aside = 400,
    Narrow = 480,
    Medium = 680,
    Wide = 940,
}

impl PageWidth {
    /// What a page that stands aside leaves of the screen, below the bar.
    pub fn room_beside(screen: &Screen) -> Rect {
        let end = match screen.is_portrait() {
            true => screen.size * Vec2::new(1.0, 1.0 - ASIDE_SHARE),
            false => screen.size - Vec2::X * (aside_width(screen) + GAP),
        };
        Rect::from_corners(Vec2::Y * screen.bar_height(), end)
    }
}

fn aside_width(screen: &Screen) -> f32 {
    f32::from(PageWidth::Aside as u16).min(screen.size.x * ASIDE_SHARE)
}

/// The nodes of a page, from the outside in.
pub(super) struct Sheet {
    pub veil: Node,
    pub paper: Node,
    pub header: Node,
    /// Holds the body's frame and the footer.
    pub middle: Node,
    pub frame: Node,
    pub footer: (Node, Footer),
    /// The room in the body, beside any buttons.
    pub inner_width: f32,
}

impl Sheet {
    pub fn new(screen: &Screen, width: PageWidth) -> Self {
        if width == PageWidth::Aside {
            return Self::floating(screen, width).aside(screen);
        }
        let (floating, width) = (Self::floating(screen, width), f32::from(width as u16));
        match (screen.is_small(), screen.is_portrait()) {
            (false, _) => floating,
            (true, true) => floating.rising(screen.size.x.min(WIDEST_ON_A_PHONE)),
            (true, false) => floating.low(width.max(NARROW_AND_LOW).min(screen.size.x - GAP)),
        }
    }

    fn floating(screen: &Screen, width: PageWidth) -> Self {
        let width = f32::from(width as u16).min(screen.size.x - 2.0 * MARGIN);
        let shrinking = Node {
            min_width: px(0),
            min_height: px(0),
            flex_shrink: 1.0,
            ..column()
        };
        let edge = Node {
            padding: UiRect::horizontal(px(MARGIN)),
            ..row()
        };
        Self {
            veil: Node {
                position_type: PositionType::Absolute,
                width: percent(100),
                height: percent(100),
                padding: UiRect::all(px(MARGIN)),
                align_items: AlignItems::Center,
                justify_content: JustifyContent::Center,
                ..default()
            },
            paper: Node {
                width: px(width),
                max_height: percent(100),
                padding: UiRect::axes(px(GAP), px(MARGIN)),
                border_radius: BorderRadius::all(px(PANEL_RADIUS)),
                ..column()
            },
            header: edge.clone(),
            middle: shrinking.clone(),
            frame: shrinking,
            footer: (
                Node {
                    flex_wrap: FlexWrap::Wrap,
                    justify_content: JustifyContent::End,
                    ..edge
                },
                Footer::Row,
            ),
            inner_width: width - 2.0 * (GAP + MARGIN),
        }
    }

    fn rising(mut self, width: f32) -> Self {
        self.veil.padding = UiRect::top(px(GAP));
        self.veil.align_items = AlignItems::End;
        self.paper.width = px(width);
        self.paper.padding = UiRect::vertical(px(GAP)).with_bottom(px(12));
        self.paper.border_radius = BorderRadius::top(px(PANEL_RADIUS));
        self.paper.row_gap = px(0);
        self.header.padding.right = px(12);
        self.footer.1 = Footer::Spread;
        self.inner_width = width - 2.0 * MARGIN;
        self
    }

    fn aside(self, screen: &Screen) -> Self {
        if screen.is_portrait() {
            let mut sheet = self.rising(screen.size.x.min(WIDEST_ON_A_PHONE));
            sheet.paper.max_height = px(screen.size.y * ASIDE_SHARE);
            return sheet;
        }
        let mut sheet = self.rising(aside_width(screen));
        sheet.veil.padding = UiRect::all(px(if screen.is_low() { GAP / 2.0 } else { GAP }));
        sheet.veil.align_items = AlignItems::Center;
        sheet.veil.justify_content = JustifyContent::End;
        sheet.paper.border_radius = BorderRadius::all(px(PANEL_RADIUS));
        sheet
    }

    fn low(mut self, width: f32) -> Self {
        self.veil.padding = UiRect::all(px(GAP / 2.0));
        self.paper.width = px(width);
        self.paper.padding = UiRect::vertical(px(GAP / 2.0)).with_bottom(px(GAP));
        self.paper.row_gap = px(0);
        self.header.padding.right = px(GAP);
        self.middle.flex_direction = FlexDirection::Row;
        (self.frame.flex_grow, self.frame.flex_basis) = (1.0, px(0));
        let buttons = Node {
            width: px(SIDE_WIDTH),
            padding: UiRect::new(px(GAP / 2.0), px(12), px(0), px(GAP / 2.0)),
            row_gap: px(6),
            justify_content: JustifyContent::End,
            ..column()
        };
        self.footer = (buttons, Footer::Column);
        self.inner_width = width - SIDE_WIDTH - 2.0 * MARGIN;
        self
    }
}
