//! The commands of a pack's tab: which can run, and what they do.
//!
//! An *item* is a level, a chapter's heading or a story card. An [`Errand`] is work that is left
//! for the window. A *spike* is a level that is rated well above the levels just before it.

use std::sync::Arc;

use super::{
    draft::{Item, Renaming},
    overview::Overview,
    prompt::{MAX_NAME_CHARS, Prompt, Purpose},
    state::{Errand, PackTab, name_of_items},
};
use crate::{
    engine::wording::excerpt,
    formats::pack::Pack,
    grid::Direction,
    language::level_words,
    ui::{
        context::{AppContext, Messages, Page, Workspace},
        document::Tab,
        input::commands::{Command, PackCommand},
    },
};

/// Returns whether a pack's tab ever has a use for a command.
pub(super) fn offers(command: Command) -> bool {
    matches!(
        command,
        Command::Pack(_)
            | Command::Undo
            | Command::Redo
            | Command::Duplicate
            | Command::Rename
            | Command::Delete
            | Command::SelectAll
            | Command::Cancel
            | Command::NextProblem
            | Command::Playtest
            | Command::Apply
            | Command::Cursor(_)
            | Command::CursorDraw(_)
    )
}

impl PackTab {
    /// Returns whether a command can run now.
    pub(super) fn can(&self, command: Command) -> bool {
        let has_selection = self.selection.first().is_some();
        let selected = self.selection.single().and_then(|index| self.draft().items.get(index));
        let is_level_selected = self.selected_file().is_some();
        let is_level_read = self.selected_facts().is_some();
        match command {
            Command::Undo => self.history.applied_steps() > 0,
            Command::Redo => self.history.applied_steps() < self.history.step_count(),
            Command::Cancel => has_selection,
            Command::SelectAll | Command::Cursor(_) => !self.draft().items.is_empty(),
            Command::Playtest | Command::NextProblem => true,
            Command::Apply => selected.is_some(),
            Command::Pack(PackCommand::OpenLevel) => is_level_selected,
            Command::Pack(PackCommand::PlayFromLevel) => is_level_read,
            _ if !self.is_editable() => false,
            Command::Pack(PackCommand::SelectChapter) => selected.is_some_and(Item::is_chapter),
            Command::Rename => is_level_read || !is_level_selected,
            Command::Duplicate => is_level_read,
            Command::Delete | Command::CursorDraw(_) => has_selection,
            Command::Pack(
                PackCommand::Remove | PackCommand::MoveEarlier | PackCommand::MoveLater,
            ) => has_selection,
            Command::Pack(_) => true,
            _ => false,
        }
    }

    /// Runs a command that can run now.
    pub(super) fn carry_out(&mut self, command: Command, app: &mut AppContext) {
        match command {
            Command::Pack(command) => self.carry_out_own(command, app),
            Command::Undo => self.history.undo(),
            Command::Redo => self.history.redo(),
            Command::Cancel if self.grid.is_dragging => self.grid.is_dragging = false,
            Command::Cancel => self.selection.clear(),
            Command::SelectAll => self.selection.select(0..self.draft().items.len()),
            Command::Cursor(direction) => self.select_neighbour(direction),
            Command::CursorDraw(direction) => self.shift_selection(direction),
            Command::NextProblem => self.select_next_problem(&mut app.messages),
            Command::Playtest => match self.first_error() {
                Some(error) => app.messages.warn(error.message),
                None => self.errands.push(Errand::Play(None)),
            },
            Command::Delete => self.remove_selection(&mut app.messages),
            Command::Rename => self.begin_renaming(&mut app.workspace),
            Command::Apply if self.selected_file().is_none() => self.focus_text(&mut app.workspace),
            Command::Apply => self.carry_out_own(PackCommand::OpenLevel, app),
            Command::Duplicate if self.has_room_for_level(&mut app.messages) => {
                self.errands.extend(self.selected_file().cloned().map(Errand::Duplicate));
            }
            _ => {}
        }
        self.selection.limit_to(self.draft().items.len());
    }

    /// Runs one of the commands that only packs have.
    fn carry_out_own(&mut self, command: PackCommand, app: &mut AppContext) {
        let selected = self.selection.first().unwrap_or(0);
        match command {
            PackCommand::NewLevel => self.begin_new_level(&mut app.messages),
            PackCommand::AddFile => self.errands.push(Errand::AskForFile),
            PackCommand::AddFolder => self.errands.push(Errand::AskForFolder),
            PackCommand::AddChapter => {
                let items = &self.draft().items;
                let chapters = items.iter().filter(|item| item.is_chapter()).count();
                let place = if chapters == 0 { 0 } else { self.draft().start_of_ending() };
                self.add_story(
                    Item::Chapter(tr!("pack-chapter", number = chapters + 1).into()),
                    place,
                    app,
                );
            }
            PackCommand::AddCard => {
                self.add_story(Item::Card("".into()), self.draft().items.len(), app);
            }
            PackCommand::OpenLevel => {
                self.errands.extend(self.selected_file().cloned().map(Errand::Open));
            }
            PackCommand::PlayFromLevel => {
                let before = self.draft().items[..selected].iter().filter_map(Item::file).count();
                self.errands.push(Errand::Play(Some(before)));
            }
            PackCommand::SelectChapter => self.selection.select(self.draft().chapter_at(selected)),
            PackCommand::MoveEarlier => self.shift_selection(Direction::Left),
            PackCommand::MoveLater => self.shift_selection(Direction::Right),
            PackCommand::Remove => self.remove_selection(&mut app.messages),
        }
    }

