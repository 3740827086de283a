//! The *path box*: our own dialog for typing or picking a path, in place of the system's.

use std::{
    env,
    path::{MAIN_SEPARATOR, PathBuf},
};

use egui::{Context, Key, Ui};

use super::{
    decision::{ChosenPath, Decision, PathPurpose},
    parts::{path_label, show_modal, text_field},
};
use crate::{
    app::file_picker::PathRequest,
    storage,
    ui::widgets::{
        self,
        modal::{buttons, list},
    },
};

/// The width of the dialog, in points.
const WIDTH: f32 = 520.0;

/// The dialog's buttons.
#[derive(Clone, Copy)]
enum Choice {
    Accept,
    Cancel,
}

/// The dialog with a list of one folder's files, and a field for a name or a whole path.
pub(crate) struct PathBox {
    purpose: PathPurpose,
    /// What was asked for. Its folder is the one on show, and changes as the user moves about.
    request: PathRequest,
    /// What is in the field.
    text: String,
    /// The names of the folders and the wanted files in the folder. A folder's ends in a separator.
    names: Vec<String>,
    /// Whether the field is to take the focus when it is next shown.
    needs_focus: bool,
}

impl PathBox {
    /// Returns a box that shows the request's folder.
    pub fn new(purpose: PathPurpose, request: PathRequest) -> Self {
        let folder = request.folder.clone();
        let mut path_box =
            Self { purpose, request, text: String::new(), names: Vec::new(), needs_focus: true };
        path_box.enter_folder(folder);
        path_box
    }

    /// Shows the box, and returns a decision once a file is chosen or the box is cancelled.
    pub fn show(&mut self, ctx: &Context) -> Option<Decision> {
        show_modal(ctx, self.purpose.title(), WIDTH, |ui| {
            path_label(ui, &self.request.folder);
            let is_chosen_in_list = self.show_names(ui);
            let is_entered = self.show_field(ui);
            let verb = match self.purpose {
                PathPurpose::Open => tr!("window-path-open"),
                PathPurpose::AddFile => tr!("window-path-add"),
                PathPurpose::LoadAttempts => tr!("window-path-load"),
                PathPurpose::ChooseEngine(_) => tr!("window-path-choose"),
                PathPurpose::OpenFolder | PathPurpose::AddFolder => {
                    tr!("window-path-choose-folder")
                }
                _ => tr!("window-save"),
            };
            let takes_folder = self.purpose.wants_folder() && !is_chosen_in_list;
            match buttons(ui, &[(verb, Choice::Accept), (tr!("window-cancel"), Choice::Cancel)]) {
                Some(Choice::Accept) => self.accept(takes_folder),
                Some(Choice::Cancel) => Some(Decision::Close),
                None if is_chosen_in_list || is_entered => self.accept(takes_folder),
                None => None,
            }
        })
    }

    /// Shows the list, and copies a name that is clicked into the field.
    ///
    /// Returns whether that name is also chosen, which takes one click for a folder and two for a
    /// file.
    fn show_names(&mut self, ui: &mut Ui) -> bool {
        let mut is_chosen = false;
        // The list wants 200 points of height, and leaves 240 for the rest of the dialog.
        list(ui, 200.0, 240.0, |ui| {
            for name in &self.names {
                let row = widgets::list_row(ui, name, "", *name == self.text);
                if row.clicked() {
                    is_chosen = row.double_clicked() || name.ends_with(MAIN_SEPARATOR);
                    self.text.clone_from(name);
                }
            }
        });
        is_chosen
    }

    /// Shows the field, and returns whether Enter was pressed in it.
    fn show_field(&mut self, ui: &mut Ui) -> bool {
        let field =
            text_field(ui, &mut self.text, tr!("window-path-field"), tr!("window-path-hint"));
        if self.needs_focus && !ui.is_sizing_pass() {
            self.needs_focus = false;
            widgets::focus_with_all_selected(&field, &self.text);
        }
        field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
    }

    /// Enters the folder that the field names, or returns a decision to use the file that it names.
    /// If `takes_folder` is set, a folder is chosen as a file would be, and not entered.
    fn accept(&mut self, takes_folder: bool) -> Option<Decision> {
        let path = self.typed_path();
        if path.is_dir() && !takes_folder {
            self.enter_folder(path);
            return None;
        }
        Some(Decision::UsePath(ChosenPath { purpose: self.purpose, path, may_replace: false }))
    }

    /// Lists a folder, and puts the suggested name back in the field.
    fn enter_folder(&mut self, folder: PathBuf) {
        self.request.folder = dunce::canonicalize(&folder).unwrap_or(folder);
        self.names = vec![format!("..{MAIN_SEPARATOR}")];
        self.names.extend(storage::list_folder(&self.request.folder, &self.request.extensions));
        self.text = self.request.file_name.clone().unwrap_or_default();
        self.needs_focus = true;
    }

    /// Returns the path that the field names, from the folder on show or from `~/`.
    fn typed_path(&self) -> PathBuf {
        // Paths are often pasted with their quotes.
        let text = self.text.trim().trim_matches(['"', '\'']);
        if let Some(rest) = text.strip_prefix("~/")
            && let Some(home) = env::home_dir()
        {
            return home.join(rest);
        }
        self.request.folder.join(text)
    }
}
