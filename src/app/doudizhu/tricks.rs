//! The page of the tricks so far, the latest first.

use rules::doudizhu::{Deed, Seat};

use super::characters::Mood;
use super::faces::{CardFace, spawn_small_cards};
use super::seat_view::SeatView;
use super::seats::spawn_portrait;
use crate::app::ui::prelude::*;
use crate::app::ui::scene::ClosePage;
use crate::games::doudizhu::DoudizhuSettings;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_by_key)
        .add_page(TRICKS, tricks_page.run_if(resource_exists::<SeatView>));
}

pub(super) const TRICKS: Overlay = Overlay::Own("tricks");
const CARD_WIDTH: f32 = 34.0;
const PORTRAIT_SIDE: f32 = 30.0;

fn open_by_key(
    action: On<Action>,
    mut commands: Commands,
    _: If<Res<SeatView>>,
    pages: Res<Pages>,
) {
    match (*action, pages.top()) {
        (Action::Character('l'), Overlay::None) => commands.trigger(TRICKS),
        (Action::Character('l'), TRICKS) => commands.trigger(ClosePage),
        _ => {}
    }
}

fn tricks_page(mut page: Page, view: Res<SeatView>, preferences: Res<Preferences>) {
    let tricks = view.tricks();
    page.write(
        msg!("doudizhu-table-tricks"),
        PageWidth::Medium,
        |page| {
            if tricks.is_empty() {
                page.spawn(body(msg!("doudizhu-table-no-tricks")));
            }
            for (before, trick) in tricks.iter().enumerate().rev() {
                page.spawn(remark(msg!("doudizhu-table-trick", number = before + 1)));
                let turns = Node {
                    flex_wrap: FlexWrap::Wrap,
                    column_gap: px(MARGIN),
                    ..row()
                };
                page.spawn(inset(turns)).with_children(|turns| {
                    for (seat, deed) in trick {
                        spawn_turn(turns, &view, *seat, deed, preferences.of());
                    }
                });
            }
        },
        |_| {},
    );
}

fn spawn_turn(
    turns: &mut ChildSpawnerCommands,
    view: &SeatView,
    seat: Seat,
    deed: &Deed,
    settings: &DoudizhuSettings,
) {
    let turn = Node {
        column_gap: px(GAP / 2.0),
        ..row()
    };
    turns.spawn(turn).with_children(|turn| {
        spawn_portrait(turn, view, seat, Mood::Calm, PORTRAIT_SIDE);
        match deed {
            Deed::Play(cards, play) => {
                let faces = CardFace::of_play(cards, *play, view.wild(), settings);
                spawn_small_cards(turn, &faces, CARD_WIDTH, 0.34);
            }
            _ => _ = turn.spawn(remark(deed.name())),
        }
    });
}
