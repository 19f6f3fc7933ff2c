//! What all games stand on: the generator, and the playthrough.

use proptest::prelude::*;
use rules::fifteen::{Direction, Fifteen, Slide};
use rules::{Playthrough, Rng};

use crate::seeded;

#[test]
fn the_generator_is_xoshiro256_plus_plus_seeded_by_splitmix64() {
    let mut rng = Rng::new(0);
    assert_eq!(rng.next_u64(), 0x5317_5d61_490b_23df);
    assert_eq!(rng.next_u64(), 0x61da_6f3d_c380_d507);
}

#[test]
fn a_shuffle_gives_every_order_about_equally_often() {
    let (mut rng, mut counts) = (Rng::new(1), std::collections::BTreeMap::new());
    for _ in 0..24_000 {
        let mut order = [0, 1, 2, 3];
        rng.shuffle(&mut order);
        *counts.entry(order).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 24);
    assert!(
        counts.values().all(|count| (880..1120).contains(count)),
        "{counts:?}"
    );
}

fn centre_gap() -> Playthrough<Fifteen> {
    Playthrough::new("8 6 7/2 0 4/3 5 1".parse().unwrap())
}

#[test]
fn a_new_move_drops_what_was_undone_and_a_refused_one_does_not() {
    let mut playthrough = centre_gap();
    for direction in [Direction::Left, Direction::Up] {
        playthrough.play(direction.into()).unwrap();
    }
    assert!(playthrough.undo());
    assert!(playthrough.play(Direction::Left.into()).is_err());
    assert_eq!(playthrough.undone(), [Direction::Up.into()]);
    playthrough.play(Direction::Down.into()).unwrap();
    assert!(playthrough.redo().is_none());
}

#[test]
fn a_replay_names_the_move_that_the_rules_refuse() {
    let (setup, left) = (centre_gap().setup().clone(), Slide::from(Direction::Left));
    let replayed = Playthrough::<Fifteen>::replay(setup, vec![left], vec![left]);
    assert_eq!(replayed.err().map(|refused| refused.index), Some(1));
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn seeking_gives_each_position_that_was_played_through(
        steps in prop::collection::vec(prop::sample::select(Direction::ALL.to_vec()), 0..30),
        visits in prop::collection::vec(any::<prop::sample::Index>(), 5),
    ) {
        let mut playthrough = centre_gap();
        let mut boards = vec![playthrough.setup().clone()];
        for step in steps {
            if playthrough.play(step.into()).is_ok() {
                boards.push(playthrough.game().board().clone());
            }
        }
        for visit in visits {
            playthrough.seek(visit.index(boards.len()));
            prop_assert_eq!(playthrough.game().board(), visit.get(&boards));
        }
    }
}
