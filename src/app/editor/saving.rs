//! Saves the level when told to, asks before anything is lost by that, and keeps a draft meanwhile.

use std::path::PathBuf;

use bevy::prelude::*;

use super::opening::{OpenWaiting, UNSAVED};
use super::{Editing, Whereabouts, Work};
use crate::app::packs::Icon;
use crate::app::ui::focus::FirstFocus;
use crate::app::ui::keys::Action;
use crate::app::ui::notices::Notice;
use crate::app::ui::preferences::{Closing, Keeper};
use crate::app::ui::scene::{ClosePage, Overlay, Pages, Scene};
use crate::app::ui::widgets::{AddPage, Face, OnPress, Page, PageWidth, button};
use crate::app::ui::words::{body, remark};
use crate::files::levels::{Loss, NotSaved, Saving};
use rules::Message;
use rules::msg;

pub(super) fn plugin(app: &mut App) {
    let is_at_rest = |work: Res<Work>| work.is_changed() && !work.easel.is_in_stroke();
    let is_open = in_state(Scene::Editor);
    app.init_resource::<Kept>()
        .add_observer(save)
        .add_observer(save_by_key)
        .add_page(REPLACE, replace_page)
        .add_systems(Update, keep_draft.run_if(is_at_rest).in_set(Editing::Check))
        .add_systems(OnExit(Scene::Editor), keep_draft)
        .add_systems(Last, keep_draft.run_if(is_open).in_set(Closing::Save));
}

/// Names the unsaved work in the store.
pub(super) const DRAFT: &str = "editor";
const REPLACE: Overlay = Overlay::Other("editor-replace");

#[derive(Event, Clone)]
pub(super) struct Save(pub Saving);

/// The draft that was last handed to the store.
#[derive(Resource, Default)]
struct Kept(Option<String>);

#[derive(Resource)]
struct Question(Loss, PathBuf);

fn keep_draft(work: Res<Work>, keeper: Res<Keeper>, mut kept: ResMut<Kept>) {
    let draft = work.has_unsaved_changes().then(|| work.to_draft());
    if kept.0 != draft {
        kept.0.clone_from(&draft);
        match draft {
            Some(text) => keeper.keep_draft(DRAFT, text),
            None => keeper.discard_draft(DRAFT),
        }
    }
}

fn save_by_key(action: On<Action>, mut commands: Commands, whereabouts: Whereabouts) {
    if *action == Action::Save && whereabouts.in_editor() {
        commands.trigger(Save(Saving::Carefully));
    }
}

fn save(
    save: On<Save>,
    mut commands: Commands,
    mut work: ResMut<Work>,
    keeper: Res<Keeper>,
    pages: Res<Pages>,
) {
    match work.save(&keeper.home.levels().key().to_owned(), save.0) {
        Ok(path) => {
            if pages.top() == UNSAVED {
                commands.trigger(OpenWaiting);
            }
            let file = path.file_name().unwrap_or_default().display().to_string();
            let is_playable = work.drawing().layout().problems().is_empty();
            commands.trigger(Notice::news(if is_playable {
                msg!("editor-saved", file = file)
            } else {
                msg!("editor-saved-unfinished", file = file)
            }));
        }
        Err(NotSaved::WouldLose(loss, path)) => {
            commands.insert_resource(Question(loss, path));
            commands.trigger(REPLACE);
        }
        Err(NotSaved::Failed(error, path)) => {
            let (file, cause) = (path.display().to_string(), error.to_string());
            let notice = Notice::refusal(msg!("editor-not-saved", file = file, cause = cause));
            let copy = OnPress::trigger(Save(Saving::AsCopy));
            commands.trigger(notice.offering(msg!("editor-save-copy"), copy));
        }
    }
}

fn replace_page(mut page: Page, question: Res<Question>) {
    let Question(loss, path) = &*question;
    let answer = |saving| OnPress::trigger(ClosePage).then(OnPress::trigger(Save(saving)));
    page.write(
        msg!("editor-replace-title"),
        PageWidth::Medium,
        |page| {
            page.spawn(body(match loss {
                Loss::AnotherFile => msg!("editor-replace-other"),
                Loss::OutsideChanges => msg!("editor-replace-changed"),
                Loss::Comments => msg!("editor-replace-comments"),
            }));
            let anywhere = TextLayout {
                linebreak: LineBreak::WordOrCharacter,
                ..default()
            };
            page.spawn((remark(Message::verbatim(path.display())), anywhere));
        },
        |footer| {
            footer.spawn(button(msg!("editor-cancel")).triggers(ClosePage));
            footer.spawn(button(msg!("editor-replace")).does(answer(Saving::Replacing)));
            let copy = button(msg!("editor-save-copy")).icon(Icon::Copy);
            footer.spawn((
                FirstFocus,
                copy.face(Face::Accent).does(answer(Saving::AsCopy)),
            ));
        },
    );
}
