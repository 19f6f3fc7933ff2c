//! What the player has chosen: the general settings, and a section for each game.

use std::any::Any;
use std::collections::BTreeSet;
use std::ops::{Deref, DerefMut, RangeInclusive};

use rules::msg;

use super::section::{Choices, Field, Section};
use crate::files::locale::Language;

/// Makes a section with its defaults.
type Blank = fn() -> Box<dyn Section>;

pub struct Settings {
    /// The general one, which has no name, comes first.
    pub(super) sections: Vec<(&'static str, Blank, Box<dyn Section>)>,
}

impl Settings {
    /// The defaults, with these sections of the games.
    pub fn new(games: impl IntoIterator<Item = (&'static str, Blank)>) -> Self {
        let general: Blank = || Box::<General>::default();
        let all = [("", general)].into_iter().chain(games);
        Self {
            sections: all.map(|(name, blank)| (name, blank, blank())).collect(),
        }
    }

    pub fn defaults(&self) -> Self {
        Self::new((self.sections[1..].iter()).map(|&(name, blank, _)| (name, blank)))
    }

    pub fn of<S: Section>(&self) -> &S {
        let mut sections = self.sections.iter();
        (sections.find_map(|(.., section)| (&**section as &dyn Any).downcast_ref()))
            .expect("a game's settings are registered with it")
    }

    pub fn of_mut<S: Section>(&mut self) -> &mut S {
        let mut sections = self.sections.iter_mut();
        (sections.find_map(|(.., section)| (&mut **section as &mut dyn Any).downcast_mut()))
            .expect("a game's settings are registered with it")
    }

    pub fn values(&mut self) -> Vec<Setting> {
        let mut values = Vec::new();
        for &mut (section, _, ref mut own) in &mut self.sections {
            values.extend(own.fields().into_iter().map(|field| Setting {
                section,
                field: field.name,
                written: field.written,
            }));
        }
        values
    }
}

/// One value in RON, and where it stands in the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setting {
    /// Empty for a general setting.
    pub section: &'static str,
    pub field: &'static str,
    pub written: String,
}

impl Deref for Settings {
    type Target = General;

    fn deref(&self) -> &General {
        self.of()
    }
}

impl DerefMut for Settings {
    fn deref_mut(&mut self) -> &mut General {
        self.of_mut()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct General {
    /// `None` follows the system.
    pub language: Option<Language>,
    /// The id of an asset pack; `None` is the default one.
    pub pack: Option<String>,
    /// Per cent, within [`General::VOLUMES`].
    pub volume: u8,
    /// Of a pack's music and of its voices, each apart from the other sounds.
    pub music_volume: u8,
    pub voice_volume: u8,
    pub muted: bool,
    /// Per cent, within [`General::INTERFACE_SCALES`].
    pub interface_scale: u8,
    pub animation: Animation,
    pub full_screen: bool,
    pub window_size: Option<(u32, u32)>,
    pub tips_seen: BTreeSet<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Animation {
    Off,
    Fast,
    Normal,
    Slow,
}

impl General {
    pub const VOLUMES: RangeInclusive<u8> = 0..=100;
    pub const INTERFACE_SCALES: RangeInclusive<u8> = 75..=200;
}

impl Default for General {
    fn default() -> Self {
        Self {
            language: None,
            pack: None,
            volume: 70,
            music_volume: 40,
            voice_volume: 70,
            muted: false,
            interface_scale: 100,
            animation: Animation::Normal,
            full_screen: false,
            window_size: None,
            tips_seen: BTreeSet::new(),
        }
    }
}

impl Section for General {
    fn fields(&mut self) -> Vec<Field<'_>> {
        const LANGUAGES: Choices<Option<Language>> = &[
            ("system", None),
            ("en", Some(Language::English)),
            ("zh", Some(Language::Chinese)),
            ("ja", Some(Language::Japanese)),
        ];
        const ANIMATIONS: Choices<Animation> = &[
            ("Off", Animation::Off),
            ("Fast", Animation::Fast),
            ("Normal", Animation::Normal),
            ("Slow", Animation::Slow),
        ];
        let (scales, window_sides) = (Self::INTERFACE_SCALES, 1..=u32::from(u16::MAX));
        vec![
            Field::choice("language", &mut self.language, LANGUAGES),
            Field::text("pack", &mut self.pack).explained(msg!("store-settings-pack")),
            Field::percent("volume", &mut self.volume, Self::VOLUMES),
            Field::percent("music_volume", &mut self.music_volume, Self::VOLUMES),
            Field::percent("voice_volume", &mut self.voice_volume, Self::VOLUMES),
            Field::flag("muted", &mut self.muted),
            Field::percent("interface_scale", &mut self.interface_scale, scales),
            Field::choice("animation", &mut self.animation, ANIMATIONS),
            Field::flag("full_screen", &mut self.full_screen),
            Field::sides("window_size", &mut self.window_size, window_sides)
                .explained(msg!("store-settings-window-size")),
            Field::texts("tips_seen", &mut self.tips_seen).explained(msg!("store-settings-tips")),
        ]
    }
}
