//! The side panel during a real-time game.

use egui::{Button, Label, Ui};

use super::{branches_section, side_panel};
use crate::{
    analysis::Analysis,
    engine::wording::excerpt,
    formats::GameFiles,
    language::Message,
    profile::Settings,
    ui::{
        context::AppContext,
        document::session::Session,
        game_info::{GameInfo, GameOption},
        input::commands::Command,
        style::{icons::Icon, theme::ROW},
        widgets,
    },
};

/// The most characters of a level's notes that are shown.
const LONGEST_NOTES: usize = 240;

/// Shows a real-time game's notes, keys, options and branches, unless the game has the full window.
pub(crate) fn game_panel<G: GameFiles + Analysis>(
    ui: &mut Ui,
    session: &mut Session<G>,
    app: &mut AppContext,
    game: &GameInfo,
) {
    if !app.workspace.shows_editor() {
        return;
    }
    // The empty slice adds no pages to the usual ones.
    side_panel(ui, session, app, &[], |ui, _, session, app| {
        let Some(playtest) = &mut session.playtest else { return };
        let notes = G::level_notes(playtest.timeline().level());
        if notes.is_empty() {
            ui.label(game.goal);
        } else {
            ui.label(excerpt(&Message::from_stored(notes).text(), LONGEST_NOTES));
        }
        ui.separator();
        for (keys, meaning) in (game.controls)(&app.commands.keymap) {
            widgets::property(ui, &keys, |ui| ui.add(Label::new(meaning).wrap()));
        }
        for option in game.options {
            option_row(ui, option, &mut app.settings);
        }
        ui.separator();
        let pin_button =
            ui.add_enabled(playtest.can_be_pinned(), Button::new(tr!("editing-pin-this-game")));
        app.commands.bind(pin_button, Command::Pin);
        branches_section(ui, playtest, &app.settings);
    });
}

/// Shows an option's name, and its value between buttons that lower and raise it.
fn option_row(ui: &mut Ui, option: &GameOption, settings: &mut Settings) {
    let button = |ui: &mut Ui, icon, name: String| {
        // `None` says that the button has no selected state.
        widgets::icon_button(ui, icon, &name, ROW, None).clicked()
    };
    ui.horizontal(|ui| {
        ui.weak(option.name);
        widgets::at_right(ui, |ui| {
            let is_raised =
                button(ui, Icon::Next, tr!("editing-raise-option", option = option.name));
            ui.label((option.value)(settings));
            let is_lowered =
                button(ui, Icon::Previous, tr!("editing-lower-option", option = option.name));
            if is_raised != is_lowered {
                (option.adjust)(settings, if is_raised { 1 } else { -1 });
            }
        });
    });
}
