//! Changing packs. A pack is read and checked in the background, and the one in use stays until the
//! new one has loaded whole.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::collections::{Fonts, PackState};
use super::palette::Palette;
use super::source::PackSource;
use super::typeface::Typeface;
use crate::app::frame::{Awake, Step};
use crate::app::keeper::Keeper;
use crate::app::watch::Watch;
use crate::files::packs::{self, Bytes, Pack, PackEntry};
use crate::files::reader::Report;
use crate::platform::{Job, Jobs};

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let FirstPack { entry, pack } = world.remove_resource().expect("the launch names a pack");
    let fine = world.query::<&Window>().iter(world).any(needs_fine_art);
    let keys = world.resource_mut::<PackSource>().serve(&pack, fine);
    // Asked for now, the pictures are decoded while the window is still being set up.
    let files = keys.iter_assets().map(|(_, files)| files);
    let head_start = files
        .flat_map(|files| files.load(world.resource()))
        .collect();
    app.insert_resource(keys)
        .insert_resource(Palette(pack.colors))
        .insert_resource(Switching {
            loading: Some(CurrentPack { entry, pack, fine }),
            head_start,
            fetching: None,
            downloading: None,
            steps: 0,
            asked_for: false,
            is_quiet: false,
            watch: Watch::default(),
        })
        .add_observer(fetch_pack)
        .add_observer(note_edit)
        .add_systems(OnEnter(PackState::Ready), finish_switch)
        .add_systems(Update, stay_awake.run_if(in_state(PackState::Loading)))
        .add_systems(
            Update,
            (reload_when_edited, start_loading)
                .chain()
                .run_if(in_state(PackState::Ready))
                .in_set(Step::Decide),
        );
}

/// In a window taller than this, in pixels, cards are shown larger than their coarse textures.
const FINE_HEIGHT: u32 = 1100;
/// So they are on a display as dense as this, such as a phone's, whichever way it is held.
const FINE_SCALE: f32 = 2.0;

/// The pack to start with, inserted before the plugin is added.
#[derive(Resource)]
pub struct FirstPack {
    pub entry: PackEntry,
    pub pack: Pack,
}

/// The pack in use.
#[derive(Resource, Clone)]
pub struct CurrentPack {
    pub entry: PackEntry,
    pub pack: Pack,
    fine: bool,
}

impl CurrentPack {
    pub fn picture(&self, index: usize) -> Bytes {
        self.pack.pictures[index % self.pack.pictures.len()].clone()
    }
}

#[derive(Event, Clone)]
pub enum SwitchPack {
    This(PackEntry),
    /// One of the list, as a level names it.
    Named(String),
    /// The next one in the list that is not broken.
    Next,
}

/// The window has changed a file of the pack in use, which a browser would not notice.
#[derive(Event)]
pub struct PackEdited;

/// A pack has come into use.
#[derive(Event)]
pub struct PackSwitched {
    /// Whether it was asked for, and no refusal has to be read instead.
    pub announce: bool,
}

#[derive(Event)]
pub struct PackRefused(pub Report);

/// The first sound pack among some candidates, and what was wrong with the last broken one.
type Fetched = (Option<(PackEntry, Pack)>, Option<Report>);

#[derive(Resource)]
struct Switching {
    fetching: Option<Job<Fetched>>,
    /// How far down the list the pack being fetched is: presses of P add up.
    steps: usize,
    /// A built-in pack that a browser does not have yet.
    downloading: Option<(PackEntry, Pack)>,
    loading: Option<CurrentPack>,
    /// The first pack's files, until the collections hold them.
    head_start: Vec<UntypedHandle>,
    asked_for: bool,
    /// Something else is the news then, such as a level's description.
    is_quiet: bool,
    watch: Watch,
}

fn needs_fine_art(window: &Window) -> bool {
    window.physical_height() > FINE_HEIGHT || window.scale_factor() >= FINE_SCALE
}

