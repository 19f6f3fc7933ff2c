//! Adds a pack that was dropped or picked, and asks first if it is another edition of one that is there.

use std::sync::Arc;

use rules::Stop;

use super::pack_page::ShowPack;
use crate::app::keeper::Keeper;
use crate::app::packs::SwitchPack;
use crate::app::ui::prelude::*;
use crate::files::packs::{Location, PackEntry};
use crate::files::parcel::Parcel;
use crate::files::reader::Report;
use crate::platform::{FilePath, Job, Jobs};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Installing>()
        .add_observer(add_pack)
        .add_systems(Update, take_result.in_set(Step::Decide));
}

#[derive(Event)]
pub(super) struct AddPack(pub FilePath);

#[derive(Resource, Default)]
struct Installing(Vec<Job<Arrival>>);

type Arrival = Result<(Arc<Parcel>, Outcome), Report>;

enum Outcome {
    Installed(PackEntry),
    Older(PackEntry),
}

pub fn files_left_out(of_a_pack: Report) -> Notice {
    let details = OnPress::trigger(ShowProblems(of_a_pack));
    Notice::warning(msg!("packs-page-warnings")).offering(msg!("packs-page-details"), details)
}

fn add_pack(
    add: On<AddPack>,
    mut installing: ResMut<Installing>,
    keeper: Res<Keeper>,
    jobs: Res<Jobs>,
) {
    let (location, keeper) = (Location::at(&add.0), keeper.clone());
    installing.0.push(jobs.spawn(move |stop| {
        let parcel = Arc::new(Parcel::read(&location, &keeper.formats, stop)?.open_to_change());
        match parcel.older(keeper.home()) {
            Some(older) => Ok((parcel, Outcome::Older(older))),
            None => install(parcel, None, &keeper, stop),
        }
    }));
}

fn install(parcel: Arc<Parcel>, older: Option<PackEntry>, keeper: &Keeper, stop: Stop) -> Arrival {
    let entry = parcel.install(keeper.home(), older.as_ref(), stop)?;
    Ok((parcel, Outcome::Installed(entry)))
}

fn answer(parcel: Arc<Parcel>, older: Option<PackEntry>) -> OnPress {
    OnPress::new(move |world| {
        let (parcel, older, keeper) = (
            parcel.clone(),
            older.clone(),
            world.resource::<Keeper>().clone(),
        );
        let job = world
            .resource::<Jobs>()
            .spawn(move |stop| install(parcel, older, &keeper, stop));
        world.resource_mut::<Installing>().0.push(job);
    })
}

fn take_result(mut commands: Commands, mut installing: ResMut<Installing>) {
    installing.0.retain(|job| {
        match job.take() {
            None => return true,
            Some(Err(report)) => commands.trigger(ShowProblems(report)),
            Some(Ok((parcel, Outcome::Older(older)))) => commands.trigger(
                Question::new(parcel.title.clone(), msg!("packs-page-update-text"))
                    .or_cancel()
                    .answer(msg!("packs-page-keep-both"), answer(parcel.clone(), None))
                    .answer(msg!("packs-page-update"), answer(parcel, Some(older))),
            ),
            Some(Ok((parcel, Outcome::Installed(entry)))) => {
                commands.trigger(SwitchPack::This(entry.clone()));
                // The installed copy lacks those files, and so will not speak of them again.
                match Report::gather(parcel.warnings.clone()) {
                    left_out if parcel.is_guessed() || parcel.holds.levels > 0 => {
                        commands.trigger(ShowPack(entry, left_out))
                    }
                    Some(left_out) => commands.trigger(files_left_out(left_out)),
                    None => {}
                }
            }
        }
        false
    });
}
