//! Imports run one way, with no circle, and only the platform and the commands touch the system.

use std::collections::BTreeSet;

use crate::modules::{Modules, Use, path};
use crate::texts_below;

const GAMES: [&str; 3] = ["doudizhu", "sheep", "fifteen"];

/// From the bottom up. A room uses its own floor and those below it.
const FLOORS: [&[&str]; 11] = [
    &["rules"],
    &["crate::platform"],
    &["crate::files"],
    &["crate::games"],
    &["crate::link", "crate::launch"],
    &[
        "crate::app::frame",
        "crate::app::keeper",
        "crate::app::watch",
    ],
    &["crate::app::packs"],
    &["crate::app::ui"],
    &["crate::app::table"],
    &["crate::app::pages"],
    &[
        "crate::app::doudizhu",
        "crate::app::sheep",
        "crate::app::fifteen",
        "crate::app::editor",
    ],
];

/// The files that list the games, and the one that knows their old formats.
const KNOW_EVERY_GAME: [&str; 3] = [
    "crate::app",
    "crate::games",
    "crate::files::store::migration",
];

fn checkout() -> Modules {
    let crates = [("crate", "src"), ("rules", "crates/rules/src")].into_iter();
    Modules::new(crates.flat_map(|(name, folder)| {
        let files = texts_below(folder)
            .into_iter()
            .filter(|(file, _)| file.ends_with(".rs"));
        files.map(move |(file, text)| (format!("{name}/{file}"), text))
    }))
}

fn made_up(files: &[(&str, &str)]) -> Modules {
    let files = [("lib.rs", "")].iter().chain(files);
    Modules::new(files.map(|(file, text)| (format!("crate/{file}"), text.to_string())))
}

fn lies_in(inner: &[String], rooms: &[&str]) -> bool {
    rooms.iter().any(|room| inner.starts_with(&path(room)))
}

/// The uses for which `is_wrong(user, item)` holds.
fn wrong_uses(modules: &Modules, is_wrong: impl Fn(&[String], &[String]) -> bool) -> Vec<String> {
    let wrong = (modules.uses().into_iter()).filter(|own| is_wrong(own.user, &own.item));
    let words =
        wrong.map(|Use { user, item, .. }| format!("{} uses {}", user.join("::"), item.join("::")));
    Vec::from_iter(BTreeSet::from_iter(words))
}

#[track_caller]
fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// What is on no floor puts the others together, and lies above them all.
fn upward_uses(modules: &Modules) -> Vec<String> {
    let floor = |own: &[String]| {
        FLOORS
            .iter()
            .position(|rooms| lies_in(own, rooms))
            .unwrap_or(FLOORS.len())
    };
    wrong_uses(modules, |user, item| {
        let across = |one, other| lies_in(user, &[one]) && lies_in(item, &[other]);
        modules
            .file_of(item)
            .is_some_and(|file| file.len() > 1 && floor(file) > floor(user))
            || across("crate::app", "crate::cli")
            || across("crate::cli", "crate::app")
    })
}

fn uses_of_another_game(modules: &Modules) -> Vec<String> {
    fn game_of(file: &[String]) -> Option<&str> {
        let parts = file
            .iter()
            .map(|part| if part == "editor" { "sheep" } else { part });
        parts.take(3).find(|part| GAMES.contains(part))
    }
    wrong_uses(modules, |user, item| {
        let Some(file) = modules.file_of(item) else {
            return false;
        };
        let may = lies_in(user, &["crate::cli", "crate::browser"])
            || KNOW_EVERY_GAME.iter().any(|own| path(own) == user);
        let is_foreign = game_of(file).is_some_and(|game| Some(game) != game_of(user));
        let [by_editor, of_editor] = [user, file].map(|own| lies_in(own, &["crate::app::editor"]));
        !may && (is_foreign || of_editor && !by_editor)
    })
}

fn uses_of_the_system(modules: &Modules) -> Vec<String> {
    // The crate's root picks between the two ways in, the commands and the browser.
    let may = |user: &[String]| {
        user == ["crate"] || lies_in(user, &["crate::platform", "crate::cli", "crate::browser"])
    };
    // The rules lie below the platform, so these two pick their processor's instructions themselves.
    let tuned = [
        "rules::doudizhu::model::network",
        "rules::fifteen::optimal::prefetch",
    ];
    let mut faults = wrong_uses(modules, |user, item| {
        !may(user) && lies_in(item, &["std::fs", "std::thread"])
    });
    for (user, module) in modules.0.iter().filter(|(user, _)| !may(user)) {
        for (at, token) in module.tokens.iter().enumerate() {
            let mut condition = module.tokens[at..]
                .iter()
                .take_while(|next| !["]", ";"].contains(&next.as_str()));
            let is_a_system = |word: &String| {
                word.starts_with("target") && !(word == "target_arch" && lies_in(user, &tuned))
                    || word == "windows"
                    || word == "unix"
            };
            if ["Instant", "rfd", "on_disk"].contains(&token.as_str())
                || token.starts_with("cfg") && condition.any(is_a_system)
            {
                faults.push(format!("{} has {token}", user.join("::")));
            }
        }
    }
    faults
}

#[test]
fn there_is_no_circle() {
    assert_none(checkout().circles());
}

