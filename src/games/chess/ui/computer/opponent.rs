//! The computer as the opponent: it thinks in the background, moves, and answers offers of a draw.

use egui::Ui;

use super::{
    bot::{BotMove, DrawOffer},
    engine::{Consultation, EngineSession, Moment},
    trouble::{Remedy, Trouble},
};
use crate::{
    engine::Game,
    games::chess::{
        analysis::Strength,
        rules::{Chess, Input, Language},
        uci::EngineLevel,
        ui::{
            rival::Rival,
            sides::{ComputerSide, replace_rival},
        },
    },
    language::Phrase,
    profile::Settings,
    ui::{
        HAS_EDITOR,
        background::Background,
        board,
        context::{AppContext, Messages, Request},
        playtest::Playtest,
        questions::GameSoFar,
        random::random_seed,
    },
};

/// The least time between a move and the computer's reply, so that the two are seen apart.
const REPLY_DELAY_SECONDS: f64 = 0.4;
/// The message for a game against an engine, where there is none.
const NO_ENGINE: Phrase = phrase!("chess-engine-absent");

/// The thinking of the computer that has a seat in the game.
#[derive(Default)]
pub(super) struct Opponent {
    /// The move of our own bot, at a moment and a strength.
    bot: Background<(Moment, Strength), String>,
    pub engine: EngineSession,
    /// The moment at which a draw was offered, until it is answered.
    offer: Option<Moment>,
    /// Whether a draw is accepted at a moment.
    verdict: Background<Moment, bool>,
    /// The engine's failure to make the move that is due, if it has failed.
    pub trouble: Option<Trouble>,
}

impl Opponent {
    /// Offers a draw in the position on the board. The offer lapses if that changes first.
    pub fn offer_draw(&mut self, playtest: &Playtest<Chess>) {
        self.offer = Some(Moment::of(playtest.timeline()));
    }

    pub fn is_weighing_offer(&self) -> bool {
        self.offer.is_some()
    }

    /// Returns whether the popup about a failed engine is open.
    pub fn has_dialog(&self) -> bool {
        self.trouble.as_ref().is_some_and(|trouble| trouble.menu.is_some())
    }

    /// Keeps the computer thinking, and plays its move when that is ready. Call it in every frame.
    /// The move is held back while a menu or a dialog covers the game.
    pub fn advance(&mut self, ui: &Ui, playtest: &mut Playtest<Chess>, app: &mut AppContext) {
        let input = if self.offer.is_some() {
            self.weigh_offer(ui, playtest, &mut app.messages)
        } else {
            self.think(ui, playtest, &mut app.settings, &mut app.messages)
        };
        if let Some(input) = input
            && !app.input.is_blocked
            && has_waited(ui, playtest)
        {
            board::play_move(ui, playtest, input, &app.settings, &mut app.messages, &mut app.audio);
        }
    }

    /// Shows the popup about a failed engine if it is open, and does what is chosen there.
    pub fn show_trouble(&mut self, ui: &Ui, playtest: &mut Playtest<Chess>, app: &mut AppContext) {
        let Some(computer) = ComputerSide::to_move(playtest) else { return };
        let Some(trouble) = &mut self.trouble else { return };
        match trouble.show(ui, &computer.rival) {
            Some(Remedy::TryAgain) => *self = Self::default(),
            Some(Remedy::Replace(rival)) => replace_rival(rival, playtest, &mut app.settings),
            Some(Remedy::ChooseEngine) => app.commands.request(Request::ChooseEngine(Chess::ID)),
            Some(Remedy::NotNow) | None => {}
        }
    }

