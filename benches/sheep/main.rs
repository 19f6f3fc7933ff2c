//! The speed of dealing, playing and solving. With `-- survey`, the tables of win rates instead,
//! and with `-- lost-games`, how much of those the solver decides.

mod lost_games;
mod survey;

use divan::Bencher;
use rules::sheep::{
    Deal, Difficulty, Layout, Move, Place, Sheep, TILE, deal, plain_shuffle, solve,
};
use rules::{Game, Stop};

const NEVER: Stop = &|| false;

fn main() {
    if std::env::args().any(|argument| argument == "survey") {
        survey::print();
    } else if std::env::args().any(|argument| argument == "lost-games") {
        lost_games::print();
    } else {
        divan::main();
    }
}

/// Rectangles of tiles, every other one set off by half a tile.
fn block(columns: i32, rows: i32, layers: u16, kinds: u8) -> Layout {
    let mut places = Vec::new();
    for layer in 0..layers {
        let offset = i32::from(layer % 2) * TILE / 2;
        for cell in 0..columns * rows {
            let (x, y) = (cell % columns * TILE, cell / columns * TILE);
            places.push(Place::at(x + offset, y + offset, layer));
        }
    }
    Layout::new(places, kinds)
}

fn deal_one_seed_after_another(bencher: Bencher, layout: &Layout, difficulty: Difficulty) {
    let mut seed = 0;
    bencher.bench_local(|| {
        seed += 1;
        deal(layout, difficulty, seed, NEVER).unwrap()
    });
}

#[divan::bench(args = Difficulty::ALL)]
fn deal_240_tiles(bencher: Bencher, difficulty: Difficulty) {
    deal_one_seed_after_another(bencher, &block(4, 3, 20, 15), difficulty);
}

/// No deal of so few kinds is hard, so the dealer spends all that it may.
#[divan::bench]
fn deal_240_tiles_in_vain(bencher: Bencher) {
    deal_one_seed_after_another(bencher, &block(4, 3, 20, 4), Difficulty::Brutal);
}

#[divan::bench(args = Difficulty::ALL, sample_count = 5)]
fn deal_3000_tiles(bencher: Bencher, difficulty: Difficulty) {
    deal_one_seed_after_another(bencher, &block(15, 10, 20, 16), difficulty);
}

#[divan::bench(sample_count = 5)]
fn deal_3000_tiles_in_one_layer(bencher: Bencher) {
    deal_one_seed_after_another(bencher, &block(60, 50, 1, 16), Difficulty::Brutal);
}

/// The time is that of one pick, which does not grow with the number of layers.
#[divan::bench(args = [20, 400], sample_size = 20)]
fn pick(bencher: Bencher, layers: u16) {
    let deal = deal(&block(4, 3, layers, 15), Difficulty::Easy, 1, NEVER).unwrap();
    let first = Move::Pick(deal.solution().unwrap()[0]);
    (bencher.with_inputs(|| Sheep::new(&deal))).bench_local_refs(|game| game.play(&first).unwrap());
}

#[divan::bench(args = [498, 4998])]
fn build_a_column(bencher: Bencher, tiles: u16) {
    let column = plain_shuffle(&block(1, 1, tiles, 16), 1).unwrap();
    bencher.bench(|| Deal::new(column.tiles().into(), column.tray(), column.props()).unwrap());
}

#[divan::bench]
fn solve_a_plain_shuffle_of_240_tiles(bencher: Bencher) {
    let layout = block(5, 4, 12, 15);
    let mut seeds = 1..;
    bencher
        .with_inputs(|| Sheep::new(&plain_shuffle(&layout, seeds.next().unwrap()).unwrap()))
        .bench_local_refs(|game| solve(game, 10_000_000, NEVER));
}
