//! The platform in a browser. What needs the browser's own objects is JavaScript, in `web/`.

mod alarm;
mod assets;
mod engine;
mod fields;
mod jobs;
mod machine;
mod page;
mod picker;
mod searches;
mod serving;
mod socket;
mod storage;
mod svg;
mod writer;

pub use alarm::{Alarm, Watcher};
pub use assets::{ASSETS, Download, download_folder};
pub use engine::{add_engine, can_fill_the_screen, fill_the_screen, run_window, set_icon};
pub use jobs::Jobs;
pub use machine::{cores, deadline, in_parallel, large_block};
pub use page::{
    ask_for_paste, copy, is_in_a_worker, is_touched_by_habit, offer_saves, page_address, restart,
    share, show_address, system_languages,
};
pub use picker::{offer_file, pick};
pub use serving::Serving;
pub use socket::Socket;
pub use storage::home_and_cache;
pub use svg::draw_svg;
pub use wasm_bindgen_futures::spawn_local;
pub use writer::Writer;
