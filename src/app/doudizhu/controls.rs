//! The buttons above the player's hand, and the line that names what is selected.

use bevy::prelude::*;

use super::cards::Dealing;
use super::geometry::Geometry;
use super::input::Selection;
use crate::app::frame::Step;
use crate::app::packs::Tone;
use crate::app::ui::keys::Action;
use crate::app::ui::screen::node_at;
use crate::app::table::{MakeMove, Table, TableGame, at_table, table_changed};
use crate::app::ui::theme::{GAP, TEXT_SMALL};
use crate::app::ui::widgets::{Face, Panel, button, pill, row};
use crate::app::ui::words::{centred, text};
use rules::doudizhu::{self, Doudizhu, Hand, Move, Phase};
use rules::msg;
use rules::{Explain, Message};

pub(super) fn plugin(app: &mut App) {
    let is_due = table_changed::<Doudizhu>
        .or_eager(resource_changed::<Selection>)
        .or_eager(resource_exists_and_changed::<Geometry>);
    app.add_systems(
        Update,
        spawn_controls
            .run_if(at_table::<Doudizhu>)
            .run_if(is_due)
            .in_set(Step::Arrange),
    );
}

#[derive(Component, Default)]
struct Controls;

fn spawn_controls(
    mut panel: Panel<Controls>,
    table: Res<Table<Doudizhu>>,
    selection: Res<Selection>,
    geometry: Res<Geometry>,
    dealing: Option<Res<Dealing>>,
) {
    panel.clear();
    let game = table.game();
    if !table.is_live() || dealing.is_some() {
        return;
    }
    if !game.awaits_player() {
        // The player's last play lies in the middle, so the name goes to the side.
        let aside = Node {
            justify_content: JustifyContent::End,
            align_items: AlignItems::End,
            ..node_at(geometry.controls)
        };
        if let Some(play) = doudizhu::Play::classify(Hand::of_cards(&selection.cards)) {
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
        row_gap: px(GAP),
        ..node_at(geometry.controls)
    };
    panel
        .spawn((stack, Pickable::IGNORE))
        .with_children(|stack| {
            if game.phase() == Phase::Playing {
                stack.spawn(caption(describe(game, &selection)));
                stack
                    .spawn(row())
                    .with_children(|row| spawn_play_buttons(row, game, &selection));
            } else {
                stack
                    .spawn(row())
                    .with_children(|row| spawn_choices(row, game, &selection));
            }
        });
}

fn caption(words: Message) -> impl Bundle {
    (
        pill(Tone::Well),
        children![(text(words, TEXT_SMALL, Tone::TableInk), centred())],
    )
}

fn describe(game: &Doudizhu, selection: &Selection) -> Message {
    match (
        game.action_of(&Move::Play(selection.cards.clone())),
        game.to_beat(),
    ) {
        _ if !game.can_play() => msg!("doudizhu-table-nothing-beats"),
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

fn spawn_choices(row: &mut ChildSpawnerCommands, game: &Doudizhu, selection: &Selection) {
    for (index, choice) in game.choices().into_iter().enumerate() {
        if let Ok(action) = game.action_of(&choice) {
            let face = face_for(&choice, selection, Face::Paper.accent_if(index > 0));
            row.spawn(
                button(action.name())
                    .face(face)
                    .wide()
                    .triggers(MakeMove::<Doudizhu>(choice)),
            );
        }
    }
}

fn spawn_play_buttons(row: &mut ChildSpawnerCommands, game: &Doudizhu, selection: &Selection) {
    if game.to_beat().is_some() {
        let face = face_for(
            &Move::Pass,
            selection,
            Face::Paper.accent_if(!game.can_play()),
        );
        row.spawn(
            button(msg!("doudizhu-say-pass"))
                .face(face)
                .wide()
                .triggers(MakeMove::<Doudizhu>(Move::Pass)),
        );
    }
    if game.can_play() {
        let play = Move::Play(selection.cards.clone());
        let face = Face::Paper.accent_if(game.action_of(&play).is_ok());
        row.spawn(
            button(msg!("table-hint"))
                .face(Face::Paper)
                .wide()
                .triggers(Action::Hint),
        );
        row.spawn(
            button(msg!("doudizhu-table-play"))
                .face(face)
                .wide()
                .triggers(MakeMove::<Doudizhu>(play)),
        );
    }
}
