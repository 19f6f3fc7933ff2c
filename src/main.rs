//! The `teahouse` executable.

// Started from the desktop, the game gets no console window beside its own.
#![cfg_attr(feature = "window", windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    teahouse::run()
}
