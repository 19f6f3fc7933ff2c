//! The aids in choosing cards, and the endgame of the day.

use rules::doudizhu::solver::Solver;
use rules::doudizhu::{Card, Hand, Host, View, daily};

use super::{Make, NEVER, endgame, hand, mover, turn};

/// The view of the seat to move in an endgame, after the landlord's lead if there is one.
fn facing(hands: &str, lead: &str) -> View {
    let mut game: Host = endgame(hands);
    if !lead.is_empty() {
        game.make(&turn(&game, lead)).unwrap();
    }
    game.view(mover(&game))
}

fn ranks(cards: &[Card]) -> String {
    Hand::of_cards(cards).to_string()
}

#[test]
fn a_sweep_raises_the_play_that_it_means() {
    for (hands, lead, swept, meant) in [
        ("55677889TK/3", "", "55677889T", "56789T"),
        ("5566677K/3", "", "5566677", "556677"),
        ("55566K/3", "", "55566", "55566"),
        ("3335556668K/4", "", "5556668", "5556668"),
        ("357K/4", "", "357", "357"),
        ("34567K/55677889T", "34567", "55677889T", "6789T"),
        ("66K/5577889", "66", "557788", "77"),
        ("3K/7777A", "3", "7777", "7777"),
    ] {
        let view = facing(hands, lead);
        assert_eq!(
            ranks(&view.meant_by_sweep(&hand(swept).pick_from(view.hand()))),
            meant,
            "{hands}"
        );
    }
}

#[test]
fn a_tap_raises_the_answer_that_the_card_belongs_to() {
    for (lead, tapped, meant) in [
        ("66", "9", "99"),
        ("66", "Q", "QQ"),
        ("66", "5", "5"),
        ("66", "J", "J"),
        ("6", "9", "9"),
        ("3336", "Q", "QQQ"),
        ("34567", "8", "89TJQ"),
        ("34567", "Q", "89TJQ"),
        ("AA", "2", "22"),
    ] {
        let view = facing("33345667AA/55899TJQQQ22", lead);
        let card = *view
            .hand()
            .iter()
            .rfind(|card| card.rank().to_string() == tapped)
            .unwrap();
        let raised = view.meant_by_tap(card);
        assert!(
            raised.contains(&card) && ranks(&raised) == meant,
            "{lead}, {tapped}: {raised:?}"
        );
    }
}

#[test]
fn the_legal_plays_come_cheapest_first() {
    let listed = |hands, lead| {
        Vec::from_iter(
            facing(hands, lead)
                .plays_by_cost()
                .iter()
                .map(|mv| ranks(mv.cards())),
        )
    };
    assert_eq!(
        listed("5K/4778888JBR", "5"),
        ["J", "7", "8888", "BR", "B", "R", "8"]
    );
    assert_eq!(listed("3334K/5777QQQ2", "3334"), ["5777", "5QQQ"]);
    assert_eq!(listed("666KB/444477778J", "666B"), ["4444", "7777", "7778"]);
    assert_eq!(listed("2K/34", "2"), [""; 0]);
}

#[test]
fn a_last_play_is_forced_unless_a_bomb_could_go_first() {
    let forced = |hands, lead| {
        facing(hands, lead)
            .forced_last_play()
            .map(|mv| ranks(mv.cards()))
    };
    assert_eq!(forced("34567/8", "").as_deref(), Some("34567"));
    assert_eq!(forced("3K/5555", "3").as_deref(), Some("5555"));
    assert_eq!(
        [
            forced("555578/9", ""),
            forced("35/9", ""),
            forced("KA/5", "K")
        ],
        [None, None, None]
    );
}

#[test]
fn a_hand_is_grouped_into_its_fewest_plays() {
    let groups = facing("3456779999JJJKKBR/8", "").groups();
    assert_eq!(
        Vec::from_iter(groups.iter().map(|it| ranks(it))),
        ["BR", "9999", "34567", "JJJ", "KK", "7"]
    );
}

#[test]
fn each_day_has_its_own_endgame_with_one_winning_lead() {
    let puzzles = Vec::from_iter((1..=7).map(|day| daily(2027, 2, day, NEVER).unwrap()));
    for (index, puzzle) in puzzles.iter().enumerate() {
        let ranking = Solver::new(NEVER).ranked(&puzzle.position());
        assert!(
            ranking.winning == Some(1) && !puzzles[..index].contains(puzzle),
            "{puzzle:?}"
        );
    }
    assert_eq!(puzzles[0].hands(), ["5566TQQA2", "78AA2"]);
    assert_eq!(daily(2027, 2, 1, &|| true), None);
}
