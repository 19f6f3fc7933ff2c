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
    assert_eq!(sizes, [(27, 2, 5), (18, 2, 3), (297, 25, 15)]);
    for place in levels.iter().flat_map(|layout| &layout.places) {
        assert!((0..=8 * TILE).contains(&place.x) && (0..8 * TILE).contains(&place.y));
    }
}

#[test]
fn each_quarter_of_it_is_clearly_harder_than_the_one_before() {
    let levels = campaign();
    let percent = |layout| win_rate(layout, 4, &|| false).unwrap().percent();
    let quarters: Vec<u32> = (levels.chunks(levels.len().div_ceil(4)))
        .map(|quarter| quarter.iter().map(percent).sum::<u32>() / quarter.len() as u32)
        .collect();
    assert!(
        quarters.windows(2).all(|pair| pair[0] >= pair[1] + 15),
        "{quarters:?}"
    );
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
