//! Typing a path, where the system has no file dialog.

use std::path::{MAIN_SEPARATOR, PathBuf};

use egui::{Context, Key, TextEdit};

use super::{Outcome, Purpose, buttons, dialog, list};
use crate::{app::file_picker::Request, storage, ui::widgets};

pub(crate) struct PathBox {
    purpose: Purpose,
    request: Request,
    text: String,
    /// The folders and our files in `request.folder`; folders end in a separator.
    listing: Vec<String>,
    needs_focus: bool,
}

impl PathBox {
    pub fn new(purpose: Purpose, request: Request) -> Self {
        let mut path_box =
            Self { purpose, text: String::new(), listing: Vec::new(), needs_focus: true, request };
        path_box.enter(path_box.request.folder.clone());
        path_box
    }

    fn enter(&mut self, folder: PathBuf) {
        self.request.folder = folder.canonicalize().unwrap_or(folder);
        let names = storage::names_in(&self.request.folder, &self.request.extensions);
        self.listing = std::iter::once(format!("..{MAIN_SEPARATOR}")).chain(names).collect();
        self.text = self.request.file_name.clone().unwrap_or_default();
        self.needs_focus = true;
    }

    /// Paths are often pasted with their quotes.
    fn path(&self) -> PathBuf {
        let text = self.text.trim().trim_matches(['"', '\'']);
        match text.strip_prefix("~/").zip(std::env::home_dir()) {
            Some((rest, home)) => home.join(rest),
            None => self.request.folder.join(text),
        }
    }

    pub fn show(&mut self, ctx: &Context) -> Option<Outcome> {
        dialog(ctx, self.request.title, 520.0, |ui| {
            ui.add(
                egui::Label::new(
                    egui::RichText::new(self.request.folder.display().to_string()).weak(),
                )
                .truncate(),
            );
            let mut chosen = false;
            list(ui, 200.0, 240.0, |ui| {
                for name in &self.listing {
                    let row = widgets::list_row(ui, name, "", *name == self.text);
                    if row.clicked() {
                        chosen = row.double_clicked() || name.ends_with(MAIN_SEPARATOR);
                        self.text.clone_from(name);
                    }
                }
            });
            let field =
                TextEdit::singleline(&mut self.text).hint_text("A file name, or a whole path");
            let response =
                ui.add(field.desired_width(f32::INFINITY).margin(6)).accessible_name("Path");
            if !ui.is_sizing_pass() && std::mem::take(&mut self.needs_focus) {
                widgets::focus_with_all_selected(&response, &self.text);
            }
            chosen |= response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            let verb = if self.purpose == Purpose::Open { "Open" } else { "Save" };
            if !buttons(ui, &[(verb, true), ("Cancel", false)]).or(chosen.then_some(true))? {
                return Some(Outcome::Closed);
            }
            let path = self.path();
            if path.is_dir() {
                self.enter(path);
                return None;
            }
            Some(Outcome::Path { purpose: self.purpose, path, confirmed: false })
        })
    }
}
