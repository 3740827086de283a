//! The console's prompts that register a player and sign one in. A player is known by the number of
//! an identity document. A [`Step`] here is what the console does next, such as going back.

use egui::Color32;

use super::{
    prompt::Prompt,
    screen::{Banner, Step},
};
use crate::{
    language::Phrase,
    profile::{
        Settings,
        records::{DocumentNumber, Player, SAMPLE_PLAYERS},
    },
    ui::{
        context::AppContext,
        records::{RecordsQueue, Reply},
    },
};

/// The label of the field for a document number.
const DOCUMENT_LABEL: Phrase = phrase!("console-document");
/// The note under that field.
const DOCUMENT_NOTE: Phrase = phrase!("console-document-note");

/// Returns the prompt that registers a player and then goes back. It refuses a number that is
/// taken.
pub(super) fn add_player_prompt(colour: Color32) -> Prompt {
    let submit = move |text: &str, app: &mut AppContext| {
        let document = text.parse()?;
        Ok(Step::after(find_player(&document, &app.records), move |found, _| match found {
            Some(player) => Step::Fail(message!("console-number-taken", name = player.name)),
            None => Step::replace(name_prompt(document.clone(), colour, |_, _| Step::Back)),
        }))
    };
    Prompt::new(
        Banner::new(phrase!("console-new-player"), colour),
        DOCUMENT_LABEL,
        DOCUMENT_NOTE,
        submit,
    )
}

/// Returns the prompt that makes a player the current one, and then goes back.
///
/// A number that nobody has registers a new player.
pub(super) fn sign_in_prompt(colour: Color32) -> Prompt {
    let [first, .., last] = SAMPLE_PLAYERS.map(|(_, number)| number);
    let note = message!("console-sign-in-note", first, last);
    let sign_in = |player: Player, settings: &mut Settings| {
        settings.player = Some(player.id);
        Step::Back
    };
    let submit = move |text: &str, app: &mut AppContext| {
        let document = text.parse()?;
        Ok(Step::after(find_player(&document, &app.records), move |found, app| match found {
            Some(player) => sign_in(player, &mut app.settings),
            None => Step::replace(name_prompt(document.clone(), colour, sign_in)),
        }))
    };
    Prompt::new(Banner::new(phrase!("console-sign-in-title"), colour), DOCUMENT_LABEL, note, submit)
}

/// Asks for the player who has a document number, if one has.
fn find_player(document: &DocumentNumber, records: &RecordsQueue) -> Reply<Option<Player>> {
    let document = document.clone();
    records.read(move |records, _| records.player_with_document(&document))
}

/// Returns the prompt for the name that goes with a new number. It registers the player, and calls
/// `next`.
fn name_prompt(
    document: DocumentNumber,
    colour: Color32,
    next: impl Fn(Player, &mut Settings) -> Step + Copy + 'static,
) -> Prompt {
    let note = message!("console-number-free", document = document.to_string());
    let submit = move |name: &str, app: &mut AppContext| {
        let name = name.to_owned();
        let document = document.clone();
        let reply = app.records.change(move |records, _| records.add_player(&name, &document));
        Ok(Step::after(reply, move |player, app| next(player, &mut app.settings)))
    };
    Prompt::new(
        Banner::new(phrase!("console-new-player"), colour),
        phrase!("console-name"),
        note,
        submit,
    )
}
