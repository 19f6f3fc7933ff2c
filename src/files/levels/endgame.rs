//! Reads the fields of `Doudizhu(…)`.

use crate::files::reader::{Fields, Value, narrow};
use rules::doudizhu::Endgame;

pub(super) const FIELDS: &[&str] = &["hands"];

pub(super) fn read(fields: &Fields) -> Option<Endgame> {
    let list = fields.require("hands")?;
    let values: Vec<Value> = list.list()?.collect();
    let hands: Vec<String> = (values.iter())
        .filter_map(|hand| Some(hand.text()?.chars().map(narrow).collect()))
        .collect();
    if hands.len() < values.len() {
        return None;
    }
    let hands: Vec<&str> = hands.iter().map(String::as_str).collect();
    Endgame::parse(&hands)
        .map_err(|error| {
            let hand = error.hand().and_then(|index| values.get(index));
            hand.unwrap_or(&list).complain(error);
        })
        .ok()
}
