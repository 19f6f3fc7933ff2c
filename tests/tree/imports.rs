//! Imports run one way: `app` and `cli` → `files` → `rules`, and a game → `shell` → `packs`.

use crate::texts_below;

const GAMES: [&str; 3] = ["doudizhu", "sheep", "fifteen"];

/// The paths that a file names, with `super` resolved and one level of braces opened.
fn paths_in(file: &str, text: &str) -> Vec<String> {
    let module = file.trim_end_matches(".rs").trim_end_matches("/mod");
    let lines = text.lines().filter(|line| !line.trim().starts_with("//"));
    let code = lines.collect::<Vec<_>>().join(" ");
    let is_apart = |letter: char| !letter.is_alphanumeric() && !"_:".contains(letter);
    let mut written: Vec<String> = code.split(is_apart).map(String::from).collect();
    for (at, _) in code.match_indices("::{") {
        let before = code[..at].rsplit(is_apart).next().unwrap();
        let inside = code[at..].split(';').next().unwrap().split(is_apart);
        written.extend(inside.map(|name| format!("{before}::{name}")));
    }
    let resolve = |path: String| {
        let (mut base, mut rest) = (Vec::from_iter(module.split('/')), path.as_str());
        while let Some(after) = rest.strip_prefix("super::") {
            (_, rest) = (base.pop(), after);
        }
        match path.strip_prefix("crate::") {
            Some(inside) => inside.to_owned(),
            None if rest != path => format!("{}::{rest}", base.join("::")),
            None => path,
        }
    };
    written.into_iter().map(resolve).collect()
}

fn forbid(folder: &str, forbidden: &[&str]) {
    let rules = texts_below("crates/rules/src").into_iter();
    let rules = rules.map(|(file, text)| (format!("rules/{file}"), text));
    let files = texts_below("src").into_iter().chain(rules);
    let files = Vec::from_iter(files.filter(|(file, _)| file.starts_with(folder)));
    assert!(!files.is_empty(), "{folder}");
    for (file, text) in files {
        for path in paths_in(&file, &text)
            .iter()
            .filter(|path| path.contains("::"))
        {
            let lies_in = |place: &&str| format!("{path}::").starts_with(&format!("{place}::"));
            assert!(!forbidden.iter().any(lies_in), "{file} uses {path}");
        }
    }
}

#[test]
fn relative_and_grouped_paths_are_seen() {
    let paths = paths_in(
        "app/shell/mod.rs",
        "use super::sheep::Tile; use std::{\nfs, io};",
    );
    for path in ["app::sheep::Tile", "std::fs"] {
        assert!(paths.iter().any(|found| found == path), "{paths:?}");
    }
}

#[test]
fn the_rules_know_no_engine_file_clock_or_thread() {
    let system = ["std::fs", "std::env", "std::time", "std::thread", "jiff"];
    forbid("rules/", &system);
    forbid(
        "rules/",
        &["app", "cli", "files", "launch", "bevy", "rand::random"],
    );
}

#[test]
fn files_and_commands_know_no_window() {
    forbid("files/", &["app", "cli", "launch", "bevy"]);
    forbid("cli/", &["app", "bevy"]);
    forbid("app/", &["cli"]);
}

#[test]
fn no_game_knows_another_and_the_shell_knows_none() {
    forbid("app/packs/", &["app::shell"]);
    for game in GAMES {
        let (app, rules) = (format!("app::{game}"), format!("rules::{game}"));
        for other in GAMES.into_iter().filter(|&other| other != game) {
            forbid(&format!("app/{other}/"), &[&app, &rules]);
            forbid(&format!("rules/{other}/"), &[game, &rules]);
        }
        for shared in ["app/shell/", "app/packs/"] {
            forbid(shared, &[&app, &rules]);
        }
    }
}
