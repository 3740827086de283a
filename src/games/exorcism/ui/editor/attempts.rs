//! What Exorcism adds to the side panel's page of players' attempts.
//!
//! That is the switches of the *players' maps*, which are overlays on the room that show where
//! players walked, died and gave up, and the results of bots to compare them with.

use std::mem;

use egui::Ui;

use super::state::ExorcismUi;
use crate::{
    games::exorcism::{
        rules::{Exorcism, Level},
        ui::{
            command_list::{ExorcismCommand, Overlay},
            switches,
        },
    },
    language::Phrase,
    ui::{
        context::{AppContext, Page, Workspace},
        document::session::Session,
        side_panel::attempts_page,
        widgets,
    },
};

/// The players' maps, each with the word on its switch.
const MAPS: [(Phrase, Overlay); 3] = [
    (phrase!("exorcism-map-walked-chip"), Overlay::PlayersWalked),
    (phrase!("exorcism-map-died-chip"), Overlay::PlayersDied),
    (phrase!("exorcism-map-gave-up-chip"), Overlay::PlayersGaveUp),
];

impl ExorcismUi {
    /// Turns on the map of where players walked when attempts first appear on their page, and turns
    /// any players' map off when the attempts are cleared.
    pub(super) fn follow_attempts(
        &mut self,
        session: &Session<Exorcism>,
        workspace: &mut Workspace,
    ) {
        let has_attempts = !session.attempts.is_empty();
        let had_attempts = mem::replace(&mut self.had_attempts, has_attempts);
        if has_attempts && !had_attempts && workspace.page == Page::Attempts {
            switches::overlay_mut(workspace).get_or_insert(Overlay::PlayersWalked);
        } else if workspace.attempts.is_empty() {
            switches::overlay_mut(workspace).take_if(|overlay| overlay.is_of_players());
        }
    }

    /// Shows the attempts, with the switches of their maps and the simulated figures.
    pub(super) fn show_attempts_page(
        &self,
        ui: &mut Ui,
        session: &mut Session<Exorcism>,
        app: &mut AppContext,
    ) {
        attempts_page(ui, session, app, |ui, session, app| {
            // They keep their place in a playtest, so that the list stays under the pointer.
            ui.add_enabled_ui(session.playtest.is_none(), |ui| {
                self.show_maps_and_simulation(ui, session.history.level(), app);
            });
        });
    }

    /// Shows the switches of the players' maps, and then the level's rating and how bots do on it.
    fn show_maps_and_simulation(&self, ui: &mut Ui, level: &Level, app: &mut AppContext) {
        let chosen = switches::overlay(&app.workspace);
        ui.horizontal_wrapped(|ui| {
            for (word, overlay) in MAPS {
                let chip = widgets::chip(ui, word.text(), chosen == Some(overlay));
                app.commands.bind(chip, ExorcismCommand::Overlay(overlay));
            }
        });
        let bots = self.simulation.summary(level);
        // Nothing is worked out during a playtest, in which these controls are disabled.
        if self.cache.has_errors() || (bots.is_none() && !ui.is_enabled()) {
            return;
        }
        ui.separator();
        widgets::section(ui, tr!("exorcism-findings-this-version"), |ui| {
            app.commands.bind(ui.button(tr!("exorcism-findings-more")), ExorcismCommand::Analysis);
        });
        ui.label(self.rating.describe(level));
        ui.label(bots.unwrap_or_else(|| tr!("exorcism-findings-simulating").into()));
    }
}
