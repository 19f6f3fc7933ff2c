//! The solver at the player's side: the way back to a winnable position, and the solution.

use rules::sheep::{Sheep, WayBack};

use crate::app::table::{
    KnownLine, Moved, Rewind, Table, at_the_price_of_the_record, table_scene, watch,
};
use crate::app::ui::prelude::*;
use crate::games::sheep::{LastChance, Situation};
use crate::platform::{Job, Jobs};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Consultation>()
        .add_observer(consult)
        .add_observer(drop_stale_answer)
        .add_systems(OnExit(table_scene::<Sheep>()), forget)
        .add_systems(Update, act_on_answer.in_set(Step::Decide));
}

pub(super) fn situation(table: &Table<Sheep>, known: &KnownLine<Sheep>) -> Situation {
    Situation {
        playthrough: table.playthrough().clone(),
        known: known.0.clone(),
    }
}

#[derive(Event, Clone, Copy, PartialEq)]
pub(super) enum Consult {
    /// Undo as far as the last position that is known to be winnable.
    WayBack,
    /// Watch the game being won from that position.
    Solution,
}

impl Consult {
    pub fn on_press(self) -> OnPress {
        at_the_price_of_the_record::<Sheep>(
            msg!("sheep-table-help-reveals"),
            OnPress::trigger(self),
        )
    }
}

#[derive(Resource, Default)]
struct Consultation(Option<(Consult, Job<Option<WayBack>>)>);

pub(super) fn spawn_solver_buttons(parent: &mut ChildSpawnerCommands, table: &Table<Sheep>) {
    let can_go_back = !table.playthrough().moves().is_empty() && table.game().tiles_left() > 0;
    parent.spawn(
        button(msg!("sheep-table-way-back"))
            .icon(Icon::First)
            .enabled(can_go_back)
            .does(Consult::WayBack.on_press()),
    );
    let solution = button(msg!("sheep-table-solution"))
        .icon(Icon::Eye)
        .enabled(table.game().tiles_left() > 0);
    parent.spawn(solution.does(Consult::Solution.on_press()));
}

fn consult(
    question: On<Consult>,
    mut consultation: ResMut<Consultation>,
    mut pages: ResMut<Pages>,
    table: If<Res<Table<Sheep>>>,
    known: Res<KnownLine<Sheep>>,
    jobs: Res<Jobs>,
) {
    pages.close_all();
    consultation.0 = Some((
        *question,
        jobs.search(LastChance(situation(&table, &known))),
    ));
}

fn act_on_answer(
    mut commands: Commands,
    mut consultation: ResMut<Consultation>,
    table: If<Res<Table<Sheep>>>,
    mut known: ResMut<KnownLine<Sheep>>,
) {
    let Some((question, answer)) =
        (consultation.0.as_ref()).and_then(|(question, job)| Some((*question, job.take()?)))
    else {
        return;
    };
    consultation.0 = None;
    let Some(way) = answer else {
        return commands.trigger(Notice::refusal(msg!("sheep-table-no-way-known")));
    };
    known.0.clone_from(&way.line);
    let winnable_at = table.playthrough().moves().len() - way.moves;
    if question == Consult::WayBack {
        commands.trigger(Rewind::<Sheep>::Assisted(winnable_at));
        return commands.trigger(Notice::news(msg!(
            "sheep-table-went-back",
            count = way.moves
        )));
    }
    let mut solution = table.save.clone();
    solution.playthrough.seek(winnable_at);
    if way
        .line
        .into_iter()
        .all(|mv| solution.playthrough.play(mv).is_ok())
    {
        commands.queue(move |world: &mut World| watch(solution, winnable_at).run(world));
    }
}

fn drop_stale_answer(_: On<Moved<Sheep>>, mut consultation: ResMut<Consultation>) {
    consultation.0 = None;
}

fn forget(mut consultation: ResMut<Consultation>) {
    consultation.0 = None;
}
