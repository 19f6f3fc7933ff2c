//! New games of Dou Dizhu, the text that shares a deal, and a position as a level.

use rules::doudizhu::{Code, Deal, Endgame, Host, Options, Phase, Setup, daily};
use rules::{Message, Playthrough, Stop, msg};

use super::matches::next_place;
use super::records::Opposition;
use super::settings::DoudizhuSettings;
use crate::files::crop::Crop;
use crate::files::levels::Content;
use crate::files::store::{Origin, Record, Save, fingerprint};
use crate::games::dealer::{Dealer, Dealt, Order};

impl Dealer for Host {
    type Settings = DoudizhuSettings;
    type Level = Endgame;

    const HAS_DAILY: bool = true;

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
                Code::Seed {
                    seed,
                    no_shuffle,
                    wild_cards,
                } => {
                    let options = Options {
                        no_shuffle,
                        wild_cards,
                        ..settings.house_rules()
                    };
                    deal(seed, options, settings)
                }
                Code::Endgame(endgame) => {
                    let mut dealt = open(endgame.clone());
                    dealt.origin.is_unwinnable = endgame.is_unwinnable(stop);
                    dealt
                }
            },
            Order::Daily { year, month, day } => {
                open(daily(year, month, day, stop).ok_or(msg!("doudizhu-cli-undecided"))?)
            }
            Order::New { .. } | Order::Onward(_) => deal(seed, settings.house_rules(), settings),
        })
    }

    /// A second try at a real deal would be played against known cards.
    fn invites_retries(origin: &Origin<Opposition>) -> bool {
        origin.category == Opposition::Endgame
    }

    fn enrol(
        origin: &mut Origin<Opposition>,
        earlier: &[&Record<Opposition>],
        settings: &DoudizhuSettings,
    ) {
        let is_a_deal = matches!(origin.category, Opposition::Computers(_));
        let length = settings.match_length.filter(|_| is_a_deal);
        origin.in_match = length.map(|length| next_place(origin, earlier, length));
    }

    /// Computers take the friends' seats, and it counts in no match.
    fn retry(origin: &Origin<Opposition>, settings: &DoudizhuSettings) -> Origin<Opposition> {
        match origin.category {
            Opposition::Friends => Origin {
                deal: origin.deal,
                ..Origin::new(Opposition::Computers(settings.opponents), None)
            },
            _ => Origin {
                in_match: None,
                ..origin.clone()
            },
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
                wild_cards: deal.options.wild_cards,
            },
        };
        Some(code.to_string())
    }

    /// A level starts with the landlord's lead, so this is the position at the latest one.
    /// It has no wild cards.
    fn as_level(playthrough: &Playthrough<Self>, _: Option<(&[u8], Crop)>) -> Option<Endgame> {
        let mut earlier = playthrough.clone();
        loop {
            let view = earlier.game().open_view(earlier.game().person());
            let is_a_lead =
                view.phase() == Phase::Playing && view.to_beat().is_none() && view.wild().is_none();
            if is_a_lead && view.turn() == view.landlord() {
                let hands = view.position()?.hands.map(|hand| hand.to_string());
                return Endgame::parse(&hands[..view.seats().len()]).ok();
            }
            earlier.undo().then_some(())?;
        }
    }
}

fn deal(seed: u64, options: Options, settings: &DoudizhuSettings) -> Dealt<Host> {
    let deal = Deal::from_seed(seed, options);
    // The same cards are the same deal, under whatever house rules.
    let cards = fingerprint(&deal.deck);
    let opposition = Opposition::Computers(settings.opponents);
    let mut dealt = Dealt::new(Setup::Deal(deal), opposition, Some(seed));
    dealt.origin.deal = Some(cards);
    dealt
}
