//! Keeping work safe from crashes and from other programs.

use std::{collections::BTreeSet, path::Path};

use egui::Context;

use super::{
    App,
    dialogs::{Conflict, Dialog},
    files::file_name,
    library,
};
use crate::{
    formats::import::Choices,
    profile::Source,
    storage::{
        recovery::{Keeper, Orphans, Rescue},
        watch::{Watcher, stamp_of},
    },
    ui::document::Tab,
};

pub(super) struct Safety {
    /// None where there is no home folder.
    keeper: Option<Keeper>,
    /// The tabs that it has a copy of.
    kept: BTreeSet<u64>,
    orphans: Orphans,
    watcher: Watcher,
}

impl Safety {
    pub fn new(ctx: &Context, home: Option<&Path>) -> Self {
        let wake = || {
            let ctx = ctx.clone();
            move || ctx.request_repaint()
        };
        let find = |home| Orphans::find(home, |rescue| library::open_text(&rescue.level).map(drop));
        Self {
            orphans: home.map(find).unwrap_or_default(),
            keeper: home.map(|home| Keeper::new(home, wake())),
            kept: BTreeSet::new(),
            watcher: Watcher::new(wake()),
        }
    }
}

impl App {
    pub(super) fn offer_recovery(&mut self) {
        let orphans = &mut self.safety.orphans;
        if !orphans.notices.is_empty() {
            let earlier = self.context.messages.notice.take().map(|notice| notice.text);
            self.context.messages.warn(
                earlier.into_iter().chain(orphans.notices.drain(..)).collect::<Vec<_>>().join(". "),
            );
        }
        let describe = |(_, rescue): &(_, Rescue)| match &rescue.file {
            Some(file) => file.display().to_string(),
            None => format!("{} (not in a file)", rescue.name),
        };
        match orphans.found.iter().map(describe).collect::<Vec<String>>() {
            names if names.is_empty() => self.put_off_recovery(),
            names => self.questions.push_front(Dialog::Recover(names)),
        }
    }

    /// Leaves the files for the next start, or for another running copy.
    pub(super) fn put_off_recovery(&mut self) {
        self.safety.orphans = Orphans::default();
    }

    pub(super) fn discard_recovery(&mut self) {
        std::mem::take(&mut self.safety.orphans).discard();
    }

    pub(super) fn recover(&mut self) {
        let orphans = std::mem::take(&mut self.safety.orphans);
        for (_, rescue) in &orphans.found {
            self.restore(rescue);
        }
        self.keep_copies();
        self.safety
            .keeper
            .as_ref()
            .into_iter()
            .zip([orphans])
            .for_each(|(keeper, orphans)| keeper.adopt(orphans));
    }

    /// As an edit of its file, so that Undo shows what is saved. Nothing is written to that file.
    fn restore(&mut self, rescue: &Rescue) {
        let source = rescue.file.clone().map(Source::File);
        let is_taken = source
            .as_ref()
            .and_then(|source| self.tab_of(source))
            .is_some_and(|index| self.tabs[index].is_modified());
        let source = source.filter(|_| !is_taken);
        let is_open =
            source.as_ref().is_some_and(|source| self.open(source, &Choices::default()).is_ok());
        if !(is_open
            && self.tabs[self.active].replace_level(&rescue.level, "Recover unsaved work").is_ok())
        {
            let Ok(mut tab) = library::open_text(&rescue.level) else { return };
            tab.mark_unsaved();
            tab.provenance_mut().source = source.filter(|_| !is_open);
            self.add_opened_tab(tab);
        }
        // If the file has changed since, the usual question about that follows.
        let tab = &mut self.tabs[self.active];
        if tab.is_modified() {
            tab.provenance_mut().stamp = rescue.stamp;
        }
    }

    /// Call it after every frame's edits.
    pub(super) fn keep_copies(&mut self) {
        let Some(keeper) = &self.safety.keeper else { return };
        let mut unsaved = BTreeSet::new();
        for tab in self.tabs.iter_mut().filter(|tab| !self.may_quit && tab.has_unsaved_work()) {
            unsaved.insert(tab.id());
            if let Some(text) = tab.snapshot(!self.safety.kept.contains(&tab.id())) {
                let (name, file, stamp) =
                    (file_name(&**tab), tab.path().map(Path::to_owned), tab.provenance().stamp);
                keeper
                    .keep(tab.id(), Some(Box::new(move || Rescue::new(name, file, stamp, text()))));
            }
        }
        self.safety.kept.difference(&unsaved).for_each(|&tab| keeper.keep(tab, None));
        self.safety.kept = unsaved;
        if let Some(error) = keeper.take_error() {
            self.context.messages.alert("Unsaved work is not being kept for recovery", error);
        }
    }

    /// Reloads a tab whose file has changed, or asks. It waits for a dialog or a stroke to end.
    pub(super) fn follow_files(&mut self, ctx: &Context) {
        let watched = |tab: &dyn Tab| Some((tab.path()?.to_owned(), tab.provenance().stamp));
        self.safety.watcher.watch(self.tabs.iter().filter_map(|tab| watched(&**tab)).collect());
        if ctx.input(|input| input.events.contains(&egui::Event::WindowFocused(true))) {
            self.safety.watcher.look();
        }
        while !self.has_dialog()
            && !ctx.input(|input| input.pointer.any_down())
            && let Some(path) = self.safety.watcher.take_change()
        {
            let Some(index) = self.tab_of(&Source::File(path.clone())) else { continue };
            let (tab, found) = (&mut self.tabs[index], stamp_of(&path));
            let name = file_name(&**tab);
            ctx.request_repaint();
            match found {
                _ if found == tab.provenance().stamp => {}
                None => {
                    tab.mark_unsaved();
                    tab.provenance_mut().stamp = None;
                    self.context
                        .messages
                        .warn(format!("{name} is no longer on the disk. Saving writes it again"));
                }
                Some(found) if tab.has_unsaved_work() => {
                    self.activate(index);
                    self.dialog = Some(Dialog::Conflict(Conflict { path, found, saving: None }));
                }
                Some(_) => self.reload(index),
            }
        }
    }

    pub(super) fn reload(&mut self, index: usize) {
        let tab = &mut self.tabs[index];
        let (Some(path), name) = (tab.path().map(Path::to_owned), file_name(&**tab)) else {
            return;
        };
        let reloaded = library::read_again(&path).and_then(|(text, stamp)| {
            let leftovers = tab.replace_level(&text, "Reload the changed file");
            Ok((stamp, leftovers.map_err(|error| crate::storage::FileError::new(&path, error))?))
        });
        match reloaded {
            Ok((stamp, leftovers)) => {
                tab.mark_saved();
                (tab.provenance_mut().stamp, tab.provenance_mut().leftovers) =
                    (Some(stamp), leftovers);
                self.context.messages.say(format!(
                    "{name} changed on the disk and was reloaded. Undo brings back what was here"
                ));
            }
            Err(error) => {
                tab.mark_unsaved();
                let body =
                    format!("{error}\n\nThe level here is as it was, and now counts as unsaved.");
                self.context.messages.alert("The file has changed, and cannot be reloaded", body);
            }
        }
    }
}
