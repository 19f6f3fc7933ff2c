//! `settings.ron`, as the window writes it and as people edit it.

use rules::doudizhu::{Bidding, bot::Skill};
use rules::sheep::Difficulty;
use teahouse::files::locale::Language;
use teahouse::files::store::{Animation, General, Settings};
use teahouse::games::doudizhu::DoudizhuSettings;
use teahouse::games::fifteen::{FifteenSettings, Numbers, TileColors};
use teahouse::games::sheep::{Odds, SheepSettings};

use super::{House, change, defaults, sample};

const FILE: &str = "settings.ron";

/// Leaves nothing with its default value.
fn make_unusual(settings: &mut Settings) {
    **settings = General {
        language: Some(Language::Japanese),
        pack: Some(r#"C:\new\"猫"（一）"#.into()),
        volume: 35,
        muted: true,
        interface_scale: 150,
        animation: Animation::Off,
        full_screen: true,
        window_size: Some((800, 600)),
        tips_seen: ["hint".into(), "tray".into()].into(),
        ..General::default()
    };
    *settings.of_mut() = DoudizhuSettings {
        opponents: Skill::Expert,
        bidding: Bidding::CallAndRob,
        doubling: true,
        no_shuffle: true,
        card_counter: false,
        auto_pass: true,
        ..DoudizhuSettings::default()
    };
    *settings.of_mut() = SheepSettings {
        odds: Some(Odds::Proved(Difficulty::Brutal)),
        lamp: true,
    };
    *settings.of_mut() = FifteenSettings {
        size: (5, 3),
        hover: true,
        colors: TileColors::Fringe,
        numbers: Numbers::Off,
        picture: Some("2".into()),
        ..FifteenSettings::default()
    };
}

fn read(house: &House) -> Settings {
    house.open().settings(&defaults())
}

/// Makes a change in a window of its own, and checks that the next one starts with it.
#[track_caller]
fn change_in(house: &House, edit: impl FnOnce(&mut Settings)) {
    let mut settings = read(house);
    change(&house.open(), &mut settings, edit);
    assert_eq!(read(house).values(), settings.values());
}

#[track_caller]
fn after(file: impl AsRef<[u8]>, edit: impl FnOnce(&mut Settings)) -> Vec<u8> {
    let house = House::new();
    house.write(FILE, file);
    change_in(&house, edit);
    assert_eq!(house.told(), [""; 0]);
    house.read(FILE)
}

#[track_caller]
fn assert_becomes(edit: fn(&mut Settings), cases: &[(&str, &str)]) {
    for (before, expected) in cases {
        assert_eq!(String::from_utf8(after(before, edit)).unwrap(), *expected);
    }
}

fn mute(settings: &mut Settings) {
    settings.muted = true;
}

#[test]
fn every_setting_comes_back_in_every_language() {
    for language in Language::ALL {
        let house = House::new();
        change_in(&house, |settings| {
            make_unusual(settings);
            settings.language = Some(language);
        });
        change_in(&house, |settings| *settings = defaults());
        assert_eq!(house.told(), [""; 0]);
    }
}

#[test]
fn every_setting_can_be_added_to_a_file_that_has_none() {
    for file in [
        "Settings()",
        "()",
        "{}",
        "Settings(\n)\n",
        "settings（）",
        "(version: 1)",
    ] {
        assert!(after(file, make_unusual).len() > file.len());
    }
}

#[test]
fn the_frozen_samples_read_and_the_latest_is_written_byte_for_byte() {
    let (house, mut unusual) = (House::new(), defaults());
    change(&house.open(), &mut unusual, make_unusual);
    assert_eq!(house.text(FILE).as_bytes(), sample("v2/settings.ron"));
    for name in ["v1/settings.ron", "v2/settings.ron"] {
        house.write(FILE, sample(name));
        assert_eq!(read(&house).values(), unusual.values());
    }
    assert_eq!(house.told(), [""; 0]);
}

#[test]
fn only_the_changed_value_changes() {
    for file in [
        "Settings(muted: false)",
        "// muted: false, once\nSettings(\n\tVolume : 20 , // quiet\n\t/* hm */ MUTED:false/* ! */\n)",
        "\u{feff}Settings(muted: false)",
        "\u{feff}// 安静\r\nSettings(\r\n    pack: \"茶\", muted: false,\r\n)\r\n",
        "settings（pack：“茶”，muted：false）",
        "{\"muted\": false}",
        "Settings(muted: Some(false))",
        "#![enable(implicit_some)]\nSettings(muted: false)",
    ] {
        let (before, behind) = file.rsplit_once("false").unwrap();
        assert_becomes(mute, &[(file, &format!("{before}true{behind}"))]);
    }
}

#[test]
fn a_file_keeps_its_encoding() {
    let gbk = |word: &str| {
        let parts: [&[u8]; 3] = [
            b"// \xb0\xb2\xbe\xb2\r\nSettings(\r\n  muted: ",
            word.as_bytes(),
            b", // \xbe\xb2\r\n)",
        ];
        parts.concat()
    };
    assert_eq!(after(gbk("false"), mute), gbk("true"));
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let utf16 = |word| {
            let text = format!("\u{feff}// 安静\r\nSettings(muted: {word})\r\n");
            Vec::from_iter(text.encode_utf16().flat_map(to_bytes))
        };
        assert_eq!(after(utf16("false"), mute), utf16("true"));
    }
}

