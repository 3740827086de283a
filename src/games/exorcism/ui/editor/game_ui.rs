//! Exorcism's implementation of [`GameUi`], through which the window shows and drives its tabs.

use egui::{Context, Ui};

use super::state::ExorcismUi;
use crate::{
    formats::BuiltInLevels,
    games::exorcism::{
        rules::{Exorcism, Input, Level, State, script::edit},
        ui::{
            command_list::ExorcismCommand, info::GAME_INFO, play, preview,
            settings::ExorcismSettings, switches, tools::TOOL_GROUPS,
        },
    },
    ui::{
        HAS_EDITOR,
        canvas::Gesture,
        context::AppContext,
        document::{GameUi, HasUi, Status, session::Session},
        game_info::GameInfo,
        input::commands::{Command, GameCommand},
        playtest::Pace,
        questions::Answerer,
        shapes::Thumbnail,
        tools,
    },
};

/// The name of the built-in level that a first start shows.
const WELCOME_LEVEL: &str = "Cloister";

impl HasUi for Exorcism {
    type Ui = ExorcismUi;
}

impl GameUi for ExorcismUi {
    type Game = Exorcism;
    type Settings = ExorcismSettings;

    const PACE: Pace<Input> = Pace::Steps(Input::WAIT);
    const INTRODUCES_LEVEL: bool = true;
    const QUESTIONS: &'static [Answerer] = &[Answerer::of::<play::HasNoWin>()];
    const HAS_DEATHS: bool = true;
    const INFO: &'static GameInfo = GAME_INFO;

    fn new(level: &Level) -> Self {
        Self::open(level)
    }

    fn swap_caches(&mut self, other: &mut Self) {
        std::mem::swap(&mut self.cache, &mut other.cache);
    }

    /// Returns the starter, with its script in the window's language.
    fn new_level() -> Level {
        let starter = Exorcism::starter();
        Level { script: edit::for_reader(&starter.script).into(), ..starter }
    }

    /// Returns the welcome level with its script in the window's language, and without its pin,
    /// which the user's first scribble would break.
    fn welcome_level() -> Level {
        let mut levels = Exorcism::SHIPPED.iter().filter_map(|text| Level::from_ron(text).ok());
        let welcome = levels.find(|level| level.name() == WELCOME_LEVEL);
        let welcome = welcome.unwrap_or_else(Exorcism::starter);
        let comment = message!("exorcism-welcome-comment");
        let script = edit::for_reader(&welcome.script).replace(&comment.english(), &comment.text());
        Level { script: script.into(), pins: Default::default(), ..welcome }
    }

    fn must_be_won(level: &Level) -> bool {
        level.goal.is_some()
    }

    fn par(level: &Level) -> Option<usize> {
        level.goal?.par
    }

    fn dead_players(state: &State) -> usize {
        state.players().len() - state.living_players().count()
    }

    fn is_for_players(command: Command) -> bool {
        ExorcismCommand::of(command) == Some(ExorcismCommand::Look)
    }

    fn needs_attempts(command: Command) -> bool {
        matches!(ExorcismCommand::of(command), Some(ExorcismCommand::Overlay(it)) if it.is_of_players())
    }

    fn hint_command() -> Option<Command> {
        Some(ExorcismCommand::Hint.into())
    }

    fn preview(ctx: &Context, level: &Level) -> (Thumbnail, String) {
        let players = tr!("exorcism-name-players", count = level.players.get());
        (preview::thumbnail(ctx, level), format!("{} · {players}", level.room.size()))
    }

    fn show(&mut self, ui: &mut Ui, session: &mut Session<Exorcism>, app: &mut AppContext) {
        self.update(ui, session, app);
        self.lay_out(ui, session, app);
    }

    fn commands() -> impl Iterator<Item = Command> {
        let tools = TOOL_GROUPS.iter().copied().flatten().map(|&tool| Command::Tool(tool));
        tools.chain(ExorcismCommand::commands())
    }

    fn offers(command: Command) -> bool {
        matches!(
            command,
            Command::Player(..) | Command::NextProblem | Command::RealTime | Command::Pin
        ) || tools::offers(command)
    }

    fn is_on(command: Command, app: &AppContext) -> Option<bool> {
        switches::is_on(command, &app.settings, &app.workspace)
    }

    fn can_run(&self, command: Command, session: &Session<Exorcism>, app: &AppContext) -> bool {
        match ExorcismCommand::of(command) {
            Some(own) if app.workspace.is_from_console && !own.is_part_of_play() => false,
            Some(own) => self.can_run_own(own, session),
            None => self.can_run_shared(command, session),
        }
    }

    fn run(
        &mut self,
        command: Command,
        ctx: &Context,
        session: &mut Session<Exorcism>,
        app: &mut AppContext,
    ) {
        self.cache.refresh(session.history.level());
        match ExorcismCommand::of(command) {
            Some(own) if HAS_EDITOR => self.run_own(own, ctx, session, app),
            // Without the editor, the only one of Exorcism's own commands that can run is a switch.
            Some(own) => switches::toggle(own, &mut app.settings, &mut app.workspace),
            None => self.run_shared(command, ctx, session, app),
        }
    }

    fn paste(&mut self, text: &str, session: &mut Session<Exorcism>, app: &mut AppContext) {
        self.room.paste(text, &mut session.history, &mut app.messages, &mut app.workspace);
    }

    fn finish_gesture(&mut self, session: &mut Session<Exorcism>) {
        self.end_gesture(Gesture::FINISH, &mut session.history);
    }

    fn has_dialog(&self) -> bool {
        self.room.has_dialog()
            || self.gallery.is_some()
            || self.suggestions.is_some()
            || self.stamp_dialog.is_some()
    }

    fn status(&self, session: &Session<Exorcism>, app: &AppContext) -> Status {
        let keymap = &app.commands.keymap;
        let regions = tr!("exorcism-editor-regions", count = self.cache.regions.count());
        let status = self.room.status(keymap, &app.workspace.toolbox, regions);
        if self.tools_are_active(session) {
            return status;
        }
        let controls = play::describe_controls(0, keymap);
        let back = keymap.hint(Command::StepBack);
        let leave = keymap.hint(Command::Cancel);
        if session.playtest.is_some() {
            let pause = keymap.hint(Command::PlayPause);
            let hints = tr!("exorcism-editor-playtest-hints", controls, back, pause, leave);
            Status { mode: tr!("exorcism-editor-playtest"), hints, ..status }
        } else {
            let hints = tr!("exorcism-editor-recording-hints", controls, back, leave);
            Status { mode: tr!("exorcism-editor-recording"), hints, ..status }
        }
    }
}
