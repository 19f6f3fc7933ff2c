//! The browser's WebSocket. `web/socket.js` watches over it.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use wasm_bindgen::prelude::*;

use crate::platform::shared::locked;
use crate::platform::window::Waker;
use crate::platform::window::socket::{Heard, PATIENCE, QUIET, socket_address};

#[wasm_bindgen(raw_module = "./socket.js")]
extern "C" {
    #[wasm_bindgen(js_name = openSocket)]
    fn open_socket(id: u32, address: &str, quiet_ms: f64, patience_ms: f64, tell: JsValue);
    #[wasm_bindgen(js_name = sendFrame)]
    fn send_frame(id: u32, frame: &str);
    #[wasm_bindgen(js_name = closeSocket)]
    fn close_socket(id: u32);
}

/// A resource cannot hold the browser's own objects, so each socket goes by a number.
static HEARD: Mutex<BTreeMap<u32, Vec<Heard>>> = Mutex::new(BTreeMap::new());
static OPENED: AtomicU32 = AtomicU32::new(0);

/// Dropping it hangs up, once what was sent has gone out.
pub struct Socket(u32);

impl Socket {
    pub fn open(site: &str, waker: &Waker) -> Self {
        let (id, waker) = (OPENED.fetch_add(1, Relaxed), waker.clone());
        let tell = move |kind: String, text: String| {
            locked(&HEARD).entry(id).or_default().push(match &*kind {
                "opened" => Heard::Opened,
                "frame" => Heard::Frame(text),
                _ => Heard::Closed {
                    reason: text,
                    cause: String::new(),
                },
            });
            waker.wake();
        };
        let tell = Closure::<dyn Fn(String, String)>::new(tell).into_js_value();
        let [quiet, patience] = [QUIET, PATIENCE].map(|time| time.as_millis() as f64);
        open_socket(id, &socket_address(site), quiet, patience, tell);
        Self(id)
    }

    pub fn send(&self, frame: String) {
        send_frame(self.0, &frame);
    }

    pub fn take(&self) -> Vec<Heard> {
        locked(&HEARD).remove(&self.0).unwrap_or_default()
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        close_socket(self.0);
        self.take();
    }
}
