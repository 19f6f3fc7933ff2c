use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::Entry;
use fluent_syntax::{parser, serializer};
use skrifa::{FontRef, MetadataProvider};
use teahouse::files::levels;
use teahouse::files::locale::Language;
use teahouse::files::packs;
use teahouse::games::ALL;

use crate::texts_below;

/// Each message's id, with the variables that it uses.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for source in language.sources() {
        let mut resource = parser::parse(source).unwrap_or_else(|(_, errors)| panic!("{errors:?}"));
        for entry in std::mem::take(&mut resource.body) {
            let Entry::Message(message) = &entry else {
                continue;
            };
            let id = message.id.name.to_owned();
            resource.body = vec![entry];
            let text = serializer::serialize(&resource);
            let variables = text.split("{ $").skip(1).map(first_word).collect();
            assert_eq!(messages.insert(id.clone(), variables), None, "{id} twice");
        }
    }
    messages
}

fn first_word(text: &str) -> String {
    let is_apart = |letter: char| !letter.is_alphanumeric() && letter != '_';
    text.split(is_apart).next().unwrap().to_owned()
}

/// Each `msg!` of the source: its id, and the text from there to its closing bracket.
fn uses() -> Vec<(String, String)> {
    let mut uses = Vec::new();
    for (_, text) in ["src", "crates/rules/src", "crates/server/src"]
        .into_iter()
        .flat_map(texts_below)
    {
        let lines = text.lines().filter(|line| !line.trim().starts_with("//"));
        let code = lines.map(str::trim).collect::<Vec<_>>().join(" ");
        for (at, start) in code.match_indices("msg!(") {
            let mut depth = 1;
            let call = code[at + start.len()..].chars().take_while(|&letter| {
                depth += i32::from(letter == '(') - i32::from(letter == ')');
                depth > 0
            });
            let call: String = call.collect();
            uses.push((call.split('"').nth(1).unwrap().to_owned(), call));
        }
    }
    uses
}

#[test]
fn every_message_is_in_every_language_and_gets_the_values_it_needs() {
    for language in Language::ALL {
        let messages = messages(language);
        for (id, call) in uses() {
            let variables = messages.get(&id);
            for name in variables.unwrap_or_else(|| panic!("{language:?} lacks {id}")) {
                let is_given = name == "pointing" || call.contains(&format!(" {name} ="));
                assert!(is_given, "{id} needs {name}");
            }
        }
    }
}

#[test]
fn every_built_in_level_and_pack_has_its_name_and_no_message_is_unused() {
    let keys = ALL.iter().flat_map(|game| levels::built_in_keys(game.name));
    let packs = packs::BUILT_IN.map(|id| {
        packs::load(&packs::Location::BuiltIn(id), &|| false)
            .unwrap()
            .title
    });
    let titles = keys
        .filter_map(|key| levels::built_in_title(&key))
        .chain(packs);
    let used: BTreeSet<String> = (titles.map(|title| title.id.into_owned()))
        .chain(uses().into_iter().map(|(id, _)| id))
        .collect();
    for language in Language::ALL {
        let written = messages(language).into_keys().collect();
        let differing = Vec::from_iter(used.symmetric_difference(&written));
        assert!(differing.is_empty(), "{language:?}: {differing:?}");
    }
}

#[test]
fn the_font_has_every_character_that_the_window_writes() {
    let font = include_bytes!("../../assets/packs/teahouse/font.ttf");
    let glyphs = FontRef::new(font).unwrap().charmap();
    for (file, text) in ["assets/locales", "src/app"]
        .into_iter()
        .flat_map(texts_below)
    {
        let lines = text.lines().filter(|line| !line.trim().starts_with("//"));
        let missing: String = (lines.flat_map(str::chars))
            .filter(|&letter| glyphs.map(letter).is_none())
            .collect();
        assert_eq!(missing, "", "in {file}");
    }
}

#[test]
fn the_font_has_the_emoji_that_a_chat_brings_most() {
    let font = include_bytes!("../../assets/packs/teahouse/font.ttf");
    let glyphs = FontRef::new(font).unwrap().charmap();
    let missing = "😂😀🤣🙏👍🏽❤🎉🍜👧"
        .chars()
        .filter(|&it| glyphs.map(it).is_none());
    assert_eq!(String::from_iter(missing), "");
}
