//! Files that the player drops on the window or picks in a dialog: levels, packs and pictures.

use bevy::window::FileDragAndDrop;
use rules::Stop;

use crate::app::keeper::Keeper;
use crate::app::packs::SwitchPack;
use crate::app::table::{Request, Start};
use crate::app::ui::prelude::*;
use crate::files::packs::{self, PackEntry};
use crate::files::reader::Report;
use crate::files::{images, levels};
use crate::platform::{self, Desktop, FilePath, Job, Jobs, Picked, Picker};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Opening>()
        .add_observer(show_dialog)
        .add_observer(open_by_key)
        .add_systems(Update, (examine_files, hand_over).in_set(Step::Decide));
}

/// Shows a dialog, and opens what is picked in it.
#[derive(Event, Clone, Copy)]
pub enum Browse {
    Level,
    Picture,
    PackFile,
    PackFolder,
}

/// The player's picture has been copied to the store, under this key.
#[derive(Event)]
pub struct PictureOpened(pub String);

/// Goes to the level editor.
#[derive(Event, Clone)]
pub enum Edit {
    /// With the work that was left there, or else an empty level.
    Latest,
    /// With the level that has this key.
    Level(String),
    File(FilePath),
}

enum Opened {
    /// With the name of its game, unless it is broken.
    Level(FilePath, Result<&'static str, Report>),
    /// With what was left out of it.
    Pack(PackEntry, Option<Report>),
    Picture(String),
}

#[derive(Resource, Default)]
struct Opening {
    dialog: Option<Job<Picked>>,
    files: Vec<Job<Result<Opened, Report>>>,
}

fn open_by_key(action: On<Action>, mut commands: Commands) {
    if *action == Action::Open {
        commands.trigger(Browse::Level);
    }
}

fn show_dialog(
    browse: On<Browse>,
    mut opening: ResMut<Opening>,
    keeper: Res<Keeper>,
    speech: Res<Speech>,
    jobs: Res<Jobs>,
    _desktop: If<Res<Desktop>>,
) {
    let picker = match *browse {
        Browse::Level => Picker::File(keeper.home().levels()),
        Browse::Picture => Picker::Kind(speech.say(&msg!("opening-pictures")), &images::ENDINGS),
        Browse::PackFile => Picker::Kind(speech.say(&msg!("packs-page-title")), &["zip", "ron"]),
        Browse::PackFolder => Picker::Folder,
    };
    opening.dialog.get_or_insert_with(|| picker.show(&jobs));
}

fn examine_files(
    mut commands: Commands,
    mut opening: ResMut<Opening>,
    mut drops: MessageReader<FileDragAndDrop>,
    keeper: Res<Keeper>,
    jobs: Res<Jobs>,
) {
    // Only one level, pack or picture can be in use.
    let mut file = drops.read().filter_map(platform::dropped).last();
    match Job::finish(&mut opening.dialog) {
        Some(Picked::FilePath(picked)) => file = Some(picked),
        Some(Picked::NoDialog) => commands.trigger(Notice::warning(msg!("opening-no-dialog"))),
        _ => {}
    }
    if let Some((file, keeper)) = file.map(|file| (file, keeper.clone())) {
        (opening.files).push(jobs.spawn(move |stop| examine(file, &keeper, stop)));
    }
}

fn examine(file: FilePath, keeper: &Keeper, stop: Stop) -> Result<Opened, Report> {
    if file.is_folder() || packs::is_pack(&file) {
        let (entry, warnings) = packs::install(&file, keeper.home(), stop)?;
        Ok(Opened::Pack(entry, Report::gather(warnings)))
    } else if images::has_ending(&file.name()) {
        let bytes = images::read(&file).map_err(|error| Report::about(&file, error))?;
        Ok(Opened::Picture(keeper.keep_picture(bytes)))
    } else {
        let game = levels::identify(&file, &keeper.formats);
        Ok(Opened::Level(file, game))
    }
}

pub fn files_left_out(of_a_pack: Report) -> Notice {
    let details = OnPress::trigger(ShowProblems(of_a_pack));
    Notice::warning(msg!("packs-page-warnings")).offering(msg!("packs-page-details"), details)
}

fn hand_over(
    mut commands: Commands,
    mut opening: ResMut<Opening>,
    scene: Res<State<Scene>>,
    keeper: Res<Keeper>,
) {
    opening.files.retain(|job| {
        match job.take() {
            None => return true,
            Some(Ok(Opened::Level(file, _))) if *scene == Scene::Editor => {
                commands.trigger(Edit::File(file));
            }
            Some(Ok(Opened::Level(file, Ok(game)))) => {
                let (key, seed) = (levels::key_of(keeper.home(), &file), None);
                let request = Request::Level { key, seed };
                commands.trigger(Start { game, request });
            }
            Some(Ok(Opened::Pack(entry, left_out))) => {
                commands.trigger(SwitchPack::This(entry));
                // The installed copy lacks those files, and so will not speak of them again.
                if let Some(report) = left_out {
                    commands.trigger(files_left_out(report));
                }
            }
            Some(Ok(Opened::Picture(key))) => commands.trigger(PictureOpened(key)),
            Some(Err(report) | Ok(Opened::Level(_, Err(report)))) => {
                commands.trigger(ShowProblems(report));
            }
        }
        false
    });
}
