//! Four in a Row as the window sees it: a tab that shows the editor or a game, and runs commands.

use egui::{Context, Ui};

use super::{
    command_list::FourCommand,
    editor::Editor,
    info::GAME_INFO,
    play::{BotMove, PlayScreen, end_painter, seat_to_store},
    settings::{FourSettings, Table},
};
use crate::{
    games::four::rules::{Column, Four, Level},
    profile::{Settings, records::Seat},
    ui::{
        HAS_EDITOR,
        board::{self, BoardInput},
        context::AppContext,
        document::{EndPainter, GameUi, HasUi, Status, session::Session},
        game_info::GameInfo,
        input::commands::{Command, GameCommand},
        playtest::Pace,
        questions::Answerer,
        shapes::{self, Thumbnail},
    },
};

/// The state of one tab of Four in a Row.
#[derive(Default)]
pub(crate) struct FourUi {
    /// The pointer's input and the keyboard's cursor, which the editor and the game share.
    input: BoardInput,
    editor: Editor,
    play: PlayScreen,
}

impl HasUi for Four {
    type Ui = FourUi;
}

impl GameUi for FourUi {
    type Game = Four;
    type Settings = FourSettings;

    const PACE: Pace<Column> = Pace::Turns;
    const INFO: &'static GameInfo = &GAME_INFO;
    const QUESTIONS: &'static [Answerer] = &[Answerer::of::<BotMove>()];

    fn new(_: &Level) -> Self {
        Self::default()
    }

    fn seats(level: &Level, settings: &Settings) -> Vec<Seat> {
        let occupants = &Table::of(settings).occupants[..level.players];
        occupants.iter().map(|&occupant| seat_to_store(occupant, settings.player)).collect()
    }

    fn must_be_won(_: &Level) -> bool {
        false
    }

    fn is_for_players(command: Command) -> bool {
        command == FourCommand::Rematch.into()
    }

    fn hint_command() -> Option<Command> {
        Some(FourCommand::Hint.into())
    }

    fn preview(_: &Context, level: &Level) -> (Thumbnail, String) {
        let caption = tr!(
            "four-preview",
            size = level.board.size().to_string(),
            count = level.players,
            length = level.line_length
        );
        (shapes::thumbnail::<Four>(level), caption)
    }

    fn end_painter(settings: &Settings) -> Option<EndPainter<Four>> {
        Some(end_painter(settings))
    }

    fn show(&mut self, ui: &mut Ui, session: &mut Session<Four>, app: &mut AppContext) {
        // Whichever is not on show stops its search.
        if session.playtest.is_some() {
            self.editor.pause_search();
            self.play.show(ui, &mut self.input, session, app);
        } else if HAS_EDITOR {
            self.play = PlayScreen::default();
            self.editor.show(ui, &mut self.input, session, app);
        }
    }

    fn commands() -> impl Iterator<Item = Command> {
        FourCommand::commands()
    }

    fn offers(command: Command) -> bool {
        board::offers(command)
    }

    fn can_run(&self, command: Command, session: &Session<Four>, _: &AppContext) -> bool {
        match FourCommand::of(command) {
            Some(FourCommand::Hint) => {
                session.playtest.as_ref().is_some_and(|playtest| playtest.state().players() == 2)
            }
            Some(FourCommand::Rematch) => session.playtest.is_some(),
            None => board::can_run(command, session),
        }
    }

    fn run(
        &mut self,
        command: Command,
        ctx: &Context,
        session: &mut Session<Four>,
        app: &mut AppContext,
    ) {
        if let Some(own) = FourCommand::of(command) {
            match own {
                FourCommand::Hint => self.play.shows_values = !self.play.shows_values,
                FourCommand::Rematch => {
                    self.play.is_rematch_due = true;
                    app.commands.send(Command::Restart);
                    ctx.request_repaint();
                }
            }
            return;
        }
        if command == Command::Cancel && session.playtest.is_none() {
            self.input.cursor = None;
            return;
        }
        // In a stored game the arrows step, and a column is picked by a click or by its number.
        let is_watched =
            session.playtest.as_ref().is_some_and(|game| game.recording.is_past_game());
        let command = if is_watched { board::as_step(command) } else { command };
        if self.input.queue_command(command) {
            return;
        }
        if command == Command::Restart
            && let Some(playtest) = &mut session.playtest
        {
            self.play.prepare_next_game(playtest);
        }
        session.run(command, ctx, app);
    }

    fn finish_gesture(&mut self, session: &mut Session<Four>) {
        self.editor.end_stroke(&mut session.history);
    }

    fn status(&self, session: &Session<Four>, app: &AppContext) -> Status {
        let figures = session.history.level().board.size().to_string();
        if session.playtest.is_none() {
            let hints = tr!("four-status-editing", hint = self.editor.hint());
            return Status { mode: tr!("four-status-board"), hints, figures };
        }
        let keymap = &app.commands.keymap;
        let hints = tr!(
            "four-status-playing",
            values = keymap.hint(FourCommand::Hint),
            back = keymap.hint(Command::StepBack),
            edit = keymap.hint(Command::Cancel)
        );
        Status { mode: tr!("four-status-playtest"), hints, figures }
    }
}
