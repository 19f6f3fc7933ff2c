//! What a level from a file brings to the table besides its game: its pack, its description, and the
//! level that follows it.

use crate::app::keeper::Keeper;
use crate::app::packs::SwitchPack;
use crate::app::table::{Mode, Request, Start, Table, TableGame, table_scene};
use crate::app::ui::prelude::*;
use crate::files::levels;
use crate::platform::{FilePath, Job, Jobs};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Course>()
        .add_systems(Update, take_findings.in_set(Step::Decide));
}

pub(super) fn of_game<G: TableGame>(app: &mut App) {
    app.add_systems(OnEnter(table_scene::<G>()), look_around::<G>)
        .add_systems(OnExit(table_scene::<G>()), |mut course: ResMut<Course>| {
            *course = Course::default()
        });
}

/// A description is one line, whatever its file says.
pub(super) const LONGEST_DESCRIPTION: usize = 200;

#[derive(Resource, Default)]
pub struct Course {
    /// It may be of another game.
    pub(super) next: Option<Start>,
    reading: Option<Job<Findings>>,
}

struct Findings {
    pack: Option<String>,
    description: Option<String>,
    next: Option<Start>,
}

pub(super) fn description(text: &str) -> Message {
    Message::verbatim(
        String::from_iter(text.chars().take(LONGEST_DESCRIPTION)).replace(char::is_control, " "),
    )
}

pub(super) fn start_of(level: &FilePath, keeper: &Keeper) -> Option<Start> {
    let (key, seed) = (levels::key_of(keeper.home(), level), None);
    Some(Start {
        game: levels::identify(level, &keeper.formats).ok()?,
        request: Request::Level { key, seed },
    })
}

fn look_around<G: TableGame>(
    mut course: ResMut<Course>,
    table: If<Res<Table<G>>>,
    keeper: Res<Keeper>,
    jobs: Res<Jobs>,
) {
    let Some(key) = table
        .save
        .origin
        .level
        .clone()
        .filter(|_| matches!(table.mode, Mode::Play))
    else {
        return;
    };
    if !levels::is_file_key(&key) {
        let next = (levels::built_in_keys(G::NAME).into_iter())
            .skip_while(|other| *other != key)
            .nth(1);
        return course.next = next.map(|key| Request::Level { key, seed: None }.of::<G>());
    }
    let (keeper, is_fresh) = (keeper.clone(), table.fresh);
    jobs.replace(&mut course.reading, move |_| {
        let (home, all) = (keeper.home(), &keeper.formats);
        let file = levels::file_of(home, &key);
        let text =
            |field| levels::text_of(file.as_ref()?, field).filter(|text| !text.trim().is_empty());
        // What lies beside a level that was opened from anywhere is none of its business.
        let is_listed = |file: &&FilePath| {
            file.key().starts_with(home.root.key()) || file.parent().name() == "levels"
        };
        let campaign = file
            .iter()
            .filter(is_listed)
            .flat_map(|file| levels::campaign_of(file, all));
        let mut later = campaign
            .skip_while(|other| Some(other) != file.as_ref())
            .skip(1);
        Findings {
            pack: levels::pack_of(&key)
                .map(str::to_owned)
                .or_else(|| text("pack")),
            description: text("description").filter(|_| is_fresh),
            next: later.find_map(|level| start_of(&level, &keeper)),
        }
    });
}

fn take_findings(mut commands: Commands, mut course: ResMut<Course>) {
    let Some(findings) = Job::finish(&mut course.reading) else {
        return;
    };
    course.next = findings.next;
    if let Some(pack) = findings.pack {
        commands.trigger(SwitchPack::Named(pack));
    }
    if let Some(text) = findings.description {
        commands.trigger(Notice::news(description(&text)));
    }
}
