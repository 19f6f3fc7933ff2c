//! Teahouse: Dou Dizhu, Sheep and Fifteen in one window.
//!
//! [`run`] is the whole public API. The modules are reachable only so that the project's own tests
//! and benchmarks can link to them; other programs use the commands and the file formats.

use std::process::ExitCode;

#[cfg(feature = "window")]
#[doc(hidden)]
pub mod app;
mod browser;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod files;
#[doc(hidden)]
pub mod games;
#[doc(hidden)]
pub mod launch;
#[doc(hidden)]
pub mod link;
#[doc(hidden)]
pub mod platform;

/// Runs Teahouse with the process's arguments, and gives its exit status.
pub fn run() -> ExitCode {
    cfg_select! {
        target_family = "wasm" => {
            browser::run();
            ExitCode::SUCCESS
        }
        feature = "window" => cli::run(app::open_window),
        _ => cli::run(|_| Err(rules::msg!("window-not-built"))),
    }
}
