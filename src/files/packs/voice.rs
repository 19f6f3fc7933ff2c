//! The lines that a pack's voice may speak in Dou Dizhu.

use std::sync::LazyLock;

use rules::doudizhu::{Deed, Kind, Rank};

const KINDS: [&str; Kind::ALL.len()] = [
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
        let of_kind = |kind: Kind| {
            let ranks = Rank::all().filter(move |rank| kind == Kind::Solo || !rank.is_joker());
            ranks.map(move |rank| by_rank(kind, rank))
        };
        [Kind::Solo, Kind::Pair, Kind::Trio]
            .into_iter()
            .flat_map(of_kind)
            .collect()
    });
    (WORDS
        .into_iter()
        .chain(KINDS)
        .chain(BY_RANK.iter().map(String::as_str)))
    .collect()
}

fn by_rank(kind: Kind, rank: Rank) -> String {
    format!("{}_{rank}", KINDS[kind as usize])
}

/// The names of the lines that fit a deed, the closest first.
pub fn lines_for(deed: &Deed) -> Vec<String> {
    vec![String::from(match deed {
        Deed::Play(_, play) => {
            return vec![
                by_rank(play.kind(), play.rank()),
                KINDS[play.kind() as usize].into(),
            ];
        }
        Deed::Bid(points) => return vec![format!("bid_{points}")],
        Deed::Pass => "pass",
        Deed::NoBid => "no_bid",
        Deed::Call => "call",
        Deed::Rob => "rob",
        Deed::NoRob => "no_rob",
        Deed::Double(true) => "double",
        Deed::Double(false) => "no_double",
        Deed::Show(true) => "show",
        Deed::Show(false) => "no_show",
    })]
}
