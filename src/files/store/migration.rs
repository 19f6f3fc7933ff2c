//! Turns the data of version 1 into today's, as it is read. The file keeps its name, and its old
//! content until the game in it goes on. Only here does the store know any game.

use rules::Game;
use rules::doudizhu::{Host, HostMove};
use rules::fifteen::Fifteen;
use serde_json::{Value, from_value, json, to_value};

/// A save or a replay.
pub(super) fn upgrade_save(game: &str, mut save: Value) -> Option<Value> {
    upgrade_origin(game, save.get_mut("origin")?)?;
    if game == Host::NAME {
        let mut host = Host::new(&from_value(save.get("setup")?.clone()).ok()?);
        for list in ["moves", "undone"] {
            for stored in save.get_mut(list)?.as_array_mut()? {
                *stored = with_actor(&mut host, stored.take())?;
            }
        }
    }
    Some(save)
}

pub(super) fn upgrade_record(game: &str, mut record: Value) -> Option<Value> {
    upgrade_origin(game, record.get_mut("origin")?)?;
    Some(record)
}

/// A draft was its text alone.
pub(super) fn upgrade_draft(text: Value) -> Option<Value> {
    Some(json!({ "id": 0, "text": text }))
}

/// Fifteen's category was a label, `4x4` or `4x4 set`, which left the picture out.
fn upgrade_origin(game: &str, origin: &mut Value) -> Option<()> {
    if game == Fifteen::NAME {
        let label = origin.get("category")?.as_str()?;
        let size: rules::fifteen::Size = label.trim_end_matches(" set").parse().ok()?;
        origin["category"] = json!({
            "size": size,
            "is_set": label.ends_with(" set"),
            "has_picture": origin.get("picture").is_some(),
        });
    }
    Some(())
}

/// A move of Dou Dizhu named no seat: it was made by the one whose turn it was.
fn with_actor(host: &mut Host, stored: Value) -> Option<Value> {
    let entry = match from_value(stored.clone()) {
        Ok(mv) => HostMove::Move(host.view(host.person()).turn()?, mv),
        Err(_) => from_value(stored).ok()?,
    };
    host.play(&entry).ok()?;
    to_value(entry).ok()
}
