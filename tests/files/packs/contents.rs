//! What a loaded pack holds.

use std::path::Path;

use image::{ImageFormat, Rgb, RgbImage};
use rules::Message;
use teahouse::files::images;
use teahouse::files::packs::{self, ANIMALS, BUILT_IN, CARD_NAMES, Location, Sound};

use super::{card, encode, load, load_folder, load_zip, mp3, own_animals, png, wav, zipped};

fn in_the_project(path: &str) -> packs::Pack {
    load(&Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

/// The program trusts its own packs, so here they go through what a player's pack must pass.
#[test]
fn the_built_in_packs_pass_every_check_and_are_complete() {
    for name in BUILT_IN {
        let checked = in_the_project(&format!("assets/packs/{name}"));
        assert_eq!(
            (checked.holds.animals, checked.warnings),
            (ANIMALS, vec![]),
            "{name}"
        );

        let pack = packs::load(&Location::BuiltIn(name), &|| false).unwrap();
        assert!(pack.font == checked.font, "{name}");
        let singles = [&pack.card_back, &pack.tile, &pack.tile_back];
        let mut files =
            (pack.cards.iter().chain(&pack.sounds).chain(&pack.pictures)).chain(singles);
        assert!(
            files.all(|file| matches!(file, packs::Bytes::Static([_, ..]))),
            "{name}"
        );
        assert!(!pack.pictures.is_empty() && pack.colors.ink != pack.colors.paper);
    }
}

#[test]
fn the_frozen_sample_still_reads() {
    let pack = in_the_project("tests/samples/packs/v1.zip");
    let default = packs::default();
    assert_eq!(pack.title, Message::verbatim("Night"));
    assert_eq!(
        (pack.license.as_deref(), pack.holds.animals),
        (Some("CC0-1.0"), 2)
    );
    let own_cards = (0..54).filter(|&place| pack.cards[place] != default.cards[place]);
    assert_eq!(
        own_cards.map(|place| CARD_NAMES[place]).collect::<Vec<_>>(),
        ["3d", "R"]
    );
    let own_sounds = Sound::ALL
        .into_iter()
        .filter(|&sound| pack.sounds[sound as usize] != default.sounds[sound as usize]);
    assert_eq!(own_sounds.collect::<Vec<_>>(), [Sound::Win]);
    let images = [
        &pack.card_back,
        &pack.tile,
        &pack.tile_back,
        &pack.pictures[0],
    ];
    let reds = (images.into_iter().chain(&pack.background))
        .map(|image| images::decode(image, 1).unwrap()[(0, 0)][0]);
    assert_eq!(reds.collect::<Vec<_>>(), [1, 2, 3, 4, 5]);
    assert_eq!(
        (pack.colors.table, pack.colors.highlight),
        ([0x0b, 0x5d, 0x3b], [0xff, 0x88, 0])
    );
}

#[test]
fn what_is_left_out_comes_from_the_default() {
    let (pack, default) = (
        load_folder(&[("pack.ron", b"Pack()")]).unwrap(),
        packs::default(),
    );
    assert_eq!(
        (&pack.title, pack.holds.animals, &pack.author),
        (&Message::verbatim("mine"), 0, &None)
    );
    assert!(pack.animals == default.animals && pack.pictures == default.pictures);
    assert!(pack.background == default.background && pack.colors == default.colors);
}

#[test]
fn a_table_colour_shows_and_its_text_stays_legible() {
    let table = |color| {
        let manifest = format!(r#"Pack(colors: {{"table": "{color}"}})"#);
        load_folder(&[("pack.ron", manifest.as_bytes())]).unwrap()
    };
    assert!(table("#203040").background.is_none());
    assert_eq!(
        table("#203040").colors.table_ink,
        packs::default().colors.table_ink
    );
    assert_eq!(table("＃FFE").colors.table_ink, [0; 3]);
}

#[test]
fn a_folder_of_images_gives_animals_in_natural_order() {
    let pack = load_folder(&[
        ("Cat 10.PNG", &png(3)),
        ("cat 2.jpg", &png(2)),
        ("cat 1.png", &png(1)),
        ("._cat 1.png", b"left by a Mac"),
        ("Thumbs.db", b"left by Windows"),
    ])
    .unwrap();
    assert_eq!(own_animals(&pack), [png(1), png(2), png(3)]);
    assert!(pack.animals[3..] == packs::default().animals[..13]);
}

#[test]
fn an_animal_that_looks_like_another_stays_with_a_warning_and_keeps_the_defaults_twin_out() {
    let default = &packs::default().animals;
    let smaller = |place: usize| {
        encode(
            images::decode(&default[place], 64).unwrap(),
            ImageFormat::Png,
        )
    };
    let pack = load_folder(&[
        ("a.png", &smaller(2)),
        ("b.png", &default[2]),
        ("c.png", &smaller(0)),
    ])
    .unwrap();
    assert_eq!(
        own_animals(&pack),
        [smaller(2), default[2].to_vec(), smaller(0)]
    );
    assert!(pack.animals[3] == default[1] && pack.animals[4..] == default[3..15]);
    assert!(pack.warnings[0].file.ends_with("b.png"));
}

#[test]
fn one_more_pip_makes_another_animal() {
    let pips = |count| {
        let is_pip = |x: u32, y: u32| x % 24 >= 12 && x / 24 < count && (42..54).contains(&y);
        let image = RgbImage::from_fn(96, 96, |x, y| Rgb([if is_pip(x, y) { 0 } else { 255 }; 3]));
        encode(image, ImageFormat::Png)
    };
    assert_eq!(
        load_folder(&[("2.png", &pips(2)), ("3.png", &pips(3))])
            .unwrap()
            .holds
            .animals,
        2
    );
}

#[test]
fn paths_and_names_are_read_as_on_windows() {
    let manifest =
        br#"pack(Cards: {"10S": "img\ten.png"}, sounds: {Win: "./a.mp3", "lose": "b.wav"})"#;
    let files: super::Files = &[
        ("Pack.RON.txt", manifest),
        ("Img/Ten.PNG", &card(1)),
        ("a.mp3", &mp3()),
        ("b.wav", &wav(800)),
    ];
    for pack in [load_folder(files), load_zip(&zipped(files))] {
        let pack = pack.unwrap();
        assert_eq!((CARD_NAMES[31], &*pack.cards[31]), ("Ts", &card(1)[..]));
        assert_eq!(*pack.sounds[Sound::Win as usize], mp3());
    }
}

#[test]
fn wrapping_folders_and_clutter_are_looked_through() {
    let files: super::Files = &[
        ("Night/preview.png", &png(2)),
        ("Night/Night/pack.ron", br#"Pack(animals: ["a.png"])"#),
        ("Night/Night/a.png", &png(1)),
        ("__MACOSX/Night/._pack.ron", b"\0\x05\x16\x07"),
    ];
    for pack in [load_folder(files), load_zip(&zipped(files))] {
        assert_eq!(own_animals(&pack.unwrap()), [png(1)]);
    }
}

#[test]
fn a_font_knows_what_it_covers() {
    let font = &packs::default().font;
    assert!(font.covers("Tea 茶馆\nひつじ") && !font.covers("Tea ชา"));
}

#[test]
fn only_my_pictures_gives_sixteen_different_animals_and_none_of_the_defaults() {
    let manifest = br#"Pack(animals: ["a.png"], only_own_animals: true)"#;
    let animals = load_folder(&[("pack.ron", manifest), ("a.png", &png(1))])
        .unwrap()
        .animals;
    let distinct =
        std::collections::HashSet::<&[u8]>::from_iter(animals.iter().map(|animal| &**animal));
    assert!(
        distinct.len() == ANIMALS
            && animals
                .iter()
                .all(|animal| !packs::default().animals.contains(animal))
    );
}

#[test]
fn a_picture_for_a_rank_is_put_on_each_of_its_cards_under_our_index() {
    let wide = encode(
        RgbImage::from_pixel(60, 40, Rgb([0, 0, 200])),
        ImageFormat::Png,
    );
    let pack = load_folder(&[
        ("pack.ron", br#"Pack(cards: {"K": "k.png"})"#),
        ("k.png", &wide),
    ])
    .unwrap();
    assert_eq!(pack.holds.cards, 4);
    for index in 40..44 {
        let [own, usual] =
            [&pack, packs::default()].map(|pack| images::decode(&pack.cards[index], 448).unwrap());
        let index_of = |card| image::imageops::crop_imm(card, 0, 0, 90, 190).to_image();
        assert!(index_of(&own) == index_of(&usual) && own[(160, 320)].0 == [0, 0, 200, 255]);
    }
}

#[test]
fn a_new_pack_leaves_its_inks_to_follow_and_one_that_cannot_be_read_is_warned_of() {
    let scratch = tempfile::TempDir::new().unwrap();
    packs::create(
        &teahouse::platform::on_disk(scratch.path()),
        teahouse::files::locale::Language::English,
    )
    .unwrap();
    let manifest = scratch.path().join("pack.ron");
    let text = std::fs::read_to_string(&manifest).unwrap();
    std::fs::write(&manifest, text.replace("#f8efdc", "#222222")).unwrap();
    let pack = load(scratch.path()).unwrap();
    assert_eq!((pack.colors.ink, pack.warnings), ([255; 3], vec![]));

    let dark = load_folder(&[(
        "pack.ron",
        br##"Pack(colors: {"paper": "#222", "ink": "#333"})"##,
    )])
    .unwrap();
    assert_eq!(dark.warnings[0].cause.id, "packs-low-contrast");
}