    /// Returns the agreement to a draw once the computer has accepted. If it declines, this says so.
    fn weigh_offer(
        &mut self,
        ui: &Ui,
        playtest: &Playtest<Chess>,
        messages: &mut Messages,
    ) -> Option<Input> {
        let timeline = playtest.timeline();
        let moment = Moment::of(timeline);
        let computer =
            ComputerSide::in_play(playtest).filter(|_| self.offer == Some(moment.clone()));
        let Some(computer) = computer else {
            self.offer = None;
            self.verdict.cancel();
            ui.request_repaint();
            return None;
        };
        self.verdict.ask(ui, &moment, || {
            let is_to_move = computer.side == playtest.state().turn();
            (DrawOffer { is_to_move }, GameSoFar::of(timeline, timeline.cursor()))
        });
        if *self.verdict.answer(&moment)? {
            return Some(Input::AgreeDraw);
        }
        self.offer = None;
        messages.inform(message!("chess-rival-declines", name = computer.rival.name()));
        ui.request_repaint();
        None
    }

    /// Returns the computer's move, if one is due and it has been found.
    fn think(
        &mut self,
        ui: &Ui,
        playtest: &mut Playtest<Chess>,
        settings: &mut Settings,
        messages: &mut Messages,
    ) -> Option<Input> {
        match ComputerSide::to_move(playtest).map(|computer| computer.rival) {
            Some(Rival::Bot(strength)) => {
                self.engine.end();
                self.trouble = None;
                self.ask_bot(ui, playtest, strength)
            }
            Some(Rival::Engine { name, level }) if HAS_EDITOR => {
                self.bot.cancel();
                let input = self.ask_engine(ui, playtest, settings, level)?;
                if let Some(actual) = self.engine.name().filter(|actual| *actual != name) {
                    messages.inform(message!("chess-engine-replaced", actual, name));
                    replace_rival(Rival::Engine { name: actual, level }, playtest, settings);
                }
                Some(input)
            }
            _ => {
                self.rest(ui, playtest);
                None
            }
        }
    }

    /// Stops thinking. The engine is ended too, unless it may have to move again in this game.
    fn rest(&mut self, ui: &Ui, playtest: &Playtest<Chess>) {
        self.bot.cancel();
        if !HAS_EDITOR {
            return;
        }
        let rival = ComputerSide::in_play(playtest).map(|computer| computer.rival);
        let has_failed = self.trouble.take().is_some();
        if has_failed
            || playtest.recording.has_result()
            || !matches!(rival, Some(Rival::Engine { .. }))
        {
            self.engine.end();
        }
        self.engine.rest(ui);
    }

    /// Returns our own bot's move, once it has found one.
    fn ask_bot(
        &mut self,
        ui: &Ui,
        playtest: &Playtest<Chess>,
        strength: Strength,
    ) -> Option<Input> {
        let timeline = playtest.timeline();
        let turn = (Moment::of(timeline), strength);
        self.bot.ask(ui, &turn, || {
            (BotMove { strength, seed: random_seed() }, GameSoFar::of(timeline, timeline.cursor()))
        });
        Input::parse(self.bot.answer(&turn)?, Language::English).ok()
    }

    /// Returns the engine's move, once it has found one, and notes whether it is in trouble.
    fn ask_engine(
        &mut self,
        ui: &Ui,
        playtest: &Playtest<Chess>,
        settings: &Settings,
        level: EngineLevel,
    ) -> Option<Input> {
        let (best, failure) =
            match self.engine.consult(ui, settings, playtest.timeline(), level.effort()) {
                Consultation::Looking => (None, None),
                Consultation::Absent => (None, Some(NO_ENGINE.into())),
                Consultation::Failed(message) => (None, Some(message.clone())),
                Consultation::Running(findings) => (findings.best, None),
            };
        if self.trouble.as_ref().map(|trouble| &trouble.message) != failure.as_ref() {
            self.trouble = failure.map(Trouble::new);
            ui.request_repaint();
        }
        Some(playtest.state().input_for(best?))
    }
}

/// Returns whether the last move has been on the board for long enough to be answered. If not, it
/// asks for a frame at that time.
fn has_waited(ui: &Ui, playtest: &Playtest<Chess>) -> bool {
    let Some(last_move) = playtest.transition() else { return true };
    let wait = last_move.time + REPLY_DELAY_SECONDS - ui.time();
    if wait > 0.0 {
        ui.request_repaint_after_secs(wait as f32);
    }
    wait <= 0.0
}
