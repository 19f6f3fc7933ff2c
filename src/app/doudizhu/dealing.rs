//! New games of Dou Dizhu, the text that shares a deal, and a position as a level.

use crate::app::table::{Dealer, Tools, Wish};
use crate::files::levels::{Content, Level};
use crate::files::store::{Origin, Save};
use rules::doudizhu::bot::Skill;
use rules::doudizhu::{Deal, Doudizhu, Endgame, Options, Phase, Setup};
use rules::msg;
use rules::{Message, Playthrough, Stop};

/// The words under which games are recorded.
const SKILLS: [(&str, Skill); 3] = [
    ("easy", Skill::Easy),
    ("normal", Skill::Normal),
    ("expert", Skill::Expert),
];
const ENDGAME: &str = "endgame";
/// Follows the seed of a deal from an unshuffled deck.
const NO_SHUFFLE: &str = "no-shuffle";

pub(super) fn skill_named(category: &str) -> Option<Skill> {
    SKILLS
        .iter()
        .find(|(name, _)| *name == category)
        .map(|&(_, skill)| skill)
}

impl Dealer for Doudizhu {
    const HAS_DAILY: bool = false;

    fn deal(wish: Wish, tools: &Tools, _: Stop) -> Result<Save<Self>, Message> {
        match wish {
            Wish::Level {
                level:
                    Level {
                        content: Content::Doudizhu(endgame),
                        ..
                    },
                ..
            } => Ok(open_endgame(endgame)),
            Wish::Shared(text) => {
                let (seed, no_shuffle) = text
                    .strip_suffix(NO_SHUFFLE)
                    .map_or((&*text, false), |seed| (seed, true));
                (seed
                    .trim()
                    .parse()
                    .map(|seed| deal(seed, no_shuffle, tools)))
                .or_else(|_| {
                    text.parse()
                        .ok()
                        .filter(|_| text.contains('/'))
                        .map(open_endgame)
                        .ok_or(())
                })
                .map_err(|()| msg!("doudizhu-table-not-a-deal"))
            }
            _ => Ok(deal(
                rand::random(),
                tools.settings.doudizhu.no_shuffle,
                tools,
            )),
        }
    }

    fn share(save: &Save<Self>) -> Option<String> {
        match save.playthrough.setup() {
            Setup::Endgame(endgame) => Some(endgame.hands().join("/")),
            Setup::Deal(deal) if deal.options.no_shuffle => {
                Some(format!("{} {NO_SHUFFLE}", save.origin.seed?))
            }
            Setup::Deal(_) => Some(save.origin.seed?.to_string()),
        }
    }

    /// A level starts with the landlord's lead, so this is the position at the latest one.
    fn as_level(playthrough: &Playthrough<Self>) -> Option<Level> {
        let mut earlier = playthrough.clone();
        let is_landlords_lead = |game: &Self| {
            game.phase() == Phase::Playing
                && game.turn() == game.landlord()
                && game.to_beat().is_none()
        };
        while !is_landlords_lead(earlier.game()) {
            earlier.undo().then_some(())?;
        }
        let hands = earlier
            .game()
            .position()?
            .hands
            .map(|hand| hand.to_string());
        let hands: Vec<&str> = hands
            .iter()
            .take(earlier.game().seats().len())
            .map(String::as_str)
            .collect();
        Some(Level::unnamed(Content::Doudizhu(
            Endgame::parse(&hands).ok()?,
        )))
    }
}

fn deal(seed: u64, no_shuffle: bool, tools: &Tools) -> Save<Doudizhu> {
    let settings = &tools.settings.doudizhu;
    let options = Options {
        bidding: settings.bidding,
        doubling: settings.doubling,
        no_shuffle,
    };
    let category = SKILLS
        .iter()
        .find(|&&(_, skill)| skill == settings.opponents)
        .map_or("", |&(name, _)| name);
    let origin = Origin {
        seed: Some(seed),
        category: category.into(),
        ..Origin::default()
    };
    Save::new(Setup::Deal(Deal::from_seed(seed, options)), origin)
}

fn open_endgame(endgame: Endgame) -> Save<Doudizhu> {
    Save::new(
        Setup::Endgame(endgame),
        Origin {
            category: ENDGAME.into(),
            ..Origin::default()
        },
    )
}
