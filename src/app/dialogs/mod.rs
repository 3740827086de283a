//! The window's dialogs. One [`Dialog`] is open at a time, and it ends in a [`Decision`].

mod browser;
mod collection_card;
mod collection_list;
mod decision;
mod dialog;
mod exporting;
mod import_card;
mod importing;
mod layer_picker;
mod loading;
mod palette;
mod parts;
mod path_box;
mod question;
mod search;
mod shortcut_sheet;
mod system_dialog;

pub(super) use browser::Browser;
pub(super) use decision::{AfterSave, ChosenPath, Decision, LevelSave, PathPurpose};
pub(super) use dialog::Dialog;
pub(super) use exporting::Exporting;
pub(super) use importing::Importing;
pub(super) use loading::{Cancelled, show_loading};
pub(super) use palette::Palette;
pub(super) use path_box::PathBox;
pub(super) use question::{Question, show_alert};
pub(super) use shortcut_sheet::ShortcutSheet;
pub(super) use system_dialog::SystemDialog;
