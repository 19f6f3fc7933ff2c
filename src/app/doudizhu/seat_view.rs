//! All that passes between the scene and whoever hosts the game.

use rules::doudizhu::{Change, Host, Move, Phase, Seat, View};

use super::characters::Character;
use crate::app::table::table_scene;
use crate::app::ui::prelude::*;
use crate::games::doudizhu::DoudizhuSettings;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(table_scene::<Host>()), close_view);
}

/// On entering the scene, whoever hosts the game makes the [`SeatView`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct OpenView;

/// The game as the player's seat sees it. It exists while the scene is open.
#[derive(Resource, Deref)]
pub struct SeatView {
    #[deref]
    pub view: View,
    pub(super) is_replay: bool,
    /// Each seat's running score before this game.
    pub(super) earlier_points: [i64; 3],
    pub(super) offers_advice: bool,
    pub(super) company: [Companion; 3],
}

/// Who has a seat.
#[derive(Clone, PartialEq)]
pub(super) struct Companion {
    /// A computer has none, and goes by its character's.
    pub person: Option<String>,
    pub character: Character,
    pub is_away: bool,
    /// A computer plays for them just now.
    pub has_stand_in: bool,
}

impl Companion {
    /// An empty name is a computer's.
    pub fn new(name: &str, character: Character) -> Self {
        Self {
            person: (!name.is_empty()).then(|| name.to_owned()),
            character,
            is_away: false,
            has_stand_in: false,
        }
    }

    pub fn name(&self) -> Message {
        (self.person.as_ref()).map_or(self.character.name(), Message::verbatim)
    }
}

impl SeatView {
    /// Whether moves can be made.
    pub fn is_live(&self) -> bool {
        !self.is_replay && self.turn().is_some()
    }

    /// Whether the table waits for the player.
    pub fn is_choosing(&self) -> bool {
        self.is_live() && self.is_my_turn()
    }

    /// Whether buttons lie where the player's own play would.
    pub(super) fn has_buttons(&self) -> bool {
        self.is_choosing() || self.has_stand_in()
    }

    /// Whether a computer plays the player's seat at a table over the network.
    pub(super) fn has_stand_in(&self) -> bool {
        self.company[self.seat()].has_stand_in
    }

    pub(super) fn name_of(&self, seat: Seat) -> Message {
        match seat == self.seat() {
            true => msg!("doudizhu-table-you"),
            false => self.company[seat].name(),
        }
    }

    /// The seat's role and the hat that shows it, once there is a landlord.
    pub(super) fn role_of(&self, seat: Seat) -> Option<(Message, Figure)> {
        Some(match self.landlord()? == seat {
            true => (msg!("doudizhu-table-landlord"), Figure::LandlordsHat),
            false => (msg!("doudizhu-table-farmer"), Figure::FarmersHat),
        })
    }

    /// Where a seat is on the screen: the player's own is 0, and the next is on the right.
    pub fn side_of(&self, seat: Seat) -> usize {
        seat.counted_from(self.seat()).index()
    }

    /// The seat's running score, with this game once it is over.
    pub(super) fn total(&self, seat: Seat) -> i64 {
        self.earlier_points[self.side_of(seat)].saturating_add(self.score().points[seat])
    }
}

/// The player's move, for the host to judge.
#[derive(Event, Clone)]
pub(super) struct Submit(pub Move);

/// The [`SeatView`] has changed, in these ways. There are none after a jump through the history.
#[derive(Event)]
pub(super) struct Updated(pub Vec<Change>);

/// Exists while the cards are going round. The host waits for that.
#[derive(Resource, Default)]
pub(super) struct GoingRound {
    pub started: Option<std::time::Duration>,
}

/// How the game stands, for the bar.
pub(super) fn status_of(view: &View) -> Message {
    match view.phase() {
        _ if view.is_endgame() => msg!("doudizhu-table-endgame-status"),
        Phase::Bidding => msg!("doudizhu-table-bidding"),
        Phase::Redeal => msg!("doudizhu-table-redeal"),
        _ => msg!("doudizhu-table-stake", stake = view.multiplier()),
    }
}

/// The move that the player has no choice in, and has asked not to be asked about.
pub(super) fn forced_move(view: &View, settings: &Preferences) -> Option<Move> {
    let own = settings.of::<DoudizhuSettings>();
    if !view.is_my_turn() || view.phase() != Phase::Playing || view.is_endgame() {
        return None;
    }
    let pass = (own.auto_pass && !view.can_play()).then_some(Move::Pass);
    pass.or_else(|| view.forced_last_play().filter(|_| own.auto_finish))
}

fn close_view(mut commands: Commands) {
    commands.remove_resource::<SeatView>();
    commands.remove_resource::<GoingRound>();
}
