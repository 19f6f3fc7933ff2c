//! Knows other programs' levels by their content.

use rules::sheep::Layout;

use super::tiles::Standard;
use super::{gnome, kmahjongg, kyodai, map};
use crate::files::reader::{Report, Source};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Program {
    KMahjongg,
    Kyodai,
    Gnome,
    Original,
}

impl Program {
    pub fn of(source: &Source) -> Option<Self> {
        let (opening, text) = (source.opening().0.to_ascii_lowercase(), source.text());
        let mentions = |word| text.contains(word);
        if opening
            .trim_start_matches('k')
            .starts_with(kmahjongg::HEADER)
        {
            Some(Self::KMahjongg)
        } else if opening == kyodai::HEADER {
            Some(Self::Kyodai)
        } else if opening.starts_with('<') && text.to_ascii_lowercase().contains("<mahjongg") {
            Some(Self::Gnome)
        } else {
            (mentions("{") && ["levelData", "rolNum", "rowNum"].into_iter().any(mentions))
                .then_some(Self::Original)
        }
    }
}

/// `None` if the text is in none of their formats.
pub(super) fn read(source: &Source, standard: Standard) -> Option<Result<Layout, Report>> {
    Some(match Program::of(source)? {
        Program::KMahjongg => kmahjongg::read(source, standard),
        Program::Kyodai => kyodai::read(source, standard),
        Program::Gnome => gnome::read(source, standard),
        Program::Original => map::read(source, standard),
    })
}

pub(super) fn name(source: &Source) -> Option<String> {
    let name = match Program::of(source)? {
        Program::KMahjongg => kmahjongg::name(source),
        Program::Kyodai => kyodai::name(source),
        Program::Gnome => gnome::name(source),
        Program::Original => None,
    };
    Some(name?.trim().to_owned()).filter(|name| !name.is_empty())
}

pub(super) fn count(source: &Source) -> usize {
    match Program::of(source) {
        Some(Program::Gnome) => gnome::count(source),
        _ => 1,
    }
}
