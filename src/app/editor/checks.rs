//! What is wrong with the level, and how often a simulated player wins it.

use std::time::Duration;

use rules::sheep::{DealError, Layout, LayoutProblem, Place, WinRate};

use super::work::{Editing, Work};
use crate::app::ui::prelude::*;
use crate::games::sheep;
use crate::platform::{Job, Jobs};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Checks>()
        .init_resource::<Simulating>()
        .add_systems(OnExit(Scene::Editor), stop_simulating)
        .add_systems(
            Update,
            (check.run_if(resource_changed::<Work>), simulate)
                .chain()
                .in_set(Editing::Check),
        );
}

/// The simulation waits for this long a pause in the drawing.
const LULL: Duration = Duration::from_millis(300);

#[derive(Resource, Default)]
pub struct Checks {
    layout: Option<Layout>,
    pub problems: Vec<LayoutProblem>,
    pub forecast: Forecast,
}

/// Always of the level as it stands.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Forecast {
    /// The level has problems.
    #[default]
    None,
    Pending,
    Known(Result<WinRate, DealError>),
}

impl Checks {
    pub(super) fn places_of(&self, problem: &LayoutProblem) -> Vec<Place> {
        let places = self.layout.as_ref().map_or(&[][..], |own| &own.places);
        problem.places().into_iter().map(|at| places[at]).collect()
    }

    pub fn places_at_fault(&self) -> impl Iterator<Item = Place> {
        (self.problems.iter()).flat_map(|problem| self.places_of(problem))
    }
}

#[derive(Resource, Default)]
struct Simulating {
    due: Option<Duration>,
    job: Option<Job<Result<WinRate, DealError>>>,
}

fn check(work: Res<Work>, mut checks: ResMut<Checks>, mut simulation: ResMut<Simulating>) {
    let layout = work.drawing().layout();
    if checks.layout.as_ref() != Some(&layout) {
        let problems = layout.problems();
        *simulation = Simulating::default();
        *checks = Checks {
            forecast: if problems.is_empty() {
                Forecast::Pending
            } else {
                Forecast::None
            },
            layout: Some(layout),
            problems,
        };
    }
}

fn simulate(
    mut checks: ResMut<Checks>,
    mut simulation: ResMut<Simulating>,
    mut tempo: Tempo,
    jobs: Res<Jobs>,
) {
    if let Some(result) = Job::finish(&mut simulation.job) {
        checks.forecast = Forecast::Known(result);
    } else if checks.forecast == Forecast::Pending
        && simulation.job.is_none()
        && tempo.reached(*simulation.due.get_or_insert(tempo.now() + LULL))
        && let Some(layout) = checks.layout.clone()
    {
        simulation.job = Some(jobs.search(sheep::Simulation(layout)));
    }
}

fn stop_simulating(mut simulation: ResMut<Simulating>) {
    *simulation = Simulating::default();
}
