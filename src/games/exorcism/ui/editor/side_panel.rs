//! The panel at the right, and the sections on each of its pages.
//!
//! The *script* is the text of the selected ghost's moves. The *verdict* is the solver's answer on
//! whether the level can be won.

use egui::Ui;

use super::state::ExorcismUi;
use crate::{
    engine::History,
    games::exorcism::{
        rules::{Exorcism, Level},
        ui::{findings, level_cache::LevelCache, play, properties, switches},
    },
    ui::{
        context::{AppContext, CommandSender, Page},
        document::session::Session,
        side_panel::{attempts_tab, side_panel},
        widgets,
    },
};

/// The height kept free under the script for its summary, in points.
const SUMMARY_HEIGHT: f32 = 40.0;
/// The height kept free under the script for the first problems, in points.
const PROBLEMS_HEIGHT: f32 = 170.0;
/// The extra height kept free for the buttons that join up a disconnected room, in points.
const REPAIRS_HEIGHT: f32 = 80.0;
/// The least height of the script's field, in points.
const MIN_SCRIPT_HEIGHT: f32 = 100.0;
/// The greatest height of the script's field, in points.
const MAX_SCRIPT_HEIGHT: f32 = 420.0;

impl ExorcismUi {
    /// Shows the panel. It has an Analysis page outside a playtest, and an Attempts page while the
    /// level has attempts.
    pub(super) fn show_side_panel(
        &mut self,
        ui: &mut Ui,
        session: &mut Session<Exorcism>,
        app: &mut AppContext,
    ) {
        let analysis =
            session.playtest.is_none().then_some((tr!("exorcism-editor-analysis"), Page::Analysis));
        let attempts = (!session.attempts.is_empty()).then(attempts_tab);
        let own_pages: Vec<_> = analysis.into_iter().chain(attempts).collect();
        let bottom = ui.available_rect_before_wrap().max.y - 8.0;
        side_panel(ui, session, app, &own_pages, |ui, page, session, app| {
            if page == Page::Analysis {
                self.show_analysis_page(ui, session, app);
            } else if page == Page::Attempts {
                self.show_attempts_page(ui, session, app);
            } else {
                self.show_first_page(ui, bottom, session, app);
            }
        });
    }

    /// Shows the level's properties, script and problems, or else the playtest.
    ///
    /// `bottom` is the y at which the panel ends.
    fn show_first_page(
        &mut self,
        ui: &mut Ui,
        bottom: f32,
        session: &mut Session<Exorcism>,
        app: &mut AppContext,
    ) {
        let is_editing = session.playtest.is_none();
        if is_editing {
            // The script must keep its height as the page scrolls.
            let scrolled = (ui.clip_rect().min.y - ui.max_rect().min.y).max(0.0);
            let history = &mut session.history;
            let par = self.rounds.proposed_par(history.level());
            let spawns = &mut self.spawn_list;
            let AppContext { commands, settings, workspace, .. } = app;
            properties::show(ui, history, par, spawns, commands, settings, workspace);
            ui.separator();
            self.show_ghost_section(ui, bottom - scrolled, history, &mut app.commands);
            ui.separator();
        }
        if is_editing || self.cache.has_errors() {
            self.show_problems(ui, session, app);
        }
        play::show_game_page(ui, &mut self.play, session, app);
    }

    /// Shows the rating, the verdict, the fairness of the spawns, the simulation and the pinned
    /// games.
    fn show_analysis_page(
        &mut self,
        ui: &mut Ui,
        session: &mut Session<Exorcism>,
        app: &mut AppContext,
    ) {
        if self.cache.has_errors() {
            ui.weak(tr!("exorcism-editor-analysis-waits"));
            self.show_problems(ui, session, app);
            return;
        }
        let AppContext { commands, messages, settings, workspace, .. } = app;
        let level = session.history.level();
        self.rating.show_section(ui, level, commands);
        ui.separator();
        widgets::section(ui, tr!("exorcism-menu-rounds"), |_| {});
        // The first page says whether the level is ready, so `false` leaves that out here.
        self.rounds.show_verdict(ui, level, false, commands);
        if let Some(prospects) = self.rounds.fairness(level)
            && let Some(clicked) = findings::show_fairness(ui, prospects)
        {
            self.room.canvas.jump_to(clicked);
        }
        ui.separator();
        self.simulation.show(ui, level, switches::overlay(workspace), commands);
        ui.separator();
        let can_pin = self.can_pin(session);
        let history = &mut session.history;
        if let Some(at) = findings::show_pin_list(ui, &self.pins, history, can_pin, commands) {
            self.watch_pin(at, session, messages, settings);
        }
    }

    /// Shows the script, as tall as it can be while the first problems fit above the y `bottom`.
    fn show_ghost_section(
        &mut self,
        ui: &mut Ui,
        bottom: f32,
        history: &mut History<Level>,
        commands: &mut CommandSender,
    ) {
        self.show_ghost_heading(ui, history, commands);
        let repairs = if self.cache.is_disconnected() { REPAIRS_HEIGHT } else { 0.0 };
        let spare = bottom - ui.cursor().min.y - PROBLEMS_HEIGHT - repairs - SUMMARY_HEIGHT;
        let height = spare.clamp(MIN_SCRIPT_HEIGHT, MAX_SCRIPT_HEIGHT).round();
        self.script_view.show(ui, height, &mut self.cache, &mut self.playhead, history);
        ui.weak(summarise_script(&self.cache));
    }
}

/// Returns the note under the script, which gives its length and explains its marks.
fn summarise_script(cache: &LevelCache) -> String {
    if cache.script_error.is_some() {
        return tr!("exorcism-editor-last-good-script").into();
    }
    let actions = cache.script.len();
    let Some(trail) = &cache.trail else { return tr!("exorcism-editor-actions", actions) };
    let summary = tr!("exorcism-editor-cycle", actions, count = trail.tape.period());
    if trail.bumps.is_empty() {
        summary
    } else {
        format!("{summary}\n{}", tr!("exorcism-editor-bumps"))
    }
}
