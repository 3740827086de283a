//! The layout of a game, and what clicks and keys do to its rack.
//!
//! The *rack* is the upright board that holds the discs. The *table* is the settings of the rack's
//! look and of each seat's occupant, colour and shape. On a small or touched screen, a *tray* of
//! large buttons takes the side panel's place.

use egui::{Event, Rect, Ui};

use super::{
    bot::Bots,
    column_values::ColumnValues,
    last_move::{falling_disc, mark_last_move},
    seats::Seats,
};
use crate::{
    engine::wording::excerpt,
    games::four::{
        analysis::Strength,
        rules::{Column, Four, State},
        ui::{
            command_list::FourCommand,
            info::GAME_INFO,
            rack::{self, paint_rack},
            settings::Table,
            tokens::paint_disc,
        },
    },
    profile::{Settings, records::Seat},
    ui::{
        audio::{Audio, Sound},
        board::{self, BoardGrid, BoardInput, MoveStrip, Touch, TrayButton},
        context::{AppContext, CommandSender, Messages, Workspace},
        document::session::Session,
        end_card::EndCard,
        form_factor::FormFactor,
        input::{HeldInput, commands::Command, keymap::Keymap},
        playtest::Playtest,
        side_panel::{branches_section, side_panel},
        widgets,
    },
};

/// The most characters of the level's notes that the panel shows.
const NOTES_LENGTH: usize = 240;
/// How far above the rack a click still drops a disc, in cells.
const REACH_ABOVE: f32 = 1.2;

/// The state of the screen on which a game is played or watched.
#[derive(Default)]
pub(in crate::games::four::ui) struct PlayScreen {
    /// Whether the hint that values each column is on.
    pub shows_values: bool,
    values: ColumnValues,
    bots: Bots,
    seats: Seats,
    /// The timeline, as a disc for each move.
    strip: MoveStrip,
}

