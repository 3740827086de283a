//! The game as the window sees it. Each call goes to the editor or to the playtest.
//!
//! A *floor* is a level: one storey of the building. The `Mission` in the settings holds the
//! players' characters.

use egui::{Context, Ui};

use super::{
    info::GAME_INFO,
    keys::OPEN_NOTEBOOK,
    playtest::FloorPlaytest,
    settings::{Mission, QuarantineSettings},
};
use crate::{
    games::quarantine::rules::{Breed, Input, Level, Quarantine, Ruleset, State, Thing},
    profile::{Settings, progress::Progress, records::Seat},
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
const MAX_PLAYERS: usize = 2;

/// The editor and the playtest of one open floor.
#[derive(Default)]
pub(crate) struct QuarantineUi {
    editor: LayoutEditor<Level>,
    playtest: FloorPlaytest,
}

impl QuarantineUi {
    /// Returns whether the editor is on show, and has a use for a command.
    fn is_for_editor(&self, command: Command, session: &Session<Quarantine>) -> bool {
        session.playtest.is_none() && self.editor.can_run(command)
    }
}

impl HasUi for Quarantine {
    type Ui = QuarantineUi;
}

impl GameUi for QuarantineUi {
    type Game = Quarantine;
    type Settings = QuarantineSettings;

    const PACE: Pace<Input> = Pace::Frames(Input::WAIT);
    const INFO: &'static GameInfo = GAME_INFO;
    const HAS_CHAINS: bool = true;

    fn new(_: &Level) -> Self {
        Self::default()
    }

    fn seats(_: &Level, settings: &Settings) -> Vec<Seat> {
        let mut seats = vec![Seat::chosen(settings.player)];
        if Mission::of(settings).second.is_some() {
            seats.push(Seat::guest());
        }
        seats
    }

    /// Returns, as RON, the score, ammunition and clues that a cleared floor passes to the next.
    fn carry_out(&self, state: &State) -> Option<String> {
        ron::to_string(&self.playtest.progress.after(state)).ok()
    }

    /// Takes what [`Self::carry_out`] gave for the floor before. Text that cannot be read carries
    /// nothing.
    fn carry_in(&mut self, carried: &str) {
        self.playtest.progress = ron::from_str(carried).unwrap_or_default();
    }

    /// Adds to a player's progress the floors that were reached in an earlier release, which kept
    /// them in the settings.
    fn inherit_progress(settings: &Settings, progress: &mut Progress) {
        for (floor, carried) in Mission::of(settings).released_campaigns() {
            progress.note_reached(&[floor], 0, ron::to_string(&carried).ok().as_deref());
        }
    }

    fn preview(_: &Context, level: &Level) -> (Thumbnail, String) {
        // What should be a surprise is left out of the picture: any boss, and in a blackout all that
        // has to be found in the dark.
        let is_secret = |thing: &Thing| match thing {
            Thing::Infected(Breed::Boss) => true,
            Thing::Start | Thing::Exit => false,
            _ => level.rules == Ruleset::Blackout && !thing.is_door() && !thing.is_source(),
        };
        let mut shown = level.clone();
        for cell in level.layout.cells_with(is_secret) {
            shown.layout.replace(cell, None);
        }
        let summary = tr!("quarantine-preview", quota = level.quota, menace = level.menace);
        (shapes::thumbnail::<Quarantine>(&shown), summary)
    }

    fn show(&mut self, ui: &mut Ui, session: &mut Session<Quarantine>, app: &mut AppContext) {
        if session.playtest.is_some() {
            self.playtest.show(ui, session, app);
        } else if HAS_EDITOR {
            self.playtest = FloorPlaytest::default();
            self.editor.show(ui, session, app);
        }
    }

    fn offers(command: Command) -> bool {
        tools::offers(command)
            || command == Command::Tool(Tool::Place)
            || arcade::offers(command, MAX_PLAYERS)
    }

    fn can_run(&self, command: Command, session: &Session<Quarantine>, app: &AppContext) -> bool {
        let has_second = Mission::of(&app.settings).second.is_some();
        self.is_for_editor(command, session)
            || arcade::can_run_with_second_player(command, session, has_second)
    }

    fn run(
        &mut self,
        command: Command,
        ctx: &Context,
        session: &mut Session<Quarantine>,
        app: &mut AppContext,
    ) {
        if self.is_for_editor(command, session) {
            let workspace = &mut app.workspace;
            self.editor.run(command, ctx, &mut session.history, &mut app.messages, workspace);
        } else if command == OPEN_NOTEBOOK {
            self.playtest.open_notebook();
        } else {
            self.playtest.arcade.run(command, ctx, session, app);
        }
    }

    fn paste(&mut self, text: &str, session: &mut Session<Quarantine>, app: &mut AppContext) {
        let workspace = &mut app.workspace;
        self.editor.room_editor.paste(text, &mut session.history, &mut app.messages, workspace);
    }

    fn finish_gesture(&mut self, session: &mut Session<Quarantine>) {
        self.editor.finish_gesture(&mut session.history);
    }

    fn has_dialog(&self) -> bool {
        self.playtest.shows_card() || self.editor.room_editor.has_dialog()
    }

    fn status(&self, session: &Session<Quarantine>, app: &AppContext) -> Status {
        self.editor.status(session, &app.commands.keymap, &app.workspace.toolbox, GAME_INFO)
    }
}
