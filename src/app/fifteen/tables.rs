//! Has the solver's tables built, the first time that a hint or a best solution is wanted.

use rules::fifteen::{Fifteen, Size};

use crate::app::table::{Hints, Table, at_table};
use crate::app::ui::prelude::*;
use crate::games::fifteen::{BuildTables, FifteenSettings, HintStyle};
use crate::platform::{Job, Jobs};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SolverTables>().add_systems(
        Update,
        (ask_for_tables.run_if(at_table::<Fifteen>), follow_building)
            .chain()
            .in_set(Step::Decide),
    );
}

/// Once begun, they are finished wherever the player goes, since the next question will need them.
#[derive(Resource, Default)]
pub(super) struct SolverTables {
    building: Option<Job<()>>,
    were_asked_for: bool,
    /// How far the building is.
    pub percent: Option<u8>,
}

impl SolverTables {
    /// Whether a search on a board of this size would not have to build them itself.
    pub fn are_there_for(&self, size: Size) -> bool {
        size != Size::CLASSIC || (self.were_asked_for && self.building.is_none())
    }
}

/// The solver must not take the processor from a run that goes on.
pub(super) fn is_to_be_judged(table: &Table<Fifteen>) -> bool {
    table.is_replay() || !table.is_live() && !table.save.origin.leads_on()
}

fn ask_for_tables(
    mut tables: ResMut<SolverTables>,
    table: Res<Table<Fifteen>>,
    hints: Res<Hints<Fifteen>>,
    preferences: Res<Preferences>,
    jobs: Res<Jobs>,
) {
    let style = preferences
        .of::<FifteenSettings>()
        .hint_style(&table.save.origin);
    let is_wanted = hints.is_asked_for() && style == HintStyle::Shortest || is_to_be_judged(&table);
    if is_wanted && !tables.were_asked_for && table.game().board().size() == Size::CLASSIC {
        tables.building = Some(jobs.search(BuildTables(Size::CLASSIC)));
        tables.were_asked_for = true;
    }
}

fn follow_building(mut tables: ResMut<SolverTables>) {
    let quietly = tables.bypass_change_detection();
    Job::finish(&mut quietly.building);
    // In tenths: a page that is rebuilt all the time would lose clicks.
    let percent = (quietly.building.as_ref()).and_then(|job| Some(job.percent()? / 10 * 10));
    if tables.percent != percent {
        tables.percent = percent;
    }
}
