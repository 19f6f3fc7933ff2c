//! Dou Dizhu in the menu, the help, the settings and the lists.

use bevy::prelude::*;

use super::counter::spawn_small_cards;
use super::dealing::skill_named;
use super::geometry::CARD_SHAPE;
use crate::app::packs::Look;
use crate::app::pages::{COVER, THUMBNAIL};
use crate::app::table::{Help, Listing};
use crate::app::ui::widgets::{OnPress, choice, picture_at, setting, toggle};
use crate::files::levels::{Content, Level};
use crate::files::store::{Settings, Statistics};
use rules::doudizhu::bot::Skill;
use rules::doudizhu::{Bidding, Card, Doudizhu, Phase, Seat, Setup};
use rules::msg;
use rules::{Game, Message};

impl Listing for Doudizhu {
    fn title() -> Message {
        msg!("doudizhu-table-title")
    }

    fn tagline() -> Message {
        msg!("doudizhu-table-tagline")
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

    fn thumbnail(frame: &mut ChildSpawnerCommands, level: &Level) -> Message {
        const WIDTH: f32 = 50.0;
        let Content::Doudizhu(endgame) = &level.content else {
            return Self::title();
        };
        let game = Self::new(&Setup::Endgame(endgame.clone()));
        let hand = game.hand(Seat::PERSON);
        spawn_small_cards(
            frame,
            hand,
            WIDTH,
            ((THUMBNAIL.x / WIDTH - 1.0) / hand.len() as f32).min(0.32),
        );
        let against: Vec<String> = game.seats()[1..]
            .iter()
            .map(|&seat| game.hand(seat).len().to_string())
            .collect();
        msg!(
            "doudizhu-table-level-note",
            count = hand.len(),
            against = against.join(" + ")
        )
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

    fn tips(&self) -> Vec<Message> {
        let select = msg!("doudizhu-table-tip-select");
        match self.phase() {
            _ if self.is_endgame() => vec![select],
            Phase::Bidding => vec![msg!("doudizhu-table-tip-bid")],
            Phase::Playing => vec![select, msg!("doudizhu-table-tip-counter")],
            _ => Vec::new(),
        }
    }

    fn new_game_options(page: &mut ChildSpawnerCommands, settings: &Settings) {
        let settings = &settings.doudizhu;
        let skills = Skill::ALL.map(|skill| (skill, skill.name()));
        let skill = choice(skills, settings.opponents, |skill| {
            OnPress::set(move |all| all.doudizhu.opponents = skill)
        });
        let styles = [
            (Bidding::Points, msg!("doudizhu-table-by-points")),
            (Bidding::CallAndRob, msg!("doudizhu-table-by-robbing")),
        ];
        let style = choice(styles, settings.bidding, |style| {
            OnPress::set(move |all| all.doudizhu.bidding = style)
        });
        page.spawn(setting(msg!("doudizhu-table-opponents"), skill));
        page.spawn(setting(msg!("doudizhu-table-bidding"), style));
        page.spawn(setting(
            msg!("doudizhu-table-doubling"),
            toggle(settings.doubling, |all| &mut all.doudizhu.doubling),
        ));
        page.spawn(setting(
            msg!("doudizhu-table-no-shuffle"),
            toggle(settings.no_shuffle, |all| &mut all.doudizhu.no_shuffle),
        ));
    }

    fn table_options(page: &mut ChildSpawnerCommands, settings: &Settings) {
        let settings = &settings.doudizhu;
        page.spawn(setting(
            msg!("doudizhu-table-counter"),
            toggle(settings.card_counter, |all| &mut all.doudizhu.card_counter),
        ));
        page.spawn(setting(
            msg!("doudizhu-table-auto-pass"),
            toggle(settings.auto_pass, |all| &mut all.doudizhu.auto_pass),
        ));
    }

    fn category_name(category: &str) -> Message {
        skill_named(category).map_or(Self::levels_title(), Skill::name)
    }

    fn figures(statistics: &Statistics) -> Vec<(Message, Message)> {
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
            (
                msg!("doudizhu-table-endgames-solved"),
                Message::verbatim(statistics.levels.len()),
            ),
        ]
    }
}
