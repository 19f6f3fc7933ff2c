//! Shows that loading a level, and a key in the editor, cost time and memory in step with its size.

use divan::{AllocProfiler, Bencher};
use rules::sheep::drawing::Point;
use rules::sheep::{Layout, Place};
use teahouse::files::levels::{self, Beside, Level};
use teahouse::files::reader::Source;
use teahouse::games::sheep::{Code, Manuscript, Odds};

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

const KIB: [usize; 3] = [256, 1024, 4096];
const LAYERS: [u16; 3] = [312, 1248, 4998];

fn main() {
    divan::main();
}

/// Loads a file of at most `kib` KiB: a start, a piece over and over, and an end.
fn load_filled(bencher: Bencher, kib: usize, [start, piece, end]: [&[u8]; 3]) {
    let count = (kib * 1024 - start.len() - end.len()) / piece.len();
    let file = [start, &piece.repeat(count), end].concat();
    bencher.bench(|| {
        let source = Source::decode("level.ron", &file)?;
        levels::read::<Layout>(&source, Beside::BuiltIn("sheep"))
    });
}

#[divan::bench(args = KIB, sample_count = 5)]
fn comments_in_gbk(bencher: Bencher, kib: usize) {
    load_filled(bencher, kib, [b"Sheep(", b"// \xd1\xf2\xc8\xba\r\n", b")"]);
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

/// One tile to a layer.
fn tower(layers: u16) -> Level<Layout> {
    let places = (0..layers).map(|layer| Place::at(0, 0, layer));
    Level::unnamed(Layout::new(places.collect(), 6))
}

/// A change, and all that the editor works out after one.
#[divan::bench(args = LAYERS, sample_count = 20)]
fn a_key_in_the_editor(bencher: Bencher, layers: u16) {
    let mut work = Manuscript::copy_of(tower(layers));
    bencher.bench_local(|| {
        work.easel.shift(Point::new(1, 0));
        let problems = work.easel.drawing().layout().problems();
        (problems, work.has_unsaved_changes(), work.to_draft())
    });
}

/// The editor starts this in the background after a change, and stops it at the next.
#[divan::bench(args = LAYERS, sample_count = 3)]
fn the_editors_win_rate(bencher: Bencher, layers: u16) {
    let layout = tower(layers).content;
    bencher.bench(|| rules::sheep::win_rate(&layout, 3, &|| false));
}

#[divan::bench(args = LAYERS, sample_count = 3)]
fn looking_for_a_proof_of_loss(bencher: Bencher, layers: u16) {
    let mut layout = tower(layers).content;
    layout.places[0].kind = Some(0);
    bencher.bench(|| rules::sheep::is_unwinnable(&layout, &|| false));
}

#[divan::bench(args = LAYERS, sample_count = 20)]
fn making_a_code(bencher: Bencher, layers: u16) {
    let code = Code::Level {
        key: None,
        level: tower(layers),
        odds: Odds::Original,
        seed: 1,
    };
    bencher.bench(|| code.to_string());
}
