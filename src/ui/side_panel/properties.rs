//! The fields that edit a level's name and other text.

use std::{mem, sync::Arc};

use egui::{Label, Margin, Response, RichText, TextEdit, Ui};

use crate::{
    engine::{
        History, Undoable,
        history::MergeKey,
        wording::excerpt,
        wording::{UNTITLED, UNTITLED_PACK},
    },
    language::{Message, level_words},
    ui::{context::Workspace, widgets},
};

/// The length of the longest text that has a field. A field lays out all of its text at once.
const MAX_EDITED_BYTES: usize = 32 << 10;
/// The most characters that are shown of a text that is too long for a field.
const MAX_EXCERPT_CHARS: usize = 60;

/// A function that borrows one of a level's texts, such as its name, to be changed.
type TextField<L> = fn(&mut L) -> &mut Arc<str>;

/// Shows a labelled field for one of a level's texts. All that is typed while the field keeps the
/// focus is one undo step. Of a very long text, only the beginning is shown.
pub(crate) fn text_property<L: Undoable>(
    ui: &mut Ui,
    label: impl Into<Message>,
    is_multiline: bool,
    history: &mut History<L>,
    field: impl Fn(&mut L) -> &mut Arc<str>,
) -> Response {
    text_property_stored_as(ui, label, is_multiline, history, field, |typed| typed)
}

/// Shows a [`text_property`] that keeps in the level what `stored_as` makes of the typed text.
pub(crate) fn text_property_stored_as<L: Undoable>(
    ui: &mut Ui,
    label: impl Into<Message>,
    is_multiline: bool,
    history: &mut History<L>,
    field: impl Fn(&mut L) -> &mut Arc<str>,
    stored_as: impl FnOnce(String) -> String,
) -> Response {
    let name: Message = label.into();
    let label = &name.text();
    let text = current_text(history, &field);
    if text.len() > MAX_EDITED_BYTES {
        let note = tr!("editing-text-too-long", start = excerpt(&text, MAX_EXCERPT_CHARS));
        return widgets::property(ui, label, |ui| ui.add(Label::new(note).wrap()));
    }
    let id = ui.make_persistent_id(("typed", name.english()));
    let (response, edited) =
        widgets::translated_field(ui, id, &text, as_shown(&text), |ui, text| {
            let edit = if is_multiline {
                TextEdit::multiline(text).desired_rows(2)
            } else {
                TextEdit::singleline(text)
            };
            let edit = edit.desired_width(f32::INFINITY).margin(Margin::symmetric(10, 4));
            widgets::property(ui, label, |ui| ui.add(edit))
        });
    if response.gained_focus() {
        history.stop_merging();
    }
    if let Some(text) = edited.map(stored_as) {
        let key = MergeKey::new("text").of_item(response.id);
        let field_name = Message::worded_by(move || name.text().to_lowercase());
        let step_name = message!("editing-change-field", field = field_name);
        history.edit_merging(key, step_name, |level| *field(level) = text.into());
    }
    response
}

/// Shows the fields for the story before a game, the story after it and the notes, in that order.
pub(crate) fn story_properties<L: Undoable>(
    ui: &mut Ui,
    history: &mut History<L>,
    fields: [TextField<L>; 3],
) {
    ui.collapsing(RichText::new(tr!("editing-story")).weak(), |ui| {
        for (label, field) in [
            phrase!("editing-field-before"),
            phrase!("editing-field-after"),
            phrase!("editing-field-notes"),
        ]
        .into_iter()
        .zip(fields)
        {
            // `true` makes the field multiline.
            text_property(ui, label, true, history, field);
        }
    });
}

/// Shows the field for a level's name, which takes the focus when the level is to be renamed.
pub(crate) fn name_property<L: Undoable>(
    ui: &mut Ui,
    history: &mut History<L>,
    workspace: &mut Workspace,
    field: TextField<L>,
) {
    // `false` keeps the field to one line.
    let response = text_property(ui, phrase!("editing-field-name"), false, history, field);
    // Nobody wants to keep any of a name that only stands in for one.
    let replaces_stand_in =
        response.clicked() && matches!(&*current_text(history, field), UNTITLED | UNTITLED_PACK);
    if mem::take(&mut workspace.should_focus_name) || replaces_stand_in {
        widgets::focus_with_all_selected(&response, &as_shown(&current_text(history, field)));
        response.scroll_to_me(None);
    }
}

/// Returns a text with each line of a built-in level's in the current language. The level keeps its
/// English until the field is edited.
fn as_shown(text: &str) -> String {
    text.split('\n').map(level_words).collect::<Vec<_>>().join("\n")
}

/// Returns one of a level's texts. It reads a copy of the level, since a field needs mutable
/// access.
fn current_text<L: Undoable>(
    history: &History<L>,
    field: impl Fn(&mut L) -> &mut Arc<str>,
) -> Arc<str> {
    Arc::clone(field(&mut history.level().clone()))
}
