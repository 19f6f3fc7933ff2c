//! Dou Dizhu in the menu, the help, the settings and the lists.

use rules::Game;
use rules::doudizhu::{Card, Endgame, Host, Setup};

use super::faces::{CardFace, spawn_small_cards};
use super::fan::CARD_SHAPE;
use super::friends::OpenEntrance;
use super::score_sheet::SCORE_SHEET;
use super::{lesson, options};
use crate::app::pages::{COVER, Help, Showcase, THUMBNAIL};
use crate::app::table::Table;
use crate::app::ui::prelude::*;
use crate::files::store::{Record, Save, Statistics};
use crate::games::doudizhu::{DoudizhuSettings, Opposition, Standing, wins_by_role};

impl Showcase for Host {
    fn tagline() -> Message {
        msg!("doudizhu-table-tagline")
    }

    fn first_draft() -> Option<Endgame> {
        "34AA2/QQK".parse().ok()
    }

    fn menu_button() -> Option<(Message, Icon, OnPress)> {
        let open = OnPress::trigger(OpenEntrance);
        Some((msg!("friends-title"), Icon::Friends, open))
    }

    fn levels_title() -> Message {
        msg!("doudizhu-table-endgames")
    }

    fn cover(frame: &mut ChildSpawnerCommands) {
        let size = CARD_SHAPE * 88.0;
        let cards = ["Kc", "Ah", "2s", "B", "R"]
            .into_iter()
            .filter_map(|name| name.parse::<Card>().ok());
        for (card, from_middle) in cards.zip([-2.0f32, -1.0, 0.0, 1.0, 2.0]) {
            let corner = (COVER - size) / 2.0
                + Vec2::new(26.0 * from_middle, 3.0 * from_middle.powi(2) - 6.0);
            let turned = UiTransform::from_rotation(Rot2::degrees(9.0 * from_middle));
            frame.spawn((picture_at(Look::Card(card.index()), corner, size), turned));
        }
    }

    fn thumbnail(frame: &mut ChildSpawnerCommands, endgame: &Endgame) -> Message {
        let host = Self::new(&Setup::Endgame(endgame.clone()));
        let view = host.view(host.person());
        let counts = view
            .seats()
            .iter()
            .map(|&seat| view.count(seat).to_string());
        let (hand, against) = (view.hand(), Vec::from_iter(counts.skip(1)));
        spawn_hand(frame, hand);
        msg!(
            "doudizhu-table-level-note",
            count = hand.len(),
            against = against.join(" + ")
        )
    }

    fn snapshot(frame: &mut ChildSpawnerCommands, save: &Save<Self>) {
        spawn_hand(frame, save.game().view(save.game().person()).hand());
    }

    fn help() -> Help {
        Help {
            rules: vec![
                (msg!("help-aim"), msg!("doudizhu-table-help-aim")),
                (
                    msg!("doudizhu-table-help-turns"),
                    msg!("doudizhu-table-help-turns-text"),
                ),
                (
                    msg!("doudizhu-table-help-score"),
                    msg!("doudizhu-table-help-score-text"),
                ),
                (
                    msg!("doudizhu-table-open-hands"),
                    msg!("doudizhu-table-help-open-hands"),
                ),
                (msg!("help-mouse"), msg!("doudizhu-table-help-mouse")),
            ],
            keys: vec![
                ("← →", msg!("doudizhu-table-key-cursor")),
                ("Space, ↑", msg!("doudizhu-table-key-select")),
                ("↓", msg!("doudizhu-table-key-clear")),
                ("Backspace", msg!("doudizhu-table-key-pass")),
                ("1, 2, 3", msg!("doudizhu-table-key-bid")),
                ("T", msg!("doudizhu-table-key-next-play")),
                ("G", msg!("doudizhu-table-key-group")),
                ("L", msg!("doudizhu-table-key-tricks")),
            ],
            lesson: Some(lesson::spawn),
        }
    }

    fn new_game_options(page: &mut ChildSpawnerCommands, settings: &DoudizhuSettings) {
        options::for_a_new_game(page, settings);
    }

    fn table_options(page: &mut ChildSpawnerCommands, settings: &DoudizhuSettings) {
        options::at_the_table(page, settings);
    }

    fn pause_buttons(grid: &mut ChildSpawnerCommands, table: &Table<Self>) {
        if table.save.origin.in_match.is_some() {
            grid.spawn(
                button(msg!("friends-sheet"))
                    .icon(Icon::Flag)
                    .triggers(SCORE_SHEET),
            );
        }
    }

    fn category_name(opposition: Opposition) -> Message {
        match opposition {
            Opposition::Computers(skill) => skill.name(),
            Opposition::Endgame => Self::levels_title(),
            Opposition::Friends => msg!("friends-category"),
        }
    }

    fn total_of(opposition: Opposition) -> Option<Message> {
        matches!(opposition, Opposition::Computers(_)).then(|| msg!("doudizhu-table-all-deals"))
    }

    fn figures(
        opposition: Option<Opposition>,
        statistics: &Statistics,
        results: &[&Record<Opposition>],
    ) -> Vec<(Message, Message)> {
        if opposition == Some(Opposition::Endgame) {
            let solved = Message::verbatim(statistics.levels.len());
            return vec![(msg!("doudizhu-table-endgames-solved"), solved)];
        }
        let [as_landlord, as_farmer] =
            wins_by_role(results.iter().copied()).map(|(won, played)| {
                let share = (100 * won).checked_div(played);
                share.map_or(msg!("statistics-no-figure"), |share| {
                    msg!("per-cent", value = share)
                })
            });
        let mut figures = vec![
            (msg!("doudizhu-table-as-landlord"), as_landlord),
            (msg!("doudizhu-table-as-farmer"), as_farmer),
            (
                msg!("doudizhu-table-running-score"),
                Message::verbatim(statistics.points),
            ),
            (
                msg!("doudizhu-table-best-win"),
                statistics
                    .best_points
                    .map_or(msg!("statistics-no-figure"), Message::verbatim),
            ),
        ];
        if opposition.is_none() {
            let standing = Standing::of(results.iter().copied());
            figures.insert(
                0,
                (
                    msg!("doudizhu-rank", title = standing.title()),
                    Message::verbatim(standing.rating),
                ),
            );
        }
        figures
    }
}

fn spawn_hand(frame: &mut ChildSpawnerCommands, hand: &[Card]) {
    const WIDTH: f32 = 50.0;
    let shown = (THUMBNAIL.x / WIDTH - 1.0) / hand.len().max(1) as f32;
    spawn_small_cards(frame, &CardFace::of_all(hand, None), WIDTH, shown.min(0.32));
}
