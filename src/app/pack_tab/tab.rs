//! The [`Tab`] trait for a pack, through which the window treats it like any other tab.
//!
//! The window says "level" for whatever a tab holds. Where it needs a game, such as for a new level
//! or the records, a pack stands for its selected level, or else its first.

use std::{mem, path::Path, sync::Arc};

use egui::{Context, Ui};

use super::{commands, draft::Draft, state::PackTab};
use crate::{
    app::catalogue,
    engine::Problem,
    formats::{FormatError, pack},
    language::{Message, level_words},
    profile::records::{LevelKey, Seat},
    storage::packs,
    ui::{
        context::AppContext,
        document::{ExportWork, LevelSnapshot, Status, Tab, TabMaker, session::Provenance},
        game_info::GameInfo,
        input::commands::{Command, ExportTarget},
        records::{RecordsQueue, Reply},
        shapes::Thumbnail,
        style::theme::colours,
        widgets::NoPicture,
    },
};

impl Tab for PackTab {
    fn id(&self) -> u64 {
        self.id
    }

    fn is_pack(&self) -> bool {
        true
    }

    fn info(&self) -> &'static GameInfo {
        self.foremost_facts().map_or(catalogue::first().info, |facts| facts.game)
    }

    fn level_name(&self) -> &str {
        &self.draft().name
    }

    fn level_notes(&self) -> &str {
        ""
    }

    fn level_key(&self) -> LevelKey {
        self.foremost_facts()
            .map_or_else(|| (catalogue::first().blank)().level_key(), |facts| facts.key)
    }

    fn first_error(&self) -> Option<Problem> {
        self.draft().files().next().is_none().then(pack::no_levels_error)
    }

    /// The picture is that of the first level that can be read.
    fn preview(&self, ctx: &Context) -> (Thumbnail, String) {
        let first = self.draft().files().find_map(|file| self.reports.store().read(file).ok());
        let thumbnail: Thumbnail = match first {
            Some(level) => level.thumbnail(ctx),
            None => Box::new(|painter, rect| {
                NoPicture::Ever.paint(painter, rect, colours(painter.ctx()).muted);
            }),
        };
        (thumbnail, tr!("pack-editor-caption", count = self.draft().files().count()))
    }

    fn provenance(&self) -> &Provenance {
        &self.provenance
    }

    fn provenance_mut(&mut self) -> &mut Provenance {
        &mut self.provenance
    }

    fn is_modified(&self) -> bool {
        !self.saved.as_ref().is_some_and(|saved| saved.saves_like(self.draft()))
    }

    fn has_unsaved_work(&self) -> bool {
        self.is_modified()
    }

    fn is_untouched(&self) -> bool {
        self.history.step_count() == 0 && !self.is_modified()
    }

    fn mark_saved(&mut self) {
        self.saved = Some(self.draft().clone());
        self.history.stop_merging();
        if mem::take(&mut self.is_new_level_waiting) {
            self.ask_for_new_level();
        }
    }

    fn mark_unsaved(&mut self) {
        self.saved = None;
    }

    fn level_text(&self) -> String {
        self.pack().to_ron()
    }

    fn text_for_file(&self, path: &Path) -> String {
        self.draft().to_pack(&packs::folder_of(path)).to_ron()
    }

    fn replay_text(&self) -> Option<String> {
        None
    }

    /// The paths are whole, since a recovery copy is kept in another folder.
    fn snapshot(&mut self, forced: bool) -> Option<LevelSnapshot> {
        if !forced && self.last_snapshot.as_ref() == Some(self.draft()) {
            return None;
        }
        let copy = self.draft().clone();
        self.last_snapshot = Some(copy.clone());
        Some(Box::new(move || copy.to_pack(Path::new("")).to_ron()))
    }

    fn copier(&self) -> TabMaker {
        let (draft, store) = (self.draft().clone(), self.reports.store().clone());
        Arc::new(move || Ok(Box::new(Self::new(draft.clone(), store.clone()))))
    }

    fn has_same_content(&self, other: &dyn Tab) -> bool {
        Self::of(other).is_some_and(|other| other.draft().saves_like(self.draft()))
    }

    fn replace_level(&mut self, other: &mut dyn Tab, step_name: Message) -> bool {
        let Some(other) = Self::of(other) else { return false };
        self.finish_gesture();
        self.selection.clear();
        self.history.edit(step_name, |draft| {
            *draft = Draft { renamings: mem::take(&mut draft.renamings), ..other.draft().clone() };
        });
        true
    }

    fn duplicate(&self) -> Box<dyn Tab> {
        let name = tr!("pack-editor-copy-name", name = level_words(self.draft().name.trim()));
        let draft = Draft { name: name.trim_start().into(), ..self.draft().clone() };
        let mut copy = Self::new(draft, self.reports.store().clone());
        copy.mark_unsaved();
        Box::new(copy)
    }

    fn export(&self, _: ExportTarget) -> ExportWork {
        Box::new(|_| Err(FormatError::new(message!("pack-editor-cannot-export"))))
    }

    fn is_playing(&self) -> bool {
        false
    }

    fn begin_match(&mut self, _: Vec<Seat>, app: &mut AppContext) {
        app.messages.warn(message!("pack-editor-no-match"));
    }

    fn open_record(&self, number: i64, records: &RecordsQueue) -> Reply<Box<dyn Tab>> {
        catalogue::blank(self.info().id).open_record(number, records)
    }

    fn show(&mut self, ui: &mut Ui, app: &mut AppContext) {
        self.lay_out(ui, app);
        self.show_prompt(ui);
    }

    fn status(&self, app: &AppContext) -> Status {
        let keys = |command| app.commands.keymap.hint(command);
        let hints = if self.is_editable() {
            tr!("pack-editor-hints", open = keys(Command::Apply), remove = keys(Command::Delete))
        } else {
            tr!("pack-editor-hints-built-in", open = keys(Command::Apply))
        };
        let chapters = self.draft().items.iter().filter(|item| item.is_chapter()).count();
        let levels = tr!("pack-editor-levels", count = self.draft().files().count());
        Status {
            mode: if self.is_editable() {
                tr!("pack-editor-mode")
            } else {
                tr!("pack-editor-mode-built-in")
            },
            hints,
            figures: format!("{levels} · {}", tr!("pack-editor-chapters", count = chapters)),
        }
    }

    fn has_dialog(&self) -> bool {
        self.prompt.is_some()
    }

    fn offers(&self, command: Command) -> bool {
        commands::offers(command)
    }

    fn is_on(&self, _: Command, _: &AppContext) -> Option<bool> {
        None
    }

    fn can_run(&self, command: Command, _: &AppContext) -> bool {
        self.can(command)
    }

    fn run(&mut self, command: Command, _: &Context, app: &mut AppContext) {
        self.carry_out(command, app);
    }

    fn paste(&mut self, _: &str, _: &mut AppContext) {}

    /// Cancels any drag, and forgets a request for a new level that was waiting for a save.
    fn finish_gesture(&mut self) {
        self.grid.is_dragging = false;
        self.is_new_level_waiting = false;
    }
}
