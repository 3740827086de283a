//! Running commands in an Exorcism tab, by passing each to the part of the editor that it is for.
//!
//! The *playhead* is the step of the selected ghost's cycle that the editor shows. A *word* is an
//! action of a script with its count, such as `up 3`. A *stamp* is a saved piece of a room that can
//! be placed again. To *record* is to write a script by playing its moves.

use egui::Context;

use super::state::ExorcismUi;
use crate::{
    games::exorcism::{
        analysis::Farm,
        rules::{Action, Exorcism, Input, Refusal},
        ui::{
            command_list::ExorcismCommand,
            play::{HelpKind, PlayView},
            script::WordEdit,
            stamps::{STAMP, StampDialog, StampTool},
            switches,
            tools::{START_HERE, run_on_actor},
        },
    },
    language::Message,
    profile::Settings,
    ui::{
        HAS_EDITOR,
        canvas::Gesture,
        context::{AppContext, Messages, Page, Workspace},
        document::session::Session,
        input::{
            commands::{Command, Control},
            tool::Tool,
        },
    },
};

impl From<Control> for Action {
    fn from(control: Control) -> Self {
        match control {
            Control::Move(direction) => Self::Move(direction),
            Control::Fire => Self::Fire,
            Control::Wait => Self::Wait,
        }
    }
}

impl ExorcismUi {
    /// Runs one of Exorcism's own commands.
    pub(super) fn run_own(
        &mut self,
        command: ExorcismCommand,
        ctx: &Context,
        session: &mut Session<Exorcism>,
        app: &mut AppContext,
    ) {
        let mut script = self.script_editor(&mut session.history, &mut app.messages);
        match command {
            ExorcismCommand::Record => script.toggle_recording(ctx),
            ExorcismCommand::Insert(control) => script.insert(control.into()),
            ExorcismCommand::DeleteWord => script.edit_word(WordEdit::Delete),
            ExorcismCommand::RaiseCount => script.edit_word(WordEdit::RaiseCount),
            ExorcismCommand::LowerCount => script.edit_word(WordEdit::LowerCount),
            ExorcismCommand::MoveWordEarlier => script.edit_word(WordEdit::MoveEarlier),
            ExorcismCommand::MoveWordLater => script.edit_word(WordEdit::MoveLater),
            ExorcismCommand::EditScript => self.focus_script(&mut app.workspace),
            ExorcismCommand::NextGhost => self.select_ghost_by(1),
            ExorcismCommand::PreviousGhost => self.select_ghost_by(-1),
            ExorcismCommand::Generate => self.gallery = Some(Box::default()),
            ExorcismCommand::KeepStamp => {
                self.stamp_dialog = self.room.selected_piece().map(StampDialog::keeping);
            }
            ExorcismCommand::Stamps => self.stamp_dialog = Some(StampDialog::listing(&*app.stamps)),
            ExorcismCommand::Analysis
            | ExorcismCommand::Forecast
            | ExorcismCommand::GhostPath
            | ExorcismCommand::Look
            | ExorcismCommand::BestRoute
            | ExorcismCommand::RoundsStrip
            | ExorcismCommand::Guide
            | ExorcismCommand::Overlay(_) => {
                switches::toggle(command, &mut app.settings, &mut app.workspace);
            }
            ExorcismCommand::Hint => {
                self.ask_for_help(HelpKind::Hint, session, &mut app.messages, &app.settings);
            }
            ExorcismCommand::FinishRound => {
                self.ask_for_help(HelpKind::FinishRound, session, &mut app.messages, &app.settings);
            }
            ExorcismCommand::LastChance => self.go_to_last_chance(session, &app.settings),
            ExorcismCommand::NextRound => self.rounds.choose_by(1, session.history.level()),
            ExorcismCommand::PreviousRound => self.rounds.choose_by(-1, session.history.level()),
            ExorcismCommand::PlayFromRound => self.play_from_chosen_round(ctx, session, app),
            ExorcismCommand::UsePar => self.use_proposed_par(&mut session.history),
            ExorcismCommand::Suggest(aim) => self.open_suggestions(aim, session.history.level()),
            ExorcismCommand::WatchSolution => {
                let inputs = self.rounds.winning_inputs(session.history.level());
                self.watch(&inputs.unwrap_or_default(), session, &mut app.messages);
            }
            ExorcismCommand::WatchFarm => {
                let inputs = self.simulation.farm(session.history.level()).map(Farm::inputs);
                self.watch(&inputs.unwrap_or_default(), session, &mut app.messages);
            }
            ExorcismCommand::PlayFromCell => match self.pointed_cell() {
                Some(cell) => self.start_playtest(Some(cell), session, &mut app.messages),
                None => self.run_shared(Command::Tool(START_HERE), ctx, session, app),
            },
        }
    }

