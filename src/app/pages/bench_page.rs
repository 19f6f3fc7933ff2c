//! The parts of a level's own page that are the same in every game: its name, its pack and its place.

use bevy::ecs::system::SystemParam;
use bevy::text::{EditableText, TextEditChange};

use super::bench::{BENCH, Bench};
use super::course::LONGEST_DESCRIPTION;
use super::showcase::Showcase;
use crate::app::ui::prelude::*;
use crate::app::ui::scene::ClosePage;
use crate::app::ui::widgets::text_field;
use crate::files::packs;

pub(super) fn of_game<G: Showcase>(app: &mut App) {
    app.add_observer(take_typing::<G>);
    if G::first_draft().is_none() {
        let plain = |mut page: BenchPage<G>| page.write(PageWidth::Medium, |_| {});
        app.add_page(BENCH, plain.run_if(resource_exists::<Bench<G>>));
    }
}

const LONGEST_NAME: usize = 200;

#[derive(Component, Clone, Copy)]
enum Typed {
    Name,
    Description,
}

#[derive(SystemParam)]
pub struct BenchPage<'w, 's, G: Showcase> {
    page: Page<'w, 's>,
    pub bench: Res<'w, Bench<G>>,
}

impl<G: Showcase> BenchPage<'_, '_, G> {
    /// `details` is the game's own part.
    pub fn write(&mut self, width: PageWidth, details: impl FnOnce(&mut ChildSpawnerCommands)) {
        let (bench, level) = (&*self.bench, &self.bench.level);
        let typed = |caption, text: &Option<String>, longest, mark: Typed| {
            text_field(
                caption,
                (text.as_deref().unwrap_or_default(), longest),
                mark,
            )
        };
        self.page.write(
            msg!("bench-title", game = G::title()),
            width,
            |page| {
                page.spawn(typed(
                    msg!("editor-name"),
                    &level.name,
                    LONGEST_NAME,
                    Typed::Name,
                ));
                details(page);
                page.spawn(typed(
                    msg!("editor-description"),
                    &level.description,
                    LONGEST_DESCRIPTION,
                    Typed::Description,
                ));
                page.spawn(setting_list())
                    .with_children(|list| spawn_settings(list, bench));
            },
            |footer| {
                for (label, symbol, action) in [
                    (
                        msg!("bench-delete"),
                        Icon::Trash,
                        Bench::<G>::delete as fn(&mut World),
                    ),
                    (msg!("bench-copy"), Icon::Duplicate, Bench::<G>::copy),
                ] {
                    if bench.file.is_some() && !bench.is_unfinished {
                        footer.spawn(button(label).icon(symbol).does(OnPress::new(action)));
                    }
                }
                footer.spawn(spacer());
                let play = button(msg!("editor-play"))
                    .icon(Icon::Play)
                    .enabled(!bench.is_unfinished);
                footer.spawn(play.does(OnPress::new(Bench::<G>::play)));
                let save = OnPress::new(|world| {
                    if Bench::<G>::save(world).is_some() {
                        world.trigger(ClosePage);
                    }
                });
                let done = button(msg!("bench-done"))
                    .icon(Icon::Check)
                    .face(Face::Accent);
                footer.spawn((FirstFocus, done.enabled(!bench.is_unfinished).does(save)));
            },
        );
    }
}

fn spawn_settings<G: Showcase>(list: &mut ChildSpawnerCommands, bench: &Bench<G>) {
    if !bench.packs.is_empty() {
        let named = bench
            .level
            .pack
            .as_ref()
            .and_then(|name| packs::named(name, &bench.packs));
        let own = bench
            .packs
            .iter()
            .map(|pack| (Some(pack.id.clone()), pack.title.clone()));
        let packs = [(None, msg!("bench-any-pack"))].into_iter().chain(own);
        let choose =
            |id: Option<String>| Bench::<G>::change(move |level| level.pack.clone_from(&id));
        list.spawn(setting(
            msg!("bench-pack"),
            choice(packs, named.map(|pack| pack.id.clone()), choose),
        ));
    }
    if let Some((number, count @ 2..)) = bench.place {
        let shift = |by: i32| OnPress::new(move |world| Bench::<G>::shift(world, by as isize));
        list.spawn(setting(
            msg!("bench-place"),
            stepper(Message::verbatim(format!("{number}/{count}")), shift),
        ));
    }
}

fn take_typing<G: Showcase>(
    change: On<TextEditChange>,
    mut bench: If<ResMut<Bench<G>>>,
    fields: Query<(&Typed, &EditableText)>,
) {
    if let Ok((field, text)) = fields.get(change.event_target()) {
        let typed = Some(text.value().to_string()).filter(|text| !text.is_empty());
        match field {
            Typed::Name => bench.level.name = typed,
            Typed::Description => bench.level.description = typed,
        }
    }
}
