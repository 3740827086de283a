//! The game as the window sees it. Each call goes to the editor or to the playtest.

use egui::{Context, Ui};

use super::{info::GAME_INFO, playtest::CityPlaytest};
use crate::{
    games::contagion::rules::{Contagion, Input, Level, Thing},
    profile::NoSettings,
    ui::{
        HAS_EDITOR, arcade,
        context::AppContext,
        document::{GameUi, HasUi, Status, session::Session},
        game_info::GameInfo,
        input::{commands::Command, tool::Tool},
        playtest::Pace,
        shapes::{self, Thumbnail},
        tools::{self, layout_editor::LayoutEditor},
    },
};

/// The most people who can play at once.
const MAX_PLAYERS: usize = 1;

/// The editor and the playtest of one open city.
#[derive(Default)]
pub(crate) struct ContagionUi {
    editor: LayoutEditor<Level>,
    playtest: CityPlaytest,
}

impl ContagionUi {
    /// Returns whether the editor is on show, and has a use for a command.
    fn is_for_editor(&self, command: Command, session: &Session<Contagion>) -> bool {
        session.playtest.is_none() && self.editor.can_run(command)
    }
}

impl HasUi for Contagion {
    type Ui = ContagionUi;
}

impl GameUi for ContagionUi {
    type Game = Contagion;
    type Settings = NoSettings;

    const PACE: Pace<Input> = Pace::Frames(Input::WAIT);
    const INFO: &'static GameInfo = GAME_INFO;

    fn new(_: &Level) -> Self {
        Self::default()
    }

    fn preview(_: &Context, level: &Level) -> (Thumbnail, String) {
        let food = level.layout.cells_with(|thing| matches!(thing, Thing::Food(_))).count();
        let summary = tr!("contagion-preview", size = level.layout.room.size().to_string(), food);
        (shapes::thumbnail::<Contagion>(level), summary)
    }

    fn show(&mut self, ui: &mut Ui, session: &mut Session<Contagion>, app: &mut AppContext) {
        if session.playtest.is_some() {
            self.playtest.show(ui, session, app);
        } else if HAS_EDITOR {
            self.playtest = CityPlaytest::default();
            self.editor.show(ui, session, app);
        }
    }

    fn offers(command: Command) -> bool {
        tools::offers(command)
            || command == Command::Tool(Tool::Place)
            || arcade::offers(command, MAX_PLAYERS)
    }

    fn can_run(&self, command: Command, session: &Session<Contagion>, _: &AppContext) -> bool {
        self.is_for_editor(command, session) || arcade::can_run(command, session)
    }

    fn run(
        &mut self,
        command: Command,
        ctx: &Context,
        session: &mut Session<Contagion>,
        app: &mut AppContext,
    ) {
        if self.is_for_editor(command, session) {
            let workspace = &mut app.workspace;
            self.editor.run(command, ctx, &mut session.history, &mut app.messages, workspace);
        } else {
            self.playtest.arcade.run(command, ctx, session, app);
        }
    }

    fn paste(&mut self, text: &str, session: &mut Session<Contagion>, app: &mut AppContext) {
        let workspace = &mut app.workspace;
        self.editor.room_editor.paste(text, &mut session.history, &mut app.messages, workspace);
    }

    fn finish_gesture(&mut self, session: &mut Session<Contagion>) {
        self.editor.finish_gesture(&mut session.history);
    }

    fn has_dialog(&self) -> bool {
        self.playtest.shows_card() || self.editor.room_editor.has_dialog()
    }

    fn status(&self, session: &Session<Contagion>, app: &AppContext) -> Status {
        self.editor.status(session, &app.commands.keymap, &app.workspace.toolbox, GAME_INFO)
    }
}
