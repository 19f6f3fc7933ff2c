//! The wooden bar: the way out, which file is open, undo, and playing and saving.
//!
//! A phone has room for the chief buttons only, and finds the rest in the menu.

use bevy::ui::InteractionDisabled;

use super::drafts::name_of;
use super::input::PLAY;
use super::work::{Editing, Work};
use crate::app::pages::ChooseBench;
use crate::app::ui::prelude::*;
use crate::app::ui::widgets::{InFull, shortened_line};

pub(super) fn plugin(app: &mut App) {
    let is_stale = || scene_entered.or_eager(resource_changed::<Screen>);
    app.add_systems(
        Update,
        (
            spawn_bar.run_if(is_stale()).in_set(Editing::Frame),
            show_state
                .run_if(is_stale().or_eager(resource_changed::<Work>))
                .in_set(Editing::Fill),
        ),
    );
}

/// It has room for one more label.
const WIDE_BAR: f32 = 1100.0;

#[derive(Component, Default)]
struct Bar;

#[derive(Component)]
enum Line {
    Title,
    File,
}

#[derive(Component)]
struct Does(Action);

fn spawn_bar(mut panel: Panel<Bar>, screen: Res<Screen>) {
    let (roomy, is_phone) = (!screen.is_narrow() && !screen.is_small(), screen.is_small());
    panel.clear().spawn(top_bar(&screen)).with_children(|bar| {
        if is_phone {
            bar.spawn(wooden(msg!("table-menu"), Icon::Menu, false).triggers(Overlay::Pause));
        } else {
            bar.spawn(wooden(msg!("pause-main-menu"), Icon::Back, false).triggers(Scene::Menu));
        }
        bar.spawn((
            bar_title(),
            children![
                (Line::Title, shortened_line(TextSize::BODY, Tone::WoodInk)),
                (
                    Line::File,
                    shortened_line(TextSize::SMALL, Tone::FaintWoodInk)
                ),
            ],
        ));
        if !is_phone {
            bar.spawn(
                wooden(msg!("editor-drafts"), Icon::Clock, false).triggers(Overlay::Unfinished),
            );
            bar.spawn(
                wooden(
                    msg!("bench-other-games"),
                    Icon::Cards,
                    screen.size.x >= WIDE_BAR,
                )
                .triggers(ChooseBench),
            );
        }
        for (label, icon, labelled, action) in [
            (msg!("undo"), Icon::Undo, false, Action::Undo),
            (msg!("redo"), Icon::Redo, false, Action::Redo),
            (msg!("editor-new"), Icon::New, roomy, Action::NewGame),
            (msg!("editor-open"), Icon::Open, roomy, Action::Open),
            (msg!("editor-save"), Icon::Save, roomy, Action::Save),
            (msg!("editor-play"), Icon::Play, !is_phone, PLAY),
            (msg!("help-title"), Icon::Help, false, Action::Help),
        ] {
            if is_phone && matches!(action, Action::NewGame | Action::Open | Action::Help) {
                continue;
            }
            let face = Face::Wood.accent_if(action == PLAY);
            let control = wooden(label, icon, labelled).face(face);
            bar.spawn((Does(action), control.triggers(action)));
        }
    });
}

fn show_state(
    mut commands: Commands,
    work: Res<Work>,
    screen: Res<Screen>,
    mut lines: Query<(&Line, &mut InFull)>,
    buttons: Query<(Entity, &Does, Has<InteractionDisabled>)>,
) {
    let file = work.path().and_then(|path| path.file_name());
    let file = file.map(|name| name.display().to_string());
    for (line, mut words) in &mut lines {
        words.set_if_neq(InFull(match (line, file.as_deref()) {
            // A phone's card, which has the name, is mostly closed.
            (Line::Title, _) if screen.is_small() => name_of(&work.drawing().name),
            (Line::Title, _) => msg!("menu-editor"),
            (_, Some(file)) if work.has_unsaved_changes() => {
                msg!("editor-file-changed", file = file)
            }
            (_, Some(file)) => Message::verbatim(file),
            (_, None) => msg!("editor-no-file"),
        }));
    }
    for (entity, does, is_disabled) in &buttons {
        let is_usable = match does.0 {
            Action::Undo => work.easel.can_undo(),
            Action::Redo => work.easel.can_redo(),
            _ => true,
        };
        enable(&mut commands, entity, is_disabled, is_usable);
    }
}
