//! A whole game, from the deal or an endgame to the score.

use serde::{Deserialize, Serialize};

use super::public::Public;
use super::{Action, Card, Change, Deal, Deck, Endgame, Hand, Move, Options};
use super::{Phase, Play, Position, Refusal, Score, Seat, View};
use crate::{Game, Outcome};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Setup {
    Deal(Deal),
    /// The person is the landlord and leads.
    Endgame(Endgame),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doudizhu {
    deck: Option<Deck>,
    hands: [Vec<Card>; 3],
    public: Public,
    move_count: usize,
}

impl Game for Doudizhu {
    const NAME: &'static str = "doudizhu";

    type Setup = Setup;
    type Move = Move;
    type Change = Change;
    type Error = Refusal;

    fn new(setup: &Setup) -> Self {
        match setup {
            Setup::Deal(deal) => {
                let public = Public::before_bidding(deal.options, deal.first_bidder);
                Self::dealt(&deal.deck, public, 0)
            }
            Setup::Endgame(endgame) => Self {
                deck: None,
                hands: endgame.cards(),
                public: Public::of_endgame(endgame.hands().len() as u8),
                move_count: 0,
            },
        }
    }

    fn play(&mut self, mv: &Move) -> Result<Vec<Change>, Refusal> {
        if let (Phase::Redeal, Move::Redeal(deck)) = (self.phase(), mv) {
            *self = Self::dealt(deck, self.public.after_redeal(), self.move_count);
            return Ok(vec![Change::Redealt]);
        }
        let (seat, action) = (self.public.trick.to_move, self.action_of(mv)?);
        if let Action::Play(cards, _) = &action {
            self.hands[seat].retain(|card| !cards.contains(card));
        }
        let sequel = self.public.record(&action, self.hands[seat].is_empty());
        if let (Some(Change::LandlordChosen(landlord)), Some(deck)) = (&sequel, &self.deck) {
            self.public.hole = deck.hole();
            self.hands[*landlord].extend(deck.hole());
            self.hands[*landlord].sort();
        }
        self.move_count += 1;
        let acted = Change::Acted(seat, action);
        Ok([acted].into_iter().chain(sequel).collect())
    }

    fn outcome(&self) -> Option<Outcome> {
        let won = self.public.score().points[Seat::PERSON] > 0;
        (self.winner()).map(|_| if won { Outcome::Won } else { Outcome::Lost })
    }

    /// Everything that the seats said or played; a redeal is nobody's move.
    fn move_count(&self) -> usize {
        self.move_count
    }
}

impl Doudizhu {
    fn dealt(deck: &Deck, public: Public, move_count: usize) -> Self {
        Self {
            deck: Some(deck.clone()),
            hands: Seat::ALL.map(|seat| deck.hand(seat)),
            public,
            move_count,
        }
    }

    pub fn phase(&self) -> Phase {
        self.public.phase
    }

    /// The seat to move; before a redeal, the next first bidder. `None` once the game is over.
    pub fn turn(&self) -> Option<Seat> {
        (self.phase() != Phase::Over).then_some(self.public.trick.to_move)
    }

    /// All three, or two in an endgame with one farmer.
    pub fn seats(&self) -> &'static [Seat] {
        &Seat::ALL[..self.public.seats.into()]
    }

    pub fn options(&self) -> Options {
        self.public.options
    }

    /// Whether the hands are open.
    pub fn is_endgame(&self) -> bool {
        self.deck.is_none()
    }

    /// The deck of the latest deal. An endgame has none.
    pub fn deck(&self) -> Option<&Deck> {
        self.deck.as_ref()
    }

    /// Ascending.
    pub fn hand(&self, seat: Seat) -> &[Card] {
        &self.hands[seat]
    }

    /// The hole cards once they are shown. Until then, and in an endgame, it is empty.
    pub fn shown_hole(&self) -> &[Card] {
        &self.public.hole
    }

    pub fn landlord(&self) -> Option<Seat> {
        self.public.landlord
    }

    /// The seat that went out.
    pub fn winner(&self) -> Option<Seat> {
        self.public.winner
    }

    /// What the seat last said or played. Each lead clears the table.
    pub fn last_action(&self, seat: Seat) -> Option<&Action> {
        self.public.last_actions[seat].as_ref()
    }

    /// The play that the seat to move must beat, and its maker; `None` when it leads.
    pub fn to_beat(&self) -> Option<(Seat, Play)> {
        self.public.trick.top
    }

    /// Whether the seat to move has any play, or can only pass.
    pub fn can_play(&self) -> bool {
        let trick = self.public.trick;
        let hand = Hand::of_cards(self.hand(trick.to_move));
        self.phase() == Phase::Playing && !hand.plays(trick.to_beat()).is_empty()
    }

    /// The legal moves of the bidding and the doubling, the lowest first; none in other phases.
    pub fn choices(&self) -> Vec<Move> {
        self.public.choices()
    }

    /// What the move would be, or why it would be refused. A redeal is no seat's action.
    pub fn action_of(&self, mv: &Move) -> Result<Action, Refusal> {
        (self.public).action_of(mv, self.hand(self.public.trick.to_move))
    }

    /// The move for [`Phase::Redeal`]. One seed gives another deck each time.
    pub fn redeal(&self, seed: u64) -> Move {
        self.public.redeal(seed)
    }

    pub fn score(&self) -> Score {
        self.public.score()
    }

    /// The stake so far with the doubles that bind this seat: its own and the landlord's.
    pub fn multiplier(&self, seat: Seat) -> i64 {
        let score = self.score();
        match self.landlord() {
            Some(landlord) if landlord != seat => score.stake_between(landlord, seat),
            _ => score.stake() << u8::from(score.doubled[seat]),
        }
    }

    /// For the card counter: the cards that are neither this seat's nor played.
    pub fn unseen(&self, seat: Seat) -> Hand {
        let own = Hand::of_cards(self.hand(seat));
        match self.position() {
            Some(Position { hands, .. }) => hands[0] + hands[1] + hands[2] - own,
            None => Hand::DECK - own,
        }
    }

    /// All that this seat may know.
    pub fn view(&self, seat: Seat) -> View {
        View {
            seat,
            hand: self.hands[seat].clone(),
            public: self.public.clone(),
            open: self.position().filter(|_| self.is_endgame()),
        }
    }

    /// The game with all hands open, once there is a landlord.
    pub fn position(&self) -> Option<Position> {
        let landlord = self.landlord()?;
        let mut trick = self.public.trick;
        trick.to_move = trick.to_move.counted_from(landlord);
        trick.top = (trick.top).map(|(maker, play)| (maker.counted_from(landlord), play));
        let hands = [landlord, landlord.next(), landlord.previous()]
            .map(|seat| Hand::of_cards(self.hand(seat)));
        Some(Position { hands, trick })
    }
}
