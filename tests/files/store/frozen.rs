//! Files that version 1 wrote. They must read the same for ever.

use rules::{Game, Outcome, doudizhu::Host, fifteen::Fifteen, sheep::Sheep};
use teahouse::files::store::{Score, Statistics};

use super::{House, sample};

/// Loads a game's sample, and checks that saving it writes the very same bytes.
fn thaw<G: Game>() -> G {
    let name = format!("saves/{}.json", G::NAME);
    let (old, new) = (House::new(), House::new());
    old.write(&name, sample(&format!("v1/{name}")));
    let save = old.open().load::<G>().unwrap();
    new.open().finish(&save, Score::default());
    assert_eq!(
        String::from_utf8(new.read(&name)),
        String::from_utf8(old.read(&name))
    );
    assert_eq!(save.playthrough.undone().len(), 1);
    save.playthrough.game().clone()
}

#[test]
fn a_doudizhu_save() {
    let game = thaw::<Host>();
    let game = game.view(game.person());
    let cards: Vec<usize> = (game.seats().iter())
        .map(|&seat| game.count(seat))
        .collect();
    assert_eq!((game.move_count(), cards), (17, vec![15, 17, 11]));
}

#[test]
fn a_sheep_save() {
    let game = thaw::<Sheep>();
    assert_eq!(
        (game.move_count(), game.tiles_left(), game.holding().len()),
        (8, 15, 3)
    );
}

#[test]
fn a_fifteen_save() {
    let game = thaw::<Fifteen>();
    assert_eq!(
        (game.move_count(), game.board().to_string().as_str()),
        (4, "2 3 0/1 5 6/4 7 8")
    );
}

#[test]
fn records_and_a_draft() {
    let house = House::new();
    for name in ["records/fifteen.jsonl", "drafts/editor.json"] {
        house.write(name, sample(&format!("v1/{name}")));
    }
    let records = house.open().records::<Fifteen>();
    let first = &records[0];
    assert_eq!((first.id, first.outcome, first.moves), (1, Outcome::Won, 1));
    assert_eq!(first.origin.daily.as_deref(), Some("2026-12-25"));
    let statistics = Statistics::of(&records, Some("3x3"));
    assert_eq!(
        (statistics.played, statistics.best_time_ms),
        (2, Some(83_250))
    );
    assert_eq!(
        house.open().draft("editor").unwrap(),
        "Sheep(name: \"草稿\")\n"
    );
}
