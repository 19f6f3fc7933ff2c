//! What is wrong with a file, in the same words as `teahouse check`.

use bevy::prelude::*;
use rules::{Message, msg};

use crate::app::packs::Tone;
use crate::app::ui::focus::FirstFocus;
use crate::app::ui::scene::{ClosePage, Overlay, Pages};
use crate::app::ui::sound::Sound;
use crate::app::ui::theme::{Fill, GAP, TEXT_SMALL};
use crate::app::ui::widgets::{AddPage, Face, Page, PageWidth, RefreshPage, button, column, inset};
use crate::app::ui::words::{anywhere, body, one_line, remark, text};
use crate::files::reader::{Excerpt, Problem, Report};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(close)
        .add_page(Overlay::Problem, problems_page);
}

#[derive(Event, Clone)]
pub struct ShowProblems(pub Report);

/// The file whose problems may be on show is sound again.
#[derive(Event)]
pub struct ProblemsMended;

#[derive(Resource)]
struct Shown(Report);

fn open(show: On<ShowProblems>, mut commands: Commands, mut refresh: MessageWriter<RefreshPage>) {
    commands.insert_resource(Shown(show.0.clone()));
    commands.trigger(Overlay::Problem);
    commands.trigger(Sound::Refuse);
    refresh.write_default();
}

fn close(_: On<ProblemsMended>, mut commands: Commands, pages: Res<Pages>) {
    if pages.top() == Overlay::Problem {
        commands.trigger(ClosePage);
    }
}

fn problems_page(mut page: Page, shown: Res<Shown>) {
    page.write(
        msg!("problems-title"),
        PageWidth::Wide,
        |page| {
            for problem in shown.0.problems() {
                spawn_problem(page, problem);
            }
            if shown.0.omitted() > 0 {
                page.spawn(remark(msg!("problems-more", count = shown.0.omitted())));
            }
        },
        |footer| {
            footer.spawn((
                FirstFocus,
                button(msg!("close")).face(Face::Accent).triggers(ClosePage),
            ));
        },
    );
}

fn spawn_problem(page: &mut ChildSpawnerCommands, problem: &Problem) {
    page.spawn(inset(Node {
        row_gap: px(4),
        ..column()
    }))
    .with_children(|entry| {
        entry.spawn((remark(Message::verbatim(problem.place())), anywhere()));
        entry.spawn((body(problem.sentence()), anywhere()));
        if let Some(excerpt) = &problem.excerpt {
            entry.spawn(marked_line(excerpt));
        }
    });
}

fn marked_line(excerpt: &Excerpt) -> impl Bundle + use<> {
    // Spaces at the end of a text take no room, unless they are of the unbreakable kind.
    let part = |words: &str, tone| {
        (
            text(
                Message::verbatim(words.replace(' ', "\u{a0}")),
                TEXT_SMALL,
                tone,
            ),
            one_line(),
            Node {
                flex_shrink: 0.0,
                ..default()
            },
        )
    };
    let line = Node {
        padding: UiRect::axes(px(GAP), px(4)),
        border_radius: BorderRadius::all(px(6)),
        overflow: Overflow::clip_x(),
        ..default()
    };
    // Where the line is too long, its start gives way before the fault does.
    let start = Node {
        min_width: px(0),
        justify_content: JustifyContent::End,
        overflow: Overflow::clip_x(),
        ..default()
    };
    let rest = Node {
        flex_basis: px(0),
        flex_grow: 1.0,
        min_width: px(0),
        ..default()
    };
    let fault = Node {
        min_width: px(GAP),
        flex_shrink: 0.0,
        ..default()
    };
    (
        line,
        Fill(Tone::Paper),
        children![
            (
                start,
                children![part(excerpt.before.trim_start(), Tone::Ink)]
            ),
            (
                fault,
                Fill(Tone::Accent),
                children![part(&excerpt.fault, Tone::AccentInk)]
            ),
            (rest, children![part(&excerpt.after, Tone::Ink)]),
        ],
    )
}
