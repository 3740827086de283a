//! The canvas: which tool gets each gesture, and the order in which the layers are drawn.
//!
//! An *overlay* is a map that is laid over the room, and its *legend* is the caption and numbers
//! that explain it. A *look* is the art in which a level may have its room drawn. The *chosen
//! round* is the round of the solver's line that the editor shows. [`HAS_EDITOR`] is false in a
//! build that only plays.

use egui::{Color32, Ui};

use super::state::ExorcismUi;
use crate::{
    engine::History,
    games::exorcism::{
        rules::{Exorcism, Level, Placement},
        ui::{
            command_list::Overlay,
            findings::{Legend, OverlaySubject},
            level_scene::LevelStyle,
            night, preview,
            settings::ExorcismSettings,
            stamps::STAMP,
            switches,
            tools::{GHOST, GUARD, PATH, SPAWN, START_HERE},
        },
    },
    grid::Cell,
    profile::Settings,
    ui::{
        HAS_EDITOR,
        canvas::{Gesture, Scene},
        context::{AppContext, Messages, Workspace},
        document::session::Session,
        form_factor::FormFactor,
        input::tool::Toolbox,
    },
};

impl ExorcismUi {
    /// Handles this frame's gestures, and then draws the canvas.
    pub(super) fn show_canvas(
        &mut self,
        ui: &mut Ui,
        session: &mut Session<Exorcism>,
        app: &mut AppContext,
    ) {
        let can_edit = self.tools_are_active(session) && app.workspace.shows_editor();
        let is_editing = HAS_EDITOR && session.playtest.is_none();
        match &session.playtest {
            Some(playtest) if FormFactor::of(ui).is_handheld() => {
                let canvas = &mut self.room.canvas;
                let is_blocked = app.input.is_blocked;
                self.play.touch.work_canvas(ui, canvas, playtest, is_blocked, &mut app.commands);
            }
            _ => self.work_tools(ui, session, app, can_edit),
        }

        let level = session.history.level();
        self.cache.refresh(level);
        let look = level.look.filter(|_| app.settings.game::<ExorcismSettings>().show_look);
        let art = look.map(night::room_art);
        let scene = self.room.draw_room_in(art, ui, level, &app.settings, &app.workspace);
        if is_editing {
            self.draw_lighting(&scene, level, &app.workspace);
        }
        self.scene.draw_cut_off(&scene, &self.cache);
        let legend =
            HAS_EDITOR.then(|| self.draw_overlay(&scene, session, &app.workspace)).flatten();
        let dots = self.draw_actors(&scene, session, &app.settings, &app.workspace, can_edit);
        if can_edit {
            self.draw_tool_preview(&scene, &app.workspace, level);
            self.room.draw_tools(&scene, level, app.workspace.toolbox);
        }
        self.spawn_list.draw_mark(&scene, level);
        self.room.draw_guides(ui, &scene, level, &app.settings, &app.workspace, &dots);
        if let Some(legend) = legend {
            legend.show(ui, &scene, &dots);
        }
        if is_editing {
            self.draw_what_if_at_pointer(&scene, level, &app.workspace);
        }
    }

    /// Lays the canvas out, and gives its gestures to the tools if they `can_edit`.
    fn work_tools(
        &mut self,
        ui: &mut Ui,
        session: &mut Session<Exorcism>,
        app: &mut AppContext,
        can_edit: bool,
    ) {
        let space_pans = can_edit && HAS_EDITOR && session.playtest.is_none();
        for gesture in self.room.handle_input(
            ui,
            &mut session.history,
            app.workspace.toolbox,
            &app.input,
            can_edit,
            space_pans,
        ) {
            if HAS_EDITOR {
                self.use_tool(&app.workspace, gesture, session, &mut app.messages);
            }
            // The panels were drawn before this edit.
            ui.request_repaint();
        }
        self.room.report(&mut app.messages);
    }

    /// Ends the gesture of whichever tool has one, with a release or a cancel.
    pub(super) fn end_gesture(&mut self, ending: Gesture, history: &mut History<Level>) {
        self.room.end_gesture(ending, history);
        // Only a press reads the toolbox, so any will do here.
        self.actor_tool.handle(ending, Toolbox::default(), history);
        self.stamp_tool.cancel();
        self.path_tool.finish(ending, &mut self.playhead, history);
    }

    /// Gives a gesture to the tool in hand, if that is one of Exorcism's own.
    fn use_tool(
        &mut self,
        workspace: &Workspace,
        gesture: Gesture,
        session: &mut Session<Exorcism>,
        messages: &mut Messages,
    ) {
        self.timeline.was_used_last = false;
        match (workspace.toolbox.tool, gesture) {
            (SPAWN | GHOST | GUARD, _) => {
                self.use_actor_tool(workspace.toolbox, gesture, &mut session.history, messages);
            }
            (STAMP, _) => {
                let history = &mut session.history;
                self.stamp_tool.handle(gesture, &mut self.room, history, messages, workspace);
            }
            (PATH, _) => self.use_path_tool(gesture, &mut session.history, messages),
            (START_HERE, Gesture::Press { spot, secondary: false, .. }) => {
                self.room.canvas.abandon_gesture();
                self.start_playtest(Some(spot.cell), session, messages);
            }
            _ => {}
        }
    }

