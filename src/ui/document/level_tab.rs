//! A tab that holds one game's level, with its editor.

use std::{any::Any, sync::Arc};

use egui::{Context, Ui};

use super::{
    ExportWork, Finish, GameUi, LevelSnapshot, Moment, NewAttempt, Status, Tab, TabMaker, Terms,
    attempt_tracker::AttemptTracker,
    game_ui::LevelOf,
    loaded_game::Clash,
    next_tab_id,
    playing::{belongs_to_play, fresh_finish, has_floating_card, is_for_end_card},
    session::{self, Provenance, Session},
    tab::PictureWork,
};
use crate::{
    analysis::Analysis,
    engine::{Game, GameResult, Job, Problem, Setup},
    formats::{
        FormatError, LevelFormat, LevelInfo, Notation,
        attempts::{Attempt, Ending},
        replay,
    },
    language::Message,
    profile::records::{LevelKey, Seat},
    ui::{
        HAS_EDITOR,
        context::{AppContext, Page},
        game_info::GameInfo,
        input::commands::{Command, ExportTarget},
        playtest::Playtest,
        recording::Recording,
        records::{RecordsQueue, Reply},
        shapes::Thumbnail,
    },
};

/// One open level, with the editor of its game. The window sees it as a [`Tab`].
pub(crate) struct Document<U: GameUi> {
    pub session: Session<U::Game>,
    pub editor: U,
    /// The number that tells it from every other document in this run.
    id: u64,
    /// The level that [`Tab::snapshot`] returned last.
    last_snapshot: Option<LevelOf<U>>,
    /// A match in which another window has played on, while its stored version is read again.
    pub(super) clash: Option<Clash<U::Game>>,
    /// The game that a person has just played to its end, until it is taken.
    finish: Option<Finish>,
    /// What divides the play in this tab into attempts.
    attempt_tracker: AttemptTracker<U>,
}

impl<U: GameUi> Document<U> {
    /// Returns a document for a level, with no file and no undo steps.
    pub fn new(level: LevelOf<U>) -> Self {
        Self {
            editor: U::new(&level),
            session: Session::new(level, U::PACE),
            id: next_tab_id(),
            last_snapshot: None,
            clash: None,
            finish: None,
            attempt_tracker: AttemptTracker::default(),
        }
    }

    /// Resets the document to a new one for another level, and keeps only its id.
    pub(super) fn start_over(&mut self, level: LevelOf<U>) {
        *self = Self { id: self.id, ..Self::new(level) };
    }

    /// Shows a game that was played elsewhere, in place of any playtest.
    fn replace_playtest(
        &mut self,
        playtest: Option<Playtest<U::Game>>,
        ctx: &Context,
        app: &mut AppContext,
    ) {
        // The editor forgets its last game, and gets ready for a new one, as it starts a playtest.
        if self.is_playing() {
            self.run(Command::Playtest, ctx, app);
        }
        self.run(Command::Playtest, ctx, app);
        self.session.playtest = playtest;
    }

    /// Returns whether a command is for the card that ends the game.
    fn is_for_end_card(&self, command: Command) -> bool {
        let playtest = self.session.playtest.as_ref();
        playtest.is_some_and(|playtest| is_for_end_card::<U>(command, playtest))
    }

    /// Returns whether the document makes the game's pins. Otherwise its editor does, if it has any.
    fn makes_pins() -> bool {
        HAS_EDITOR && U::Game::PINS.is_some()
    }
}

impl<U: GameUi> Tab for Document<U> {
    fn id(&self) -> u64 {
        self.id
    }

