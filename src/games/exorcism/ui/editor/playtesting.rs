//! Starting, watching and pinning playtests, and asking the solver for help in one.

use super::state::ExorcismUi;
use crate::{
    games::exorcism::{
        rules::{Exorcism, Input},
        ui::{
            findings::add_pin,
            play::{HelpKind, PlayView},
        },
    },
    grid::Cell,
    profile::Settings,
    ui::{context::Messages, document::session::Session, pins::PinnedStep},
};

/// The least side of a cell to play at, in points. Below it, a playtest zooms in on its player.
const MIN_PLAYABLE_CELL: f32 = 7.0;

impl ExorcismUi {
    /// Starts a playtest, and brings player 1 into view.
    ///
    /// Player 1 begins on the cell `from`, or where the level says if that is `None`.
    pub(super) fn start_playtest(
        &mut self,
        from: Option<Cell>,
        session: &mut Session<Exorcism>,
        messages: &mut Messages,
    ) {
        self.playhead.stop_recording(&mut session.history);
        self.playhead.go_to(0);
        self.play = PlayView::default();
        let canvas = &mut self.room.canvas;
        canvas.hide_cursor();
        session.start_playtest(from.map(Into::into), messages);
        let Some(playtest) = &session.playtest else { return };
        let Some(player) = playtest.state().players().next() else { return };
        if canvas.view().cell_size < MIN_PLAYABLE_CELL {
            canvas.jump_to(player.pose.at);
            canvas.hide_cursor();
        }
        canvas.reveal(player.pose.at);
    }

    /// Starts a playtest that plays the inputs by itself.
    pub(super) fn watch(
        &mut self,
        inputs: &[Input],
        session: &mut Session<Exorcism>,
        messages: &mut Messages,
    ) {
        self.start_playtest(None, session, messages);
        if let Some(playtest) = &mut session.playtest {
            playtest.watch(inputs);
        }
    }

    /// Opens a pinned game. It plays by itself if `at.step` is 0, and otherwise stops at that step.
    pub(super) fn watch_pin(
        &mut self,
        at: PinnedStep,
        session: &mut Session<Exorcism>,
        messages: &mut Messages,
        settings: &Settings,
    ) {
        let Some(pin) = session.history.level().pins.get(at.index) else { return };
        match pin.inputs() {
            Ok(inputs) => self.watch(&inputs, session, messages),
            Err(cause) => {
                messages.warn(message!("exorcism-findings-pin-unplayable", cause));
                return;
            }
        }
        if at.step > 0
            && let Some(playtest) = &mut session.playtest
        {
            playtest.seek(at.step, settings);
        }
    }

    /// Adds a pin to the level: the playtest up to its present step, or outside a playtest the
    /// solver's best win.
    pub(super) fn pin_game(&self, session: &mut Session<Exorcism>, messages: &mut Messages) {
        let history = &mut session.history;
        let Some(playtest) = &session.playtest else {
            let route = self.rounds.winning_inputs(history.level()).unwrap_or_default();
            add_pin(&route, history, messages);
            return;
        };
        let timeline = playtest.timeline();
        if timeline.setup().start_at.is_some() {
            messages.warn(message!("exorcism-findings-cannot-pin"));
        } else {
            add_pin(&timeline.inputs()[..timeline.cursor()], history, messages);
        }
    }

    /// Asks the solver for a hint or to finish the round. It does nothing outside a playtest.
    pub(super) fn ask_for_help(
        &mut self,
        kind: HelpKind,
        session: &mut Session<Exorcism>,
        messages: &mut Messages,
        settings: &Settings,
    ) {
        if let Some(playtest) = &mut session.playtest {
            self.play.help.ask(kind, playtest, messages, settings);
        }
    }

    /// Goes back to the last step from which a lost round could be won.
    pub(super) fn go_to_last_chance(&self, session: &mut Session<Exorcism>, settings: &Settings) {
        if let Some(playtest) = &mut session.playtest
            && let Some(step) = self.play.help.last_chance(playtest)
        {
            playtest.seek(step, settings);
        }
    }
}
