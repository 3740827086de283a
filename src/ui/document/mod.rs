//! One open level of any game.

pub(crate) mod files;
mod game_ui;
pub(crate) mod session;
mod tab;

use game_ui::LevelOf;
pub(crate) use game_ui::{GameUi, HasUi, Status};
use std::sync::atomic::{AtomicU64, Ordering};
pub(crate) use tab::{ExportWork, LevelText, Tab};

use egui::{Context, Ui};

use super::{
    cartridge::{Cartridge, Contest},
    context::{AppContext, Page},
    input::commands::{Command, Target},
    playtest::{Pace, Playtest},
    recording::Recording,
    shapes::{self, Thumbnail},
};
use crate::{
    engine::{
        Game, Problem,
        wording::{capitalised, counted},
    },
    formats::{FileText, FormatError, LevelFormat, LevelInfo, replay},
    picture::Art,
    profile::records::{LevelKey, RecordsError, Seat},
};
use session::{Provenance, Session};

pub(crate) struct Document<U: GameUi> {
    pub session: Session<U::Game>,
    pub editor: U,
    id: u64,
    last_snapshot: Option<LevelOf<U>>,
}

impl<U: GameUi> Document<U> {
    pub fn new(level: LevelOf<U>) -> Self {
        let editor = U::new(&level);
        let session = Session::new(level, U::PACE);
        static TABS_MADE: AtomicU64 = AtomicU64::new(0);
        Self { session, editor, id: TABS_MADE.fetch_add(1, Ordering::Relaxed), last_snapshot: None }
    }

    fn keep_record(&mut self, ctx: &Context, app: &mut AppContext) {
        let Some(playtest) = &mut self.session.playtest else { return };
        let number = playtest.recording.row().map(|row| row.ticket.number);
        match (playtest.keep_record(app, U::seats), number) {
            (Ok(false), _) => return,
            (Ok(true), _) => {}
            (Err(RecordsError::MovedOn), Some(number)) => {
                let outcome = self.open_record(number, app).err();
                let outcome =
                    outcome.unwrap_or("The board now shows the game as it is stored.".into());
                app.messages.alert(
                    "That move was not stored",
                    format!("Another window has played on in game {number}. {outcome}"),
                );
            }
            (Err(error), _) => {
                let key = app.commands.keymap.hint(Command::SaveReplay);
                app.messages.alert(
                    "The game was not stored",
                    format!("{}. {key} saves it as a replay.", capitalised(&error.to_string())),
                );
            }
        }
        ctx.request_repaint();
    }
}

impl<U: GameUi> Tab for Document<U> {
    fn id(&self) -> u64 {
        self.id
    }

    fn level_notes(&self) -> &str {
        U::Game::level_notes(self.session.history.level())
    }

