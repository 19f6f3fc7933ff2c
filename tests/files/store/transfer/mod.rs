//! Exporting a home, and importing it into another.

mod games;
mod own_files;
mod refusals;

use rules::Message;
use rules::{doudizhu::Host, fifteen::Fifteen, sheep::Sheep};
use teahouse::files::packs;
use teahouse::files::store::{History, Recorded, Store};
use teahouse::files::transfer::{self, Cargo, GameCargo, Imported};
use teahouse::games::Dealer;
use teahouse::platform::{FilePath, on_disk};

use super::{Counting, House, change, defaults, draft_texts, samples};

fn cargo() -> Cargo {
    Cargo {
        games: vec![
            GameCargo::of::<Counting>(|_, _| None),
            GameCargo::of::<Host>(Host::redirect_draft),
            GameCargo::of::<Sheep>(Sheep::redirect_draft),
            GameCargo::of::<Fifteen>(Fifteen::redirect_draft),
        ],
        settings: defaults(),
    }
}

impl House {
    fn export(&self) -> Vec<u8> {
        transfer::export(&self.open(), &cargo()).unwrap()
    }

    fn receive(&self, zip: &[u8]) -> FilePath {
        let file = on_disk(self.folder.path().join("received.zip"));
        file.write(zip).unwrap();
        file
    }

    fn try_import(&self, zip: &[u8]) -> Result<Imported, Message> {
        transfer::import(&self.open(), &cargo(), &self.receive(zip))
    }

    /// Also holds that a second import changes nothing.
    #[track_caller]
    fn import(&self, zip: &[u8]) -> Imported {
        let imported = self.try_import(zip).unwrap();
        self.assert_has_all_of(zip);
        imported
    }

    #[track_caller]
    fn assert_has_all_of(&self, zip: &[u8]) {
        let content = || {
            let mut files = self.files();
            files.retain(|path, _| !path.ends_with("store.lock"));
            files
        };
        let before = content();
        assert_eq!(self.try_import(zip), Ok(Imported::default()));
        assert!(content() == before, "a file has changed");
    }

    /// A second home that starts as this one is now.
    fn twin(&self) -> Self {
        let twin = Self::new();
        twin.import(&self.export());
        twin
    }
}

/// All that the window would show of one game.
fn shown<G: Recorded>(store: &Store) -> String {
    let history = History::<G>::read(store);
    let state = |id, play, rest| format!("{id} {play} {rest:?}");
    let mut saves = Vec::from_iter(history.saves().iter().map(|save| {
        let rest = (
            save.elapsed_ms,
            save.assisted,
            save.played_at_ms,
            &save.origin,
        );
        state(save.id(), save.play(), rest)
    }));
    saves.sort();
    let replays = (history.records().iter()).map(|end| Some(store.replay::<G>(end.id)?.play()));
    format!(
        "{saves:?} {:?} {:?}",
        history.records(),
        Vec::from_iter(replays)
    )
}

#[test]
fn a_home_of_any_version_arrives_whole_and_its_own_export_leaves_it_as_it_is() {
    for version in ["v1", "v1-played", "v2"] {
        let there = House::with_samples(version);
        there.assert_has_all_of(&there.export());
        let here = there.twin();
        let all = |house: &House| {
            let store = house.open();
            let games = [shown::<Host>, shown::<Sheep>, shown::<Fifteen>].map(|game| game(&store));
            (games, draft_texts(&store), Vec::from_iter(store.pictures()))
        };
        assert_eq!(all(&here), all(&there), "{version}");
        assert_eq!(here.told(), [""; 0]);
    }
}

#[test]
fn an_export_holds_no_cache_no_lock_and_no_copy() {
    let house = House::new();
    let save = super::start(&house.open(), &[1]);
    house.write("cache/fifteen.tables", "tables");
    house.write("packs/.installing/half.png", "half");
    let zip = zip::ZipArchive::new(std::io::Cursor::new(house.export())).unwrap();
    let names = Vec::from_iter(zip.file_names().map(|name| name.unwrap().into_owned()));
    assert_eq!(names, ["teahouse-home.json", &super::file_of(&save)]);
}

#[test]
fn settings_are_taken_where_this_home_has_chosen_none() {
    let (here, there) = (House::new(), House::new());
    change(&there.open(), &mut defaults(), |settings| {
        (settings.volume, settings.muted, settings.full_screen) = (10, true, true);
        settings.pack = Some("/only/on/that/computer".into());
    });
    here.write("settings.ron", "Settings(volume: 90) // mine");
    assert_eq!(here.import(&there.export()).settings, 1);
    assert_eq!(
        here.text("settings.ron"),
        "Settings(muted: true, volume: 90) // mine"
    );
}

#[test]
fn the_frozen_export_of_version_1() {
    let house = House::new();
    let zip = std::fs::read(samples().join("../export/v1.zip")).unwrap();
    let expected = Imported {
        saves: 3,
        records: 2,
        levels: 1,
        packs: 1,
        drafts: 1,
        settings: 18,
        ..Imported::default()
    };
    assert_eq!(house.import(&zip), expected);
    let (store, original) = (house.open(), House::with_samples("v2"));
    for game in [shown::<Host>, shown::<Sheep>, shown::<Fifteen>] {
        assert_eq!(game(&store), game(&original.open()));
    }
    assert_eq!(store.settings(&defaults()).volume, 35);
    assert!(packs::open("v1.zip".as_ref(), &house.home()).is_ok());
}
