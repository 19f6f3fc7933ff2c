//! The player's settings as a resource. A value that changes is saved at once, and no other.

use std::sync::Arc;

use bevy::prelude::*;

use crate::app::keeper::Keeper;
use crate::files::locale::Language;
use crate::files::store::{Setting, Settings};
use crate::platform::Hosting;

pub(super) fn plugin(app: &mut App) {
    let is_due = resource_changed::<Preferences>;
    app.add_systems(PostUpdate, save_changes.run_if(is_due));
}

#[derive(Resource, Deref, DerefMut)]
pub struct Preferences(pub Settings);

/// From the command line, for this run only.
#[derive(Resource)]
pub struct HostingOptions(pub Hosting);

fn save_changes(
    mut preferences: ResMut<Preferences>,
    mut saved: Local<Vec<Setting>>,
    keeper: Res<Keeper>,
) {
    let settings = &mut preferences.bypass_change_detection().0;
    let language = settings.language.unwrap_or_else(Language::of_system);
    let known = Arc::new(settings.defaults());
    let before = std::mem::replace(&mut *saved, settings.values());
    let changed = (saved.iter().zip(&before)).filter(|(now, before)| now != before);
    let changes = changed.map(|(now, _)| Some(now.clone()));
    // At the start, an edit that reads well becomes what a later slip falls back on.
    for change in changes.chain(before.is_empty().then_some(None)) {
        let (known, subject) = (
            known.clone(),
            change.as_ref().map(|it| (it.section, it.field)),
        );
        keeper.write(subject, false, move |store| {
            store.change_settings(&known, change.as_slice(), language)
        });
    }
}
