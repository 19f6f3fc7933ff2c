//! Brings a level into the editor, and asks first what is to become of unsaved work.

use rules::Game;
use rules::sheep::Sheep;

use super::drafts::{DiscardDraft, Drafts, OpenDraft, keep_draft, name_of};
use super::saving::SaveLevel;
use super::view::Viewport;
use super::work::{Attention, Work};
use crate::app::keeper::Keeper;
use crate::app::pages::{Edit, OpenBench};
use crate::app::ui::prelude::*;
use crate::files::levels::{self, Entry};
use crate::files::reader::Report;
use crate::games::sheep::{Manuscript, Saving};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(edit)
        .add_observer(open_draft)
        .add_observer(start_afresh);
}

/// The work that is to take the place of the present one.
#[derive(Resource)]
struct Waiting(Work);

fn edit(
    edit: On<Edit>,
    mut commands: Commands,
    mut has_been_open: Local<bool>,
    drafts: Res<Drafts>,
    work: Res<Work>,
    keeper: Res<Keeper>,
    (speech, scene): (Res<Speech>, Res<State<Scene>>),
) {
    if let Edit::File(file) = edit.event()
        && let Ok(game) = levels::identify(file, &keeper.formats)
        && game != Sheep::NAME
    {
        commands.trigger(Scene::Editor);
        return commands.trigger(OpenBench {
            game,
            key: Some(levels::key_of(keeper.home(), file)),
        });
    }
    let opened = match edit.event() {
        Edit::Latest => None,
        Edit::File(file) => Some(Manuscript::open(file)),
        Edit::Level(key) => match levels::file_of(keeper.home(), key) {
            // One in a zip cannot be saved where it is.
            Some(file) if !keeper.home().root.with_key(file.key()).exists() => {
                Some(copy_of(Entry::open(keeper.home(), &file), *speech))
            }
            Some(file) => Some(Manuscript::open(&file)),
            None => Entry::built_in(key).map(|entry| copy_of(entry, *speech)),
        },
    };
    if !matches!(opened, Some(Err(_))) || *scene == Scene::Loading {
        commands.trigger(Scene::Editor);
    }
    let is_first = !std::mem::replace(&mut *has_been_open, true) && work.kept.is_none();
    match (opened, drafts.0.first()) {
        (Some(Ok(manuscript)), _) => admit(&mut commands, &work, manuscript),
        (Some(Err(report)), _) => commands.trigger(ShowProblems(report)),
        (None, Some((latest, _))) if is_first => commands.trigger(OpenDraft(latest.clone())),
        (None, _) => {}
    }
}

/// A built-in level has no file, and is opened as a copy.
fn copy_of(entry: Entry<rules::sheep::Layout>, speech: Speech) -> Result<Manuscript, Report> {
    let mut level = entry.level?;
    level.name = Some(speech.say(&msg!("editor-copy-name", name = entry.title)));
    Ok(Manuscript::copy_of(level))
}

fn start_afresh(action: On<Action>, mut commands: Commands, work: Res<Work>, attention: Attention) {
    if *action == Action::NewGame && attention.at_the_board() {
        admit(&mut commands, &work, Manuscript::default());
    }
}

/// Going from one draft to another loses nothing, and so needs no question.
fn open_draft(open: On<OpenDraft>, mut commands: Commands, work: Res<Work>) {
    let draft = &open.0;
    match Manuscript::recover(&draft.text) {
        // The open one has its undo history too.
        Ok(_) if work.kept.as_ref() == Some(&draft.text) => commands.trigger(Scene::Editor),
        Ok(manuscript) => {
            commands.insert_resource(Waiting(Work {
                kept: Some(manuscript.to_draft()),
                claim: draft.claim.clone(),
                manuscript,
            }));
            commands.queue(open_waiting);
            commands.trigger(Notice::news(msg!("editor-recovered")));
        }
        Err(report) => commands.trigger(ShowProblems(report)),
    }
}

fn admit(commands: &mut Commands, work: &Work, manuscript: Manuscript) {
    commands.insert_resource(Waiting(Work {
        manuscript,
        ..default()
    }));
    if !work.has_unsaved_changes() {
        return commands.queue(open_waiting);
    }
    let open = OnPress::new(open_waiting);
    let discard = OnPress::trigger(DiscardDraft(work.claim.clone())).then(open.clone());
    let save = OnPress::trigger(SaveLevel(Saving::Carefully, open.clone()));
    let text = msg!("editor-unsaved-text", name = name_of(&work.drawing().name));
    commands.trigger(
        Question::new(msg!("editor-unsaved-title"), text)
            .answer(msg!("editor-discard"), discard)
            .answer(msg!("editor-keep-draft"), open)
            .answer(msg!("editor-save"), save)
            .answer(msg!("editor-keep-editing"), OnPress::nothing()),
    );
}

fn open_waiting(world: &mut World) {
    if let Some(Waiting(work)) = world.remove_resource() {
        // The work that is put aside may have changed within this very frame.
        let _ = world.run_system_cached(keep_draft);
        world.insert_resource(work);
        world.insert_resource(Viewport::default());
    }
    // Setting the scene up afresh leaves no cursor in a text field.
    world.trigger(Scene::Editor);
}
