//! Brings a level into the editor, and asks first where that would drop unsaved work.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::saving::{DRAFT, Save};
use super::view::View;
use super::{Whereabouts, Work};
use crate::app::packs::Icon;
use crate::app::ui::focus::FirstFocus;
use crate::app::ui::keys::Action;
use crate::app::ui::notices::Notice;
use crate::app::pages::opening::Edit;
use crate::app::ui::problems::ShowProblems;
use crate::app::keeper::Keeper;
use crate::app::ui::scene::{ClosePage, Overlay, Scene};
use crate::app::ui::widgets::{AddPage, Face, Page, PageWidth, button};
use crate::app::ui::words::{Speech, body};
use crate::files::levels::{Draft, Entry, Manuscript, Saving};
use crate::files::reader::{Report, clip};
use rules::Message;
use rules::msg;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Waiting>()
        .add_observer(edit)
        .add_observer(start_afresh)
        .add_observer(open_waiting)
        .add_page(UNSAVED, unsaved_page);
}

pub(super) const UNSAVED: Overlay = Overlay::Other("editor-unsaved");

/// The level that is to be opened once the work before it is saved or given up.
#[derive(Resource, Default)]
struct Waiting(Option<Manuscript>);

#[derive(Event, Clone)]
pub(super) struct OpenWaiting;

#[derive(SystemParam)]
struct Doorway<'w, 's> {
    commands: Commands<'w, 's>,
    work: ResMut<'w, Work>,
    waiting: ResMut<'w, Waiting>,
}

impl Doorway<'_, '_> {
    fn admit(&mut self, manuscript: Manuscript) {
        self.waiting.0 = Some(manuscript);
        if self.work.has_unsaved_changes() {
            self.commands.trigger(UNSAVED);
        } else {
            self.commands.trigger(OpenWaiting);
        }
    }

    /// Takes up the work that an earlier run left unsaved.
    fn recover(&mut self, keeper: &Keeper) {
        match keeper.draft(DRAFT).map(|text| Manuscript::recover(&text)) {
            Some(Ok(manuscript)) => {
                self.work.0 = manuscript;
                (self.commands).trigger(Notice::news(msg!("editor-recovered")));
            }
            Some(Err(report)) => self.commands.trigger(ShowProblems(report)),
            None => {}
        }
    }
}

fn edit(
    edit: On<Edit>,
    mut doorway: Doorway,
    mut has_been_open: Local<bool>,
    keeper: Res<Keeper>,
    speech: Res<Speech>,
    scene: Res<State<Scene>>,
) {
    let wanted = match edit.event() {
        Edit::Draft => None,
        Edit::File(path) => Some(Manuscript::open(path)),
        Edit::Level(key) => Entry::from_key(&keeper.home, key).map(|entry| open(&entry, *speech)),
    };
    if let Some(Err(report)) = wanted {
        if *scene == Scene::Loading {
            doorway.commands.trigger(Scene::Menu);
        }
        return doorway.commands.trigger(ShowProblems(report));
    }
    doorway.commands.trigger(Scene::Editor);
    if !std::mem::replace(&mut *has_been_open, true) {
        doorway.recover(&keeper);
    }
    if let Some(Ok(manuscript)) = wanted {
        doorway.admit(manuscript);
    }
}

/// A built-in level has no file, and is opened as a copy.
fn open(entry: &Entry, speech: Speech) -> Result<Manuscript, Report> {
    if let Some(path) = &entry.path {
        return Manuscript::open(path);
    }
    let name = speech.say(&msg!("editor-copy-name", name = entry.title.clone()));
    Ok(Manuscript::copy_of(Draft {
        name: Some(name),
        ..entry.draft()?
    }))
}

fn start_afresh(action: On<Action>, mut doorway: Doorway, whereabouts: Whereabouts) {
    if *action == Action::NewGame && whereabouts.at_the_board() {
        doorway.admit(Manuscript::default());
    }
}

fn open_waiting(_: On<OpenWaiting>, mut doorway: Doorway, mut view: ResMut<View>) {
    if let Some(manuscript) = doorway.waiting.0.take() {
        (doorway.work.0, *view) = (manuscript, View::default());
    }
    // Setting the scene up afresh closes the question, and leaves no cursor in a text field.
    doorway.commands.trigger(Scene::Editor);
}

fn unsaved_page(mut page: Page, work: Res<Work>) {
    let name = match work.drawing().name.trim() {
        "" => msg!("editor-unnamed"),
        name => Message::verbatim(clip(name)),
    };
    page.write(
        msg!("editor-unsaved-title"),
        PageWidth::Medium,
        |page| {
            page.spawn(body(msg!("editor-unsaved-text", name = name)));
        },
        |footer| {
            let discard = button(msg!("editor-discard")).icon(Icon::Trash);
            footer.spawn(discard.triggers(OpenWaiting));
            let save = button(msg!("editor-save")).icon(Icon::Save);
            footer.spawn(save.triggers(Save(Saving::Carefully)));
            let keep = button(msg!("editor-keep-editing")).face(Face::Accent);
            footer.spawn((FirstFocus, keep.triggers(ClosePage)));
        },
    );
}
