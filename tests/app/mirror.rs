//! What holds after every frame: the components equal the rules' state, and the scene has its controls.

use bevy::prelude::*;
use rules::doudizhu::{Card, Deed, Host};
use rules::fifteen::Fifteen;
use rules::sheep::{Sheep, Zone};
use teahouse::app::doudizhu::{FaceUp, HeldBy, InDeck, LaidOut, PlayingCard, SeatView};
use teahouse::app::fifteen::{self, Cell};
use teahouse::app::sheep::{self, Animal, Covered, FaceDown, InTray, OnTable, SetAside};
use teahouse::app::table::Table;
use teahouse::app::ui::scene::Scene;

pub fn check(world: &mut World) {
    check_fifteen(world);
    check_sheep(world);
    check_doudizhu(world);
    check_controls(world);
}

fn check_controls(world: &mut World) {
    let names = Vec::from_iter(world.query::<&Name>().iter(world).map(Name::to_string));
    let scene = *world.resource::<State<Scene>>().get();
    let needed: &[&[&str]] = match scene {
        Scene::Loading => &[],
        Scene::Menu => &[&["menu-editor"], &["cover"]],
        Scene::Table(_) => &[&["table-menu", "back"]],
        Scene::Lobby => &[&["table-menu"]],
        Scene::Editor => &[&["editor-save"], &["editor-brush"], &["editor-settings"]],
    };
    for any in needed {
        let count = names
            .iter()
            .filter(|name| any.contains(&name.as_str()))
            .count();
        assert!(count > 0, "{scene:?} has lost {any:?}");
    }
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
            (true, None, None) => Zone::Table,
            (false, Some(&InTray(slot)), None) => Zone::Tray(slot),
            (false, None, Some(&SetAside(slot))) => Zone::Holding(slot),
            (false, None, None) => Zone::Gone,
            _ => panic!("tile {tile} is in two places"),
        };
        assert_eq!(spot, game.zone(tile));
        assert_eq!(entity.get(), Some(&Animal(game.kind(tile))));
        let lies = spot == Zone::Table;
        assert_eq!(entity.contains::<Covered>(), lies && game.is_covered(tile));
        assert_eq!(
            entity.contains::<FaceDown>(),
            lies && game.is_face_down(tile)
        );
    }
}

fn check_doudizhu(world: &mut World) {
    let mut query = world.query_filtered::<EntityRef, With<PlayingCard>>();
    let local = world.get_resource::<Table<Host>>();
    let open = local.map(|table| table.game().open_view(table.game().person()));
    let told = || Some(world.get_resource::<SeatView>()?.view.clone());
    let Some(truth) = open.or_else(told) else {
        return assert_eq!(query.iter(world).count(), 0);
    };
    let cards = Vec::from_iter(query.iter(world));
    let faces = |is_chosen: &dyn Fn(&EntityRef) -> bool| {
        let chosen = cards.iter().filter(|card| is_chosen(card));
        let mut faces: Vec<Option<Card>> = chosen.map(|e| Some(e.get::<FaceUp>()?.0)).collect();
        faces.sort_unstable();
        faces
    };
    assert_eq!(cards.len(), 54);
    let in_deck = faces(&|card| card.contains::<InDeck>());
    assert!(in_deck.iter().all(Option::is_none));
    for &seat in truth.seats() {
        let is_open = seat == truth.seat()
            || truth.is_endgame()
            || truth.score().shown[seat]
            || !local.is_some_and(Table::is_live);
        let shown = truth.hand_of(seat).filter(|_| is_open);
        let hand = Vec::from_iter((0..truth.count(seat)).map(|at| shown.map(|hand| hand[at])));
        let held = faces(&|card| card.get() == Some(&HeldBy(seat)));
        if in_deck.len() > 3 {
            assert!(held.iter().all(|card| hand.contains(card)));
            continue;
        }
        assert_eq!(held, hand);
        let mut played = match truth.last_action(seat) {
            Some(Deed::Play(cards, _)) => Vec::from_iter(cards.iter().copied().map(Some)),
            _ => Vec::new(),
        };
        played.sort_unstable();
        let is_laid = |card: &EntityRef| card.get().is_some_and(|at: &LaidOut| at.seat == seat);
        assert_eq!(faces(&is_laid), played);
    }
}
