//! Unsaved work, kept as a draft after every stroke, and listed until it is saved or discarded.

use rules::sheep::Layout;

use super::work::{Editing, Work};
use crate::app::keeper::Keeper;
use crate::app::pages::{Unfinished, UnfinishedSources};
use crate::app::sheep::layout_picture;
use crate::app::table::{FromStore, keep_level_with_the_store};
use crate::app::ui::prelude::*;
use crate::app::ui::quitting::Closing;
use crate::files::levels::Level;
use crate::files::reader::clip;
use crate::files::store::{Claim, KeptDraft, Store};
use crate::games::sheep::Manuscript;

pub(super) fn plugin(app: &mut App) {
    let is_at_rest = |work: Res<Work>| work.is_changed() && !work.easel.is_in_stroke();
    let on_closing =
        |_: On<Closing>, mut commands: Commands| commands.run_system_cached(keep_draft);
    app.add_plugins(keep_level_with_the_store::<Drafts>)
        .add_observer(on_closing)
        .add_observer(discard)
        .add_systems(Update, keep_draft.run_if(is_at_rest).in_set(Editing::Check))
        .add_systems(OnExit(Scene::Editor), keep_draft);
    let mut sources = app.world_mut().resource_mut::<UnfinishedSources>();
    sources.0.push((Scene::Editor, list_drafts));
}

/// The latest first, each with its level if that can be read.
#[derive(Resource, Default)]
pub(super) struct Drafts(pub Vec<(KeptDraft, Option<Level<Layout>>)>);

#[derive(Event, Clone)]
pub(super) struct OpenDraft(pub KeptDraft);

#[derive(Event, Clone)]
pub(super) struct DiscardDraft(pub Claim);

impl FromStore for Drafts {
    type Found = Self;

    fn reader(&self) -> impl FnOnce(&Store) -> Self + Send + 'static + use<> {
        let with_level = |draft: KeptDraft| {
            let level = Manuscript::recover(&draft.text).ok().map(|own| own.level());
            (draft, level)
        };
        move |store| Self(store.drafts().into_iter().map(with_level).collect())
    }

    fn take(&mut self, found: Self) -> bool {
        let state = |(draft, _): &(KeptDraft, _)| (draft.claim.id(), draft.changed_at_ms);
        let is_news = self.0.iter().map(state).ne(found.0.iter().map(state));
        if is_news {
            *self = found;
        }
        is_news
    }
}

impl Drafts {
    fn forget(&mut self, claim: &Claim, keeper: &Keeper) {
        let claim = claim.clone();
        self.0.retain(|(draft, _)| draft.claim.id() != claim.id());
        keeper.write(claim.token(), false, move |store| {
            store.discard_draft(&claim)
        });
    }
}

pub(super) fn keep_draft(mut work: ResMut<Work>, mut drafts: ResMut<Drafts>, keeper: Res<Keeper>) {
    let work = work.bypass_change_detection();
    let text = work.has_unsaved_changes().then(|| work.to_draft());
    if std::mem::replace(&mut work.kept, text.clone()) == text {
        return;
    }
    let Some(text) = text else {
        return drafts.forget(&std::mem::take(&mut work.claim), &keeper);
    };
    let draft = KeptDraft {
        claim: work.claim.clone(),
        text,
        changed_at_ms: Some(jiff::Timestamp::now().as_millisecond()),
    };
    drafts
        .0
        .retain(|(other, _)| other.claim.id() != draft.claim.id());
    drafts.0.insert(0, (draft.clone(), Some(work.level())));
    keeper.write(draft.claim.token(), true, move |store| {
        store.keep_draft(&draft)
    });
}

fn discard(
    discard: On<DiscardDraft>,
    mut work: ResMut<Work>,
    mut drafts: ResMut<Drafts>,
    mut refresh: MessageWriter<RefreshPage>,
    keeper: Res<Keeper>,
) {
    if work.claim.id() == discard.0.id() {
        *work = Work::default();
    }
    drafts.forget(&discard.0, &keeper);
    refresh.write_default();
}

pub(super) fn name_of(name: &str) -> Message {
    match name.trim() {
        "" => msg!("editor-unnamed"),
        name => Message::verbatim(clip(name)),
    }
}

/// In the editor, the draft that is open is not listed.
fn list_drafts(world: &World) -> Vec<Unfinished> {
    let in_editor = *world.resource::<State<Scene>>() == Scene::Editor;
    let open = in_editor.then(|| world.resource::<Work>().claim.id());
    let entry = |(draft, level): &(KeptDraft, Option<Level<Layout>>)| {
        let name = level.as_ref().and_then(|level| level.name.as_deref());
        let places = level.as_ref().map(|level| level.content.places.clone());
        let places = places.unwrap_or_default();
        Unfinished {
            title: name_of(name.unwrap_or_default()),
            details: msg!("editor-draft-note", count = places.len()),
            changed_at_ms: draft.changed_at_ms,
            draw: Box::new(|frame| _ = frame.spawn(layout_picture(places))),
            open: OnPress::trigger(OpenDraft(draft.clone())),
            discard: OnPress::trigger(DiscardDraft(draft.claim.clone())),
            warning: msg!("unfinished-is-gone"),
        }
    };
    let drafts = world.resource::<Drafts>().0.iter();
    (drafts.filter(|(draft, _)| Some(draft.claim.id()) != open))
        .map(entry)
        .collect()
}
