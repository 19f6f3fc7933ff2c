//! The picture on the tiles: one of the pack's, a level's or the player's own photo.

use image::imageops::{self, FilterType};
use rules::fifteen::{Fifteen, Size};

use crate::app::keeper::Keeper;
use crate::app::packs::{CurrentPack, Fit, Shaping};
use crate::app::pages::Browse;
use crate::app::table::{
    SaveChanged, Table, at_table, pack_picture_index, picture_file, table_scene,
};
use crate::app::ui::prelude::*;
use crate::files::crop::Crop;
use crate::games::fifteen::FifteenSettings;
use crate::platform::{Job, Jobs};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownPicture>()
        .add_systems(OnExit(table_scene::<Fifteen>()), put_away)
        .add_systems(
            Update,
            (follow_setting, fetch_picture, take_picture)
                .chain()
                .run_if(at_table::<Fifteen>)
                .in_set(Step::Decide),
        );
}

const TEXTURE_SIDE: u32 = 1280;
/// Tiles are compared as this many patches a side.
const PATCHES: u32 = 4;
/// Two tiles look alike if their patches differ by less than this on average, out of 255.
const ALIKE: u32 = 10;

/// The picture in play, once it has been read.
#[derive(Resource, Default)]
pub(super) struct ShownPicture {
    pub look: Option<Look>,
    pub has_tiles_alike: bool,
    /// What the fields above answer to.
    name: Option<String>,
    crop: Crop,
    reading: Option<Job<Option<(Look, bool)>>>,
}

pub(super) fn browse_button() -> impl Bundle {
    button(msg!("fifteen-table-own-photo"))
        .icon(Icon::Picture)
        .triggers(Browse::Picture)
}

/// Choosing another picture changes the game in play, and leaves its position as it is.
fn follow_setting(
    mut commands: Commands,
    mut table: ResMut<Table<Fifteen>>,
    settings: Res<Preferences>,
    mut seen: Local<(Option<String>, Crop)>,
) {
    let settings = settings.of::<FifteenSettings>();
    if (&seen.0, seen.1) != (&settings.picture, settings.crop) {
        *seen = (settings.picture.clone(), settings.crop);
        if !table.is_added() && table.is_live() {
            let (is_touched, origin) = (table.save.is_touched(), &mut table.save.origin);
            (origin.picture, origin.crop) = seen.clone();
            // Once the clock runs, a solve cannot leave the numbers' records for the pictures'.
            origin.category.has_picture =
                seen.0.is_some() && (origin.category.has_picture || !is_touched);
            commands.trigger(SaveChanged::Otherwise);
        }
    }
}

fn put_away(mut picture: ResMut<ShownPicture>) {
    *picture = ShownPicture::default();
}

fn fetch_picture(
    mut picture: ResMut<ShownPicture>,
    table: Res<Table<Fifteen>>,
    current: Res<CurrentPack>,
    keeper: Res<Keeper>,
    jobs: Res<Jobs>,
) {
    let (wanted, crop) = (&table.save.origin.picture, table.save.origin.crop);
    let of_pack = wanted.as_deref().and_then(pack_picture_index);
    if of_pack.is_some_and(|index| !current.picture(index).fetch()) {
        return picture.bypass_change_detection().name = None;
    } else if picture.name == *wanted && picture.crop == crop && !current.is_changed() {
        return;
    }
    (picture.name, picture.crop) = (wanted.clone(), crop);
    let Some(name) = wanted.clone() else {
        return *picture = ShownPicture { crop, ..default() };
    };
    let (file, size) = (
        picture_file(&name, &current, &keeper),
        table.game().board().size(),
    );
    jobs.replace(&mut picture.reading, move |_| {
        let file = file()?;
        let fit = Fit::Cut(size.width() as f32 / size.height() as f32, crop);
        let alike = has_tiles_alike(&file, size, fit);
        Some((
            Look::Sketch(Sketch::of_file(file, TEXTURE_SIDE, fit)),
            alike,
        ))
    });
}

fn take_picture(mut commands: Commands, mut picture: ResMut<ShownPicture>) {
    match Job::finish(&mut picture.bypass_change_detection().reading) {
        Some(Some((look, alike))) => (picture.look, picture.has_tiles_alike) = (Some(look), alike),
        Some(None) => {
            picture.look = None;
            commands.trigger(Notice::news(msg!("fifteen-table-picture-gone")));
        }
        None => {}
    }
}

fn has_tiles_alike(file: &[u8], size: Size, fit: Fit) -> bool {
    let (columns, rows) = (size.width() as u32, size.height() as u32);
    let coarse = imageops::resize(
        &Shaping::new(TEXTURE_SIDE / 2, fit).apply(file),
        columns * PATCHES,
        rows * PATCHES,
        FilterType::Triangle,
    );
    let tiles: Vec<Vec<u8>> = (0..columns * rows - 1)
        .map(|tile| {
            imageops::crop_imm(
                &coarse,
                tile % columns * PATCHES,
                tile / columns * PATCHES,
                PATCHES,
                PATCHES,
            )
            .to_image()
            .into_raw()
        })
        .collect();
    let are_alike = |one: &[u8], other: &[u8]| {
        let difference: u32 = one
            .iter()
            .zip(other)
            .map(|(a, b)| u32::from(a.abs_diff(*b)))
            .sum();
        difference < ALIKE * 3 * PATCHES * PATCHES
    };
    tiles
        .iter()
        .enumerate()
        .any(|(index, one)| tiles[..index].iter().any(|other| are_alike(one, other)))
}
