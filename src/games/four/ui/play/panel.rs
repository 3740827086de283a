//! What stands beside the rack: the side panel, or on a small or touched screen a *tray* of large
//! buttons.

use egui::{Button, Ui};

use super::{lineup::Lineup, match_score::MatchScore, seats::Seats};
use crate::{
    engine::wording::excerpt,
    games::four::{
        rules::Four,
        ui::{command_list::FourCommand, opponents::choose_opponent, settings::Table},
    },
    language::level_words,
    profile::{Settings, records::Seat},
    ui::{
        board::{self, TrayButton},
        context::{AppContext, CommandSender},
        input::commands::Command,
        playtest::Playtest,
        side_panel::branches_section,
        widgets,
    },
};

/// The most characters of the level's notes that the panel shows.
const NOTES_LENGTH: usize = 240;

/// The contents of the side panel or the tray, for one frame.
pub(super) struct Panel<'a> {
    pub lineup: &'a Lineup,
    pub seats: &'a Seats,
    pub score: &'a MatchScore,
    /// Whether the hint that values each column is on.
    pub shows_values: bool,
}

impl Panel<'_> {
    /// Shows the tray.
    pub fn show_tray(&self, ui: &mut Ui, playtest: &Playtest<Four>, app: &mut AppContext) {
        let buttons = self.buttons(playtest);
        let mut tray = board::show_tray(ui, playtest, &buttons, &mut app.commands);
        tray.show_body("seats", |ui| {
            if self.score.has_begun() {
                self.show_score(ui, playtest);
            }
            board::show_notes(ui, playtest);
            self.show_seats(ui, &mut app.settings);
        });
    }

    /// Shows the contents of the side panel.
    pub fn show(&self, ui: &mut Ui, playtest: &mut Playtest<Four>, app: &mut AppContext) {
        let is_in_pack = app.workspace.is_in_pack();
        let notes = &playtest.timeline().level().notes;
        // A pack has the notes in its heading.
        if !is_in_pack && !notes.is_empty() {
            ui.weak(excerpt(level_words(notes), NOTES_LENGTH));
        }
        if playtest.recording.is_past_game() {
            list_recorded_players(ui, playtest);
        } else {
            self.show_score(ui, playtest);
            self.show_buttons(ui, playtest, &mut app.commands);
        }
        if !is_in_pack {
            if self.lineup.players() == 2 {
                let chip = widgets::chip(ui, tr!("four-values"), self.shows_values);
                app.commands.bind(chip, FourCommand::Hint);
            }
            playtest.recording.show_storage_note(ui);
        }
        if app.workspace.shows_editor() && !playtest.timeline().branches().is_empty() {
            ui.separator();
            branches_section(ui, playtest, &app.settings);
        }
        if !playtest.recording.is_past_game() {
            ui.separator();
            let players = self.lineup.players();
            let mut table = Table::for_game(&app.settings, players);
            choose_opponent(ui, &mut table, players);
            table.store(&mut app.settings, players);
            ui.separator();
            self.show_seats(ui, &mut app.settings);
        }
    }

    /// Shows the match score, with a frame round the winner or else the player to move.
    fn show_score(&self, ui: &mut Ui, playtest: &Playtest<Four>) {
        let state = playtest.state();
        let marked = if state.is_over() { state.winner() } else { Some(state.turn()) };
        self.score.show(ui, self.lineup, marked);
    }

    /// Returns the buttons that take back a person's last move and that begin the game again.
    fn buttons(&self, playtest: &Playtest<Four>) -> [TrayButton; 2] {
        let runs = moves_to_undo(playtest, &self.lineup.table);
        [
            TrayButton { label: tr!("four-button-undo"), command: Command::StepBack, runs },
            TrayButton::new(
                tr!("four-button-restart"),
                Command::Restart,
                playtest.timeline().len() > 0,
            ),
        ]
    }

    /// Shows the tray's buttons in the side panel, and one that lets somebody else move first.
    fn show_buttons(&self, ui: &mut Ui, playtest: &Playtest<Four>, commands: &mut CommandSender) {
        ui.horizontal_wrapped(|ui| {
            for TrayButton { label, command, runs } in self.buttons(playtest) {
                if ui.add_enabled(runs > 0, Button::new(label)).clicked() {
                    for _ in 0..runs {
                        commands.send(command);
                    }
                }
            }
            let swap = ui.button(tr!("four-button-swap"));
            if swap.on_hover_text(tr!("four-button-swap-tip")).clicked() {
                commands.send(FourCommand::Rematch);
            }
        });
    }

    /// Shows the controls of the seats, and stores what is chosen with them.
    fn show_seats(&self, ui: &mut Ui, settings: &mut Settings) {
        let players = self.lineup.players();
        let mut table = Table::for_game(settings, players);
        self.seats.show(ui, self.lineup, &mut table, settings.player);
        table.store(settings, players);
    }
}

/// Returns the number of moves back to the last that a person made, or 0 if none has moved.
fn moves_to_undo(playtest: &Playtest<Four>, table: &Table) -> usize {
    let level = playtest.timeline().level();
    let is_by_person =
        |index: usize| table.bot_in((level.first_player + index) % level.players).is_none();
    let made = playtest.timeline().cursor();
    (0..made).rfind(|&index| is_by_person(index)).map_or(0, |index| made - index)
}

/// Lists the players of a stored game.
fn list_recorded_players(ui: &mut Ui, playtest: &Playtest<Four>) {
    for seat in 0..playtest.state().players() {
        if let Some(name) = playtest.recording.seat(seat).map(Seat::shown_name) {
            ui.label(tr!("four-recorded-player", player = seat + 1, name));
        }
    }
}
