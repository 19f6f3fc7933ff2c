//! The end of a game: a sound, confetti for a win, and after a moment the result page.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{LeaveTable, Mode, Moved, Request, Table, TableGame, at_table, table_scene, watch};
use crate::app::frame::Step;
use crate::app::packs::{Figure, Icon, Look, Tone};
use crate::app::ui::confetti::Celebrate;
use crate::app::ui::focus::FirstFocus;
use crate::app::ui::levels::{OpenLevel, level_after};
use crate::app::ui::motion::Tempo;
use crate::app::keeper::Keeper;
use crate::app::ui::scene::{Overlay, Pages, Scene};
use crate::app::ui::sound::Sound;
use crate::app::ui::theme::{MARGIN, TEXT_BODY};
use crate::app::ui::widgets::{Face, Page, PageWidth, button, column, picture, row, spacer};
use crate::app::ui::words::{body, remark, text};
use crate::files::store::Statistics;
use rules::msg;
use rules::{Game, Message, Outcome};

pub(super) fn plugin<G: TableGame>(app: &mut App) {
    app.init_resource::<ResultDue>()
        .add_observer(mark_the_end::<G>)
        .add_systems(
            OnEnter(table_scene::<G>()),
            return_to_result::<G>.run_if(at_table::<G>),
        )
        .add_systems(
            Update,
            open_result.run_if(at_table::<G>).in_set(Step::Decide),
        );
}

/// Time to see the last move before the page covers it.
const PAUSE: Duration = Duration::from_millis(1300);

#[derive(Resource, Default)]
struct ResultDue(Option<Duration>);

fn mark_the_end<G: Game>(
    _: On<Moved<G>>,
    mut commands: Commands,
    mut due: ResMut<ResultDue>,
    table: Res<Table<G>>,
    tempo: Tempo,
) {
    let outcome = table.game().outcome().filter(|_| !table.is_replay());
    due.0 = outcome.map(|_| tempo.after(PAUSE));
    match outcome {
        Some(Outcome::Won) => {
            commands.trigger(Sound::Win);
            commands.trigger(Celebrate);
        }
        Some(Outcome::Lost) => commands.trigger(Sound::Lose),
        None => {}
    }
}

fn return_to_result<G: Game>(mut due: ResMut<ResultDue>, table: Res<Table<G>>) {
    due.0 = (!table.is_replay() && !table.is_live()).then_some(Duration::ZERO);
}

fn open_result(
    mut commands: Commands,
    mut due: ResMut<ResultDue>,
    mut tempo: Tempo,
    pages: Res<Pages>,
) {
    if !pages.any_open() && due.0.take_if(|&mut at| tempo.reached(at)).is_some() {
        commands.trigger(Overlay::Result);
    }
}

/// Writes the parts of a result page that are the same in every game.
#[derive(SystemParam)]
pub struct ResultPage<'w, 's, G: TableGame> {
    page: Page<'w, 's>,
    pub table: Res<'w, Table<G>>,
    keeper: Res<'w, Keeper>,
}

impl<G: TableGame> ResultPage<'_, '_, G> {
    /// Of the games in this one's category, or of all.
    pub fn statistics(&self, by_category: bool) -> Statistics {
        let category = by_category.then_some(self.table.save.origin.category.as_str());
        Statistics::of(&self.keeper.records::<G>(), category)
    }

    pub fn write(
        &mut self,
        title: Message,
        summary: Message,
        details: impl FnOnce(&mut ChildSpawnerCommands),
    ) {
        let save = &self.table.save;
        let won = self.table.game().outcome() == Some(Outcome::Won);
        let on_trial = matches!(self.table.mode, Mode::Trial);
        let statistics = self.statistics(true);
        let counts = won && !save.assisted && !on_trial;
        let is_best = counts
            && G::IS_A_RACE
            && statistics.best_time_ms == Some(save.elapsed_ms)
            && statistics.winning_times_ms.len() > 1;
        let next_level = (save.origin.level.as_deref().filter(|_| won)).and_then(level_after::<G>);
        self.page.write(
            title,
            PageWidth::Medium,
            |page| {
                page.spawn(Node {
                    column_gap: px(MARGIN),
                    ..row()
                })
                .with_children(|banner| {
                    let figure = if won { Figure::Trophy } else { Figure::Teapot };
                    banner.spawn(picture(Look::Figure(figure), Vec2::splat(64.0)));
                    banner
                        .spawn(Node {
                            flex_shrink: 1.0,
                            row_gap: px(2),
                            ..column()
                        })
                        .with_children(|lines| {
                            lines.spawn(body(summary));
                            if is_best {
                                lines.spawn(text(
                                    msg!("result-best-time"),
                                    TEXT_BODY,
                                    Tone::AccentOnPaper,
                                ));
                            } else if won && save.assisted {
                                lines.spawn(remark(msg!("result-assisted")));
                            }
                        });
                });
                details(page);
            },
            |footer| {
                if on_trial {
                    footer.spawn(
                        button(msg!("table-new-game"))
                            .icon(Icon::Restart)
                            .triggers(Request::Restart.of::<G>()),
                    );
                    footer.spawn((
                        FirstFocus,
                        button(msg!("result-back-to-editor"))
                            .face(Face::Accent)
                            .triggers(LeaveTable),
                    ));
                    return;
                }
                footer.spawn(
                    button(msg!("pause-main-menu"))
                        .icon_only(Icon::Menu)
                        .triggers(Scene::Menu),
                );
                footer.spawn(
                    button(msg!("replay-watch"))
                        .icon(Icon::Play)
                        .does(watch(save.clone(), 0)),
                );
                footer.spawn(spacer());
                let another = button(msg!("table-new-game")).icon(Icon::New);
                match next_level {
                    Some(key) => {
                        footer.spawn(another.triggers(Request::Another.of::<G>()));
                        let next = button(msg!("result-next-level"))
                            .icon(Icon::Forward)
                            .face(Face::Accent);
                        footer.spawn((FirstFocus, next.triggers(OpenLevel { key, seed: None })))
                    }
                    None => footer.spawn((
                        FirstFocus,
                        another
                            .face(Face::Accent)
                            .triggers(Request::Another.of::<G>()),
                    )),
                };
            },
        );
    }
}
