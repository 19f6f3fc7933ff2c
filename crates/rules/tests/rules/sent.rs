//! What searches are asked and what they answer survives being written and read.

use std::fmt::Debug;

use rules::doudizhu::solver::best_moves;
use rules::doudizhu::{Host, Seat, Setup, bot::Skill};
use rules::fifteen::{Direction, Fifteen, quick_solution};
use rules::sheep::{self, Difficulty, HINT_BUDGET, Layout};
use rules::{Game, Playthrough, Stop, msg};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{from_str, to_string};

const NEVER: Stop = &|| false;

#[track_caller]
fn survives<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) {
    assert_eq!(from_str::<T>(&to_string(&value).unwrap()).unwrap(), value);
}

#[test]
fn requests_and_answers_are_read_back_whole() {
    survives(msg!(
        "outer",
        count = 3,
        seed = u64::MAX,
        reason = msg!("inner", text = "3")
    ));
    survives(quick_solution(&"4 1 3/7 2 6/0 5 8".parse().unwrap(), NEVER).unwrap());

    let host = Host::new(&Setup::Endgame("JK/Q/3".parse().unwrap()));
    survives(best_moves(&host.view(Seat::LANDLORD), NEVER).unwrap());

    let (mut rounds, seed) = sheep::daily(2026, 1, 31);
    let layout = rounds.remove(0);
    let game = Playthrough::new(sheep::deal(&layout, Difficulty::Easy, seed, NEVER).unwrap());
    survives(sheep::advise(&game, &[], HINT_BUDGET, NEVER));
    survives(sheep::way_back(&game, &[], HINT_BUDGET, NEVER).unwrap());
    survives(sheep::win_rate(&layout, 1, NEVER).unwrap());
    survives(sheep::win_rate(&Layout::new(Vec::new(), 3), 1, NEVER).unwrap_err());
    survives(layout);

    let names = to_string(&(Skill::Expert, Difficulty::Brutal)).unwrap();
    assert_eq!(names, r#"["expert","brutal"]"#);
}

#[test]
fn a_playthrough_is_checked_by_the_rules_when_it_is_read() {
    let json = r#"{"setup":"8 6 7/2 0 4/3 5 1","moves":["L"],"undone":["U"]}"#;
    let read: Playthrough<Fifteen> = from_str(json).unwrap();
    assert_eq!(read.game().board().to_string(), "8 6 7/2 4 0/3 5 1");
    assert_eq!(read.undone(), [Direction::Up.into()]);
    assert_eq!(to_string(&read).unwrap(), json);

    let refused = from_str::<Playthrough<Fifteen>>(&json.replace('U', "L"));
    assert!(refused.is_err_and(|error| error.to_string().starts_with("move 2 is refused")));
}
