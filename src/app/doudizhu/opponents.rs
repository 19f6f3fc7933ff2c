//! The moves that the player does not make: the computer players', a redeal, and a forced pass.

use std::time::Duration;

use bevy::prelude::*;

use super::cards::Dealing;
use super::dealing::skill_named;
use crate::app::frame::Step;
use crate::platform::{Job, Jobs};
use crate::app::ui::motion::Tempo;
use crate::app::ui::preferences::Preferences;
use crate::app::ui::scene::Pages;
use crate::app::table::{Moved, MakeMove, Table, at_table, table_scene};
use rules::Rng;
use rules::doudizhu::{Doudizhu, Move, Phase, Seat, bot};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Turn>()
        .add_observer(forget_on_move)
        .add_systems(OnExit(table_scene::<Doudizhu>()), forget)
        .add_systems(
            Update,
            (think, make_move)
                .chain()
                .run_if(at_table::<Doudizhu>.and_then(not(resource_exists::<Dealing>)))
                .in_set(Step::Decide),
        );
}

/// A move comes no sooner than this, so that the one before can be taken in.
const PAUSE: Duration = Duration::from_millis(850);

#[derive(Resource, Default)]
struct Turn {
    thinking: Option<Job<Move>>,
    due: Duration,
}

fn forget_on_move(_: On<Moved<Doudizhu>>, turn: ResMut<Turn>) {
    forget(turn);
}

fn forget(mut turn: ResMut<Turn>) {
    turn.thinking = None;
}

fn think(
    mut turn: ResMut<Turn>,
    table: Res<Table<Doudizhu>>,
    settings: Res<Preferences>,
    tempo: Tempo,
    jobs: Res<Jobs>,
) {
    let game = table.game();
    let Some(seat) = game
        .turn()
        .filter(|_| table.is_live() && turn.thinking.is_none())
    else {
        return;
    };
    let seed = table.save.origin.seed.unwrap_or(table.save.id);
    let ready = |mv: Move| jobs.spawn(move |_| mv);
    turn.due = tempo.after(PAUSE);
    turn.thinking = match game.phase() {
        Phase::Redeal => Some(ready(game.redeal(seed))),
        Phase::Playing
            if seat == Seat::PERSON
                && settings.doudizhu.auto_pass
                && !game.can_play()
                && !game.is_endgame() =>
        {
            Some(ready(Move::Pass))
        }
        _ if seat == Seat::PERSON => None,
        _ => {
            // The view is all that the search gets, and it holds no hidden card.
            let view = game.view(seat);
            let skill = skill_named(&table.save.origin.category).unwrap_or_default();
            let seed = Rng::stream(seed, table.playthrough().moves().len() as u64).next_u64();
            Some(jobs.spawn(move |stop| bot::decide(&view, skill, seed, stop)))
        }
    };
}

fn make_move(mut commands: Commands, mut turn: ResMut<Turn>, mut tempo: Tempo, pages: Res<Pages>) {
    if turn.thinking.is_some()
        && !pages.any_open()
        && tempo.reached(turn.due)
        && let Some(mv) = Job::finish(&mut turn.thinking)
    {
        commands.trigger(MakeMove::<Doudizhu>(mv));
    }
}