impl PlayScreen {
    /// Shows the side panel, the strip of moves, the headline and the rack, and lets a bot move.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        input: &mut BoardInput,
        session: &mut Session<Four>,
        app: &mut AppContext,
    ) {
        self.seats.refresh(ui, &app.records);
        if !FormFactor::of(ui).is_handheld() {
            // The panel has no pages of this game's own.
            side_panel(ui, session, app, &[], |ui, _, session, app| {
                if let Some(playtest) = &mut session.playtest {
                    self.show_panel(
                        ui,
                        playtest,
                        &mut app.commands,
                        &mut app.settings,
                        &app.workspace,
                    );
                }
            });
        } else if let Some(playtest) = &mut session.playtest {
            self.show_tray(ui, playtest, app);
        }
        let Some(playtest) = &mut session.playtest else { return };
        let table = Table::of(&app.settings);
        let bot = bot_to_move(playtest, &table, &app.workspace);
        if let Some(column) = self.bots.poll(ui, playtest, bot, app.input.is_blocked) {
            board::play_move(
                ui,
                playtest,
                column,
                &app.settings,
                &mut app.messages,
                &mut app.audio,
            );
        }
        board::advance_playtest(ui, playtest, &app.settings, &app.input, &mut app.audio, |_| {
            Sound::Step
        });
        self.show_strip(ui, playtest, &mut app.commands, &app.settings, &app.workspace);
        self.show_headline(ui, playtest, &mut app.commands, &app.settings, &mut app.workspace);
        widgets::canvas(ui, |ui| self.show_rack(ui, input, playtest, app));
    }

    /// Shows the tray that stands in for the side panel on a handheld screen.
    fn show_tray(&self, ui: &mut Ui, playtest: &mut Playtest<Four>, app: &mut AppContext) {
        let runs = moves_to_undo(playtest, &Table::of(&app.settings));
        let buttons = [
            TrayButton { label: "Undo", command: Command::StepBack, runs },
            TrayButton::new("Restart", Command::Restart, playtest.timeline().len() > 0),
        ];
        let mut tray = board::show_tray(ui, playtest, &buttons, &mut app.commands);
        tray.show_body("seats", |ui| {
            board::show_notes(ui, playtest);
            self.show_seats(ui, playtest, &mut app.settings);
        });
    }

    /// Shows the side panel's contents: the level's notes, the seats, and outside a pack the hint's
    /// switch and the timeline's branches.
    fn show_panel(
        &self,
        ui: &mut Ui,
        playtest: &mut Playtest<Four>,
        commands: &mut CommandSender,
        settings: &mut Settings,
        workspace: &Workspace,
    ) {
        let notes = &playtest.timeline().level().notes;
        if !notes.is_empty() {
            ui.weak(excerpt(notes, NOTES_LENGTH));
        }
        if !workspace.is_in_pack() {
            playtest.recording.show_storage_note(ui);
        }
        if playtest.recording.is_past_game() {
            list_recorded_players(ui, playtest);
        } else {
            self.show_seats(ui, playtest, settings);
        }
        if workspace.is_in_pack() {
            return;
        }
        if playtest.state().players() == 2 {
            ui.separator();
            let chip = widgets::chip(ui, "Value of each column", self.shows_values);
            commands.bind(chip, FourCommand::Hint);
        }
        if workspace.shows_editor() && !playtest.timeline().branches().is_empty() {
            ui.separator();
            branches_section(ui, playtest, settings);
        }
    }

    /// Shows the controls of the seats. Changing an occupant after everyone has moved marks the
    /// game as assisted, since somebody else's moves would count as the newcomer's.
    fn show_seats(&self, ui: &mut Ui, playtest: &mut Playtest<Four>, settings: &mut Settings) {
        let players = playtest.state().players();
        let occupants_before = Table::of(settings).occupants;
        self.seats.show(ui, players, settings);
        let has_everyone_moved = playtest.timeline().len() >= players;
        if has_everyone_moved && Table::of(settings).occupants != occupants_before {
            playtest.recording.is_assisted = true;
        }
    }

    /// Shows each move so far as its player's disc.
    fn show_strip(
        &mut self,
        ui: &mut Ui,
        playtest: &mut Playtest<Four>,
        commands: &mut CommandSender,
        settings: &Settings,
        workspace: &Workspace,
    ) {
        let table = Table::of(settings);
        let first_player = playtest.timeline().level().first_player;
        let players = playtest.timeline().level().players;
        self.strip.show(ui, playtest, commands, settings, workspace, |ui, rect, index| {
            let player = (first_player + index) % players;
            paint_disc(ui.painter(), &table, player, rect.center(), rect.width() - 2.0);
        });
    }

    /// Shows how the game ended or whose move it is, beside the disc of the winner or the mover.
    fn show_headline(
        &self,
        ui: &mut Ui,
        playtest: &Playtest<Four>,
        commands: &mut CommandSender,
        settings: &Settings,
        workspace: &mut Workspace,
    ) {
        let table = Table::of(settings);
        let state = playtest.state();
        let seat = state.winner().unwrap_or(state.turn());
        let name = self.player_name(seat, playtest, settings);
        let text = if state.winner().is_some() {
            format!("{name} wins")
        } else if state.is_over() {
            "Drawn, with the board full".into()
        } else if bot_to_move(playtest, &table, workspace).is_some() {
            format!("{name} is thinking…")
        } else {
            format!("{name} to move")
        };
        board::show_headline_bar(ui, playtest, commands, settings, workspace, &text, |ui, rect| {
            paint_disc(ui.painter(), &table, seat, rect.center(), rect.width());
        });
        let field = ui.available_rect_before_wrap();
        EndCard::new(&GAME_INFO, &text).show(ui, field, playtest, commands, settings, workspace);
    }

    /// Returns the name of whoever sits in a seat, or sat there in a stored game. A guest goes by
    /// their colour.
    fn player_name(&self, seat: usize, playtest: &Playtest<Four>, settings: &Settings) -> String {
        if !playtest.recording.is_past_game() {
            return self.seats.name(seat, settings);
        }
        match playtest.recording.seat(seat) {
            Some(sitter) if *sitter != Seat::guest() => sitter.name.clone(),
            _ => Table::of(settings).hues[seat].to_string(),
        }
    }

    /// Drops a disc in each column that a person chooses, and draws the rack with its hints.
    fn show_rack(
        &mut self,
        ui: &Ui,
        input: &mut BoardInput,
        playtest: &mut Playtest<Four>,
        app: &mut AppContext,
    ) {
        let grid = rack::lay_out(ui, playtest.state().board());
        for column in chosen_columns(ui, grid, input, playtest.state(), &app.input) {
            drop_disc(
                ui,
                column,
                playtest,
                &app.commands.keymap,
                &app.settings,
                &mut app.messages,
                &mut app.audio,
            );
        }

        let table = Table::of(&app.settings);
        let state = playtest.state();
        let falling = falling_disc(ui, playtest, &app.settings);
        paint_rack(ui, grid, state.board(), &table, falling);
        if falling.is_none() {
            mark_last_move(ui, grid, state);
        }
        if !state.is_over()
            && table.bot_in(state.turn()).is_none()
            && let Some(cell) = input.pointed_cell(ui, grid, reach(grid))
        {
            paint_aim(ui, grid, state, &table, cell.x);
        }
        if self.shows_values && state.players() == 2 && !state.is_over() {
            self.values.show(ui, grid, state);
            playtest.recording.is_assisted = true;
        } else {
            self.values = ColumnValues::default();
        }
    }
}

