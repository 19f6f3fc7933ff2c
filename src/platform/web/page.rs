//! The page round the canvas: its address, its language, and what it has to tell the game.

use std::sync::{LazyLock, Mutex};

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowFocused};
use rules::msg;
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::platform::shared::locked;
use crate::platform::window::{
    BackPressed, FullScreenLeft, LinkOpened, Minimised, Pasted, Shared, Trouble, Updated, Waker,
};

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = isInAWorker)]
    pub fn is_in_a_worker() -> bool;
    /// Language tags, the most wanted first.
    #[wasm_bindgen(js_name = languages)]
    pub fn system_languages() -> Vec<String>;
    /// Whether the system is known to be used by finger, before anything has been touched.
    #[wasm_bindgen(js_name = isTouchedByHabit)]
    pub fn is_touched_by_habit() -> bool;
    /// Loads the page again, with all that is not stored yet.
    pub fn restart();
    #[wasm_bindgen(js_name = offerSaves)]
    fn offer_saves_as_json(read: JsValue);
}

#[wasm_bindgen(raw_module = "./address.js")]
extern "C" {
    #[wasm_bindgen(js_name = currentAddress)]
    fn current_address() -> String;
    /// Says how often Back has something to close, and where a reload should lead.
    #[wasm_bindgen(js_name = showAddress)]
    pub fn show_address(steps_back: usize, fragment: &str);
}

#[wasm_bindgen(raw_module = "./sharing.js")]
extern "C" {
    #[wasm_bindgen(js_name = shareLink)]
    fn share_link(fragment: &str);
    #[wasm_bindgen(js_name = copyText)]
    fn copy_text(text: &str);
    #[wasm_bindgen(js_name = askForPaste)]
    fn ask_for_text(question: &str);
}

#[wasm_bindgen(raw_module = "./news.js")]
extern "C" {
    #[wasm_bindgen(js_name = listenForNews)]
    fn listen_for_news(hear: JsValue);
}

pub(super) static WAKER: LazyLock<Waker> = LazyLock::new(Waker::default);
static NEWS: Mutex<Vec<News>> = Mutex::new(Vec::new());

/// As `news.js` describes them.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum News {
    Back,
    FullScreenLeft,
    Link { address: String },
    Pasted { text: String },
    Copied { link: bool },
    NotCopied,
    Sight { hidden: bool },
    StorageFull,
    StorageRefused { cause: String },
    Unreachable,
    SearchFailed { cause: String },
    TooLarge { limit: u32 },
    Unreadable { cause: String },
    Updated,
}

pub(super) fn plugin(app: &mut App) {
    let hear = |news: String| {
        locked(&NEWS).push(serde_json::from_str(&news).expect("the page's news are typed"));
        wake();
    };
    listen_for_news(Closure::<dyn Fn(String)>::new(hear).into_js_value());
    app.add_systems(PreUpdate, pass_on_news);
}

pub(super) fn wake() {
    WAKER.wake();
}

/// Answers with [`Shared`], unless the system has a sheet for it.
pub fn share(_: &mut World, _code: &str, fragment: &str) {
    share_link(fragment);
}

/// Answers with [`Shared`].
pub fn copy(_: &mut World, text: &str) {
    copy_text(text);
}

pub fn page_address() -> Option<String> {
    Some(current_address())
}

/// Answers with [`Pasted`], unless the player thinks better of it.
pub fn ask_for_paste(_: &mut World, question: &str) {
    ask_for_text(question);
}

/// Gives `window.teahouse.saves()` its answer, as JSON.
pub fn offer_saves(read: impl Fn() -> String + 'static) {
    offer_saves_as_json(Closure::<dyn Fn() -> String>::new(read).into_js_value());
}

fn pass_on_news(
    mut commands: Commands,
    mut minimised: ResMut<Minimised>,
    window: Single<Entity, With<PrimaryWindow>>,
) {
    for news in std::mem::take(&mut *locked(&NEWS)) {
        let mut trouble = |what| commands.trigger(Trouble::Passing(what));
        match news {
            News::StorageFull => {
                commands.trigger(Trouble::NothingIsKept(msg!("browser-storage-full")))
            }
            News::StorageRefused { cause } => commands.trigger(Trouble::NothingIsKept(msg!(
                "browser-no-storage",
                cause = cause
            ))),
            News::Unreachable => trouble(msg!("browser-unreachable")),
            News::SearchFailed { cause } => trouble(msg!("browser-search-failed", cause = cause)),
            News::TooLarge { limit } => trouble(msg!("browser-too-large", limit = limit)),
            News::Unreadable { cause } => trouble(msg!("browser-unreadable", cause = cause)),
            News::Back => commands.trigger(BackPressed),
            News::FullScreenLeft => commands.trigger(FullScreenLeft),
            News::Link { address } => commands.trigger(LinkOpened(address)),
            News::Pasted { text } => commands.trigger(Pasted(text)),
            News::Copied { link: true } => commands.trigger(Shared::AsLink),
            News::Copied { link: false } => commands.trigger(Shared::AsText),
            News::NotCopied => commands.trigger(Shared::Failed),
            News::Updated => commands.trigger(Updated),
            News::Sight { hidden } => {
                minimised.set_if_neq(Minimised(hidden));
                // On a phone the canvas may never have the focus, yet another tab may have played.
                let (window, focused) = (*window, !hidden);
                commands.write_message(WindowFocused { window, focused });
            }
        }
    }
}
