//! The lesson: a practice board on which each step of the row-by-row method is shown and explained.

use rules::Explain;
use rules::fifteen::{Board, Fifteen, Size, Slide, next_task};

use super::geometry::{Geometry, Stand};
use crate::app::pages::ResultPage;
use crate::app::table::{Mode, SitDown, Suggest, Table, at_table, table_changed};
use crate::app::ui::prelude::*;
use crate::files::store::{Origin, Save};
use crate::games::fifteen::Discipline;

pub(super) fn plugin(app: &mut App) {
    let is_due = table_changed::<Fifteen>.or_eager(resource_exists_and_changed::<Geometry>);
    app.add_systems(
        Update,
        (teach.run_if(at_table::<Fifteen>).run_if(is_due)).in_set(Step::Arrange),
    );
}

/// Each side with the seed of a board that needs every part of the method.
const LESSONS: [(usize, u64); 2] = [(3, 82), (4, 3)];

#[derive(Component, Default)]
struct Teaching;

pub(super) fn lesson_button() -> impl Bundle {
    button(msg!("fifteen-lesson"))
        .icon(Icon::Lesson)
        .does(begin(0))
}

fn begin(lesson: usize) -> OnPress {
    OnPress::new(move |world| {
        let (side, seed) = LESSONS[lesson];
        let size = Size::new(side, side).unwrap_or_default();
        let discipline = Discipline {
            size,
            is_set: true,
            has_picture: false,
            run: None,
        };
        let origin = Origin {
            title: Some(world.resource::<Speech>().say(&msg!("fifteen-lesson"))),
            is_practice: true,
            ..Origin::new(discipline, Some(seed))
        };
        let mut save = Save::<Fifteen>::new(Board::scrambled(size, seed), origin);
        save.assisted = true;
        world.trigger(SitDown(Table::fresh(save, Mode::Play)));
    })
}

fn teach(
    mut commands: Commands,
    mut panel: Panel<Teaching>,
    table: Res<Table<Fifteen>>,
    geometry: Res<Geometry>,
) {
    panel.clear();
    let (board, is_a_lesson) = (
        table.game().board(),
        table.save.origin.is_practice && table.is_live(),
    );
    let Some(task) = is_a_lesson.then(|| next_task(board)).flatten() else {
        return;
    };
    commands.trigger(Suggest::<Fifteen>(Slide::group(&task.moves)[0]));
    let over = |cell, depth| {
        Spot {
            depth,
            ..geometry.spot(cell)
        }
        .transform()
    };
    for &(tile, goal) in &task.goals {
        let flag = Spot {
            depth: 19.0,
            ..geometry.spot(goal)
        };
        let flag = Spot {
            centre: flag.centre + Vec2::new(0.29, -0.29) * flag.width,
            ..flag
        };
        panel.spawn((
            Look::Icon(Icon::Flag).in_sprite(Vec2::splat(0.3)),
            Ink(Tone::Accent),
            flag.transform(),
        ));
        if let Some(cell) = board.cell_of(tile) {
            panel.spawn((
                Look::Shape(Shape::Ring).in_sprite(Vec2::splat(0.72)),
                Ink(Tone::Accent),
                over(cell, 18.0),
            ));
        }
    }
    let card = Node {
        flex_grow: 1.0,
        flex_shrink: 1.0,
        padding: UiRect::all(px(12)),
        border_radius: BorderRadius::all(px(PANEL_RADIUS)),
        ..column()
    };
    let size = if matches!(geometry.stand, Stand::InTheWings(_)) {
        TextSize::SMALL
    } else {
        TextSize::BODY
    };
    let place = Node {
        align_items: AlignItems::Center,
        ..node_at(geometry.scoreboard)
    };
    let words = children![
        size.text(task.explain(), Tone::Ink),
        remark(msg!("fifteen-lesson-follow"))
    ];
    panel.spawn((place, children![(card, Fill(Tone::Paper), words)]));
}

pub(super) fn write_result(mut result: ResultPage<Fifteen>) {
    let side = result.table.game().board().size().width();
    let next = LESSONS.iter().position(|&(larger, _)| larger > side);
    result.write(
        msg!("fifteen-table-solved"),
        msg!("fifteen-lesson-done"),
        |page| {
            if let Some(next) = next {
                page.spawn(
                    button(msg!("fifteen-lesson-next"))
                        .icon(Icon::Lesson)
                        .does(begin(next)),
                );
            }
            page.spawn(remark(msg!("fifteen-lesson-hints")));
        },
    );
}
