//! Deals follow their layout, carry a proof, are as hard as asked, and never change.

use std::collections::{BTreeMap, BTreeSet};

use rules::sheep::{
    Deal, DealError, Difficulty, Layout, LayoutProblem, Move, Place, Prop, Sheep, Tile, daily,
    deal, plain_shuffle, shuffle, win_rate,
};
use rules::{Game, Rng};

use super::model::Model;
use super::tables::{AT_ONCE, NEVER, block, columns, fixed, heap, wander};

fn kind_counts(deal: &Deal) -> BTreeMap<u8, usize> {
    let mut counts = BTreeMap::new();
    for tile in deal.tiles() {
        *counts.entry(tile.kind).or_default() += 1;
    }
    counts
}

fn assert_follows(deal: &Deal, layout: &Layout) {
    for (tile, place) in deal.tiles().iter().zip(&layout.places) {
        let kind = place.kind.or(Some(tile.kind));
        assert_eq!(tile.place(), Place { kind, ..*place });
    }
    assert_eq!((deal.tray(), deal.props()), (layout.tray, layout.props));
    let counts = kind_counts(deal);
    assert!(counts.values().all(|count| count % 3 == 0));
    assert_eq!(
        counts.len(),
        usize::from(layout.kinds).min(layout.places.len() / 3)
    );
}

fn assert_proved(deal: &Deal) {
    assert!(Model::of(&Sheep::new(deal)).is_won_by(deal.solution().unwrap()));
}

/// The layout with the kinds of a deal fixed, but for `free` of its tiles.
fn mostly_fixed(mut layout: Layout, deal: &Deal, free: usize, rng: &mut Rng) -> Layout {
    layout.places = deal.tiles().iter().map(Tile::place).collect();
    rng.shuffle(&mut layout.places);
    (layout.places.iter_mut().take(free)).for_each(|place| place.kind = None);
    layout
}

#[test]
fn every_deal_follows_its_layout_and_opens_its_proof_with_a_match() {
    let mut rng = Rng::new(4);
    for seed in 0..60 {
        let layout = heap(1 + rng.below(20), &mut rng);
        let proved = deal(&layout, Difficulty::ALL[seed as usize % 4], seed, NEVER).unwrap();
        assert_follows(&proved, &layout);
        assert_proved(&proved);
        let opening = proved.solution().unwrap()[..3].iter();
        let kinds: BTreeSet<u8> = opening.map(|&tile| proved.tiles()[tile].kind).collect();
        assert_eq!(kinds.len(), 1);

        let plain = plain_shuffle(&layout, seed).unwrap();
        assert_follows(&plain, &layout);
        assert_eq!(plain.solution(), None);
    }
}

#[test]
fn the_animals_are_drawn_afresh() {
    let animals = |seed| kind_counts(&plain_shuffle(&block(3, 3, 1, 3), seed).unwrap()).into_keys();
    assert_eq!((0..40).flat_map(animals).collect::<BTreeSet<_>>().len(), 16);
}

/// Tries every kind in every free place.
fn can_be_dealt(layout: &Layout) -> bool {
    let Some(free) = layout.places.iter().position(|place| place.kind.is_none()) else {
        return layout.problems().is_empty() && {
            let deal = fixed(layout);
            kind_counts(&deal).len() == usize::from(layout.kinds)
                && Model::of(&Sheep::new(&deal)).is_winnable()
        };
    };
    let in_use: BTreeSet<u8> = layout.places.iter().filter_map(|p| p.kind).collect();
    let another = (0..16).find(|kind| !in_use.contains(kind));
    in_use.iter().copied().chain(another).any(|kind| {
        let mut filled = layout.clone();
        filled.places[free].kind = Some(kind);
        can_be_dealt(&filled)
    })
}

