//! The buttons above the player's hand, the line that names what is selected, and the hand's tools.
//!
//! A tap that comes twice or late must not say something else. So each button has its own place,
//! and stays there while it cannot be used; and one phase's row is never that of the next.

use rules::Explain;
use rules::doudizhu::{Bidding, Deed, Hand, Move, Phase, View};

use super::geometry::Geometry;
use super::readings::PlayCards;
use super::seat_view::{GoingRound, SeatView, Submit};
use super::selection::{RaiseNextPlay, Selection};
use super::tricks::TRICKS;
use crate::app::ui::prelude::*;
use crate::games::doudizhu::DoudizhuSettings;

pub(super) fn plugin(app: &mut App) {
    let is_new = || {
        resource_exists_and_changed::<SeatView>.or_eager(resource_exists_and_changed::<Geometry>)
    };
    app.add_systems(
        Update,
        (
            spawn_controls.run_if(is_new().or_eager(resource_changed::<Selection>)),
            spawn_tools.run_if(is_new().or_eager(resource_changed::<Preferences>)),
        )
            .run_if(resource_exists::<SeatView>)
            .in_set(Step::Arrange),
    );
}

const BUTTON_WIDTH: f32 = 116.0;

#[derive(Component, Default)]
struct PlayButtons;

#[derive(Component, Default)]
struct Tools;

fn spawn_controls(
    mut panel: Panel<PlayButtons>,
    view: Res<SeatView>,
    selection: Res<Selection>,
    geometry: Res<Geometry>,
    round: Option<Res<GoingRound>>,
) {
    panel.clear();
    if !view.is_live() || round.is_some() {
        return;
    }
    let place = |align_items, is_upper| Node {
        flex_direction: if is_upper {
            FlexDirection::Column
        } else {
            FlexDirection::ColumnReverse
        },
        align_items,
        ..node_at(geometry.controls)
    };
    if !view.has_buttons() {
        // The player's last play lies in the middle, so the name goes to the side.
        if let Some(play) = Hand::of_cards(&selection.cards)
            .readings(view.wild())
            .last()
        {
            let aside = place(AlignItems::End, false);
            panel.spawn((aside, Pickable::IGNORE, children![caption(play.name())]));
        }
        return;
    }
    let stack = place(
        AlignItems::Center,
        is_in_upper_row(&view) != view.has_stand_in(),
    );
    panel
        .spawn((stack, Pickable::IGNORE))
        .with_children(|stack| {
            if view.has_stand_in() {
                let back = button(msg!("friends-take-over")).face(Face::Accent);
                stack.spawn(back.triggers(Action::Autoplay));
                stack.spawn(caption(msg!("friends-computer-plays-for-you")));
            } else if view.phase() == Phase::Playing {
                stack
                    .spawn(button_row(3))
                    .with_children(|row| spawn_play_buttons(row, &view, &selection));
                stack.spawn(caption(describe(&view, &selection)));
            } else {
                let words = words_of(&view);
                stack
                    .spawn(button_row(words.len()))
                    .with_children(|row| spawn_words(row, words, &view, &selection));
            }
        });
}

/// The phases take the rows in turn, counted back from the play, which has the lower.
fn is_in_upper_row(view: &View) -> bool {
    let rules = view.options();
    match view.phase() {
        Phase::Bidding | Phase::Redeal => rules.doubling == rules.open_hands,
        Phase::Doubling => !rules.open_hands,
        Phase::Showing => true,
        Phase::Playing | Phase::Over => false,
    }
}

/// The buttons are equally wide, and narrow together on a phone.
fn button_row(count: usize) -> Node {
    Node {
        width: px(count as f32 * (BUTTON_WIDTH + GAP) - GAP),
        max_width: percent(100),
        ..grid(count as u16)
    }
}

fn caption(words: Message) -> impl Bundle {
    let room = Node {
        max_width: percent(100),
        margin: UiRect::vertical(px(GAP / 2.0)),
        ..row()
    };
    let words = children![(text(words, TEXT_SMALL, Tone::TableInk), centred())];
    (room, Pickable::IGNORE, children![(pill(Tone::Well), words)])
}

