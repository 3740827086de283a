//! The console that Windows opens for a program that was not started from one.
//!
//! The program is a console program, so that a shell waits for its commands and gets their status.
//! Its manifest tells Windows 11 24H2 and later to open no console for it. Earlier versions open
//! one, which is closed here.

#![allow(unsafe_code, reason = "the standard library has no safe form of these calls")]

use std::{
    io::{self, IsTerminal},
    os::windows::io::AsRawHandle,
};

use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};

/// Closes the console if no other process uses it, as when Explorer has started the program.
///
/// Returns whether errors that are printed can still be read, in a shell, a pipe or a file.
pub(super) fn close_if_unshared() -> bool {
    let mut process_id = 0;
    // SAFETY: the list has room for one id, as the count says.
    let is_unshared = unsafe { GetConsoleProcessList(&raw mut process_id, 1) } == 1;
    let errors = io::stderr();
    let are_errors_lost = errors.as_raw_handle().is_null() || (is_unshared && errors.is_terminal());
    if is_unshared {
        // SAFETY: it takes no pointers, and the standard streams drop what is written afterwards.
        unsafe { FreeConsole() };
    }
    !are_errors_lost
}

/// Shows an error in a message box, for a user who has no console.
pub(super) fn show_error(text: &str) {
    let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
    dialog.set_title("Ghostwright").set_description(text).show();
}