fn fetch_pack(
    switch: On<SwitchPack>,
    mut switching: ResMut<Switching>,
    current: If<Res<CurrentPack>>,
    keeper: Res<Keeper>,
    jobs: Res<Jobs>,
) {
    if matches!(switch.event(), SwitchPack::Named(name) if current.entry.id == *name) {
        return;
    }
    switching.is_quiet = matches!(switch.event(), SwitchPack::Named(_));
    switching.steps += 1;
    switching.downloading = None;
    let (switch, home, steps) = (switch.clone(), keeper.home().clone(), switching.steps);
    let current = switching.loading.as_ref().unwrap_or(&current).entry.clone();
    jobs.replace(&mut switching.fetching, move |stop| {
        let candidates = match switch {
            SwitchPack::This(entry) => vec![entry],
            SwitchPack::Named(name) => {
                match packs::named(&name, &[vec![current.clone()], packs::list(&home)].concat()) {
                    Some(entry) if entry.id == current.id => return (None, None),
                    Some(entry) => vec![entry.clone()],
                    None => {
                        return (
                            None,
                            Some(Report::about(name, rules::msg!("packs-named-missing"))),
                        );
                    }
                }
            }
            SwitchPack::Next => {
                let mut all = packs::list(&home);
                let at = all
                    .iter()
                    .position(|entry| entry.id == current.id)
                    .unwrap_or(all.len() - 1);
                let first = (at + steps) % all.len();
                all.rotate_left(first);
                all
            }
        };
        let mut refusal = None;
        let found = candidates
            .into_iter()
            .take_while(|_| !stop())
            .find_map(|entry| {
                let loaded =
                    packs::load(&entry.location, stop).map_err(|report| refusal = Some(report));
                Some((entry, loaded.ok()?))
            });
        (found, refusal)
    });
}

fn note_edit(_: On<PackEdited>, mut switching: ResMut<Switching>, time: Res<Time<Real>>) {
    switching.watch.note_edit(&time);
}

fn reload_when_edited(
    mut commands: Commands,
    mut switching: ResMut<Switching>,
    mut awake: ResMut<Awake>,
    current: Res<CurrentPack>,
    time: Res<Time<Real>>,
) {
    if switching.fetching.is_none() && switching.watch.was_edited(&mut awake, &time) {
        commands.trigger(SwitchPack::This(current.entry.clone()));
    }
}

/// Runs only between swaps: a request in the last frame of loading would be lost.
fn start_loading(
    mut commands: Commands,
    mut switching: ResMut<Switching>,
    mut source: ResMut<PackSource>,
    mut awake: ResMut<Awake>,
    current: Res<CurrentPack>,
    window: Single<&Window, With<PrimaryWindow>>,
) {
    let fine = needs_fine_art(&window);
    if let Some((found, refusal)) = Job::finish(&mut switching.fetching) {
        switching.asked_for = found.is_some() && refusal.is_none() && !switching.is_quiet;
        switching.downloading = found;
        if let Some(report) = refusal {
            commands.trigger(PackRefused(report));
        }
    }
    let downloaded = switching.downloading.take_if(|(_, pack)| pack.fetch());
    if switching.fetching.is_none() && switching.downloading.is_none() {
        switching.steps = 0;
    }
    let (entry, pack) = match downloaded {
        Some(found) => found,
        None if fine != current.fine => (current.entry.clone(), current.pack.clone()),
        None => return,
    };
    commands.insert_resource(source.serve(&pack, fine));
    commands.set_state(PackState::Loading);
    switching.loading = Some(CurrentPack { entry, pack, fine });
    awake.stay();
}

fn stay_awake(mut awake: ResMut<Awake>) {
    awake.stay();
}

fn finish_switch(
    mut commands: Commands,
    mut switching: ResMut<Switching>,
    source: Res<PackSource>,
    fonts: Res<Fonts>,
    jobs: Res<Jobs>,
) {
    let Some(current) = switching.loading.take() else {
        return;
    };
    source.clear();
    switching.head_start.clear();
    switching.watch.aim(current.entry.location.file(), &jobs);
    commands.insert_resource(Palette(current.pack.colors));
    commands.insert_resource(Typeface::new(fonts.clone(), current.pack.font.clone()));
    commands.insert_resource(current);
    commands.trigger(PackSwitched {
        announce: std::mem::take(&mut switching.asked_for),
    });
}
