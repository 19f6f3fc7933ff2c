//! How new games come about.

use rules::{Message, Playthrough, Stop};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::files::crop::Crop;
use crate::files::levels::{Content, Level};
use crate::files::store::{Origin, Record, Recorded, Save, Section, fingerprint};
use crate::files::transfer::Redirect;
use crate::platform::{Search, Worker};

pub trait Dealer: Recorded {
    /// The game's section of `settings.ron`.
    type Settings: Section + Default + Clone + Serialize + DeserializeOwned;
    /// What its level files hold.
    type Level: Content;

    const HAS_DAILY: bool = false;
    /// Whether a new game is played on a level: the same again, or else the first that is not won.
    const NEEDS_A_LEVEL: bool = false;

    /// `seed` is for an order that brings none.
    fn deal(
        order: Order<Self>,
        settings: &Self::Settings,
        seed: u64,
        stop: Stop,
    ) -> Result<Dealt<Self>, Message>;

    /// Whether trying such a deal again is part of the game. If not, a second try sets no record.
    fn invites_retries(_origin: &Origin<Self::Category>) -> bool {
        true
    }

    /// Gives a game that was dealt at random its place among the `earlier` results.
    fn enrol(
        _: &mut Origin<Self::Category>,
        _earlier: &[&Record<Self::Category>],
        _: &Self::Settings,
    ) {
    }

    /// Where a second try at a game comes from.
    fn retry(origin: &Origin<Self::Category>, _: &Self::Settings) -> Origin<Self::Category> {
        origin.clone()
    }

    /// Whether its seed, or the position as a level, would show what the player must not know.
    fn has_secrets(&self) -> bool {
        false
    }

    /// The text that [`Order::Shared`] turns into this game again.
    fn code(save: &Save<Self>) -> Option<String> {
        save.origin.code.clone()
    }

    /// If a pasted text may be meant to win from this start: that game, or where the text fails.
    fn solution_in(_text: &str, _: &Self::Setup) -> Option<Result<Playthrough<Self>, Message>> {
        None
    }

    /// The position in play as a level, if the game can write one now.
    fn as_level(_: &Playthrough<Self>, _picture: Option<(&[u8], Crop)>) -> Option<Self::Level> {
        None
    }

    /// One of its editor's drafts for another home, where its file has another path, or none.
    fn redirect_draft(_text: &str, _moved: Redirect) -> Option<String> {
        None
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Order<G: Dealer> {
    /// A game as the settings describe it, or one more like `last`.
    New {
        last: Option<Origin<G::Category>>,
    },
    /// With a seed, the game is the one that the command line deals, whatever the settings.
    Level {
        key: Option<String>,
        level: Level<G::Level>,
        seed: Option<u64>,
    },
    Daily {
        year: i16,
        month: i8,
        day: i8,
    },
    /// The board that follows this one, which [leads on](Origin::leads_on).
    Onward(Origin<G::Category>),
    /// What was pasted.
    Shared(String),
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Dealt<G: Dealer> {
    pub setup: G::Setup,
    pub origin: Origin<G::Category>,
    /// A picture file that the game needs, to be kept with it.
    pub picture: Option<Vec<u8>>,
}

impl<G: Dealer> Dealt<G> {
    pub fn new(setup: G::Setup, category: G::Category, seed: Option<u64>) -> Self {
        let origin = Origin {
            deal: Some(fingerprint(&setup)),
            ..Origin::new(category, seed)
        };
        Self {
            setup,
            origin,
            picture: None,
        }
    }

    pub(super) fn note_level(&mut self, key: Option<String>, level: Level<G::Level>, stop: Stop) {
        self.origin.is_unwinnable = level.content.is_unwinnable(stop);
        (self.origin.level, self.origin.title) = (key, level.name);
    }
}

/// Asks for a new game.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct DealRequest<G: Dealer> {
    pub order: Order<G>,
    pub settings: G::Settings,
    pub seed: u64,
}

impl<G: Dealer> Search for DealRequest<G> {
    type Answer = Result<Dealt<G>, Message>;

    fn run(self, worker: &Worker) -> Self::Answer {
        let mut dealt = G::deal(self.order.clone(), &self.settings, self.seed, worker.stop)?;
        match self.order {
            Order::Level { key, level, .. } => dealt.note_level(key, level, worker.stop),
            Order::Daily { year, month, day } => {
                dealt.origin.daily = Some(format!("{year:04}-{month:02}-{day:02}"));
            }
            _ => {}
        }
        Ok(dealt)
    }
}

/// Asks which of these levels are proved to have no win.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct WhichAreUnwinnable<C: Content>(pub Vec<(String, C)>);

impl<C: Content> Search for WhichAreUnwinnable<C> {
    /// Their keys.
    type Answer = Vec<String>;

    fn run(self, worker: &Worker) -> Vec<String> {
        let levels = self.0.into_iter().take_while(|_| !(worker.stop)());
        let lost = levels.filter(|(_, content)| content.is_unwinnable(worker.stop));
        lost.map(|(key, _)| key).collect()
    }
}
