//! Gives each tile its face and its animal, and shades those that are covered by how deep they lie.

use rules::Rng;
use rules::sheep::{MAX_KINDS, Sheep};

use super::tiles::{Animal, FaceDown, Portrait, Tile};
use crate::app::packs::CurrentPack;
use crate::app::table::{Table, at_table, table_changed};
use crate::app::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let is_due = table_changed::<Sheep>.or_eager(resource_exists_and_changed::<CurrentPack>);
    app.add_systems(
        Update,
        (show_faces, shade_by_depth)
            .run_if(at_table::<Sheep>)
            .run_if(is_due)
            .in_set(Step::Arrange),
    );
}

const KINDS: usize = MAX_KINDS as usize;

/// Which of the pack's animals stands for each kind. A pack's own animals are all used before any
/// that it borrows from the default pack, and no two kinds share one. Of many, each deal draws its own.
fn cast(kinds_in_play: impl Iterator<Item = u8>, own_animals: usize, deal: u64) -> [usize; KINDS] {
    if own_animals > KINDS {
        let mut all = Vec::from_iter(0..own_animals);
        Rng::new(deal).shuffle(&mut all);
        return std::array::from_fn(|kind| all[kind]);
    }
    let mut in_play = [false; KINDS];
    for kind in kinds_in_play {
        in_play[usize::from(kind)] = true;
    }
    let mut animals = std::array::from_fn(|kind| kind);
    let borrowing = (own_animals..KINDS).filter(|&kind| in_play[kind]);
    for (kind, idle) in borrowing.zip((0..own_animals).filter(|&kind| !in_play[kind])) {
        animals.swap(kind, idle);
    }
    animals
}

fn show_faces(
    mut tiles: Query<(&Animal, Has<FaceDown>, &Portrait, &mut Look)>,
    mut portraits: Query<(&mut Look, &mut Visibility), Without<Portrait>>,
    table: Res<Table<Sheep>>,
    current: Res<CurrentPack>,
) {
    let animals = cast(
        table.game().deal().tiles().iter().map(|tile| tile.kind),
        current.pack.holds.animals,
        table.save.origin.deal.map_or(table.save.id(), u64::from),
    );
    for (animal, face_down, portrait, mut face) in &mut tiles {
        face.set_if_neq(if face_down {
            Look::TileBack
        } else {
            Look::Tile
        });
        if let Ok((mut look, mut visibility)) = portraits.get_mut(portrait.0) {
            look.set_if_neq(Look::Animal(animals[usize::from(animal.0)]));
            visibility.set_if_neq(shown_if(!face_down));
        }
    }
}

fn shade_by_depth(
    tiles: Query<(Entity, &Tile, &Portrait)>,
    mut inks: Query<&mut Ink>,
    table: Res<Table<Sheep>>,
) {
    let depths = table.game().depths();
    for (entity, tile, portrait) in &tiles {
        let mut parts = inks.iter_many_mut([entity, portrait.0]);
        while let Some(mut ink) = parts.fetch_next() {
            ink.set_if_neq(Ink(match depths[tile.0] {
                0 => Tone::Undimmed,
                depth => Tone::Buried(depth),
            }));
        }
    }
}
