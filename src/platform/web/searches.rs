//! Has a search done by a Web Worker, which runs this same module with a memory of its own.

use js_sys::{Function, Uint8Array};
use wasm_bindgen::prelude::*;

use super::storage::home_and_cache;
use crate::platform::search::{Needs, Search, Worker};
use crate::platform::window::job::Reply;

#[wasm_bindgen(raw_module = "./searches.js")]
extern "C" {
    /// `hear` gets a percentage, the answer, or nothing, and says whether the search is still wanted.
    #[wasm_bindgen(js_name = startSearch)]
    fn start_search(performer: usize, request: Vec<u8>, needs: &str, hear: JsValue);
}

/// Does one type of search, from its request as JSON to its answer as JSON.
type Performer = fn(&[u8], &Worker) -> serde_json::Result<Vec<u8>>;

pub(super) fn start<S: Search>(request: &S, reply: Reply<S::Answer>) {
    let performer: Performer =
        |request, worker| serde_json::to_vec(&serde_json::from_slice::<S>(request)?.run(worker));
    let hear = move |news: JsValue| {
        if let Some(percent) = news.as_f64() {
            reply.progress(percent as u8);
        } else if let Some(answer) = news.dyn_ref::<Uint8Array>() {
            reply.answer(serde_json::from_slice(&answer.to_vec()).expect("a test sends answers"));
        }
        !reply.is_cancelled()
    };
    start_search(
        performer as usize,
        serde_json::to_vec(request).expect("a test sends requests"),
        match S::NEEDS {
            Needs::Nothing => "nothing",
            Needs::Model => "model",
            Needs::Cache => "cache",
        },
        Closure::<dyn Fn(JsValue) -> bool>::new(hear).into_js_value(),
    );
}

/// The worker's side of [`start`]. The page stops a search by ending its worker.
#[wasm_bindgen(js_name = performSearch)]
pub fn perform_search(
    performer: usize,
    request: &[u8],
    progress: &Function,
) -> Result<Vec<u8>, JsError> {
    // SAFETY: a function's address is its place in the module's table, which is the same in every
    // instance of the module. `worker.js` passes on the one that `start` gave.
    let performer = unsafe { std::mem::transmute::<usize, Performer>(performer) };
    let worker = Worker {
        stop: &|| false,
        progress: &|percent| _ = progress.call1(&JsValue::NULL, &percent.into()),
        cache: &home_and_cache().1,
    };
    Ok(performer(request, &worker)?)
}
