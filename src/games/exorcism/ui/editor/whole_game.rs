//! The parts of an Exorcism tab that concern all of a game's rounds, and not only the first.
//!
//! The solver finds a line through the rounds. The *strip* lists them, and the *chosen round* is
//! the one that the canvas shows. A *what-if map* says, for each cell, how changing it between wall
//! and floor would change that round. A *suggestion* is an edit that would make the level harder or
//! easier.

use egui::{Color32, Context, Ui};

use super::state::ExorcismUi;
use crate::{
    analysis::Aim,
    engine::History,
    games::exorcism::{
        rules::{Exorcism, Level},
        ui::{
            command_list::Overlay,
            findings::{Legend, WhatIfOverlay, WhatIfQuestion},
            goal_properties,
            settings::ExorcismSettings,
            suggestions::{SuggestionChoice, SuggestionDialog},
            switches,
        },
    },
    grid::{Cell, Symmetry},
    profile::Settings,
    ui::{
        canvas::Scene,
        context::{AppContext, CommandSender, Workspace},
        document::session::Session,
        input::tool::Tool,
    },
};

impl ExorcismUi {
    /// Shows the strip of rounds with the rating, unless it is switched off.
    pub(super) fn show_rounds_strip(
        &mut self,
        ui: &mut Ui,
        history: &History<Level>,
        commands: &mut CommandSender,
        settings: &Settings,
    ) {
        if settings.game::<ExorcismSettings>().show_rounds {
            let has_errors = self.cache.has_errors();
            self.rounds.show_strip(ui, history.level(), has_errors, commands, |ui, commands| {
                self.rating.show_gauge(ui, history.committed(), commands);
            });
        }
    }

    /// Draws the chosen round in place of the level's own actors, and returns its actors as dots
    /// for the minimap. Returns `None`, and draws nothing, for round 1 or one that is not reached.
    pub(super) fn draw_later_round(
        &self,
        scene: &Scene,
        level: &Level,
        options: &ExorcismSettings,
    ) -> Option<Vec<(Cell, Color32)>> {
        if self.rounds.chosen_number() == 1 || self.cache.has_errors() {
            return None;
        }
        let round = self.rounds.latest_chosen_round(level)?;
        if options.show_path {
            round.draw_paths(scene);
        }
        if options.show_route {
            round.draw_route(scene);
        }
        let dots = round.draw_actors(scene, self.playhead.step());
        if options.show_route {
            round.draw_waits(scene);
        }
        Some(dots)
    }

    /// Returns a caption that says which later round the canvas shows, if it shows one.
    pub(super) fn later_round_caption(&self, scene: &Scene, level: &Level) -> Option<Legend> {
        let number = self.rounds.chosen_number();
        if number == 1 || self.cache.has_errors() {
            return None;
        }
        let text = match self.rounds.latest_chosen_round(level) {
            Some(round) => round.describe(),
            None => tr!("exorcism-strip-falls-short", number),
        };
        Some(Legend::notice(scene, text))
    }

    /// Returns the request for the what-if map of the chosen round.
    pub(super) fn what_if_question(&self, level: &Level) -> WhatIfQuestion {
        WhatIfQuestion::new(level, self.rounds.chosen_number(), self.rounds.line_before(level))
    }

    /// Has the chosen round's what-if map worked out while its overlay is on, or while the pointer
    /// is about to paint one cell of a small room. The level must have no errors.
    pub(super) fn refresh_what_if(&mut self, ctx: &Context, level: &Level, workspace: &Workspace) {
        let is_pointing = paints_one_cell(workspace)
            && self.pointed_cell().is_some()
            && !self.room.canvas.has_gesture()
            && WhatIfOverlay::is_cheap_for(level);
        if is_pointing || switches::overlay(workspace) == Some(Overlay::WhatIf) {
            let question = self.what_if_question(level);
            self.what_if.refresh(ctx, &question);
        } else {
            self.what_if.pause();
        }
    }

    /// Says beside the pointer what changing its cell would do to the chosen round.
    pub(super) fn draw_what_if_at_pointer(
        &self,
        scene: &Scene,
        level: &Level,
        workspace: &Workspace,
    ) {
        let is_whole_click = paints_one_cell(workspace);
        if (is_whole_click || switches::overlay(workspace) == Some(Overlay::WhatIf))
            && !self.room.canvas.has_gesture()
            && let Some(cell) = self.pointed_cell()
        {
            self.what_if.draw_at_pointer(
                scene,
                &self.what_if_question(level),
                cell,
                is_whole_click,
            );
        }
    }

    /// Starts a playtest in which the line has played the rounds before the chosen one.
    pub(super) fn play_from_chosen_round(
        &mut self,
        ctx: &Context,
        session: &mut Session<Exorcism>,
        app: &mut AppContext,
    ) {
        let Some(round) = self.rounds.chosen_round(session.history.level()) else { return };
        let inputs = round.inputs_before();
        self.start_playtest(None, session, &mut app.messages);
        if let Some(playtest) = session.playtest.as_mut().filter(|_| !inputs.is_empty()) {
            playtest.watch(&inputs);
            playtest.seek(inputs.len(), &app.settings);
            playtest.take_over(ctx.time());
        }
    }

    /// Sets the par to the steps of the best line that is known.
    pub(super) fn use_proposed_par(&self, history: &mut History<Level>) {
        if let Some(steps) = self.rounds.proposed_par(history.level()) {
            goal_properties::set_par(history, steps);
        }
    }

    /// Opens the dialog of suggestions. If any cells are selected, it suggests edits only there.
    pub(super) fn open_suggestions(&mut self, aim: Aim, level: &Level) {
        self.suggestions =
            Some(Box::new(SuggestionDialog::new(level, aim, self.room.selected_cells())));
    }

    /// Shows the suggestions if they are open, and applies one that is picked as one undo step.
    pub(super) fn show_suggestions(&mut self, ctx: &Context, history: &mut History<Level>) {
        let Some(dialog) = &mut self.suggestions else { return };
        let Some(choice) = dialog.show(ctx) else { return };
        if let SuggestionChoice::Picked(picked) = choice {
            history.edit(dialog.title(), |level| *level = *picked);
        }
        self.suggestions = None;
        ctx.request_repaint();
    }
}

/// Returns whether a click with the tool in hand changes the pointed cell and no other.
fn paints_one_cell(workspace: &Workspace) -> bool {
    let toolbox = workspace.toolbox;
    matches!(toolbox.tool, Tool::Pencil | Tool::Eraser)
        && toolbox.brush_size == 1
        && toolbox.symmetry == Symmetry::Off
}
