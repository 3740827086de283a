//! All that is known about a level, in the side panel: its problems, the bots' verdict on it, and
//! its pinned games.

use egui::{Button, Ui};

use super::problems_section;
use crate::{
    analysis::Analysis,
    engine::{Place, Problem},
    formats::{GameFiles, pins::pins_of},
    ui::{
        context::AppContext,
        document::{checks::pin_editor, session::Session},
        input::commands::Command,
        pins::PinnedStep,
        verdict::verdict_section,
        widgets,
    },
};

/// Shows the level's `problems` with any that playing it has found, then the verdict and the pins.
/// Returns the place of a problem that was clicked, unless that is a pinned game, which it opens.
pub(crate) fn findings<G: GameFiles + Analysis>(
    ui: &mut Ui,
    session: &mut Session<G>,
    app: &mut AppContext,
    mut problems: Vec<Problem>,
) -> Option<Place> {
    let level = session.history.committed();
    problems.extend(session.pins.problems(level, pins_of::<G>(level)));
    problems.extend(session.verdict.warning().cloned());
    let has_pins = !pins_of::<G>(level).is_empty();
    let clicked = problems_section(ui, &session.provenance, problems);
    if G::SIMULATION.is_some() && app.settings.live_verdict {
        ui.separator();
        if let Some(at) = verdict_section(ui, &mut session.verdict) {
            session.watch_simulated(ui, at);
        }
    }
    if has_pins {
        ui.separator();
        show_pins(ui, session, app);
    }
    if let Some(Place::RecordedGame { index, step }) = clicked {
        session.watch_pin(ui, PinnedStep { index, step });
        return None;
    }
    clicked
}

/// Lists the level's pinned games, and opens the one that is to be watched.
fn show_pins<G: GameFiles + Analysis>(ui: &mut Ui, session: &mut Session<G>, app: &mut AppContext) {
    widgets::section(ui, "Pinned games", |ui| {
        if G::SIMULATION.is_some() {
            let button = ui.add_enabled(session.can_pin(), Button::new("Pin a bot's win"));
            app.commands.bind(button, Command::Pin);
        }
    });
    if let Some(at) = pin_editor::<G>().show_list(ui, &session.pins, &mut session.history) {
        session.watch_pin(ui, at);
    }
}
