//! Small aids in choosing cards. They see the hand and the play to beat, and judge nothing.

use std::cmp::Reverse;

use super::{Card, Hand, Kind, Move, Phase, Plan, Play, Rank, View};

/// How many wild cards a sweep spends unasked.
const MOST_GAPS: usize = 2;

impl View {
    /// The legal plays, the cheapest first, each with only its cheapest kickers.
    pub fn plays_by_cost(&self) -> Vec<Move> {
        let (hand, trick) = (Hand::of_cards(self.hand()), self.public.trick);
        let mut plays = Vec::from_iter(trick.turns(hand).into_iter().flatten());
        if plays.is_empty() {
            plays = trick.plays(hand);
        }
        let plays = cheapest_first(plays, hand, self.wild()).into_iter();
        let moves = plays.map(|play| self.move_of(Some(play)));
        moves.take_while(|_| self.is_to_play()).collect()
    }

    /// The ways to play these cards now that differ in more than kickers, the mightiest first.
    pub fn readings(&self, cards: &[Card]) -> Vec<Move> {
        let mut plays = Hand::of_cards(cards).readings(self.wild());
        plays.retain(|&play| self.public.trick.allows(Some(play)).is_ok());
        plays.sort_by_key(|play| {
            (
                Reverse(play.might()),
                play.kind(),
                Reverse(play.rank()),
                stand_ins(*play),
            )
        });
        plays.dedup_by_key(|play| body_of(*play));
        Vec::from_iter(
            plays
                .into_iter()
                .map(|play| Move::playing(cards.to_vec(), play)),
        )
    }

    /// What a sweep over these cards most likely means: the cheapest answer among them, or else the
    /// run that reaches furthest, or else all of them.
    pub fn meant_by_sweep(&self, swept: &[Card]) -> Vec<Card> {
        let (cards, to_beat) = (Hand::of_cards(swept), self.to_answer());
        let is_fit = |play: &Play| to_beat.is_none_or(|last| play.beats(last));
        if cards.readings(self.wild()).iter().any(is_fit) {
            return swept.to_vec();
        }
        let is_wild = |card: &&Card| Some(card.rank()) == self.wild() && !swept.contains(card);
        let pool = Vec::from_iter(
            swept
                .iter()
                .chain(self.hand().iter().filter(is_wild))
                .copied(),
        );
        let stock = Hand::of_cards(&pool);
        let mut trick = self.public.trick;
        trick.top = trick.top.filter(|_| to_beat.is_some());
        let mut plays = Vec::from_iter(trick.turns(stock).into_iter().flatten());
        // A wild card that was not swept may fill a gap in a run, and do nothing else.
        let is_swept = |end: Option<Rank>| end.is_some_and(|rank| cards.count(rank) > 0);
        let is_a_run = |play: &Play| play.length() > 1 && play.kind() != Kind::Rocket;
        let fills_gaps = |play: &Play| {
            is_a_run(play)
                && stand_ins(*play) <= MOST_GAPS
                && is_swept(play.body().lowest())
                && is_swept(play.body().highest())
        };
        plays.retain(|play| cards.contains(play.cards()) || fills_gaps(play));
        let meant = match to_beat {
            Some(last) => {
                plays.retain(|play| play.kind() == last.kind() && last.kind() != Kind::Solo);
                cheapest_first(plays, stock, self.wild()).first().copied()
            }
            None => (plays.into_iter().filter(is_a_run))
                .max_by_key(|play| (play.length(), Reverse(stand_ins(*play)), play.cards().len()))
                // A plane may be waiting for its kickers.
                .filter(|play| !play.kind().is_plane()),
        };
        meant.map_or(swept.to_vec(), |play| play.cards().pick_from(&pool))
    }

