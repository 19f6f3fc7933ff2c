//! The buttons above the player's hand, and the line that names what is selected.

use rules::Explain;
use rules::doudizhu::{Hand, Move, Phase, Play, View};

use super::geometry::Geometry;
use super::input::Selection;
use super::seat_view::{GoingRound, SeatView, Submit};
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let is_due = resource_exists_and_changed::<SeatView>
        .or_eager(resource_changed::<Selection>)
        .or_eager(resource_exists_and_changed::<Geometry>);
    app.add_systems(
        Update,
        spawn_controls
            .run_if(resource_exists::<SeatView>)
            .run_if(is_due)
            .in_set(Step::Arrange),
    );
}

const BUTTON_WIDTH: f32 = 116.0;

#[derive(Component, Default)]
struct PlayButtons;

fn spawn_controls(
    mut panel: Panel<PlayButtons>,
    view: Res<SeatView>,
    selection: Res<Selection>,
    geometry: Res<Geometry>,
    round: Option<Res<GoingRound>>,
    screen: Res<Screen>,
) {
    panel.clear();

    if !view.is_live() || round.is_some() {
        return;
    }
    if !view.has_buttons() {
        // The player's last play lies in the middle, so the name goes to the side.
        let aside = Node {
            justify_content: JustifyContent::End,
            align_items: AlignItems::End,
            ..node_at(geometry.controls)
        };
        if let Some(play) = Play::classify(Hand::of_cards(&selection.cards)) {
            panel.spawn((
                aside,
                Pickable::IGNORE,
                children![caption(play.kind().name())],
            ));
        }
        return;
    }
    let stack = Node {
        flex_direction: FlexDirection::Column,
        align_items: AlignItems::Center,
        justify_content: JustifyContent::End,
        row_gap: px(if screen.is_small() { GAP / 2.0 } else { GAP }),
        ..node_at(geometry.controls)
    };
    panel
        .spawn((stack, Pickable::IGNORE))
        .with_children(|stack| {
            if view.has_stand_in() {
                let back = button(msg!("friends-take-over")).face(Face::Accent);
                stack.spawn(caption(msg!("friends-computer-plays-for-you")));
                stack.spawn(back.triggers(Action::Autoplay));
            } else if view.phase() == Phase::Playing {
                stack.spawn(caption(describe(&view, &selection)));
                let to_play = usize::from(view.can_play()) * (1 + usize::from(view.offers_advice));
                let count = usize::from(view.to_beat().is_some()) + to_play;
                stack
                    .spawn(button_row(count))
                    .with_children(|row| spawn_play_buttons(row, &view, &selection));
            } else {
                stack
                    .spawn(button_row(view.choices().len()))
                    .with_children(|row| spawn_choices(row, &view, &selection));
            }
        });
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
    (
        pill(Tone::Well),
        children![(text(words, TEXT_SMALL, Tone::TableInk), centred())],
    )
}

fn describe(view: &View, selection: &Selection) -> Message {
    match (
        view.action_of(&Move::Play(selection.cards.clone())),
        view.to_beat(),
    ) {
        _ if !view.can_play() => msg!("doudizhu-table-nothing-beats"),
        (Ok(action), _) => action.name(),
        (Err(refusal), _) if !selection.cards.is_empty() => refusal.explain(),
        (_, Some((_, play))) => msg!("doudizhu-table-to-beat", kind = play.kind().name()),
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

fn spawn_choices(row: &mut ChildSpawnerCommands, view: &View, selection: &Selection) {
    for (index, choice) in view.choices().into_iter().enumerate() {
        if let Ok(action) = view.action_of(&choice) {
            let face = face_for(&choice, selection, Face::Paper.accent_if(index > 0));
            row.spawn(
                button(action.name())
                    .face(face)
                    .unpadded()
                    .triggers(Submit(choice)),
            );
        }
    }
}

fn spawn_play_buttons(row: &mut ChildSpawnerCommands, view: &SeatView, selection: &Selection) {
    if view.to_beat().is_some() {
        let face = face_for(
            &Move::Pass,
            selection,
            Face::Paper.accent_if(!view.can_play()),
        );
        row.spawn(
            button(msg!("doudizhu-say-pass"))
                .face(face)
                .triggers(Submit(Move::Pass)),
        );
    }
    if view.can_play() {
        let play = Move::Play(selection.cards.clone());
        let face = Face::Paper.accent_if(view.action_of(&play).is_ok());
        if view.offers_advice {
            row.spawn(
                button(msg!("table-hint"))
                    .caveat(msg!("table-sets-no-record", help = msg!("table-hint")))
                    .face(Face::Paper)
                    .triggers(Action::Hint),
            );
        }
        row.spawn(
            button(msg!("doudizhu-table-play"))
                .face(face)
                .triggers(Submit(play)),
        );
    }
}
