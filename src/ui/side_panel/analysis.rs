//! The side panel's Analysis page, for a game that has none of its own: the simulated games in full,
//! and the level's pins.

use egui::{Button, Ui};

use crate::{
    analysis::Analysis,
    formats::{GameFiles, pins::pins_of},
    profile::Settings,
    ui::{
        HAS_EDITOR,
        context::AppContext,
        document::{checks::pin_editor, session::Session},
        input::commands::Command,
        verdict::{verdict_details, verdict_summary},
        widgets,
    },
};

/// Returns whether the bots' verdict on a game's levels is to be shown.
fn shows_verdict<G: Analysis>(settings: &Settings) -> bool {
    G::SIMULATION.is_some() && settings.live_verdict
}

/// Returns whether a level is being edited that has something for the page.
pub(super) fn has_analysis_page<G: GameFiles + Analysis>(
    session: &Session<G>,
    settings: &Settings,
) -> bool {
    let has_pins = !pins_of::<G>(session.history.committed()).is_empty();
    HAS_EDITOR && session.playtest.is_none() && (has_pins || shows_verdict::<G>(settings))
}

/// Shows the page, and opens any game that is clicked to be watched.
pub(super) fn analysis_page<G: GameFiles + Analysis>(
    ui: &mut Ui,
    session: &mut Session<G>,
    app: &mut AppContext,
) {
    let has_verdict = shows_verdict::<G>(&app.settings);
    if has_verdict {
        verdict_summary(ui, &mut session.verdict);
        if let Some(at) = verdict_details(ui, &mut session.verdict) {
            session.watch_simulated(ui, at);
        }
        ui.separator();
    }
    widgets::section(ui, tr!("editing-pinned-games"), |ui| {
        if has_verdict {
            let button =
                ui.add_enabled(session.can_pin(), Button::new(tr!("editing-pin-bots-win")));
            app.commands.bind(button, Command::Pin);
        }
    });
    if let Some(at) = pin_editor::<G>().show_list(ui, &session.pins, &mut session.history) {
        session.watch_pin(ui, at);
    }
}
