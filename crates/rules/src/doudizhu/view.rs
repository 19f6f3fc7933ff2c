//! A game as one seat sees it.

use serde::{Deserialize, Serialize};

use super::deal::{HAND_SIZE, HOLE_SIZE};
use super::public::Public;
use super::{Card, Change, Deed, Hand, Knowledge, Memory, Move, Options, Phase};
use super::{Play, Position, Rank, Refusal, Score, Seat, Trick, Turn};

/// A copy of what is public and of the cards that the seat may see. No hidden card is in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub(super) seat: Seat,
    pub(super) hands: [Option<Vec<Card>>; 3],
    pub(super) counts: [usize; 3],
    pub(super) hole: Vec<Card>,
    pub(super) public: Public,
}

impl View {
    /// The view of a seat that is told the moves and the cards that it may see, and what the last
    /// move changed. `None` unless they make a game.
    pub(super) fn told(
        seat: Seat,
        mut public: Public,
        hands: [Option<&[Card]>; 3],
        (hole, wild): (&[Card], Option<Rank>),
        moves: &[(Seat, Move)],
    ) -> Option<(Self, Vec<Change>)> {
        let among = |cards: &[Card]| Vec::from_iter(Card::all().filter(|it| cards.contains(it)));
        let (hands, hole) = (hands.map(|hand| hand.map(among)), among(hole));
        let held = Vec::from_iter(hands.iter().flatten().flatten());
        let mut playable = Vec::from_iter(Card::all().filter(|card| !held.contains(&card)));
        let (mut counts, mut changes) = ([HAND_SIZE; 3], Vec::new());
        for &(mover, ref mv) in moves {
            let deed = public.deed_of(mover, mv, &playable).ok()?;
            if let Deed::Play(cards, _) = &deed {
                playable.retain(|card| !cards.contains(card));
                counts[mover] = counts[mover].checked_sub(cards.len())?;
            }
            let sequel = public.record(&deed, counts[mover] == 0);
            if let Some(Change::LandlordChosen(landlord)) = sequel {
                counts[landlord] += HOLE_SIZE;
                public.trick.wild = wild.filter(|rank| !rank.is_joker());
            }
            changes = Vec::from_iter([Change::Acted(mover, deed)].into_iter().chain(sequel));
        }
        let has_a_landlord = public.landlord.is_some();
        let is_as_due = |holder: Seat| {
            let due = (holder == seat || public.shown[holder]).then_some(counts[holder]);
            hands[holder].as_ref().map(Vec::len) == due
        };
        let is_sound = Seat::ALL.into_iter().all(is_as_due)
            && held.len() + playable.len() + public.laid.len() == Card::COUNT
            && hole.len() == if has_a_landlord { HOLE_SIZE } else { 0 }
            && public.trick.wild.is_some() == (has_a_landlord && public.options.wild_cards);
        let view = Self {
            seat,
            hands,
            counts,
            hole,
            public,
        };
        is_sound.then_some((view, changes))
    }

