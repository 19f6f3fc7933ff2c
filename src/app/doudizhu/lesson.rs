//! The part of the help that is drawn in cards: their order, the plays, and wild cards.

use rules::doudizhu::{Card, Hand, Rank};

use super::faces::{CardFace, spawn_small_cards};
use crate::app::ui::prelude::*;

const CARD_WIDTH: f32 = 44.0;
const PLAYS: [&str; 13] = [
    "7",
    "77",
    "777",
    "7773",
    "77733",
    "34567",
    "334455",
    "333444",
    "33344479",
    "3334447799",
    "888835",
    "8888",
    "BR",
];
/// Each with a jack as the wild card, and the ranks that it is read as.
const WILD_PLAYS: [(&str, &str); 3] = [("34J67", "34567"), ("999J", "9999"), ("JJJJ", "JJJJ")];

/// With the suits in turn, so that a run is not all of one.
fn cards_of(ranks: impl Iterator<Item = Rank>) -> Vec<Card> {
    let card = |(place, rank): (usize, Rank)| {
        let suits = Vec::from_iter(Card::all().filter(|card| card.rank() == rank));
        suits[place % suits.len()]
    };
    ranks.enumerate().map(card).collect()
}

pub(super) fn spawn(page: &mut ChildSpawnerCommands) {
    page.spawn(section(msg!("doudizhu-table-help-order")));
    spawn_small_cards(
        page,
        &CardFace::of_all(&cards_of(Rank::all().rev()), None),
        CARD_WIDTH,
        0.42,
    );
    page.spawn(section(msg!("doudizhu-table-help-plays")));
    spawn_examples(page, PLAYS.map(|ranks| (ranks, ranks)), None);
    page.spawn(body(msg!("doudizhu-table-help-plays-text")));
    page.spawn(section(msg!("doudizhu-table-wild-cards")));
    spawn_examples(page, WILD_PLAYS, Rank::from_letter('J'));
    page.spawn(body(msg!("doudizhu-table-help-wild")));
}

fn spawn_examples<const N: usize>(
    page: &mut ChildSpawnerCommands,
    examples: [(&str, &str); N],
    wild: Option<Rank>,
) {
    let gallery = Node {
        flex_wrap: FlexWrap::Wrap,
        ..row()
    };
    page.spawn(gallery).with_children(|gallery| {
        for (ranks, reading) in examples {
            let hands = ranks.parse::<Hand>().ok().zip(reading.parse().ok());
            let Some(play) = hands.and_then(|(cards, reading)| cards.read_as(reading, wild)) else {
                continue;
            };
            let cards = cards_of(ranks.chars().filter_map(Rank::from_letter));
            let faces = CardFace::of_all(&cards, wild);
            let frame = Node {
                align_items: AlignItems::Center,
                row_gap: px(2),
                flex_grow: 1.0,
                ..column()
            };
            gallery.spawn(inset(frame)).with_children(|frame| {
                spawn_small_cards(frame, &faces, CARD_WIDTH, 0.4);
                frame.spawn(remark(play.name()));
            });
        }
    });
}
