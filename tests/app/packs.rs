use std::collections::BTreeSet;
use std::io::Cursor;
use std::path::Path;

use bevy::prelude::*;
use image::{ImageFormat, Rgba, RgbaImage};
use rules::Game;
use rules::sheep::Sheep;
use teahouse::app::packs::{CurrentPack, Look};
use teahouse::app::ui::notices::{NoticeBox, Notices};

use crate::player::{Player, write};

fn paint(path: &Path, red: u8) {
    let mut file = Cursor::new(Vec::new());
    let picture = RgbaImage::from_pixel(8, 8, Rgba([red, 0, 0, 255]));
    picture.write_to(&mut file, ImageFormat::Png).unwrap();
    write(path, file.into_inner());
}

fn current(player: &Player) -> String {
    player.get::<CurrentPack>().entry.id.clone()
}

/// The textures of the animals on the table.
fn animals(player: &mut Player) -> BTreeSet<AssetId<Image>> {
    let world = player.app.world_mut();
    let mut sprites = world.query::<(&Look, &Sprite)>();
    (sprites.iter(world))
        .filter(|(look, _)| matches!(look, Look::Animal(_)))
        .map(|(_, sprite)| sprite.image.id())
        .collect()
}

#[test]
fn a_hundred_swaps_leave_the_game_as_it_was_and_keep_no_asset() {
    let mut player = Player::playing::<Sheep>("1").without_animation();
    player.keys("h Enter");
    let (mut counts, mut entities) = (BTreeSet::new(), BTreeSet::new());
    player.keys("p p p");
    for _ in 0..34 {
        let before = animals(&mut player);
        player.keys("p p p");
        assert_eq!(current(&player), "teahouse");
        assert!(animals(&mut player).is_disjoint(&before));
        counts.insert([
            player.get::<Assets<Image>>().len(),
            player.get::<Assets<AudioSource>>().len(),
            player.get::<Assets<Font>>().len(),
        ]);
        // On a busy machine the news may have given way to the tip, which has an icon more.
        let world = player.app.world_mut();
        let shown = world.query::<&NoticeBox>().single(world).unwrap().0.clone();
        world.resource_mut::<Notices>().withdraw(&shown);
        player.settle();
        entities.insert(player.count::<()>());
    }
    assert_eq!(counts.len(), 1, "{counts:?}");
    assert_eq!(entities.len(), 1, "{entities:?}");
    assert_eq!(player.game::<Sheep>().move_count(), 1);
}

#[test]
fn a_dropped_folder_of_two_pictures_still_shows_five_kinds_and_follows_edits() {
    let mut player = Player::playing::<Sheep>("1");
    let folder = player.home().join("packs/cats");
    paint(&folder.join("1.png"), 255);
    paint(&folder.join("2.png"), 100);
    player.drop_file(folder.clone());
    assert_eq!(player.get::<CurrentPack>().pack.holds.animals, 2);
    assert_eq!(animals(&mut player).len(), 5);

    paint(&folder.join("3.png"), 10);
    player.wait_until("the edit", |player| {
        player.get::<CurrentPack>().pack.holds.animals == 3
    });
}

#[test]
fn a_broken_pack_is_reported_and_the_one_before_stays() {
    let mut player = Player::playing::<Sheep>("1");
    player.keys("p");
    let before = current(&player);
    let manifest = player.home().join("downloads/broken/pack.ron");
    write(&manifest, r#"Pack(animals: ["gone.png"])"#);
    player.drop_file(manifest.parent().unwrap().into());
    assert!(player.reads("gone.png"));
    assert_eq!(current(&player), before);
}

#[test]
fn a_file_that_is_left_out_of_a_dropped_pack_is_named() {
    let mut player = Player::playing::<Sheep>("1");
    let folder = player.home().join("downloads/cats");
    paint(&folder.join("1.png"), 255);
    write(&folder.join("IMG_0001.HEIC"), b"\0\0\0\x18ftypheic");
    player.drop_file(folder);
    player.press("packs-page-warnings");
    assert!(player.reads("IMG_0001.HEIC"));
}
