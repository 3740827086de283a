//! The game as the window sees it: a tab that shows the editor or a playtest, and runs commands.

use egui::{Context, Ui};

use super::{
    editor::Editor,
    info::{INFO, info_for},
    play::PlayView,
    settings::BlocksSettings,
};
use crate::{
    games::blocks::rules::{Blocks, Goal, Input, Level, Rules},
    ui::{
        HAS_EDITOR, arcade,
        context::AppContext,
        document::{GameUi, HasUi, Status, session::Session},
        game_info::GameInfo,
        input::commands::{Command, Control, ExtraButton},
        playtest::Pace,
        shapes::Thumbnail,
    },
};

/// The command for a half turn, which only this game has.
const HALF_TURN: Command = Command::ExtraButton(ExtraButton::HalfTurn);

/// The editor and the playtest of one tab.
#[derive(Default)]
pub(crate) struct BlocksUi {
    editor: Editor,
    play: PlayView,
}

impl HasUi for Blocks {
    type Ui = BlocksUi;
}

impl GameUi for BlocksUi {
    type Game = Blocks;
    type Settings = BlocksSettings;

    const PACE: Pace<Input> = Pace::Frames(Input::WAIT);
    const INFO: &'static GameInfo = INFO;

    fn new(_: &Level) -> Self {
        Self::default()
    }

    fn info_for(level: &Level) -> &'static GameInfo {
        info_for(level.rules)
    }

    fn must_be_won(level: &Level) -> bool {
        level.goal != Goal::Endless
    }

    fn preview(_: &Context, level: &Level) -> (Thumbnail, String) {
        let summary = format!("{} · {}", rules_name(level.rules), level.goal.instruction());
        (super::preview::thumbnail(level), summary)
    }

    fn show(&mut self, ui: &mut Ui, session: &mut Session<Blocks>, app: &mut AppContext) {
        if session.playtest.is_some() {
            self.play.show(ui, session, app);
        } else if HAS_EDITOR {
            self.editor.show(ui, session, app);
        }
    }

    fn offers(command: Command) -> bool {
        // The game has one player.
        Editor::handles(command) || command == HALF_TURN || arcade::offers(command, 1)
    }

    fn can_run(&self, command: Command, session: &Session<Blocks>, _: &AppContext) -> bool {
        if command == HALF_TURN {
            let is_modern = session.history.level().rules == Rules::Modern;
            return is_modern && arcade::can_run(Command::Player(0, Control::Fire), session);
        }
        let is_editing = session.playtest.is_none();
        (is_editing && self.editor.can_run(command)) || arcade::can_run(command, session)
    }

    fn run(
        &mut self,
        command: Command,
        ctx: &Context,
        session: &mut Session<Blocks>,
        app: &mut AppContext,
    ) {
        if HAS_EDITOR && session.playtest.is_none() && Editor::handles(command) {
            self.editor.run(command, ctx, &mut session.history, &mut app.messages);
        } else {
            self.play.run(command, ctx, session, app);
        }
    }

    fn paste(&mut self, text: &str, session: &mut Session<Blocks>, app: &mut AppContext) {
        self.editor.paste(text, &mut session.history, &mut app.messages);
    }

    fn finish_gesture(&mut self, session: &mut Session<Blocks>) {
        self.editor.finish_gesture(&mut session.history);
    }

    fn has_dialog(&self) -> bool {
        self.play.has_dialog()
    }

    fn status(&self, session: &Session<Blocks>, app: &AppContext) -> Status {
        let level = session.history.level();
        if session.playtest.is_some() {
            return Status::of_playtest(
                info_for(level.rules),
                &app.commands.keymap,
                rules_name(level.rules).into(),
            );
        }
        Status {
            mode: tr!("blocks-mode-stack"),
            hints: self.editor.hints().into(),
            figures: tr!("blocks-count-cells", count = level.stack.count()),
        }
    }
}

/// Returns the name of a set of rules, where it stands by itself.
fn rules_name(rules: Rules) -> &'static str {
    match rules {
        Rules::Modern => tr!("blocks-modern-rules"),
        Rules::Classic => tr!("blocks-classic-rules"),
    }
}
