//! The invariant that holds after every frame: the components equal the rules' state.

use bevy::prelude::*;
use rules::doudizhu::{Action, Card, Doudizhu, Seat};
use rules::fifteen::Fifteen;
use rules::sheep::{Sheep, Spot};
use teahouse::app::doudizhu::{FaceUp, HeldBy, InDeck, LaidOut, PlayingCard};
use teahouse::app::fifteen::{self, Cell};
use teahouse::app::sheep::{self, Animal, Covered, FaceDown, InTray, OnTable, SetAside};
use teahouse::app::table::Table;

pub fn check(world: &mut World) {
    check_fifteen(world);
    check_sheep(world);
    check_doudizhu(world);
}

fn check_fifteen(world: &mut World) {
    let mut tiles = world.query::<(&fifteen::Tile, &Cell)>();
    let mut shown: Vec<_> = (tiles.iter(world).map(|(tile, cell)| (cell.0, tile.0))).collect();
    shown.sort_unstable();
    let table = world.get_resource::<Table<Fifteen>>();
    let board = table.map_or(&[][..], |table| table.game().board().tiles());
    assert_eq!(shown, Vec::from_iter(board.iter().copied().enumerate()));
}

fn check_sheep(world: &mut World) {
    let mut tiles = world.query_filtered::<EntityRef, With<sheep::Tile>>();
    let Some(game) = world.get_resource::<Table<Sheep>>().map(Table::game) else {
        return assert_eq!(tiles.iter(world).count(), 0);
    };
    assert_eq!(tiles.iter(world).count(), game.deal().tiles().len());
    for entity in tiles.iter(world) {
        let tile = entity.get::<sheep::Tile>().unwrap().0;
        let spot = match (entity.contains::<OnTable>(), entity.get(), entity.get()) {
            (true, None, None) => Spot::Table,
            (false, Some(&InTray(slot)), None) => Spot::Tray(slot),
            (false, None, Some(&SetAside(slot))) => Spot::Holding(slot),
            (false, None, None) => Spot::Gone,
            _ => panic!("tile {tile} is in two places"),
        };
        assert_eq!(spot, game.spot(tile));
        assert_eq!(entity.get(), Some(&Animal(game.kind(tile))));
        let lies = spot == Spot::Table;
        assert_eq!(entity.contains::<Covered>(), lies && game.is_covered(tile));
        assert_eq!(
            entity.contains::<FaceDown>(),
            lies && game.is_face_down(tile)
        );
    }
}

fn check_doudizhu(world: &mut World) {
    let mut query = world.query_filtered::<EntityRef, With<PlayingCard>>();
    let Some(table) = world.get_resource::<Table<Doudizhu>>() else {
        return assert_eq!(query.iter(world).count(), 0);
    };
    let cards = |is_chosen: &dyn Fn(&EntityRef) -> bool| {
        let chosen = query.iter_manual(world).filter(is_chosen);
        let mut cards: Vec<Card> = (chosen.map(|e| e.get::<PlayingCard>().unwrap().0)).collect();
        cards.sort_unstable();
        cards
    };
    assert_eq!(cards(&|_| true), Vec::from_iter(Card::all()));
    let game = table.game();
    let is_being_dealt = cards(&|card| card.contains::<InDeck>()).len() > 3;
    for &seat in game.seats() {
        let is_held = |card: &EntityRef| card.get() == Some(&HeldBy(seat));
        let held = cards(&is_held);
        let is_open = seat == Seat::PERSON || game.is_endgame() || !table.is_live();
        let face_up = cards(&|card| is_held(card) && card.contains::<FaceUp>());
        assert_eq!(face_up, if is_open { &held[..] } else { &[] });
        if is_being_dealt {
            assert!(held.iter().all(|card| game.hand(seat).contains(card)));
            continue;
        }
        assert_eq!(held, game.hand(seat));
        let mut played = match game.last_action(seat) {
            Some(Action::Play(cards, _)) => cards.clone(),
            _ => Vec::new(),
        };
        played.sort_unstable();
        let is_laid = |card: &EntityRef| card.get().is_some_and(|at: &LaidOut| at.seat == seat);
        assert_eq!(cards(&is_laid), played);
    }
    let shown_early = cards(&|card| card.contains::<InDeck>() && card.contains::<FaceUp>());
    assert_eq!(shown_early, []);
}
