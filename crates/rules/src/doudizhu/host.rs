//! A whole game, from the deal or an endgame to the score. Only the host knows every card.

use serde::{Deserialize, Serialize};

use super::public::Public;
use super::{Card, Change, Deal, Deck, Deed, Endgame, Move, Phase, Rank, Refusal, Seat, View};
use crate::{Game, Outcome, Rng};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Setup {
    Deal(Deal),
    /// The person is the landlord and leads.
    Endgame(Endgame),
}

/// A line of a game's record. A redeal shows the whole deck, so no seat is ever sent one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HostMove {
    Redeal(Deck),
    #[serde(untagged)]
    Move(Seat, Move),
}

/// Takes the seats' moves, and gives each seat its [`View`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Host {
    person: Seat,
    hands: [Vec<Card>; 3],
    hole: Vec<Card>,
    /// Like the hole, it is a secret until there is a landlord.
    wild: Option<Rank>,
    public: Public,
}

impl Game for Host {
    const NAME: &'static str = "doudizhu";

    type Setup = Setup;
    type Move = HostMove;
    type Change = Change;
    type Error = Refusal;

    fn new(setup: &Setup) -> Self {
        match setup {
            Setup::Deal(deal) => {
                let public = Public::before_bidding(deal.options, deal.first_bidder);
                Self::dealt(&deal.deck, public, deal.person)
            }
            Setup::Endgame(endgame) => Self {
                person: Seat::LANDLORD,
                hands: endgame.cards(),
                hole: Vec::new(),
                wild: None,
                public: Public::of_endgame(endgame.hands().len() as u8),
            },
        }
    }

    fn play(&mut self, entry: &HostMove) -> Result<Vec<Change>, Refusal> {
        match entry {
            HostMove::Move(seat, mv) => self.submit(*seat, mv),
            HostMove::Redeal(deck) if self.public.phase == Phase::Redeal => {
                *self = Self::dealt(deck, self.public.after_redeal(), self.person);
                Ok(vec![Change::Redealt])
            }
            HostMove::Redeal(_) => Err(Refusal::NotNow),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let won = self.public.score().points[self.person] > 0;
        (self.public.winner).map(|_| if won { Outcome::Won } else { Outcome::Lost })
    }

    fn move_count(&self) -> usize {
        self.public.move_count
    }
}

impl Host {
    fn dealt(deck: &Deck, public: Public, person: Seat) -> Self {
        Self {
            person,
            hands: Seat::ALL.map(|seat| deck.hand(seat)),
            hole: deck.hole(),
            wild: public.options.wild_cards.then(|| deck.wild()),
            public,
        }
    }

    /// Makes a seat's move. A refused one leaves the game as it was.
    pub fn submit(&mut self, seat: Seat, mv: &Move) -> Result<Vec<Change>, Refusal> {
        let hand = &mut self.hands[seat];
        let deed = self.public.deed_of(seat, mv, hand)?;
        if let Deed::Play(cards, _) = &deed {
            hand.retain(|card| !cards.contains(card));
        }
        let sequel = self.public.record(&deed, hand.is_empty());
        if let Some(Change::LandlordChosen(landlord)) = sequel {
            self.hands[landlord].extend(&self.hole);
            self.hands[landlord].sort();
            self.public.trick.wild = self.wild;
        }
        let acted = Change::Acted(seat, deed);
        Ok([acted].into_iter().chain(sequel).collect())
    }

    /// The seat for which [`Game::outcome`] speaks.
    pub fn person(&self) -> Seat {
        self.person
    }

    /// The entry that is due once all have declined. One seed gives another deck each time.
    pub fn redeal(&self, seed: u64) -> Option<HostMove> {
        (self.public.phase == Phase::Redeal).then(|| {
            let mut rng = Rng::stream(seed, self.public.redeals);
            HostMove::Redeal(Deck::shuffled(&mut rng, self.public.options))
        })
    }

    /// All that this seat may know. The hands are open in an endgame, and once the game is over.
    pub fn view(&self, seat: Seat) -> View {
        self.show(
            seat,
            self.public.is_endgame || self.public.phase == Phase::Over,
        )
    }

    /// For a replay: every hand, and the hole even while it is face down.
    pub fn open_view(&self, seat: Seat) -> View {
        self.show(seat, true)
    }

    fn show(&self, seat: Seat, is_open: bool) -> View {
        let is_seen = |holder: Seat| is_open || holder == seat || self.public.shown[holder];
        let hand = |holder: Seat| is_seen(holder).then(|| self.hands[holder].clone());
        let shows_hole = is_open || self.public.landlord.is_some();
        View {
            seat,
            hands: Seat::ALL.map(hand),
            counts: self.hands.each_ref().map(Vec::len),
            hole: Vec::from(if shows_hole { &self.hole[..] } else { &[] }),
            public: self.public.clone(),
        }
    }
}
