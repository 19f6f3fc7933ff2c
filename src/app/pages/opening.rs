//! Files that the player drops on the window or picks in a dialog: levels, packs, pictures, exports.

use super::course::start_of;
use super::installing::AddPack;
use super::transfer::Import;
use super::way_back::{FilesChanged, note_change};
use crate::app::keeper::Keeper;
use crate::app::table::{Request, Start};
use crate::app::ui::prelude::*;
use crate::files::changes::Change;
use crate::files::levels::Mending;
use crate::files::reader::{MAX_TEXT_BYTES, Report};
use crate::files::{images, levels, packs, transfer};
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
    Mendable(FilePath, Mending),
    /// A file of several levels of this game, which is now among the player's.
    Several(&'static str),
    Pack(FilePath),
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
        (opening.files).push(jobs.spawn(move |_| examine(file, is_editing, &keeper)));
    }
}

fn examine(file: FilePath, is_editing: bool, keeper: &Keeper) -> Result<Opened, Report> {
    if transfer::is_export(&file) {
        Ok(Opened::Export(file))
    } else if file.is_folder() || packs::is_pack(&file) {
        Ok(Opened::Pack(file))
    } else if images::has_ending(&file.name()) || images::has_other_ending(&file.name()) {
        let bytes = images::read(&file).map_err(|error| Report::about(&file, error))?;
        Ok(Opened::Picture(keeper.keep_picture(bytes)))
    } else {
        examine_level(file, is_editing, keeper)
    }
}

fn examine_level(file: FilePath, is_editing: bool, keeper: &Keeper) -> Result<Opened, Report> {
    let (home, game) = (keeper.home(), levels::identify(&file, &keeper.formats));
    let failed = |why: std::io::Error| msg!("pause-level-not-saved", cause = why.to_string());
    let is_listed = file.is_lasting() && file.key().starts_with(home.root.key());
    if let (Ok(game), false) = (&game, is_editing || is_listed)
        && levels::parts(file.clone(), &keeper.formats).len() > 1
    {
        let bytes = file
            .read(MAX_TEXT_BYTES)
            .map_err(|why| Report::about(&file, why))?;
        let copy = place_for(&bytes, &home.levels().join(&*file.stem()), &file, "map");
        copy.write(&bytes)
            .map_err(|why| Report::about(&file, failed(why)))?;
        return Ok(Opened::Several(game));
    } else if let Some(mending) = levels::mending(&file, &keeper.formats).filter(|_| !is_editing) {
        return Ok(Opened::Mendable(file, mending));
    }
    if file.is_lasting() || game.is_err() {
        return Ok(Opened::Level(file, game));
    }
    // The editor takes an unfinished level, but the list is no place for one that is broken.
    if !is_editing {
        levels::check(&file, &keeper.formats, &|| true)?;
    }
    let copy = levels::adopt(&file, keeper.home());
    Ok(Opened::Level(
        copy.map_err(|why| Report::about(&file, failed(why)))?,
        game,
    ))
}

/// A file in `folder` that is called after the `original`, and is new or has these very bytes.
fn place_for(bytes: &[u8], folder: &FilePath, original: &FilePath, ending: &str) -> FilePath {
    let named = levels::named_file(folder, &original.stem(), ending);
    match named.read(MAX_TEXT_BYTES) {
        Ok(there) if there == bytes => named,
        _ => levels::free_file(folder, &original.stem(), ending),
    }
}

pub(super) fn offer_mending(file: FilePath, mending: Mending) -> Question {
    let question = Question::new(Message::verbatim(file.name()), mending.offer.clone());
    let accept = OnPress::new(move |world| {
        let (keeper, bytes) = (
            world.resource::<Keeper>().clone(),
            mending.text.clone().into_bytes(),
        );
        let copy = place_for(&bytes, &keeper.home().levels(), &file, "ron");
        if (copy.exists() || note_change(world, Change::write(&copy, bytes), None))
            && let Some(start) = start_of(&copy, &keeper)
        {
            world.trigger(start);
        }
    });
    question.or_cancel().answer(msg!("opening-mend"), accept)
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
            Some(Ok(Opened::Mendable(file, mending))) => {
                commands.trigger(offer_mending(file, mending))
            }
            Some(Ok(Opened::Several(game))) => {
                commands.trigger(Overlay::Levels(game));
                commands.write_message(FilesChanged);
                commands.trigger(Notice::news(msg!("opening-several")));
            }
            Some(Ok(Opened::Pack(file))) => commands.trigger(AddPack(file)),
            Some(Ok(Opened::Export(file))) => commands.trigger(Import(file)),
            Some(Ok(Opened::Picture(key))) => commands.trigger(PictureOpened(key)),
            Some(Err(report) | Ok(Opened::Level(_, Err(report)))) => {
                commands.trigger(ShowProblems(report));
            }
        }
        false
    });
}
