//! One of the player's levels, lying open to be changed. It is saved when it is put away.

use std::io;

use super::course::start_of;
use super::showcase::{Games, Showcase};
use super::way_back::note_change;
use crate::app::keeper::Keeper;
use crate::app::packs::CurrentPack;
use crate::app::ui::prelude::*;
use crate::app::ui::quitting::Closing;
use crate::app::ui::scene::ClosePage;
use crate::files::changes::Change;
use crate::files::levels::{self, Content, Entry, Level, ORDER_FILE};
use crate::files::packs::{self, PackEntry};
use crate::files::reader::MAX_TEXT_BYTES;
use crate::platform::FilePath;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask_which_game);
}

pub(super) fn of_game<G: Showcase>(app: &mut App) {
    let is_closed = |pages: Res<Pages>| !pages.is_open(BENCH);
    let on_closing = |_: On<Closing>, mut commands: Commands| commands.queue(Bench::<G>::put_away);
    app.add_observer(open::<G>)
        .add_observer(on_closing)
        .add_systems(
            Update,
            Bench::<G>::put_away
                .run_if(resource_exists::<Bench<G>>.and_then(is_closed))
                .in_set(Step::Decide),
        );
}

pub const BENCH: Overlay = Overlay::Own("bench");

/// Opens the level with this key, or else a new one.
#[derive(Event, Clone)]
pub struct OpenBench {
    pub game: &'static str,
    pub key: Option<String>,
}

/// Asks for which of the games that have a bench a level is to be made.
#[derive(Event, Clone)]
pub struct ChooseBench;

#[derive(Resource)]
pub struct Bench<G: Showcase> {
    pub level: Level<G::Level>,
    /// What the page shows is no level, and must not be saved as the last that it was.
    pub is_unfinished: bool,
    saved: Level<G::Level>,
    /// Without one, saving makes a new level in the player's folder.
    pub(super) file: Option<FilePath>,
    /// Its number in its campaign, and that campaign's length.
    pub(super) place: Option<(usize, usize)>,
    /// Those that it could name.
    pub(super) packs: Vec<PackEntry>,
}

/// The pack that a new level names: the one in use, if that is one of the player's own.
pub fn pack_for_a_new_level(current: &CurrentPack, keeper: &Keeper) -> Option<String> {
    let pack = current.entry.location.file()?;
    (pack.parent() == keeper.home().packs()).then(|| current.entry.id.clone())
}

/// The file as it can be changed, which one in a zip, or among several in one file, cannot.
pub(super) fn changeable(file: &FilePath, keeper: &Keeper) -> Option<FilePath> {
    let is_alone = |file: &FilePath| levels::parts(file.clone(), &keeper.formats).len() == 1;
    Some(keeper.home().root.with_key(file.key())).filter(|file| file.exists() && is_alone(file))
}

pub(super) fn delete(world: &mut World, file: &FilePath, title: Message) {
    let change = Change::discard(file, world.resource::<Keeper>().home());
    note_change(world, change, Some(msg!("bench-deleted", name = title)));
}

fn ask_which_game(_: On<ChooseBench>, mut commands: Commands, games: Res<Games>) {
    let games = games.0.iter().filter(|game| game.has_a_bench);
    let question = games.fold(
        Question::new(msg!("bench-other-games"), msg!("bench-other-games-text")),
        |question, game| {
            question.answer(
                game.title.clone(),
                OnPress::trigger(OpenBench {
                    game: game.name,
                    key: None,
                }),
            )
        },
    );
    commands.trigger(question.or_cancel());
}

fn open<G: Showcase>(
    open: On<OpenBench>,
    mut commands: Commands,
    keeper: Res<Keeper>,
    current: Option<Res<CurrentPack>>,
    speech: Res<Speech>,
) {
    if open.game != G::NAME {
        return;
    }
    let entry = open
        .key
        .as_ref()
        .and_then(|key| Entry::<G::Level>::from_key(keeper.home(), key));
    let file = entry
        .as_ref()
        .and_then(|entry| changeable(entry.file.as_ref()?, &keeper));
    let level = match (entry, G::first_draft()) {
        (
            Some(Entry {
                level: Err(report), ..
            }),
            _,
        ) => return commands.trigger(ShowProblems(report)),
        (
            Some(Entry {
                level: Ok(level), ..
            }),
            _,
        ) if file.is_some() => level,
        (
            Some(Entry {
                level: Ok(level),
                title,
                ..
            }),
            _,
        ) => Level {
            name: Some(speech.say(&msg!("editor-copy-name", name = title))),
            ..level
        },
        (None, Some(draft)) => Level {
            pack: current.and_then(|current| pack_for_a_new_level(&current, &keeper)),
            ..Level::unnamed(draft)
        },
        (None, None) => return,
    };
    let mut bench = Bench::<G> {
        is_unfinished: false,
        saved: level.clone(),
        level,
        file,
        place: None,
        packs: packs::list(keeper.home()),
    };
    bench
        .packs
        .retain(|pack| pack.location.file().is_some() && pack.problem.is_none());
    bench.find_place(&keeper);
    commands.insert_resource(bench);
    commands.trigger(BENCH);
}

