//! The list of the window's dialogs.

use egui::Context;

use super::{
    browser::Browser, decision::Decision, exporting::Exporting, importing::Importing,
    palette::Palette, path_box::PathBox, pause::PauseMenu, question::Question,
    shortcut_sheet::ShortcutSheet, system_dialog::SystemDialog,
};
use crate::ui::{context::AppContext, input::commands::CommandEntry};

/// Any one of the window's dialogs, with its state.
pub(crate) enum Dialog {
    Palette(Palette),
    Shortcuts(ShortcutSheet),
    Browser(Browser),
    Pause(PauseMenu),
    System(SystemDialog),
    PathBox(PathBox),
    Importing(Box<Importing>),
    Exporting(Exporting),
    Question(Question),
}

impl Dialog {
    /// Shows the dialog for one frame, and returns a decision once it is to close.
    ///
    /// `commands` are those that the palette or the shortcut sheet lists.
    pub fn show(
        &mut self,
        ctx: &Context,
        app: &mut AppContext,
        commands: &[&'static CommandEntry],
    ) -> Option<Decision> {
        let keymap = &mut app.commands.keymap;
        match self {
            Self::Palette(palette) => palette.show(ctx, keymap, commands),
            Self::Shortcuts(sheet) => sheet.show(ctx, keymap, &mut app.settings, commands),
            Self::Browser(browser) => browser.show(ctx),
            Self::Pause(pause) => pause.show(ctx, keymap, &mut app.settings),
            Self::System(system) => system.show(ctx),
            Self::PathBox(path_box) => path_box.show(ctx),
            Self::Importing(importing) => importing.show(ctx),
            Self::Exporting(exporting) => exporting.show(ctx, &mut app.messages),
            Self::Question(question) => question.show(ctx),
        }
    }
}
