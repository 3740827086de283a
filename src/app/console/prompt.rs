//! A screen of the console, from which games are chosen, that asks for one line of text.

use egui::{FontId, TextEdit, Ui, text_edit::TextEditState};

use super::screen::{Banner, Screen, Step};
use crate::{
    language::{Message, Phrase},
    profile::records::RecordsError,
    ui::{
        context::AppContext,
        retro::{self, Item, Menu},
        widgets,
    },
};

/// The most width that the screen takes, in points.
const MAX_WIDTH: f32 = 620.0;
/// The most characters that can be typed.
const MAX_CHARS: usize = 200;

/// A function that acts on the text, and returns what the console is to do next. After an error,
/// the prompt stays to show it.
type Submit = Box<dyn Fn(&str, &mut AppContext) -> Result<Step, RecordsError>>;

/// The items under the field.
enum Choice {
    Submit,
    Cancel,
}

/// A screen with one text field, which always has the focus.
pub(super) struct Prompt {
    /// The screen's title and colour.
    banner: Banner,
    /// The text above the field, which is also its accessible name.
    label: Phrase,
    /// The text below the field.
    note: Message,
    /// What is in the field.
    text: String,
    submit: Submit,
    /// Whether the field has been shown before. The first showing selects all of its text.
    has_been_shown: bool,
    menu: Menu,
}

impl Prompt {
    /// Returns a prompt with an empty field, which passes its text to `submit` when OK is chosen.
    pub fn new(
        banner: Banner,
        label: Phrase,
        note: impl Into<Message>,
        submit: impl Fn(&str, &mut AppContext) -> Result<Step, RecordsError> + 'static,
    ) -> Self {
        Self {
            banner,
            label,
            note: note.into(),
            text: String::new(),
            submit: Box::new(submit),
            has_been_shown: false,
            menu: Menu::default(),
        }
    }

    /// Returns the prompt with some text in its field, selected so that typing replaces it.
    pub fn with_text(self, text: &str) -> Self {
        Self { text: text.into(), ..self }
    }

    /// Returns the prompt with the start of its answer typed already, so that typing goes on from it.
    pub fn beginning_with(self, text: &str) -> Self {
        Self { text: text.chars().take(MAX_CHARS).collect(), has_been_shown: true, ..self }
    }

    /// Shows the text field, and keeps the keyboard focus in it.
    fn show_field(&mut self, ui: &mut Ui) {
        let id = ui.make_persistent_id(self.label);
        if self.has_been_shown && ui.is_enabled() && !ui.memory(|memory| memory.has_focus(id)) {
            // This comes before the field, which then takes what is typed in this very frame.
            ui.memory_mut(|memory| memory.request_focus(id));
            TextEditState::default().store(ui, id);
        }
        let field = TextEdit::singleline(&mut self.text)
            .id(id)
            .font(FontId::monospace(24.0))
            .char_limit(MAX_CHARS)
            // Enter is left for the menu.
            .return_key(None)
            .desired_width(f32::INFINITY)
            .margin(10);
        let response = ui.add(field).accessible_name(self.label.text());
        if !self.has_been_shown {
            self.has_been_shown = true;
            widgets::focus_with_all_selected(&response, &self.text);
        }
    }
}

impl Screen for Prompt {
    fn banner(&self) -> Banner {
        self.banner.clone()
    }

    fn show(&mut self, ui: &mut Ui, app: &mut AppContext) -> Option<Step> {
        ui.set_max_width(ui.available_width().min(MAX_WIDTH));
        retro::text(ui, self.label.text(), retro::BRIGHT);
        self.show_field(ui);
        retro::text(ui, self.note.text(), retro::DIM);
        ui.add_space(8.0);
        let items = vec![
            Item::new(tr!("console-ok"), Choice::Submit),
            Item::new(tr!("console-cancel"), Choice::Cancel),
        ];
        Some(match self.menu.show(ui, self.banner.colour, items)? {
            Choice::Submit => (self.submit)(&self.text, app).unwrap_or_else(Step::fail),
            Choice::Cancel => Step::Back,
        })
    }
}
