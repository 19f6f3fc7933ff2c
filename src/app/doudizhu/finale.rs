//! The scene at the end of a deal: the three stand at the front of the table, glad or upset, each
//! with what they won. The hands that were left stay in sight behind them.

use bevy::ecs::system::SystemParam;
use bevy::input_focus::tab_navigation::TabGroup;
use rules::doudizhu::{Deed, Seat};

use super::characters::Mood;
use super::faces::{CardFace, spawn_small_cards};
use super::score_sheet::signed;
use super::seat_view::SeatView;
use super::seats::spawn_portrait;
use super::sums::SUMS;
use crate::app::ui::motion::PopIn;
use crate::app::ui::prelude::*;
use crate::app::ui::scene::ClosePage;
use crate::games::doudizhu::DoudizhuSettings;

const WIDEST: f32 = 620.0;

#[derive(Component)]
pub(super) struct Curtain;

/// It stands in for a [`Page`] under [`Overlay::Result`].
#[derive(SystemParam)]
pub(super) struct Finale<'w, 's> {
    commands: Commands<'w, 's>,
    shown: Query<'w, 's, Entity, With<Curtain>>,
    preferences: Res<'w, Preferences>,
    pub screen: Res<'w, Screen>,
}

impl Finale<'_, '_> {
    /// `note` fills a row below the seats, and `buttons` the rest of the last one.
    pub fn write(
        &mut self,
        view: &SeatView,
        note: impl FnOnce(&mut ChildSpawnerCommands),
        buttons: impl FnOnce(&mut ChildSpawnerCommands),
    ) {
        let (screen, is_new) = (*self.screen, self.shown.is_empty());
        self.shown
            .iter()
            .for_each(|old| self.commands.entity(old).despawn());
        let whole = Node {
            justify_content: JustifyContent::Center,
            align_items: AlignItems::End,
            ..node_at(Rect::from_corners(Vec2::ZERO, screen.size))
        };
        let margin = if screen.is_small() { GAP } else { MARGIN };
        let boards = Node {
            width: px(WIDEST),
            max_width: percent(100),
            padding: UiRect::all(px(margin)),
            row_gap: px(if screen.is_low() { GAP / 2.0 } else { GAP }),
            border_radius: BorderRadius::top(px(PANEL_RADIUS)),
            ..column()
        };
        let curtain = (
            Curtain,
            whole,
            layer::PAGE,
            TabGroup::modal(),
            DespawnOnExit(Overlay::Result),
        );
        let curtain = self.commands.spawn(curtain).id();
        let mut boards =
            self.commands
                .spawn((boards, Fill(Tone::Wood), soft_shadow(), ChildOf(curtain)));
        boards
            .insert_if(PopIn::from_below(160.0), || is_new)
            .with_children(|boards| {
                if screen.is_small() {
                    spawn_last_play(boards, view, self.preferences.of());
                }
                boards
                    .spawn(row())
                    .with_children(|line| spawn_headline(line, view, &screen));
                boards
                    .spawn(Node {
                        align_items: AlignItems::End,
                        ..grid(3)
                    })
                    .with_children(|cast| {
                        for seat in [view.seat().previous(), view.seat(), view.seat().next()] {
                            spawn_seat(cast, view, seat, &screen);
                        }
                    });
                let centred = || Node {
                    justify_content: JustifyContent::Center,
                    ..row()
                };
                boards.spawn(centred()).with_children(note);
                boards.spawn(centred()).with_children(|line| {
                    let sums = button(msg!("doudizhu-table-sums"))
                        .icon(Icon::Sums)
                        .face(Face::Paper);
                    line.spawn(sums.label_shown(!screen.is_upright_phone()).triggers(SUMS));
                    buttons(line);
                });
            });
    }
}

