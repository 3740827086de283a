//! The layout of a game, and what clicks and keys do to its rack.
//!
//! The *rack* is the upright board that holds the discs. The *table* is the settings of the rack's
//! look and of each seat's occupant, colour and shape.

use egui::{Event, Rect, Ui};

use super::{
    bot::Bots,
    column_values::{ColumnValues, VALUES_HEIGHT},
    ending::show_end_card,
    last_move::{falling_disc, mark_last_move},
    lineup::Lineup,
    match_score::MatchScore,
    panel::Panel,
    seats::Seats,
};
use crate::{
    games::four::{
        analysis::Strength,
        rules::{Column, Four, State},
        ui::{
            rack::{self, paint_rack},
            settings::{Occupant, Table},
            tokens::paint_disc,
        },
    },
    language::Message,
    profile::{Settings, records::PlayerId},
    ui::{
        audio::Sound,
        board::{self, BoardGrid, BoardInput, MoveStrip, Touch},
        context::AppContext,
        document::session::Session,
        form_factor::FormFactor,
        input::{HeldInput, commands::Command, keymap::Keymap},
        playtest::Playtest,
        side_panel::side_panel,
        widgets,
    },
};

/// How far above the rack a click still drops a disc, in cells.
const REACH_ABOVE: f32 = 1.2;

/// Those who play a match, as the settings name them.
#[derive(PartialEq)]
struct Rivals {
    occupants: Vec<Occupant>,
    /// The console's player, if one of the occupants is they.
    current_player: Option<PlayerId>,
}

/// The state of the screen on which a game is played or watched.
#[derive(Default)]
pub(in crate::games::four::ui) struct PlayScreen {
    /// Whether the hint that values each column is on.
    pub shows_values: bool,
    /// Whether everyone is to move round a seat when the game is next begun again.
    pub is_rematch_due: bool,
    values: ColumnValues,
    bots: Bots,
    seats: Seats,
    score: MatchScore,
    /// Those whom the score is about, or `None` before the first frame.
    rivals: Option<Rivals>,
    /// When a person or a bot last made a move, on the window's clock. A step along the timeline is
    /// not one.
    last_move_time: Option<f64>,
    /// The timeline, as a disc for each move.
    strip: MoveStrip,
}

