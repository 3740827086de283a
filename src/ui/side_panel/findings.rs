//! What the side panel's first page says of a level: its problems, whether its pinned games hold, and
//! the bots' verdict.

use egui::Ui;

use super::problems_section;
use crate::{
    analysis::Analysis,
    engine::{Place, Problem},
    formats::{GameFiles, pins::pins_of},
    ui::{
        context::{AppContext, Page},
        document::session::Session,
        input::commands::Command,
        pins::PinnedStep,
        verdict::verdict_summary,
    },
};

/// Shows the level's `problems` with any that playing it has found, and then the verdict. Returns
/// the place of a problem that was clicked, unless that is a pinned game, which it opens.
pub(crate) fn findings<G: GameFiles + Analysis>(
    ui: &mut Ui,
    session: &mut Session<G>,
    app: &mut AppContext,
    mut problems: Vec<Problem>,
) -> Option<Place> {
    let level = session.history.committed();
    let pins = pins_of::<G>(level);
    let is_playable = !problems.iter().any(Problem::is_error);
    problems.extend(session.pins.problems(level, pins));
    problems.extend(session.verdict.warning().cloned());
    let clicked = problems_section(ui, &session.provenance, problems);
    if is_playable {
        session.pins.show_summary(ui, level, pins);
    }
    if G::SIMULATION.is_some() {
        ui.separator();
        show_bots(ui, session, app);
    }
    if let Some(Place::RecordedGame { index, step }) = clicked {
        session.watch_pin(ui, PinnedStep { index, step });
        return None;
    }
    clicked
}

/// Shows the bots' verdict unless that is switched off, and the buttons that lead to their games.
fn show_bots<G: Analysis>(ui: &mut Ui, session: &mut Session<G>, app: &mut AppContext) {
    let has_verdict = app.settings.live_verdict;
    if has_verdict {
        verdict_summary(ui, &mut session.verdict);
    }
    ui.horizontal_wrapped(|ui| {
        app.commands.bind(ui.button(tr!("editing-watch-bot")), Command::WatchBot);
        if has_verdict && ui.button(tr!("editing-see-games")).clicked() {
            app.workspace.page = Page::Analysis;
            ui.request_repaint();
        }
    });
}
