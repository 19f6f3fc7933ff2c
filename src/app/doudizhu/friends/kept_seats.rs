//! The seats that the player can go back to, as a resource that is level with the store.

use bevy::ecs::system::SystemParam;
use rules::doudizhu::network::TableCode;

use crate::app::keeper::Keeper;
use crate::app::table::{FromStore, keep_level_with_the_store};
use crate::app::ui::prelude::*;
use crate::files::store::Store;
use crate::games::doudizhu::{KeptSeat, Venue};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(keep_level_with_the_store::<KeptSeats>);
}

/// The latest comes first.
#[derive(Resource, Default, PartialEq)]
pub(super) struct KeptSeats(pub Vec<KeptSeat>);

impl KeptSeats {
    pub fn at(&self, venue: &Venue, table: &TableCode) -> Option<&KeptSeat> {
        (self.0.iter()).find(|kept| kept.venue == *venue && kept.ticket.table == *table)
    }
}

/// The seat stays taken at its table.
pub(super) fn forget(kept: &KeptSeat) -> OnPress {
    let kept = kept.clone();
    OnPress::new(move |world| {
        let forget = |In(kept), mut seats: SeatKeeper| seats.forget(&kept);
        let _ = world.run_system_cached_with(forget, kept.clone());
    })
}

impl FromStore for KeptSeats {
    type Found = Self;

    fn reader(&self) -> impl FnOnce(&Store) -> Self + Send + 'static + use<> {
        |store| {
            let mut seats: Vec<KeptSeat> = store.tickets();
            seats.sort_by_key(|kept| std::cmp::Reverse(kept.taken_at));
            Self(seats)
        }
    }

    fn take(&mut self, found: Self) -> bool {
        std::mem::replace(self, found) != *self
    }
}

#[derive(SystemParam)]
pub(super) struct SeatKeeper<'w> {
    seats: ResMut<'w, KeptSeats>,
    keeper: Res<'w, Keeper>,
}

impl SeatKeeper<'_> {
    pub fn keep(&mut self, seat: &KeptSeat) {
        self.write(seat.name(), Some(seat.clone()));
    }

    pub fn forget(&mut self, seat: &KeptSeat) {
        self.write(seat.name(), None);
    }

    fn write(&mut self, name: String, seat: Option<KeptSeat>) {
        self.seats.0.retain(|other| other.name() != name);
        self.seats.0.splice(..0, seat.clone());
        (self.keeper).write(name.clone(), seat.is_some(), move |store| {
            store.keep_ticket(&name, seat.as_ref())
        });
    }
}
