//! Dou Dizhu in the menu, the help, the settings and the lists.

use rules::Game;
use rules::doudizhu::bot::Skill;
use rules::doudizhu::{Bidding, Card, Endgame, Host, Setup};

use super::counter::spawn_small_cards;
use super::fan::CARD_SHAPE;
use super::friends::OpenEntrance;
use crate::app::pages::{COVER, Help, Showcase, THUMBNAIL};
use crate::app::ui::prelude::*;
use crate::files::store::{Save, Statistics};
use crate::games::doudizhu::{DoudizhuSettings, Opposition};

impl Showcase for Host {
    fn tagline() -> Message {
        msg!("doudizhu-table-tagline")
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
                    msg!("doudizhu-table-help-plays"),
                    msg!("doudizhu-table-help-plays-text"),
                ),
                (
                    msg!("doudizhu-table-help-score"),
                    msg!("doudizhu-table-help-score-text"),
                ),
                (msg!("help-mouse"), msg!("doudizhu-table-help-mouse")),
            ],
            keys: vec![
                ("← →", msg!("doudizhu-table-key-cursor")),
                ("Space, ↑", msg!("doudizhu-table-key-select")),
                ("↓", msg!("doudizhu-table-key-clear")),
                ("Backspace", msg!("doudizhu-table-key-pass")),
                ("1, 2, 3", msg!("doudizhu-table-key-bid")),
            ],
        }
    }

    fn new_game_options(page: &mut ChildSpawnerCommands, settings: &DoudizhuSettings) {
        let skills = Skill::ALL.map(|skill| (skill, skill.name()));
        let skill = choice(skills, settings.opponents, |skill| {
            OnPress::set(move |own: &mut DoudizhuSettings| own.opponents = skill)
        });
        let styles = [
            (Bidding::Points, msg!("doudizhu-table-by-points")),
            (Bidding::CallAndRob, msg!("doudizhu-table-by-robbing")),
        ];
        let style = choice(styles, settings.bidding, |style| {
            OnPress::set(move |own: &mut DoudizhuSettings| own.bidding = style)
        });
        page.spawn(setting(msg!("doudizhu-table-opponents"), skill));
        page.spawn(setting(msg!("doudizhu-table-bidding"), style));
        page.spawn(setting(
            msg!("doudizhu-table-doubling"),
            toggle(settings.doubling, |own: &mut DoudizhuSettings| {
                &mut own.doubling
            }),
        ));
        page.spawn(setting(
            msg!("doudizhu-table-no-shuffle"),
            toggle(settings.no_shuffle, |own: &mut DoudizhuSettings| {
                &mut own.no_shuffle
            }),
        ));
    }

    fn table_options(page: &mut ChildSpawnerCommands, settings: &DoudizhuSettings) {
        page.spawn(setting(
            msg!("doudizhu-table-counter"),
            toggle(settings.card_counter, |own: &mut DoudizhuSettings| {
                &mut own.card_counter
            }),
        ));
        page.spawn(setting(
            msg!("doudizhu-table-auto-pass"),
            toggle(settings.auto_pass, |own: &mut DoudizhuSettings| {
                &mut own.auto_pass
            }),
        ));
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

    fn figures(opposition: Option<Opposition>, statistics: &Statistics) -> Vec<(Message, Message)> {
        if opposition == Some(Opposition::Endgame) {
            let solved = Message::verbatim(statistics.levels.len());
            return vec![(msg!("doudizhu-table-endgames-solved"), solved)];
        }
        vec![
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
        ]
    }
}

fn spawn_hand(frame: &mut ChildSpawnerCommands, hand: &[Card]) {
    const WIDTH: f32 = 50.0;
    let shown = (THUMBNAIL.x / WIDTH - 1.0) / hand.len().max(1) as f32;
    spawn_small_cards(frame, hand, WIDTH, shown.min(0.32));
}
