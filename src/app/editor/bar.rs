//! The wooden bar: the way out, which file is open, undo, and playing and saving.

use bevy::ui::InteractionDisabled;

use super::input::PLAY;
use super::work::{Editing, Work};
use crate::app::ui::prelude::*;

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

#[derive(Component, Default)]
struct Bar;

#[derive(Component)]
struct FileLine;

#[derive(Component)]
struct Does(Action);

fn spawn_bar(mut panel: Panel<Bar>, screen: Res<Screen>) {
    let roomy = !screen.is_narrow();
    panel.clear().spawn(top_bar(&screen)).with_children(|bar| {
        bar.spawn(wooden(msg!("pause-main-menu"), Icon::Back, false).triggers(Scene::Menu));
        let file = text(Message::verbatim(""), TEXT_SMALL, Tone::FaintWoodInk);
        bar.spawn((
            bar_title(),
            children![
                (
                    text(msg!("menu-editor"), TEXT_BODY, Tone::WoodInk),
                    one_line()
                ),
                (FileLine, file, one_line()),
            ],
        ));
        bar.spawn(wooden(msg!("editor-drafts"), Icon::Clock, false).triggers(Overlay::Unfinished));
        for (label, icon, labelled, action) in [
            (msg!("table-undo"), Icon::Undo, false, Action::Undo),
            (msg!("table-redo"), Icon::Redo, false, Action::Redo),
            (msg!("editor-new"), Icon::New, roomy, Action::NewGame),
            (msg!("editor-open"), Icon::Open, roomy, Action::Open),
            (msg!("editor-save"), Icon::Save, roomy, Action::Save),
            (msg!("editor-play"), Icon::Play, true, PLAY),
            (msg!("help-title"), Icon::Help, false, Action::Help),
        ] {
            let face = Face::Wood.accent_if(action == PLAY);
            let control = wooden(label, icon, labelled).face(face);
            bar.spawn((Does(action), control.triggers(action)));
        }
    });
}

fn show_state(
    mut commands: Commands,
    work: Res<Work>,
    mut line: Single<&mut Words, With<FileLine>>,
    buttons: Query<(Entity, &Does, Has<InteractionDisabled>)>,
) {
    let file = work.path().and_then(|path| path.file_name());
    let file = file.map(|name| name.display().to_string());
    line.set_if_neq(Words(match (file, work.has_unsaved_changes()) {
        (Some(file), true) => msg!("editor-file-changed", file = file),
        (Some(file), false) => Message::verbatim(file),
        (None, _) => msg!("editor-no-file"),
    }));
    for (entity, does, is_disabled) in &buttons {
        let is_usable = match does.0 {
            Action::Undo => work.easel.can_undo(),
            Action::Redo => work.easel.can_redo(),
            _ => true,
        };
        enable(&mut commands, entity, is_disabled, is_usable);
    }
}
