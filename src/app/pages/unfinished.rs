//! The games that were left under way, and the editor's drafts: to go on with, or to discard.

use super::card::{card_columns, corner, spawn_card};
use super::showcase::Showcase;
use crate::app::table::{Discard, GameHistory, Request, Table, table_scene, title_of};
use crate::app::ui::prelude::*;
use crate::files::store::{Record, Save};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<UnfinishedSources>()
        .init_resource::<PagesTurned>()
        .add_systems(OnEnter(Scene::Menu), turn_back)
        .add_page(Overlay::Unfinished, unfinished_page);
}

pub(super) fn of_game<G: Showcase>(app: &mut App) {
    let mut sources = app.world_mut().resource_mut::<UnfinishedSources>();
    sources.0.push((table_scene::<G>(), games_left::<G>));
}

const CARDS_A_PAGE: usize = 30;

type ListUnfinished = fn(&World) -> Vec<Unfinished>;
type Draw = Box<dyn FnOnce(&mut ChildSpawnerCommands)>;

/// A game or a draft in the list.
pub struct Unfinished {
    pub title: Message,
    pub details: Message,
    pub changed_at_ms: Option<i64>,
    pub draw: Draw,
    pub open: OnPress,
    pub discard: OnPress,
    /// What discarding it means.
    pub warning: Message,
}

/// Each belongs to a scene, in which the list shows it alone. The menu shows them all.
#[derive(Resource, Default)]
pub struct UnfinishedSources(pub Vec<(Scene, ListUnfinished)>);

#[derive(Resource, Default)]
struct PagesTurned(usize);

fn turn_back(mut turned: ResMut<PagesTurned>) {
    turned.0 = 0;
}

fn games_left<G: Showcase>(world: &World) -> Vec<Unfinished> {
    let in_play = world
        .get_resource::<Table<G>>()
        .map(|table| table.save.id());
    let entry = |save: &Save<G>| {
        let (shown, category) = (save.clone(), G::category_name(save.origin.category));
        let moves = save.game().move_count();
        Unfinished {
            title: title_of::<G>(&save.origin),
            details: msg!("unfinished-game", category = category, moves = moves),
            changed_at_ms: save.played_at_ms,
            draw: Box::new(move |frame| G::snapshot(frame, &shown)),
            open: OnPress::trigger(Request::Kept(save.id()).of::<G>()),
            discard: OnPress::trigger(Discard(save.clone())),
            warning: match Record::of_forfeit(save) {
                Some(_) => msg!("unfinished-stays-lost"),
                None => msg!("unfinished-is-gone"),
            },
        }
    };
    let history = world.resource::<GameHistory<G>>();
    history.left(in_play).map(entry).collect()
}

fn unfinished_page(
    mut page: Page,
    sources: Res<UnfinishedSources>,
    turned: Res<PagesTurned>,
    scene: Res<State<Scene>>,
    world: &World,
) {
    let shown = (sources.0.iter()).filter(|(own, _)| *scene == Scene::Menu || *scene == *own);
    let mut all = Vec::from_iter(shown.flat_map(|(_, source)| source(world)));
    all.sort_by_key(|entry| std::cmp::Reverse(entry.changed_at_ms));
    let (count, grid) = (all.len(), grid(card_columns(&page)));
    let last = count.saturating_sub(1) / CARDS_A_PAGE;
    let at = turned.0.min(last);
    page.write(
        msg!("unfinished-title"),
        PageWidth::Wide,
        |page| {
            if count == 0 {
                page.spawn(body(msg!("unfinished-none")));
            }
            page.spawn(grid).with_children(|grid| {
                for entry in all.into_iter().skip(at * CARDS_A_PAGE).take(CARDS_A_PAGE) {
                    spawn_entry(grid, entry);
                }
            });
            page.spawn(remark(msg!("unfinished-how")));
        },
        |footer| {
            let turns = [
                (msg!("unfinished-newer"), at.saturating_sub(1)),
                (msg!("unfinished-older"), last.min(at + 1)),
            ];
            for (label, to) in turns.into_iter().filter(|_| last > 0) {
                footer.spawn(
                    button(label)
                        .enabled(to != at)
                        .does(OnPress::new(move |world| {
                            world.insert_resource(PagesTurned(to));
                            world.write_message(RefreshPage);
                        })),
                );
            }
        },
    );
}

fn spawn_entry(grid: &mut ChildSpawnerCommands, entry: Unfinished) {
    let question = Question::new(msg!("unfinished-discard-title"), entry.warning)
        .answer(msg!("unfinished-discard"), entry.discard)
        .or_cancel();
    let discard = button(msg!("unfinished-discard")).icon_only(Icon::Trash);
    let when = (entry.changed_at_ms).map_or(msg!("unfinished-undated"), |at| {
        Message::verbatim(date(at / 1000))
    });
    let draw = |felt: &mut ChildSpawnerCommands| {
        (entry.draw)(felt);
        msg!("unfinished-note", details = entry.details, when = when)
    };
    spawn_card(grid, ("unfinished".into(), entry.title), entry.open, draw).with_child((
        corner(true),
        children![discard.face(Face::Wood).small().triggers(question)],
    ));
}
