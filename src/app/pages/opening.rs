//! Files that the player drops on the window or picks in a dialog: levels, packs, pictures, exports.

use rules::Stop;

use super::transfer::Import;
use crate::app::keeper::Keeper;
use crate::app::packs::SwitchPack;
use crate::app::table::{Request, Start};
use crate::app::ui::prelude::*;
use crate::files::packs::{self, PackEntry};
use crate::files::reader::Report;
use crate::files::{images, levels, transfer};
use crate::platform::{self, Display, FilePath, Handed, Job, Jobs, Picked, Picker};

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
    Export,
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
    Export(FilePath),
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
    display: Res<Display>,
) {
    let picker = match *browse {
        Browse::Level => Picker::File(keeper.home().levels()),
        Browse::Picture => Picker::Kind(speech.say(&msg!("opening-pictures")), &images::ENDINGS),
        Browse::PackFile => Picker::Kind(speech.say(&msg!("packs-page-title")), &["zip", "ron"]),
        Browse::PackFolder => Picker::Folder,
        Browse::Export => Picker::Kind(speech.say(&msg!("transfer-title")), &["zip"]),
    };
    if *display == Display::Window {
        opening
            .dialog
            .get_or_insert_with(|| platform::pick(picker, &jobs));
    }
}

fn examine_files(
    mut commands: Commands,
    mut opening: ResMut<Opening>,
    mut drops: MessageReader<Handed>,
    scene: Res<State<Scene>>,
    keeper: Res<Keeper>,
    jobs: Res<Jobs>,
) {
    // Only one level, pack or picture can be in use.
    let mut file = drops.read().last().map(|drop| drop.0.clone());
    match Job::finish(&mut opening.dialog) {
        Some(Picked::FilePath(picked)) => file = Some(picked),
        Some(Picked::NoDialog) => commands.trigger(Notice::warning(msg!("opening-no-dialog"))),
        _ => {}
    }
    if let Some((file, keeper)) = file.map(|file| (file, keeper.clone())) {
        let is_editing = *scene == Scene::Editor;
        (opening.files).push(jobs.spawn(move |stop| examine(file, is_editing, &keeper, stop)));
    }
}

fn examine(
    file: FilePath,
    is_editing: bool,
    keeper: &Keeper,
    stop: Stop,
) -> Result<Opened, Report> {
    if transfer::is_export(&file) {
        Ok(Opened::Export(file))
    } else if file.is_folder() || packs::is_pack(&file) {
        let (entry, warnings) = packs::install(&file, keeper.home(), stop)?;
        Ok(Opened::Pack(entry, Report::gather(warnings)))
    } else if images::has_ending(&file.name()) {
        let bytes = images::read(&file).map_err(|error| Report::about(&file, error))?;
        Ok(Opened::Picture(keeper.keep_picture(bytes)))
    } else {
        let game = levels::identify(&file, &keeper.formats);
        if file.is_lasting() || game.is_err() {
            return Ok(Opened::Level(file, game));
        }
        // The editor takes an unfinished level, but the list is no place for one that is broken.
        if !is_editing {
            levels::check(&file, &keeper.formats, &|| true)?;
        }
        let failed = |why: std::io::Error| msg!("pause-level-not-saved", cause = why.to_string());
        let copy = levels::adopt(&file, keeper.home());
        Ok(Opened::Level(
            copy.map_err(|why| Report::about(&file, failed(why)))?,
            game,
        ))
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
            Some(Ok(Opened::Export(file))) => commands.trigger(Import(file)),
            Some(Ok(Opened::Picture(key))) => commands.trigger(PictureOpened(key)),
            Some(Err(report) | Ok(Opened::Level(_, Err(report)))) => {
                commands.trigger(ShowProblems(report));
            }
        }
        false
    });
}
