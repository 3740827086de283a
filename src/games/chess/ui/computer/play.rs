//! The opponent and the analyst together, as the screen of a game uses them.

use std::task::Poll;

use egui::{Button, Ui};

use super::{analyst::Analyst, controls::choose_opponent, opponent::Opponent};
use crate::{
    games::chess::{
        rules::{Chess, State},
        ui::{
            command_list::ChessCommand,
            settings::ChessSettings,
            sides::{ComputerSide, follow_settings, step_before_own_move},
        },
    },
    profile::Settings,
    ui::{
        HAS_EDITOR,
        board::BoardGrid,
        context::{AppContext, CommandSender},
        form_factor::FormFactor,
        playtest::Playtest,
        retro::Menu,
        style::{icons::Icon, theme::colours},
        widgets,
    },
};

/// All that the computer does in one game. Dropping it ends any engine that it runs.
#[derive(Default)]
pub(in crate::games::chess::ui) struct ComputerPlay {
    opponent: Opponent,
    /// The analyst, while it is on.
    analyst: Option<Analyst>,
}

impl ComputerPlay {
    /// Turns the analyst on or off.
    pub fn toggle_analyst(&mut self) {
        self.analyst = if self.analyst.is_some() { None } else { Some(Analyst::default()) };
    }

    /// Offers the computer a draw, which it answers in a later frame.
    pub fn offer_draw(&mut self, playtest: &Playtest<Chess>) {
        self.opponent.offer_draw(playtest);
    }

    /// Returns whether a popup of the computer's has the input.
    pub fn has_dialog(&self) -> bool {
        self.opponent.has_dialog()
    }

    /// Lets the opponent and the analyst work, and plays the opponent's move when it is ready. Call
    /// it in every frame, before the game is shown.
    pub fn advance(&mut self, ui: &Ui, playtest: &mut Playtest<Chess>, app: &mut AppContext) {
        follow_settings(playtest, &app.settings);
        self.opponent.advance(ui, playtest, app);
        if !HAS_EDITOR {
            return;
        }
        self.opponent.show_trouble(ui, playtest, app);
        if let Some(analyst) = &mut self.analyst {
            playtest.recording.note_hint();
            analyst.advance(ui, playtest, &app.settings);
        }
    }

    /// Shows the computer's part of the panel: who the opponent is and what it is doing, and outside
    /// a pack the analyst.
    pub fn show_controls(&mut self, ui: &mut Ui, playtest: &Playtest<Chess>, app: &mut AppContext) {
        if !playtest.recording.is_match() && !playtest.recording.is_watched() {
            ui.scope(|ui| self.show_choice(ui, playtest, &mut app.settings));
        }
        if HAS_EDITOR && let Some(trouble) = &mut self.opponent.trouble {
            widgets::icon_message(ui, Icon::Alert, colours(ui).warning, &trouble.message.text());
            if ui.button(tr!("chess-go-on")).clicked() {
                trouble.menu = Some(Menu::default());
            }
        }
        let has_analyst = HAS_EDITOR && !app.workspace.is_in_pack();
        let has_take_back =
            ComputerSide::in_play(playtest).is_some() && !FormFactor::of(ui).is_handheld();
        if has_analyst || has_take_back {
            ui.horizontal(|ui| {
                if has_analyst {
                    let chip = widgets::chip(ui, tr!("chess-analyst"), self.analyst.is_some());
                    app.commands.bind(chip, ChessCommand::Hint);
                }
                if has_take_back {
                    show_take_back(ui, playtest, &mut app.commands);
                }
            });
        }
        if HAS_EDITOR && let Some(analyst) = &mut self.analyst {
            analyst.show(ui, playtest.state(), app.settings.game::<ChessSettings>().letters());
        }
    }

    /// Returns what the computer is busy with, in a few words, if the game waits for it.
    pub fn activity(&self, playtest: &Playtest<Chess>) -> Option<String> {
        if self.opponent.is_weighing_offer() {
            let name = ComputerSide::in_play(playtest)?.rival.name();
            return Some(tr!("chess-rival-considering", name));
        }
        let computer =
            ComputerSide::to_move(playtest).filter(|_| self.opponent.trouble.is_none())?;
        Some(tr!("chess-rival-thinking", name = computer.rival.name()))
    }

    /// Paints the analyst's bar and arrow, if it is on.
    pub fn paint(&self, ui: &Ui, grid: BoardGrid, state: &State, settings: &Settings) {
        if HAS_EDITOR && let Some(analyst) = &self.analyst {
            analyst.paint(ui, grid, state, settings);
        }
    }

    /// Shows the choice of the opponent, which includes the engine once one has been found.
    fn show_choice(&mut self, ui: &mut Ui, playtest: &Playtest<Chess>, settings: &mut Settings) {
        FormFactor::of(ui).size_controls(ui);
        let mut engine = None;
        if HAS_EDITOR && let Poll::Ready(found) = self.opponent.engine.program(ui, settings) {
            engine = found;
        }
        let first = playtest.timeline().level().position.builder.side_to_move;
        choose_opponent(ui, settings.game_mut(), first, engine.as_deref());
    }
}

/// Shows the button that takes back the person's last move and the reply to it.
fn show_take_back(ui: &mut Ui, playtest: &Playtest<Chess>, commands: &mut CommandSender) {
    let can_take_back = step_before_own_move(playtest).is_some();
    let button = ui.add_enabled(can_take_back, Button::new(tr!("chess-undo-own-move")));
    commands.bind(button, ChessCommand::TakeBack);
}
