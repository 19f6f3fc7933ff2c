//! The parts of a result page that are the same in every game.

use bevy::ecs::system::SystemParam;
use rules::Outcome;

use super::calendar::{dailies, today};
use super::course::Course;
use super::showcase::Showcase;
use crate::app::table::{GameHistory, LeaveTable, Mode, Request, Table, watch};
use crate::app::ui::prelude::*;
use crate::files::store::Statistics;

#[derive(SystemParam)]
pub struct ResultPage<'w, 's, G: Showcase> {
    page: Page<'w, 's>,
    pub table: Res<'w, Table<G>>,
    pub history: Res<'w, GameHistory<G>>,
    course: Res<'w, Course>,
}

impl<G: Showcase> ResultPage<'_, '_, G> {
    /// Of the games in this one's category, or of all.
    pub fn statistics(&self, by_category: bool) -> Statistics {
        let (own, results) = (self.table.save.origin.category, self.history.results(None));
        Statistics::of(
            (results.into_iter()).filter(|result| !by_category || result.origin.category == own),
        )
    }

    /// After a daily game: the name of that figure, and the days in a row.
    pub fn daily_streak(&self) -> Option<(Message, Message)> {
        self.table.save.origin.daily.as_ref()?;
        let days = dailies(&self.history).streak(today());
        Some((msg!("daily-streak"), Message::verbatim(days)))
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
            && statistics.times_ms.iter().flatten().count() > 1;
        let next_level = self.course.next.clone().filter(|_| won);
        let is_small = self.page.screen().is_small();
        // A page that stands aside has one short row for its buttons.
        let is_terse = G::RESULT_WIDTH == PageWidth::Aside;
        self.page.write(
            title,
            G::RESULT_WIDTH,
            |page| {
                page.spawn(Node {
                    column_gap: px(MARGIN),
                    ..row()
                })
                .with_children(|banner| {
                    let figure = if won { Figure::Trophy } else { Figure::Teapot };
                    banner.spawn(picture(
                        Look::Figure(figure),
                        Vec2::splat(if is_small { 44.0 } else { 64.0 }),
                    ));
                    banner
                        .spawn(Node {
                            flex_shrink: 1.0,
                            min_width: px(0),
                            row_gap: px(2),
                            ..column()
                        })
                        .with_children(|lines| {
                            lines.spawn(body(summary));
                            if is_best {
                                lines.spawn(
                                    TextSize::BODY
                                        .text(msg!("result-best-time"), Tone::AccentOnPaper),
                                );
                            } else if won && save.assisted && !save.origin.is_practice {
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
                        .icon(Icon::Menu)
                        .label_shown(is_small && !is_terse)
                        .triggers(Scene::Menu),
                );
                footer.spawn(
                    button(msg!("replay-watch"))
                        .icon(Icon::Play)
                        .label_shown(!is_terse)
                        .does(watch(save.clone(), 0)),
                );
                footer.spawn(spacer());
                if !won && save.origin.daily.is_some() && G::invites_retries(&save.origin) {
                    let again = button(msg!("daily-retry"))
                        .icon(Icon::Restart)
                        .face(Face::Accent);
                    footer.spawn((FirstFocus, again.triggers(Request::Restart.of::<G>())));
                    return;
                }
                let another = button(msg!("table-new-game")).icon(Icon::New);
                match next_level {
                    Some(start) => {
                        footer.spawn(
                            another
                                .label_shown(!is_terse)
                                .triggers(Request::Another.of::<G>()),
                        );
                        let next = button(msg!("result-next-level"))
                            .icon(Icon::Forward)
                            .face(Face::Accent);
                        footer.spawn((FirstFocus, next.triggers(start)))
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
