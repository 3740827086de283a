//! Which commands apply to an Exorcism tab, and where each one goes.

use egui::Context;

use super::{
    ExorcismUi, PlayView, actor_tool, command_list::ExorcismCommand, own_tools, pins, switches,
};
use crate::{
    engine::{Place, Problem},
    games::exorcism::{
        analysis::Farm,
        rules::{Action, Exorcism, Input},
    },
    grid::Cell,
    profile::Settings,
    ui::{
        canvas::Gesture,
        context::{AppContext, Messages, Page},
        document::session::Session,
        input::commands::{Command, Control, GameCommand},
        playtest::Playtest,
        tools,
    },
};

/// A playtest zooms in on its player if cells are smaller than this, in points.
const SMALLEST_PLAYABLE_CELL: f32 = 7.0;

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
    /// Returns whether a command can run now.
    pub(super) fn allows(&self, command: Command, session: &Session<Exorcism>) -> bool {
        if let Some(own) = ExorcismCommand::of(command) {
            return self.allows_own(own, session);
        }
        let armed = self.is_armed(session);
        match command {
            Command::Player(player, _) => match &session.playtest {
                // While the cell cursor paints in a pause, it has the keys.
                Some(_) if armed && self.room.canvas.cursor().is_some() => false,
                Some(playtest) => player < playtest.state().players().len(),
                None => player == 0 && self.playhead.is_recording(),
            },
            Command::OpenWalls | Command::FillPockets => armed && self.analysis.regions.count() > 1,
            Command::NextProblem => !self.problems(session).is_empty(),
            Command::Cut | Command::Copy => self.room.has_selection(),
            Command::Paste
            | Command::SelectAll
            | Command::Delete
            | Command::Turn(_)
            | Command::TurnLevel(_)
            | Command::Resize => armed,
            Command::Cursor(_)
            | Command::CursorJump(_)
            | Command::CursorDraw(_)
            | Command::Apply
            | Command::ApplyOther => armed,
            Command::Tool(
                own_tools::SPAWN | own_tools::GHOST | own_tools::PATH | own_tools::START_HERE,
            )
            | Command::RealTime => true,
            // Outside a playtest, these work the ghost's timeline.
            Command::ToStart
            | Command::StepBack
            | Command::StepForward
            | Command::ToEnd
            | Command::PlayPause => true,
            _ => tools::offers(command) || session.can(command),
        }
    }

    /// Returns whether one of Exorcism's own commands can run now.
    pub(super) fn allows_own(&self, command: ExorcismCommand, session: &Session<Exorcism>) -> bool {
        let playtest = session.playtest.as_ref();
        let level = session.history.level();
        let scriptable = playtest.is_none() && self.analysis.editable().is_some();
        match command {
            ExorcismCommand::Hint | ExorcismCommand::FinishRound => {
                playtest.is_some_and(|playtest| {
                    !playtest.state().is_over() && playtest.obstacle().is_none()
                })
            }
            ExorcismCommand::WatchSolution => {
                playtest.is_none() && self.verdict.winning_inputs(level).is_some()
            }
            ExorcismCommand::WatchFarm => {
                playtest.is_none() && self.simulation.farm(level).is_some()
            }
            ExorcismCommand::LastChance => {
                playtest.is_some_and(|playtest| self.play.help.last_chance(playtest).is_some())
            }
            ExorcismCommand::Pin => match playtest {
                Some(playtest) => playtest.timeline().cursor() > 0 && playtest.obstacle().is_none(),
                None => self.allows_own(ExorcismCommand::WatchSolution, session),
            },
            ExorcismCommand::Overlay(_)
            | ExorcismCommand::Analysis
            | ExorcismCommand::EditScript => playtest.is_none(),
            ExorcismCommand::Record | ExorcismCommand::Insert(_) => scriptable,
            ExorcismCommand::DeleteWord
            | ExorcismCommand::RaiseCount
            | ExorcismCommand::LowerCount
            | ExorcismCommand::MoveWordEarlier
            | ExorcismCommand::MoveWordLater => {
                scriptable && self.playhead.word(&self.analysis).is_some()
            }
            ExorcismCommand::Generate
            | ExorcismCommand::PlayFromCell
            | ExorcismCommand::Forecast
            | ExorcismCommand::GhostPath
            | ExorcismCommand::BestRoute
            | ExorcismCommand::Guide => true,
        }
    }

    /// Runs one of Exorcism's own commands.
    fn run_own(
        &mut self,
        command: ExorcismCommand,
        ctx: &Context,
        session: &mut Session<Exorcism>,
        app: &mut AppContext,
    ) {
        let level = session.history.level();
        match command {
            ExorcismCommand::Generate => self.gallery = Some(Box::default()),
            ExorcismCommand::Analysis
            | ExorcismCommand::Forecast
            | ExorcismCommand::GhostPath
            | ExorcismCommand::BestRoute
            | ExorcismCommand::Guide
            | ExorcismCommand::Overlay(_) => switches::toggle(command, app),
            ExorcismCommand::Hint | ExorcismCommand::FinishRound => {
                if let Some(playtest) = &mut session.playtest {
                    self.play.help.ask(command, playtest, &mut app.messages, &app.settings);
                }
            }
            ExorcismCommand::WatchSolution => {
                let inputs = self.verdict.winning_inputs(level).unwrap_or_default().to_vec();
                self.watch(&inputs, session, &mut app.messages);
            }
            ExorcismCommand::WatchFarm => {
                let inputs = self.simulation.farm(level).map(Farm::inputs);
                self.watch(&inputs.unwrap_or_default(), session, &mut app.messages);
            }
            ExorcismCommand::LastChance => {
                if let Some(playtest) = &mut session.playtest
                    && let Some(step) = self.play.help.last_chance(playtest)
                {
                    playtest.seek(step, &app.settings);
                }
            }
            ExorcismCommand::Pin => self.pin(session, &mut app.messages),
            ExorcismCommand::PlayFromCell => match self.room.canvas.pointed() {
                Some(spot) => self.start(Some(spot.cell), session, &mut app.messages),
                None => self.run_command(Command::Tool(own_tools::START_HERE), ctx, session, app),
            },
            ExorcismCommand::EditScript => {
                app.workspace.page = Page::First;
                let word = self.analysis.editable().and(self.playhead.word(&self.analysis));
                let end =
                    word.map_or(usize::MAX, |word| self.analysis.script.words()[word].bytes().end);
                self.inspector.script.select(end..end);
            }
            ExorcismCommand::Record
            | ExorcismCommand::Insert(_)
            | ExorcismCommand::DeleteWord
            | ExorcismCommand::RaiseCount
            | ExorcismCommand::LowerCount
            | ExorcismCommand::MoveWordEarlier
            | ExorcismCommand::MoveWordLater => {
                self.playhead.edit_script(
                    command,
                    ctx,
                    &self.analysis,
                    &mut session.history,
                    &mut app.messages,
                );
            }
        }
    }

    /// Pins the playtest so far, or in the editor the best route.
    fn pin(&self, session: &mut Session<Exorcism>, messages: &mut Messages) {
        let history = &mut session.history;
        match session.playtest.as_ref().map(Playtest::timeline) {
            Some(timeline) if timeline.setup().from.is_some() => {
                messages.warn("A game that began on a chosen cell cannot be pinned")
            }
            Some(timeline) => pins::add(&timeline.inputs()[..timeline.cursor()], history, messages),
            None => {
                let route = self.verdict.winning_inputs(history.level()).unwrap_or_default();
                pins::add(route, history, messages);
            }
        }
    }

    pub(super) fn run_command(
        &mut self,
        command: Command,
        ctx: &Context,
        session: &mut Session<Exorcism>,
        app: &mut AppContext,
    ) {
        if let Some(own) = ExorcismCommand::of(command) {
            return self.run_own(own, ctx, session, app);
        }
        let pointed = self.room.canvas.pointed().map(|spot| spot.cell);
        let Session { history, playtest, .. } = session;
        match (command, playtest) {
            (Command::Cancel, _) => self.cancel(ctx, session, app),
            (Command::Brush(step), _) => app.workspace.toolbox.resize_brush(step),
            (Command::Playtest, Some(_)) => session.leave(&app.commands.keymap, &mut app.messages),
            (Command::Resume, _) => {
                self.playhead.stop_recording(history);
                self.play = PlayView::default();
                session.run(command, ctx, app);
            }
            (Command::Playtest, None) => self.start(None, session, &mut app.messages),
            (Command::PlayOnly, playtest) => {
                if playtest.is_none() {
                    self.start(None, session, &mut app.messages);
                }
                app.workspace.play_only ^= true;
                self.room.canvas.fit();
            }
            (Command::Tool(tool), playtest) if !app.workspace.play_only => {
                app.workspace.toolbox.tool = tool;
                self.playhead.stop_recording(history);
                if let Some(playtest) = playtest {
                    playtest.pause();
                    let player = playtest.state().players().next().map(|player| player.pose.at);
                    self.room.canvas.show_cursor(pointed.or(player).unwrap_or_default());
                }
            }
            (Command::Player(player, control), Some(playtest)) => {
                let input = Input::new(player, control.into());
                if let Err(refusal) = playtest.press(player, input, ctx.time(), &app.settings) {
                    app.messages.warn(crate::engine::wording::capitalised(&refusal.to_string()));
                }
            }
            (
                Command::ToStart
                | Command::StepBack
                | Command::StepForward
                | Command::ToEnd
                | Command::PlayPause
                | Command::Restart,
                Some(playtest),
            ) => {
                self.room.canvas.hide_cursor();
                playtest.run(command, ctx.time(), &app.settings);
            }
            (Command::NextProblem, _) => {
                let problems = self.problems(session);
                if let Some(problem) =
                    problems.get(self.inspector.next_problem(problems.len().max(1)))
                {
                    self.go_to(problem, session, app);
                }
            }
            (Command::Delete, None)
                if self.timeline.has_attention && !self.room.has_selection() =>
            {
                self.playhead.edit_script(
                    ExorcismCommand::DeleteWord,
                    ctx,
                    &self.analysis,
                    history,
                    &mut app.messages,
                );
            }
            (Command::Delete | Command::Turn(_), _)
                if !self.room.has_selection()
                    && actor_tool::run(command, app.workspace.toolbox.tool, pointed, history) => {}
            (
                Command::Player(..)
                | Command::ToStart
                | Command::StepBack
                | Command::StepForward
                | Command::ToEnd
                | Command::PlayPause,
                None,
            ) => {
                self.playhead.run(command, ctx, &self.analysis, history, &mut app.messages);
            }
            _ => {
                self.timeline.has_attention = false;
                self.room.run(command, ctx, history, &mut app.messages, &mut app.workspace.toolbox);
            }
        }
    }

    /// Escape ends the innermost thing that is going on.
    fn cancel(&mut self, ctx: &Context, session: &mut Session<Exorcism>, app: &mut AppContext) {
        if self.room.canvas.is_gripped() {
            self.interrupt(Gesture::Cancel, session);
        } else if self.playhead.is_recording() {
            self.playhead.stop_recording(&mut session.history);
        } else if self.room.has_selection()
            || self.room.canvas.cursor().is_some()
            || session.playtest.is_none()
        {
            self.room.deselect();
        } else {
            session.run(Command::Cancel, ctx, app);
        }
    }

    pub(super) fn start(
        &mut self,
        from: Option<Cell>,
        session: &mut Session<Exorcism>,
        messages: &mut Messages,
    ) {
        self.playhead.stop_recording(&mut session.history);
        self.playhead.go_to(0);
        self.play = PlayView::default();
        self.room.canvas.hide_cursor();
        session.start_from(from.map(Into::into), messages);
        if let Some(player) =
            session.playtest.as_ref().and_then(|playtest| playtest.state().players().next())
        {
            let canvas = &mut self.room.canvas;
            if canvas.view().cell < SMALLEST_PLAYABLE_CELL {
                canvas.jump_to(player.pose.at);
                canvas.hide_cursor();
            }
            canvas.reveal(player.pose.at);
        }
    }

    fn watch(
        &mut self,
        inputs: &[Input],
        session: &mut Session<Exorcism>,
        messages: &mut Messages,
    ) {
        self.start(None, session, messages);
        session.playtest.iter_mut().for_each(|playtest| playtest.watch(inputs));
    }

    /// Plays a pinned game, or from any step but 0 stops there.
    pub(super) fn watch_pin(
        &mut self,
        index: usize,
        step: usize,
        session: &mut Session<Exorcism>,
        messages: &mut Messages,
        settings: &Settings,
    ) {
        match session.history.level().pins.get(index).map(|pin| pin.inputs()) {
            Some(Ok(inputs)) => self.watch(&inputs, session, messages),
            Some(Err(cause)) => {
                return messages.warn(format!("The pinned game cannot be played: {cause}"));
            }
            None => return,
        }
        if let Some(playtest) = session.playtest.as_mut().filter(|_| step > 0) {
            playtest.seek(step, settings);
        }
    }

    /// Shows a problem's cell, word or step, or takes up the tool that mends it.
    pub(super) fn go_to(
        &mut self,
        problem: &Problem,
        session: &mut Session<Exorcism>,
        app: &mut AppContext,
    ) {
        match (&problem.place, problem.code) {
            (&Place::Cell(cell), _) => self.room.canvas.jump_to(cell.into()),
            (Place::Text { bytes, .. }, _) => {
                session.leave(&app.commands.keymap, &mut app.messages);
                app.workspace.page = Page::First;
                self.inspector.script.select(bytes.clone());
            }
            (Place::Level, "no-ghost") => app.commands.send(Command::Tool(own_tools::GHOST)),
            (Place::Level, "no-spawn" | "shared-spawn") => {
                app.commands.send(Command::Tool(own_tools::SPAWN))
            }
            (&Place::RecordedGame { index, step }, _) => {
                self.watch_pin(index, step, session, &mut app.messages, &app.settings)
            }
            (Place::Level, "import") => app.commands.send(Command::ImportAgain),
            (Place::Level | Place::Item(_), _) => {}
        }
    }
}
