//! New games of Sheep: which level comes next, how it is dealt, and the text that shares a deal.

use jiff::civil::Date;

use crate::app::ui::levels::built_in_levels;
use crate::app::table::{Dealer, Tools, Wish};
use crate::files::levels::{Content, Entry, Level};
use crate::files::locale::Language;
use crate::files::store::{Dealing, Origin, Save, Statistics};
use rules::msg;
use rules::sheep::{self, Difficulty, Layout, Sheep};
use rules::{Explain, Message, Stop};

/// The ways to deal, by the word that names each in records and in shared text.
pub(super) const DEALINGS: [(&str, Dealing); 5] = [
    ("easy", Dealing::At(Difficulty::Easy)),
    ("normal", Dealing::At(Difficulty::Normal)),
    ("hard", Dealing::At(Difficulty::Hard)),
    ("brutal", Dealing::At(Difficulty::Brutal)),
    ("original", Dealing::OriginalOdds),
];

pub(super) fn dealing_named(word: &str) -> Option<Dealing> {
    DEALINGS
        .iter()
        .find(|(name, _)| word.eq_ignore_ascii_case(name))
        .map(|&(_, dealing)| dealing)
}

impl Dealer for Sheep {
    const HAS_DAILY: bool = true;

    /// The same level again, or else the first of the campaign that has not been won.
    fn level_for_new_game(last: Option<&Origin>, tools: &Tools) -> Option<String> {
        let is_there = |key: &String| {
            Entry::from_key(&tools.home, key)
                .is_some_and(|entry| entry.path.is_none_or(|path| path.exists()))
        };
        last.and_then(|origin| origin.level.clone())
            .filter(is_there)
            .or_else(|| {
                let won = Statistics::of(&tools.store.records::<Self>(), None).levels;
                let next = built_in_levels::<Self>().find(|entry| !won.contains_key(&entry.key));
                next.or(built_in_levels::<Self>().last())
                    .map(|entry| entry.key.clone())
            })
    }

    fn deal(wish: Wish, tools: &Tools, stop: Stop) -> Result<Save<Self>, Message> {
        match wish {
            Wish::Level { level, seed } => {
                let dealing = if seed.is_some() {
                    Dealing::AsLevel
                } else {
                    tools.settings.sheep.dealing
                };
                let mut save = deal(
                    layout_of(&level)?,
                    dealing,
                    seed.unwrap_or_else(rand::random),
                    stop,
                )?;
                save.origin.title = level.name;
                Ok(save)
            }
            Wish::New { .. } => Err(msg!("levels-page-unknown")),
            Wish::Daily(date) => deal_daily(date, stop),
            Wish::Shared(text) => deal_shared(&text, tools, stop),
        }
    }

    /// `built-in:sheep/05-teapot hard 123`, or the date of a daily level.
    fn share(save: &Save<Self>) -> Option<String> {
        let origin = &save.origin;
        let of_level = || {
            Some(format!(
                "{} {} {}",
                origin.level.as_ref()?,
                origin.category,
                origin.seed?
            ))
        };
        origin.daily.clone().or_else(of_level)
    }
}

fn layout_of(level: &Level) -> Result<&Layout, Message> {
    match &level.content {
        Content::Sheep(layout) => Ok(layout),
        _ => Err(msg!("levels-page-unknown")),
    }
}

fn deal(layout: &Layout, dealing: Dealing, seed: u64, stop: Stop) -> Result<Save<Sheep>, Message> {
    let (dealing, dealt) = match dealing {
        Dealing::OriginalOdds => (dealing, sheep::plain_shuffle(layout, seed)),
        Dealing::At(difficulty) => (dealing, sheep::deal(layout, difficulty, seed, stop)),
        Dealing::AsLevel => return deal(layout, Dealing::At(layout.difficulty), seed, stop),
    };
    let category = DEALINGS
        .iter()
        .find(|&&(_, known)| known == dealing)
        .map_or("", |&(name, _)| name);
    let origin = Origin {
        seed: Some(seed),
        category: category.into(),
        ..Origin::default()
    };
    Ok(Save::new(dealt.map_err(|error| error.explain())?, origin))
}

fn deal_daily(date: Date, stop: Stop) -> Result<Save<Sheep>, Message> {
    let (layout, seed) = sheep::daily(date.year(), date.month(), date.day());
    let mut save = deal(&layout, Dealing::AsLevel, seed, stop)?;
    save.origin.daily = Some(date.to_string());
    Ok(save)
}

fn deal_shared(text: &str, tools: &Tools, stop: Stop) -> Result<Save<Sheep>, Message> {
    if let Ok(date) = Date::strptime("%Y-%m-%d", text) {
        return deal_daily(date, stop);
    }
    let (entry, dealing, seed) = read_shared(text, tools).ok_or(msg!("sheep-table-not-a-deal"))?;
    let level = entry.level.map_err(|report| report.summary())?;
    let mut save = deal(layout_of(&level)?, dealing, seed, stop)?;
    (save.origin.level, save.origin.title) =
        (Some(entry.key), Some(Language::English.say(&entry.title)));
    Ok(save)
}

/// A seed by itself deals the first level.
fn read_shared(text: &str, tools: &Tools) -> Option<(Entry, Dealing, u64)> {
    let mut words = text.rsplitn(3, ' ');
    let seed = words.next()?.parse().ok()?;
    match (words.next(), words.next()) {
        (Some(dealing), Some(key)) => Some((
            Entry::from_key(&tools.home, key)?,
            dealing_named(dealing)?,
            seed,
        )),
        (None, _) => Some((
            built_in_levels::<Sheep>().next()?.clone(),
            Dealing::AsLevel,
            seed,
        )),
        _ => None,
    }
}
