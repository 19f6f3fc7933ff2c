//! The solver at the player's side: hints, the way back to a winnable position, and the solution.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::prelude::*;

use crate::app::frame::Step;
use crate::platform::{Job, Jobs};
use crate::app::packs::Icon;
use crate::app::ui::notices::Notice;
use crate::app::ui::scene::Pages;
use crate::app::table::{
    Advice, Adviser, Mode, Moved, Rewind, SaveChanged, Table, table_scene, watch,
};
use crate::app::ui::widgets::button;
use rules::msg;
use rules::sheep::{self, HINT_BUDGET, Move, Sheep, Verdict, WayBack};
use rules::{Playthrough, Stop};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<KnownLine>()
        .init_resource::<Consultation>()
        .add_observer(consult)
        .add_observer(drop_stale_answer)
        .add_systems(OnExit(table_scene::<Sheep>()), forget)
        .add_systems(Update, act_on_answer.in_set(Step::Decide));
}

/// The last winning line that any search found. Trying it first often saves the next search.
#[derive(Resource, Clone, Default)]
pub struct KnownLine(Arc<Mutex<Vec<Move>>>);

impl KnownLine {
    fn get(&self) -> Vec<Move> {
        self.0.lock().map(|line| line.clone()).unwrap_or_default()
    }

    fn set(&self, line: &[Move]) {
        if let Ok(mut known) = self.0.lock() {
            *known = line.to_vec();
        }
    }

    pub(super) fn advise(&self, playthrough: &Playthrough<Sheep>, stop: Stop) -> sheep::Advice {
        let advice = sheep::advise(playthrough, &self.get(), HINT_BUDGET, stop);
        if let (Some(line), Verdict::Winnable(_)) = (&advice.line, &advice.verdict) {
            self.set(line);
        }
        advice
    }
}

impl Adviser for Sheep {
    const PACE: Duration = Duration::from_millis(260);
    type Memory = KnownLine;

    fn advise(playthrough: &Playthrough<Self>, known: &KnownLine, stop: Stop) -> Advice<Self> {
        let advice = known.advise(playthrough, stop);
        let remark = match (&advice.verdict, &advice.line) {
            (Verdict::Winnable(_), _) => None,
            (_, Some(_)) => Some(msg!("sheep-table-hint-prop")),
            (Verdict::Unwinnable, None) => Some(msg!("sheep-table-hint-lost")),
            (Verdict::Unknown, None) => Some(msg!("sheep-table-hint-guess")),
        };
        let line = advice
            .line
            .unwrap_or_else(|| advice.suggestions.iter().take(1).cloned().collect());
        Advice {
            line: line.into(),
            others: advice.suggestions,
            remark,
        }
    }

    fn alternatives(&self) -> Vec<Move> {
        let mut free: Vec<usize> = self.pickable().collect();
        let in_tray = |tile: usize| {
            self.tray()
                .iter()
                .filter(|&&held| self.kind(held) == self.kind(tile))
                .count()
        };
        free.sort_by_key(|&tile| std::cmp::Reverse(in_tray(tile)));
        free.into_iter().map(Move::Pick).collect()
    }
}

#[derive(Event, Clone, Copy, PartialEq)]
pub(super) enum Consult {
    /// Undo as far as the last position that is known to be winnable.
    WayBack,
    /// Watch the game being won from that position.
    Solution,
}

#[derive(Resource, Default)]
struct Consultation(Option<Job<(Consult, Option<WayBack>)>>);

pub(super) fn spawn_solver_buttons(parent: &mut ChildSpawnerCommands, table: &Table<Sheep>) {
    let can_go_back = !table.playthrough().moves().is_empty() && table.game().tiles_left() > 0;
    parent.spawn(
        button(msg!("sheep-table-way-back"))
            .icon(Icon::First)
            .enabled(can_go_back)
            .triggers(Consult::WayBack),
    );
    let solution = button(msg!("sheep-table-solution"))
        .icon(Icon::Eye)
        .enabled(table.game().tiles_left() > 0);
    parent.spawn(solution.triggers(Consult::Solution));
}

fn consult(
    question: On<Consult>,
    mut consultation: ResMut<Consultation>,
    mut pages: ResMut<Pages>,
    table: If<Res<Table<Sheep>>>,
    known: Res<KnownLine>,
    jobs: Res<Jobs>,
) {
    let (question, playthrough, line) = (*question, table.playthrough().clone(), known.get());
    pages.close_all();
    consultation.0 = Some(jobs.spawn(move |stop| {
        (
            question,
            sheep::way_back(&playthrough, &line, HINT_BUDGET, stop),
        )
    }));
}

fn act_on_answer(
    mut commands: Commands,
    mut consultation: ResMut<Consultation>,
    mut table: If<ResMut<Table<Sheep>>>,
    known: Res<KnownLine>,
) {
    let Some((question, answer)) = Job::finish(&mut consultation.0) else {
        return;
    };
    let Some(way) = answer else {
        return commands.trigger(Notice::refusal(msg!("sheep-table-no-way-known")));
    };
    known.set(&way.line);
    if table.is_live() && matches!(table.mode, Mode::Play) {
        table.save.assisted = true;
        commands.trigger(SaveChanged);
    }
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