    fn cartridge(&self) -> &'static Cartridge {
        U::CARTRIDGE
    }

    fn level_key(&self) -> LevelKey {
        LevelKey::of::<U::Game>(self.session.history.committed())
    }

    fn first_error(&self) -> Option<Problem> {
        U::Game::check(self.session.history.committed()).into_iter().find(Problem::is_error)
    }

    fn begin_match(&mut self, seats: Vec<Seat>, app: &mut AppContext) {
        self.session.start_from(None, &mut app.messages);
        if let Some(playtest) = &mut self.session.playtest {
            playtest.recording = Recording::of_new_match(seats);
        }
    }

    fn open_record(&mut self, number: i64, app: &mut AppContext) -> Result<(), String> {
        let (row, text) =
            app.records.game(U::Game::ID, number).map_err(|error| error.to_string())?;
        let timeline = FileText::new(&text).and_then(|text| Self::timeline_of(&text));
        let mut timeline =
            timeline.map_err(|error| format!("game {number} cannot be read: {error}"))?;
        // A level that has been edited since is not thrown away.
        if self.session.history.committed() != timeline.level() && self.session.history.len() == 0 {
            *self = Self { id: self.id, ..Self::new(timeline.level().clone()) };
        }
        let goes_on = !row.is_finished && matches!(U::CARTRIDGE.contest, Contest::Matches(_));
        let mut playtest = if !goes_on {
            Playtest::watching(timeline, U::PACE)
        } else {
            timeline.seek(usize::MAX);
            Playtest::new(timeline, U::PACE)
        };
        playtest.recording = Recording::of_stored(row, goes_on);
        self.session.playtest = Some(playtest);
        Ok(())
    }

    fn level_name(&self) -> &str {
        U::Game::level_name(self.session.history.level())
    }

    fn provenance(&self) -> &Provenance {
        &self.session.provenance
    }

    fn provenance_mut(&mut self) -> &mut Provenance {
        &mut self.session.provenance
    }

    fn is_modified(&self) -> bool {
        self.session.history.is_modified()
    }

    fn is_untouched(&self) -> bool {
        self.session.history.len() == 0 && !self.is_playing() && !self.is_modified()
    }

    fn is_playing(&self) -> bool {
        self.session.playtest.is_some()
    }

    fn level_text(&self) -> String {
        U::Game::write_level(self.session.history.committed())
    }

    fn replay_text(&self) -> Option<String> {
        Some(replay::write(&self.session.playtest.as_ref()?.timeline().to_replay()))
    }

    fn mark_saved(&mut self) {
        self.session.history.mark_saved();
    }

    fn mark_unsaved(&mut self) {
        self.session.history.mark_unsaved();
    }

    fn has_unsaved_work(&self) -> bool {
        let history = &self.session.history;
        history.is_modified() || history.level() != history.committed()
    }

    fn snapshot(&mut self, forced: bool) -> Option<LevelText> {
        let level = Some(self.session.history.level())
            .filter(|&level| forced || self.last_snapshot.as_ref() != Some(level))?;
        let level = self.last_snapshot.insert(level.clone()).clone();
        Some(Box::new(move || U::Game::write_level(&level)))
    }

    fn replace_level(&mut self, text: &str, step: &str) -> Result<Vec<Problem>, FormatError> {
        let loaded = U::Game::read_level(&FileText::new(text)?)?;
        self.settle();
        self.session.history.edit(step, |level| *level = loaded.level);
        Ok(loaded.leftovers)
    }

    fn export(&self, target: Target) -> ExportWork {
        self.prepare_export(target)
    }

    fn preview(&self, ctx: &Context) -> (Thumbnail, String) {
        match self.session.playtest.as_ref().map(Playtest::timeline) {
            // The games in one file all start alike, so each is known by its end.
            Some(timeline) if matches!(U::PACE, Pace::Turns) => {
                let last = timeline.state_at(timeline.len());
                let caption =
                    [counted(timeline.len(), "turn"), U::Game::outcome(&last).summary].join(" · ");
                (
                    shapes::picture(
                        U::Game::scenery(timeline.level()),
                        U::Game::draw_state(&last, &[]),
                    ),
                    caption,
                )
            }
            _ => U::preview(ctx, self.session.history.level()),
        }
    }

    fn show(&mut self, ui: &mut Ui, app: &mut AppContext) {
        let Session { history, playtest, .. } = &mut self.session;
        playtest.iter_mut().for_each(|playtest| playtest.follow(history.committed()));
        self.editor.show(ui, &mut self.session, app);
        self.keep_record(ui, app);
    }

    fn offers(&self, command: Command) -> bool {
        match command {
            Command::Undo
            | Command::Redo
            | Command::SaveReplay
            | Command::PauseMenu
            | Command::Rename
            | Command::Export(Target::Picture(_)) => true,
            Command::Statistics => U::CARTRIDGE.statistics.is_some(),
            Command::Export(Target::Level(extension)) => {
                Self::export_extensions().contains(&extension)
            }
            _ if command.game_info().is_some() => U::commands().contains(&command),
            _ => session::offers(command) || U::offers(command),
        }
    }

    fn is_on(&self, command: Command, app: &AppContext) -> Option<bool> {
        U::is_on(command, app)
    }

    fn can(&self, command: Command, app: &AppContext) -> bool {
        let history = &self.session.history;
        match command {
            Command::Undo => history.applied() > 0 || history.level() != history.committed(),
            Command::Redo => history.applied() < history.len(),
            Command::SaveReplay | Command::PauseMenu => self.is_playing(),
            Command::Rename => !self.is_playing(),
            Command::Statistics | Command::Export(_) => self.offers(command),
            _ if command.game_info().is_some() && !self.offers(command) => false,
            _ => self.editor.can(command, &self.session, app),
        }
    }

    fn run(&mut self, command: Command, ctx: &Context, app: &mut AppContext) {
        match command {
            Command::Undo => self.session.history.undo(),
            Command::Redo => self.session.history.redo(),
            Command::Rename => {
                app.workspace.page = Page::First;
                app.workspace.wants_name = true;
            }
            _ => self.editor.run(command, ctx, &mut self.session, app),
        }
    }

    fn paste(&mut self, text: &str, app: &mut AppContext) {
        self.editor.paste(text, &mut self.session, app);
    }

    fn settle(&mut self) {
        self.editor.settle(&mut self.session);
    }

    fn has_dialog(&self) -> bool {
        self.editor.has_dialog()
    }

    fn status(&self, app: &AppContext) -> Status {
        self.editor.status(&self.session, app)
    }
}
