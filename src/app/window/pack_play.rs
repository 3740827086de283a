//! Playing a pack in the whole window, and keeping the progress of chains that are playtested.
//!
//! A *chain* is levels that each name the next. A win may *carry* something, such as a score, into
//! the next level. The *host* is what a pack was opened from, and goes back to.

use egui::{Context, Ui};

use super::state::{App, Host, PackInPlay};
use crate::{
    app::{
        catalogue,
        console::Console,
        loader::Load,
        playlists::{self, UnsavedLevels},
    },
    engine::Job,
    language::{Message, Phrase},
    profile::progress::LevelId,
    ui::{
        document::Tab,
        pack_game::{Exit, PackGame, Playlist, Venue},
    },
};

/// The title of the alert about a chain that cannot go on.
const NEXT_NOT_OPENED: Phrase = phrase!("window-next-not-opened");

impl App {
    /// Returns the tab whose level is on show or would be: a pack's level, or else the active tab.
    pub(crate) fn tab_in_play(&self) -> &dyn Tab {
        self.pack.as_ref().and_then(|pack| pack.game.level()).unwrap_or_else(|| self.tab())
    }

    /// Returns the pack that is being played.
    #[cfg(test)]
    pub(crate) fn pack_game(&mut self) -> Option<&mut PackGame> {
        self.pack.as_mut().map(|pack| &mut pack.game)
    }

    /// Returns whether the console or a pack's own menus are on show, which take the keys
    /// themselves.
    pub(super) fn is_in_menus(&self) -> bool {
        self.console.is_some() || self.pack.as_ref().is_some_and(|pack| pack.game.level().is_none())
    }

    /// Returns whether a level of a pack is about to begin.
    pub(crate) fn is_opening_pack_level(&self) -> bool {
        self.pack.as_ref().is_some_and(|pack| pack.game.is_opening_level())
    }

    /// Opens a playlist in the background and plays it, from the level at the index `from` or else
    /// from its title screen. `label` is what the dialog of progress calls that.
    pub(super) fn open_playlist(
        &mut self,
        label: Message,
        from: Option<usize>,
        open: impl FnOnce(&UnsavedLevels, &Job) -> Result<Playlist, Message> + Send + 'static,
    ) {
        let unsaved = UnsavedLevels::of(&self.tabs);
        let work = move |job: &Job| open(&unsaved, job);
        self.loader.push(Load::new(label, work, move |app: &mut Self, opened, ctx| {
            match (opened, &mut app.console) {
                (Some(Ok(playlist)), _) => {
                    let console = app.console.take().or_else(|| app.end_visit());
                    let host = console.map_or(Host::Editor, |it| Host::Console(it.into()));
                    app.play(playlist, host, from, ctx);
                }
                (Some(Err(failure)), Some(console)) => console.show_failure(failure),
                (Some(Err(failure)), None) => app.context.messages.alert(NEXT_NOT_OPENED, failure),
                (None, _) => {}
            }
        }));
    }

    /// Gives the window to a playlist, from the level at the index `from` or else from its title.
    pub(super) fn play(
        &mut self,
        playlist: Playlist,
        host: Host,
        from: Option<usize>,
        ctx: &Context,
    ) {
        let way_out = match host {
            Host::Nothing => phrase!("window-pack-quit"),
            Host::Editor => phrase!("window-pack-back-to-editor"),
            Host::Console(_) => phrase!("document-back-to-console"),
        };
        self.tab_mut().finish_gesture();
        let mut game = PackGame::new(playlist, Venue::Desktop { way_out }, &mut self.context);
        if let Some(index) = from {
            game.play_from(index, ctx, &mut self.context);
        }
        self.pack = Some(PackInPlay { game, host });
    }

    /// Shows the pack that is being played, and does what it asks for.
    pub(super) fn show_pack(&mut self, ui: &mut Ui) {
        match self.pack.as_mut().and_then(|pack| pack.game.show(ui, &mut self.context)) {
            Some(Exit::ChoosePlayer) => self.console = Some(Console::players()),
            Some(Exit::Leave) => self.leave_pack(ui),
            // Only a web page's menus offer these two.
            Some(Exit::SaveAttempts | Exit::ShowLicences) | None => {}
        }
    }

    /// Goes back to where the pack was opened from, or quits if it is all that the window has.
    pub(super) fn leave_pack(&mut self, ctx: &Context) {
        if self.is_only_a_game() {
            self.quit(ctx);
        } else if let Some(Host::Console(mut console)) = self.close_pack() {
            console.come_back();
            self.console = Some(*console);
        }
    }

    /// Returns whether the window was opened to play a pack, and so has no editor behind that.
    pub(super) fn is_only_a_game(&self) -> bool {
        self.pack.as_ref().is_some_and(|pack| matches!(pack.host, Host::Nothing))
    }

    /// Plays the chain that the active tab's level begins, from its second level.
    pub(super) fn play_rest_of_chain(&mut self) {
        let tab = self.tab();
        let Some(next) = tab.terms().next else { return };
        let make_tab = tab.copier();
        let source = tab.provenance().source.clone();
        let imported_from = tab.provenance().imported_from.clone();
        // A level that names itself is a chain of one.
        let own_file = tab.provenance().file();
        let is_loop = own_file.is_some_and(|own| {
            self.context.level_finder.file_beside(own, &next).as_deref() == Some(own)
        });
        self.open_playlist(
            message!("window-opening", name = Message::of_level_words(next)),
            Some((!is_loop).into()),
            move |unsaved, job| {
                let mut first = make_tab().map_err(Message::of)?;
                first.provenance_mut().source = source;
                first.provenance_mut().imported_from = imported_from;
                let playlist = playlists::of_chain(first, unsaved, job);
                let cause = playlist.broken_levels().find(|&(index, _)| index == 1);
                cause.map(|(_, broken)| broken.cause.clone()).map_or(Ok(playlist), Err)
            },
        );
    }

    /// Starts the active tab's new game with what the player carried out of the level before it in
    /// a chain, if their progress holds any.
    pub(super) fn carry_into_playtest(&mut self) {
        if self.pack.is_some() || !self.tab().has_chains() {
            return;
        }
        let progress = self.context.progress.read(self.context.settings.player);
        if let [Some(mark)] = progress.marks_of(&[self.tab().level_id()])[..]
            && let (Some(carried), Some(_)) = (&mark.carried, mark.awaited)
        {
            self.tab_mut().carry_in(carried);
        }
    }

    /// Stores a playtest that has just been won in the player's progress, and notes that the next
    /// level is reached. It does so only for a game whose levels can form chains.
    pub(super) fn note_playtest_finish(&mut self) {
        let Some(finish) = self.tab_mut().take_finish() else { return };
        let tab = self.tab();
        if !tab.has_chains() || !finish.achievement.is_won {
            return;
        }
        let own = [tab.level_id()];
        let next = tab.terms().next.map(|name| {
            let finder = &self.context.level_finder;
            let file = tab.provenance().file().and_then(|own| finder.file_beside(own, &name));
            let game = tab.info().id;
            [LevelId::unread(game, file.as_deref(), catalogue::present_name_of(game, &name))]
        });
        let context = &mut self.context;
        context.progress.change(context.settings.player, move |progress| {
            progress.note_result(&own, 0, finish.achievement);
            if let Some(next) = &next {
                progress.note_reached(next, 0, finish.carried.as_deref());
            }
        });
        if let Some(failure) = context.progress.take_failure() {
            context.messages.warn(failure);
        }
    }
}