impl<G: Showcase> Bench<G> {
    /// Makes a change, and shows it.
    pub fn change(edit: impl Fn(&mut Level<G::Level>) + Send + Sync + 'static) -> OnPress {
        OnPress::new(move |world| {
            edit(&mut world.resource_mut::<Self>().level);
            world.write_message(RefreshPage);
        })
    }

    pub(super) fn title(&self) -> Message {
        let stem = || Some(self.file.as_ref()?.stem().into_owned());
        (self.level.name.clone().or_else(stem)).map_or(msg!("editor-unnamed"), |name| {
            Message::verbatim(rules::text::clip(&name))
        })
    }

    fn find_place(&mut self, keeper: &Keeper) {
        self.place = self.file.as_ref().and_then(|file| {
            let campaign = levels::campaign_of(file, &keeper.formats);
            Some((
                campaign.iter().position(|other| other == file)? + 1,
                campaign.len(),
            ))
        });
    }

    /// Another program's file stays as it is, and the level gets a new one beside it.
    fn write(&mut self, keeper: &Keeper) -> io::Result<Change> {
        let folder = self
            .file
            .as_ref()
            .map_or(keeper.home().levels(), FilePath::parent);
        let fresh = levels::free_file(
            &folder,
            self.level.name.as_deref().unwrap_or(G::NAME),
            "ron",
        );
        self.level
            .content
            .save_beside(self.file.as_ref().unwrap_or(&fresh))?;
        let revised = self.file.clone().and_then(|file| {
            let bytes =
                levels::revised(&file.read(MAX_TEXT_BYTES).ok()?, &self.saved, &self.level)?;
            Some((file, bytes))
        });
        let (file, bytes) = revised.unwrap_or_else(|| (fresh, self.level.to_ron().into_bytes()));
        let change = Change::write(&file, bytes)?;
        (self.file, self.saved) = (Some(file), self.level.clone());
        self.find_place(keeper);
        Ok(change)
    }

    /// Gives its file, unless that could not be written.
    pub(super) fn save(world: &mut World) -> Option<FilePath> {
        let keeper = world.resource::<Keeper>().clone();
        let mut bench = world
            .get_resource_mut::<Self>()
            .filter(|bench| !bench.is_unfinished)?;
        if bench.file.is_none() || bench.level != bench.saved {
            let (change, done) = (
                bench.write(&keeper),
                msg!("bench-saved", name = bench.title()),
            );
            note_change(world, change, Some(done)).then_some(())?;
        }
        world.resource::<Self>().file.clone()
    }

    /// One that cannot be saved stays open, unless the player gives it up.
    fn put_away(world: &mut World) {
        let is_changed = world
            .get_resource::<Self>()
            .is_some_and(|bench| bench.level != bench.saved);
        if is_changed && Self::save(world).is_none() {
            let leave = OnPress::new(|world| _ = world.remove_resource::<Self>())
                .then(OnPress::trigger(ClosePage));
            let question = Question::new(msg!("editor-unsaved-title"), msg!("bench-not-saved"));
            world.trigger(BENCH);
            world.trigger(
                question
                    .answer(msg!("editor-discard"), leave)
                    .answer(msg!("editor-keep-editing"), OnPress::nothing()),
            );
        } else {
            world.remove_resource::<Self>();
        }
    }

    pub(super) fn play(world: &mut World) {
        if let Some(start) = Self::save(world).and_then(|file| start_of(&file, world.resource())) {
            world.trigger(start);
        }
    }

    /// The copy gets the changes and stays open. The first level is as it was.
    pub(super) fn copy(world: &mut World) {
        let (speech, keeper) = (
            *world.resource::<Speech>(),
            world.resource::<Keeper>().clone(),
        );
        let mut bench = world.resource_mut::<Self>();
        if bench.level.name == bench.saved.name {
            bench.level.name = Some(speech.say(&msg!("editor-copy-name", name = bench.title())));
        }
        let name = bench.level.name.clone().unwrap_or_default();
        bench.file = bench
            .file
            .as_ref()
            .map(|file| levels::free_file(&file.parent(), &name, "ron"));
        let (change, done) = (
            bench.write(&keeper),
            msg!("bench-saved", name = bench.title()),
        );
        note_change(world, change, Some(done));
        world.write_message(RefreshPage);
    }

    pub(super) fn shift(world: &mut World, by: isize) {
        let keeper = world.resource::<Keeper>().clone();
        let Some(file) = Self::save(world) else {
            return;
        };
        if let Some(order) = levels::reordered(&file, by, &keeper.formats) {
            note_change(
                world,
                Change::write(&file.parent().join(ORDER_FILE), order.into_bytes()),
                None,
            );
        }
        world.resource_mut::<Self>().find_place(&keeper);
        world.write_message(RefreshPage);
    }

    pub(super) fn delete(world: &mut World) {
        let bench = world.remove_resource::<Self>();
        if let Some((title, Some(file))) = bench.map(|bench| (bench.title(), bench.file)) {
            delete(world, &file, title);
        }
        world.trigger(ClosePage);
    }
}
