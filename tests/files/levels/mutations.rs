//! A seeded fuzzer. `TEAHOUSE_MUTATIONS=1000000` makes it run for longer.

use std::{env, fs, panic};

use rules::Rng;
use rules::doudizhu::Endgame;
use rules::sheep::Layout;
use teahouse::files::levels::Content;
use teahouse::files::locale::Language;
use teahouse::games::fifteen::Puzzle;

use super::{draft, load, samples};

const PIECES: &str = "( ) [ ] { } , : \" “ ” ' 「 」 \\ \\u{ r#\" // /* */ #![ \n \r \t # . - 0 1 9 \
    （ ＃ 羊 🐑 \u{301} \u{202e} \u{feff} \u{3000} \0 Some( None NaN 1e308 -2147483648 65535 0.125 \
    version: x: rows: tiles: kind: board: size: w h d levelData rolNum rowNum";

fn mutate(bytes: &mut Vec<u8>, pieces: &[&str], rng: &mut Rng) {
    let start = rng.below(bytes.len() + 1);
    let end = bytes.len().min(start + rng.below(12));
    let piece = pieces[rng.below(pieces.len())].bytes();
    match rng.below(12) {
        0 => bytes.truncate(start),
        1 => bytes.insert(start, rng.below(256) as u8),
        2 => drop(bytes.splice(start..start, bytes[start..end].repeat(rng.below(40)))),
        3 if rng.below(4) == 0 => {
            let text = String::from_utf8_lossy(bytes);
            *bytes = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        }
        3..=5 => drop(bytes.drain(start..end)),
        6..=7 => drop(bytes.splice(start..end, piece)),
        _ => drop(bytes.splice(start..start, piece)),
    }
}

/// Whether the bytes load. If so they survive saving, and if not the report can be shown.
fn try_loading<C: Content>(bytes: &[u8]) -> bool {
    if let Ok(read) = draft(bytes) {
        assert_eq!(draft(read.level.to_ron()).unwrap().level, read.level);
    }
    let loaded = load::<C>(bytes);
    match &loaded {
        Ok(level) => assert_eq!(load(level.to_ron()), loaded),
        Err(report) => {
            assert!(report.render(Language::Japanese).contains("level.ron"));
            assert!(
                !Language::English
                    .say_printably(&report.summary())
                    .contains('\n')
            );
            assert_ne!(report.problems()[0].cause.id, "reader-unusable");
        }
    }
    loaded.is_ok()
}

#[test]
fn a_mangled_level_is_explained_or_else_survives_saving() {
    let rounds: u64 = env::var("TEAHOUSE_MUTATIONS").map_or(6000, |count| count.parse().unwrap());
    let pieces: Vec<&str> = PIECES.split(' ').chain([" "]).collect();
    let originals =
        Vec::from_iter(samples().map(|(file, game)| (fs::read(file.key()).unwrap(), game)));

    let mut accepted = 0;
    for seed in 0..rounds {
        let mut rng = Rng::new(seed);
        let (mut bytes, game) = originals[rng.below(originals.len())].clone();
        for _ in 0..=rng.below(4) {
            mutate(&mut bytes, &pieces, &mut rng);
        }
        let loaded = panic::catch_unwind(|| match game {
            Layout::GAME => try_loading::<Layout>(&bytes),
            Puzzle::GAME => try_loading::<Puzzle>(&bytes),
            _ => try_loading::<Endgame>(&bytes),
        });
        let text = || String::from_utf8_lossy(&bytes);
        accepted += u64::from(loaded.unwrap_or_else(|_| panic!("seed {seed}: {:?}", text())));
    }
    assert!(
        (rounds / 50..rounds / 2).contains(&accepted),
        "{accepted} loaded"
    );
}
