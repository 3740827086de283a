//! One frame of a tab: the work that goes on by itself, and then the panels in their order.
//!
//! The *playhead* is the step of the selected ghost's cycle that the editor shows. An *overlay* is
//! a map that is laid over the room. A *look* is the art in which a level may have its room drawn.
//! The *gallery* is the dialog that generates levels. [`HAS_EDITOR`] is false in a build that only
//! plays.

use egui::{Context, Memory, Ui};

use super::state::ExorcismUi;
use crate::{
    games::exorcism::{
        rules::Exorcism,
        ui::{
            command_list::{ExorcismCommand, Overlay},
            findings,
            gallery::GalleryChoice,
            play,
            script::ScriptEditor,
            switches,
            tools::{SPAWN, TOOL_GROUPS},
        },
    },
    profile::Settings,
    ui::{
        HAS_EDITOR,
        context::{AppContext, CommandSender, Messages, Page, Request, Workspace},
        document::session::Session,
        form_factor::FormFactor,
        input::{commands::Command, tool::Tool},
        tools, widgets,
    },
};

/// The width that must be free in the canvas bar for the list of overlays, in points.
const WIDTH_FOR_OVERLAYS: f32 = 160.0;
/// The width that must be free in the canvas bar for one more switch, in points.
const WIDTH_PER_SWITCH: f32 = 110.0;

impl ExorcismUi {
    /// Moves the playhead and the playtest on, and keeps the background work going.
    pub(super) fn update(
        &mut self,
        ctx: &Context,
        session: &mut Session<Exorcism>,
        app: &mut AppContext,
    ) {
        self.cache.refresh(session.history.level());
        if !self.room.canvas.has_gesture() && self.cache.catch_up() {
            ctx.request_repaint();
        }
        // The toolbox is shared with other games, and Exorcism has no use for `Tool::Place`.
        if app.workspace.toolbox.tool == Tool::Place {
            app.workspace.toolbox.tool = Tool::Pencil;
        }
        self.playhead.advance(ctx, &self.cache, &app.settings);
        self.play.withhold_help(app.workspace.is_in_pack());
        if let Some(playtest) = &mut session.playtest {
            play::advance(
                ctx,
                playtest,
                &mut self.room.canvas,
                &app.settings,
                &app.input,
                &mut app.audio,
            );
            self.play.help.refresh(ctx, playtest, &mut app.messages);
            if app.workspace.is_in_pack() {
                self.play.dead_end.refresh(ctx, playtest);
            }
            self.play.begin_frame(playtest.state(), &mut app.workspace);
        }
        if HAS_EDITOR {
            self.follow_attempts(session, &mut app.workspace);
            self.refresh_findings(ctx, session, &app.workspace);
        }
    }

    /// Shows the panels from the outside in, then the canvas, and then any dialog.
    pub(super) fn lay_out(
        &mut self,
        ui: &mut Ui,
        session: &mut Session<Exorcism>,
        app: &mut AppContext,
    ) {
        if app.workspace.shows_editor() {
            let is_active = self.tools_are_active(session);
            tools::show_toolbar(
                ui,
                &mut app.commands,
                &app.workspace.toolbox,
                TOOL_GROUPS,
                is_active,
            );
            self.show_side_panel(ui, session, app);
            self.cache.refresh(session.history.level());
            self.show_timeline(ui, session, &mut app.commands, &app.settings, &mut app.messages);
            if session.playtest.is_none() {
                self.show_rounds_strip(ui, &session.history, &mut app.commands, &app.settings);
            }
            self.guide.show(
                ui,
                session,
                &app.commands.keymap,
                &mut app.settings,
                &mut app.workspace,
            );
        }
        if !FormFactor::of(ui).is_handheld() {
            self.show_canvas_bar(ui, session, &mut app.commands, &app.settings, &mut app.workspace);
        }
        self.show_around_game(ui, session, app);
        widgets::canvas(ui, |ui| self.show_canvas(ui, session, app));
        if HAS_EDITOR {
            self.room.show_dialog(ui, &mut session.history);
            self.show_gallery(ui, &mut app.commands);
            self.show_suggestions(ui, &mut session.history);
            self.show_stamp_dialog(ui, app);
        }
    }

    /// Shows what surrounds the room in a playtest: the banner with its caption, and either the bar
    /// and tray of a handheld screen or, in the full window, the panel of the level's notes and
    /// goal.
    fn show_around_game(&mut self, ui: &mut Ui, session: &Session<Exorcism>, app: &mut AppContext) {
        let Some(playtest) = &session.playtest else { return };
        if FormFactor::of(ui).is_handheld() {
            play::show_bar_and_tray(ui, playtest, &mut self.play, app);
        } else if app.workspace.is_full_window {
            play::show_briefing(
                ui,
                playtest,
                &self.play,
                &mut app.commands,
                &app.settings,
                &mut app.workspace,
            );
        }
        let keymap = &app.commands.keymap;
        play::show_banner(ui, playtest, &self.play, keymap, &app.settings, &app.workspace);
    }

