//! The buttons and the dialog for stamps. A *stamp* is a piece of a room that the user has saved
//! under a name, to place again.

use egui::{Context, Memory, Ui};

use super::state::ExorcismUi;
use crate::{
    games::exorcism::ui::{
        command_list::ExorcismCommand,
        stamps::{STAMP, StampChoice, StampTool},
    },
    ui::{
        context::{AppContext, CommandSender},
        input::{commands::Command, tool::Tool},
    },
};

impl ExorcismUi {
    /// Shows the buttons for stamps in the canvas bar, while the tool in hand selects or stamps.
    pub(super) fn show_stamp_buttons(&self, ui: &mut Ui, tool: Tool, commands: &mut CommandSender) {
        let command = match tool {
            _ if self.room.has_selection() => ExorcismCommand::KeepStamp,
            STAMP | Tool::Select | Tool::SelectRegion => ExorcismCommand::Stamps,
            _ => return,
        };
        commands.bind(ui.button(Command::from(command).label()), command);
    }

    /// Shows the dialog of stamps if it is open, and takes up the stamp that is picked.
    pub(super) fn show_stamp_dialog(&mut self, ctx: &Context, app: &mut AppContext) {
        let Some(dialog) = &mut self.stamp_dialog else { return };
        let Some(choice) = dialog.show(ctx, app.stamps.as_mut()) else { return };
        self.stamp_dialog = None;
        ctx.memory_mut(Memory::stop_text_input);
        ctx.request_repaint();
        match choice {
            StampChoice::Picked(piece) => StampTool::take_up(piece, &mut app.workspace),
            StampChoice::Kept(name) => {
                let key = app.commands.keymap.hint(ExorcismCommand::Stamps);
                app.messages.inform(message!("exorcism-stamps-kept", name, key));
            }
            StampChoice::Cancelled => {}
        }
    }
}
