//! Hints, autoplay and the way back.

use rules::sheep::{
    Deal, Difficulty, Layout, Move, Props, Sheep, TurningPoint, Verdict, advise, deal,
    plain_shuffle, turning_point, way_back,
};
use rules::{Game, Outcome, Playthrough, Rng};

use super::model::Model;
use super::tables::{AT_ONCE, NEVER, block, columns, fixed, free_tiles, game_of, heap};

const BUDGET: u64 = 100_000;

/// Follows the first suggestion to the end, and says whether a win was ever promised.
fn autoplay(play: &mut Playthrough<Sheep>, budget: u64) -> bool {
    let (mut line, mut promised) = (Vec::new(), false);
    while play.game().outcome().is_none() {
        let advice = advise(play, &line, budget, NEVER);
        assert!((advice.suggestions.iter()).all(|mv| play.game().clone().play(mv).is_ok()));
        promised |= advice.line.is_some();
        line = advice.line.unwrap_or_default();
        play.play(advice.suggestions[0].clone()).unwrap();
    }
    promised
}

fn after(deal: Deal, picks: &[usize]) -> Playthrough<Sheep> {
    let moves = picks.iter().copied().map(Move::Pick).collect();
    Playthrough::replay(deal, moves, Vec::new()).unwrap()
}

#[test]
fn autoplay_wins_a_brutal_deal_from_its_proof_alone() {
    let brutal = deal(&block(4, 3, 12, 15), Difficulty::Brutal, 1, NEVER).unwrap();
    let mut play = Playthrough::new(brutal);
    autoplay(&mut play, 0);
    assert_eq!(play.game().outcome(), Some(Outcome::Won));
    assert!(play.moves().iter().all(|mv| matches!(mv, Move::Pick(_))));
    assert_eq!(advise(&play, &[], 0, NEVER).suggestions, []);
}

#[test]
fn autoplay_ends_every_game_and_keeps_every_promise() {
    let mut rng = Rng::new(9);
    let (mut rescued, mut lost) = (0, 0);
    for seed in 0..150 {
        let mut layout = heap(8, &mut rng);
        layout.props.shuffle = u8::from(seed % 3 == 0);
        let mut play = Playthrough::<Sheep>::new(plain_shuffle(&layout, seed).unwrap());
        for _ in 0..rng.below(6) {
            if let Some(&tile) = rng.choose(&free_tiles(play.game())) {
                play.play(Move::Pick(tile)).unwrap();
            }
        }
        let needs_props = advise(&play, &[], BUDGET, NEVER).verdict == Verdict::Unwinnable;
        let promised = autoplay(&mut play, BUDGET);
        let won = play.game().outcome() == Some(Outcome::Won);
        assert_eq!(won, promised, "seed {seed}");
        rescued += usize::from(won && needs_props);
        lost += usize::from(!won);
    }
    assert!(rescued > 20 && lost > 20, "{rescued} and {lost}");
}

#[test]
fn a_lost_position_is_rescued_by_the_mildest_prop() {
    let rescue = |props| {
        let layout = Layout {
            tray: 3,
            props,
            ..columns(&["aaa", "bbb"], 2)
        };
        let advice = advise(&after(fixed(&layout), &[0, 3]), &[], BUDGET, NEVER);
        assert_eq!(advice.verdict, Verdict::Unwinnable);
        advice.line.map(|line| line[0].clone())
    };
    let all = Props::default();
    assert_eq!(rescue(all), Some(Move::Undo));
    assert_eq!(rescue(Props { undo: 0, ..all }), Some(Move::SetAside));
    assert_eq!(rescue(Props::NONE), None);
}

#[test]
fn the_way_back_ends_at_the_last_winnable_position() {
    let mut rng = Rng::new(10);
    let mut went_back = 0;
    for seed in 0..80 {
        let proved = deal(&heap(6, &mut rng), Difficulty::Easy, seed, NEVER).unwrap();
        let mut play = Playthrough::<Sheep>::new(proved);
        let mut last_winnable = 0;
        while play.game().outcome().is_none() {
            let full = play.game().is_tray_full();
            let mv = match rng.choose(&free_tiles(play.game())) {
                Some(&tile) if !full => Move::Pick(tile),
                _ => [Move::Revive, Move::Undo, Move::GiveUp][rng.below(3)].clone(),
            };
            if play.play(mv).is_ok()
                && !play.game().is_tray_full()
                && Model::of(play.game()).is_winnable()
            {
                last_winnable = play.moves().len();
            }
        }
        assert_eq!(way_back(&play, &[], BUDGET, AT_ONCE), None);
        let back = way_back(&play, &[], BUDGET, NEVER).unwrap();
        assert_eq!(
            play.moves().len() - back.moves,
            last_winnable,
            "seed {seed}"
        );
        went_back += usize::from(back.moves > 0);

        play.seek(last_winnable);
        assert_eq!(advise(&play, &back.line, 0, NEVER).line, Some(back.line));
    }
    assert!(went_back > 20);
}

#[test]
fn a_deal_that_was_never_winnable_has_no_way_back() {
    let play = after(fixed(&columns(&["abcdabcdabcd"], 4)), &[0, 1]);
    assert_eq!(way_back(&play, &[], BUDGET, NEVER), None);
}

#[test]
fn the_turning_point_is_the_pick_after_which_no_win_was_left() {
    let after = |piles: &[&str], tray, moves: &[Move]| {
        let mut play = Playthrough::new(game_of(piles, tray, Props::default()).deal().clone());
        moves
            .iter()
            .for_each(|mv| _ = play.play(mv.clone()).unwrap());
        turning_point(&play, &[], 100_000, NEVER)
    };
    let (piles, pick) = (["a", "b", "c", "d", "aa", "bb", "cc", "dd"], Move::Pick);
    let lost = [pick(0), pick(1), pick(2), pick(3), Move::GiveUp];
    assert_eq!(after(&piles, 4, &lost), TurningPoint::LostAt(3));
    let wavering = [&[pick(3), Move::Undo], &lost[..]].concat();
    assert_eq!(after(&piles, 4, &wavering), TurningPoint::LostAt(3));
    assert_eq!(
        after(&piles, 4, &[pick(0), Move::GiveUp]),
        TurningPoint::OpenAfter(1)
    );
    assert_eq!(
        after(&["abcabcabc"], 3, &[Move::GiveUp]),
        TurningPoint::Hopeless
    );
}