fn describe(view: &View, selection: &Selection) -> Message {
    let meanings = selection.meanings(view);
    let first = meanings
        .first()
        .cloned()
        .unwrap_or_else(|| selection.as_move(view));
    match (view.action_of(&first), view.to_beat()) {
        _ if !view.can_play() => msg!("doudizhu-table-nothing-beats"),
        _ if meanings.len() > 1 => msg!("doudizhu-table-readings", count = meanings.len()),
        (Ok(action), _) => action.name(),
        (Err(refusal), _) if !selection.cards.is_empty() => refusal.explain(),
        (_, Some((_, play))) => msg!("doudizhu-table-to-beat", kind = play.name()),
        (_, None) => msg!("doudizhu-table-your-lead"),
    }
}

fn face_for(mv: &Move, selection: &Selection, usual: Face) -> Face {
    if selection.intent.as_ref() == Some(mv) {
        Face::Hinted
    } else {
        usual
    }
}

/// What may be said now, and the bids that are too low for that.
fn words_of(view: &View) -> Vec<(Move, Deed)> {
    if view.phase() == Phase::Bidding && view.options().bidding == Bidding::Points {
        let bids = (1..=3).map(|points| (Move::Bid(points), Deed::Bid(points)));
        return [(Move::Decline, Deed::NoBid)]
            .into_iter()
            .chain(bids)
            .collect();
    }
    let choices = view.choices().into_iter();
    choices
        .filter_map(|mv| Some((mv.clone(), view.action_of(&mv).ok()?)))
        .collect()
}

fn spawn_words(
    row: &mut ChildSpawnerCommands,
    words: Vec<(Move, Deed)>,
    view: &View,
    selection: &Selection,
) {
    for (index, (mv, deed)) in words.into_iter().enumerate() {
        let face = face_for(&mv, selection, Face::Paper.accent_if(index > 0));
        let word = button(deed.name()).face(face).unpadded();
        row.spawn(
            word.enabled(view.choices().contains(&mv))
                .triggers(Submit(mv)),
        );
    }
}

fn spawn_play_buttons(row: &mut ChildSpawnerCommands, view: &View, selection: &Selection) {
    let can_play = view.can_play();
    let face = face_for(&Move::Pass, selection, Face::Paper.accent_if(!can_play));
    let pass = button(msg!("doudizhu-say-pass")).face(face).unpadded();
    row.spawn(
        pass.enabled(view.to_beat().is_some())
            .triggers(Submit(Move::Pass)),
    );
    let next = button(msg!("doudizhu-table-next-play"))
        .face(Face::Paper)
        .unpadded();
    row.spawn(next.enabled(can_play).triggers(RaiseNextPlay));
    let face = Face::Paper.accent_if(!selection.meanings(view).is_empty());
    let play = button(msg!("doudizhu-table-play")).face(face).unpadded();
    row.spawn(play.enabled(can_play).triggers(PlayCards));
}

fn spawn_tools(
    mut panel: Panel<Tools>,
    view: Res<SeatView>,
    geometry: Res<Geometry>,
    preferences: Res<Preferences>,
    screen: Res<Screen>,
) {
    panel.clear();
    if view.is_replay {
        return;
    }
    let is_grouped = preferences.of::<DoudizhuSettings>().grouped;
    let tool = |label, icon| wooden(label, icon, !screen.is_small()).small().unpadded();
    let group =
        tool(msg!("doudizhu-table-group"), Icon::Sort).face(Face::Wood.accent_if(is_grouped));
    let tricks = tool(msg!("doudizhu-table-tricks"), Icon::History);
    let place = Node {
        flex_direction: if geometry.tools.height() > BUTTON_HEIGHT {
            FlexDirection::Column
        } else {
            FlexDirection::Row
        },
        justify_content: JustifyContent::End,
        ..node_at(geometry.tools)
    };
    let buttons = children![
        tricks.enabled(view.landlord().is_some()).triggers(TRICKS),
        group.does(OnPress::set(
            |own: &mut DoudizhuSettings| own.grouped ^= true
        )),
    ];
    panel.spawn((place, Pickable::IGNORE, buttons));
}
