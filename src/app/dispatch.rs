//! Running commands: the window's own here, and the rest in the active tab.

use egui::{Context, ViewportCommand};

use super::{
    App, catalogue,
    console::Console,
    dialogs::{Browser, Dialog, Palette, Pause, Purpose, ShortcutSheet, Then},
};
use crate::{
    grid::Symmetry,
    storage::settings::Settings,
    ui::{input::commands::Command, shell::Page},
};

const USUAL_FORECAST: usize = 3;

impl App {
    pub(super) fn can(&self, command: Command) -> bool {
        use Command as C;
        match command {
            _ if self.console.is_some() => command.works_in_console(),
            C::ImportAgain => {
                self.tab().provenance().leftovers.iter().any(|notice| notice.code == "import")
            }
            C::NextTab | C::PreviousTab => self.tabs.len() > 1,
            C::New | C::Open | C::Browse | C::Save | C::SaveAs | C::CloseTab | C::Quit => true,
            C::NewOf(_) | C::Palette | C::Shortcuts | C::History | C::Generate => true,
            C::Mute | C::ReducedMotion | C::LightTheme | C::Scale(_) => true,
            C::Console | C::Records | C::Players | C::HowToPlay => true,
            _ => self.tab().can(command, &self.shell),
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
        if let Some(switch) = self.shell.switch(command) {
            *switch = !*switch;
            return;
        }
        let game = self.tab().cartridge();
        let (settings, toolbox) = (&mut self.shell.settings, &mut self.shell.toolbox);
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
            Command::Generate => self.dialog = Some(Dialog::Gallery(Box::default())),
            Command::History | Command::Analysis => {
                let page = if command == Command::History { Page::History } else { Page::Analysis };
                self.shell.page = if self.shell.page == page { Page::First } else { page };
            }
            Command::Overlay(overlay) => {
                self.shell.overlay = Some(overlay).filter(|_| self.shell.overlay != Some(overlay))
            }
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
            Command::Guide => settings.guide_dismissed ^= true,
            Command::Forecast => {
                settings.forecast = if settings.forecast == 0 { USUAL_FORECAST } else { 0 }
            }
            Command::Scale(step) => {
                settings.scale = next_scale(settings.scale, step);
                let percent = settings.scale * 100.0;
                self.shell.say(format!("Interface size: {percent:.0}%"));
            }

            Command::Symmetry(symmetry) => toolbox.symmetry = symmetry,
            Command::NextSymmetry => {
                toolbox.symmetry =
                    Symmetry::ALL[(toolbox.symmetry as usize + 1) % Symmetry::ALL.len()]
            }
            _ => self.tabs[self.active].run(command, ctx, &mut self.shell),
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