    /// Whose view it is.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    pub fn phase(&self) -> Phase {
        self.public.phase
    }

    /// The seat to move; before a redeal, the next first bidder. `None` once the game is over.
    pub fn turn(&self) -> Option<Seat> {
        (self.phase() != Phase::Over).then_some(self.public.trick.to_move)
    }

    /// Whether the game waits for a move of this seat.
    pub fn is_my_turn(&self) -> bool {
        self.public.awaits(self.seat).is_ok()
    }

    /// All three, or two in an endgame with one farmer.
    pub fn seats(&self) -> &'static [Seat] {
        self.public.trick.seats()
    }

    pub fn options(&self) -> Options {
        self.public.options
    }

    pub fn is_endgame(&self) -> bool {
        self.public.is_endgame
    }

    /// Whether it shows every hand.
    pub fn is_open(&self) -> bool {
        self.hands.iter().all(Option::is_some)
    }

    /// This seat's cards, ascending.
    pub fn hand(&self) -> &[Card] {
        self.hand_of(self.seat).unwrap_or_default()
    }

    /// `None` while the hand is hidden.
    pub fn hand_of(&self, seat: Seat) -> Option<&[Card]> {
        self.hands[seat].as_deref()
    }

    /// How many cards a seat holds.
    pub fn count(&self, seat: Seat) -> usize {
        self.counts[seat]
    }

    /// Empty while it is hidden, and in an endgame.
    pub fn hole(&self) -> &[Card] {
        &self.hole
    }

    /// Known once there is a landlord, in a game that has wild cards.
    pub fn wild(&self) -> Option<Rank> {
        self.public.trick.wild
    }

    pub fn landlord(&self) -> Option<Seat> {
        self.public.landlord
    }

    /// The seat that went out.
    pub fn winner(&self) -> Option<Seat> {
        self.public.winner
    }

    /// Everything that the seats said or played; a redeal is nobody's move.
    pub fn move_count(&self) -> usize {
        self.public.move_count
    }

    /// What a seat last said or played. Each lead clears the table.
    pub fn last_action(&self, seat: Seat) -> Option<&Deed> {
        self.public.last_deeds[seat].as_ref()
    }

    /// The play that the seat to move must beat, and its maker; `None` when it leads.
    pub fn to_beat(&self) -> Option<(Seat, Play)> {
        self.public.trick.top
    }

    /// The plays and passes so far, trick by trick.
    pub fn tricks(&self) -> Vec<Vec<(Seat, Deed)>> {
        let (mut tricks, mut laid) = (Vec::new(), self.public.laid.iter().copied());
        let mut trick = Trick::led_by(
            self.landlord().unwrap_or_default(),
            self.seats().len() as u8,
        );
        for &turn in &self.public.turns {
            tricks.extend(trick.top.is_none().then(Vec::new));
            let deed = turn.map_or(Deed::Pass, |play| {
                Deed::Play(laid.by_ref().take(play.cards().len()).collect(), play)
            });
            tricks
                .last_mut()
                .into_iter()
                .for_each(|deeds| deeds.push((trick.to_move, deed.clone())));
            trick.advance(turn);
        }
        tricks
    }

    /// Whether it is this seat's turn to play, and it can do more than pass.
    pub fn can_play(&self) -> bool {
        let answers = || self.public.trick.plays(Hand::of_cards(self.hand()));
        self.is_to_play() && (self.to_beat().is_none() || !answers().is_empty())
    }

    pub(super) fn is_to_play(&self) -> bool {
        self.is_my_turn() && self.phase() == Phase::Playing
    }

    /// What this seat may say now before the cards are played, the lowest first.
    pub fn choices(&self) -> Vec<Move> {
        match self.phase() {
            Phase::Bidding if self.is_my_turn() => self.public.auction.choices(),
            Phase::Doubling if self.is_my_turn() => vec![Move::Double(false), Move::Double(true)],
            Phase::Showing if self.is_my_turn() => vec![Move::Show(false), Move::Show(true)],
            _ => Vec::new(),
        }
    }

    /// What this seat's move would be, or why the host would refuse it.
    pub fn action_of(&self, mv: &Move) -> Result<Deed, Refusal> {
        self.public.deed_of(self.seat, mv, self.hand())
    }

    pub fn score(&self) -> Score {
        self.public.score()
    }

    /// What this seat stands to pay to or get from an opponent, with the doubles of both.
    /// For a landlord against whom only one farmer doubled, it is the figure with that farmer.
    pub fn multiplier(&self) -> i64 {
        let highest = self.stakes().map(|(_, stake)| stake).max();
        highest.unwrap_or(self.score().stake())
    }

    /// The points if this seat walked away now: it pays each opponent as if it had lost.
    /// Leaving a game that is over changes nothing, so then they are the game's own points.
    pub fn forfeit(&self) -> [i64; 3] {
        let mut points = self.score().points;
        for (opponent, stake) in self.stakes().filter(|_| self.phase() != Phase::Over) {
            points[self.seat] -= stake;
            points[opponent] += stake;
        }
        points
    }

    /// Each opponent, and the stake with it. There is none until there is a landlord.
    pub fn stakes(&self) -> impl Iterator<Item = (Seat, i64)> {
        let (score, is_landlord) = (self.score(), |seat| self.landlord() == Some(seat));
        (self.seats().iter())
            .filter(move |&&other| is_landlord(other) != is_landlord(self.seat))
            .map(move |&other| (other, score.stake_between(self.seat, other)))
    }

    /// For the card counter: the cards that are neither this seat's nor played.
    pub fn unseen(&self) -> Hand {
        let unplayed = match self.position() {
            Some(Position { hands, .. }) => hands[0] + hands[1] + hands[2],
            None => (self.public.turns.iter().flatten())
                .fold(Hand::DECK, |rest, play| rest.without(play.cards())),
        };
        unplayed.without(Hand::of_cards(self.hand()))
    }

    /// The game as a search takes it, if the view is open and there is a landlord.
    pub fn position(&self) -> Option<Position> {
        let landlord = self.landlord()?;
        let mut trick = self.public.trick;
        trick.to_move = trick.to_move.counted_from(landlord);
        trick.top = (trick.top).map(|(maker, play)| (maker.counted_from(landlord), play));
        let hand = |seat| self.hand_of(seat).map(Hand::of_cards);
        let hands = [
            hand(landlord)?,
            hand(landlord.next())?,
            hand(landlord.previous())?,
        ];
        Some(Position { hands, trick })
    }

    /// The hole cards that every seat has seen, even if this view shows more.
    pub(super) fn shown_hole(&self) -> Hand {
        (self.landlord()).map_or(Hand::EMPTY, |_| Hand::of_cards(&self.hole))
    }

    /// What the seat to move knows of the cards, in a dealt game that has a landlord.
    pub(super) fn knowledge(&self) -> Knowledge {
        let (start, turns) = (
            Memory::new(self.shown_hole(), self.wild()),
            self.public.turns.clone(),
        );
        let mut known = Knowledge::unchecked(Hand::of_cards(self.hand()), start, turns);
        for holder in Seat::ALL {
            known.shown[holder.counted_from(self.landlord().unwrap_or_default())] =
                self.shown_hand(holder);
        }
        known
    }

    /// A hand that every seat sees, even if this view shows more.
    pub(super) fn shown_hand(&self, holder: Seat) -> Option<Hand> {
        (self.hand_of(holder).filter(|_| self.public.shown[holder])).map(Hand::of_cards)
    }

    /// The move by which the seat to move, whose hand must be shown, makes this turn.
    pub(super) fn move_of(&self, turn: Turn) -> Move {
        let hand = self.hand_of(self.public.trick.to_move).unwrap_or_default();
        turn.map_or(Move::Pass, |play| {
            Move::playing(play.cards().pick_from(hand), play)
        })
    }
}