#[test]
fn a_comment_in_an_old_encoding_keeps_its_bytes_on_the_line_that_changes() {
    let file = |start: &[u8], field: &str, end: &[u8]| [start, field.as_bytes(), end].concat();
    // Windows-1252, GBK, and UTF-8 that is cut short.
    let start = b"\xef\xbb\xbfSettings(/* d\xe9j\xe0 \xb0\xb2\xbe\xb2 \xe5\xae */ ";
    let end = b" /* \xff */)";
    assert_eq!(
        after(file(start, "muted: false", end), mute),
        file(start, "muted: true", end)
    );
    let (start, end) = (b"// d\xe9j\xe0\rSettings(", b"\r  volume: 20\r)\r");
    assert_eq!(
        after(file(start, "", end), mute),
        file(start, "\r  muted: true,", end)
    );
}

#[test]
fn a_missing_field_is_added_in_the_style_of_the_file() {
    assert_becomes(
        mute,
        &[
            ("Settings(volume: 20)", "Settings(muted: true, volume: 20)"),
            (
                "Settings(\r\n\tvolume: 20\r\n)",
                "Settings(\r\n\tmuted: true,\r\n\tvolume: 20\r\n)",
            ),
            (
                "Settings /* (mine) */ (volume: 20)",
                "Settings /* (mine) */ (muted: true, volume: 20)",
            ),
            ("Settings(muted: None)", "Settings(muted: true)"),
        ],
    );
    assert_becomes(
        |settings| settings.of_mut::<SheepSettings>().lamp = true,
        &[
            ("(volume: 20)", "(sheep: (lamp: true), volume: 20)"),
            ("(sheep: None)", "(sheep: (lamp: true))"),
            (
                "(sheep: (dealing: Hard))",
                "(sheep: (lamp: true, dealing: Hard))",
            ),
            (
                "(sheep: Some((lamp: false)))",
                "(sheep: Some((lamp: true)))",
            ),
        ],
    );
}

#[test]
fn an_optional_value_comes_and_goes() {
    assert_becomes(
        |settings| settings.window_size = Some((640, 480)),
        &[
            ("(window_size: None)", "(window_size: (640, 480))"),
            (
                "(window_size: Some((9, 9)))",
                "(window_size: Some((640, 480)))",
            ),
            ("(window_size: Some(9, 9))", "(window_size: (640, 480))"),
        ],
    );
    assert_becomes(
        |settings| settings.pack = None,
        &[
            ("(pack: \"night\")", "(pack: None)"),
            (
                "(pack: Some(\"night\"), muted: true)",
                "(pack: None, muted: true)",
            ),
        ],
    );
}