#[test]
fn a_room_uses_only_what_lies_below_it() {
    assert_none(upward_uses(&checkout()));
}

#[test]
fn every_room_is_on_a_floor() {
    let above = [
        "crate",
        "crate::main",
        "crate::browser",
        "crate::app",
        "crate::app::startup",
    ]
    .map(path);
    let rooms = [&FLOORS.concat()[..], &["crate::cli"]].concat();
    let files = checkout().0.into_keys();
    let homeless = files.filter(|file| !lies_in(file, &rooms) && !above.contains(file));
    assert_none(homeless.map(|file| file.join("::")).collect());
}

#[test]
fn no_game_knows_another_and_what_they_share_knows_none() {
    assert_none(uses_of_another_game(&checkout()));
}

#[test]
fn only_the_platform_and_the_commands_touch_the_system() {
    assert_none(uses_of_the_system(&checkout()));
}

#[test]
fn only_the_window_knows_the_engine() {
    assert_none(wrong_uses(&checkout(), |user, item| {
        item[0].starts_with("bevy")
            && !lies_in(
                user,
                &[
                    "crate::app",
                    "crate::platform::window",
                    "crate::platform::web",
                    "crate::platform::native::window",
                ],
            )
    }));
}

#[test]
fn the_rules_know_no_clock_or_chance() {
    assert_none(wrong_uses(&checkout(), |user, item| {
        user[0] == "rules" && lies_in(item, &["std::env", "std::time", "jiff", "rand::random"])
    }));
}

#[test]
fn the_doudizhu_scene_sees_only_a_view() {
    let may = ["hosting", "result", "review", "showcase"]
        .map(|file| path(&format!("crate::app::doudizhu::{file}")));
    let mut faults = Vec::new();
    for (file, module) in checkout().0 {
        if lies_in(&file, &["crate::app::doudizhu"]) && !may.contains(&file) {
            let code = module.tokens.join(" ");
            let named = [" Table < Host >", " playthrough ", " . game ( )"].into_iter();
            let named = named.filter(|words| code.contains(words));
            faults.extend(named.map(|words| format!("{} has{words}", file.join("::"))));
        }
    }
    assert_none(faults);
}

#[test]
fn a_circle_is_found_however_it_is_written() {
    let circles = |cup: &str| {
        let files = [
            (
                "tea/mod.rs",
                "pub use pot::Pot as Kettle; pub use shelf::*; pub const HEAT: u8 = cup::SIZE;",
            ),
            ("tea/cup.rs", cup),
            ("tea/pot.rs", "use super::cup::Cup; pub struct Pot;"),
            (
                "tea/shelf/mod.rs",
                "pub use jar::Jar; pub fn plugin() { jar::plugin(); }",
            ),
            (
                "tea/shelf/jar.rs",
                "use crate::tea::{self, Kettle}; pub struct Jar;",
            ),
        ];
        made_up(&files).circles()
    };
    let with_the_pot =
        ["crate::tea::cup uses crate::tea::pot::Pot, crate::tea::pot uses crate::tea::cup::Cup"];
    for cup in [
        "use super::pot::Pot;",
        "use super::Kettle;",
        "use crate::{tea::{pot::{Pot,}, cup}, tea as room};",
        "use crate::tea; fn fill(_: char = '\"', _: tea::Kettle) {}",
    ] {
        assert_eq!(circles(cup), with_the_pot, "{cup}");
    }
    let through_a_folder = "crate::tea::cup uses crate::tea::shelf::jar::Jar, \
        crate::tea::pot uses crate::tea::cup::Cup, crate::tea::shelf::jar uses crate::tea::pot::Pot";
    assert_eq!(circles("use super::Jar;"), [through_a_folder]);
    let with_the_parent =
        "crate::tea uses crate::tea::cup::SIZE, crate::tea::cup uses crate::tea::HEAT";
    assert_eq!(circles("use super::HEAT;"), [with_the_parent]);
    assert_none(circles(
        "// use super::Kettle;\nconst NOTE: &str = r#\"\" super::Kettle\"#; use crate::tea;",
    ));
}

#[test]
fn a_wrong_use_is_found() {
    let modules = made_up(&[
        (
            "app/mod.rs",
            "fn build() { sheep::plugin(); editor::plugin(); }",
        ),
        (
            "app/ui.rs",
            "use super::table::Table; use std::{io, thread as other};",
        ),
        (
            "app/table.rs",
            "use super::{sheep::Tile, ui::Button}; #[cfg(not(windows))] fn f() {}",
        ),
        (
            "app/sheep.rs",
            "use super::editor::Work; fn f() { std::time::Instant::now(); }",
        ),
        ("app/editor.rs", "use super::{fifteen::Cell, sheep::Tile};"),
        ("app/fifteen.rs", ""),
    ]);
    let short = |faults: Vec<String>| faults.join(", ").replace("crate::app::", "");
    assert_eq!(
        short(upward_uses(&modules)),
        "table uses sheep::Tile, ui uses table::Table"
    );
    assert_eq!(
        short(uses_of_another_game(&modules)),
        "editor uses fifteen::Cell, sheep uses editor::Work, table uses sheep::Tile"
    );
    assert_eq!(
        short(uses_of_the_system(&modules)),
        "ui uses std::thread, sheep has Instant, table has cfg"
    );
}
