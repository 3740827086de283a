//! Showing the console, and doing what was chosen there.
//!
//! The console is the menu of games, levels, players and records that covers the tabs. An [`Exit`]
//! is a choice there that the window must carry out.

use egui::{Context, Memory, Ui};

use super::{opening::label_of_opening, state::App};
use crate::{
    app::{
        built_in_packs::BuiltInPack,
        catalogue,
        console::{ChosenLevel, Console, Exit},
        dialogs::PathPurpose,
        loader::Load,
        playlists,
    },
    engine::Job,
    language::Message,
    profile::LevelSource,
    ui::{audio::Sound, input::commands::Command},
};

impl App {
    /// Opens the console at the game with this id, or else at the first.
    pub fn open_console(&mut self, game: Option<&str>) {
        self.console = Some(Console::at(game.unwrap_or(catalogue::first().info.id)));
    }

    /// Shows the console if it is open, and does what the user chooses there.
    pub(super) fn show_console(&mut self, ui: &mut Ui) {
        let Some(console) = &mut self.console else { return };
        let Some(exit) = console.show(ui, &mut self.context, &self.tabs) else { return };
        ui.request_repaint();
        ui.memory_mut(Memory::stop_text_input);
        match exit {
            Exit::Back => {
                self.console = None;
                if let Some(pack) = &mut self.pack {
                    pack.game.greet_player(&mut self.context);
                }
            }
            Exit::PlayPack(source) => self.play_chosen_pack(source),
            Exit::ExportRecords(game) => self.ask_for_path(PathPurpose::ExportRecords(game), ui),
            Exit::Play(tab) => self.begin_visit(tab, ui),
            Exit::Resume => self.resume_left_game(ui),
            Exit::PlayLevel(level) => self.play_chosen_level(level),
            Exit::EditNew(tab) => {
                self.add_tab(tab);
                self.stop_playtest(ui);
            }
            Exit::Edit(source) => self.open_then(&source, Self::stop_playtest),
            Exit::EditTab(index) => {
                self.activate(index);
                self.stop_playtest(ui);
            }
        }
    }

    /// Opens and checks a level that was chosen in the console, and plays it. The console stays
    /// open until then, and says why if it cannot be played.
    fn play_chosen_level(&mut self, level: ChosenLevel) {
        let ChosenLevel { name, make_tab, seats } = level;
        let work = move |_: &Job| {
            let tab = make_tab().map_err(Message::of)?;
            match tab.first_error() {
                Some(error) => Err(message!("window-level-unplayable", error = Message::of(error))),
                None => Ok(tab),
            }
        };
        let label = message!("window-opening", name = Message::of_level_words(name));
        self.loader.push(Load::new(label, work, |app: &mut Self, opened, ctx| match opened {
            Some(Ok(mut tab)) => {
                if let Some(seats) = seats {
                    tab.begin_match(seats, &mut app.context);
                }
                app.begin_visit(tab, ctx);
            }
            Some(Err(failure)) => {
                app.context.audio.play(Sound::Bump);
                if let Some(console) = &mut app.console {
                    console.show_failure(failure);
                }
            }
            None => {}
        }));
    }

    /// Returns the active tab to its editor, if it is being played.
    fn stop_playtest(&mut self, ctx: &Context) {
        if self.tab().is_playing() {
            // The command toggles between playing and editing.
            self.run(Command::Playtest, ctx);
        }
    }

    /// Opens a pack that was chosen in the console, and plays it. The console stays open until
    /// then.
    fn play_chosen_pack(&mut self, source: LevelSource) {
        // `None` starts at the title screen.
        self.open_playlist(label_of_opening(&source), None, move |unsaved, job| match &source {
            LevelSource::File(path) => {
                playlists::of_file(path, &Default::default(), unsaved, job).map_err(Message::of)
            }
            LevelSource::Shipped { .. } => {
                let built_in =
                    BuiltInPack::find(&source).ok_or(message!("window-no-built-in-pack"))?;
                Ok(playlists::of_built_in(built_in, job))
            }
        });
    }
}
