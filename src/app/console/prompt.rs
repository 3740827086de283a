//! A screen that asks for one line of text.

use egui::{Color32, FontId, TextEdit, Ui};

use super::{Screen, Step};
use crate::{
    profile::records::RecordsError,
    ui::{
        context::AppContext,
        retro::{self, Item, Menu},
        widgets,
    },
};

type Answer = Box<dyn Fn(&str, &mut AppContext) -> Result<Step, RecordsError>>;

pub(super) struct Prompt {
    banner: (String, Color32),
    field: &'static str,
    note: String,
    text: String,
    answer: Answer,
    is_new: bool,
    menu: Menu,
}

impl Prompt {
    pub fn new(
        (title, colour): (&str, Color32),
        field: &'static str,
        note: impl Into<String>,
        answer: impl Fn(&str, &mut AppContext) -> Result<Step, RecordsError> + 'static,
    ) -> Self {
        let (banner, note, answer) = ((title.into(), colour), note.into(), Box::new(answer));
        Self {
            banner,
            field,
            note,
            text: String::new(),
            answer,
            is_new: true,
            menu: Menu::default(),
        }
    }

    pub fn starting_with(self, text: &str) -> Self {
        Self { text: text.into(), ..self }
    }
}

impl Screen for Prompt {
    fn banner(&self) -> (String, Color32) {
        self.banner.clone()
    }

    fn show(&mut self, ui: &mut Ui, app: &mut AppContext) -> Option<Step> {
        ui.set_max_width(ui.available_width().min(620.0));
        retro::text(ui, self.field, retro::BRIGHT);
        let field =
            TextEdit::singleline(&mut self.text).id_salt(self.field).font(FontId::monospace(24.0));
        let field = field.char_limit(200).return_key(None).desired_width(f32::INFINITY).margin(10);
        let field = ui.add(field).accessible_name(self.field);
        if std::mem::take(&mut self.is_new) {
            widgets::focus_with_all_selected(&field, &self.text);
        } else if ui.is_enabled() && !field.has_focus() {
            field.request_focus();
        }
        retro::text(ui, &self.note, retro::DIM);
        ui.add_space(8.0);
        let items = vec![Item::new("OK", true), Item::new("Cancel", false)];
        Some(match self.menu.show(ui, self.banner.1, items)? {
            true => Step::or_fail((self.answer)(&self.text, app)),
            false => Step::Back,
        })
    }
}
