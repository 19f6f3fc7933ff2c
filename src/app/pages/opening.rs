//! Files that the player drops on the window or picks in a dialog: levels, packs and pictures.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::window::FileDragAndDrop;

use super::keys::Action;
use super::levels::OpenLevel;
use super::notices::Notice;
use super::pages::ShowProblems;
use super::preferences::Keeper;
use super::scene::Scene;
use super::window::Desktop;
use super::words::Speech;
use crate::app::frame::Step;
use crate::platform::{Job, Jobs};
use crate::app::packs::SwitchPack;
use crate::files::levels::Entry;
use crate::files::packs::{self, Listing};
use crate::files::reader::Report;
use crate::files::{Home, images};
use rules::msg;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Opening>()
        .add_observer(show_dialog)
        .add_observer(open_by_key)
        .add_observer(examine)
        .add_systems(Update, take_dropped_files.in_set(Step::Input))
        .add_systems(Update, (take_picked_file, hand_over).in_set(Step::Decide));
}

const PICTURE_ENDINGS: [&str; 4] = ["png", "jpg", "jpeg", "webp"];
/// A dialog that ends sooner than this was never shown: the desktop has none to offer.
const SHORTEST_DIALOG: Duration = Duration::from_millis(400);

/// Shows a dialog, and opens what is picked in it.
#[derive(Event, Clone, Copy)]
pub enum Browse {
    Level,
    Picture,
    PackFile,
    PackFolder,
}

#[derive(Event)]
struct OpenPath(PathBuf);

/// The player's picture has been copied to the store, under this key.
#[derive(Event)]
pub struct PictureOpened(pub String);

/// Goes to the level editor.
#[derive(Event, Clone)]
pub enum Edit {
    /// With the work that was left there, or else an empty level.
    Draft,
    /// With the level that has this key in the catalogue.
    Level(String),
    File(PathBuf),
}

enum Opened {
    Level { key: String, path: PathBuf },
    Pack(Listing),
    Picture(String),
}

#[derive(Resource, Default)]
struct Opening {
    dialog: Option<Job<(Option<PathBuf>, Duration)>>,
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
    if opening.dialog.is_some() {
        return;
    }
    let (browse, speech, levels) = (*browse, *speech, keeper.home.levels().key().to_owned());
    opening.dialog = Some(jobs.spawn(move |_| {
        let (dialog, shown) = (rfd::FileDialog::new(), Instant::now());
        let picked = match browse {
            Browse::Level if levels.is_dir() => dialog.set_directory(levels).pick_file(),
            Browse::Level => dialog.pick_file(),
            Browse::Picture => dialog
                .add_filter(speech.say(&msg!("opening-pictures")), &PICTURE_ENDINGS)
                .pick_file(),
            Browse::PackFile => dialog
                .add_filter(speech.say(&msg!("packs-page-title")), &["zip", "ron"])
                .pick_file(),
            Browse::PackFolder => dialog.pick_folder(),
        };
        (picked, shown.elapsed())
    }));
}

fn take_picked_file(mut commands: Commands, mut opening: ResMut<Opening>) {
    match Job::finish(&mut opening.dialog) {
        Some((Some(path), _)) => commands.trigger(OpenPath(path)),
        Some((None, shown)) if shown < SHORTEST_DIALOG => {
            commands.trigger(Notice::warning(msg!("opening-no-dialog")))
        }
        _ => {}
    }
}

fn take_dropped_files(mut commands: Commands, mut drops: MessageReader<FileDragAndDrop>) {
    let dropped = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    });
    // Only one level, pack or picture can be in use.
    if let Some(path) = dropped.last() {
        commands.trigger(OpenPath(path));
    }
}

fn examine(
    open: On<OpenPath>,
    mut opening: ResMut<Opening>,
    keeper: Res<Keeper>,
    jobs: Res<Jobs>,
) {
    let (path, keeper) = (open.0.clone(), keeper.clone());
    opening.files.push(jobs.spawn(move |_| {
        if is_picture(&path) {
            let bytes =
                images::read(&path).map_err(|error| Report::about(path.display(), error))?;
            Ok(Opened::Picture(keeper.keep_picture(&bytes)))
        } else {
            examine_level_or_pack(path, &keeper.home)
        }
    }));
}

fn examine_level_or_pack(path: PathBuf, home: &Home) -> Result<Opened, Report> {
    if path.is_dir() || packs::is_pack(&path) {
        packs::install(&path, home).map(Opened::Pack)
    } else {
        Ok(Opened::Level {
            key: Entry::open(home, &path).key,
            path,
        })
    }
}

fn is_picture(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    path.is_file()
        && PICTURE_ENDINGS
            .iter()
            .any(|known| ending.eq_ignore_ascii_case(known))
}

fn hand_over(mut commands: Commands, mut opening: ResMut<Opening>, scene: Res<State<Scene>>) {
    opening.files.retain(|job| {
        match job.take() {
            None => return true,
            Some(Ok(Opened::Level { path, .. })) if *scene == Scene::Editor => {
                commands.trigger(Edit::File(path))
            }
            Some(Ok(Opened::Level { key, .. })) => commands.trigger(OpenLevel { key, seed: None }),
            Some(Ok(Opened::Pack(listing))) => commands.trigger(SwitchPack::This(listing)),
            Some(Ok(Opened::Picture(key))) => commands.trigger(PictureOpened(key)),
            Some(Err(report)) => commands.trigger(ShowProblems(report)),
        }
        false
    });
}
