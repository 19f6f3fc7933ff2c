//! No file of a pack is passed over in silence.

use teahouse::files::locale::Language;
use teahouse::files::packs::Holds;
use teahouse::files::reader::Problem;

use super::{Files, assert_says, load_folder, load_zip, png, refusal, zipped};

/// Each warning's first file and its cause, which a folder and its zip must agree on.
fn warned(files: Files) -> Vec<String> {
    let [folder, zip] = [load_folder(files), load_zip(&zipped(files))].map(|pack| {
        let line = |warning: &Problem| {
            let (_, file) = warning.file.split_once("mine").unwrap();
            format!(
                "{} {}",
                &file.trim_start_matches(".zip")[1..],
                warning.cause.id
            )
        };
        Vec::from_iter(pack.unwrap().warnings.iter().map(line))
    });
    assert_eq!(folder, zip);
    folder
}

#[test]
fn a_folder_of_images_names_what_it_leaves_out() {
    let files: Files = &[
        ("1.png", &png(1)),
        ("2.png", &png(1)),
        ("cat", &png(2)),
        ("IMG_0001.HEIC", b""),
        ("more/3.png", &png(3)),
        ("LICENSE", b""),
        ("more/notes.txt", b""),
        ("desktop.ini", b""),
        (".git/config", b""),
    ];
    let expected = [
        "2.png packs-duplicate",
        "cat packs-unused-other",
        "IMG_0001.HEIC packs-unused-format",
    ];
    assert_eq!(warned(files), expected);
}

#[test]
fn a_whole_pack_counts_what_it_uses_and_names_the_rest() {
    let manifest =
        br#"Pack(animals: ["A.png"], cards: {"B": "a.png", "R": "a.png"}, pictures: ["a.png"])"#;
    let files: Files = &[
        ("cover.png", &png(1)),
        ("night/pack.ron", manifest),
        ("night/a.png", &png(1)),
        ("night/sounds/win.ogg", b""),
    ];
    let expected = [
        "cover.png packs-unused-beside",
        "night/sounds/win.ogg packs-unused-unnamed",
    ];
    assert_eq!(warned(files), expected);
    let Holds {
        animals,
        cards,
        pictures,
        levels,
    } = load_folder(files).unwrap().holds;
    assert_eq!([animals, cards, pictures, levels], [1, 2, 1, 0]);
}

#[test]
fn hundreds_of_files_with_one_cause_make_one_warning() {
    let dots = |at: u32| {
        let is_black = |x: u32, y: u32| (at >> (x / 8 + y / 8 * 3)) & 1 == 1;
        super::encode(
            image::GrayImage::from_fn(24, 24, |x, y| {
                image::Luma([u8::from(!is_black(x, y)) * 255])
            }),
            image::ImageFormat::Png,
        )
    };
    let files = Vec::from_iter((0..300).map(|at| (format!("{at}.png"), dots(at))));
    let files = Vec::from_iter(files.iter().map(|(name, bytes)| (&**name, &bytes[..])));
    let pack = load_folder(&files).unwrap();
    assert_eq!(
        super::own_animals(&pack),
        Vec::from_iter((0..200).map(dots))
    );
    let [warning] = &pack.warnings[..] else {
        panic!("{:?}", pack.warnings)
    };
    assert!(warning.file.ends_with("200.png"));
    assert_says(
        &Language::English.say(&warning.sentence()),
        &[
            "200 animals",
            "for `201.png`, `202.png`",
            "`240.png` and 59 more",
        ],
    );
}

#[test]
fn a_pack_with_nothing_to_use_names_what_it_has() {
    let files: Files = &[("cat.avif", b""), ("more/notes.doc", b"")];
    assert_says(
        &refusal(load_zip(&zipped(files))),
        &["no pack.ron", "AVIF", "cat.avif", "notes.doc"],
    );
}