/// Returns the strength of the bot that is to move now, if one is.
///
/// A pack has no timeline to step along, so there a bot also answers a move that is made again.
fn bot_to_move(
    playtest: &Playtest<Four>,
    table: &Table,
    workspace: &Workspace,
) -> Option<Strength> {
    let is_due = playtest.awaits_move() || (workspace.is_in_pack() && playtest.has_repeated_move());
    table.bot_in(playtest.state().turn()).filter(|_| is_due)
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
        if let Some(name) = playtest.recording.seat_name(seat) {
            ui.label(format!("Player {}: {name}", seat + 1));
        }
    }
}

/// Returns the area in which a click drops a disc.
fn reach(grid: BoardGrid) -> Rect {
    grid.rect.with_min_y(grid.rect.min.y - REACH_ABOVE * grid.cell_size)
}

/// Returns the columns that were clicked, picked with the cursor or typed in this frame.
fn chosen_columns(
    ui: &Ui,
    grid: BoardGrid,
    input: &mut BoardInput,
    state: &State,
    held: &HeldInput,
) -> Vec<Column> {
    let mut columns = Vec::new();
    let describe = |cell| rack::describe_cell(state.board(), cell);
    for touch in input.read_touches(ui, grid, reach(grid), held, describe) {
        if let Touch::Press { at, secondary: false } = touch {
            columns.push(Column(at.x as u8));
        }
    }
    if !held.is_blocked && !ui.text_edit_focused() {
        ui.input(|input| columns.extend(input.events.iter().filter_map(typed_column)));
    }
    columns
}

/// Returns the column whose number an event types, which may be off the board.
fn typed_column(event: &Event) -> Option<Column> {
    let Event::Text(text) = event else { return None };
    let number: u8 = text.parse().ok()?;
    number.checked_sub(1).map(Column)
}

/// Plays a person's column. On a bot's turn it is ignored, with advice on how to go on if the
/// playtest is not waiting for a move, as when the player is looking back.
fn drop_disc(
    ui: &Ui,
    column: Column,
    playtest: &mut Playtest<Four>,
    keymap: &Keymap,
    settings: &Settings,
    messages: &mut Messages,
    audio: &mut Audio,
) {
    let state = playtest.state();
    if Table::of(settings).bot_in(state.turn()).is_none() {
        board::play_move(ui, playtest, column, settings, messages, audio);
    } else if !playtest.awaits_move() && !state.is_over() {
        let back = keymap.hint(Command::StepBack);
        let play = keymap.hint(Command::PlayPause);
        let advice = if FormFactor::of(ui).is_touch {
            "It is the bot's turn: Undo goes back to yours, and Restart begins again".into()
        } else {
            format!("It is the bot's turn: {back} goes back to yours, and {play} plays on")
        };
        board::report_refusal(ui, advice, messages, audio);
    }
}

/// Paints the mover's disc above the column at `x`, and a ring where it would land.
fn paint_aim(ui: &Ui, grid: BoardGrid, state: &State, table: &Table, x: i32) {
    paint_disc(ui.painter(), table, state.turn(), rack::above_column(grid, x), grid.cell_size);
    if let Some(landing) = state.board().fall_path(x).last() {
        let colour = table.hues[state.turn()].colour().gamma_multiply(0.7);
        ui.painter().circle_stroke(
            grid.cell_rect(landing).center(),
            grid.cell_size * 0.26,
            (2.0, colour),
        );
    }
}
