//! The tool that paints a wave's slots in the formation.
//!
//! A *wave* is a group of enemies. The *formation* is the grid in which they line up, and a *slot*
//! is one cell of it. The *sky* is the field of play, and a *stroke* is one press and drag.

use egui::{Align2, Color32, Painter, Rect, StrokeKind, Ui, Vec2};

use super::selection::Selection;
use crate::{
    engine::{History, vector},
    games::starfall::{
        art::{self, enemy_colour},
        rules::{Level, SLOT_SPACING, SLOTS, Wave, slot_centre},
        ui::sky::Sky,
    },
    grid::Cell,
    ui::{
        board::{BoardGrid, BoardInput, PaintStroke},
        input::{HeldInput, commands::Command},
        shapes,
        style::theme::{self, colours},
        widgets::Touch,
    },
};

/// What a stroke does to the slots that it passes over.
#[derive(Clone, Copy)]
enum Paint {
    Fill,
    Empty,
}

/// The state of the formation tool.
#[derive(Default)]
pub(super) struct FormationTool {
    /// The pointer and the keyboard's cursor on the grid of slots.
    board: BoardInput,
    /// The drag that is painting, if one is.
    stroke: PaintStroke<Paint>,
}

impl FormationTool {
    /// Keeps a command for the keyboard's cursor, which the next [`edit`](Self::edit) applies.
    pub fn run(&mut self, command: Command) {
        self.board.queue_command(command);
    }

    pub fn hide_cursor(&mut self) {
        self.board.cursor = None;
    }

    /// Ends the stroke under way, as one undo step.
    pub fn finish_gesture(&mut self, history: &mut History<Level>) {
        self.stroke.finish(history);
    }

    /// Applies this frame's presses and drags to the current wave, which must exist.
    ///
    /// A stroke fills slots, unless it begins on a taken one or is made with the secondary button.
    pub fn edit(
        &mut self,
        ui: &Ui,
        sky: Sky,
        history: &mut History<Level>,
        selection: &mut Selection,
        input: &HeldInput,
    ) {
        let index = selection.current();
        let grid = slot_grid(sky);
        let name = |slot| slot_name(&history.level().waves[index], slot);
        let put = |level: &mut Level, slot, paint| paint_slot(&mut level.waves[index], slot, paint);
        for touch in self.board.read_touches(ui, grid, grid.rect, input, name) {
            let wave = &history.level().waves[index];
            let primary = match touch {
                Touch::Press { at, .. } if !wave.slots.contains(&at) => Paint::Fill,
                _ => Paint::Empty,
            };
            // The playhead moves to the wave's launch, since its enemies are drawn in their slots
            // only then.
            selection.playhead.go_to(wave.launch_step);
            self.stroke.handle(
                touch,
                [primary, Paint::Empty],
                phrase!("starfall-undo-formation"),
                history,
                put,
            );
        }
    }

    /// Outlines the slot under the pointer or the keyboard's cursor.
    pub fn paint_pointed_slot(&self, ui: &Ui, sky: Sky) {
        let grid = slot_grid(sky);
        if let Some(slot) = self.board.pointed_cell(ui, grid, grid.rect) {
            grid.draw_outline(ui.painter(), slot, colours(ui).accent);
        }
    }
}

/// Returns the formation's slots as a grid on the screen.
fn slot_grid(sky: Sky) -> BoardGrid {
    let half_slot = SLOT_SPACING / 2.0;
    let top_left = slot_centre(Cell::new(0, 0)) - vector(half_slot, half_slot);
    BoardGrid::new(sky.to_screen(top_left), SLOT_SPACING * sky.scale, SLOTS)
}

/// Describes a slot to a screen reader.
fn slot_name(wave: &Wave, slot: Cell) -> String {
    let (column, row) = (slot.x + 1, slot.y + 1);
    tr!("starfall-slot-name", column, row, is_taken = wave.slots.contains(&slot))
}

/// Adds a slot as the last of a wave's, or takes it away. The slot may be outside the formation.
fn paint_slot(wave: &mut Wave, slot: Cell, paint: Paint) {
    match paint {
        Paint::Fill => {
            if SLOTS.contains(slot) && !wave.slots.contains(&slot) {
                wave.slots.push(slot);
            }
        }
        Paint::Empty => wave.slots.retain(|&taken| taken != slot),
    }
}

/// Outlines every slot faintly.
pub(super) fn paint_empty_slots(painter: &Painter, sky: Sky) {
    let grid = slot_grid(sky);
    for slot in SLOTS.area().cells() {
        outline_slot(painter, grid.cell_rect(slot), Color32::from_white_alpha(22));
    }
}

/// Outlines a wave's slots in its colour. With `shows_enemies`, each has its enemy, numbered in
/// the order of flying in.
pub(super) fn paint_taken_slots(painter: &Painter, sky: Sky, wave: &Wave, shows_enemies: bool) {
    let grid = slot_grid(sky);
    let colour = shapes::to_color32(enemy_colour(wave.kind)).gamma_multiply(0.6);
    for (index, &slot) in wave.slots.iter().enumerate() {
        if !SLOTS.contains(slot) {
            continue;
        }
        let square = grid.cell_rect(slot);
        outline_slot(painter, square, colour);
        if shows_enemies {
            sky.paint(painter, &art::portrait(wave.kind, slot_centre(slot)));
            let badge = square.right_bottom() - Vec2::splat(5.0);
            painter.circle_filled(badge, 6.5, theme::INK);
            painter.text(
                badge,
                Align2::CENTER_CENTER,
                index + 1,
                theme::strong(9.0),
                Color32::WHITE,
            );
        }
    }
}

/// Paints a thin, rounded outline just inside a slot's square.
fn outline_slot(painter: &Painter, square: Rect, colour: Color32) {
    painter.rect_stroke(square.shrink(1.5), 4, (1.0, colour), StrokeKind::Inside);
}