#[test]
fn with_fixed_kinds_a_level_is_refused_only_if_no_deal_can_be_won() {
    let mut rng = Rng::new(5);
    let (mut dealt, mut refused) = (0, 0);
    for seed in 0..80 {
        let layout = Layout {
            kinds: 4,
            tray: 4 + seed as u8 % 2,
            ..heap(5, &mut rng)
        };
        let shuffled = plain_shuffle(&layout, seed).unwrap();
        let layout = mostly_fixed(layout, &shuffled, 1 + rng.below(5), &mut rng);
        match deal(&layout, Difficulty::Easy, seed, NEVER) {
            Ok(proved) => {
                assert_follows(&proved, &layout);
                assert_proved(&proved);
                dealt += 1;
            }
            Err(error) => {
                assert_eq!(error, DealError::Impossible);
                assert!(!can_be_dealt(&layout), "seed {seed}");
                refused += 1;
            }
        }
    }
    assert!(dealt > 15 && refused > 15, "{dealt} and {refused}");
}

#[test]
fn a_large_level_is_dealt_around_any_share_of_fixed_kinds() {
    let mut rng = Rng::new(6);
    let layout = block(5, 4, 12, 14);
    let brutal = deal(&layout, Difficulty::Brutal, 1, NEVER).unwrap();
    for free in [10, 60, 120, 180] {
        let layout = mostly_fixed(layout.clone(), &brutal, free, &mut rng);
        let proved = deal(&layout, Difficulty::Normal, 1, NEVER).unwrap();
        assert_follows(&proved, &layout);
        assert_proved(&proved);
    }
}

#[test]
fn a_level_with_every_kind_fixed_is_dealt_as_it_stands() {
    let lost = columns(&["abcdabcdabcd"], 4);
    assert_eq!(deal(&lost, Difficulty::Easy, 1, NEVER), Ok(fixed(&lost)));
    let won = columns(&["abcabcabc"], 3);
    let proved = deal(&won, Difficulty::Easy, 1, NEVER).unwrap();
    assert_follows(&proved, &won);
    assert_proved(&proved);
}

#[test]
fn a_faulty_layout_or_a_stop_gives_no_deal() {
    let odd = Err(DealError::Layout(LayoutProblem::NotTriples { count: 4 }));
    assert_eq!(deal(&block(2, 2, 1, 1), Difficulty::Easy, 1, NEVER), odd);
    assert_eq!(plain_shuffle(&block(2, 2, 1, 1), 1), odd);
    for layout in [
        block(3, 3, 1, 3),
        columns(&["aaa"], 1),
        columns(&["abcdabcdabc#"], 4),
    ] {
        let stopped = deal(&layout, Difficulty::Easy, 1, AT_ONCE);
        assert_eq!(stopped, Err(DealError::Cancelled));
    }
}

#[test]
fn each_difficulty_lies_in_its_band() {
    let bands = [80..=100, 35..=70, 8..=35, 0..=8];
    for (difficulty, band) in Difficulty::ALL.into_iter().zip(bands) {
        let layout = Layout {
            difficulty,
            ..block(4, 3, 12, 13)
        };
        let percent = win_rate(&layout, 30, NEVER).unwrap().percent();
        assert!(band.contains(&percent), "{difficulty:?}: {percent}%");
    }
}

#[test]
fn alike_tiles_touch_no_more_often_than_after_a_plain_shuffle() {
    let layout = block(5, 4, 12, 14);
    let alike_neighbours = |deal: Deal| {
        let pairs = (deal.tiles().iter()).flat_map(|a| deal.tiles().iter().map(move |b| (a, b)));
        let touch = |a: &Tile, b: &Tile| {
            let beside = a.layer == b.layer && (a.x - b.x).abs() + (a.y - b.y).abs() == 8;
            beside || (a.layer.abs_diff(b.layer) == 1 && a.place().overlap(&b.place()) > 0)
        };
        pairs
            .filter(|(a, b)| a.kind == b.kind && touch(a, b))
            .count()
    };
    let by_chance: usize = (0..10)
        .map(|seed| alike_neighbours(plain_shuffle(&layout, seed).unwrap()))
        .sum();
    for difficulty in Difficulty::ALL {
        let dealt: usize = (0..10)
            .map(|seed| alike_neighbours(deal(&layout, difficulty, seed, NEVER).unwrap()))
            .sum();
        assert!(
            dealt < by_chance * 5 / 4,
            "{difficulty:?}: {dealt}, not {by_chance}"
        );
    }
}

