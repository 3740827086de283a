//! A pack as it is played: it shows one screen at a time, and keeps the player's progress.
//!
//! A screen asks for another by returning a [`Step`]. A [`Stage`] is the level in play. A level's
//! *standing* is the player's progress on it, and the [`Journey`] has every standing. The *host* is
//! the desktop's window or the web page, whichever shows the pack.

use std::{sync::Arc, task::Poll};

use egui::{CentralPanel, Context, Event, Ui};

use super::{
    backdrop, finale,
    journey::Journey,
    map::LevelMap,
    page::{Exit, Page, Step, Venue},
    playlist::Playlist,
    recorder::Recorder,
    stage::Stage,
    story::Story,
    thumbnails::Thumbnails,
    title::Title,
};
use crate::{
    formats::attempts::Attempts,
    language::Locale,
    profile::{
        progress::{LevelId, Progress},
        records::{Player, Seat},
    },
    ui::{
        audio::Sound,
        context::{AppContext, Workspace},
        document::{Finish, Moment, Tab},
        form_factor::FormFactor,
        input::commands::Command,
        pending::Pending,
        records::Fetched,
        retro::{self, Menu},
        style::theme,
    },
};

/// What is on show.
enum Screen {
    Title(Title),
    Map(LevelMap),
    Story(Story),
    /// The level with this index is being opened.
    Opening(usize, Pending<Option<Box<dyn Tab>>>),
    Level(Box<Stage>),
    Finale(Menu),
}

/// A pack that is being played. It takes the whole window.
pub(crate) struct PackGame {
    playlist: Playlist,
    /// The standings of the player who is chosen in the settings.
    journey: Journey,
    screen: Screen,
    thumbnails: Thumbnails,
    /// The player's attempts, if they are being recorded.
    recorder: Option<Recorder>,
    /// The registered players, which is where the chosen one's name is found.
    players: Fetched<Vec<Player>>,
    /// Whether it is played on the desktop or in a web page.
    venue: Venue,
}

impl PackGame {
    /// Returns the game at its title screen.
    pub fn new(playlist: Playlist, venue: Venue, app: &mut AppContext) -> Self {
        let mut game = Self {
            playlist,
            journey: Journey::default(),
            screen: Screen::Title(Title::default()),
            thumbnails: Thumbnails::default(),
            recorder: None,
            players: Fetched::default(),
            venue,
        };
        game.greet_player(app);
        game
    }

    /// Loads the name and the progress of the chosen player, and goes to the title screen. Call it
    /// whenever the player may have changed.
    pub fn greet_player(&mut self, app: &mut AppContext) {
        if app.settings.player.is_some() {
            self.players.refresh(app.records.read(|records, _| records.players()));
        }
        let stored = app.progress.read(app.settings.player);
        let mut followed = stored.clone();
        followed.follow(&self.playlist.ids);
        if followed == stored {
            self.take_up(stored, app);
        } else {
            self.change_progress(app, Progress::follow);
        }
        self.screen = Screen::Title(Title::default());
    }

    /// Goes straight to the first playable level from an index on, even if that is locked.
    pub fn play_from(&mut self, index: usize, ctx: &Context, app: &mut AppContext) {
        let step = self.playlist.playable_from(index).map_or(Step::Map(Some(index)), Step::Play);
        self.take_step(step, ctx, app);
    }

    /// Returns the pack's name.
    pub fn name(&self) -> &str {
        &self.playlist.name
    }

    /// Returns the level in play, or none while a menu is on show.
    pub fn level(&self) -> Option<&dyn Tab> {
        self.stage().map(|stage| &*stage.tab)
    }

    /// Starts recording the player's attempts, adding to the `earlier` ones.
    pub fn record_attempts(&mut self, earlier: Attempts) {
        self.recorder = Some(Recorder::new(earlier));
    }

    /// Returns all the recorded attempts, with any game that is under way as an unfinished one.
    pub fn attempts(&self) -> Attempts {
        self.recorder.as_ref().map(|recorder| recorder.attempts(self.stage())).unwrap_or_default()
    }

    /// Returns a number that changes whenever an attempt ends, and not with each step.
    pub fn attempts_version(&self) -> u64 {
        self.recorder.as_ref().map_or(0, |recorder| recorder.version)
    }

    /// Returns whether a level is about to begin, so that input should be kept for it.
    pub fn is_opening_level(&self) -> bool {
        matches!(self.screen, Screen::Opening(..))
    }

    /// Returns whether the pause menu or a dialog of the level's game has the input.
    pub fn has_dialog(&self) -> bool {
        self.stage().is_some_and(|stage| stage.has_dialog())
    }

    /// Returns whether a command can run now. None can outside a level, since the menus read the
    /// keys themselves.
    pub fn can_run(&self, command: Command, app: &AppContext) -> bool {
        self.stage().is_some_and(|stage| stage.can_run(command, app))
    }

