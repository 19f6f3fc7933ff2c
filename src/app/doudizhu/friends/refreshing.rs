//! Has the lobby and the pages drawn anew when the table changes, but never from under a finger.

use bevy::ui::Pressed;

use super::visit::{CHAT, Visit};
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, refresh.in_set(Step::Mirror));
}

/// A button that is rebuilt while it is held loses its press, and a field its typing.
fn refresh(
    mut refresh: MessageWriter<RefreshPage>,
    mut is_outdated: Local<bool>,
    visit: If<Res<Visit>>,
    held: Query<(), With<Pressed>>,
    pages: Res<Pages>,
) {
    *is_outdated |= visit.is_changed();
    if held.is_empty() && pages.top() != CHAT && std::mem::take(&mut *is_outdated) {
        refresh.write_default();
    }
}
