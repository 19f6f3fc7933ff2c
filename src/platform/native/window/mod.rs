//! The part of a desktop's platform that needs the engine.

mod alarm;
mod clipboard;
mod engine;
mod failure;
mod graphics;
mod jobs;
mod picker;
mod socket;
mod watcher;

pub use alarm::Alarm;
pub use clipboard::{ask_for_paste, copy, share};
pub use engine::{
    add_engine, can_fill_the_screen, fill_the_screen, is_touched_by_habit, page_address, restart,
    set_icon, show_address,
};
pub use failure::run_window;
pub use jobs::Jobs;
pub use picker::{offer_file, pick};
pub use socket::Socket;
pub use watcher::Watcher;
