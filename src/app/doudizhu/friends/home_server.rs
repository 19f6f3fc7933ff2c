//! The server inside this program. Nothing listens until the player opens a table or goes back to one.

use std::sync::{Arc, Mutex};

use bevy::ecs::system::SystemParam;

use super::visit::Visit;
use crate::app::keeper::Keeper;
use crate::app::ui::preferences::HostingOptions;
use crate::app::ui::prelude::*;
use crate::app::ui::quitting::QuitObjections;
use crate::games::doudizhu::Venue;
use crate::link::site_of;
use crate::platform::{self, IS_A_BROWSER, Jobs, Serving, locked};

pub(super) fn plugin(app: &mut App) {
    let mut objections = app.world_mut().resource_mut::<QuitObjections>();
    objections.0.push(others_are_playing);
    app.init_resource::<HomeServer>()
        .add_systems(Update, relay_trouble.in_set(Step::Decide));
}

#[derive(Resource, Default)]
pub(super) struct HomeServer {
    /// It goes on while the player is elsewhere in the program, for the others' sake.
    pub serving: Option<Serving>,
    troubles: Arc<Mutex<Vec<Message>>>,
}

impl HomeServer {
    /// The site at which this program reaches a table.
    pub fn way_to(&self, venue: &Venue) -> Option<String> {
        match (venue, &self.serving) {
            (Venue::At(site), _) => Some(site.clone()),
            (Venue::Here, Some(serving)) => site_of(&serving.own_address),
            (Venue::Here, None) => site_of(&platform::page_address()?),
        }
    }

    /// The sites at which others may reach it.
    pub fn ways_for_others(&self, venue: &Venue) -> Vec<String> {
        match (venue, &self.serving) {
            (Venue::Here, Some(serving)) => {
                Vec::from_iter(serving.addresses.iter().filter_map(|it| site_of(it)))
            }
            _ => Vec::from_iter(self.way_to(venue)),
        }
    }
}

#[derive(SystemParam)]
pub(super) struct Innkeeper<'w> {
    server: ResMut<'w, HomeServer>,
    options: Res<'w, HostingOptions>,
    keeper: Res<'w, Keeper>,
    speech: Res<'w, Speech>,
    jobs: Res<'w, Jobs>,
}

impl Innkeeper<'_> {
    /// Starts the server, if the venue is this program and it does not run yet.
    pub fn prepare(&mut self, venue: &Venue) -> Result<(), Message> {
        if *venue != Venue::Here || IS_A_BROWSER || self.server.serving.is_some() {
            return Ok(());
        }
        let (language, troubles) = (self.speech.0, self.server.troubles.clone());
        let jobs = self.jobs.clone();
        let say = move |message: &Message| language.say(message);
        let log = move |trouble| {
            locked(&troubles).push(trouble);
            jobs.wake();
        };
        let home = &self.keeper.home().root;
        self.server.serving = Some(Serving::start(home, &self.options.0, say, log)?);
        Ok(())
    }
}

fn others_are_playing(world: &World) -> Option<Message> {
    let visitors = world.resource::<HomeServer>().serving.as_ref()?.visitors();
    let is_here = |visit: &Visit| visit.venue == Venue::Here && visit.is_connected;
    let own = usize::from(world.get_resource().is_some_and(is_here));
    (visitors > own).then(|| msg!("friends-stop-text"))
}

fn relay_trouble(mut commands: Commands, server: Res<HomeServer>) {
    for trouble in locked(&server.troubles).drain(..) {
        commands.trigger(Notice::warning(trouble));
    }
}
