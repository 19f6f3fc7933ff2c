//! A level is called unwinnable only with a proof.

use rules::doudizhu::Endgame;
use rules::sheep::Layout;
use teahouse::files::levels::Content;

use super::{layout, load};

/// One column of tiles with these letters, bottom first, and a tray of three.
fn tower(letters: &str) -> Layout {
    let layers = String::from_iter(letters.chars().map(|kind| format!("(rows: [\"{kind}\"]),")));
    layout(load(format!(
        "Sheep(kinds: 2, tray: 3, layers: [{layers}])"
    )))
}

#[test]
fn a_sheep_level_is_unwinnable_just_where_check_finds_no_win() {
    for (letters, is_lost) in [
        ("######", false),
        ("aaabbb", false),
        ("a##b##", false),
        ("ababab", true),
        ("##abab", true),
        // Both triples would have to be of the same kind, and the level has two.
        ("a##a##", true),
    ] {
        let layout = tower(letters);
        assert_eq!(layout.is_unwinnable(&|| false), is_lost, "{letters}");
        assert_eq!(layout.doubt(&|| false) != Ok(None), is_lost, "{letters}");
    }
    assert!(!tower("ababab").is_unwinnable(&|| true));
}

#[test]
fn an_endgame_is_unwinnable_if_the_landlord_loses() {
    let is_lost = |hands: &str| hands.parse::<Endgame>().unwrap().is_unwinnable(&|| false);
    assert_eq!([is_lost("34/R"), is_lost("3R/44")], [true, false]);
}
