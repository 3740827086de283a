//! Asking the user for a path, with a folder and a name to start from.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use egui::Context;

use super::{
    naming::{canonical, tab_name},
    state::App,
};
use crate::{
    app::{
        dialogs::{Dialog, PathBox, PathPurpose, SystemDialog},
        file_picker::{self, PathRequest},
        library,
        pack_tab::PackTab,
    },
    formats::attempts::Attempts,
    storage::{ANY_EXTENSION, REPLAY_EXTENSION, watch},
    ui::document::Tab,
};

impl App {
    /// Asks for a path in the system's file dialog, or in our own box if the system has none or
    /// the user prefers that.
    pub(super) fn ask_for_path(&mut self, purpose: PathPurpose, ctx: &Context) {
        let purpose = match purpose {
            PathPurpose::SaveLevel(after) if self.tab().is_pack() => PathPurpose::SavePack(after),
            other => other,
        };
        if self.picker.is_available() && !self.context.settings.type_paths {
            let request = self.path_request(purpose);
            let answer = file_picker::pick_in_background(Arc::clone(&self.picker), request, ctx);
            self.dialog = Some(Dialog::System(SystemDialog { purpose, answer }));
        } else {
            self.ask_for_typed_path(purpose);
        }
    }

    /// Asks for a path in the program's own dialog, where it is typed.
    pub(super) fn ask_for_typed_path(&mut self, purpose: PathPurpose) {
        self.dialog = Some(Dialog::PathBox(PathBox::new(purpose, self.path_request(purpose))));
    }

    /// Returns what a file dialog is to show for a purpose.
    fn path_request(&self, purpose: PathPurpose) -> PathRequest {
        let title = purpose.title();
        let folder = starting_folder(self.tab(), &self.context.settings.recent);
        let Some(extension) = purpose.extension() else {
            let takes_several = purpose == PathPurpose::LoadAttempts;
            let extensions = match purpose {
                PathPurpose::LoadAttempts => vec![Attempts::EXTENSION, REPLAY_EXTENSION],
                PathPurpose::ChooseEngine(_) => vec![ANY_EXTENSION],
                _ if purpose.wants_folder() => Vec::new(),
                _ => library::openable_extensions(),
            };
            return PathRequest { title, folder, file_name: None, extensions, takes_several };
        };
        let stem = match purpose {
            PathPurpose::ExportRecords(game) => tr!("window-file-name-records", game),
            _ => suggested_stem(self.tab()),
        };
        let file_name = Some(format!("{stem}.{extension}"));
        PathRequest { title, folder, file_name, extensions: vec![extension], takes_several: false }
    }
}

/// Returns the folder that a file dialog starts in: that of the tab's file or pack, or else of the
/// latest recent file, or else the working folder. A folder that is gone is passed over.
fn starting_folder(tab: &dyn Tab, recent: &[PathBuf]) -> PathBuf {
    let files = tab.provenance().file().into_iter().chain(recent.iter().map(PathBuf::as_path));
    let of_pack = PackTab::of(tab).and_then(PackTab::folder);
    match of_pack.into_iter().chain(files.filter_map(Path::parent)).find(|folder| folder.is_dir()) {
        Some(folder) => folder.to_owned(),
        None => canonical(Path::new(".")),
    }
}

/// Returns the file name to offer for a tab, without an extension.
///
/// If another program has changed the tab's file, the name differs from that file's, so that both
/// are kept.
fn suggested_stem(tab: &dyn Tab) -> String {
    let Some(stem) = tab.provenance().file().and_then(Path::file_stem) else {
        let name = tab_name(tab).text().to_lowercase();
        return name.replace(|letter: char| !letter.is_alphanumeric(), "-");
    };
    let stem = stem.to_string_lossy();
    let on_disk = tab.path().and_then(watch::fingerprint_of);
    let has_changed_on_disk = on_disk.is_some() && on_disk != tab.provenance().fingerprint;
    if has_changed_on_disk {
        tr!("window-file-name-mine", stem = &*stem)
    } else {
        stem.into_owned()
    }
}
