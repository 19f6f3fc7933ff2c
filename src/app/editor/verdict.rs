//! What the checks found, at the foot of the card: the count, the problems and the win rate.

use std::mem::discriminant;

use rules::Explain;
use rules::sheep::drawing::Piece;
use rules::sheep::{LayoutProblem, Place};

use super::checks::{Checks, Forecast};
use super::view::Viewport;
use super::work::{Editing, Work};
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fill_verdict.in_set(Editing::Fill));
}

#[derive(Component)]
pub(super) struct VerdictBox;

fn fill_verdict(
    mut commands: Commands,
    verdict: Single<(Entity, Ref<VerdictBox>)>,
    checks: Res<Checks>,
    work: Res<Work>,
) {
    if !checks.is_changed() && !verdict.1.is_added() {
        return;
    }
    let count = work.drawing().tile_count();
    let mut verdict = commands.entity(verdict.0);
    verdict
        .despawn_related::<Children>()
        .with_children(|lines| {
            lines.spawn(text(
                msg!("editor-count", count = count),
                TEXT_BODY,
                Tone::Ink,
            ));
            match count % 3 {
                _ if count == 0 => lines.spawn(remark(msg!("editor-empty"))),
                0 => lines.spawn(finding(Icon::Check, msg!("editor-triples"), Tone::Ink)),
                over => {
                    let mend = msg!("editor-not-triples", add = 3 - over, remove = over);
                    lines.spawn(finding(Icon::Warning, mend, Tone::AccentOnPaper))
                }
            };
            spawn_problems(lines, &checks);
            let rate = match &checks.forecast {
                Forecast::None => msg!("editor-rate-none"),
                Forecast::Pending => msg!("editor-rate-pending"),
                Forecast::Known(Ok(rate)) => msg!("editor-rate", percent = rate.percent()),
                Forecast::Known(Err(error)) => {
                    lines.spawn(finding(Icon::Warning, error.explain(), Tone::AccentOnPaper));
                    return;
                }
            };
            lines.spawn(finding(Icon::Statistics, rate, Tone::Ink));
        });
}

/// One line for each sort of problem; the board marks every instance.
fn spawn_problems(lines: &mut ChildSpawnerCommands, checks: &Checks) {
    use LayoutProblem::{NoTiles, NotTriples};
    let mut told = Vec::new();
    for problem in &checks.problems {
        if matches!(problem, NoTiles | NotTriples { .. }) || told.contains(&discriminant(problem)) {
            continue;
        }
        told.push(discriminant(problem));
        let mut line = lines.spawn(finding(
            Icon::Warning,
            problem.explain(),
            Tone::AccentOnPaper,
        ));
        if let Some(&place) = checks.places_of(problem).first() {
            let show = button(msg!("editor-show-problem")).icon_only(Icon::Forward);
            line.with_child(show.small().face(Face::Paper).does(go_to(place)));
        }
    }
}

fn go_to(place: Place) -> OnPress {
    OnPress::new(move |world| {
        world.resource_mut::<Work>().easel.select_place(place);
        (world.resource_mut::<Viewport>()).reveal(Piece::from(place).area());
    })
}

fn finding(symbol: Icon, words: Message, tone: Tone) -> impl Bundle {
    let wrapping = Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        ..default()
    };
    (
        row(),
        children![
            icon(symbol, 18.0, tone),
            (wrapping, text(words, TEXT_SMALL, tone))
        ],
    )
}
