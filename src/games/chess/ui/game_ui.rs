//! Chess as the window sees it: a tab that shows the editor or a game, and runs commands.
//!
//! A FEN is a position as one line of text, and PGN is the text of a whole game, whose tags state
//! facts such as the players' names.

use egui::{Context, Ui};

use super::{
    command_list::ChessCommand,
    computer::{BotMove, ComputerPlay, DrawOffer},
    editor::{Editor, set_fen},
    info::{GAME_INFO, SIDES},
    listing::announce_letters,
    match_setup::MATCH_SETUP,
    play::{PlayScreen, Subject, can_declare_result},
    settings::ChessSettings,
    sides::{self, ComputerSide},
    view::BoardView,
};
use crate::{
    engine::Game,
    games::chess::rules::{Chess, Color, Input, Level, Position, State, side_name},
    profile::{
        Settings,
        records::{GameRecord, Seat},
    },
    ui::{
        HAS_EDITOR, board,
        context::{AppContext, Request},
        document::{GameUi, HasUi, Status, session::Session},
        game_info::GameInfo,
        input::{
            commands::{Command, ExportTarget, GameCommand},
            keymap::Keymap,
        },
        match_setup::MatchSetup,
        playtest::{Pace, Playtest},
        questions::Answerer,
        shapes::{self, Thumbnail},
    },
};

/// The state of one chess tab. The editor and the game share the view of the board.
#[derive(Default)]
pub(crate) struct ChessUi {
    view: BoardView,
    editor: Editor,
    play: PlayScreen,
}

impl HasUi for Chess {
    type Ui = ChessUi;
}

impl GameUi for ChessUi {
    type Game = Chess;
    type Settings = ChessSettings;

    const PACE: Pace<Input> = Pace::Turns;
    const INFO: &'static GameInfo = &GAME_INFO;
    const QUESTIONS: &'static [Answerer] =
        &[Answerer::of::<BotMove>(), Answerer::of::<DrawOffer>()];
    const MATCH_SETUP: Option<&'static MatchSetup> =
        if HAS_EDITOR { Some(&MATCH_SETUP) } else { None };

    fn new(_: &Level) -> Self {
        Self::default()
    }

    fn seats(level: &Level, settings: &Settings) -> Vec<Seat> {
        sides::seats_from_settings(level, settings)
    }

    /// Adds a stored game's players, date and number to the level's PGN tags, in place of any tags
    /// with the same names.
    fn label_for_export(level: &mut Level, game: &GameRecord) {
        let own_tags = pgn_tags(game);
        let is_replaced = |tag: &String| own_tags.iter().any(|(own, _)| own == tag);
        let other_tags = level.tags.iter().filter(|(tag, _)| !is_replaced(tag));
        level.tags = own_tags.iter().chain(other_tags).cloned().collect();
    }

    fn must_be_won(_: &Level) -> bool {
        false
    }

    fn is_for_players(command: Command) -> bool {
        matches!(
            ChessCommand::of(command),
            Some(
                ChessCommand::FlipBoard
                    | ChessCommand::OfferDraw
                    | ChessCommand::Resign
                    | ChessCommand::Rematch
                    | ChessCommand::TakeBack
            )
        )
    }

    fn hint_command() -> Option<Command> {
        Some(ChessCommand::Hint.into())
    }

    fn preview(_: &Context, level: &Level) -> (Thumbnail, String) {
        let pieces = level.position.pieces().count();
        let turn = side_name(level.position.builder.side_to_move);
        (shapes::thumbnail::<Chess>(level), tr!("chess-preview", count = pieces, side = turn))
    }

    fn show(&mut self, ui: &mut Ui, session: &mut Session<Chess>, app: &mut AppContext) {
        announce_letters(ui, app);
        if let Some(playtest) = &mut session.playtest {
            self.editor.pause();
            self.play.computer.advance(ui, playtest, app);
            self.play.show(ui, &mut self.view, session, app);
        } else if HAS_EDITOR {
            self.play.close(&mut self.view);
            self.editor.show(ui, &mut self.view, session, app);
        }
    }

