//! The lines that a pack's voice may speak in Dou Dizhu.

use std::sync::LazyLock;

/// In the order of the game's kinds of play.
pub const PLAY_LINES: [&str; 14] = [
    "solo",
    "pair",
    "trio",
    "trio_solo",
    "trio_pair",
    "solo_chain",
    "pair_chain",
    "trio_chain",
    "plane_solos",
    "plane_pairs",
    "four_solos",
    "four_pairs",
    "bomb",
    "rocket",
];
const WORDS: [&str; 12] = [
    "pass",
    "no_bid",
    "bid_1",
    "bid_2",
    "bid_3",
    "call",
    "rob",
    "no_rob",
    "double",
    "no_double",
    "show",
    "no_show",
];

/// As `pack.ron` names them: the words, the kinds of play, and a solo, pair or trio of each rank.
pub(super) fn names() -> Vec<&'static str> {
    static BY_RANK: LazyLock<Vec<String>> = LazyLock::new(|| {
        let suited = "3456789TJQKA2".chars();
        let lines = suited.flat_map(|rank| {
            PLAY_LINES[..3]
                .iter()
                .map(move |kind| format!("{kind}_{rank}"))
        });
        lines
            .chain(["solo_B", "solo_R"].map(String::from))
            .collect()
    });
    (WORDS
        .into_iter()
        .chain(PLAY_LINES)
        .chain(BY_RANK.iter().map(String::as_str)))
    .collect()
}
