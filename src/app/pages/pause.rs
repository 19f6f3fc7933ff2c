//! The menu at a table.

use super::showcase::Showcase;
use crate::app::keeper::Keeper;
use crate::app::packs::CurrentPack;
use crate::app::table::{
    GameHistory, Request, Table, at_table, at_the_price_of_the_record, is_secret, picture_file,
};
use crate::app::ui::prelude::*;
use crate::app::ui::scene::ClosePage;
use crate::files::levels::{self, Level};
use crate::platform::{IS_A_BROWSER, Job, Jobs};

pub(super) fn of_game<G: Showcase>(app: &mut App) {
    app.init_resource::<SavingLevel>()
        .add_systems(Update, report_saving.in_set(Step::Decide))
        .add_page(Overlay::Pause, pause_page::<G>.run_if(at_table::<G>));
}

#[derive(Resource, Default)]
struct SavingLevel(Option<Job<Notice>>);

fn pause_page<G: Showcase>(mut page: Page, table: Res<Table<G>>, history: Res<GameHistory<G>>) {
    let start = |request: Request| OnPress::trigger(request.of::<G>());
    let open = |page: Overlay| OnPress::trigger(page);
    let mut choices = vec![
        (msg!("table-new-game"), Icon::New, start(Request::Another)),
        (
            msg!("pause-restart"),
            Icon::Restart,
            start(Request::Restart),
        ),
        (
            G::levels_title(),
            Icon::Levels,
            open(Overlay::Levels(G::NAME)),
        ),
        (
            msg!("statistics-title"),
            Icon::Statistics,
            open(Overlay::Statistics(G::NAME)),
        ),
        (msg!("packs-page-title"), Icon::Packs, open(Overlay::Packs)),
        (
            msg!("settings-title"),
            Icon::Settings,
            open(Overlay::Settings),
        ),
    ];
    if history.left(Some(table.save.id())).next().is_some() {
        choices.push((
            msg!("unfinished-title"),
            Icon::Clock,
            open(Overlay::Unfinished),
        ));
    }
    if G::as_level(table.playthrough(), None).is_some() {
        let save = OnPress::new(|world| _ = world.run_system_cached(save_as_level::<G>));
        choices.push((msg!("pause-save-level"), Icon::Save, guarded(&table, save)));
    }
    let screen = page.screen();
    // A phone's bar has no room for this.
    if screen.is_small() && table.game().has_undo() && G::redo(table.playthrough()).is_some() {
        let redo = OnPress::trigger(ClosePage).then(OnPress::trigger(Action::Redo));
        choices.push((msg!("table-redo"), Icon::Redo, redo));
    }
    let resume = || {
        let resume = button(msg!("pause-resume")).icon(Icon::Play);
        (FirstFocus, resume.face(Face::Accent).triggers(ClosePage))
    };
    page.write(
        msg!("pause-title"),
        PageWidth::Narrow,
        |page| {
            let mut grid = if screen.is_small() {
                page.spawn((grid(if screen.is_low() { 4 } else { 3 }), Tiles))
            } else {
                page.spawn(resume());
                page.spawn(grid(2))
            };
            grid.with_children(|grid| {
                for (label, icon, action) in choices {
                    grid.spawn(button(label).icon(icon).does(action));
                }
                G::pause_buttons(grid, &table);
            });
            if let Some(code) = G::code(&table.save) {
                page.spawn(share_row(match is_secret(&table) {
                    true => msg!("pause-code-hidden"),
                    false => Message::verbatim(shortened(&code, &screen)),
                }));
            }
        },
        |footer| {
            let help = button(msg!("help-title")).icon(Icon::Help);
            footer.spawn(help.growing().triggers(Overlay::Help));
            let menu = button(msg!("pause-main-menu")).icon(Icon::Menu);
            footer.spawn(menu.growing().triggers(Scene::Menu));
            if screen.is_small() {
                footer.spawn(resume());
            }
        },
    );
}

/// A level made of the position shows the hidden cards, or lets a race be rehearsed.
fn guarded<G: Showcase>(table: &Table<G>, save_as_level: OnPress) -> OnPress {
    let is_running = table.save.is_touched() && !G::invites_retries(&table.save.origin);
    let shows = match table.is_live() {
        true if table.game().has_secrets() => msg!("table-help-reveals"),
        true if is_running => msg!("table-help-rehearses"),
        _ => return save_as_level,
    };
    at_the_price_of_the_record::<G>(shows, save_as_level)
}

/// A long code loses its start, since the seed is at its end.
fn shortened(code: &str, screen: &Screen) -> String {
    // A desktop has enough for a 4×4 board.
    let room = if screen.is_upright_phone() { 22 } else { 37 };
    match code.char_indices().nth_back(room) {
        Some((cut, letter)) => format!("…{}", &code[cut + letter.len_utf8()..]),
        None => code.to_owned(),
    }
}

fn share_row(code: Message) -> impl Bundle {
    let control = |label, icon| button(label).icon_only(icon).face(Face::Paper);
    let share = match IS_A_BROWSER {
        true => control(msg!("link-share"), Icon::Share),
        false => control(msg!("pause-copy"), Icon::Copy),
    };
    let words = children![remark(msg!("pause-share")), (remark(code), one_line())];
    (
        inset(row()),
        children![
            (lines(), words),
            share.triggers(Action::Copy),
            control(msg!("pause-paste"), Icon::Paste).triggers(Action::Paste),
        ],
    )
}

fn save_as_level<G: Showcase>(
    mut saving: ResMut<SavingLevel>,
    table: Res<Table<G>>,
    pack: Res<CurrentPack>,
    keeper: Res<Keeper>,
    speech: Res<Speech>,
    jobs: Res<Jobs>,
) {
    let when = date(jiff::Timestamp::now().as_second()).replace(':', ".");
    let name = format!("{} {when}", speech.say(&G::title()));
    let picture = table.save.origin.picture.as_ref();
    let picture = picture.map(|name| picture_file(name, &pack, &keeper));
    let crop = table.save.origin.crop;
    let (playthrough, folder) = (table.playthrough().clone(), keeper.home().levels());
    jobs.replace(&mut saving.0, move |_| {
        let picture = picture.and_then(|read| read());
        let saved =
            G::as_level(&playthrough, picture.as_deref().map(|file| (file, crop))).map(|content| {
                let mut level = Level::unnamed(content);
                level.name = Some(name.clone());
                levels::save_new(&level, &folder, &name)
            });
        match saved.unwrap_or(Err(std::io::ErrorKind::InvalidData.into())) {
            Ok(file) => Notice::news(msg!("pause-level-saved", path = file.to_string())),
            Err(why) => Notice::refusal(msg!("pause-level-not-saved", cause = why.to_string())),
        }
    });
}

fn report_saving(mut commands: Commands, mut saving: ResMut<SavingLevel>) {
    if let Some(notice) = Job::finish(&mut saving.0) {
        commands.trigger(notice);
    }
}
