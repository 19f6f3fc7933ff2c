//! Runs the [`Host`] of a local game: it gives the scene its view, takes the player's moves, and
//! makes those of the computers.

use std::time::Duration;

use rules::Rng;
use rules::doudizhu::bot::Skill;
use rules::doudizhu::{Change, Host, HostMove, Phase, Seat, View};

use super::characters::Character;
use super::seat_view::{Companion, forced_move, status_of};
use super::seat_view::{GoingRound, OpenView, SeatView, Submit, Updated};
use crate::app::table::{
    GameHistory, MakeMove, Moved, Rewind, Table, TableGame, at_table, table_scene,
};
use crate::app::ui::prelude::*;
use crate::files::store::{Origin, Record, Statistics};
use crate::games::doudizhu::{ComputersTurn, DoudizhuSettings, Opposition, sheet_of};
use crate::platform::{Job, Jobs};

pub(super) fn plugin(app: &mut App) {
    let is_dealt = at_table::<Host>.and_then(not(resource_exists::<GoingRound>));
    app.init_resource::<NextMove>()
        .add_observer(submit)
        .add_observer(update_view)
        .add_systems(OnEnter(table_scene::<Host>()), open_view.in_set(OpenView))
        .add_systems(OnExit(table_scene::<Host>()), forget_next_move)
        .add_systems(
            Update,
            (think, make_move)
                .chain()
                .run_if(is_dealt)
                .in_set(Step::Decide),
        );
}

/// A move comes no sooner than this, so that the one before can be taken in.
const PAUSE: Duration = Duration::from_millis(850);

/// The move that the player does not make: a computer's, a redeal, or a forced one.
#[derive(Resource, Default)]
struct NextMove {
    due: Option<Duration>,
    thinking: Option<Job<HostMove>>,
    ready: Option<HostMove>,
}

fn own_view(host: &Host) -> View {
    host.view(host.person())
}

fn view_at(table: &Table<Host>) -> View {
    match table.is_replay() {
        true => table.game().open_view(table.game().person()),
        false => own_view(table.game()),
    }
}

fn skill_of(origin: &Origin<Opposition>) -> Skill {
    match origin.category {
        Opposition::Computers(skill) => skill,
        // Endgames are played perfectly, and a game with friends is only ever replayed here.
        Opposition::Endgame | Opposition::Friends => Skill::Expert,
    }
}

fn company_at(table: &Table<Host>, settings: &DoudizhuSettings) -> [Companion; 3] {
    let (origin, own) = (&table.save.origin, Character(settings.portrait));
    let [right, left] = own.opponents(skill_of(origin));
    Seat::ALL.map(|seat| match origin.company.get(seat.index()) {
        Some((name, portrait)) => Companion::new(name, Character(*portrait)),
        None => Companion::new(
            "",
            [own, right, left][seat.counted_from(table.game().person())],
        ),
    })
}

/// In a match, the score is that match's. Else it runs on over all games with the computers.
fn points_before(table: &Table<Host>, history: &GameHistory<Host>) -> [i64; 3] {
    let (id, origin) = (table.save.id(), &table.save.origin);
    let mut earlier = history.results(Some(id));
    if let Some(place) = origin.in_match {
        earlier.retain(|result| result.id != id);
        return sheet_of(place, &earlier).totals;
    }
    let is_local =
        |origin: &Origin<Opposition>| origin.category != Opposition::Friends && !origin.is_practice;
    let counts = |it: &&Record<Opposition>| is_local(&it.origin) && is_local(origin);
    let totals = Statistics::of(
        earlier
            .into_iter()
            .take_while(|it| it.id != id)
            .filter(counts),
    )
    .seat_points;
    std::array::from_fn(|side| totals.get(side).copied().unwrap_or(0))
}

fn open_view(
    mut commands: Commands,
    table: If<Res<Table<Host>>>,
    history: Res<GameHistory<Host>>,
    preferences: Res<Preferences>,
) {
    let view = view_at(&table);
    if table.fresh && !view.is_endgame() && view.move_count() == 0 {
        commands.init_resource::<GoingRound>();
    }
    commands.insert_resource(SeatView {
        view,
        is_replay: table.is_replay(),
        earlier_points: points_before(&table, &history),
        offers_advice: true,
        company: company_at(&table, preferences.of()),
    });
}

