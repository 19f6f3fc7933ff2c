//! Shows that loading a level takes time and memory in step with its file, however that is filled.

use std::path::Path;

use divan::{AllocProfiler, Bencher};
use teahouse::files::levels;

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

const KIB: [usize; 3] = [256, 1024, 4096];

fn main() {
    divan::main();
}

/// Loads a file of at most `kib` KiB: a start, a piece over and over, and an end.
fn load_filled(bencher: Bencher, kib: usize, [start, piece, end]: [&[u8]; 3]) {
    let count = (kib * 1024 - start.len() - end.len()) / piece.len();
    let file = [start, &piece.repeat(count), end].concat();
    bencher.bench(|| levels::load_bytes(Path::new("level.ron"), &file));
}

#[divan::bench(args = KIB, sample_count = 5)]
fn comments_in_gbk(bencher: Bencher, kib: usize) {
    load_filled(
        bencher,
        kib,
        [b"Fifteen(", b"// \xd1\xf2\xc8\xba\r\n", b")"],
    );
}

#[divan::bench(args = KIB, sample_count = 5)]
fn too_many_free_tiles(bencher: Bencher, kib: usize) {
    let start = b"Sheep(kinds: 3, layers: [(tiles: [";
    load_filled(bencher, kib, [start, b"(x: 1.5, y: 2),\n", b"])])"]);
}

#[divan::bench(args = KIB, sample_count = 5)]
fn a_mistake_in_every_value(bencher: Bencher, kib: usize) {
    let start = b"Sheep(kinds: 3, layers: [(rows: [";
    load_filled(bencher, kib, [start, b"1,", b"])])"]);
}

#[divan::bench(args = KIB, sample_count = 5)]
fn unknown_fields(bencher: Bencher, kib: usize) {
    load_filled(bencher, kib, [b"Sheep(", b"knids:1,", b")"]);
}
