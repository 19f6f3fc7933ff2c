//! A sample of each format. It must read the same for ever, and the latest is what is written.

use rules::fifteen::{Direction, Fifteen, Slide};
use rules::{Game, Outcome, doudizhu::Host, doudizhu::bot::Skill, sheep::Sheep};
use teahouse::files::store::{Recorded, Save, Statistics};
use teahouse::games::doudizhu::{KeptSeat, Opposition, Venue};
use teahouse::games::sheep::Odds;

use super::{House, NOON_MS, draft_texts, file_of, latest, sample};

#[track_caller]
fn assert_is_as_frozen(house: &House, name: &str) {
    let frozen = String::from_utf8(sample(&format!("v2/{name}")));
    assert_eq!(house.text(name), frozen.unwrap());
}

/// A game's sample in each version. Saving the latest must write the very same bytes.
fn thaw<G: Recorded>() -> [Save<G>; 2] {
    let [first, second] =
        ["v1", "v2"].map(|version| latest::<G>(&House::with_samples(version).open()));
    assert_eq!((first.play(), first.id()), (second.play(), second.id()));
    assert_eq!(
        (first.played_at_ms, second.played_at_ms),
        (None, Some(NOON_MS))
    );
    assert_eq!(first.playthrough.undone().len(), 1);

    let (house, mut again) = (House::new(), second.clone());
    again.playthrough.undo();
    house.open().keep(&again).unwrap();
    again.playthrough.redo();
    house.open().keep(&again).unwrap();
    assert_is_as_frozen(&house, &file_of(&again));
    [first, second]
}

#[test]
fn a_doudizhu_save_with_a_redeal() {
    for save in thaw::<Host>() {
        let game = save.game().view(save.game().person());
        let cards = Vec::from_iter(game.seats().iter().map(|&seat| game.count(seat)));
        assert_eq!((game.move_count(), cards), (17, vec![15, 17, 11]));
        assert_eq!(save.origin.category, Opposition::Computers(Skill::Normal));
        assert_eq!((save.origin.seed, save.elapsed_ms), (Some(5), 31_000));
    }
}

#[test]
fn a_ticket_to_a_table_over_the_network() {
    let frozen = House::with_samples("v2").open().tickets::<KeptSeat>();
    let [seat] = &frozen[..] else {
        panic!("{frozen:?}");
    };
    assert_eq!(seat.venue, Venue::At("https://tea.example/".into()));
    assert_eq!(
        (seat.ticket.table.grouped(), seat.advised_in),
        ("ABC-DEF-GHJ".into(), Some(2))
    );

    let house = House::new();
    house.open().keep_ticket(&seat.name(), Some(seat)).unwrap();
    assert_is_as_frozen(&house, &format!("tickets/{}.json", seat.name()));
    house
        .open()
        .keep_ticket::<KeptSeat>(&seat.name(), None)
        .unwrap();
    assert_eq!(house.open().tickets::<KeptSeat>(), []);
}

#[test]
fn a_stake_left_at_a_table_a_game_of_a_match_and_practice() {
    let house = House::with_samples("v2-doudizhu");
    let stake = house.open().tickets::<KeptSeat>().remove(0).at_stake;
    assert_eq!(stake.map(|it| (it.is_forfeit, it.points)), Some((true, -6)));
    let records = house.open().records::<rules::doudizhu::Host>().into_iter();
    let origins = records.map(|it| {
        (
            it.origin.in_match.map(|it| (it.game, it.of)),
            it.origin.is_practice,
        )
    });
    assert_eq!(
        Vec::from_iter(origins),
        [(Some((1, 3)), false), (None, true)]
    );
}

#[test]
fn a_board_of_a_marathon_and_a_win_with_props() {
    let house = House::with_samples("v2-puzzles");
    let save = latest::<Fifteen>(&house.open());
    assert_eq!(
        (
            save.move_count(),
            save.time_after(1),
            save.origin.crop.share
        ),
        (34, Some(1500), 80)
    );
    assert!(save.origin.leads_on() && save.origin.category.run.is_some());
    assert_eq!(house.open().records::<Sheep>()[0].stars(), 2);
}

