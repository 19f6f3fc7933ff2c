//! A broken pack is refused with the file and the cause.

use teahouse::files::packs::{self, Sound};

use super::{assert_says, load_folder, load_zip, patched, png, refusal, wav, zipped};

#[test]
fn mistakes_and_bad_files_come_together_each_with_its_line() {
    let manifest = br##"Pack(
        animlas: [],
        cards: {"1z": "a.png", "Td": "a.png", "10d": "a.png"},
        card_back: "gone.png",
        background: "cut.png",
        sounds: {"clik": "a.wav"},
        colors: {"table": "#0b5g3"},
    )"##;
    let files: super::Files = &[
        ("pack.ron", manifest),
        ("a.png", &png(1)),
        ("cut.png", &png(1)[..40]),
    ];
    let report = load_folder(files).map(drop).unwrap_err();
    let mut found: Vec<_> = (report.problems().iter())
        .map(|problem| (problem.excerpt.as_ref().unwrap().line, &*problem.cause.id))
        .collect();
    found.sort_unstable();
    let expected = [
        (2, "reader-unknown-field"),
        (3, "packs-unknown-card"),
        (3, "reader-repeated"),
        (4, "packs-in-file"),
        (5, "packs-in-file"),
        (6, "reader-unknown-field"),
        (7, "packs-bad-color"),
    ];
    assert_eq!(found, expected);
    assert_says(
        &refusal::<()>(Err(report)),
        &[
            "`gone.png`: The pack has no",
            "`cut.png`: The image is damaged",
        ],
    );
}

