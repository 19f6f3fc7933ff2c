//! The form in which deals and moves are saved, which never changes.

use rules::sheep::{Deal, Move};

const DEAL: &str = r#"{"tray":7,"tiles":[[0,0,0,1],[8,0,0,1],[4,-2,1,1]],"hidden":[1],"props":{"undo":1,"shuffle":2,"set_aside":3},"solution":[2,0,1]}"#;
const MOVES: &str = r#"[{"pick":2},"set_aside","undo",{"shuffle":{"kinds":[1,1],"solution":[0,1]}},"revive","give_up"]"#;

#[test]
fn deals_and_moves_keep_their_form() {
    let deal: Deal = serde_json::from_str(DEAL).unwrap();
    assert_eq!((deal.tiles()[2].y, deal.tiles()[1].hidden), (-2, true));
    assert_eq!(
        (deal.props().shuffle, deal.solution()),
        (2, Some(&[2, 0, 1][..]))
    );
    assert_eq!(serde_json::to_string(&deal).unwrap(), DEAL);

    let moves: Vec<Move> = serde_json::from_str(MOVES).unwrap();
    assert_eq!(moves[..3], [Move::Pick(2), Move::SetAside, Move::Undo]);
    assert_eq!(serde_json::to_string(&moves).unwrap(), MOVES);
}

#[test]
fn a_damaged_deal_is_refused() {
    for (sound, damaged, cause) in [
        (":7", ":0", "TrayOutOfRange"),
        ("[8,0,0,1]", "[7,0,0,1]", "Overlap"),
        ("[8,0,0,1]", "[8,0,0,2]", "CannotTopUp"),
        ("[8,0,0,1]", "[8,0,0,16]", "UnknownKind"),
        ("[8,0,0,1]", "[2147483647,0,0,1]", "TooFarOut"),
        ("[8,0,0,1],", "", "NotTriples"),
        ("[1]", "[3]", "no tile 3"),
        ("[2,0,1]", "[0,1,2]", "does not win"),
        ("[2,0,1]", "[2,0]", "does not win"),
        ("[2,0,1]", "[2,0,9]", "does not win"),
    ] {
        let error = serde_json::from_str::<Deal>(&DEAL.replace(sound, damaged)).unwrap_err();
        assert!(error.to_string().contains(cause), "{damaged}: {error}");
    }
}
