//! What a folder without a `pack.ron` is taken for.

use image::{ImageFormat, Rgb, RgbImage};
use teahouse::files::Home;
use teahouse::files::packs::{self, Location, Pack};
use teahouse::platform::on_disk;
use tempfile::TempDir;

use super::{card, encode, install, load_folder, own_animals, png, write, zipped};

fn load(files: &[(String, Vec<u8>)]) -> Pack {
    load_folder(&Vec::from_iter(
        files.iter().map(|(name, bytes)| (&**name, &bytes[..])),
    ))
    .unwrap()
}

#[test]
fn a_deck_is_known_in_every_usual_spelling() {
    let ranks = "3 4 5 6 7 8 9 10 jack queen king ace 2";
    let spellings: [fn(&str, usize, &str) -> String; 12] = [
        |rank, _, suit| format!("{rank}_of_{suit}"),
        |rank, _, suit| {
            format!("{}{}", &rank[..1 + usize::from(rank == "10")], &suit[..1]).to_uppercase()
        },
        |rank, _, suit| {
            format!(
                "card{}{}{}",
                suit[..1].to_uppercase(),
                &suit[1..],
                rank.to_uppercase()
            )
        },
        |_, number, suit| format!("{number:02}{}", &suit[..1]),
        |_, number, suit| format!("{}{number}", &suit[..1]),
        |_, number, suit| format!("{}-{number}@2x", suit.trim_end_matches('s')),
        |rank, _, suit| format!("English pattern {rank} of {suit}"),
        |_, number, suit| format!("white_{}_{number}", &suit[..1]),
        |rank, _, suit| format!("CARD{suit}{rank}").to_uppercase(),
        |_, number, suit| format!("card_{}_{number}", &suit[..1]),
        |rank, _, suit| format!("{suit}/{rank}"),
        |rank, _, suit| format!("png/{rank}of{suit}"),
    ];
    for spell in spellings {
        let mut files = Vec::new();
        for (place, rank) in ranks.split(' ').enumerate() {
            for suit in ["diamonds", "clubs", "hearts", "spades"] {
                files.push((
                    spell(rank, (place + 2) % 13 + 1, suit) + ".png",
                    card(files.len() as u8),
                ));
            }
        }
        let pack = load(&files);
        assert!(
            (0..52).all(|index| *pack.cards[index] == card(index as u8)),
            "{}",
            files[47].0
        );
        assert_eq!(pack.holds.animals, 0);
    }
}

#[test]
fn jokers_and_a_back_are_found_and_missing_cards_are_named() {
    let names = "AS AH AD AC red_joker Joker cardBack_blue2 back shadow00 panda".split(' ');
    let pack = load(&Vec::from_iter(
        names
            .zip(0..)
            .map(|(name, number)| (format!("{name}.png"), card(number))),
    ));
    assert_eq!(
        [&*pack.cards[52], &pack.cards[53], &pack.card_back],
        [card(5), card(4), card(7)]
    );
    assert_eq!((pack.holds.cards, own_animals(&pack)), (6, vec![card(9)]));
    let said = teahouse::files::locale::Language::English.say(&pack.warnings[0].cause);
    assert!(
        said.ends_with("3, 4, 5, 6, 7, 8, 9, 10, J, Q, K, 2."),
        "{said}"
    );
}

#[test]
fn numbered_cats_and_an_alphabet_are_no_cards_but_a_picture_a_rank_is() {
    let holds = |names: &str| {
        let holds = load(&Vec::from_iter(
            names
                .split(' ')
                .zip(0..)
                .map(|(name, number)| (format!("{name}.png"), png(number))),
        ))
        .holds;
        (holds.animals, holds.cards)
    };
    assert_eq!(holds("c1 c2 d1 d2 aces back"), (6, 0));
    assert_eq!(holds("a b c d e f g h i j k l m n o p q r s t"), (20, 0));
    assert_eq!(holds("1 2 3 4 5 6 7 8 9 10 11 12 13 14"), (14, 0));
    assert_eq!(holds("2 3 4 5 6 7 8 9 10 J Q K A"), (0, 52));
}

#[test]
fn subfolders_are_found_and_of_two_sizes_the_larger_is_used() {
    let flat = |side, red| {
        encode(
            RgbImage::from_pixel(side, side, Rgb([red, 0, 0])),
            ImageFormat::Png,
        )
    };
    let files = [
        ("a/1.png", flat(8, 0)),
        ("b/1.png", flat(16, 0)),
        ("dogs/1.png", flat(8, 200)),
        ("Pictures/x.png", png(5)),
    ];
    let pack = load(&files.map(|(name, bytes)| (name.to_owned(), bytes)));
    assert_eq!(own_animals(&pack), [flat(16, 0), flat(8, 200)]);
    assert!(*pack.pictures[0] == png(5) && pack.cards == packs::default().cards);
    assert!(
        pack.warnings[0].file.ends_with("a/1.png")
            && pack.warnings[0].cause.id == "packs-unused-copy"
    );
}

#[test]
fn a_lone_folder_says_what_its_images_are_in_a_folder_a_zip_and_an_installed_copy() {
    let [animals, cards, pictures] = [[1, 0, 0], [0, 4, 0], [0, 0, 1]];
    for (pack, image, beside, expected) in [
        ("set", "pictures/lake.png", "readme.txt", pictures),
        ("set", "set/拼图/lake.png", "set/readme.txt", pictures),
        ("set", "Puzzles/lake.png", "drafts/lake.psd", pictures),
        ("set", "cards/granny.png", "readme.txt", cards),
        ("set", "animals/ace_of_spades.png", "readme.txt", animals),
        ("set", "Fifteen/tiles/cat.png", "readme.txt", animals),
        ("set", "pets/cat.png", "readme.txt", animals),
        // A zip of a folder is that folder, whose own name tells nothing.
        ("Pictures", "Pictures/cat.png", "readme.txt", animals),
    ] {
        let (scratch, bytes) = (TempDir::new().unwrap(), png(5));
        let files = [(image, &bytes[..]), (beside, b"words")];
        let zip = format!("{pack}.zip");
        for source in [
            write(&scratch.path().join(pack), &files),
            write(scratch.path(), &[(&zip, &zipped(&files))]).join(&zip),
        ] {
            let (source, home) = (on_disk(source), TempDir::new().unwrap());
            let (copy, _) = install(&source, &Home::at(on_disk(home.path())), &|| false).unwrap();
            for location in [Location::at(&source), copy.location] {
                let holds = packs::load(&location, &|| false).unwrap().holds;
                assert_eq!(
                    [holds.animals, holds.cards, holds.pictures],
                    expected,
                    "{image} in {location:?}"
                );
            }
        }
    }
}

#[test]
fn a_pack_of_puzzles_is_known_by_its_first_and_by_a_name_without_stray_spaces() {
    let scratch = TempDir::new().unwrap();
    let files = [("pictures/1.png", &png(1)[..]), ("pictures/2.png", &png(2))];
    let location = Location::at(&on_disk(write(scratch.path(), &files)));
    let default = Location::default();
    let picture = |location| packs::preview(location, &|| false).unwrap().picture;
    assert_eq!(picture(&location).as_deref(), Some(&png(1)[..]));
    assert_eq!(picture(&default), None);

    packs::revise(&location, packs::Revision::Name(" Lakes ".into())).unwrap();
    let title = packs::load(&location, &|| false).unwrap().title;
    assert_eq!(title, rules::Message::verbatim("Lakes"));
}
