//! Has the sleeping event loop run a frame after a while.

use std::time::Duration;

use wasm_bindgen::prelude::*;

use super::jobs::Jobs;
use crate::platform::file_path::FilePath;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = setAlarm)]
    fn set_alarm(ring: &JsValue, milliseconds: Option<f64>);
}

pub struct Alarm(JsValue);

impl Alarm {
    pub fn new(jobs: Jobs) -> Self {
        Self(Closure::<dyn Fn()>::new(move || jobs.run_one_frame()).into_js_value())
    }

    /// Replaces whatever was set before.
    pub fn set(&self, wait: Option<Duration>) {
        set_alarm(&self.0, wait.map(|wait| wait.as_secs_f64() * 1000.0));
    }
}

/// No other program edits a browser's files, so there is nothing to watch.
pub enum Watcher {}

impl Watcher {
    pub fn new(_: &FilePath, _: &Jobs) -> Option<Self> {
        None
    }

    pub fn was_touched(&self) -> bool {
        match *self {}
    }
}
