//! Running commands: the window's own here, and the rest in the active tab.

use egui::{Context, ViewportCommand};

use strum::VariantArray;

use super::{state::App, visits::ends_visit};
use crate::{
    app::{
        catalogue,
        console::Console,
        dialogs::{AfterSave, Browser, Dialog, Palette, PathPurpose, ShortcutSheet},
        pack_tab::PackTab,
    },
    grid::Symmetry,
    profile::Settings,
    ui::{
        context::{Page, Request},
        game_info::PauseMenu,
        input::commands::Command,
    },
};

impl App {
    /// Returns whether the active tab's game has a command at all, so that the menus and the
    /// shortcut sheet show it.
    pub(crate) fn offers(&self, command: Command) -> bool {
        matches!(
            command,
            Command::ImportAgain | Command::NextTab | Command::PreviousTab | Command::MoveTab(_)
        ) || is_always_available(command)
            || (command == Command::ClearAttempts && !self.context.workspace.attempts.is_empty())
            || (command == Command::ImportAsOtherGame && self.can_import_as_other_game())
            || self.tab().offers(command)
    }

    /// Returns whether a command can run now.
    pub(crate) fn can(&self, command: Command) -> bool {
        if self.console.is_some() {
            let resumes = command == Command::Resume && self.left_game.is_some();
            return command.works_in_console() || (resumes && self.pack.is_none());
        }
        if let Some(pack) = &self.pack {
            return pack.host.is_reached_by(command)
                || command.works_in_console()
                || pack.game.can_run(command, &self.context);
        }
        if self.is_visiting() && !self.is_for_visits(command) {
            return false;
        }
        match command {
            Command::ImportAgain => self.can_import_again(),
            Command::ClearAttempts | Command::ImportAsOtherGame => self.offers(command),
            Command::NextTab | Command::PreviousTab => self.tabs.len() > 1,
            Command::MoveTab(step) => self.active.wrapping_add_signed(step) < self.tabs.len(),
            Command::Duplicate if self.tab().is_pack() => {
                self.tab().can_run(command, &self.context)
            }
            _ => is_always_available(command) || self.tab().can_run(command, &self.context),
        }
    }

    /// Does what a tab or a control asked for during the frame.
    pub(super) fn handle_request(&mut self, request: Request, ctx: &Context) {
        ctx.request_repaint();
        match request {
            Request::Run(command) => self.run(command, ctx),
            Request::Export(target) => self.ask_for_path(PathPurpose::Export(target), ctx),
            Request::ChooseEngine(game) => self.ask_for_path(PathPurpose::ChooseEngine(game), ctx),
            Request::Watch(attempt) => self.watch_attempt(attempt),
            Request::OpenLevel(text) => self.open_unsaved_level(text),
        }
    }

    /// Runs a command if it can run now. Most commands first finish any gesture that is under way.
    pub(super) fn run(&mut self, command: Command, ctx: &Context) {
        if !self.can(command) {
            return;
        }
        ctx.request_repaint();
        if !command.keeps_gesture() {
            self.tab_mut().finish_gesture();
        }
        let leaves_game = ends_visit(command) && self.is_visiting();
        match &mut self.pack {
            None if leaves_game => self.console = self.end_visit(),
            None if command == Command::Resume && self.console.is_some() => {
                self.resume_left_game(ctx);
            }
            Some(pack) if pack.host.is_reached_by(command) => self.leave_pack(ctx),
            Some(pack) if !command.works_in_console() => {
                pack.game.run(command, ctx, &mut self.context);
            }
            _ => self.dispatch(command, ctx),
        }
        if command == Command::Restart {
            self.keyboard.playing_tab = None;
        }
        // Later keys of this same frame may be for the game already.
        self.give_keys_to_new_game(ctx);
    }

    /// Carries out one of the window's own commands, or passes any other to the active tab.
    fn dispatch(&mut self, command: Command, ctx: &Context) {
        let game = self.tab().info();
        let tab_count = self.tabs.len();
        let is_pack = self.tab().is_pack();
        let settings = &self.context.settings;
        match command {
            Command::New => self.add_tab(catalogue::blank(game.id)),
            Command::NewOf(game) => self.add_tab(catalogue::blank(game)),
            Command::NewPack => self.add_tab(Box::new(PackTab::empty())),
            Command::Duplicate if !is_pack => self.add_tab(self.tab().duplicate()),
            Command::CloseTab => self.close_tab(self.active),
            Command::NextTab => self.activate((self.active + 1) % tab_count),
            Command::PreviousTab => self.activate((self.active + tab_count - 1) % tab_count),
            Command::MoveTab(step) => {
                self.move_tab(self.active, self.active.wrapping_add_signed(step));
            }
            Command::Quit => self.quit(ctx),

            Command::Open => self.ask_for_path(PathPurpose::Open, ctx),
            Command::OpenFolder => self.ask_for_path(PathPurpose::OpenFolder, ctx),
            Command::ImportAgain => self.import_again(),
            Command::ImportAsOtherGame => self.import_as_other_game(),
            Command::LoadAttempts => self.ask_for_path(PathPurpose::LoadAttempts, ctx),
            Command::ClearAttempts => self.clear_attempts(),
            Command::Save => self.save(AfterSave::Stay, ctx),
            Command::SaveAs => self.ask_for_path(PathPurpose::SaveLevel(AfterSave::Stay), ctx),
            Command::SaveReplay => self.ask_for_path(PathPurpose::SaveReplay, ctx),
            Command::Export(target) => self.ask_for_path(PathPurpose::Export(target), ctx),
            Command::ExportPage => self.ask_for_path(PathPurpose::ExportPage, ctx),
            Command::PreviewPage => self.preview_page(),

            Command::NextLevel => self.play_rest_of_chain(),
            Command::Console => self.console = Some(Console::at(game.id)),
            Command::Players => self.console = Some(Console::players()),
            Command::Records => self.console = Some(Console::records(game, self.tab().table_key())),
            Command::Statistics => {
                self.console = Some(Console::statistics(game, self.tab().table_key()));
            }

            Command::Browse => {
                self.dialog = Some(Dialog::Browser(Browser::new(game.id, &settings.recent)));
            }
            Command::Palette => self.dialog = Some(Dialog::Palette(Palette::default())),
            Command::Shortcuts => self.dialog = Some(Dialog::Shortcuts(ShortcutSheet::default())),
            Command::Manual => self.open_manual(),
            Command::PauseMenu => self.dialog = Some(Dialog::Pause(self.pause_menu())),
            Command::HowToPlay => self.dialog = Some(Dialog::Pause(PauseMenu::how_to_play(game))),

            _ => self.dispatch_option(command, ctx),
        }
    }

