//! New games of Dou Dizhu, the text that shares a deal, and a position as a level.

use rules::doudizhu::{Code, Deal, Endgame, Host, Options, Phase, Setup};
use rules::{Message, Playthrough, Stop};

use super::records::Opposition;
use super::settings::DoudizhuSettings;
use crate::files::levels::Content;
use crate::files::store::{Origin, Save, fingerprint};
use crate::games::dealer::{Dealer, Dealt, Order};

impl Dealer for Host {
    type Settings = DoudizhuSettings;
    type Level = Endgame;

    fn deal(
        order: Order<Self>,
        settings: &DoudizhuSettings,
        seed: u64,
        stop: Stop,
    ) -> Result<Dealt<Self>, Message> {
        let open = |endgame| Dealt::new(Setup::Endgame(endgame), Opposition::Endgame, None);
        Ok(match order {
            Order::Level { level, .. } => open(level.content),
            Order::Shared(text) => match text.parse()? {
                Code::Seed { seed, no_shuffle } => deal(seed, no_shuffle, settings),
                Code::Endgame(endgame) => {
                    let mut dealt = open(endgame.clone());
                    dealt.origin.is_unwinnable = endgame.is_unwinnable(stop);
                    dealt
                }
            },
            _ => deal(seed, settings.no_shuffle, settings),
        })
    }

    /// A second try at a real deal would be played against known cards.
    fn invites_retries(origin: &Origin<Opposition>) -> bool {
        origin.category == Opposition::Endgame
    }

    /// Computers take the friends' seats.
    fn retry(origin: &Origin<Opposition>, settings: &DoudizhuSettings) -> Origin<Opposition> {
        match origin.category {
            Opposition::Friends => Origin {
                deal: origin.deal,
                ..Origin::new(Opposition::Computers(settings.opponents), None)
            },
            _ => origin.clone(),
        }
    }

    fn has_secrets(&self) -> bool {
        !self.view(self.person()).is_open()
    }

    fn code(save: &Save<Self>) -> Option<String> {
        let code = match save.playthrough.setup() {
            Setup::Endgame(endgame) => Code::Endgame(endgame.clone()),
            Setup::Deal(deal) => Code::Seed {
                seed: save.origin.seed?,
                no_shuffle: deal.options.no_shuffle,
            },
        };
        Some(code.to_string())
    }

    /// A level starts with the landlord's lead, so this is the position at the latest one.
    fn as_level(playthrough: &Playthrough<Self>, _: Option<&[u8]>) -> Option<Endgame> {
        let mut earlier = playthrough.clone();
        loop {
            let view = earlier.game().open_view(earlier.game().person());
            let is_a_lead = view.phase() == Phase::Playing && view.to_beat().is_none();
            if is_a_lead && view.turn() == view.landlord() {
                let hands = view.position()?.hands.map(|hand| hand.to_string());
                return Endgame::parse(&hands[..view.seats().len()]).ok();
            }
            earlier.undo().then_some(())?;
        }
    }
}

fn deal(seed: u64, no_shuffle: bool, settings: &DoudizhuSettings) -> Dealt<Host> {
    let options = Options {
        bidding: settings.bidding,
        doubling: settings.doubling,
        no_shuffle,
    };
    let deal = Deal::from_seed(seed, options);
    // The same cards are the same deal, under whatever house rules.
    let cards = fingerprint(&deal.deck);
    let opposition = Opposition::Computers(settings.opponents);
    let mut dealt = Dealt::new(Setup::Deal(deal), opposition, Some(seed));
    dealt.origin.deal = Some(cards);
    dealt
}