fn forget_next_move(mut commands: Commands) {
    commands.insert_resource(NextMove::default());
}

fn submit(mv: On<Submit>, mut commands: Commands, view: Res<SeatView>) {
    commands.trigger(MakeMove::<Host>(HostMove::Move(view.seat(), mv.0.clone())));
}

fn update_view(
    moved: On<Moved<Host>>,
    mut commands: Commands,
    mut view: ResMut<SeatView>,
    mut next: ResMut<NextMove>,
    table: Res<Table<Host>>,
) {
    (view.view, *next) = (view_at(&table), NextMove::default());
    // A move never waits for the deal to be shown: it ends it.
    match moved.changes.contains(&Change::Redealt) && !table.is_replay() {
        true => commands.insert_resource(GoingRound::default()),
        false => commands.remove_resource::<GoingRound>(),
    }
    commands.trigger(Updated(moved.changes.clone()));
}

fn think(
    mut next: ResMut<NextMove>,
    table: Res<Table<Host>>,
    own: Res<SeatView>,
    settings: Res<Preferences>,
    tempo: Tempo,
    jobs: Res<Jobs>,
) {
    let Some(seat) = own.turn().filter(|_| own.is_live() && next.due.is_none()) else {
        return;
    };
    let (host, origin) = (table.game(), &table.save.origin);
    let seed = origin.seed.unwrap_or(table.save.id());
    if own.is_my_turn() {
        let Some(mv) = forced_move(&own, &settings) else {
            return;
        };
        next.ready = Some(HostMove::Move(seat, mv));
    } else if let Some(redeal) = host.redeal(seed) {
        next.ready = Some(redeal);
    } else {
        next.thinking = Some(jobs.search(ComputersTurn {
            view: host.view(seat),
            skill: skill_of(origin),
            seed: Rng::stream(seed, table.playthrough().moves().len() as u64).next_u64(),
        }));
    }
    next.due = Some(tempo.after(PAUSE));
}

fn make_move(
    mut commands: Commands,
    mut next: ResMut<NextMove>,
    mut tempo: Tempo,
    pages: Res<Pages>,
) {
    if next
        .due
        .is_some_and(|due| !pages.any_open() && tempo.reached(due))
        && let Some(entry) = next.ready.take().or(Job::finish(&mut next.thinking))
    {
        commands.trigger(MakeMove::<Host>(entry));
    }
}

impl TableGame for Host {
    const PACE: Duration = Duration::from_millis(750);

    fn title() -> Message {
        msg!("doudizhu-table-title")
    }

    fn status(&self) -> Message {
        status_of(&own_view(self))
    }

    fn autoplay_name() -> Message {
        msg!("doudizhu-table-autoplay")
    }

    fn adviser() -> Option<Message> {
        Some(msg!("doudizhu-table-expert"))
    }

    fn tips(&self) -> Vec<Message> {
        let (view, select) = (own_view(self), msg!("doudizhu-table-tip-select"));
        match view.phase() {
            _ if view.is_endgame() => vec![select],
            Phase::Bidding => vec![msg!("doudizhu-table-tip-bid")],
            Phase::Playing if view.wild().is_some() => {
                vec![select, msg!("doudizhu-table-tip-wild")]
            }
            Phase::Playing => vec![select, msg!("doudizhu-table-tip-counter")],
            _ => Vec::new(),
        }
    }

    fn awaits_player(&self) -> bool {
        own_view(self).is_my_turn()
    }

    /// A real deal has none, since the answers to a play give the hidden cards away.
    fn has_undo(&self) -> bool {
        own_view(self).is_endgame()
    }

    /// Back to the player's last turn.
    fn undo(playthrough: &Playthrough<Self>) -> Result<Rewind<Self>, Message> {
        let round = own_view(playthrough.game()).seats().len();
        match playthrough.game().has_undo() {
            true => Ok(Rewind::To((playthrough.moves().len() - 1) / round * round)),
            false => Err(msg!("doudizhu-table-no-undo")),
        }
    }

    fn redo(playthrough: &Playthrough<Self>) -> Option<Rewind<Self>> {
        let round = own_view(playthrough.game()).seats().len();
        (!playthrough.undone().is_empty()).then(|| Rewind::To(playthrough.moves().len() + round))
    }
}