    fn commands() -> impl Iterator<Item = Command> {
        ChessCommand::commands()
    }

    fn offers(command: Command) -> bool {
        matches!(command, Command::Copy | Command::Paste) || board::offers(command)
    }

    fn can_run(&self, command: Command, session: &Session<Chess>, app: &AppContext) -> bool {
        let playtest = session.playtest.as_ref();
        match ChessCommand::of(command) {
            Some(
                ChessCommand::FlipBoard
                | ChessCommand::ExportPgn
                | ChessCommand::ExportFen
                | ChessCommand::ChooseEngine,
            ) => true,
            Some(ChessCommand::Resign | ChessCommand::OfferDraw) => {
                playtest.is_some_and(can_declare_result)
            }
            Some(ChessCommand::Rematch) => playtest.is_some_and(sides::can_rematch),
            Some(ChessCommand::TakeBack) => {
                playtest.and_then(sides::step_before_own_move).is_some()
            }
            Some(ChessCommand::Hint) => playtest.is_some(),
            Some(ChessCommand::ForgetEngine) => {
                app.settings.game::<ChessSettings>().engine.is_some()
            }
            None if command == Command::Copy => true,
            None if command == Command::Paste => session.playtest.is_none(),
            None => board::can_run(command, session),
        }
    }

    fn run(
        &mut self,
        command: Command,
        ctx: &Context,
        session: &mut Session<Chess>,
        app: &mut AppContext,
    ) {
        if let Some(own) = ChessCommand::of(command) {
            self.run_own(own, ctx, session, app);
            return;
        }
        // A pack has no side lines, so looking back there is the way to take a move back.
        let is_against_computer =
            session.playtest.as_ref().and_then(sides::side_against_computer).is_some();
        if command == Command::StepBack && is_against_computer && app.workspace.is_in_pack() {
            self.run_own(ChessCommand::TakeBack, ctx, session, app);
            return;
        }
        // The analyst is switched off, since it would mark the next game.
        if command == Command::Restart {
            self.play.computer = ComputerPlay::default();
        }
        if command == Command::Copy {
            ctx.copy_text(shown_position(session).to_string());
            app.messages.inform(message!("chess-copied-fen"));
            return;
        }
        let command = match &session.playtest {
            Some(playtest) => self.play.meaning_of(command, &self.view, playtest),
            None => command,
        };
        if self.view.input.queue_command(command) {
            return;
        }
        // Cancel first puts back a lifted piece or hides the cursor. Only if there is neither does
        // it leave the game.
        let was_holding = self.editor.cancel_drag() || self.view.put_down();
        if command != Command::Cancel || !was_holding {
            session.run(command, ctx, app);
        }
    }

    fn paste(&mut self, text: &str, session: &mut Session<Chess>, app: &mut AppContext) {
        set_fen(text, &mut session.history, &mut app.messages);
    }

    fn finish_gesture(&mut self, session: &mut Session<Chess>) {
        self.editor.cancel_drag();
        self.editor.end_stroke(&mut session.history);
    }

    fn has_dialog(&self) -> bool {
        self.play.is_asking() || self.play.computer.has_dialog()
    }

    fn status(&self, session: &Session<Chess>, app: &AppContext) -> Status {
        let keymap = &app.commands.keymap;
        match &session.playtest {
            Some(playtest) => {
                play_status(playtest.state(), self.play.is_stepping(&self.view, playtest), keymap)
            }
            None => editor_status(&self.editor, &session.history.level().position, keymap),
        }
    }
}

