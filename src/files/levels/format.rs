//! Tells from a file's content which format it is in.

use super::GameKind;
use crate::files::reader::{Source, closest, same_name};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    Ron(GameKind),
    /// 羊了个羊's JSON, perhaps inside a line of JavaScript.
    Map,
    KMahjongg,
}

impl Format {
    pub fn of(source: &Source) -> Option<Self> {
        let (name, _) = source.opening();
        let mentions = |key| source.text().contains(key);
        if let Some(game) = (GameKind::ALL.into_iter()).find(|game| same_name(name, game.id())) {
            Some(Self::Ron(game))
        } else if name.to_ascii_lowercase().starts_with("kmahjongg-layout") {
            Some(Self::KMahjongg)
        } else if mentions("{") && (mentions("levelData") || mentions("rolNum")) {
            Some(Self::Map)
        } else {
            None
        }
    }
}

/// The game that a file seems meant for, even if it is broken.
pub(super) fn intended_game(source: &Source) -> Option<GameKind> {
    const TELLING_FIELDS: [(&str, GameKind); 4] = [
        ("layers:", GameKind::Sheep),
        ("hands:", GameKind::Doudizhu),
        ("board:", GameKind::Fifteen),
        ("size:", GameKind::Fifteen),
    ];
    match Format::of(source) {
        Some(Format::Ron(game)) => Some(game),
        Some(Format::Map | Format::KMahjongg) => Some(GameKind::Sheep),
        None => closest(source.opening().0, &GameKind::ALL.map(GameKind::id))
            .map(|index| GameKind::ALL[index])
            .or_else(|| {
                let mut fields = TELLING_FIELDS.into_iter();
                Some(fields.find(|(field, _)| source.text().contains(field))?.1)
            }),
    }
}