#[test]
fn sounds_must_play_to_their_end() {
    let ogg = packs::default().sounds[Sound::Win as usize].to_vec();
    let mut scratched = ogg.clone();
    scratched[ogg.len() - 100] ^= 0xff;
    let no_rate = patched(wav(80), &8000_u32.to_le_bytes(), &[0; 4]);
    for (sound, cause) in [
        (&ogg[..ogg.len() - 100], "cut short"),
        (&scratched, "damaged"),
        (&wav(800)[..400], "cut short"),
        (&wav(0), "empty"),
        (&no_rate, "damaged"),
        (&wav(8000 * 61), "60 seconds"),
        (&png(1), "not an Ogg Vorbis"),
    ] {
        let files: super::Files = &[("pack.ron", br#"Pack(sounds: {"win": "w"})"#), ("w", sound)];
        assert_says(&refusal(load_folder(files)), &["`w`", cause]);
    }
}

#[test]
fn a_font_must_be_whole_and_have_outlines() {
    let font = packs::default().font.bytes.to_vec();
    let no_outlines = [
        patched(font[..400].to_vec(), b"glyf", b"glyg"),
        font[400..].to_vec(),
    ]
    .concat();
    for (font, cause) in [
        (&font[..font.len() / 2], "damaged"),
        (&no_outlines, "no outlines"),
    ] {
        let files: super::Files = &[("pack.ron", br#"Pack(font: "f.ttf")"#), ("f.ttf", font)];
        assert_says(&refusal(load_folder(files)), &["`f.ttf`", cause]);
    }
}

#[test]
fn lists_have_limits() {
    for (field, count) in [("animals", 200), ("pictures", 100)] {
        let load = |count| {
            let manifest = format!("Pack({field}: [{}])", r#""a.png","#.repeat(count));
            load_folder(&[("pack.ron", manifest.as_bytes()), ("a.png", &png(1))])
        };
        assert!(load(count).is_ok());
        assert_says(
            &refusal(load(count + 1)),
            &[field, &format!("{count} files at most")],
        );
    }
}

#[test]
fn no_path_or_zip_entry_leaves_the_pack() {
    for path in [
        "../out.png",
        r"img\..\..\out.png",
        "/out.png",
        r"C:\out.png",
        "./C:out.png",
    ] {
        let manifest = format!(r#"Pack(tile: "{path}")"#);
        let files: super::Files = &[("pack.ron", manifest.as_bytes()), ("../out.png", &png(1))];
        assert_says(
            &refusal(load_folder(files)),
            &["out.png", "outside the pack"],
        );
    }
    for start in ["../", r"..\", "/a/", "C:/", r"c:\"] {
        let zip = zipped(&[("a.png", &png(1)), ("@@@out.png", &png(2))]);
        let zip = patched(zip, b"@@@", start.as_bytes());
        assert_says(
            &refusal(load_zip(&zip)),
            &["mine.zip", "out.png", "outside the pack"],
        );
    }
}

#[cfg(unix)]
#[test]
fn a_link_may_lead_anywhere_inside_the_pack_and_nowhere_else() {
    let scratch = tempfile::TempDir::new().unwrap();
    let root = super::write(
        scratch.path(),
        &[("out.png", &png(1)), ("mine/art/in.png", &png(2))],
    );
    let link =
        |target, name| std::os::unix::fs::symlink(root.join(target), root.join(name)).unwrap();
    let mine = root.join("mine");
    link("mine/art/in.png", "mine/1.png");
    assert_eq!(super::own_animals(&super::load(&mine).unwrap()), [png(2)]);
    link("", "mine/beyond");
    link("mine", "mine/circle");
    let warnings = format!("{:?}", super::load(&mine).unwrap().warnings);
    assert!(warnings.contains("beyond/") && !warnings.contains("out.png"));
    link("out.png", "mine/2.png");
    assert_says(&refusal(super::load(&mine)), &["2.png", "outside the pack"]);
}

#[test]
fn a_zip_is_held_to_the_sizes_that_it_states() {
    let claiming = |size: u32| {
        let zip = zipped(&[("a.png", &[7; 0x1234])]);
        refusal(load_zip(&patched(
            zip,
            &0x1234_u32.to_le_bytes(),
            &size.to_le_bytes(),
        )))
    };
    assert_says(&claiming(257 << 20), &["mine.zip", "256 MiB"]);
    assert_says(&claiming(65 << 20), &["a.png", "64 MiB"]);
    assert_says(&claiming(10), &["a.png", "zip is damaged"]);
}

#[test]
fn a_zip_that_cannot_be_unpacked_names_the_cause() {
    // The places of an entry's flags and method in the zip's directory.
    let (flags, method) = (8, 10);
    for (field, value, cause) in [
        (method, 9, "Deflate64"),
        (method, 12, "Bzip2"),
        (method, 14, "Lzma"),
        (method, 93, "Zstd"),
        (flags, 1, "password"),
    ] {
        let mut zip = zipped(&[("a.png", &png(1))]);
        let entry = zip
            .windows(4)
            .position(|mark| mark == b"PK\x01\x02")
            .unwrap();
        zip[entry + field] = value;
        assert_says(&refusal(load_zip(&zip)), &["a.png", cause]);
    }
    assert_says(&refusal(load_zip(b"Rar!\x1a\x07\0")), &["not a zip"]);
}

/// These images are only headers, so decoding one would call it damaged.
#[test]
fn too_many_pixels_are_refused_by_the_headers_alone() {
    let header = |width: u32, height: u32| {
        let mut image = png(1);
        image[16..24].copy_from_slice([width, height].map(u32::to_be_bytes).as_flattened());
        let checksum = crc32fast::hash(&image[12..29]);
        image[29..33].copy_from_slice(&checksum.to_be_bytes());
        image
    };
    let pictures = |count| {
        let manifest = format!("Pack(pictures: [{}])", r#""a.png","#.repeat(count));
        refusal(load_folder(&[
            ("pack.ron", manifest.as_bytes()),
            ("a.png", &header(5000, 4000)),
        ]))
    };
    assert_says(&pictures(50), &["damaged"]);
    assert_says(&pictures(51), &["mine", "1000 megapixels"]);
    let (vast, names) = (header(8192, 8192), (0..100).map(|at| format!("{at}.png")));
    let names = Vec::from_iter(names);
    let files = Vec::from_iter(names.iter().map(|name| (&**name, &vast[..])));
    assert_says(&refusal(load_zip(&zipped(&files))), &["1000 megapixels"]);
}

#[test]
fn what_is_no_pack_says_so() {
    assert_says(
        &refusal(load_folder(&[("cat.heic", b"")])),
        &["mine", "no pack.ron"],
    );
    assert_says(
        &refusal(load_zip(b"PK\x03\x04 and no more")),
        &["mine.zip", "damaged"],
    );
    assert_says(
        &refusal(load_folder(&[("pack.ron", b"Pack(version: 2)")])),
        &["newer"],
    );
}
