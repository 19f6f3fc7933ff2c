//! From the page's address to the window. In a browser this takes the place of the command line.
#![cfg(target_family = "wasm")]

use rules::doudizhu::model::Model;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::files::store::Store;
use crate::files::{Home, packs};
use crate::games::{self, Registration};
use crate::launch::{Destination, Launch};
use crate::link::Link;
use crate::{app, platform};

pub fn run() {
    // A worker has the same module, and waits to be given a search.
    if !platform::is_in_a_worker() {
        platform::spawn_local(open_window());
    }
}

async fn open_window() {
    let home = Home::locate();
    let store = Store::open(&home, drop).read_only();
    let settings = store.settings(&Registration::default_settings(games::ALL));
    let is_fetched_later = |pack: &&String| packs::BUILT_IN[1..].contains(&pack.as_str());
    if let Some(pack) = settings.pack.as_ref().filter(is_fetched_later) {
        platform::download_folder(&format!("packs/{pack}")).await;
    }
    let saves = move || games::listed_saves(&store, games::ALL, false);
    platform::offer_saves(move || serde_json::to_string(&saves()).unwrap_or_default());
    let link = Link::read(&platform::page_address().unwrap_or_default());
    let _ = app::open_window(Launch {
        home,
        games: games::ALL.to_vec(),
        language: link.language,
        destination: Destination::Link(link),
        pack: None,
        mute: false,
        hosting: platform::Hosting::default(),
    });
}

/// A worker is given the weights with its first search that needs them.
#[wasm_bindgen(js_name = installModel)]
pub fn install_model(weights: &[u8]) {
    Model::install(weights);
}
