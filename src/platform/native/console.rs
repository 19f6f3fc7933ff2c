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

/// Shows a text in a box, if the program was started with nowhere to write it.
#[cfg_attr(not(all(windows, feature = "window")), expect(unused_variables))]
pub fn alert_if_unheard(text: &str) {
    #[cfg(all(windows, feature = "window"))]
    if std::os::windows::io::AsRawHandle::as_raw_handle(&std::io::stderr()).is_null() {
        let alert = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        alert.set_title("Teahouse").set_description(text).show();
    }
}
