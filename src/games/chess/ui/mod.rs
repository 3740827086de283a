//! Chess's presentation: its editor and its game. The rules and the storage lie below, and know nothing of it.

#[cfg(feature = "bench")]
pub mod bench;
mod command_list;
mod editor;
mod game;
mod panel;
mod question;
mod settings;
#[cfg(test)]
mod tests;
mod view;

use egui::{Color32, Context, Ui};

use super::rules::{Chess, Color, Input, Level, side_name};
use crate::{
    engine::Game,
    profile::records::{GameRow, Seat},
    ui::{
        board,
        cartridge::{Cartridge, Contest, Dial},
        context::{AppContext, Request},
        document::{GameUi, HasUi, Status, session::Session},
        input::commands::{Command, Control, GameCommand, Target},
        playtest::Pace,
        shapes::{self, Thumbnail},
    },
};
use command_list::ChessCommand;
use settings::ChessSettings;

#[derive(Default)]
pub(crate) struct ChessUi {
    view: view::BoardView,
    editor: editor::Editor,
    game: game::Table,
}

/// The PGN tag of each side, which is also what it is called.
const SIDES: [&str; 2] = ["White", "Black"];

impl HasUi for Chess {
    type Ui = ChessUi;
}

impl GameUi for ChessUi {
    type Game = Chess;
    type Settings = ChessSettings;

    const PACE: Pace<Input> = Pace::Turns;
    const CARTRIDGE: &'static Cartridge = &Cartridge {
        id: Chess::ID,
        title: "Chess",
        tagline: "Sign in, make your move, and come back to it any day.",
        colour: Color32::from_rgb(0xE8, 0xC0, 0x7D),
        cover: "Standard",
        dials: &[Dial {
            name: "Letters",
            value: |settings| settings.game::<ChessSettings>().chess_letters.name().into(),
            turn: |settings, _| {
                settings.game_mut::<ChessSettings>().chess_letters =
                    settings.game::<ChessSettings>().chess_letters.other()
            },
        }],
        statistics: None,
        contest: Contest::Matches(SIDES),
        goal: "Checkmate the other king. To castle, move your king two squares or on to its rook. Each move between registered players is stored at once.",
        controls: |keymap| {
            vec![
                ("Drag, click".into(), "Move a piece"),
                ("Nf3 Enter".into(), "Type the piece's letter and its square"),
                (
                    format!(
                        "{} {}",
                        keymap.moves(0),
                        keymap.hint(Command::Player(0, Control::Fire))
                    ),
                    "Pick a piece, then its square",
                ),
                (keymap.hint(Command::StepBack), "Look back; to move there takes it back"),
                (keymap.hint(ChessCommand::FlipBoard), "Turn the board round"),
            ]
        },
    };

    fn new(_: &Level) -> Self {
        Self::default()
    }

    fn seats(_: &Level, _: &mut AppContext) -> Vec<Seat> {
        vec![Seat::guest(); 2]
    }

    fn label(level: &mut Level, game: &GameRow) {
        let names =
            SIDES.into_iter().zip(&game.seats).map(|(side, seat)| (side, seat.name.clone()));
        let date = game.played.split(' ').next().unwrap_or_default().replace('-', ".");
        let own: Vec<_> = names
            .chain([("Date", date), ("Round", game.ticket.number.to_string())])
            .map(|(tag, value)| (tag.to_owned(), value))
            .collect();
        let others = level.tags.iter().filter(|(tag, _)| own.iter().all(|(known, _)| known != tag));
        level.tags = own.iter().chain(others).cloned().collect();
    }

    fn preview(_: &Context, level: &Level) -> (Thumbnail, String) {
        let (pieces, turn) =
            (level.position.pieces().count(), side_name(level.position.0.side_to_move));
        (shapes::thumbnail::<Chess>(level), format!("{pieces} pieces · {turn} to move"))
    }

    fn show(&mut self, ui: &mut Ui, session: &mut Session<Chess>, app: &mut AppContext) {
        if session.playtest.is_some() {
            self.game.show(ui, &mut self.view, session, app);
        } else {
            self.game = game::Table::default();
            self.editor.show(ui, &mut self.view, session, app);
        }
    }

    fn commands() -> Vec<Command> {
        ChessCommand::commands()
    }

    fn offers(command: Command) -> bool {
        matches!(command, Command::Copy | Command::Paste) || board::offers(command)
    }

    fn can(&self, command: Command, session: &Session<Chess>, _: &AppContext) -> bool {
        match ChessCommand::of(command) {
            Some(ChessCommand::FlipBoard | ChessCommand::ExportPgn | ChessCommand::ExportFen) => {
                true
            }
            Some(ChessCommand::Resign | ChessCommand::OfferDraw) => {
                session.playtest.as_ref().is_some_and(|playtest| {
                    !Chess::is_over(playtest.state()) && !playtest.recording.is_of_the_past()
                })
            }
            None if command == Command::Copy => true,
            None if command == Command::Paste => session.playtest.is_none(),
            None => board::can(command, session),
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
            match own {
                ChessCommand::ExportPgn => {
                    app.commands.request(Request::Export(Target::Level("pgn")))
                }
                ChessCommand::ExportFen => {
                    app.commands.request(Request::Export(Target::Level("fen")))
                }
                ChessCommand::FlipBoard => self.view.is_turned = !self.view.is_turned,
                ChessCommand::Resign => self.game.question = Some(question::Question::resign()),
                ChessCommand::OfferDraw => self.game.question = Some(question::Question::draw()),
            }
            return;
        }
        match command {
            Command::Copy => {
                let played = session.playtest.as_ref().map(|playtest| playtest.state().position());
                ctx.copy_text(
                    played.as_ref().unwrap_or(&session.history.level().position).to_string(),
                );
                app.messages.say("Copied the position as FEN");
            }
            Command::Cancel if self.view.put_down() => {}
            _ if self.view.input.take(command) => {}
            _ => {
                self.view.put_down();
                session.run(command, ctx, app);
            }
        }
    }

    fn paste(&mut self, text: &str, session: &mut Session<Chess>, app: &mut AppContext) {
        editor::set_fen(text, &mut session.history, &mut app.messages);
    }

    fn settle(&mut self, session: &mut Session<Chess>) {
        self.editor.end_stroke(&mut session.history);
    }

    fn has_dialog(&self) -> bool {
        self.game.question.is_some()
    }

    fn status(&self, session: &Session<Chess>, app: &AppContext) -> Status {
        let key = |command| app.commands.keymap.hint(command);
        let Some(playtest) = &session.playtest else {
            let count = |side: Color| {
                session
                    .history
                    .level()
                    .position
                    .pieces()
                    .filter(|&(.., owner)| owner == side)
                    .count()
            };
            let figures = format!("{} white · {} black", count(Color::White), count(Color::Black));
            let hints = format!(
                "{} · right-click removes · {} pastes a FEN",
                self.editor.hint(),
                key(Command::Paste)
            );
            return Status { mode: "Position", hints, figures };
        };
        let hints = format!(
            "Drag, click or type a move · {} looks back · {} to edit",
            key(Command::StepBack),
            key(Command::Cancel)
        );
        Status {
            mode: "Playtest",
            hints,
            figures: format!("Move {}", playtest.state().move_number()),
        }
    }
}
