//! Running commands: the window's own here, and the rest in the active tab.

use egui::{Context, ViewportCommand};

use super::{
    App, catalogue,
    console::Console,
    dialogs::{Browser, Dialog, Palette, Pause, Purpose, ShortcutSheet, Then},
    library,
};
use crate::{
    grid::Symmetry,
    profile::Settings,
    ui::{
        context::{Page, Request},
        input::commands::Command,
    },
};

/// Returns whether a command is the window's own, which every game has and which can always run.
fn is_window_command(command: Command) -> bool {
    matches!(
        command,
        Command::New
            | Command::NewOf(_)
            | Command::Open
            | Command::Browse
            | Command::Save
            | Command::SaveAs
            | Command::CloseTab
            | Command::Quit
            | Command::Palette
            | Command::Shortcuts
            | Command::History
            | Command::Mute
            | Command::ReducedMotion
            | Command::LightTheme
            | Command::Scale(_)
            | Command::Console
            | Command::Records
            | Command::Players
            | Command::HowToPlay
    )
}

impl App {
    /// Returns whether the game in hand has a command at all, so that the menus and the shortcut sheet show it.
    pub(crate) fn offers(&self, command: Command) -> bool {
        matches!(command, Command::ImportAgain | Command::NextTab | Command::PreviousTab)
            || is_window_command(command)
            || self.tab().offers(command)
    }

    /// Returns whether a command can run now.
    pub(crate) fn can(&self, command: Command) -> bool {
        match command {
            _ if self.console.is_some() => command.works_in_console(),
            Command::ImportAgain => {
                self.tab().provenance().leftovers.iter().any(|notice| notice.code == "import")
            }
            Command::NextTab | Command::PreviousTab => self.tabs.len() > 1,
            _ => is_window_command(command) || self.tab().can(command, &self.context),
        }
    }

    /// Does what a tab or a control asked for during the frame.
    pub(super) fn fulfil(&mut self, request: Request, ctx: &Context) {
        ctx.request_repaint();
        match request {
            Request::Run(command) => self.run(command, ctx),
            Request::PlayNextLevel(name) => self.play_next_level(&name, ctx),
            Request::Export(target) => self.ask_for_path(Purpose::Export(target), ctx),
            Request::OpenLevel(text) => match library::open_text(&text) {
                Ok(mut tab) => {
                    tab.mark_unsaved();
                    self.add_tab(tab);
                }
                Err(error) => self.context.messages.alert("The level was not opened", error),
            },
        }
    }

    pub(super) fn run(&mut self, command: Command, ctx: &Context) {
        if !self.can(command) {
            return;
        }
        ctx.request_repaint();
        if !command.keeps_gesture() {
            self.tabs[self.active].settle();
        }
        let game = self.tab().cartridge();
        let (settings, toolbox) = (&mut self.context.settings, &mut self.context.workspace.toolbox);
        match command {
            Command::New => self.add_tab(catalogue::blank(game.id)),
            Command::NewOf(game) => self.add_tab(catalogue::blank(game)),
            Command::Console => self.console = Some(Console::at(game.id)),
            Command::Records => {
                self.console = Some(Console::records(game, self.tabs[self.active].level_key()))
            }
            Command::Statistics => {
                self.console = Some(Console::statistics(game, self.tabs[self.active].level_key()))
            }
            Command::Players => self.console = Some(Console::players()),
            Command::PauseMenu => self.dialog = Some(Dialog::Pause(Pause::new(game))),
            Command::HowToPlay => self.dialog = Some(Dialog::Pause(Pause::how_to_play(game))),
            Command::History => self.context.workspace.toggle_page(Page::History),
            Command::Grid => settings.show_grid = !settings.show_grid,
            Command::Minimap => settings.show_minimap = !settings.show_minimap,
            Command::LightTheme => settings.light_theme = !settings.light_theme,
            Command::Mute => settings.muted = !settings.muted,
            Command::ReducedMotion => settings.reduced_motion = !settings.reduced_motion,
            Command::RealTime => settings.real_time = !settings.real_time,
            Command::Filled => toolbox.filled = !toolbox.filled,
            Command::ImportAgain => self.import_again(),
            Command::Open => self.ask_for_path(Purpose::Open, ctx),
            Command::Browse => {
                self.dialog = Some(Dialog::Browser(Browser::new(game.id, &settings.recent)))
            }
            Command::Save => self.save(Then::Stay, ctx),
            Command::SaveAs => self.ask_for_path(Purpose::SaveLevel(Then::Stay), ctx),
            Command::SaveReplay => self.ask_for_path(Purpose::SaveReplay, ctx),
            Command::Export(target) => self.ask_for_path(Purpose::Export(target), ctx),
            Command::CloseTab => self.close_tab(self.active),
            Command::NextTab => self.activate((self.active + 1) % self.tabs.len()),
            Command::PreviousTab => {
                self.activate((self.active + self.tabs.len() - 1) % self.tabs.len())
            }
            Command::Quit => self.quit_from(0, ctx),
            Command::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::Palette => self.dialog = Some(Dialog::Palette(Palette::default())),
            Command::Shortcuts => self.dialog = Some(Dialog::Shortcuts(ShortcutSheet::default())),
            Command::Scale(step) => {
                settings.scale = next_scale(settings.scale, step);
                let percent = settings.scale * 100.0;
                self.context.messages.say(format!("Interface size: {percent:.0}%"));
            }

            Command::Symmetry(symmetry) => toolbox.symmetry = symmetry,
            Command::NextSymmetry => {
                toolbox.symmetry =
                    Symmetry::ALL[(toolbox.symmetry as usize + 1) % Symmetry::ALL.len()]
            }
            _ => self.tabs[self.active].run(command, ctx, &mut self.context),
        }
    }
}

fn next_scale(scale: f32, step: i32) -> f32 {
    let mut scales = Settings::SCALES.into_iter();
    match step.signum() {
        1 => scales.find(|&larger| larger > scale).unwrap_or(scale),
        -1 => scales.rfind(|&smaller| smaller < scale).unwrap_or(scale),
        _ => 1.0,
    }
}
