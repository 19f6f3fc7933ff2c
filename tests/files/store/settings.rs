//! `settings.ron`, as the window writes it and as people edit it.

use rules::doudizhu::{Bidding, bot::Skill};
use rules::sheep::Difficulty;
use teahouse::files::locale::Language;
use teahouse::files::store::*;

use super::{House, sample};

/// Nothing in it has its default value.
fn unusual() -> Settings {
    Settings {
        language: Some(Language::Japanese),
        pack: Some(r#"C:\new\"猫"（一）"#.into()),
        volume: 35,
        muted: true,
        interface_scale: 150,
        animation: Animation::Off,
        full_screen: true,
        window_size: Some((800, 600)),
        tips_seen: ["hint".into(), "tray".into()].into(),
        doudizhu: DoudizhuSettings {
            opponents: Skill::Expert,
            bidding: Bidding::CallAndRob,
            doubling: true,
            no_shuffle: true,
            card_counter: false,
            auto_pass: true,
        },
        sheep: SheepSettings {
            dealing: Dealing::At(Difficulty::Brutal),
            lamp: true,
        },
        fifteen: FifteenSettings {
            size: (5, 3),
            hover: true,
            colors: TileColors::Fringe,
            numbers: Numbers::Off,
            picture: Some("2".into()),
        },
    }
}

#[test]
fn every_setting_comes_back_in_every_language() {
    let house = House::new();
    let languages = Language::ALL.map(|language| Settings {
        language: Some(language),
        ..unusual()
    });
    for settings in languages.into_iter().chain([Settings::default()]) {
        house.open().save_settings(&settings);
        assert_eq!(house.open().settings(), settings);
        assert_eq!(saved_language(&house.home()), settings.language);
    }
    assert_eq!(house.told(), [""; 0]);
}

#[test]
fn the_frozen_sample_still_reads() {
    let house = House::new();
    house.write("settings.ron", sample("v1/settings.ron"));
    assert_eq!(house.open().settings(), unusual());
}

#[test]
fn a_number_out_of_range_is_written_as_one_that_reads() {
    let house = House::new();
    house.open().save_settings(&Settings {
        volume: 255,
        window_size: Some((0, 480)),
        ..unusual()
    });
    let settings = house.open().settings();
    assert_eq!(
        (settings.volume, settings.window_size),
        (100, Some((1, 480)))
    );
}

#[test]
fn a_slip_falls_back_on_the_last_edit_that_read_well() {
    let house = House::new();
    house.write(
        "settings.ron",
        "\u{feff}settings（Volume：20，language：“zh”）\r\n",
    );
    let expected = Settings {
        volume: 20,
        language: Some(Language::Chinese),
        ..Settings::default()
    };
    assert_eq!(house.open().settings(), expected);

    let slip = "Settings(\n    volmue: 30,\n)";
    house.write("settings.ron", slip);
    let before = house.files();
    assert_eq!(saved_language(&house.home()), Some(Language::Chinese));
    assert_eq!(house.files(), before);

    assert_eq!(house.open().settings(), expected);
    let notice = Language::English.say(&house.notices.lock().unwrap()[0]);
    assert!(
        notice.contains("Line 2") && notice.contains("`volume`?"),
        "{notice}"
    );
    assert_eq!(house.read("damaged/1-settings.ron"), slip.as_bytes());
}
