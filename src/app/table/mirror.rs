//! Helps a game to keep its components equal to the rules' state.

use bevy::prelude::*;

use super::seating::Table;
use crate::files::store::Recorded;

pub fn table_changed<G: Recorded>(table: Option<Res<Table<G>>>) -> bool {
    table.is_some_and(|table| table.is_changed())
}

pub trait MirrorComponent {
    /// Gives `entity` the component `wanted`, or none, and leaves it untouched if `has` is that already.
    fn mirror<C: Component + PartialEq>(
        &mut self,
        entity: Entity,
        has: Option<&C>,
        wanted: Option<C>,
    );
}

impl MirrorComponent for Commands<'_, '_> {
    fn mirror<C: Component + PartialEq>(
        &mut self,
        entity: Entity,
        has: Option<&C>,
        wanted: Option<C>,
    ) {
        match wanted {
            _ if has == wanted.as_ref() => {}
            Some(component) => _ = self.entity(entity).insert(component),
            None => _ = self.entity(entity).remove::<C>(),
        }
    }
}