/// On a phone the scene covers the player's own last play, so that stands on its edge.
fn spawn_last_play(
    boards: &mut ChildSpawnerCommands,
    view: &SeatView,
    settings: &DoudizhuSettings,
) {
    const CARD_WIDTH: f32 = 44.0;
    let own = view
        .last_action(view.seat())
        .filter(|_| view.count(view.seat()) == 0);
    if let Some(Deed::Play(cards, play)) = own {
        let edge = Node {
            position_type: PositionType::Absolute,
            bottom: percent(100),
            left: px(0),
            right: px(0),
            justify_content: JustifyContent::Center,
            ..row()
        };
        let faces = CardFace::of_play(cards, *play, view.wild(), settings);
        (boards.spawn(edge))
            .with_children(|edge| spawn_small_cards(edge, &faces, CARD_WIDTH, 0.34));
    }
}

fn spawn_headline(line: &mut ChildSpawnerCommands, view: &SeatView, screen: &Screen) {
    let (verdict, figure, tone) = match view.score().points[view.seat()] > 0 {
        true => (
            msg!("doudizhu-table-you-win"),
            Figure::Trophy,
            Tone::Highlight,
        ),
        false => (
            msg!("doudizhu-table-you-lose"),
            Figure::Teapot,
            Tone::WoodInk,
        ),
    };
    let side = match view.winner() == view.landlord() {
        true => msg!("doudizhu-table-landlord-wins"),
        false => msg!("doudizhu-table-farmers-win"),
    };
    let size = if screen.is_small() {
        TEXT_HEADING
    } else {
        TEXT_TITLE
    };
    line.spawn(picture(Look::Figure(figure), Vec2::splat(1.4 * size)));
    let words = Node {
        flex_grow: 1.0,
        flex_shrink: 1.0,
        flex_wrap: FlexWrap::Wrap,
        row_gap: px(0),
        column_gap: px(MARGIN),
        ..row()
    };
    let side = TextSize::BODY.text(side, Tone::FaintWoodInk);
    line.spawn((
        words,
        children![(text(verdict, size, tone), one_line()), (side, one_line())],
    ));
    line.spawn(wooden(msg!("close"), Icon::Close, false).triggers(ClosePage));
}

fn spawn_seat(cast: &mut ChildSpawnerCommands, view: &SeatView, seat: Seat, screen: &Screen) {
    let points = view.score().points[seat];
    let (mood, tone) = match points > 0 {
        true => (Mood::Glad, Tone::Highlight),
        false => (Mood::Upset, Tone::WoodInk),
    };
    let is_cramped = screen.is_small() && screen.size.y < 700.0;
    let side = if is_cramped { 52.0 } else { 76.0 } * if seat == view.seat() { 1.2 } else { 1.0 };
    // A lying phone has the words beside the portrait.
    let place = Node {
        flex_direction: if screen.is_low() {
            FlexDirection::Row
        } else {
            FlexDirection::Column
        },
        justify_content: JustifyContent::Center,
        min_width: px(0),
        padding: UiRect::top(px(GAP / 2.0)),
        column_gap: px(1.5 * GAP),
        row_gap: px(if is_cramped { GAP / 2.0 } else { GAP }),
        ..row()
    };
    cast.spawn(place).with_children(|place| {
        let mut portrait = spawn_portrait(place, view, seat, mood, side);
        if mood == Mood::Glad {
            let (corner, size) = (Vec2::splat(-0.16 * side), Vec2::splat(1.32 * side));
            portrait.with_child((
                picture_at(Look::Figure(Figure::Rays), corner, size),
                ZIndex(-1),
            ));
        }
        let words = Node {
            align_items: AlignItems::Center,
            flex_shrink: 1.0,
            min_width: px(0),
            max_width: percent(100),
            row_gap: px(0),
            ..column()
        };
        let total = msg!("doudizhu-table-score", points = view.total(seat));
        place.spawn((
            words,
            children![
                clipped(TextSize::SMALL.text(view.name_of(seat), Tone::WoodInk)),
                (text(signed(points), TEXT_HEADING, tone), one_line()),
                (TextSize::SMALL.text(total, Tone::FaintWoodInk), one_line()),
            ],
        ));
    });
}