impl PlayScreen {
    /// Shows the side panel, the strip of moves, the headline, the rack and the end card, and lets a
    /// bot move.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        input: &mut BoardInput,
        session: &mut Session<Four>,
        app: &mut AppContext,
    ) {
        self.seats.refresh(ui, &app.records);
        self.show_panel(ui, session, app);
        let Some(playtest) = &mut session.playtest else { return };
        self.follow_rivals(playtest, &app.settings);
        let lineup = Lineup::of(playtest, self.seats.registered(), &app.settings);
        let bot = self.bot_to_move(playtest, &lineup.table);
        if let Some(column) = self.bots.poll(ui, playtest, bot, app.input.is_blocked) {
            self.play(ui, column, playtest, app);
        }
        board::advance_playtest(ui, playtest, &app.settings, &app.input, &mut app.audio, |_| {
            Sound::Step
        });
        self.show_strip(ui, playtest, &lineup.table, app);
        self.show_headline(ui, playtest, &lineup, app);
        widgets::canvas(ui, |ui| self.show_rack(ui, input, playtest, &lineup.table, app));
        self.score.follow(playtest, &lineup);
        show_end_card(ui, playtest, &lineup, &self.score, app);
    }

    /// Closes the game on show, which is about to be begun again.
    pub fn prepare_next_game(&mut self, playtest: &mut Playtest<Four>) {
        // The hint is switched off, since it would mark the next game as assisted.
        self.shows_values = false;
        self.score.close_game();
        if std::mem::take(&mut self.is_rematch_due) {
            playtest.seat_rotation += 1;
        }
    }

    /// Begins a new match if the players have changed. To change a seat after everyone has moved
    /// marks the game as assisted, since somebody else's moves would count as the newcomer's.
    fn follow_rivals(&mut self, playtest: &mut Playtest<Four>, settings: &Settings) {
        let players = playtest.state().players();
        let occupants = Table::of(settings).occupants[..players].to_vec();
        let current_player =
            settings.player.filter(|_| occupants.contains(&Occupant::CurrentPlayer));
        let rivals = Rivals { occupants, current_player };
        if let Some(before) = self.rivals.as_ref().filter(|&before| *before != rivals) {
            self.score = MatchScore::default();
            if before.occupants != rivals.occupants && playtest.timeline().len() >= players {
                playtest.recording.is_assisted = true;
            }
        }
        self.rivals = Some(rivals);
    }

    /// Shows the side panel, or the tray that stands in for it on a handheld screen.
    fn show_panel(&self, ui: &mut Ui, session: &mut Session<Four>, app: &mut AppContext) {
        let Some(playtest) = &session.playtest else { return };
        let lineup = &Lineup::of(playtest, self.seats.registered(), &app.settings);
        let Self { seats, score, shows_values, .. } = self;
        let panel = Panel { lineup, seats, score, shows_values: *shows_values };
        if FormFactor::of(ui).is_handheld() {
            panel.show_tray(ui, playtest, app);
            return;
        }
        // The panel has no pages of this game's own.
        side_panel(ui, session, app, &[], |ui, _, session, app| {
            if let Some(playtest) = &mut session.playtest {
                panel.show(ui, playtest, app);
            }
        });
    }

    /// Shows each move so far as its player's disc.
    fn show_strip(
        &mut self,
        ui: &mut Ui,
        playtest: &mut Playtest<Four>,
        table: &Table,
        app: &mut AppContext,
    ) {
        let first_player = playtest.timeline().level().first_player;
        let players = playtest.timeline().level().players;
        let AppContext { commands, settings, workspace, .. } = app;
        self.strip.show(ui, playtest, commands, settings, workspace, |ui, rect, index| {
            let player = (first_player + index) % players;
            paint_disc(ui.painter(), table, player, rect.center(), rect.width() - 2.0);
        });
    }

    /// Shows how the game ended or whose move it is, beside the disc of the winner or the mover.
    fn show_headline(
        &self,
        ui: &mut Ui,
        playtest: &Playtest<Four>,
        lineup: &Lineup,
        app: &mut AppContext,
    ) {
        let state = playtest.state();
        let seat = state.winner().unwrap_or(state.turn());
        let name = &lineup.names[seat];
        let text = if state.winner().is_some() {
            tr!("four-wins", name)
        } else if state.is_over() {
            tr!("four-stored-draw").into()
        } else if self.bot_to_move(playtest, &lineup.table).is_some() {
            tr!("four-thinking", name)
        } else {
            tr!("four-to-move", name)
        };
        let AppContext { commands, settings, workspace, .. } = app;
        board::show_headline_bar(ui, playtest, commands, settings, workspace, &text, |ui, rect| {
            paint_disc(ui.painter(), &lineup.table, seat, rect.center(), rect.width());
        });
    }

    /// Drops a disc in each column that a person chooses, and draws the rack with its hints.
    fn show_rack(
        &mut self,
        ui: &Ui,
        input: &mut BoardInput,
        playtest: &mut Playtest<Four>,
        table: &Table,
        app: &mut AppContext,
    ) {
        let has_values = self.shows_values && playtest.state().players() == 2;
        let mut area = ui.max_rect();
        if has_values {
            area.max.y -= VALUES_HEIGHT;
        }
        let grid = rack::lay_out(area, playtest.state().board());
        for column in chosen_columns(ui, grid, input, playtest.state(), &app.input) {
            let state = playtest.state();
            if table.bot_in(state.turn()).is_none() {
                self.play(ui, column, playtest, app);
            } else if self.bot_to_move(playtest, table).is_none() && !state.is_over() {
                let advice = advice_on_bots_turn(ui, &app.commands.keymap);
                board::report_refusal(ui, advice, &mut app.messages, &mut app.audio);
            }
        }

        let state = playtest.state();
        let falling = falling_disc(ui, playtest, &app.settings);
        paint_rack(ui, grid, state.board(), table, falling);
        if falling.is_none() {
            mark_last_move(ui, grid, state, table.look);
        }
        if !state.is_over()
            && table.bot_in(state.turn()).is_none()
            && let Some(cell) = input.pointed_cell(ui, grid, reach(grid))
        {
            paint_aim(ui, grid, state, table, cell.x);
        }
        if has_values && !state.is_over() {
            self.values.show(ui, grid, state);
            playtest.recording.is_assisted = true;
        } else {
            self.values = ColumnValues::default();
        }
    }

    /// Makes a person's or a bot's move, or says why it is refused.
    fn play(
        &mut self,
        ui: &Ui,
        column: Column,
        playtest: &mut Playtest<Four>,
        app: &mut AppContext,
    ) {
        board::play_move(ui, playtest, column, &app.settings, &mut app.messages, &mut app.audio);
        self.last_move_time = Some(ui.time());
    }

    /// Returns the strength of the bot that is to move now, if one is.
    ///
    /// A bot answers a move that was taken back and made again, but not a step along the timeline.
    fn bot_to_move(&self, playtest: &Playtest<Four>, table: &Table) -> Option<Strength> {
        let is_made_again = playtest.has_repeated_move()
            && playtest.transition().map(|step| step.time) == self.last_move_time;
        table.bot_in(playtest.state().turn()).filter(|_| playtest.awaits_move() || is_made_again)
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

/// Returns how to go on from a bot's turn at which the game stands still, as when the player is
/// looking back.
fn advice_on_bots_turn(ui: &Ui, keymap: &Keymap) -> Message {
    if FormFactor::of(ui).is_touch {
        return message!("four-bots-turn-touch");
    }
    let back = keymap.hint(Command::StepBack);
    let play = keymap.hint(Command::PlayPause);
    message!("four-bots-turn", back, play)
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