    /// Runs a command that is not one of Exorcism's own.
    pub(super) fn run_shared(
        &mut self,
        command: Command,
        ctx: &Context,
        session: &mut Session<Exorcism>,
        app: &mut AppContext,
    ) {
        let is_playing = session.playtest.is_some();
        match command {
            Command::Player(..) | Command::Apply if self.end_card_has_keys(session) => {
                app.workspace.work_end_buttons(command, ctx.time());
            }
            Command::Cancel => self.cancel(ctx, session, app),
            Command::ResizeBrush(step) => app.workspace.toolbox.resize_brush(step),
            Command::Playtest if is_playing => {
                session.leave_playtest(&app.commands.keymap, &mut app.messages);
            }
            Command::Playtest => self.start_playtest(None, session, &mut app.messages),
            Command::Resume => {
                self.playhead.stop_recording(&mut session.history);
                self.play = PlayView::default();
                session.run(command, ctx, app);
            }
            Command::FullWindow => {
                if !is_playing {
                    self.start_playtest(None, session, &mut app.messages);
                }
                app.workspace.is_full_window = !app.workspace.is_full_window;
                self.room.canvas.zoom_to_fit();
            }
            Command::Tool(tool) if app.workspace.shows_editor() => {
                self.choose_tool(tool, session, &mut app.workspace);
            }
            Command::Player(player, control) => {
                self.press(player, control, ctx, session, &mut app.messages, &app.settings);
            }
            Command::ToStart
            | Command::StepBack
            | Command::StepForward
            | Command::ToEnd
            | Command::PlayPause => {
                self.run_transport(command, ctx, session, &mut app.messages, &app.settings);
            }
            Command::Restart if is_playing => {
                self.run_transport(command, ctx, session, &mut app.messages, &app.settings);
            }
            Command::Pin if HAS_EDITOR => self.pin_game(session, &mut app.messages),
            Command::NextProblem => self.go_to_next_problem(session, app),
            Command::Delete
                if HAS_EDITOR
                    && !is_playing
                    && self.timeline.was_used_last
                    && !self.room.has_selection() =>
            {
                self.run_own(ExorcismCommand::DeleteWord, ctx, session, app);
            }
            _ => self.run_on_canvas(command, ctx, session, &mut app.messages, &mut app.workspace),
        }
    }

    /// Puts the caret in the script, after the playhead's word or else at the end.
    fn focus_script(&mut self, workspace: &mut Workspace) {
        workspace.page = Page::Main;
        let caret = match self.playhead.word(&self.cache) {
            Some(word) => self.cache.script.words()[word].bytes().end,
            None => usize::MAX,
        };
        self.script_view.select(caret..caret);
    }

    /// Ends the innermost thing that is going on: a gesture, a recording, a stamp, a selection or
    /// a playtest.
    fn cancel(&mut self, ctx: &Context, session: &mut Session<Exorcism>, app: &mut AppContext) {
        let has_selection = self.room.has_selection() || self.room.canvas.cursor().is_some();
        if self.room.canvas.has_gesture() {
            self.end_gesture(Gesture::Cancel, &mut session.history);
        } else if self.playhead.is_recording() {
            self.playhead.stop_recording(&mut session.history);
        } else if app.workspace.toolbox.tool == STAMP && self.tools_are_active(session) {
            app.workspace.toolbox.tool = Tool::Select;
        } else if has_selection || session.playtest.is_none() {
            self.room.deselect();
        } else {
            session.run(Command::Cancel, ctx, app);
        }
    }

    /// Takes up a tool. A playtest pauses, and the cell cursor appears for painting in it.
    fn choose_tool(
        &mut self,
        tool: Tool,
        session: &mut Session<Exorcism>,
        workspace: &mut Workspace,
    ) {
        workspace.toolbox.tool = tool;
        self.playhead.stop_recording(&mut session.history);
        if let Some(playtest) = &mut session.playtest {
            playtest.pause();
            let first_player = playtest.state().players().next().map(|player| player.pose.at);
            let cell = self.pointed_cell().or(first_player).unwrap_or_default();
            self.room.canvas.show_cursor(cell);
        }
    }

    /// Gives a player's key to the playtest, or else to the recording.
    fn press(
        &mut self,
        player: usize,
        control: Control,
        ctx: &Context,
        session: &mut Session<Exorcism>,
        messages: &mut Messages,
        settings: &Settings,
    ) {
        let action = Action::from(control);
        let Some(playtest) = &mut session.playtest else {
            self.script_editor(&mut session.history, messages).record(action);
            return;
        };
        let input = Input::new(player, action);
        if let Err(refusal) = playtest.press(player, input, ctx.time(), settings) {
            messages.warn(describe_refusal(refusal));
        }
    }

    /// Runs a command that steps, plays, pauses or restarts: on the playtest if there is one, and
    /// otherwise on the selected ghost's cycle.
    fn run_transport(
        &mut self,
        command: Command,
        ctx: &Context,
        session: &mut Session<Exorcism>,
        messages: &mut Messages,
        settings: &Settings,
    ) {
        if let Some(playtest) = &mut session.playtest {
            self.room.canvas.hide_cursor();
            playtest.run(command, ctx.time(), settings);
        } else {
            self.script_editor(&mut session.history, messages).run_transport(command, ctx);
        }
    }

    /// Runs a command on the stamp in hand or the actor that is pointed at, if it applies, and
    /// otherwise on the room.
    fn run_on_canvas(
        &mut self,
        command: Command,
        ctx: &Context,
        session: &mut Session<Exorcism>,
        messages: &mut Messages,
        workspace: &mut Workspace,
    ) {
        if let (STAMP, Command::Reorient(orientation)) = (workspace.toolbox.tool, command) {
            StampTool::transform(orientation, workspace);
            return;
        }
        let history = &mut session.history;
        if !self.room.has_selection()
            && let Some(cell) = self.pointed_cell()
            && run_on_actor(command, workspace.toolbox, cell, history)
        {
            return;
        }
        self.timeline.was_used_last = false;
        self.room.run(command, ctx, history, messages, workspace);
    }
}

/// Returns why a key did nothing, as a sentence.
fn describe_refusal(refusal: Refusal) -> Message {
    match refusal {
        Refusal::GameOver => message!("exorcism-play-refused-over"),
        Refusal::DeadPlayer(index) => message!("exorcism-play-refused-dead", player = index + 1),
        Refusal::NoSuchPlayer(index) => {
            message!("exorcism-play-refused-absent", player = index + 1)
        }
    }
}
