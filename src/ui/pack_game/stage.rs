//! A level of a pack while it is played, with nothing of the editor within reach.
//!
//! The *map* is the screen on which the pack's levels are chosen. A game's *end card* shows its
//! result, with buttons for what to do next.

use egui::{Context, Panel, RichText, Ui};

use super::{
    keyboard_card::{self, Answer},
    page::{SAVE_ATTEMPTS, Step, Venue},
    playlist::{MAX_NAME_CHARS, MAX_NOTES_CHARS},
};
use crate::{
    engine::{GameResult, wording::excerpt},
    language::{Phrase, level_words},
    ui::{
        context::{AppContext, PackPlay},
        document::Tab,
        form_factor::FormFactor,
        game_info::{PauseChoice, PauseMenu},
        input::commands::{Command, ExtraButton},
        retro::Menu,
        style::theme,
    },
};

/// The button that takes a step back in a game that has no other use for it.
const UNDO_BUTTON: Command = Command::ExtraButton(ExtraButton::TurnLeft);

/// The command that a web page's pause menu sends to save the player's attempts. No key runs it
/// there, since the browser takes its shortcut to reload the page.
pub(crate) const SAVE_COMMAND: Command = Command::SaveReplay;

/// The level in play.
pub(super) struct Stage {
    /// Its index in the playlist.
    pub index: usize,
    pub tab: Box<dyn Tab>,
    /// Whether the player may go on without winning it now.
    pub may_pass: bool,
    /// Whether the pack had been completed before the level began.
    pub is_revisit: bool,
    /// The name of the level that follows, if one does.
    pub next_name: Option<String>,
    /// Whether it is the only level, so that there is no map.
    pub is_alone: bool,
    /// Whether anything follows it. Nothing does if it is alone, need not be won and has no ending.
    pub leads_on: bool,
    /// Whether it is played on the desktop or in a web page.
    pub venue: Venue,
    /// The pause menu, while it is open.
    pub pause: Option<PauseMenu>,
    /// The menu of the card that says that the game needs a keyboard, while that is in its place.
    pub keyboard_card: Option<Menu>,
}

impl Stage {
    /// Starts the game. `carried` is what the player brings from the level before, as text that
    /// only the game reads.
    pub fn begin(&mut self, carried: Option<&str>, ctx: &Context, app: &mut AppContext) {
        app.workspace.is_full_window = false;
        self.tab.run(Command::FullWindow, ctx, app);
        if let Some(carried) = carried {
            self.tab.carry_in(carried);
        }
        let lacks_keyboard = app.workspace.is_touch && !app.workspace.has_keyboard;
        self.keyboard_card =
            (lacks_keyboard && self.tab.info().needs_keyboard()).then(Menu::default);
        self.announce(app);
    }

    /// Shows the game, and the pause menu if that is open.
    pub fn show(&mut self, ui: &mut Ui, app: &mut AppContext) {
        self.announce(app);
        if self.keyboard_card.is_some() {
            self.ask_for_keyboard(ui, app);
            return;
        }
        // On a handheld screen, a game by turns has the name in its bar and the notes in its tray.
        let has_bar = FormFactor::of(ui).is_handheld() && !self.tab.info().needs_keyboard();
        if !self.tab.terms().introduces_itself && !has_bar {
            self.show_heading(ui);
        }
        self.tab.show(ui, app);
        let Some(pause) = &mut self.pause else { return };
        let Some(choice) = pause.show(ui, &app.commands.keymap, &mut app.settings) else { return };
        self.pause = None;
        ui.request_repaint();
        if let PauseChoice::Run(command) = choice {
            app.commands.send(command);
        }
    }

    /// Returns whether a menu, a card or a dialog of the game's own has the input.
    pub fn has_dialog(&self) -> bool {
        self.pause.is_some() || self.keyboard_card.is_some() || self.tab.has_dialog()
    }

    /// Shows the card that says that the game needs a keyboard, and acts on its answer.
    fn ask_for_keyboard(&mut self, ui: &Ui, app: &mut AppContext) {
        let way_back = self.way_back().text();
        let Some(menu) = &mut self.keyboard_card else { return };
        match keyboard_card::show(ui, menu, self.tab.info(), way_back, !self.is_alone) {
            Some(Answer::Play) => {
                self.keyboard_card = None;
                app.workspace.has_keyboard = true;
                ui.request_repaint();
            }
            Some(Answer::Skip) => {
                self.may_pass = true;
                app.commands.send(Command::NextLevel);
            }
            Some(Answer::Leave) => app.commands.send(Command::LevelMap),
            None => {}
        }
    }

