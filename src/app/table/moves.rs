//! The one place where a game changes. The mouse, the keys, hints and computer players all
//! trigger [`MakeMove`], and everything that follows from a move listens for [`Moved`].

use rules::{Game, Outcome};

use super::game::{Rewind, TableGame};
use super::help::Helped;
use super::seating::Table;
use crate::app::frame::Awake;
use crate::app::ui::notices::Notices;
use crate::app::ui::prelude::*;

pub(super) fn plugin<G: TableGame>(app: &mut App) {
    app.add_observer(apply_move::<G>)
        .add_observer(rewind::<G>)
        .add_observer(undo_or_redo::<G>)
        .add_observer(wake_for_move::<G>);
}

#[derive(Event, Clone)]
pub struct MakeMove<G: Game>(pub G::Move);

/// The position has changed.
#[derive(Event)]
pub struct Moved<G: Game> {
    /// `None` after a jump through the history.
    pub by: Option<G::Move>,
    pub changes: Vec<G::Change>,
}

/// The move just made was on the player's side.
#[derive(Event)]
pub(super) struct PlayerMoved;

fn apply_move<G: TableGame>(
    play: On<MakeMove<G>>,
    mut commands: Commands,
    mut table: If<ResMut<Table<G>>>,
) {
    if table.is_replay() {
        return;
    }
    let by_player = table.game().awaits_player();
    match table.save.playthrough.play(play.0.clone()) {
        Ok(changes) => {
            commands.trigger(Moved::<G> {
                by: Some(play.0.clone()),
                changes,
            });
            if by_player {
                commands.trigger(PlayerMoved);
                // What a second try shows is known in the first as well.
                if table.save.assisted {
                    commands.trigger(Helped);
                }
            }
        }
        Err(reason) => commands.trigger(Notice::refusal(reason)),
    }
}

fn rewind<G: TableGame>(
    rewind: On<Rewind<G>>,
    mut commands: Commands,
    mut table: If<ResMut<Table<G>>>,
) {
    let moves = match rewind.event() {
        Rewind::By(mv) => return commands.trigger(MakeMove::<G>(mv.clone())),
        Rewind::To(moves) => *moves,
        Rewind::Assisted(moves) => {
            if !table.save.assisted {
                commands.trigger(Notice::news(msg!("table-undo-sets-no-record")));
            }
            commands.trigger(Helped);
            *moves
        }
    };
    let playthrough = &mut table.save.playthrough;
    let changes = if moves == playthrough.moves().len() + 1 {
        playthrough.redo()
    } else {
        None
    };
    playthrough.seek(moves);
    commands.trigger(Moved::<G> {
        by: None,
        changes: changes.unwrap_or_default(),
    });
}

/// What undo would do at this table, or why it would do nothing.
pub(super) fn undo_at<G: TableGame>(table: &Table<G>) -> Result<Rewind<G>, Message> {
    if table.playthrough().moves().is_empty() {
        Err(msg!("table-nothing-to-undo"))
    } else if table.game().outcome() == Some(Outcome::Won) {
        Err(msg!("table-already-won"))
    } else {
        G::undo(table.playthrough())
    }
}

fn undo_or_redo<G: TableGame>(
    action: On<Action>,
    mut commands: Commands,
    table: If<Res<Table<G>>>,
    mut pages: ResMut<Pages>,
) {
    let rewind = match *action {
        _ if table.is_replay() || !pages.leave_the_table_in_play() => return,
        Action::Undo => undo_at(&table),
        Action::Redo => G::redo(table.playthrough()).ok_or(msg!("table-nothing-to-redo")),
        _ => return,
    };
    match rewind {
        Ok(rewind) => {
            pages.close_all();
            commands.trigger(rewind);
        }
        Err(reason) if *action == Action::Undo => commands.trigger(NothingToUndo(reason)),
        Err(reason) => commands.trigger(Notice::refusal(reason)),
    }
}

/// The game has no move to take back, for this reason. Starting it may be what was meant.
#[derive(Event)]
pub(super) struct NothingToUndo(pub Message);

fn wake_for_move<G: Game>(_: On<Moved<G>>, mut awake: ResMut<Awake>, mut notices: ResMut<Notices>) {
    awake.stay();
    notices.drop_refusal();
}