    /// Selects the item next to the selection, or the first in view if nothing is selected.
    fn select_neighbour(&mut self, direction: Direction) {
        let next = match self.edge_of_selection(direction) {
            Some(edge) => self.grid.tiles.neighbour(edge, direction).unwrap_or(edge),
            None => self.grid.in_view.start,
        };
        self.selection.select_one(next);
    }

    /// Moves the selection past the item next to it.
    fn shift_selection(&mut self, direction: Direction) {
        let edge = self.edge_of_selection(direction);
        if let Some(edge) = edge
            && let Some(next) = self.grid.tiles.neighbour(edge, direction)
        {
            self.move_selection(if next > edge { next + 1 } else { next });
        }
    }

    /// Returns the selected item that lies furthest in a direction.
    fn edge_of_selection(&self, direction: Direction) -> Option<usize> {
        match direction {
            Direction::Left | Direction::Up => self.selection.first(),
            Direction::Right | Direction::Down => self.selection.last(),
        }
    }

    /// Selects the next level that has a problem or is a spike, going round at the end.
    fn select_next_problem(&mut self, messages: &mut Messages) {
        let overview = Overview::of(self.history.committed(), &self.reports);
        let passed = self.selection.last().map_or(0, |last| overview.levels_before(last + 1));
        let (earlier, later) = overview.levels.split_at(passed);
        let mut levels = later.iter().chain(earlier);
        match levels.find(|level| level.spike.is_some() || level.problems().next().is_some()) {
            Some(level) => self.selection.select_one(level.index),
            None => messages.inform(message!("pack-editor-no-problems")),
        }
    }

    /// Takes the selection out of the pack, and selects what follows it.
    fn remove_selection(&mut self, messages: &mut Messages) {
        let Some(first) = self.selection.first() else { return };
        let removed = self.history.draft_mut().take(self.selection.indices());
        self.history.commit(message!("pack-editor-step-remove", items = name_of_items(&removed)));
        self.selection.select_one(first.min(self.draft().items.len().saturating_sub(1)));
        if removed.iter().any(|item| item.file().is_some()) {
            messages.inform(message!("pack-editor-removed"));
        }
    }

    /// Adds a chapter or a story card, and gives its text field the focus. It goes after the
    /// selection, or at the index `otherwise` if nothing is selected.
    fn add_story(&mut self, item: Item, otherwise: usize, app: &mut AppContext) {
        if self.draft().items.len() - self.draft().files().count() >= Pack::MAX_STORY_ITEMS {
            app.messages.warn(message!("pack-editor-story-full", most = Pack::MAX_STORY_ITEMS));
            return;
        }
        self.insert(vec![item], otherwise);
        self.focus_text(&mut app.workspace);
    }

    /// Gives the focus to the field of the selected chapter or card.
    fn focus_text(&mut self, workspace: &mut Workspace) {
        workspace.page = Page::Main;
        self.should_focus_text = self.is_editable();
    }

    /// Starts to rename what is selected, or else the pack.
    fn begin_renaming(&mut self, workspace: &mut Workspace) {
        if let Some((file, facts)) = self.selected_file().zip(self.selected_facts()) {
            let purpose = Purpose::Rename(Arc::clone(file), Arc::clone(&facts.name));
            self.prompt =
                Some(Prompt::new(purpose, excerpt(level_words(&facts.name), MAX_NAME_CHARS)));
        } else if self.selection.single().is_some() {
            self.focus_text(workspace);
        } else {
            workspace.page = Page::Main;
            workspace.should_focus_name = true;
        }
    }

    /// Returns whether the pack can take one more level, and says so if it cannot.
    fn has_room_for_level(&self, messages: &mut Messages) -> bool {
        let has_room = self.draft().files().count() < Pack::MAX_LEVELS;
        if !has_room {
            messages.warn(message!("pack-editor-full", most = Pack::MAX_LEVELS));
        }
        has_room
    }

    /// Asks for the name of a new level, or first where to save a pack that has no folder.
    fn begin_new_level(&mut self, messages: &mut Messages) {
        if self.folder().is_none() {
            messages.inform(message!("pack-editor-save-first"));
            self.is_new_level_waiting = true;
            self.errands.push(Errand::AskToSave);
        } else if self.has_room_for_level(messages) {
            self.ask_for_new_level();
        }
    }

    /// Opens the dialog that makes a level.
    pub(super) fn ask_for_new_level(&mut self) {
        let name = tr!("pack-editor-level-number", number = self.draft().files().count() + 1);
        self.prompt = Some(Prompt::new(Purpose::NewLevel(self.info().id), name));
    }

    /// Does what an accepted dialog was for.
    pub(super) fn accept(&mut self, prompt: Prompt) {
        let name = prompt.name.trim();
        match prompt.purpose {
            Purpose::NewLevel(game) => self.errands.push(Errand::Make { game, name: name.into() }),
            Purpose::Rename(file, from) if level_words(&from) != name => {
                let renaming = Renaming { file, from, to: name.into() };
                self.history.edit(message!("pack-editor-step-rename"), |draft| {
                    draft.renamings.push(renaming);
                });
            }
            Purpose::Rename(..) => {}
        }
    }
}
