//! Chess as the window sees it: a tab that shows the editor or a game, and runs commands.
//!
//! A FEN is a position as one line of text, and PGN is the text of a whole game, whose tags state
//! facts such as the players' names.

use egui::{Context, Ui};

use super::{
    command_list::ChessCommand,
    editor::{Editor, set_fen},
    info::{GAME_INFO, SIDES},
    play::{PlayScreen, Subject, can_declare_result},
    settings::ChessSettings,
    view::BoardView,
};
use crate::{
    games::chess::rules::{Chess, Color, Input, Level, Position, State, side_name},
    profile::{
        Settings,
        records::{GameRecord, Seat},
    },
    ui::{
        HAS_EDITOR, board,
        context::{AppContext, CommandSender, Request},
        document::{GameUi, HasUi, Status, session::Session},
        game_info::GameInfo,
        input::{
            commands::{Command, ExportTarget, GameCommand},
            keymap::Keymap,
        },
        playtest::Pace,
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

    fn new(_: &Level) -> Self {
        Self::default()
    }

    fn seats(_: &Level, _: &Settings) -> Vec<Seat> {
        vec![Seat::guest(); SIDES.len()]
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
            Some(ChessCommand::FlipBoard | ChessCommand::OfferDraw | ChessCommand::Resign)
        )
    }

    fn preview(_: &Context, level: &Level) -> (Thumbnail, String) {
        let pieces = level.position.pieces().count();
        let turn = side_name(level.position.builder.side_to_move);
        (shapes::thumbnail::<Chess>(level), format!("{pieces} pieces · {turn} to move"))
    }

    fn show(&mut self, ui: &mut Ui, session: &mut Session<Chess>, app: &mut AppContext) {
        if session.playtest.is_some() {
            self.editor.pause();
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

    fn can_run(&self, command: Command, session: &Session<Chess>, _: &AppContext) -> bool {
        match ChessCommand::of(command) {
            Some(ChessCommand::FlipBoard | ChessCommand::ExportPgn | ChessCommand::ExportFen) => {
                true
            }
            Some(ChessCommand::Resign | ChessCommand::OfferDraw) => {
                session.playtest.as_ref().is_some_and(can_declare_result)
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
            self.run_own(own, &mut app.commands);
            return;
        }
        if command == Command::Copy {
            ctx.copy_text(shown_position(session).to_string());
            app.messages.inform("Copied the position as FEN");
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
        self.play.is_asking()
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
    fn run_own(&mut self, command: ChessCommand, commands: &mut CommandSender) {
        match command {
            ChessCommand::ExportPgn => {
                commands.request(Request::Export(ExportTarget::Level("pgn")));
            }
            ChessCommand::ExportFen => {
                commands.request(Request::Export(ExportTarget::Level("fen")));
            }
            ChessCommand::FlipBoard => self.view.is_turned = !self.view.is_turned,
            ChessCommand::Resign => self.play.ask(Subject::Resignation),
            ChessCommand::OfferDraw => self.play.ask(Subject::Draw),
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
        mode: "Position",
        hints: format!("{} · right-click removes · {paste} pastes a FEN", editor.hint()),
        figures: format!("{} white · {} black", count(Color::White), count(Color::Black)),
    }
}

/// Returns the status bar's text during a game. `is_stepping` is whether the arrows step through it.
fn play_status(state: &State, is_stepping: bool, keymap: &Keymap) -> Status {
    let back = keymap.hint(Command::StepBack);
    let edit = keymap.hint(Command::Cancel);
    let pick = keymap.hint(Command::Apply);
    let hints = if is_stepping {
        format!("← → step · ↑ ↓ go to the ends · {pick} picks a square · {edit} to edit")
    } else {
        format!("Drag, click or type a move · {back} looks back · {edit} to edit")
    };
    Status { mode: "Playtest", hints, figures: format!("Move {}", state.move_number()) }
}
