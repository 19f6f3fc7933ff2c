//! `settings.ron`, which people may edit.

use std::fmt::Debug;
use std::io;
use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::Arc;

use super::settings::*;
use super::slot::{Flaw, Slot};
use super::{Store, writer::Task};
use crate::files::commented::Commented;
use crate::files::reader::{Document, Report, Source, Value, quote};
use crate::files::{Home, locale::Language};
use rules::doudizhu::{Bidding, bot::Skill};
use rules::msg;
use rules::sheep::Difficulty;

const VERSION: u32 = 1;
const ROUND: [char; 2] = ['(', ')'];
const WINDOW_SIDES: RangeInclusive<u32> = 1..=u16::MAX as u32;
const BOARD_SIDES: RangeInclusive<u8> = 2..=20;

/// The words for a setting's values, for reading and for writing.
type Words<T> = &'static [(&'static str, T)];

const LANGUAGES: Words<Option<Language>> = &[
    ("system", None),
    ("en", Some(Language::English)),
    ("zh", Some(Language::Chinese)),
    ("ja", Some(Language::Japanese)),
];
const ANIMATIONS: Words<Animation> = &[
    ("Off", Animation::Off),
    ("Fast", Animation::Fast),
    ("Normal", Animation::Normal),
    ("Slow", Animation::Slow),
];
const OPPONENTS: Words<Skill> = &[
    ("Easy", Skill::Easy),
    ("Normal", Skill::Normal),
    ("Expert", Skill::Expert),
];
const BIDDINGS: Words<Bidding> = &[
    ("Points", Bidding::Points),
    ("CallAndRob", Bidding::CallAndRob),
];
const DEALINGS: Words<Dealing> = &[
    ("AsLevel", Dealing::AsLevel),
    ("Easy", Dealing::At(Difficulty::Easy)),
    ("Normal", Dealing::At(Difficulty::Normal)),
    ("Hard", Dealing::At(Difficulty::Hard)),
    ("Brutal", Dealing::At(Difficulty::Brutal)),
    ("OriginalOdds", Dealing::OriginalOdds),
];
const TILE_COLORS: Words<TileColors> = &[
    ("None", TileColors::None),
    ("Rows", TileColors::Rows),
    ("Fringe", TileColors::Fringe),
];
const NUMBERS: Words<Numbers> = &[
    ("Auto", Numbers::Auto),
    ("On", Numbers::On),
    ("Off", Numbers::Off),
];

impl Store {
    /// The saved settings, or else the defaults.
    pub fn settings(&self) -> Settings {
        let settings = self.get(&slot());
        // An edit that reads well is what a later slip falls back on.
        self.writer.queue(Task {
            group: "settings",
            key: "copy of the settings".to_owned(),
            value: Arc::new(()),
            perform: Box::new(|disk| disk.refresh_copy(&slot())),
        });
        settings.unwrap_or_default()
    }

    pub fn save_settings(&self, settings: &Settings) {
        self.put("settings", slot(), Arc::new(Some(settings.clone())), write);
    }
}

/// The language in the settings, read without changing any file.
pub fn saved_language(home: &Home) -> Option<Language> {
    let slot = slot();
    slot.best(slot.find(home.root.key())).0?.language
}

fn slot() -> Slot<Settings> {
    Slot::new("settings.ron".to_owned(), |path, bytes| {
        read(path, bytes).map_err(|report| match report.is_from_newer_version() {
            true => Flaw::Newer,
            false => Flaw::Mistaken(report.summary()),
        })
    })
}

fn read(path: &Path, bytes: &[u8]) -> Result<Settings, Report> {
    let source = Source::decode(&path.display().to_string(), bytes)?;
    let document = Document::parse(&source, VERSION)?;
    let known = [
        "language",
        "pack",
        "volume",
        "muted",
        "interface_scale",
        "animation",
        "full_screen",
        "window_size",
        "tips_seen",
        "doudizhu",
        "sheep",
        "fifteen",
    ];
    let mut all = Settings::default();
    let fields = document.record("Settings", &known);
    for (name, value) in fields.iter().flat_map(|fields| fields.iter()) {
        match name {
            "language" => set(&mut all.language, value.choice(LANGUAGES)),
            "pack" => all.pack = value.text(),
            "volume" => set(&mut all.volume, value.whole(Settings::VOLUMES)),
            "muted" => set(&mut all.muted, value.flag()),
            "interface_scale" => set(
                &mut all.interface_scale,
                value.whole(Settings::INTERFACE_SCALES),
            ),
            "animation" => set(&mut all.animation, value.choice(ANIMATIONS)),
            "full_screen" => set(&mut all.full_screen, value.flag()),
            "window_size" => all.window_size = pair(value, WINDOW_SIDES),
            "tips_seen" => all
                .tips_seen
                .extend(value.list().into_iter().flatten().filter_map(Value::text)),
            "doudizhu" => read_doudizhu(value, &mut all.doudizhu),
            "sheep" => read_sheep(value, &mut all.sheep),
            "fifteen" => read_fifteen(value, &mut all.fifteen),
            _ => {}
        }
    }
    document.finish(fields.map(|_| all))
}