    /// Runs a command that can run now.
    pub fn run(&mut self, command: Command, ctx: &Context, app: &mut AppContext) {
        self.record(Moment::Command(command), ctx, app);
        if let Screen::Level(stage) = &mut self.screen
            && let Some(step) = stage.run(command, ctx, app)
        {
            self.take_step(step, ctx, app);
        }
    }

    /// Shows the game for one frame, and returns an exit if the host has something to do.
    pub fn show(&mut self, ui: &mut Ui, app: &mut AppContext) -> Option<Exit> {
        suit_device(ui, &mut app.workspace);
        // The name is left as a guest's if the players cannot be read.
        self.players.poll();
        self.begin_opened_level(ui, app);
        let colours = self.level().map_or(retro::SKIN, |level| level.info().skin).palette(ui);
        theme::wear(ui, Some(colours));
        if let Screen::Level(stage) = &mut self.screen {
            stage.show(ui, app);
            if let Some(finish) = stage.tab.take_finish() {
                stage.may_pass |= finish.achievement.is_won;
                let index = stage.index;
                self.note_finish(index, finish, app);
                ui.request_repaint();
            }
            self.record(Moment::Frame, ui, app);
            return None;
        }
        self.record(Moment::Frame, ui, app);
        let step = CentralPanel::no_frame().show(ui, |ui| self.show_menus(ui, app)).inner;
        self.thumbnails.advance(ui, &self.playlist);
        app.audio.play(if matches!(step?, Step::Finale) { Sound::Victory } else { Sound::Step });
        app.messages.notice = None;
        self.take_step(step?, ui, app)
    }

    /// Returns the level in play, or `None` on any other screen.
    fn stage(&self) -> Option<&Stage> {
        if let Screen::Level(stage) = &self.screen { Some(stage) } else { None }
    }

    /// Tells the recorder of a moment, if attempts are being recorded.
    fn record(&mut self, moment: Moment, ctx: &Context, app: &AppContext) {
        let Some(recorder) = &mut self.recorder else { return };
        let stage =
            if let Screen::Level(stage) = &mut self.screen { Some(&mut **stage) } else { None };
        recorder.note(moment, stage, ctx, app);
    }

    /// Shows any screen but a level, on the backdrop.
    fn show_menus(&mut self, ui: &mut Ui, app: &AppContext) -> Option<Step> {
        retro::use_dark_style(ui);
        if app.input.is_blocked {
            let opacity = ui.opacity();
            ui.disable();
            ui.set_opacity(opacity);
        }
        let page = &mut Page {
            playlist: &self.playlist,
            journey: &self.journey,
            thumbnails: &mut self.thumbnails,
            rect: ui.max_rect(),
            colour: self.playlist.colour(),
            venue: self.venue,
        };
        backdrop::paint(ui.painter(), page.rect, page.colour, &self.playlist.name);
        match &mut self.screen {
            Screen::Title(title) => {
                let player = Seat::among(self.players.value(), app.settings.player);
                title.show(ui, page, &player.shown_name().text())
            }
            Screen::Map(map) => map.show(ui, page),
            Screen::Story(story) => story.show(ui, page),
            Screen::Finale(menu) => finale::show(ui, page, menu),
            Screen::Opening(..) | Screen::Level(_) => None,
        }
    }

    /// Does what a screen has asked for, and returns an exit if that is for the host to do.
    fn take_step(&mut self, step: Step, ctx: &Context, app: &mut AppContext) -> Option<Exit> {
        self.record(Moment::Leaving, ctx, app);
        ctx.request_repaint();
        app.workspace.pack = None;
        let end = self.playlist.stops.len();
        self.screen = match step {
            Step::Exit(exit) => return Some(exit),
            Step::Map(index) if !self.playlist.is_single() => {
                Screen::Map(LevelMap::at(index.or(self.journey.next).unwrap_or(0)))
            }
            Step::Title | Step::Map(_) => Screen::Title(Title::default()),
            Step::Approach(index) => return self.tell(index, Step::Play(index), ctx, app),
            Step::Ending => return self.tell(end, Step::Finale, ctx, app),
            Step::Finale => Screen::Finale(Menu::default()),
            Step::Play(index) => {
                let make_tab = Arc::clone(&self.playlist.level(index)?.make_tab);
                Screen::Opening(index, Pending::start(ctx, move |_| make_tab().ok()))
            }
            Step::Onward(index) => {
                let onward = self.way_on_from(index, app);
                return self.take_step(onward, ctx, app);
            }
            Step::StartOver => {
                self.change_progress(app, Progress::forget);
                Screen::Title(Title::default())
            }
        };
        None
    }

