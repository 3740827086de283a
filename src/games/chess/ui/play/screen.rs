//! The layout of a game, and what touching its board does.
//!
//! The *lifted* piece is the one that the player has picked to move, and the *mover* is the side
//! whose turn it is. A *side line* is a line of play that is tried out during a match, and is not
//! stored. A *take-back* makes such a line replace the match's own moves.

use egui::{Align2, Rect, Ui, Vec2};

use super::{
    facing::Facing,
    highlights::{paint_check, paint_targets},
    move_field::MoveField,
    moves::{lacking_promotion, make_move},
    panel::{PanelAction, show_panel, show_tray},
    players::{player_name, room_for_board, show_plates_by_board},
    promotion::PromotionPicker,
    question::{Answer, Question, Subject},
    result_card::show_result_card,
    score_sheet::ScoreSheet,
    slide::Slide,
    stepping::{Stepping, step_by_end_keys},
};
use crate::{
    games::chess::{
        rules::{Chess, Color, Input, Piece, Square, State, WrittenMove, side_name},
        ui::{
            arrow::paint_arrow,
            computer::ComputerPlay,
            pieces::{ColouredPiece, paint_tile},
            settings::ChessSettings,
            sides::refusal_of,
            view::{BoardView, Carried},
        },
    },
    profile::Settings,
    ui::{
        audio::{Audio, Sound},
        board::{self, BoardGrid, MoveStrip},
        context::{AppContext, CommandSender, Messages, Workspace},
        document::session::Session,
        form_factor::FormFactor,
        input::commands::Command,
        playtest::Playtest,
        side_panel::side_panel,
        style::theme::{self, colours},
        widgets,
    },
};

/// The state of the screen on which a game is played or watched.
#[derive(Default)]
pub(in crate::games::chess::ui) struct PlayScreen {
    /// The open question about a resignation, a draw or a take-back.
    question: Option<Question>,
    /// The choice of a pawn's new piece, while it is open.
    promotion: Option<PromotionPicker>,
    /// The computer, as the opponent and as the analyst.
    pub computer: ComputerPlay,
    move_field: MoveField,
    facing: Facing,
    stepping: Stepping,
    /// The moves as they are written in the side panel.
    sheet: ScoreSheet,
    /// The timeline, as a box for each move.
    strip: MoveStrip,
    /// The time, in seconds on egui's clock, at which a dragged piece was last dropped on its
    /// square, from where it need not slide.
    dropped_at: Option<f64>,
}

impl PlayScreen {
    /// Puts a question in front of the game.
    pub fn ask(&mut self, subject: Subject) {
        self.question = Some(Question::new(subject));
    }

    /// Forgets the game that has been left, and turns the board back to how it was before.
    pub fn close(&mut self, view: &mut BoardView) {
        self.facing.restore(view);
        *self = Self::default();
    }

    /// Returns what a key's command does now: the arrows may step through the game.
    pub fn meaning_of(
        &self,
        command: Command,
        view: &BoardView,
        playtest: &Playtest<Chess>,
    ) -> Command {
        self.stepping.meaning_of(command, view, playtest)
    }

    /// Returns whether the arrows step through the game.
    pub fn is_stepping(&self, view: &BoardView, playtest: &Playtest<Chess>) -> bool {
        self.stepping.is_on(view, playtest)
    }

    /// Returns whether a question awaits its answer.
    pub fn is_asking(&self) -> bool {
        self.question.is_some()
            || self.promotion.is_some()
            || self.move_field.proposed_move().is_some()
    }