impl ChessUi {
    /// Runs a command that only chess has.
    fn run_own(
        &mut self,
        command: ChessCommand,
        ctx: &Context,
        session: &mut Session<Chess>,
        app: &mut AppContext,
    ) {
        let export = |extension| Request::Export(ExportTarget::Level(extension));
        match (command, &mut session.playtest) {
            (ChessCommand::ExportPgn, _) => app.commands.request(export("pgn")),
            (ChessCommand::ExportFen, _) => app.commands.request(export("fen")),
            (ChessCommand::FlipBoard, _) => self.view.is_turned = !self.view.is_turned,
            (ChessCommand::ChooseEngine, _) => {
                app.commands.request(Request::ChooseEngine(Chess::ID));
            }
            (ChessCommand::ForgetEngine, _) => {
                app.settings.game_mut::<ChessSettings>().engine = None;
            }
            (_, None) => {}
            (ChessCommand::Resign, Some(_)) => self.play.ask(Subject::Resignation),
            (ChessCommand::OfferDraw, Some(playtest)) => self.offer_draw(playtest),
            (ChessCommand::Hint, Some(_)) => self.play.computer.toggle_analyst(),
            (ChessCommand::TakeBack, Some(playtest)) => {
                if let Some(step) = sides::step_before_own_move(playtest) {
                    playtest.take_back_to(step, &app.settings);
                }
            }
            (ChessCommand::Rematch, Some(playtest)) => {
                self.play.computer = ComputerPlay::default();
                sides::begin_rematch(playtest, &mut app.settings, ctx.time());
                // Two guests have no names to swap, so only the board shows that they have.
                if playtest
                    .recording
                    .named_seats()
                    .is_some_and(|seats| seats.first() == seats.last())
                {
                    self.view.is_turned = !self.view.is_turned;
                }
            }
        }
    }

    /// Offers a draw to the computer, or asks two people whether they agree to one.
    fn offer_draw(&mut self, playtest: &Playtest<Chess>) {
        if ComputerSide::in_play(playtest).is_some() {
            self.play.computer.offer_draw(playtest);
        } else {
            self.play.ask(Subject::Draw);
        }
    }
}

/// Returns a stored game's players, date and number, as PGN's tags with their values. The number
/// goes in `Round`.
fn pgn_tags(game: &GameRecord) -> Vec<(String, String)> {
    let mut tags = Vec::new();
    for (side, seat) in SIDES.into_iter().zip(&game.seats) {
        tags.push((side.into(), seat.name.clone()));
    }
    let day = game.played_at.split(' ').next().unwrap_or_default();
    tags.push(("Date".into(), day.replace('-', ".")));
    tags.push(("Round".into(), game.version.number.to_string()));
    tags
}

/// Returns the position that the game has reached, or the level's if there is no game.
fn shown_position(session: &Session<Chess>) -> Position {
    match &session.playtest {
        Some(playtest) => playtest.state().position(),
        None => session.history.level().position.clone(),
    }
}

/// Returns the status bar's text while a position is being set up.
fn editor_status(editor: &Editor, position: &Position, keymap: &Keymap) -> Status {
    let count = |side| position.pieces().filter(|placed| placed.side == side).count();
    let paste = keymap.hint(Command::Paste);
    Status {
        mode: tr!("chess-status-position"),
        hints: tr!("chess-status-editing", hint = editor.hint(), paste),
        figures: tr!(
            "chess-status-counts",
            white = count(Color::White),
            black = count(Color::Black)
        ),
    }
}

/// Returns the status bar's text during a game. `is_stepping` is whether the arrows step through it.
fn play_status(state: &State, is_stepping: bool, keymap: &Keymap) -> Status {
    let back = keymap.hint(Command::StepBack);
    let edit = keymap.hint(Command::Cancel);
    let pick = keymap.hint(Command::Apply);
    let hints = if is_stepping {
        tr!("chess-status-stepping", pick, edit)
    } else {
        tr!("chess-status-playing", back, edit)
    };
    Status {
        mode: tr!("chess-status-playtest"),
        hints,
        figures: tr!("chess-status-move", number = state.move_number().to_string()),
    }
}
