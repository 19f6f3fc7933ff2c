//! Seeded damage to stored files. `TEAHOUSE_MUTATIONS` sets how many of each kind are tried.

use rules::{Game, Playthrough, Rng};
use rules::{doudizhu::Host, fifteen::Fifteen, sheep::Sheep};
use serde_json::{Value, json};
use teahouse::files::store::Recorded;

use super::{House, defaults, sample, sealed};

/// A generator for each round.
pub fn rounds(usual: u64) -> impl Iterator<Item = Rng> {
    let asked = std::env::var("TEAHOUSE_MUTATIONS")
        .ok()
        .and_then(|text| text.parse().ok());
    (0..asked.unwrap_or(usual)).map(Rng::new)
}

/// Cuts, repeats, drops or overwrites a few stretches. Headers, at either end, get more than their share.
pub fn mangle(bytes: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..=rng.below(3) {
        let Some(last) = bytes.len().checked_sub(1) else {
            break;
        };
        let near_an_end = rng.below(bytes.len().min(200));
        let start = [near_an_end, last - near_an_end, rng.below(bytes.len())][rng.below(3)];
        let stretch = start..bytes.len().min(start + 1 + rng.below(4));
        match rng.below(8) {
            0 => bytes.truncate(start),
            1 => drop(bytes.drain(stretch)),
            2 => drop(bytes.splice(start..start, bytes[stretch].to_vec())),
            3 | 4 => bytes[stretch].fill([0, 0x7f, 0xff][rng.below(3)]),
            _ => bytes[start] ^= 1 << rng.below(8),
        }
    }
    bytes
}

/// Changes one value somewhere inside, to something that might well parse.
fn mutate(value: &mut Value, rng: &mut Rng) {
    match value {
        Value::Array(items) if !items.is_empty() => {
            let (one, other) = (rng.below(items.len()), rng.below(items.len()));
            match rng.below(6) {
                0 => drop(items.remove(one)),
                1 => items.insert(one, items[other].clone()),
                2 => items.swap(one, other),
                _ => mutate(&mut items[one], rng),
            }
        }
        Value::Object(fields) if !fields.is_empty() => {
            let chosen = rng.below(fields.len());
            mutate(fields.values_mut().nth(chosen).unwrap(), rng);
        }
        Value::String(text) => {
            *text = String::from_utf8_lossy(&mangle(text.as_bytes(), rng)).into_owned();
        }
        _ => {
            let odd = json!([
                0,
                -1,
                255,
                65_535,
                i32::MAX,
                i32::MIN,
                u64::MAX,
                null,
                [],
                rng.below(40)
            ]);
            *value = odd[rng.below(14).min(9)].clone();
        }
    }
}

/// The rules run here without the store's net, so that a panic in them shows.
fn is_legal<G: Game>(data: &Value) -> Option<()> {
    let moves = |name| serde_json::from_value(data[name].clone()).ok();
    let setup = serde_json::from_value(data["setup"].clone()).ok()?;
    Playthrough::<G>::replay(setup, moves("moves")?, moves("undone")?)
        .ok()
        .map(drop)
}

/// In version 1, a move of Dou Dizhu was made by whichever seat the rules accept it from.
fn name_the_seats(data: &mut Value) -> Option<()> {
    let mut host = Host::new(&serde_json::from_value(data["setup"].clone()).ok()?);
    for list in ["moves", "undone"] {
        for mv in data[list].as_array_mut()? {
            let entries = [json!([0, mv]), json!([1, mv]), json!([2, mv]), mv.clone()];
            *mv = entries.into_iter().find(|entry| {
                serde_json::from_value(entry.clone()).is_ok_and(|entry| host.play(&entry).is_ok())
            })?;
        }
    }
    Some(())
}

fn batter<G: Recorded>(version: u32, id: &str) {
    let house = House::new();
    let name = format!("saves/{}{id}.json", G::NAME);
    let sound = sample(&format!("v{version}/{name}"));
    let stored: Value = serde_json::from_slice(&sound).unwrap();
    let loads = |bytes: &[u8]| {
        house.write(&name, bytes);
        let has_loaded = !house.open().read_only().saves::<G>().is_empty();
        assert_eq!(has_loaded, house.told().is_empty());
        has_loaded
    };
    let mut verdicts = [0; 2];
    for mut rng in rounds(200) {
        let damaged = mangle(&sound, &mut rng);
        assert_eq!(
            loads(&damaged),
            damaged.trim_ascii_end() == sound.trim_ascii_end()
        );

        let mut data = stored["data"].clone();
        for _ in 0..=rng.below(2) {
            mutate(
                &mut data[["setup", "moves", "undone"][rng.below(3)]],
                &mut rng,
            );
        }
        let has_loaded = loads(sealed(version, &data.to_string()).as_bytes());
        if (G::NAME, version) == (Host::NAME, 1) {
            name_the_seats(&mut data);
        }
        assert_eq!(has_loaded, is_legal::<G>(&data).is_some(), "{data}");
        verdicts[usize::from(has_loaded)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 0), "{verdicts:?}");
}

#[test]
fn a_save_loads_only_if_it_is_intact_and_legal() {
    batter::<Host>(1, "");
    batter::<Sheep>(1, "");
    batter::<Fifteen>(1, "");
    batter::<Host>(2, "-0000000000000004");
    batter::<Sheep>(2, "-0000000000000005");
    batter::<Fifteen>(2, "-0000000000000003");
}

#[test]
fn damaged_records_are_never_misread() {
    batter_records("v1/records/fifteen.jsonl");
    batter_records("v2/records/fifteen-2027-01.jsonl");
}

fn batter_records(name: &str) {
    let sound = sample(name);
    let read = |bytes: &[u8]| {
        let house = House::new();
        house.write("records/fifteen.jsonl", bytes);
        let records = house.open().records::<Fifteen>();
        assert!(house.files().values().any(|kept| kept == bytes));
        (records, house.told())
    };
    let (all, _) = read(&sound);
    for mut rng in rounds(30) {
        let (records, told) = read(&mangle(&sound, &mut rng));
        assert!(records.iter().all(|record| all.contains(record)));
        assert!(records == all || !told.is_empty());
    }
}

#[test]
fn damaged_settings_give_the_saved_language_or_none() {
    let house = House::new();
    let sound = sample("v1/settings.ron");
    for mut rng in rounds(400) {
        house.write("settings.ron", mangle(&sound, &mut rng));
        let saved = house.open().read_only().settings(&defaults()).language;
        assert!(saved.is_none_or(|language| language.code() == "ja"));
    }
}
