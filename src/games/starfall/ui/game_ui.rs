//! Starfall as the window sees it: a tab that shows the editor or a playtest, and runs commands.

use egui::{Context, Ui};

use super::{command_list::StarfallCommand, editor::Editor, info::INFO, play::PlayView};
use crate::{
    games::starfall::rules::{Input, Level, Starfall},
    profile::NoSettings,
    ui::{
        HAS_EDITOR, arcade,
        context::AppContext,
        document::{GameUi, HasUi, Status, session::Session},
        game_info::GameInfo,
        input::commands::{Command, GameCommand},
        playtest::Pace,
        shapes::{self, Thumbnail},
    },
};

/// The editor and the playtest of one tab.
#[derive(Default)]
pub(crate) struct StarfallUi {
    editor: Editor,
    play: PlayView,
}

impl HasUi for Starfall {
    type Ui = StarfallUi;
}

impl GameUi for StarfallUi {
    type Game = Starfall;
    type Settings = NoSettings;

    const PACE: Pace<Input> = Pace::Frames(Input::WAIT);
    const INFO: &'static GameInfo = INFO;

    fn new(_: &Level) -> Self {
        Self::default()
    }

    fn must_be_won(level: &Level) -> bool {
        !level.is_endless
    }

    fn preview(_: &Context, level: &Level) -> (Thumbnail, String) {
        let count = level.waves.len();
        let summary = if level.is_endless {
            tr!("starfall-summary-endless", count)
        } else {
            tr!("starfall-count-waves", count)
        };
        (shapes::thumbnail::<Starfall>(level), summary)
    }

    fn show(&mut self, ui: &mut Ui, session: &mut Session<Starfall>, app: &mut AppContext) {
        if session.playtest.is_some() {
            self.play.show(ui, session, app);
        } else if HAS_EDITOR {
            // Nothing of one playtest, such as its sparks or the mouse's target, lasts to the next.
            self.play = PlayView::default();
            self.editor.show(ui, session, app);
        }
    }

    fn commands() -> impl Iterator<Item = Command> {
        StarfallCommand::commands()
    }

    fn offers(command: Command) -> bool {
        // The game has one player.
        Editor::handles(command) || arcade::offers(command, 1)
    }

    fn can_run(&self, command: Command, session: &Session<Starfall>, _: &AppContext) -> bool {
        let is_editing = session.playtest.is_none();
        (is_editing && Editor::can_run(command, session.history.level()))
            || arcade::can_run(command, session)
    }

    fn run(
        &mut self,
        command: Command,
        ctx: &Context,
        session: &mut Session<Starfall>,
        app: &mut AppContext,
    ) {
        if HAS_EDITOR && session.playtest.is_none() && Editor::handles(command) {
            self.editor.run(command, ctx, session, &mut app.messages);
        } else {
            self.play.run(command, ctx, session, app);
        }
    }

    fn paste(&mut self, text: &str, session: &mut Session<Starfall>, app: &mut AppContext) {
        if HAS_EDITOR {
            self.editor.paste(text, &mut session.history, &mut app.messages);
        }
    }

    fn finish_gesture(&mut self, session: &mut Session<Starfall>) {
        self.editor.finish_gesture(&mut session.history);
    }

    fn status(&self, session: &Session<Starfall>, app: &AppContext) -> Status {
        let figures = tr!("starfall-count-waves", count = session.history.level().waves.len());
        if session.playtest.is_some() {
            Status::of_playtest(INFO, &app.commands.keymap, figures)
        } else {
            self.editor.status(figures)
        }
    }
}
