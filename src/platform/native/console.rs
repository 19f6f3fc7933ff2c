//! On Windows, a program with a window starts with no terminal to write to.

/// Lets the commands write to the terminal that they were started from, if there is one.
pub fn use_parents_console() {
    #[cfg(windows)]
    {
        const PARENT_PROCESS: u32 = u32::MAX;
        #[link(name = "kernel32")]
        unsafe extern "system" {
            safe fn AttachConsole(process: u32) -> i32;
        }
        AttachConsole(PARENT_PROCESS);
    }
}
