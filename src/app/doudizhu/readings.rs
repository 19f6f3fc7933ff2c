//! Plays the raised cards. Where wild cards among them can be read in several ways, a page asks which.

use rules::doudizhu::Deed;

use super::faces::{CardFace, spawn_small_cards};
use super::seat_view::{SeatView, Submit, Updated};
use super::selection::Selection;
use crate::app::ui::prelude::*;
use crate::app::ui::scene::ClosePage;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(play_cards)
        .add_observer(close_when_too_late)
        .add_page(READINGS, readings_page.run_if(resource_exists::<SeatView>));
}

const READINGS: Overlay = Overlay::Own("readings");
const CARD_WIDTH: f32 = 44.0;

#[derive(Event, Clone)]
pub(super) struct PlayCards;

fn play_cards(
    _: On<PlayCards>,
    mut commands: Commands,
    selection: Res<Selection>,
    view: If<Res<SeatView>>,
) {
    match &selection.meanings(&view)[..] {
        // The refusal says why not.
        [] => commands.trigger(Submit(selection.as_move(&view))),
        [only] => commands.trigger(Submit(only.clone())),
        _ => commands.trigger(READINGS),
    }
}

/// A table's clock does not wait for the page.
fn close_when_too_late(_: On<Updated>, mut commands: Commands, pages: Res<Pages>) {
    if pages.top() == READINGS {
        commands.trigger(ClosePage);
    }
}

fn readings_page(
    mut page: Page,
    selection: Res<Selection>,
    view: Res<SeatView>,
    preferences: Res<Preferences>,
) {
    let room = page.inner_width(PageWidth::Narrow) - 2.0 * MARGIN - CARD_WIDTH;
    let shown = (room / CARD_WIDTH / selection.cards.len().max(1) as f32).min(0.55);
    page.write(
        msg!("doudizhu-table-play-as"),
        PageWidth::Narrow,
        |page| {
            for (index, mv) in selection.meanings(&view).into_iter().enumerate() {
                let Ok(Deed::Play(cards, play)) = view.action_of(&mv) else {
                    continue;
                };
                let node = Node {
                    flex_wrap: FlexWrap::Wrap,
                    padding: UiRect::all(px(GAP)),
                    border_radius: BorderRadius::all(px(BUTTON_RADIUS)),
                    ..row()
                };
                let choose = OnPress::trigger(ClosePage).then(OnPress::trigger(Submit(mv)));
                let mut option =
                    page.spawn((Name::new("reading"), node, pressable(Face::Inset, choose)));
                option
                    .insert_if(FirstFocus, || index == 0)
                    .with_children(|option| {
                        let faces = CardFace::of_play(&cards, play, view.wild(), preferences.of());
                        spawn_small_cards(option, &faces, CARD_WIDTH, shown);
                        option.spawn(body(play.name()));
                    });
            }
        },
        |_| {},
    );
}
