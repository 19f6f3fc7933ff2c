//! Hands a file to the player: by a dialog on the desktop, and as a download in a browser.

use std::sync::Arc;

use crate::app::ui::prelude::*;
use crate::platform::{self, Display, Job, Jobs, Picked};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Offering>()
        .add_observer(offer)
        .add_systems(Update, report.in_set(Step::Decide));
}

#[derive(Event, Clone)]
pub struct Offer {
    pub name: String,
    /// It runs in the background.
    pub make: Arc<dyn Fn() -> Result<Vec<u8>, Message> + Send + Sync>,
}

impl Offer {
    pub fn new(
        name: String,
        make: impl Fn() -> Result<Vec<u8>, Message> + Send + Sync + 'static,
    ) -> Self {
        Self {
            name,
            make: Arc::new(make),
        }
    }
}

#[derive(Resource, Default)]
struct Offering(Option<Job<Result<Picked, Message>>>);

fn offer(offer: On<Offer>, mut offering: ResMut<Offering>, jobs: Res<Jobs>, display: Res<Display>) {
    if *display == Display::Window && offering.0.is_none() {
        let Offer { name, make } = offer.clone();
        offering.0 = Some(platform::offer_file(name, move || make(), &jobs));
    }
}

fn report(mut commands: Commands, mut offering: ResMut<Offering>) {
    commands.trigger(match Job::finish(&mut offering.0) {
        Some(Ok(Picked::FilePath(file))) => {
            Notice::news(msg!("transfer-exported", file = file.to_string()))
        }
        Some(Ok(Picked::NoDialog)) => Notice::warning(msg!("opening-no-dialog")),
        Some(Err(why)) => Notice::warning(why),
        Some(Ok(Picked::Nothing)) | None => return,
    });
}