    /// Keeps the background analysis going: the solver, the rating, the pins and the what-if map,
    /// and the bots while their results are shown. A playtest or an error in the level pauses it.
    fn refresh_findings(
        &mut self,
        ctx: &Context,
        session: &Session<Exorcism>,
        workspace: &Workspace,
    ) {
        if session.playtest.is_some() || self.cache.has_errors() {
            self.simulation.pause();
            self.rounds.pause();
            self.rating.pause();
            self.what_if.pause();
            return;
        }
        let level = session.history.level();
        let shows_bots = workspace.page == Page::Analysis
            || (workspace.page == Page::Attempts && !session.attempts.is_empty())
            || switches::overlay(workspace) == Some(Overlay::Deaths);
        if shows_bots {
            self.simulation.refresh(ctx, level);
        } else {
            self.simulation.pause();
        }
        self.rounds.refresh(ctx, level);
        self.refresh_what_if(ctx, level, workspace);
        // The rating waits for a stroke to end, so that its change is that of a whole edit, and for
        // the solver, so that the two leave a core to the window.
        if self.room.canvas.has_gesture() || !self.rounds.is_settled(level) {
            self.rating.pause();
        } else {
            self.rating.refresh(ctx, level);
        }
        let pins = &session.history.committed().pins;
        self.pins.refresh(ctx, &session.history, pins, findings::find_breaks);
    }

    /// Shows the game's timeline in a playtest, and the selected ghost's otherwise.
    fn show_timeline(
        &mut self,
        ui: &mut Ui,
        session: &mut Session<Exorcism>,
        commands: &mut CommandSender,
        settings: &Settings,
        messages: &mut Messages,
    ) {
        if let Some(playtest) = &mut session.playtest {
            self.play.timeline.show(ui, playtest, &mut self.play.pointing, commands, settings);
            return;
        }
        let mut editor = ScriptEditor {
            cache: &self.cache,
            playhead: &mut self.playhead,
            history: &mut session.history,
            messages,
        };
        self.timeline.show(ui, &mut editor, commands);
    }

    /// Shows the bar above the canvas: the score, the tool's options and the overlays, as they
    /// apply.
    fn show_canvas_bar(
        &self,
        ui: &mut Ui,
        session: &Session<Exorcism>,
        commands: &mut CommandSender,
        settings: &Settings,
        workspace: &mut Workspace,
    ) {
        let height = if workspace.is_full_window { 56.0 } else { 40.0 };
        widgets::canvas_bar(ui, "canvas bar", height, |ui| {
            if let Some(playtest) = &session.playtest {
                play::show_scoreboard(ui, playtest, commands, settings, workspace);
            }
            if self.tools_are_active(session) && workspace.shows_editor() {
                let toolbox = &mut workspace.toolbox;
                tools::show_tool_options(ui, commands, toolbox, self.room.has_selection());
                if toolbox.tool == SPAWN {
                    tools::show_symmetry_menu(ui, &mut toolbox.symmetry, &commands.keymap);
                }
                self.show_stamp_buttons(ui, toolbox.tool, commands);
            }
            if HAS_EDITOR && session.playtest.is_none() && ui.available_width() > WIDTH_FOR_OVERLAYS
            {
                widgets::at_right(ui, |ui| {
                    show_layer_controls(ui, session, commands, settings, workspace);
                });
            }
        });
    }

    /// Shows the gallery if it is open, and asks for a new tab with the level that is picked.
    fn show_gallery(&mut self, ctx: &Context, commands: &mut CommandSender) {
        let Some(gallery) = &mut self.gallery else { return };
        let Some(choice) = gallery.show(ctx) else { return };
        self.gallery = None;
        ctx.memory_mut(Memory::stop_text_input);
        ctx.request_repaint();
        if let GalleryChoice::Picked(level) = choice {
            commands.request(Request::OpenLevel(level.to_ron()));
        }
    }
}

/// Shows the list of overlays, and as many of the layers' switches as fit. Only a level that has a
/// look has the switch for it.
fn show_layer_controls(
    ui: &mut Ui,
    session: &Session<Exorcism>,
    commands: &mut CommandSender,
    settings: &Settings,
    workspace: &mut Workspace,
) {
    let overlay = switches::overlay_mut(workspace);
    findings::show_overlay_selector(ui, &commands.keymap, !session.attempts.is_empty(), overlay);
    let has_look = session.history.level().look.is_some();
    let layers =
        [ExorcismCommand::BestRoute.into(), ExorcismCommand::GhostPath.into(), Command::Grid];
    for switch in layers.into_iter().chain(has_look.then(|| ExorcismCommand::Look.into())) {
        if ui.available_width() > WIDTH_PER_SWITCH {
            switches::show_chip(ui, switch, commands, settings, workspace);
        }
    }
}