#[test]
fn a_sheep_save() {
    let [first, second] = thaw::<Sheep>();
    for save in [&first, &second] {
        let game = save.game();
        assert_eq!(
            (game.move_count(), game.tiles_left(), game.holding().len()),
            (8, 15, 3)
        );
        assert!(save.assisted);
    }
    assert_eq!(
        first.origin.category,
        Odds::Proved(rules::sheep::Difficulty::Normal)
    );
    assert_eq!(
        (second.origin.category, second.origin.is_unwinnable),
        (Odds::Original, true)
    );
}

#[test]
fn a_fifteen_save_and_its_picture() {
    for save in thaw::<Fifteen>() {
        let (game, category) = (save.game(), save.origin.category);
        assert_eq!(
            (game.move_count(), game.board().to_string().as_str()),
            (4, "2 3 0/1 5 6/4 7 8")
        );
        assert_eq!(
            (category.size, category.is_set, category.has_picture),
            (game.board().size(), false, true)
        );
        let picture = House::with_samples("v1")
            .open()
            .picture(&save.origin.picture.unwrap());
        assert_eq!(picture.unwrap(), b"123456789");
    }
}

#[test]
fn the_records_of_version_1() {
    let records = House::with_samples("v1").open().records::<Fifteen>();
    let first = &records[0];
    assert_eq!((first.id, first.outcome, first.moves), (1, Outcome::Won, 1));
    assert_eq!(first.origin.daily.as_deref(), Some("2026-12-25"));
    assert!(first.origin.category.has_picture);
    let statistics = Statistics::of(&records);
    assert_eq!(
        (statistics.played, statistics.best_time_ms),
        (2, Some(83_250))
    );
}

#[test]
fn a_win_a_forfeit_and_their_replays() {
    let (frozen, house) = (House::with_samples("v2"), House::new());
    let mut solve = latest::<Fifteen>(&frozen.open());
    solve.playthrough.seek(0);
    let (direction, tiles) = (Direction::Left, 2);
    solve.playthrough.play(Slide { direction, tiles }).unwrap();
    house.open().keep(&solve).unwrap();
    house
        .open()
        .discard(&latest::<Host>(&frozen.open()))
        .unwrap();
    for name in [
        "records/fifteen-2027-01.jsonl",
        "records/doudizhu-2027-01.jsonl",
        "replays/fifteen/0000000000000003.json",
        "replays/doudizhu/0000000000000004.json",
    ] {
        assert_is_as_frozen(&house, name);
    }

    let store = frozen.open();
    let (won, left) = (&store.records::<Fifteen>()[0], &store.records::<Host>()[0]);
    assert_eq!(
        (won.outcome, won.moves, won.elapsed_ms),
        (Outcome::Won, 2, 4200)
    );
    assert_eq!(
        (won.finished_at, &won.origin),
        (NOON_MS / 1000, &solve.origin)
    );
    assert_eq!(
        (left.is_forfeit, &left.seat_points[..]),
        (true, &[-3, 0, 3][..])
    );
    assert_eq!(store.replay::<Fifteen>(3).unwrap().play(), solve.play());
    assert_eq!(store.replay::<Host>(4).unwrap().game().move_count(), 17);
}

#[test]
fn a_draft() {
    let stores = ["v1", "v2"].map(House::with_samples);
    for house in &stores {
        assert_eq!(draft_texts(&house.open()), ["Sheep(name: \"草稿\")\n"]);
    }
    let (house, draft) = (&stores[1], stores[1].open().drafts().remove(0));
    house
        .open()
        .keep_draft(&super::draft(&draft.claim, "changed"))
        .unwrap();
    house.open().keep_draft(&draft).unwrap();
    assert_is_as_frozen(house, "drafts/0000000000000009.json");
}

#[test]
fn the_deals_that_were_given_away() {
    let samples = House::with_samples("v2");
    let frozen = samples.open();
    let mut save = latest::<Fifteen>(&frozen);
    save = Save::new(save.playthrough.setup().clone(), save.origin);
    (save.origin.deal, save.origin.seed, save.assisted) = (Some(7), None, true);
    let history = teahouse::files::store::History::<Fifteen>::read(&frozen);
    assert_eq!(Vec::from_iter(history.tries_at(&save.origin)), [true]);
    let house = House::new();
    house.open().keep(&save).unwrap();
    assert_is_as_frozen(&house, "records/fifteen-shown.json");
}
