//! What the name of any file tells, and how names are sorted and numbered.

use std::cmp::Ordering;
use std::path::Path;

/// What systems leave in folders and zips: `.DS_Store`, `._panda.png` and the like.
pub(super) fn is_clutter(name: &str) -> bool {
    name.starts_with('.') || is_one_of(name, &["__macosx", "thumbs.db", "desktop.ini", "icon\r"])
}

pub(super) fn has_ending(name: &str, endings: &[&str]) -> bool {
    is_one_of(ending(name), endings)
}

pub(super) fn ending(name: &str) -> &str {
    let ending = Path::new(name).extension().unwrap_or_default();
    ending.to_str().unwrap_or_default()
}

pub(super) fn is_one_of(word: &str, known: &[&str]) -> bool {
    known.iter().any(|known| word.eq_ignore_ascii_case(known))
}

/// `2.png` before `10.png`, whatever the letter case.
pub(super) fn natural_order(one: &str, other: &str) -> Ordering {
    natord::compare_ignore_case(one, other).then_with(|| one.cmp(other))
}

/// The first of `stem`, `stem-2`, `stem-3`, … that will do.
pub(super) fn numbered(stem: &str, will_do: impl Fn(&str) -> bool) -> String {
    let (mut name, mut number) = (stem.to_owned(), 1);
    while !will_do(&name) {
        number += 1;
        name = format!("{stem}-{number}");
    }
    name
}
