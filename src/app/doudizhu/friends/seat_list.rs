//! The three seats in the lobby: who sits there and how far they are, or a computer to put there.

use rules::doudizhu::Seat;
use rules::doudizhu::bot::Skill;
use rules::doudizhu::network::{Sitter, TableView, ToServer};

use super::names::{joined, name_of};
use super::visit::{Tell, Visit};
use crate::app::doudizhu::characters::{Character, Mood};
use crate::app::ui::prelude::*;

const PORTRAIT_SIDE: f32 = 44.0;

pub(super) fn spawn_seats(list: &mut ChildSpawnerCommands, visit: &Visit, view: &TableView) {
    let next_free = Seat::ALL.into_iter().find(|&it| view.seats[it].is_none());
    for seat in Seat::ALL {
        let line = Node {
            min_height: px(PORTRAIT_SIDE + GAP),
            padding: UiRect::axes(px(GAP), px(4)),
            border_radius: BorderRadius::all(px(BUTTON_RADIUS)),
            ..row()
        };
        (list.spawn((line, Fill(Tone::Inset)))).with_children(|line| match &view.seats[seat] {
            Some(sitter) => spawn_sitter(line, visit, view, seat, sitter),
            None if visit.is_opener() && next_free == Some(seat) => spawn_computers(line),
            None => _ = line.spawn(remark(msg!("friends-waiting-for-a-friend"))),
        });
    }
}

fn spawn_sitter(
    line: &mut ChildSpawnerCommands,
    visit: &Visit,
    view: &TableView,
    seat: Seat,
    sitter: &Sitter,
) {
    let (player, total) = (&sitter.player, view.sheet.totals[seat]);
    let facts = [
        (seat == visit.seat()).then(|| msg!("doudizhu-table-you")),
        Some(match sitter {
            _ if player.computer.is_some() => msg!("friends-computer"),
            Sitter { away: true, .. } => msg!("friends-away"),
            Sitter { ready: true, .. } => msg!("friends-is-ready"),
            _ => msg!("friends-not-ready"),
        }),
        player.computer.map(Skill::name),
        (view.sheet.played > 0).then(|| msg!("doudizhu-table-score", points = total)),
    ];
    let face = Character(player.portrait).face(Mood::Calm);
    line.spawn(picture(face, Vec2::splat(PORTRAIT_SIDE)));
    line.spawn(lines()).with_children(|lines| {
        lines.spawn((body(name_of(player)), one_line()));
        if let Some(facts) = joined(facts.into_iter().flatten()) {
            lines.spawn((remark(facts), one_line()));
        }
    });
    if sitter.ready {
        line.spawn(icon(Icon::Check, 26.0, Tone::AccentOnPaper));
    }
    if visit.is_opener() && seat != visit.seat() {
        let mut remove = OnPress::trigger(Tell(ToServer::Remove { seat }));
        if player.computer.is_none() {
            let text = msg!("friends-remove-text", name = name_of(player));
            let question = Question::new(msg!("friends-remove"), text);
            remove = OnPress::trigger(question.answer(msg!("friends-remove"), remove).or_cancel());
        }
        let button = button(msg!("friends-remove")).icon_only(Icon::Close);
        line.spawn(button.small().does(remove));
    }
}

fn spawn_computers(line: &mut ChildSpawnerCommands) {
    let whole = Node {
        flex_grow: 1.0,
        flex_shrink: 1.0,
        min_width: px(0),
        row_gap: px(0),
        ..column()
    };
    line.spawn(whole).with_children(|whole| {
        whole.spawn(remark(msg!("friends-or-a-computer")));
        let buttons = Node {
            column_gap: px(0),
            ..row()
        };
        whole.spawn(buttons).with_children(|buttons| {
            for level in Skill::ALL {
                let add = button(level.name()).face(Face::Paper).small().growing();
                buttons.spawn(add.triggers(Tell(ToServer::AddComputer { level })));
            }
        });
    });
}
