//! The built-in levels.

use rules::doudizhu::{Endgame, Host, Seat, Setup, solver::best_moves};
use rules::sheep::{Layout, TILE, win_rate};
use rules::{Game, Outcome};
use teahouse::files::levels::built_in;

use super::layout;

fn campaign() -> Vec<Layout> {
    built_in()
        .into_iter()
        .map(|entry| layout(entry.level))
        .collect()
}

#[test]
fn it_grows_from_two_layers_to_twenty_five_and_fits_the_table() {
    let levels = campaign();
    let size = |layout: &Layout| {
        let layers = layout.places.iter().map(|place| place.layer + 1).max();
        (layout.places.len(), layers.unwrap(), layout.kinds)
    };
    assert!(levels.len() >= 30);
    let sizes = [0, 1, levels.len() - 1].map(|level| size(&levels[level]));
    assert_eq!(sizes, [(27, 2, 5), (33, 2, 5), (297, 25, 15)]);
    for place in levels.iter().flat_map(|layout| &layout.places) {
        assert!((0..=8 * TILE).contains(&place.x) && (0..8 * TILE).contains(&place.y));
    }
}

#[test]
fn every_level_is_as_hard_as_its_label_and_the_labels_rise() {
    let levels = campaign();
    assert!(levels.is_sorted_by_key(|layout| layout.difficulty));
    assert!(levels[..6].is_sorted_by_key(|layout| (layout.places.len(), layout.kinds)));
    for (layout, number) in levels.iter().zip(1..) {
        let band = [80..=100, 35..=70, 8..=35, 0..=8][layout.difficulty as usize].clone();
        let percent = win_rate(layout, 30, &|| false).unwrap().percent();
        assert!(band.contains(&percent), "level {number}: {percent}%");
        assert!(
            2 * layout.kinds >= layout.tray,
            "level {number} cannot be lost"
        );
    }
}

#[test]
fn every_endgame_is_won_and_the_harder_ones_by_one_lead_only() {
    let entries = built_in::<Endgame>();
    assert!(entries.len() >= 30);
    for (index, entry) in entries.into_iter().enumerate() {
        let mut game = Host::new(&Setup::Endgame(entry.level.unwrap().content));
        while let Some(ranking) = best_moves(&game.view(game.person()), &|| false) {
            let seat = game.view(game.person()).turn().unwrap();
            let allowed = match seat {
                _ if index >= 6 && game.move_count() == 0 => 1..=1,
                Seat::LANDLORD => 1..=usize::MAX,
                _ => 0..=0,
            };
            assert!(allowed.contains(&ranking.winning.unwrap()), "{}", entry.key);
            game.submit(seat, &ranking.moves[0]).unwrap();
        }
        assert_eq!(game.outcome(), Some(Outcome::Won), "{}", entry.key);
    }
}
