//! Grand Prix as the window sees it: a track editor, or a race during a playtest.

use egui::{Context, Ui};

use super::{
    drivers,
    editor::TrackEditor,
    info::GAME_INFO,
    race::{BestLap, RaceScreen},
    settings::{Garage, GrandPrixSettings},
};
use crate::{
    games::grand_prix::rules::{GrandPrix, Input, Level, Track},
    language::Phrase,
    profile::{Settings, records::Seat},
    ui::{
        HAS_EDITOR, arcade,
        context::AppContext,
        document::{GameUi, HasUi, Status, session::Session},
        game_info::GameInfo,
        input::commands::Command,
        playtest::Pace,
        questions::Answerer,
        shapes::{self, Thumbnail},
    },
};

/// The most people who can race at one keyboard.
const MOST_PLAYERS: usize = 2;
/// The hints in the status bar while a track is being edited.
const EDITOR_HINTS: Phrase = phrase!("grand-prix-editor-hints");

/// The state of one tab's editor and race.
pub(crate) struct GrandPrixUi {
    editor: TrackEditor,
    race: RaceScreen,
}

impl HasUi for GrandPrix {
    type Ui = GrandPrixUi;
}

impl GameUi for GrandPrixUi {
    type Game = GrandPrix;
    type Settings = GrandPrixSettings;

    const PACE: Pace<Input> = Pace::Frames(Input::WAIT);
    const INFO: &'static GameInfo = GAME_INFO;
    const QUESTIONS: &'static [Answerer] = &[Answerer::of::<BestLap>()];

    fn new(level: &Level) -> Self {
        Self { editor: TrackEditor::new(level), race: RaceScreen::default() }
    }

    fn swap_caches(&mut self, other: &mut Self) {
        self.editor.swap_surveys(&mut other.editor);
    }

    fn seats(_: &Level, settings: &Settings) -> Vec<Seat> {
        drivers::seats(settings)
    }

    fn must_be_won(_: &Level) -> bool {
        false
    }

    fn preview(_: &Context, level: &Level) -> (Thumbnail, String) {
        let metres = Track::new(level).map_or(0, |track| track.length as usize);
        let caption = tr!("grand-prix-preview", metres, laps = level.laps);
        (shapes::thumbnail::<GrandPrix>(level), caption)
    }

    fn show(&mut self, ui: &mut Ui, session: &mut Session<GrandPrix>, app: &mut AppContext) {
        if session.playtest.is_some() {
            self.race.show(ui, session, app);
        } else if HAS_EDITOR {
            self.race = RaceScreen::default();
            self.editor.show(ui, session, app);
        }
    }

    fn offers(command: Command) -> bool {
        TrackEditor::handles(command) || arcade::offers(command, MOST_PLAYERS)
    }

    fn can_run(&self, command: Command, session: &Session<GrandPrix>, app: &AppContext) -> bool {
        let has_second_player = Garage::of(&app.settings).rival.is_person();
        if is_for_editor(command, session) {
            return self.editor.can_run(command);
        }
        arcade::can_run_with_second_player(command, session, has_second_player)
    }

    fn run(
        &mut self,
        command: Command,
        ctx: &Context,
        session: &mut Session<GrandPrix>,
        app: &mut AppContext,
    ) {
        if is_for_editor(command, session) {
            self.editor.run(command, ctx, &mut session.history, &mut app.messages);
        } else {
            self.race.run(command, ctx, session, app);
        }
    }

    fn paste(&mut self, text: &str, session: &mut Session<GrandPrix>, app: &mut AppContext) {
        self.editor.paste(text, &mut session.history, &mut app.messages);
    }

    fn finish_gesture(&mut self, session: &mut Session<GrandPrix>) {
        self.editor.finish_gesture(&mut session.history);
    }

    fn has_dialog(&self) -> bool {
        self.race.shows_garage()
    }

    fn status(&self, session: &Session<GrandPrix>, app: &AppContext) -> Status {
        let figures = tr!("grand-prix-count-points", count = session.history.level().knots.len());
        if session.playtest.is_some() {
            return Status::of_playtest(GAME_INFO, &app.commands.keymap, figures);
        }
        Status { mode: tr!("grand-prix-editor-track"), hints: EDITOR_HINTS.into(), figures }
    }
}

/// Returns whether the editor is on show and handles a command.
fn is_for_editor(command: Command, session: &Session<GrandPrix>) -> bool {
    HAS_EDITOR && session.playtest.is_none() && TrackEditor::handles(command)
}
