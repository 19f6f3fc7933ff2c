//! New games of Sheep.

use super::manuscript::Manuscript;
use rules::sheep::{self, Layout, Sheep};
use rules::{Explain, Game, Message, Stop, msg};

use super::code::Code;
use super::settings::{Odds, SheepSettings};
use crate::files::levels::{self, Entry, Level};
use crate::files::store::Save;
use crate::files::transfer::Redirect;
use crate::games::dealer::{Dealer, Dealt, Order};

impl Dealer for Sheep {
    type Settings = SheepSettings;
    type Level = Layout;

    const HAS_DAILY: bool = true;
    const NEEDS_A_LEVEL: bool = true;

    fn redirect_draft(text: &str, moved: Redirect) -> Option<String> {
        Manuscript::redirect_draft(text, moved)
    }

    fn deal(
        order: Order<Self>,
        settings: &SheepSettings,
        drawn: u64,
        stop: Stop,
    ) -> Result<Dealt<Self>, Message> {
        let unknown = || msg!("levels-page-unknown");
        match order {
            Order::Level { key, level, seed } => {
                let odds = settings.odds.filter(|_| seed.is_none());
                deal(key, level, odds, seed.unwrap_or(drawn), stop)
            }
            Order::Daily { year, month, day } => deal_daily(year, month, day, stop),
            // One more of a level that came in a code.
            Order::New { last } => match last.and_then(|last| last.code?.parse().ok()) {
                Some(Code::Level { key, level, .. }) => {
                    deal_shared(key, level, settings.odds, drawn, stop)
                }
                _ => Err(unknown()),
            },
            Order::Shared(text) => match text.parse()? {
                Code::Daily(date) => {
                    let mut dealt = deal_daily(date.year(), date.month(), date.day(), stop)?;
                    dealt.origin.daily = Some(date.to_string());
                    Ok(dealt)
                }
                Code::Seed(seed) => {
                    let keys = levels::built_in_keys(Self::NAME);
                    let first = keys.first().and_then(|key| Entry::built_in(key));
                    let first = first.ok_or_else(unknown)?;
                    let level = first.level.map_err(|report| report.summary())?;
                    deal_shared(Some(first.key), level, None, seed, stop)
                }
                Code::Level {
                    key,
                    level,
                    odds,
                    seed,
                } => deal_shared(key, level, Some(odds), seed, stop),
            },
        }
    }

    /// A level's file may change or go, so its code is made when it is dealt.
    fn code(save: &Save<Self>) -> Option<String> {
        let origin = &save.origin;
        let of_built_in = || {
            let entry = Entry::built_in(origin.level.as_ref()?)?;
            let (key, level) = (Some(entry.key), entry.level.ok()?);
            Some(code(key, level, origin.category, origin.seed?))
        };
        (origin.daily.clone().or(origin.code.clone())).or_else(of_built_in)
    }
}

fn code(key: Option<String>, level: Level<Layout>, odds: Odds, seed: u64) -> String {
    let code = Code::Level {
        key,
        level,
        odds,
        seed,
    };
    code.to_string()
}

/// With no `odds`, at the level's own difficulty.
fn deal(
    key: Option<String>,
    level: Level<Layout>,
    odds: Option<Odds>,
    seed: u64,
    stop: Stop,
) -> Result<Dealt<Sheep>, Message> {
    let odds = odds.unwrap_or(Odds::Proved(level.content.difficulty));
    let tiles = match odds {
        Odds::Original => sheep::plain_shuffle(&level.content, seed),
        Odds::Proved(difficulty) => sheep::deal(&level.content, difficulty, seed, stop),
    };
    let mut dealt = Dealt::new(tiles.map_err(|error| error.explain())?, odds, Some(seed));
    dealt.origin.code = Some(code(key, level, odds, seed));
    Ok(dealt)
}

fn deal_shared(
    key: Option<String>,
    level: Level<Layout>,
    odds: Option<Odds>,
    seed: u64,
    stop: Stop,
) -> Result<Dealt<Sheep>, Message> {
    let mut dealt = deal(key.clone(), level.clone(), odds, seed, stop)?;
    dealt.note_level(key, level, stop);
    Ok(dealt)
}

fn deal_daily(year: i16, month: i8, day: i8, stop: Stop) -> Result<Dealt<Sheep>, Message> {
    let (layout, seed) = sheep::daily(year, month, day);
    let mut dealt = deal(None, Level::unnamed(layout), None, seed, stop)?;
    dealt.origin.code = None;
    Ok(dealt)
}