fn read_doudizhu(value: Value, game: &mut DoudizhuSettings) {
    let known = [
        "opponents",
        "bidding",
        "doubling",
        "no_shuffle",
        "card_counter",
        "auto_pass",
    ];
    for (name, value) in value.fields(&known).iter().flat_map(|fields| fields.iter()) {
        match name {
            "opponents" => set(&mut game.opponents, value.choice(OPPONENTS)),
            "bidding" => set(&mut game.bidding, value.choice(BIDDINGS)),
            "doubling" => set(&mut game.doubling, value.flag()),
            "no_shuffle" => set(&mut game.no_shuffle, value.flag()),
            "card_counter" => set(&mut game.card_counter, value.flag()),
            _ => set(&mut game.auto_pass, value.flag()),
        }
    }
}

fn read_sheep(value: Value, game: &mut SheepSettings) {
    for (name, value) in value
        .fields(&["dealing", "lamp"])
        .iter()
        .flat_map(|fields| fields.iter())
    {
        match name {
            "dealing" => set(&mut game.dealing, value.choice(DEALINGS)),
            _ => set(&mut game.lamp, value.flag()),
        }
    }
}

fn read_fifteen(value: Value, game: &mut FifteenSettings) {
    let known = ["size", "hover", "colors", "numbers", "picture"];
    for (name, value) in value.fields(&known).iter().flat_map(|fields| fields.iter()) {
        match name {
            "size" => set(&mut game.size, pair(value, BOARD_SIDES)),
            "hover" => set(&mut game.hover, value.flag()),
            "colors" => set(&mut game.colors, value.choice(TILE_COLORS)),
            "numbers" => set(&mut game.numbers, value.choice(NUMBERS)),
            _ => game.picture = value.text(),
        }
    }
}

/// A value that could not be read has been noted, which refuses the file.
fn set<T>(setting: &mut T, read: Option<T>) {
    if let Some(read) = read {
        *setting = read;
    }
}

fn pair<T>(value: Value, sides: RangeInclusive<T>) -> Option<(T, T)>
where
    T: Copy + Into<i64> + TryFrom<i64>,
{
    let [width, height] = value.list()?.collect::<Vec<_>>()[..] else {
        value.complain(msg!("store-settings-pair"));
        return None;
    };
    width.whole(sides.clone()).zip(height.whole(sides))
}

/// Numbers are brought into range, so that whatever is written can be read.
fn write(all: &Settings) -> io::Result<Vec<u8>> {
    let language = all.language.unwrap_or_else(Language::of_system);
    let mut file = Commented::new(language, msg!("store-settings-heading"), "Settings");
    let text = |text: &Option<String>| text.as_deref().map_or("None".to_owned(), quote);
    let tips: Vec<String> = all.tips_seen.iter().map(|tip| quote(tip)).collect();
    let window_size = all.window_size.map(|size| sides(size, WINDOW_SIDES));

    file.field("version", VERSION);
    choice(&mut file, "language", LANGUAGES, all.language);
    file.comment(msg!("store-settings-pack"))
        .field("pack", text(&all.pack));
    percent(&mut file, "volume", Settings::VOLUMES, all.volume);
    file.field("muted", all.muted);
    percent(
        &mut file,
        "interface_scale",
        Settings::INTERFACE_SCALES,
        all.interface_scale,
    );
    choice(&mut file, "animation", ANIMATIONS, all.animation);
    file.field("full_screen", all.full_screen)
        .comment(msg!("store-settings-window-size"))
        .field("window_size", window_size.as_deref().unwrap_or("None"))
        .comment(msg!("store-settings-tips"))
        .field("tips_seen", format_args!("[{}]", tips.join(", ")));

    file.open("doudizhu", ROUND);
    choice(&mut file, "opponents", OPPONENTS, all.doudizhu.opponents);
    choice(&mut file, "bidding", BIDDINGS, all.doudizhu.bidding);
    file.field("doubling", all.doudizhu.doubling)
        .field("no_shuffle", all.doudizhu.no_shuffle)
        .field("card_counter", all.doudizhu.card_counter)
        .field("auto_pass", all.doudizhu.auto_pass);

    file.close().open("sheep", ROUND);
    choice(&mut file, "dealing", DEALINGS, all.sheep.dealing);
    file.field("lamp", all.sheep.lamp);

    file.close().open("fifteen", ROUND);
    file.comment(msg!("store-settings-board-size"))
        .field("size", sides(all.fifteen.size, BOARD_SIDES))
        .field("hover", all.fifteen.hover);
    choice(&mut file, "colors", TILE_COLORS, all.fifteen.colors);
    choice(&mut file, "numbers", NUMBERS, all.fifteen.numbers);
    file.field("picture", text(&all.fifteen.picture)).close();
    Ok(file.finish().into_bytes())
}

fn choice<T: PartialEq>(file: &mut Commented, name: &str, words: Words<T>, chosen: T) {
    let all: Vec<&str> = words.iter().map(|(word, _)| *word).collect();
    let word = words.iter().find(|(_, value)| *value == chosen);
    file.comment(msg!("store-settings-choices", choices = all.join(", ")))
        .field(name, word.unwrap_or(&words[0]).0);
}

fn percent(file: &mut Commented, name: &str, range: RangeInclusive<u8>, value: u8) {
    let (least, most) = range.into_inner();
    file.comment(msg!("store-settings-percent", least = least, most = most))
        .field(name, value.clamp(least, most));
}

fn sides<T: Copy + Ord + Debug>((width, height): (T, T), range: RangeInclusive<T>) -> String {
    let (least, most) = range.into_inner();
    format!(
        "{:?}",
        (width.clamp(least, most), height.clamp(least, most))
    )
}