#[test]
fn mere_play_leaves_the_file_as_it_is() {
    let file = "// Mine.\nSettings(volume:20)";
    assert_becomes(|_| {}, &[(file, file)]);
}

#[test]
fn two_windows_keep_each_others_changes() {
    let house = House::new();
    let (mut one, mut other) = (read(&house), read(&house));
    change(&house.open(), &mut one, |own| own.volume = 5);
    change(&house.open(), &mut other, mute);
    change(&house.open(), &mut one, |own| own.full_screen = true);
    let both = read(&house);
    assert_eq!((both.volume, both.muted, both.full_screen), (5, true, true));
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_its_file_keeps_its_mode() {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};

    const REAL: &str = "../dotfiles/teahouse.ron";
    let house = House::new();
    house.write(REAL, "// For the office.\nSettings(muted: false)\n");
    fs::set_permissions(house.path(REAL), Permissions::from_mode(0o640)).unwrap();
    symlink(REAL, house.path(FILE)).unwrap();
    change_in(&house, mute);
    assert!(house.path(FILE).is_symlink());
    assert_eq!(
        house.text(REAL),
        "// For the office.\nSettings(muted: true)\n"
    );
    let mode = || house.path(REAL).metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!(mode(), 0o640);

    // Now the link dangles.
    fs::remove_dir_all(house.path("../dotfiles")).unwrap();
    assert!(!read(&house).muted);
    change_in(&house, mute);
    assert!(house.path(FILE).is_symlink() && house.text(REAL).contains("muted: true"));
    assert_eq!((mode() & 0o111, house.told()), (0, vec![]));
}

#[test]
fn a_number_out_of_range_is_written_as_one_that_reads() {
    let house = House::new();
    change(&house.open(), &mut defaults(), |settings| {
        (settings.volume, settings.window_size) = (255, Some((0, 480)));
    });
    let settings = read(&house);
    assert_eq!(
        (settings.volume, settings.window_size),
        (100, Some((1, 480)))
    );
}

#[test]
fn a_wrong_value_or_name_costs_only_itself() {
    for (mistake, cause) in [
        ("volume: 700", "0 to 100"),
        ("volmue: 30", "`volume`?"),
        ("fifteen: (size: (4, 4, 4))", "Two numbers"),
        ("sheep: 3", "3"),
    ] {
        let house = House::new();
        let file = format!("Settings(\n    {mistake},\n    language: zh,\n    muted: false,\n)");
        house.write(FILE, &file);
        let mut expected = defaults();
        expected.language = Some(Language::Chinese);
        assert_eq!(read(&house).values(), expected.values());
        let notice = Language::English.say(&house.notices.lock().unwrap()[0]);
        assert!(
            notice.contains("Line 2") && notice.contains(cause),
            "{notice}"
        );

        change_in(&house, mute);
        assert_eq!(house.text(FILE), file.replace("false", "true"));
        assert!(!house.path("damaged").exists());
    }
}

#[test]
fn a_file_that_cannot_be_parsed_falls_back_on_the_last_edit_that_could() {
    let house = House::new();
    house.write(FILE, "\u{feff}settings（Volume：20，language：“zh”）\r\n");
    change_in(&house, |_| {});
    let edited = |settings: Settings| (settings.volume, settings.language);

    let slip = "Settings(\n    pack: \"night,\n)";
    house.write(FILE, slip);
    let before = house.files();
    let peeked = house.open().read_only().settings(&defaults());
    assert_eq!(edited(peeked), (20, Some(Language::Chinese)));
    assert_eq!(
        (house.files(), house.told()),
        (before, vec!["store-damaged".into()])
    );

    assert_eq!(edited(read(&house)), (20, Some(Language::Chinese)));
    let notice = Language::English.say(&house.notices.lock().unwrap()[0]);
    assert!(notice.contains("Line 2"), "{notice}");
    assert_eq!(house.text("damaged/1-settings.ron"), slip);
}