    /// Shows the side panel, the strip of moves, the headline, the board and any question.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        view: &mut BoardView,
        session: &mut Session<Chess>,
        app: &mut AppContext,
    ) {
        if let Some(playtest) = &session.playtest {
            self.facing.follow(view, playtest, &app.settings);
        }
        let action = self.show_panel_or_tray(ui, view, session, app);
        let Some(playtest) = &mut session.playtest else { return };
        match action {
            Some(PanelAction::Move(input)) => {
                self.attempt(ui, input, playtest, &app.settings, &mut app.messages, &mut app.audio);
            }
            Some(PanelAction::Ask(subject)) => self.ask(subject),
            None => {}
        }
        board::advance_playtest(
            ui,
            playtest,
            &app.settings,
            &app.input,
            &mut app.audio,
            sound_of_move,
        );
        if let Some(step) = step_by_end_keys(ui, &app.input, &app.commands.keymap) {
            playtest.seek(step, &app.settings);
            ui.request_repaint();
        }
        self.stepping.follow(view, playtest);
        self.sheet.refresh(playtest.timeline());
        self.strip.show(
            ui,
            playtest,
            &mut app.commands,
            &app.settings,
            &app.workspace,
            |ui, rect, index| {
                paint_strip_entry(ui, rect, self.sheet.piece_moved(index));
            },
        );
        let activity = self.computer.activity(playtest);
        show_headline(ui, playtest, activity, &mut app.commands, &app.settings, &app.workspace);
        widgets::canvas(ui, |ui| {
            let grid = view.lay_out(ui, room_for_board(ui));
            self.move_by_touch(ui, grid, view, playtest, app);
            show_plates_by_board(ui, grid, playtest);
            self.paint_board(ui, grid, view, playtest, &app.settings);
            self.computer.paint(ui, grid, playtest.state(), &app.settings);
            self.show_promotion(ui, grid, playtest, app);
            let AppContext { commands, settings, workspace, .. } = app;
            show_result_card(ui, grid, playtest, commands, settings, workspace);
        });
        self.show_question(ui, playtest, &app.settings, &mut app.messages, &mut app.audio);
    }

    /// Shows the side panel, or the tray on a handheld screen, and returns what was done in it.
    fn show_panel_or_tray(
        &mut self,
        ui: &mut Ui,
        view: &BoardView,
        session: &mut Session<Chess>,
        app: &mut AppContext,
    ) -> Option<PanelAction> {
        if FormFactor::of(ui).is_handheld() {
            let playtest = session.playtest.as_mut()?;
            self.sheet.refresh(playtest.timeline());
            return show_tray(
                ui,
                &mut self.move_field,
                &mut self.sheet,
                &mut self.computer,
                view,
                playtest,
                app,
            );
        }
        let mut action = None;
        // The panel has no pages of this game's own.
        side_panel(ui, session, app, &[], |ui, _, session, app| {
            if let Some(playtest) = &mut session.playtest {
                self.sheet.refresh(playtest.timeline());
                action = show_panel(
                    ui,
                    &mut self.move_field,
                    &mut self.sheet,
                    &mut self.computer,
                    playtest,
                    app,
                );
            }
        });
        action
    }

    /// Shows the pieces that a pawn can become, if one waits for that, and moves it once one is
    /// picked.
    fn show_promotion(
        &mut self,
        ui: &Ui,
        grid: BoardGrid,
        playtest: &mut Playtest<Chess>,
        app: &mut AppContext,
    ) {
        let Some(picker) = &mut self.promotion else { return };
        let language = app.settings.game::<ChessSettings>().letters();
        let Some(answer) = picker.show(ui, grid, playtest.state(), language) else { return };
        self.promotion = None;
        if let Answer::Play(input) = answer {
            self.attempt(ui, input, playtest, &app.settings, &mut app.messages, &mut app.audio);
        }
        ui.request_repaint();
    }

    /// Shows the question, if there is one, and acts on its answer.
    fn show_question(
        &mut self,
        ui: &Ui,
        playtest: &mut Playtest<Chess>,
        settings: &Settings,
        messages: &mut Messages,
        audio: &mut Audio,
    ) {
        let Some(question) = &mut self.question else { return };
        let Some(answer) = question.show(ui, playtest) else { return };
        self.question = None;
        match answer {
            Answer::Cancel => {}
            Answer::Play(input) => self.attempt(ui, input, playtest, settings, messages, audio),
            Answer::Explore(input) => make_move(ui, input, playtest, settings, messages, audio),
            Answer::TakeBack(first_move) => {
                if let Some(input) = first_move {
                    make_move(ui, input, playtest, settings, messages, audio);
                }
                playtest.take_back(settings);
            }
        }
        ui.request_repaint();
    }

    /// Makes a move, or first asks what its pawn becomes or whether it takes a match's moves back.
    fn attempt(
        &mut self,
        ui: &Ui,
        input: Input,
        playtest: &mut Playtest<Chess>,
        settings: &Settings,
        messages: &mut Messages,
        audio: &mut Audio,
    ) {
        let state = playtest.state();
        if let Some(refusal) = refusal_of(input, playtest) {
            board::report_refusal(ui, refusal, messages, audio);
        } else if let Some(written) = lacking_promotion(input, state) {
            self.promotion = Some(PromotionPicker::new(written));
            ui.request_repaint();
        } else if let Ok(standard) = state.standardise(input)
            && playtest.would_leave_match(standard)
        {
            self.ask(Subject::OtherMove(standard));
        } else {
            make_move(ui, input, playtest, settings, messages, audio);
        }
    }

    /// Attempts the moves that the pointer or the keys make on the board.
    fn move_by_touch(
        &mut self,
        ui: &Ui,
        grid: BoardGrid,
        view: &mut BoardView,
        playtest: &mut Playtest<Chess>,
        app: &mut AppContext,
    ) {
        for touch in view.listen(ui, grid, &playtest.state().position(), &app.input) {
            let state = playtest.state();
            let carried =
                view.carry(touch, &state.position(), |from, to| lifts_instead(state, from, to));
            if let Some(Carried { from, to: Some(to), was_dragged }) = carried {
                self.dropped_at = was_dragged.then(|| ui.time());
                self.attempt(
                    ui,
                    move_between(from, to),
                    playtest,
                    &app.settings,
                    &mut app.messages,
                    &mut app.audio,
                );
            }
        }
    }

    /// Paints the squares, the marks for check and for the lifted piece's moves, and the pieces.
    fn paint_board(
        &self,
        ui: &Ui,
        grid: BoardGrid,
        view: &BoardView,
        playtest: &Playtest<Chess>,
        settings: &Settings,
    ) {
        let state = playtest.state();
        match state.last_move() {
            Some(last) => view.paint_squares(ui.painter(), grid, &last.squares()),
            None => view.paint_squares(ui.painter(), grid, &[]),
        }
        if let Some(king) = state.checked_king() {
            paint_check(ui.painter(), grid, king);
        }
        if let Some(from) = view.lifted
            && state.ending().is_none()
        {
            paint_targets(ui.painter(), grid, state, from);
        }
        let position = state.position();
        let slide = self.slide(ui, playtest, settings);
        view.paint_pieces(ui, grid, &position, |square| match &slide {
            Some(slide) => slide.offset(grid, &position, square),
            None => Vec2::ZERO,
        });
        if let Some(proposed) = self.move_field.proposed_move() {
            paint_arrow(ui.painter(), grid, proposed.from, state.destination(proposed));
        }
    }

    /// Returns the animation of the last move while it lasts, unless the piece was dragged.
    fn slide(&self, ui: &Ui, playtest: &Playtest<Chess>, settings: &Settings) -> Option<Slide> {
        let age = board::move_animation_time(ui, playtest, Slide::SECONDS, settings)?;
        let transition = playtest.transition()?;
        if self.dropped_at == Some(transition.time) {
            return None;
        }
        Some(Slide::new(transition.before.position(), age))
    }
}

