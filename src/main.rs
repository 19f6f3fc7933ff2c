//! The `teahouse` executable.

// Started from the desktop, the game gets no console window beside its own.
#![cfg_attr(feature = "window", windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    use_parents_console();
    teahouse::run()
}

/// Lets the commands write to the terminal that they were started from, if there is one.
#[cfg(windows)]
fn use_parents_console() {
    const PARENT_PROCESS: u32 = u32::MAX;
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn AttachConsole(process: u32) -> i32;
    }
    AttachConsole(PARENT_PROCESS);
}