    /// Returns the label of the way back, which leads to the map or the title.
    fn way_back(&self) -> Phrase {
        if self.is_alone { phrase!("pack-title") } else { phrase!("pack-levels") }
    }

    /// Shows the level's name and notes in a bar above the game.
    fn show_heading(&self, ui: &mut Ui) {
        let panel = Panel::top("level heading").resizable(false).frame(theme::panel(ui, 12, 6));
        panel.show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                let name = excerpt(level_words(self.tab.level_name()), MAX_NAME_CHARS);
                ui.label(RichText::new(name).font(theme::strong(14.0)));
                ui.weak(
                    excerpt(level_words(self.tab.level_notes()), MAX_NOTES_CHARS)
                        .replace('\n', " "),
                );
            });
        });
    }

    /// Returns whether a command can run now.
    pub fn can_run(&self, command: Command, app: &AppContext) -> bool {
        match self.meaning_of(command) {
            Command::NextLevel => self.may_pass && self.leads_on,
            Command::LevelMap
            | Command::PauseMenu
            | Command::HowToPlay
            | Command::ReducedMotion => true,
            command if self.is_for_end_card(command) => self.tab.can_run(command, app),
            command => self.tab.is_for_players(command) && self.tab.can_run(command, app),
        }
    }

    /// Runs a command that can run now. If it leaves the level, returns which screen to go to.
    pub fn run(&mut self, command: Command, ctx: &Context, app: &mut AppContext) -> Option<Step> {
        let game = self.tab.info();
        let settings = &mut app.settings;
        match self.meaning_of(command) {
            Command::NextLevel => return Some(Step::Onward(self.index)),
            Command::LevelMap => return Some(Step::Map(Some(self.index))),
            Command::PauseMenu => {
                let onward = (self.may_pass && self.leads_on)
                    .then_some((phrase!("pack-next"), Command::NextLevel));
                let ways = onward.into_iter().chain([(self.way_back(), Command::LevelMap)]);
                let saving =
                    (self.venue == Venue::WebPage).then_some((SAVE_ATTEMPTS, SAVE_COMMAND));
                let menu = PauseMenu::new(game, ways.chain(saving).collect());
                self.pause = Some(menu.without(self.tab.hint_command()));
            }
            Command::HowToPlay => {
                self.pause = Some(PauseMenu::how_to_play(game).without(self.tab.hint_command()));
            }
            Command::ReducedMotion => settings.reduced_motion = !settings.reduced_motion,
            Command::RealTime => settings.real_time = !settings.real_time,
            command => self.tab.run(command, ctx, app),
        }
        None
    }

    /// Tells the game that it is played in a pack, and what its card is to offer at the end.
    fn announce(&self, app: &mut AppContext) {
        let next = (tr!("pack-next"), Command::NextLevel);
        let again = (tr!("pack-again"), Command::Restart);
        let undo = (tr!("pack-take-back"), Command::StepBack);
        let mut actions = match self.tab.result() {
            Some(GameResult::Lost) if self.may_pass => vec![undo, again, next],
            Some(GameResult::Lost) => vec![undo, again],
            _ => vec![next, again],
        };
        actions.retain(|&action| self.leads_on || action != next);
        actions.push((self.way_back().text(), Command::LevelMap));
        app.workspace.is_full_window = true;
        let next_name = self.next_name.as_deref().map(|name| level_words(name).into());
        app.workspace.pack = Some(PackPlay { actions, next_name });
    }

    /// Returns what a command does here. Undo takes back a step, as there are no edits.
    pub fn meaning_of(&self, command: Command) -> Command {
        let is_undo =
            command == Command::Undo || (command == UNDO_BUTTON && !self.tab.offers(command));
        if is_undo { Command::StepBack } else { command }
    }

    /// Returns whether the game is over, and a command chooses among the buttons that it then
    /// shows.
    fn is_for_end_card(&self, command: Command) -> bool {
        matches!(command, Command::Player(..) | Command::Cursor(_) | Command::Apply)
            && self.tab.result().is_some()
    }
}