/// Returns the move of whatever stands on one square to another.
fn move_between(from: Square, to: Square) -> Input {
    Input::Move(WrittenMove::between(from, to, None))
}

/// Returns whether a click on `to` lifts the piece there, in place of moving the one from `from`.
///
/// It does if that piece is on the lifted one's side or the mover's, unless the move is legal, as
/// when a king castles on to its rook.
fn lifts_instead(state: &State, from: Square, to: Square) -> bool {
    let position = state.position();
    let side_on = |square| position.piece(square).map(|(_, side)| side);
    let is_own_piece = side_on(to) == side_on(from) || side_on(to) == Some(state.turn());
    is_own_piece && state.standardise(move_between(from, to)).is_err()
}

/// Returns the sound of the move that has just been made, which differs for a capture.
fn sound_of_move(playtest: &Playtest<Chess>) -> Sound {
    let before = playtest.transition().map_or(0, |transition| transition.before.captured().len());
    if playtest.state().captured().len() > before { Sound::Hit } else { Sound::Step }
}

/// Paints a box of the strip: the piece that moved, or a word for a declared result.
fn paint_strip_entry(ui: &Ui, rect: Rect, piece: Option<ColouredPiece>) {
    if let Some(piece) = piece {
        paint_tile(ui.painter(), piece, rect.shrink(3.0));
    } else {
        let muted = colours(ui).muted;
        ui.painter().text(
            rect.center(),
            Align2::CENTER_CENTER,
            tr!("chess-strip-end"),
            theme::small(),
            muted,
        );
    }
}

/// Shows how the game ended or whose move it is, beside the king of the winner or the mover.
/// `activity` is what the computer is busy with, if the game waits for it.
fn show_headline(
    ui: &mut Ui,
    playtest: &Playtest<Chess>,
    activity: Option<String>,
    commands: &mut CommandSender,
    settings: &Settings,
    workspace: &Workspace,
) {
    let state = playtest.state();
    let ending = state.ending();
    let side = ending.and_then(|ending| ending.winner()).unwrap_or(state.turn());
    let mut text = match ending {
        Some(ending) => ending.message().text(),
        None => activity.unwrap_or_else(|| describe_turn(side, playtest, workspace)),
    };
    if playtest.is_on_side_line() {
        text = tr!("chess-headline-side-line", headline = text);
    }
    board::show_headline_bar(ui, playtest, commands, settings, workspace, &text, |ui, rect| {
        paint_tile(ui.painter(), (Piece::King, side), rect);
    });
}

/// Returns whose move it is, as in "Game 3 · Check. White to move: Ana".
fn describe_turn(side: Color, playtest: &Playtest<Chess>, workspace: &Workspace) -> String {
    let mut turn = match player_name(side, playtest) {
        Some(name) => tr!("chess-headline-player", side = side_name(side), name),
        None => tr!("chess-to-move", side = side_name(side)),
    };
    if playtest.state().checked_king().is_some() {
        turn = tr!("chess-headline-check", turn);
    }
    match playtest.recording.stored_game().filter(|_| !workspace.is_in_pack()) {
        Some(row) => tr!("chess-headline-game", number = row.version.number.to_string(), turn),
        None => turn,
    }
}
