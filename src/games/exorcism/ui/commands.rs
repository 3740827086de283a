//! Which commands apply to an Exorcism tab, and where each one goes.

use egui::Context;

use super::{ExorcismUi, PlayView, actor_tool, pins};
use crate::{
    engine::{Place, Problem},
    games::exorcism::{
        analysis::Farm,
        rules::{Action, Exorcism, Input},
    },
    grid::Cell,
    ui::{
        canvas::Gesture,
        document::session::Session,
        input::commands::{Command, Control},
        shell::{Page, Shell},
        tools::Tool,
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
    pub(super) fn allows(&self, command: Command, session: &Session<Exorcism>) -> bool {
        use Command as C;
        let (playtest, armed) = (session.playtest.as_ref(), self.is_armed(session));
        let scriptable = playtest.is_none() && self.analysis.editable().is_some();
        match command {
            C::Player(player, _) => match playtest {
                // While the cell cursor paints in a pause, it has the keys.
                Some(_) if armed && self.room.canvas.cursor().is_some() => false,
                Some(playtest) => player < playtest.state().players().len(),
                None => player == 0 && self.playhead.is_recording(),
            },
            C::Restart | C::Resume => session.can(command),
            C::Hint | C::FinishRound => playtest.is_some_and(|playtest| {
                !playtest.state().is_over() && playtest.obstacle().is_none()
            }),
            C::WatchSolution => {
                playtest.is_none() && self.verdict.winning_inputs(session.history.level()).is_some()
            }
            C::WatchFarm => {
                playtest.is_none() && self.simulation.farm(session.history.level()).is_some()
            }
            C::LastChance => {
                playtest.is_some_and(|playtest| self.play.help.last_chance(playtest).is_some())
            }
            C::Pin => playtest.map_or_else(
                || self.allows(C::WatchSolution, session),
                |playtest| playtest.timeline().cursor() > 0 && playtest.obstacle().is_none(),
            ),
            C::OpenWalls | C::FillPockets => armed && self.analysis.regions.count() > 1,
            C::Overlay(_) | C::Analysis => playtest.is_none(),
            C::Tool(Tool::Place)
            | C::FlipBoard
            | C::Resign
            | C::OfferDraw
            | C::Spare(_)
            | C::WatchBot
            | C::PlayFromWave => false,
            C::Record | C::Insert(_) => scriptable,
            C::DeleteWord | C::Count(_) | C::MoveWord(_) => {
                scriptable && self.playhead.word(&self.analysis).is_some()
            }
            C::EditScript => playtest.is_none(),
            C::NextProblem => !self.problems(session).is_empty(),
            C::Cut | C::Copy => self.room.has_selection(),
            C::Paste | C::SelectAll | C::Delete | C::Turn(_) | C::TurnLevel(_) | C::Resize => armed,
            C::Cursor(_) | C::CursorJump(_) | C::CursorDraw(_) | C::Apply | C::ApplyOther => armed,
            _ => true,
        }
    }

    pub(super) fn obey(
        &mut self,
        command: Command,
        ctx: &Context,
        session: &mut Session<Exorcism>,
        shell: &mut Shell,
    ) {
        use Command as C;
        let pointed = self.room.canvas.pointed().map(|spot| spot.cell);
        let Session { history, playtest, .. } = session;
        match (command, playtest) {
            (C::Cancel, _) => self.cancel(ctx, session, shell),
            (C::Brush(step), _) => shell.toolbox.resize_brush(step),
            (C::Playtest, Some(_)) => session.leave(shell),
            (C::Hint | C::FinishRound, Some(playtest)) => {
                self.play.help.ask(command, playtest, shell)
            }
            (C::WatchSolution, _) => {
                let inputs =
                    self.verdict.winning_inputs(history.level()).unwrap_or_default().to_vec();
                self.watch(&inputs, session, shell);
            }
            (C::WatchFarm, _) => {
                let inputs = self.simulation.farm(history.level()).map(Farm::inputs);
                self.watch(&inputs.unwrap_or_default(), session, shell);
            }
            (C::LastChance, Some(playtest)) => {
                if let Some(step) = self.play.help.last_chance(playtest) {
                    playtest.seek(step, &shell.settings);
                }
            }
            (C::Pin, Some(playtest)) if playtest.timeline().setup().from.is_some() => {
                shell.warn("A game that began on a chosen cell cannot be pinned")
            }
            (C::Pin, Some(playtest)) => {
                let timeline = playtest.timeline();
                pins::add(&timeline.inputs()[..timeline.cursor()], history, shell);
            }
            (C::Pin, None) => pins::add(
                self.verdict.winning_inputs(history.level()).unwrap_or_default(),
                history,
                shell,
            ),
            (C::Resume, _) => {
                self.playhead.stop_recording(history);
                self.play = PlayView::default();
                session.run(command, ctx, shell);
            }
            (C::Playtest, None) => self.start(None, session, shell),
            (C::PlayFromCell, _) if pointed.is_some() => self.start(pointed, session, shell),
            (C::PlayFromCell, _) => self.obey(C::Tool(Tool::StartHere), ctx, session, shell),
            (C::PlayOnly, playtest) => {
                if playtest.is_none() {
                    self.start(None, session, shell);
                }
                shell.play_only ^= true;
                self.room.canvas.fit();
            }
            (C::Tool(tool), playtest) if !shell.play_only => {
                shell.toolbox.tool = tool;
                self.playhead.stop_recording(history);
                if let Some(playtest) = playtest {
                    playtest.pause();
                    let player = playtest.state().players().next().map(|player| player.pose.at);
                    self.room.canvas.show_cursor(pointed.or(player).unwrap_or_default());
                }
            }
            (C::Player(player, control), Some(playtest)) => {
                let input = Input::new(player, control.into());
                if let Err(refusal) = playtest.press(player, input, ctx.time(), &shell.settings) {
                    shell.warn(crate::engine::wording::capitalised(&refusal.to_string()));
                }
            }
            (
                C::ToStart | C::StepBack | C::StepForward | C::ToEnd | C::PlayPause | C::Restart,
                Some(playtest),
            ) => {
                self.room.canvas.hide_cursor();
                playtest.run(command, ctx.time(), &shell.settings);
            }
            (C::EditScript, _) => {
                shell.page = Page::First;
                let word = self.analysis.editable().and(self.playhead.word(&self.analysis));
                let end =
                    word.map_or(usize::MAX, |word| self.analysis.script.words()[word].bytes().end);
                self.inspector.script.select(end..end);
            }
            (C::NextProblem, _) => {
                let problems = self.problems(session);
                if let Some(problem) =
                    problems.get(self.inspector.next_problem(problems.len().max(1)))
                {
                    self.go_to(problem, session, shell);
                }
            }
            (C::Delete, None) if self.timeline.has_attention && !self.room.has_selection() => {
                self.playhead.run(C::DeleteWord, ctx, &self.analysis, history, shell);
            }
            (C::Delete | C::Turn(_), _)
                if !self.room.has_selection()
                    && actor_tool::run(command, shell.toolbox.tool, pointed, history) => {}
            (
                C::Record
                | C::Player(..)
                | C::Insert(_)
                | C::DeleteWord
                | C::Count(_)
                | C::MoveWord(_),
                None,
            )
            | (C::ToStart | C::StepBack | C::StepForward | C::ToEnd | C::PlayPause, None) => {
                self.playhead.run(command, ctx, &self.analysis, history, shell);
            }
            _ => {
                self.timeline.has_attention = false;
                self.room.run(command, ctx, history, shell);
            }
        }
    }

    /// Escape ends the innermost thing that is going on.
    fn cancel(&mut self, ctx: &Context, session: &mut Session<Exorcism>, shell: &mut Shell) {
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
            session.run(Command::Cancel, ctx, shell);
        }
    }

    pub(super) fn start(
        &mut self,
        from: Option<Cell>,
        session: &mut Session<Exorcism>,
        shell: &mut Shell,
    ) {
        self.playhead.stop_recording(&mut session.history);
        self.playhead.go_to(0);
        self.play = PlayView::default();
        self.room.canvas.hide_cursor();
        session.start_from(from.map(Into::into), shell);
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

    fn watch(&mut self, inputs: &[Input], session: &mut Session<Exorcism>, shell: &mut Shell) {
        self.start(None, session, shell);
        session.playtest.iter_mut().for_each(|playtest| playtest.watch(inputs));
    }

    /// Plays a pinned game, or from any step but 0 stops there.
    pub(super) fn watch_pin(
        &mut self,
        index: usize,
        step: usize,
        session: &mut Session<Exorcism>,
        shell: &mut Shell,
    ) {
        match session.history.level().pins.get(index).map(|pin| pin.inputs()) {
            Some(Ok(inputs)) => self.watch(&inputs, session, shell),
            Some(Err(cause)) => {
                return shell.warn(format!("The pinned game cannot be played: {cause}"));
            }
            None => return,
        }
        if let Some(playtest) = session.playtest.as_mut().filter(|_| step > 0) {
            playtest.seek(step, &shell.settings);
        }
    }

    /// Shows a problem's cell, word or step, or takes up the tool that mends it.
    pub(super) fn go_to(
        &mut self,
        problem: &Problem,
        session: &mut Session<Exorcism>,
        shell: &mut Shell,
    ) {
        match (&problem.place, problem.code) {
            (&Place::Cell(cell), _) => self.room.canvas.jump_to(cell.into()),
            (Place::Text { bytes, .. }, _) => {
                session.leave(shell);
                shell.page = Page::First;
                self.inspector.script.select(bytes.clone());
            }
            (Place::Level, "no-ghost") => shell.queue.push(Command::Tool(Tool::Ghost)),
            (Place::Level, "no-spawn" | "shared-spawn") => {
                shell.queue.push(Command::Tool(Tool::Spawn))
            }
            (&Place::RecordedGame { index, step }, _) => {
                self.watch_pin(index, step, session, shell)
            }
            (Place::Level, "import") => shell.queue.push(Command::ImportAgain),
            (Place::Level | Place::Item(_), _) => {}
        }
    }
}