#[test]
fn the_shuffle_prop_is_winnable_whenever_the_tray_has_room_for_a_match() {
    let mut rng = Rng::new(7);
    let (mut proved, mut hopeless) = (0, 0);
    for seed in 0..300 {
        let mut game = Sheep::new(&plain_shuffle(&heap(6, &mut rng), seed).unwrap());
        wander(&mut game, rng.below(12), &mut rng);
        if game.usable(Prop::Shuffle).is_err() {
            continue;
        }
        let held = |&tile: &usize| {
            (game.tray().iter())
                .filter(|&&t| game.kind(t) == game.kind(tile))
                .count()
        };
        let missing = 3 - game.tray().iter().map(held).max().unwrap_or(0);
        let has_room = game.tray().len() + missing <= game.tray_size().into();

        let mv = shuffle(&game, seed, [NEVER, AT_ONCE][seed as usize % 2]);
        game.play(&mv).unwrap();
        let Move::Shuffle { solution, .. } = mv else {
            panic!("{mv:?} is no shuffle");
        };
        assert_eq!(solution.is_some(), has_room, "seed {seed}");
        assert!(solution.is_none_or(|picks| Model::of(&game).is_won_by(&picks)));
        *(if has_room { &mut proved } else { &mut hopeless }) += 1;
    }
    assert!(proved > 50 && hopeless > 20);
}

#[test]
fn every_day_has_a_sound_level_of_its_own() {
    let days =
        (2027..2030).flat_map(|y| (1..=12).flat_map(move |m| (1..=28).map(move |d| (y, m, d))));
    let mut shapes = std::collections::HashSet::new();
    for (year, month, day) in days {
        let layout = daily(year, month, day).0.remove(1);
        assert_eq!(layout.problems(), []);
        assert!(shapes.insert(layout.places), "{year}-{month}-{day}");
    }
}

#[test]
fn a_day_begins_with_a_round_that_cannot_be_lost_and_ends_with_a_brutal_one() {
    let mut wins = 0;
    for day in 1..=28 {
        let [warm_up, second] = <[Layout; 2]>::try_from(daily(2027, 2, day).0).unwrap();
        assert!(warm_up.problems().is_empty() && 2 * warm_up.kinds < warm_up.tray);
        wins += win_rate(&second, 1, NEVER).unwrap().wins;
    }
    assert!(wins <= 280 * 8 / 100, "{wins} of 280");
}

fn checksum(deal: &Deal) -> u32 {
    crc32fast::hash(&serde_json::to_vec(deal).unwrap())
}

/// People share seeds, so a change to any of these values breaks a promise.
#[test]
fn seeds_keep_their_deals() {
    let layout = block(5, 4, 12, 14);
    let dealt = |layout: &Layout, difficulty, seed| {
        checksum(&deal(layout, difficulty, seed, NEVER).unwrap())
    };
    let by_difficulty = Difficulty::ALL.map(|difficulty| dealt(&layout, difficulty, 1));
    let plain = plain_shuffle(&layout, u64::MAX).unwrap();
    // With 60 free tiles the solver has to find the way, so this pins its scoring too.
    let around_fixed_kinds = [60, 170].map(|free| {
        let layout = mostly_fixed(layout.clone(), &plain, free, &mut Rng::new(8));
        dealt(&layout, Difficulty::Normal, 1)
    });
    let of_the_day = [daily(2026, 12, 30), daily(2027, 1, 1)].map(|(rounds, seed)| {
        Vec::from_iter(
            rounds
                .iter()
                .map(|round| dealt(round, round.difficulty, seed)),
        )
    });
    assert_eq!(
        (
            by_difficulty,
            checksum(&plain),
            around_fixed_kinds,
            of_the_day
        ),
        (
            [2614097202, 2935006466, 19554078, 3208794721],
            2915987595,
            [1064895665, 3915549799],
            [vec![2129945084], vec![1265155629, 2959141296]]
        )
    );
}
