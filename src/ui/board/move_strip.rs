//! The strip below a board, which shows the moves so far.

use egui::{Align2, Panel, Pos2, Rangef, Rect, Stroke, StrokeKind, Ui, pos2};

use crate::{
    engine::Game,
    profile::Settings,
    ui::{
        context::{CommandSender, Workspace},
        playtest::Playtest,
        style::{
            icons::Icon,
            theme::{self, colours},
        },
        widgets::Strip,
    },
};

/// The height of the strip's panel, in points.
const PANEL_HEIGHT: f32 = 58.0;
/// The size of the flag that stands for the start of the game, in points.
const FLAG_SIZE: f32 = 14.0;

/// The timeline of a game that is played in turns: a box for its start, and then one for each move.
#[derive(Default)]
pub(crate) struct MoveStrip {
    strip: Strip,
}

impl MoveStrip {
    /// Shows the strip. When the game has the whole window, it does so only for a stored game.
    ///
    /// `draw_move` draws a move in its box, and is given the move's index, from 0.
    pub fn show<G: Game>(
        &mut self,
        ui: &mut Ui,
        playtest: &mut Playtest<G>,
        commands: &mut CommandSender,
        settings: &Settings,
        workspace: &Workspace,
        draw_move: impl Fn(&Ui, Rect, usize),
    ) {
        if workspace.is_full_window && !playtest.recording.is_past_game() {
            return;
        }
        let frame = theme::panel(ui, 12, 6);
        let panel = Panel::bottom("moves").exact_size(PANEL_HEIGHT).resizable(false).frame(frame);
        panel.show(ui, |ui| {
            ui.horizontal_centered(|ui| {
                // `true` enables the buttons.
                commands.transport_buttons(ui, playtest.would_pause(settings), true);
                self.show_steps(ui, playtest, settings, draw_move);
            });
        });
    }

    /// Shows the boxes across the rest of `ui`, and takes the game to the one that is pressed.
    fn show_steps<G: Game>(
        &mut self,
        ui: &Ui,
        playtest: &mut Playtest<G>,
        settings: &Settings,
        draw_move: impl Fn(&Ui, Rect, usize),
    ) {
        let rect = ui.available_rect_before_wrap();
        let move_count = playtest.timeline().len();
        let cursor = playtest.timeline().cursor();
        let frame = self.strip.frame(ui, rect, move_count + 1, cursor);
        let row = Rangef::new(rect.min.y + 2.0, rect.min.y + 30.0);
        for step in frame.visible.clone() {
            let step_rect = frame.cell(step, row);
            draw_box(ui, step_rect, step == cursor);
            if step == 0 {
                Icon::Flag.paint(ui.painter(), step_rect.center(), FLAG_SIZE, colours(ui).muted);
            } else {
                draw_move(ui, step_rect, step - 1);
            }
        }
        frame.paint_numbers(ui.painter(), row.max + 2.0);
        if move_count == 0 {
            draw_empty_hint(ui, pos2(frame.left_of(1) + 8.0, row.center()));
        }
        if let Some(step) = frame.scrub(ui, rect.y_range(), tr!("board-strip-name"), cursor)
            && step != cursor
        {
            playtest.seek(step, settings);
        }
    }
}

/// Draws the box of one step, with a ring round it if it is the step on the board.
fn draw_box(ui: &Ui, rect: Rect, is_current: bool) {
    let colours = colours(ui);
    let ring = if is_current { Stroke::new(2.0, colours.accent_line) } else { Stroke::NONE };
    ui.painter().rect(rect, theme::RADIUS, colours.raised, ring, StrokeKind::Inside);
}

/// Draws the line that says what the strip is for, while it has no moves.
fn draw_empty_hint(ui: &Ui, left_centre: Pos2) {
    let hint = tr!("board-strip-empty");
    ui.painter().text(left_centre, Align2::LEFT_CENTER, hint, theme::small(), colours(ui).muted);
}
