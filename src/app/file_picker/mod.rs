//! The system's file dialogs, which run on a thread of their own.

mod request;
mod system;
#[cfg(target_os = "linux")]
mod zenity;

pub(super) use request::pick_in_background;
pub(crate) use request::{Answer, FilePicker, PathRequest};
pub(crate) use system::SystemPicker;