    /// Shows the story that comes before the level at `index`, back to the playable level before
    /// it, and then takes the step `sequel`. With no story, it takes that step at once.
    fn tell(
        &mut self,
        index: usize,
        sequel: Step,
        ctx: &Context,
        app: &mut AppContext,
    ) -> Option<Exit> {
        let before = (0..index).rfind(|&earlier| self.playlist.level(earlier).is_some());
        let stops = before.map_or(0, |before| before + 1)..index + 1;
        let Some(story) = Story::of(&self.playlist, stops, sequel) else {
            return self.take_step(sequel, ctx, app);
        };
        self.screen = Screen::Story(story);
        None
    }

    /// Returns what follows the level in play: the ending if that has completed the pack, or else
    /// the next level, or else the map with what is left to do.
    fn way_on_from(&mut self, index: usize, app: &mut AppContext) -> Step {
        let is_revisit = self.stage().is_some_and(|stage| stage.is_revisit);
        let next = self.playlist.playable_from(index + 1);
        if self.journey.is_complete_but_for(index) && !(is_revisit && next.is_some()) {
            return Step::Ending;
        }
        let Some(next) = next else { return Step::Map(None) };
        self.change_progress(app, move |progress, ids| progress.note_reached(ids, next, None));
        Step::Approach(next)
    }

    /// Starts the level that is being opened, once it is ready.
    fn begin_opened_level(&mut self, ctx: &Context, app: &mut AppContext) {
        let Screen::Opening(index, pending) = &self.screen else { return };
        let Poll::Ready(opened) = pending.poll() else { return };
        let index = *index;
        let Some(tab) = opened.flatten() else {
            app.messages
                .warn(message!("pack-not-opened", level = self.playlist.stops[index].name()));
            self.take_step(Step::Map(Some(index)), ctx, app);
            return;
        };
        let standing = &self.journey.standings[index];
        let next = self.playlist.playable_from(index + 1);
        let has_ending = !self.playlist.ending.cards.is_empty();
        let mut stage = Box::new(Stage {
            leads_on: !self.playlist.is_single() || tab.terms().must_be_won || has_ending,
            index,
            may_pass: standing.is_settled || !tab.terms().must_be_won,
            tab,
            is_revisit: self.journey.is_complete(),
            next_name: next.map(|next| Locale::ENGLISH.during(|| self.playlist.stops[next].name())),
            is_alone: self.playlist.is_single(),
            venue: self.venue,
            pause: None,
            keyboard_card: None,
        });
        let carried = standing.carried.as_deref().filter(|_| self.playlist.takes_carried(index));
        stage.begin(carried, ctx, app);
        self.screen = Screen::Level(stage);
    }

    /// Stores a finished game in the player's progress, and unlocks the next level. It ignores a
    /// game that was not won on a level that must be.
    fn note_finish(&mut self, index: usize, finish: Finish, app: &mut AppContext) {
        let Some(level) = self.playlist.level(index) else { return };
        if level.terms.must_be_won && !finish.achievement.is_won {
            return;
        }
        let next = self.playlist.playable_from(index + 1);
        self.change_progress(app, move |progress, ids| {
            progress.note_result(ids, index, finish.achievement);
            if let Some(next) = next {
                let carried =
                    finish.carried.as_deref().filter(|_| ids[next].game == ids[index].game);
                progress.note_reached(ids, next, carried);
            }
        });
    }

    /// Applies a change to the player's progress, and updates the standings. `change` gets the
    /// progress and the ids of the pack's levels.
    fn change_progress(
        &mut self,
        app: &mut AppContext,
        change: impl Fn(&mut Progress, &[LevelId]) + 'static,
    ) {
        let ids = Arc::clone(&self.playlist.ids);
        app.progress.change(app.settings.player, move |progress| change(progress, &ids));
        let progress = app.progress.read(app.settings.player);
        self.take_up(progress, app);
    }

    /// Works out the standings from the player's progress, and says if that could not be kept.
    fn take_up(&mut self, progress: Progress, app: &mut AppContext) {
        self.journey = Journey::new(&self.playlist, progress);
        if let Some(failure) = app.progress.take_failure() {
            app.messages.warn(failure);
        }
    }
}

/// Notes whether there has been a touch or a key, and has this pass's layouts suit the screen.
fn suit_device(ctx: &Context, workspace: &mut Workspace) {
    FormFactor::declare(ctx, workspace.is_touch);
    // The layouts change once the finger has lifted, so that the first tap hits what it aimed at.
    if !workspace.is_touch && ctx.input(|input| input.has_touch_screen() && !input.any_touches()) {
        workspace.is_touch = true;
        ctx.request_repaint();
    }
    let is_key = |event: &Event| matches!(event, Event::Key { .. });
    workspace.has_keyboard |= ctx.input(|input| input.events.iter().any(is_key));
}