    /// Draws the lighting of a look. Under an overlay it dims the art, so that the map can be read.
    /// Otherwise it lights lanterns where the chosen round's players begin.
    fn draw_lighting(&mut self, scene: &Scene, level: &Level, workspace: &Workspace) {
        if switches::overlay(workspace).is_some() {
            self.veil.draw(scene, &level.room);
            return;
        }
        let cells: Vec<Cell> = match self.rounds.chosen_round(level) {
            Some(round) if self.rounds.chosen_number() > 1 => {
                round.start().players().map(|player| player.pose.at).collect()
            }
            _ if level.placement != Placement::InOrder => Vec::new(),
            _ => level.spawns.iter().take(level.players.get()).map(|pose| pose.at).collect(),
        };
        night::draw_lanterns(
            scene,
            &level.room,
            cells.into_iter().map(|cell| scene.view.centre(cell)),
        );
    }

    /// Draws the chosen overlay and returns its legend, or else a later round's caption. A playtest
    /// has neither.
    fn draw_overlay(
        &mut self,
        scene: &Scene,
        session: &Session<Exorcism>,
        workspace: &Workspace,
    ) -> Option<Legend> {
        let overlay = switches::overlay(workspace).filter(|_| session.playtest.is_none());
        let level = &self.cache.level;
        let round = self.rounds.chosen_number();
        if let Some(overlay) = overlay.filter(|overlay| overlay.is_of_players()) {
            self.overlays.pause();
            let shown = session.attempts.shown();
            return Some(self.player_maps.draw(scene, overlay, &level.room, shown));
        }
        if let Some(overlay) = overlay.filter(|&overlay| overlay != Overlay::WhatIf) {
            let subject = OverlaySubject {
                cache: &self.cache,
                round: self.rounds.chosen_round(level),
                is_first_round: round == 1,
                step: self.playhead.step(),
            };
            return Some(self.overlays.draw(scene, overlay, &subject, &self.simulation));
        }
        self.overlays.pause();
        if overlay.is_none() {
            return self.later_round_caption(scene, level).filter(|_| session.playtest.is_none());
        }
        if self.cache.has_errors() {
            return Some(Legend::notice(scene, Overlay::NEEDS_NO_ERRORS));
        }
        let question = self.what_if_question(level);
        Some(self.what_if.draw(scene, &question))
    }

    /// Draws the playtest's actors or else the level's, and returns them as dots for the minimap.
    ///
    /// `can_edit` is whether the tools work now.
    fn draw_actors(
        &mut self,
        scene: &Scene,
        session: &Session<Exorcism>,
        settings: &Settings,
        workspace: &Workspace,
        can_edit: bool,
    ) -> Vec<(Cell, Color32)> {
        let options = settings.game::<ExorcismSettings>();
        let style = LevelStyle {
            show_path: options.show_path,
            has_overlay: switches::overlay(workspace).is_some(),
            reduced_motion: settings.reduced_motion,
        };
        // The level's own actors show through a game, or a later round, while a tool edits them.
        let edits_actors =
            can_edit && matches!(workspace.toolbox.tool, SPAWN | GHOST | GUARD | PATH);
        if let Some(playtest) = &session.playtest {
            if edits_actors {
                self.scene.draw_actors(scene, &self.cache, &self.playhead, style);
            }
            return self.play.draw(scene, playtest, self.room.canvas.pointed_spot(), settings);
        }
        let level = session.history.level();
        if let Some(dots) = self.draw_later_round(scene, level, options) {
            if edits_actors {
                self.scene.draw_actors(scene, &self.cache, &self.playhead, style);
            }
            return dots;
        }
        let route = self.rounds.chosen_round(level).filter(|_| options.show_route);
        if let Some(round) = route {
            round.draw_route(scene);
        }
        self.scene.draw_actors(scene, &self.cache, &self.playhead, style);
        if let Some(round) = route {
            round.draw_waits(scene);
        }
        let mut dots = preview::actor_dots(level, scene.colours);
        let walked_to = self.cache.ghost_cells(self.playhead.step());
        dots.extend(walked_to.map(|cell| (cell, scene.colours.ghost)));
        dots
    }

    /// Draws what a click would do, if the tool in hand is one of Exorcism's own.
    fn draw_tool_preview(&mut self, scene: &Scene, workspace: &Workspace, level: &Level) {
        let pointed = self.room.canvas.pointed_spot();
        match (workspace.toolbox.tool, pointed) {
            (SPAWN | GHOST | GUARD | START_HERE, Some(spot)) => {
                self.actor_tool.draw_preview(scene, workspace.toolbox, level, spot.cell);
            }
            (STAMP, Some(spot)) => self.stamp_tool.draw_preview(scene, level, spot.cell, workspace),
            (PATH, _) => self.path_tool.draw_preview(scene, &self.cache, &self.playhead, pointed),
            _ => {}
        }
    }
}
