//! Copying, pasting and duplicating a *piece*, which is some cells and the things on them.

use egui::Context;

use super::editor::RoomEditor;
use crate::{
    engine::History,
    grid::{Cell, MAX_SIDE},
    language::Message,
    ui::{
        context::{Messages, Notice, Workspace},
        input::tool::Tool,
        tools::{
            level::RoomLevel,
            selection::{Landing, Piece},
        },
    },
};

impl<L: RoomLevel> RoomEditor<L> {
    /// Puts the selection on the clipboard, if there is one.
    pub(super) fn copy(&self, ctx: &Context, workspace: &mut Workspace) {
        if let Some(piece) = self.select_tool.to_piece() {
            workspace.clipboard.copy(ctx, piece.to_text(), piece);
        }
    }

    /// Pastes the clipboard's text as a selection, or warns that it is not a room.
    pub fn paste(
        &mut self,
        text: &str,
        history: &mut History<L>,
        messages: &mut Messages,
        workspace: &mut Workspace,
    ) {
        let read = match workspace.clipboard.value_for::<Piece<L>>(text) {
            Some(copied) => Ok((copied.clone(), None)),
            None => Piece::from_text(text),
        };
        match read {
            Ok((piece, warning)) => {
                self.put_down(
                    piece,
                    self.canvas.pointed_cell(),
                    message!("editing-paste"),
                    history,
                    messages,
                );
                let notices = Vec::from_iter(warning.into_iter().chain(messages.notice.take()));
                messages.notice = Notice::joined(&notices);
                self.canvas.hide_cursor();
                workspace.toolbox.tool = Tool::Select;
            }
            Err(error) => {
                messages.warn(message!("editing-clipboard-no-room", cause = Message::of(error)));
            }
        }
    }

    /// Puts a piece in the level as an undo step called `step_name`. It tells the user if the room
    /// had to grow, or if any things had to be changed or left out.
    ///
    /// `corner` is the wanted cell for the piece's top left corner, or `None` to put the piece in
    /// the middle. The piece stays selected if the selected tool is one that selects.
    pub fn put_down(
        &mut self,
        piece: Piece<L>,
        corner: Option<Cell>,
        step_name: impl Into<Message>,
        history: &mut History<L>,
        messages: &mut Messages,
    ) {
        self.select_tool.paste(piece, Landing::Near(corner), step_name, history);
        messages.notice = Notice::joined(&self.select_tool.take_report().unwrap_or_default());
    }

    /// Puts a copy of the selection beside it, and selects that.
    pub(super) fn duplicate(&mut self, history: &mut History<L>, messages: &mut Messages) {
        let selected = self.select_tool.to_piece().zip(self.select_tool.corner_beside());
        let Some((piece, corner)) = selected else { return };
        let furthest = corner + piece.size().area().max;
        if furthest.x.max(furthest.y) < MAX_SIDE {
            self.select_tool.paste(
                piece,
                Landing::At(corner),
                message!("editing-duplicate-selection"),
                history,
            );
        } else {
            messages.warn(message!("editing-duplicate-too-large", side = MAX_SIDE.to_string()));
        }
    }
}
