//! The list of the window's dialogs.

use egui::Context;

use super::{
    browser::Browser, decision::Decision, exporting::Exporting, importing::Importing,
    palette::Palette, path_box::PathBox, question::Question, shortcut_sheet::ShortcutSheet,
    system_dialog::SystemDialog,
};
use crate::{
    profile::Settings,
    ui::{
        context::Messages,
        game_info::{PauseChoice, PauseMenu},
        input::{commands::CommandEntry, keymap::Keymap},
    },
};

/// Any one of the window's dialogs, with its state.
pub(crate) enum Dialog {
    /// The search through the commands.
    Palette(Palette),
    /// The list of every command's keys.
    Shortcuts(ShortcutSheet),
    /// The levels, as pictures to pick from.
    Browser(Browser),
    /// The menu of a paused game.
    Pause(PauseMenu),
    /// The wait for the system's file dialog.
    System(SystemDialog),
    /// Our own dialog for typing a path.
    PathBox(PathBox),
    /// A question about how to import a file.
    Importing(Box<Importing>),
    /// The progress of an export.
    Exporting(Exporting),
    /// A question with a row of buttons, such as whether to save.
    Question(Question),
}

impl Dialog {
    /// Shows the dialog for one frame, and returns a decision once it is to close.
    ///
    /// `commands` are those that the palette or the shortcut sheet lists.
    pub fn show(
        &mut self,
        ctx: &Context,
        keymap: &mut Keymap,
        settings: &mut Settings,
        messages: &mut Messages,
        commands: &[&'static CommandEntry],
    ) -> Option<Decision> {
        match self {
            Self::Palette(palette) => palette.show(ctx, keymap, commands),
            Self::Shortcuts(sheet) => sheet.show(ctx, keymap, settings, commands),
            Self::Browser(browser) => browser.show(ctx),
            Self::Pause(pause) => pause.show(ctx, keymap, settings).map(|choice| match choice {
                PauseChoice::Resume => Decision::Close,
                PauseChoice::Run(command) => Decision::Run(command),
            }),
            Self::System(system) => system.show(ctx),
            Self::PathBox(path_box) => path_box.show(ctx),
            Self::Importing(importing) => importing.show(ctx),
            Self::Exporting(exporting) => exporting.show(ctx, messages),
            Self::Question(question) => question.show(ctx),
        }
    }
}
