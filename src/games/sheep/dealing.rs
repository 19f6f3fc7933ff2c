//! New games of Sheep.

use jiff::civil::Date;
use rules::sheep::{self, Layout, Sheep};
use rules::{Explain, Game, Message, Stop, msg};

use super::code::Code;
use super::manuscript::Manuscript;
use super::settings::{Odds, SheepSettings};
use crate::files::levels::{self, Entry, Level};
use crate::files::store::{Leg, Save};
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
            Order::Daily { year, month, day } => {
                deal_daily(Date::new(year, month, day).map_err(|_| unknown())?, 1, stop)
            }
            Order::Onward(last) => {
                let date = last.daily.and_then(|date| date.parse().ok());
                let (date, leg) = date.zip(last.leg).ok_or_else(unknown)?;
                deal_daily(date, leg.number + 1, stop)
            }
            // One more of a level that came in a code.
            Order::New { last } => match last.and_then(|last| last.code?.parse().ok()) {
                Some(Code::Level { key, level, .. }) => {
                    deal_shared(key, level, settings.odds, drawn, stop)
                }
                _ => Err(unknown()),
            },
            Order::Shared(text) => match text.parse()? {
                Code::Daily(date) => deal_daily(date, 1, stop),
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
            let level = Code::first_edition(origin.level.as_ref()?)?;
            Some(code(
                origin.level.clone(),
                level,
                origin.category,
                origin.seed?,
            ))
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

/// The first round is 1.
fn deal_daily(date: Date, round: u8, stop: Stop) -> Result<Dealt<Sheep>, Message> {
    let (rounds, seed) = sheep::daily(date.year(), date.month(), date.day());
    let of = rounds.len() as u8;
    let layout =
        (rounds.into_iter().nth(usize::from(round) - 1)).ok_or(msg!("levels-page-unknown"))?;
    let mut dealt = deal(None, Level::unnamed(layout), None, seed, stop)?;
    (dealt.origin.code, dealt.origin.daily) = (None, Some(date.to_string()));
    dealt.origin.leg = (of > 1).then(|| Leg::new(round, of));
    Ok(dealt)
}