    /// Carries out a command for one of the settings or the tools, or passes any other to the
    /// active tab.
    fn dispatch_option(&mut self, command: Command, ctx: &Context) {
        let settings = &mut self.context.settings;
        let toolbox = &mut self.context.workspace.toolbox;
        match command {
            Command::Grid => settings.show_grid = !settings.show_grid,
            Command::Minimap => settings.show_minimap = !settings.show_minimap,
            Command::LiveVerdict => settings.live_verdict = !settings.live_verdict,
            Command::LightTheme => settings.light_theme = !settings.light_theme,
            Command::TypePaths => settings.type_paths = !settings.type_paths,
            Command::Mute => settings.muted = !settings.muted,
            Command::ReducedMotion => settings.reduced_motion = !settings.reduced_motion,
            Command::RealTime => settings.real_time = !settings.real_time,
            Command::Language(code) => self.choose_language(code),
            Command::Scale(step) => self.change_scale(step),

            Command::FilledShapes => toolbox.filled = !toolbox.filled,
            Command::Symmetry(symmetry) => toolbox.symmetry = symmetry,
            Command::NextSymmetry => toolbox.symmetry = next_symmetry(toolbox.symmetry),
            Command::History => self.context.workspace.toggle_page(Page::History),
            Command::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),

            _ => self.tabs[self.active].run(command, ctx, &mut self.context),
        }
    }

    /// Makes the interface larger for a positive step, smaller for a negative one, or its normal
    /// size for zero, and reports the new size.
    fn change_scale(&mut self, step: i32) {
        let settings = &mut self.context.settings;
        settings.scale = next_scale(settings.scale, step);
        let percent = (settings.scale * 100.0).round() as u32;
        self.context.messages.inform(message!("window-interface-size", percent));
    }

    /// Returns the pause menu of the game in the active tab.
    fn pause_menu(&self) -> PauseMenu {
        let game = self.tab().info();
        let mut ways_out = vec![(message!("window-pause-records"), Command::Records)];
        if game.statistics.is_some() {
            ways_out.push((message!("window-pause-statistics"), Command::Statistics));
        }
        if self.is_visiting() {
            ways_out.push((message!("document-back-to-console"), Command::Console));
        } else {
            ways_out.push((message!("window-pause-edit"), Command::Playtest));
            ways_out.push((message!("window-pause-console"), Command::Console));
        }
        PauseMenu::new(game, ways_out)
    }
}

/// Returns whether a command is one of the window's own that can run in every game and state.
fn is_always_available(command: Command) -> bool {
    matches!(
        command,
        Command::New
            | Command::NewOf(_)
            | Command::NewPack
            | Command::Duplicate
            | Command::Open
            | Command::OpenFolder
            | Command::LoadAttempts
            | Command::Browse
            | Command::Save
            | Command::SaveAs
            | Command::ExportPage
            | Command::PreviewPage
            | Command::TypePaths
            | Command::CloseTab
            | Command::Quit
            | Command::Palette
            | Command::Shortcuts
            | Command::Manual
            | Command::History
            | Command::Mute
            | Command::ReducedMotion
            | Command::LightTheme
            | Command::Language(_)
            | Command::Scale(_)
            | Command::Console
            | Command::Records
            | Command::Players
            | Command::HowToPlay
    )
}

/// Returns the next larger scale for a positive step, the next smaller for a negative one, and 1
/// for zero.
///
/// At either end of [`Settings::SCALES`], the scale stays as it is.
fn next_scale(scale: f32, step: i32) -> f32 {
    let mut scales = Settings::SCALES.into_iter();
    match step.signum() {
        1 => scales.find(|&larger| larger > scale).unwrap_or(scale),
        -1 => scales.rfind(|&smaller| smaller < scale).unwrap_or(scale),
        _ => 1.0,
    }
}

/// Returns the symmetry that is offered after this one. The first follows the last.
fn next_symmetry(current: Symmetry) -> Symmetry {
    let all = Symmetry::VARIANTS;
    let index = all.iter().position(|&symmetry| symmetry == current).unwrap_or(0);
    all[(index + 1) % all.len()]
}
