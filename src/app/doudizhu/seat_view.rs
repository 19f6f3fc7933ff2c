//! All that passes between the scene and whoever hosts the game.

use rules::doudizhu::{Change, Host, Move, Phase, Seat, View};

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
    /// Who has each seat, at a table over the network.
    pub(super) company: Option<[Companion; 3]>,
}

/// By their numbers on the wire and in the settings.
pub(super) const PORTRAITS: [Figure; 6] = [
    Figure::Guest0,
    Figure::Guest1,
    Figure::Guest2,
    Figure::Guest3,
    Figure::Guest4,
    Figure::Guest5,
];

pub(super) fn portrait(number: u8) -> Figure {
    PORTRAITS[usize::from(number) % PORTRAITS.len()]
}

#[derive(Clone, PartialEq)]
pub(super) struct Companion {
    pub name: Message,
    pub portrait: Figure,
    pub is_away: bool,
    /// A computer plays for them just now.
    pub has_stand_in: bool,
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
        (self.companion(self.seat())).is_some_and(|own| own.has_stand_in)
    }

    pub(super) fn companion(&self, seat: Seat) -> Option<&Companion> {
        Some(&self.company.as_ref()?[seat])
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

/// Whether the player can only pass, and has asked not to be asked.
pub(super) fn passes_by_itself(view: &View, settings: &Preferences) -> bool {
    let must_pass = view.phase() == Phase::Playing && !view.can_play() && !view.is_endgame();
    view.is_my_turn() && must_pass && settings.of::<DoudizhuSettings>().auto_pass
}

fn close_view(mut commands: Commands) {
    commands.remove_resource::<SeatView>();
    commands.remove_resource::<GoingRound>();
}
