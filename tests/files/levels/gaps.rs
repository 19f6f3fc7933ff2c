//! Far-apart tiles are shown together, and covered as before.

use proptest::prelude::*;
use rules::sheep::{Layout, MAX_COORDINATE, Place, TILE};
use teahouse::files::levels;
use teahouse::games::sheep::close_gaps;

use super::layout;
use crate::common::seeded;

#[test]
fn an_empty_stretch_shrinks_to_one_tile_on_a_long_axis_only() {
    let places =
        |xs: [i32; 3]| [(xs[0], 0), (xs[1], 90), (xs[2], 0)].map(|(x, y)| Place::at(x, y, 0));
    assert_eq!(close_gaps(&places([80_000, 4, 0])), places([20, 4, 0]));
    assert_eq!(close_gaps(&places([320, 4, 0])), places([320, 4, 0]));
}

#[test]
fn built_in_levels_stay_as_they_are() {
    for entry in levels::built_in::<Layout>() {
        let places = layout(entry.level).places;
        assert_eq!(close_gaps(&places), places);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_overlap_stays_and_the_level_fits(
        groups in prop::collection::vec((-3..3, -3..3, 0..20, 0..20), 0..20),
    ) {
        let far = |group: i32, near: i32| group * (MAX_COORDINATE / 3) + near;
        let drawn = groups.iter().map(|&(gx, gy, x, y)| Place::at(far(gx, x), far(gy, y), 0));
        let drawn = Vec::from_iter(drawn);
        let shown = close_gaps(&drawn);
        for (one, other) in (0..drawn.len()).flat_map(|one| (0..one).map(move |other| (one, other))) {
            prop_assert_eq!(shown[one].overlap(&shown[other]), drawn[one].overlap(&drawn[other]));
            prop_assert!((shown[one].x - shown[other].x).abs() < 30 * TILE);
        }
    }
}