    /// What a tap on one card most likely means: the body of an answer that it belongs to.
    pub fn meant_by_tap(&self, card: Card) -> Vec<Card> {
        let (hand, rank) = (Hand::of_cards(self.hand()), card.rank());
        let answers = self
            .to_answer()
            .map_or(Vec::new(), |last| hand.plays(Some(last)));
        let body = (answers
            .into_iter()
            .filter(|play| play.body().count(rank) > 0))
        .min_by_key(|play| (play.might(), Reverse(play.rank())))
        .map_or(Hand::of(rank, 1), Play::body);
        let rest = self.hand().iter().copied().filter(|&other| other != card);
        body.pick_from(&Vec::from_iter([card].into_iter().chain(rest)))
    }

    /// The play of the whole hand, where that leaves nothing to choose. A bomb in it might be
    /// played first, for the stake.
    pub fn forced_last_play(&self) -> Option<Move> {
        let hand = Hand::of_cards(self.hand());
        let readings = Some(self)
            .filter(|view| view.is_to_play())?
            .readings(self.hand());
        let is_another_bomb = |play: &Play| play.kind().is_explosive() && play.cards() != hand;
        let has_a_choice = || {
            hand.plays_with(self.wild(), None)
                .iter()
                .any(is_another_bomb)
        };
        readings.into_iter().next().filter(|_| !has_a_choice())
    }

    /// The hand in the plays that would empty it soonest: bombs, runs, then trios, pairs and solos,
    /// each from the highest down. Wild cards are a group of their own, before all.
    pub fn groups(&self) -> Vec<Vec<Card>> {
        let (hand, mut left) = (Hand::of_cards(self.hand()), self.hand().to_vec());
        let plain = hand.part_wild(self.wild()).0;
        let mut parts = Vec::from_iter(Plan::of(plain).parts());
        parts.sort_by_key(|play| Reverse((play.might(), play.cards().len(), play.rank())));
        let groups = [hand - plain]
            .into_iter()
            .chain(parts.into_iter().map(Play::cards));
        let groups = groups.filter(|group| !group.is_empty()).map(|group| {
            let cards = group.pick_from(&left);
            left.retain(|card| !cards.contains(card));
            cards
        });
        groups.collect()
    }

    /// The play that this seat will have to beat, as things stand.
    fn to_answer(&self) -> Option<Play> {
        let top = self
            .to_beat()
            .filter(|&(maker, _)| maker != self.seat && self.phase() == Phase::Playing);
        top.map(|(_, play)| play)
    }
}

fn body_of(play: Play) -> impl PartialEq {
    (play.might(), play.kind(), play.body())
}

/// How many cards stand for another rank than their own.
fn stand_ins(play: Play) -> usize {
    play.cards().without(play.reading()).len()
}

/// What breaks a group up comes late, then what spends a wild card, then bombs, and last what
/// breaks a bomb up.
fn cheapest_first(mut plays: Vec<Play>, hand: Hand, wild: Option<Rank>) -> Vec<Play> {
    let rocket = Some(Hand::JOKERS).filter(|&jokers| hand.contains(jokers));
    plays.sort_by_cached_key(|&play| {
        let (plain, wilds) = play.cards().part_wild(wild);
        let is_split = |rank: &Rank| plain.count(*rank) < hand.count(*rank);
        let splits_a_bomb = plain
            .ranks()
            .filter(is_split)
            .any(|rank| hand.count(rank) == 4)
            || rocket.is_some_and(|jokers| jokers.without(plain).len() == 1);
        // A run may well take one card of a pair.
        let splits = plain
            .ranks()
            .filter(is_split)
            .count()
            .saturating_sub(play.length() / 2);
        let kickers = (play.reading() - play.body()).highest();
        (
            splits_a_bomb,
            play.might(),
            wilds,
            splits > 0,
            play.rank(),
            Reverse(play.body().len()),
            splits,
            kickers,
        )
    });
    let mut firsts: Vec<Play> = Vec::new();
    for play in plays {
        if firsts.iter().all(|&first| body_of(first) != body_of(play)) {
            firsts.push(play);
        }
    }
    firsts
}