    fn info(&self) -> &'static GameInfo {
        U::info_for(self.session.history.level())
    }

    fn level_name(&self) -> &str {
        U::Game::level_name(self.session.history.level())
    }

    fn level_notes(&self) -> &str {
        U::Game::level_notes(self.session.history.level())
    }

    fn level_key(&self) -> LevelKey {
        LevelKey::of::<U::Game>(self.session.history.committed())
    }

    fn table_key(&self) -> LevelKey {
        let playtest = self.session.playtest.as_ref();
        let variant = playtest.and_then(|playtest| U::Game::variant_played(playtest.state()));
        variant.map_or_else(|| self.level_key(), |level| LevelKey::of::<U::Game>(&level))
    }

    fn first_error(&self) -> Option<Problem> {
        // A full check would also run the game's solver, which finds only warnings.
        let refusal = U::Game::start(self.session.history.committed(), Setup::default()).err()?;
        refusal.problems().first().cloned()
    }

    fn preview(&self, ctx: &Context) -> (Thumbnail, String) {
        self.make_preview(ctx)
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

    fn has_unsaved_work(&self) -> bool {
        self.is_modified() || self.session.history.has_changed_draft()
    }

    fn is_untouched(&self) -> bool {
        let has_game = self.is_playing() || self.session.can_run(Command::Resume);
        self.session.history.step_count() == 0 && !has_game && !self.has_unsaved_work()
    }

    fn mark_saved(&mut self) {
        self.session.history.mark_saved();
    }

    fn mark_unsaved(&mut self) {
        self.session.history.mark_unsaved();
    }

    fn level_text(&self) -> String {
        U::Game::write_level(self.session.history.committed())
    }

    fn replay_text(&self) -> Option<String> {
        let playtest = self.session.playtest.as_ref()?;
        Some(replay::write(&playtest.timeline().to_replay()))
    }

    fn replay_so_far(&self) -> Option<String> {
        let timeline = self.session.playtest.as_ref()?.timeline();
        Some(replay::write(&timeline.replay_until(timeline.cursor()).0))
    }

    fn state_json(&self) -> Option<String> {
        let state = self.session.playtest.as_ref()?.state();
        serde_json::to_string(&U::Game::state_json(state)).ok()
    }

    fn snapshot(&mut self, forced: bool) -> Option<LevelSnapshot> {
        let level = self.session.history.level();
        if !forced && self.last_snapshot.as_ref() == Some(level) {
            return None;
        }
        self.last_snapshot = Some(level.clone());
        let copy = level.clone();
        Some(Box::new(move || U::Game::write_level(&copy)))
    }

    fn copier(&self) -> TabMaker {
        let level = self.session.history.committed().clone();
        Arc::new(move || Ok(Box::new(Self::new(level.clone()))))
    }

    fn has_same_content(&self, other: &dyn Tab) -> bool {
        let Some(other) = (other as &dyn Any).downcast_ref::<Self>() else { return false };
        let is_same_game = match (&self.session.playtest, &other.session.playtest) {
            (Some(ours), Some(theirs)) => {
                let ours = ours.timeline();
                let theirs = theirs.timeline();
                ours.setup() == theirs.setup() && ours.inputs() == theirs.inputs()
            }
            (None, None) => true,
            _ => false,
        };
        is_same_game && self.session.history.committed() == other.session.history.committed()
    }

    fn replace_level(&mut self, other: &mut dyn Tab, step_name: Message) -> bool {
        let Some(other) = (other as &mut dyn Any).downcast_mut::<Self>() else { return false };
        self.finish_gesture();
        let replacement = other.session.history.committed();
        self.session.history.edit(step_name, |level| level.clone_from(replacement));
        self.editor.swap_caches(&mut other.editor);
        true
    }

    fn duplicate(&self) -> Box<dyn Tab> {
        let mut level = self.session.history.committed().clone();
        let original = Message::of_level_words(U::Game::level_name(&level).trim());
        let name = tr!("document-name-of-copy", original);
        U::Game::set_level_name(&mut level, name.trim_start());
        let mut copy = Self::new(level);
        copy.mark_unsaved();
        Box::new(copy)
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn export(&self, target: ExportTarget) -> ExportWork {
        self.prepare_export(target)
    }

    fn is_playing(&self) -> bool {
        self.session.playtest.is_some()
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn has_unfinished_game(&self) -> bool {
        self.session.playtest.as_ref().is_some_and(Playtest::is_worth_resuming)
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn store_game(&mut self, app: &AppContext) {
        if let Some(playtest) = &mut self.session.playtest {
            playtest.update_record(&app.settings, &app.records, U::seats);
        }
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn watched_game(&self) -> Option<i64> {
        let recording = &self.session.playtest.as_ref()?.recording;
        Some(recording.stored_game().filter(|_| recording.is_past_game())?.version.number)
    }

    fn terms(&self) -> Terms {
        let level = self.session.history.committed();
        let next = U::Game::next_level(level).map(str::to_owned);
        Terms {
            introduces_itself: U::INTRODUCES_LEVEL,
            must_be_won: U::must_be_won(level),
            par: U::par(level),
            next,
        }
    }

    fn result(&self) -> Option<GameResult> {
        let state = self.session.playtest.as_ref()?.state();
        U::Game::is_over(state).then(|| U::Game::outcome(state).result)
    }

    fn take_finish(&mut self) -> Option<Finish> {
        self.finish.take()
    }

    fn take_attempt(
        &mut self,
        moment: Moment,
        ctx: &Context,
        app: &AppContext,
    ) -> Option<NewAttempt> {
        self.attempt_tracker.take(self.session.playtest.as_ref()?, moment, ctx, app)
    }

    fn attempt_under_way(&self) -> Option<NewAttempt> {
        self.attempt_tracker.attempt(self.session.playtest.as_ref()?, Ending::Unfinished)
    }

    fn load_attempt(&mut self, attempt: &Attempt, job: &Job) -> Result<(), FormatError> {
        let replay = attempt.to_replay(self.session.history.committed())?;
        self.session.playtest =
            Some(Playtest::watching(Self::play_through(&replay, job)?, U::PACE));
        Ok(())
    }

    fn take_playtest(&mut self, other: &mut dyn Tab, ctx: &Context, app: &mut AppContext) {
        let Some(other) = (other as &mut dyn Any).downcast_mut::<Self>() else { return };
        self.replace_playtest(other.session.playtest.take(), ctx, app);
    }

    fn has_chains(&self) -> bool {
        U::HAS_CHAINS
    }

    fn carry_in(&mut self, carried: &str) {
        if self.session.playtest.as_ref().is_some_and(|playtest| playtest.awaits_first_input()) {
            self.editor.carry_in(carried);
        }
    }

    fn is_for_players(&self, command: Command) -> bool {
        belongs_to_play::<U>(command)
    }

    fn hint_command(&self) -> Option<Command> {
        U::hint_command()
    }

    fn begin_match(&mut self, seats: Vec<Seat>, app: &mut AppContext) {
        // `None` starts the game at the level's own start.
        self.session.start_playtest(None, &mut app.messages);
        if let Some(playtest) = &mut self.session.playtest {
            playtest.recording = Recording::of_new_match(seats);
        }
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn open_record(&self, number: i64, records: &RecordsQueue) -> Reply<Box<dyn Tab>> {
        Self::ask_for_stored_tab(number, records)
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn draw_record(&self, number: i64, app: &AppContext) -> Option<PictureWork> {
        Some(Self::draw_stored_game(number, app))
    }

    fn show(&mut self, ui: &mut Ui, app: &mut AppContext) {
        if HAS_EDITOR {
            let wants_verdict = app.settings.live_verdict && app.workspace.shows_editor();
            self.session.refresh_checks(ui, wants_verdict, &mut app.messages);
            if let Some(playtest) = self.session.take_game_to_watch() {
                self.replace_playtest(Some(playtest), ui, app);
            }
        }
        if let Some(playtest) = &mut self.session.playtest {
            playtest.follow_pins(self.session.history.committed());
            playtest.follow_level(self.session.history.committed());
        }
        self.receive_from_records(&app.records, &mut app.messages);
        if HAS_EDITOR {
            let level = self.session.history.committed();
            self.session.attempts.refresh(ui, level, U::par(level), &app.workspace.attempts);
        }
        self.editor.show(ui, &mut self.session, app);
        if let Some(playtest) = &mut self.session.playtest {
            self.finish = fresh_finish(&self.editor, playtest, &app.settings);
            playtest.update_record(&app.settings, &app.records, U::seats);
        }
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn status(&self, app: &AppContext) -> Status {
        self.editor.status(&self.session, app)
    }

    fn has_dialog(&self) -> bool {
        self.editor.has_dialog()
    }

    fn offers(&self, command: Command) -> bool {
        match command {
            Command::Undo
            | Command::Redo
            | Command::SaveReplay
            | Command::PauseMenu
            | Command::Rename
            | Command::Export(ExportTarget::Picture(_)) => true,
            Command::Pin if Self::makes_pins() => true,
            Command::LiveVerdict => HAS_EDITOR && U::Game::SIMULATION.is_some(),
            Command::NextLevel => U::HAS_CHAINS,
            Command::EndCard => has_floating_card::<U>(),
            Command::Statistics => U::INFO.statistics.is_some(),
            Command::Export(ExportTarget::Level(extension)) => {
                Self::export_extensions().contains(&extension)
            }
            _ if U::needs_attempts(command) => !self.session.attempts.is_empty(),
            _ if command.game_command_info().is_some() => U::commands().any(|own| own == command),
            _ => session::offers(command) || U::offers(command),
        }
    }

    fn is_on(&self, command: Command, app: &AppContext) -> Option<bool> {
        U::is_on(command, app)
    }

    fn can_run(&self, command: Command, app: &AppContext) -> bool {
        let history = &self.session.history;
        match command {
            Command::Undo => history.applied_steps() > 0 || history.has_changed_draft(),
            Command::Redo => history.applied_steps() < history.step_count(),
            Command::SaveReplay | Command::PauseMenu => self.is_playing(),
            Command::Rename => !self.is_playing(),
            Command::NextLevel => {
                self.result().and_then(GameResult::winner).is_some() && self.terms().next.is_some()
            }
            _ if self.is_for_end_card(command) => true,
            Command::Pack(_) | Command::EndCard => false,
            // In a simulated game the command says why there is nothing to pin, which is not obvious.
            Command::Pin if Self::makes_pins() => {
                U::Game::SIMULATION.is_some() || self.session.can_pin()
            }
            Command::Statistics | Command::LiveVerdict | Command::Export(_) => self.offers(command),
            _ if command.game_command_info().is_some() && !self.offers(command) => false,
            _ => self.editor.can_run(command, &self.session, app),
        }
    }

    fn run(&mut self, command: Command, ctx: &Context, app: &mut AppContext) {
        match command {
            Command::Undo => self.session.history.undo(),
            Command::Redo => self.session.history.redo(),
            Command::Pin if Self::makes_pins() => self.session.pin(ctx, &mut app.messages),
            Command::Rename => {
                app.workspace.page = Page::Main;
                app.workspace.should_focus_name = true;
            }
            _ if self.is_for_end_card(command) => {
                self.session.work_end_card(command, ctx.time(), &mut app.workspace);
            }
            _ => self.editor.run(command, ctx, &mut self.session, app),
        }
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn paste(&mut self, text: &str, app: &mut AppContext) {
        self.editor.paste(text, &mut self.session, app);
    }

    fn finish_gesture(&mut self) {
        self.editor.finish_gesture(&mut self.session);
    }
}
