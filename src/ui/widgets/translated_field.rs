//! A text field that shows the translation of what a level holds, until it is edited.

use egui::{Id, Response, Ui};

/// Shows a field by `add`, with the `translation` of a `stored` text in it. Returns the field, and
/// the new text if it has been edited.
///
/// What has just been typed stays as it is, even if a built-in level has the same words.
pub(crate) fn translated_field(
    ui: &mut Ui,
    id: Id,
    stored: &str,
    translation: String,
    add: impl FnOnce(&mut Ui, &mut String) -> Response,
) -> (Response, Option<String>) {
    let typed = ui.data(|data| data.get_temp::<String>(id)).filter(|typed| typed == stored);
    let mut text = typed.unwrap_or(translation);
    let response = add(ui, &mut text);
    let edited = response.changed().then_some(text);
    if let Some(text) = &edited {
        ui.data_mut(|data| _ = data.insert_temp(id, text.clone()));
    }
    (response, edited)
}
