//! How the company takes what happens: a face for a moment, and from a computer a few words.

use std::time::Duration;

use rules::doudizhu::{Change, Deed, Host, Seat};

use super::characters::Mood;
use super::seat_view::{SeatView, Updated};
use crate::app::table::table_scene;
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let forget = |mut reactions: ResMut<Reactions>| *reactions = default();
    app.init_resource::<Reactions>()
        .add_observer(react)
        .add_systems(OnEnter(table_scene::<Host>()), forget)
        .add_systems(Update, calm_down.in_set(Step::Decide));
}

/// A seat with this many cards or fewer may go out on its next turn.
pub(super) const FEW_CARDS: usize = 2;
/// A play of this many cards gets a look.
const LONG_PLAY: usize = 7;
/// It is for reading, so the animation setting does not shorten it.
const REACTION_TIME: Duration = Duration::from_millis(2200);

#[derive(Resource, Default)]
pub(super) struct Reactions([Option<Reaction>; 3]);

struct Reaction {
    mood: Mood,
    phrase: Option<Message>,
    until: Duration,
}

impl Reactions {
    /// At the end of a game, a face stays as the result has left it.
    pub fn mood_of(&self, view: &SeatView, seat: Seat) -> Mood {
        match view.score().points[seat] {
            0 => self.0[seat].as_ref().map_or(Mood::Calm, |it| it.mood),
            1.. => Mood::Glad,
            _ => Mood::Upset,
        }
    }

    pub fn phrase_of(&self, seat: Seat) -> Option<&Message> {
        self.0[seat].as_ref()?.phrase.as_ref()
    }
}

/// It follows from public facts alone, so that no face gives a hand away.
fn reaction(view: &SeatView, seat: Seat, change: &Change) -> Option<(Mood, Option<Message>)> {
    let variant = view.move_count() % 2;
    let is_landlord = |seat| view.landlord() == Some(seat);
    let (mood, phrase) = match *change {
        Change::Finished(_, score) if score.points[seat] > 0 => {
            (Mood::Glad, msg!("doudizhu-phrase-won", variant = variant))
        }
        Change::Finished(..) => (Mood::Upset, msg!("doudizhu-phrase-lost", variant = variant)),
        Change::LandlordChosen(landlord) if landlord == seat => (
            Mood::Glad,
            msg!("doudizhu-phrase-landlord", variant = variant),
        ),
        Change::Acted(maker, Deed::Play(_, play)) => {
            let (is_bomb, left) = (play.kind().is_explosive(), view.count(maker));
            let is_long = play.cards().len() >= LONG_PLAY;
            match (maker == seat, is_landlord(maker) == is_landlord(seat)) {
                (true, _) if left <= FEW_CARDS => {
                    (Mood::Glad, msg!("doudizhu-phrase-few-cards", count = left))
                }
                (true, _) if is_bomb => {
                    (Mood::Glad, msg!("doudizhu-phrase-bomb", variant = variant))
                }
                (true, _) if is_long => return Some((Mood::Glad, None)),
                (_, true) if is_bomb || is_long => (
                    Mood::Glad,
                    msg!("doudizhu-phrase-praise", variant = variant),
                ),
                (_, false) if is_bomb => (
                    Mood::Upset,
                    msg!("doudizhu-phrase-bombed", variant = variant),
                ),
                (_, false) if is_long || left <= FEW_CARDS => return Some((Mood::Upset, None)),
                _ => return None,
            }
        }
        _ => return None,
    };
    // Nobody puts words in a person's mouth.
    let is_a_computer = seat != view.seat() && view.company[seat].person.is_none();
    Some((mood, is_a_computer.then_some(phrase)))
}

fn react(
    updated: On<Updated>,
    mut reactions: ResMut<Reactions>,
    view: Res<SeatView>,
    tempo: Tempo,
) {
    if updated.0.is_empty() {
        *reactions = default();
    }
    for seat in Seat::ALL {
        let found = (updated.0.iter().rev()).find_map(|change| reaction(&view, seat, change));
        if let Some((mood, phrase)) = found {
            let until = tempo.now() + REACTION_TIME;
            reactions.0[seat] = Some(Reaction {
                mood,
                phrase,
                until,
            });
        }
    }
}

fn calm_down(mut reactions: ResMut<Reactions>, mut tempo: Tempo, _: If<Res<SeatView>>) {
    for seat in Seat::ALL {
        if (reactions.0[seat].as_ref()).is_some_and(|it| tempo.reached(it.until)) {
            reactions.0[seat] = None;
        }
    }
}
