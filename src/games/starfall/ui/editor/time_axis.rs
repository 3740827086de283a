//! The layout and the painting of the editor's timeline: a ruler, a *lane* (a row) for each kind of
//! enemy, the waves, and a last lane for the ships that the simulated bot loses.
//!
//! A *wave* is a group of enemies of one kind, which is shown as a *block* at the time of its
//! launch. The *playhead* marks the moment that is previewed.

use egui::{
    Align2, Pos2, Rect, Role, Sense, Shape, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2,
};
use strum::VariantArray;

use super::{losses::Losses, selection::Selection};
use crate::{
    analysis::Failure,
    engine::TICKS_PER_SECOND,
    games::starfall::{
        art::enemy_colour,
        rules::{Kind, Level, Wave},
    },
    ui::{
        shapes,
        style::{
            icons::Icon,
            theme::{self, INK, colours},
        },
    },
};

/// The height of the ruler above the lanes, in points.
const RULER_HEIGHT: f32 = 18.0;
/// The height of each lane, in points.
const LANE_HEIGHT: f32 = 19.0;
/// The width of the lanes' names at the left, in points.
const NAME_WIDTH: f32 = 64.0;
/// The width of the block that stands for a wave, in points.
const BLOCK_WIDTH: f32 = 24.0;
/// The distance that the ruler's marks must be further apart than, in points.
const MIN_MARK_SPACING: f32 = 48.0;
/// The seconds that may lie between two marks. The first that leaves enough room is used.
const MARK_INTERVALS: [u32; 6] = [5, 10, 30, 60, 300, 600];
/// The seconds between two marks if none of those leaves enough.
const LONGEST_MARK_INTERVAL: u32 = 1200;

/// The mapping from times and kinds of enemy to positions on the screen.
#[derive(Clone, Copy)]
pub(super) struct TimeAxis {
    /// The ruler and the lanes, without the lanes' names.
    pub rect: Rect,
    /// The time from its left edge to its right, in steps.
    pub length: u32,
}

impl TimeAxis {
    /// The height of the ruler and the lanes together, in points.
    pub const HEIGHT: f32 = RULER_HEIGHT + (Kind::VARIANTS.len() + 1) as f32 * LANE_HEIGHT;

    /// Lays out `length` steps in a rectangle, leaving room at its left for the lanes' names.
    pub fn new(within: Rect, length: u32) -> Self {
        Self { rect: within.with_min_x(within.min.x + NAME_WIDTH), length }
    }

    /// Returns the time that a width on the screen stands for, in steps.
    pub fn steps_in(self, width: f32) -> f32 {
        width / self.rect.width() * self.length as f32
    }

    /// Returns the index of the wave whose block is uppermost at a point.
    pub fn wave_at(self, level: &Level, point: Pos2) -> Option<usize> {
        (0..level.waves.len()).rfind(|&index| self.block(level, index).contains(point))
    }

    /// Returns the `x` on the screen of a time in steps.
    fn x_of(self, step: u32) -> f32 {
        self.rect.min.x + self.rect.width() * step as f32 / self.length as f32
    }

    /// Returns a kind's lane. The lanes lie in the order in which the kinds are declared.
    fn lane(self, kind: Kind) -> Rect {
        let top = RULER_HEIGHT + LANE_HEIGHT * f32::from(kind as u8);
        Rect::from_min_size(self.rect.min + vec2(0.0, top), vec2(self.rect.width(), LANE_HEIGHT))
    }

    /// Returns the `y` of the lower edge of the last kind's lane.
    fn bottom(self) -> f32 {
        self.lane(Kind::Asteroid).max.y
    }

    /// Returns a wave's block. Waves of one kind at one time stand side by side.
    fn block(self, level: &Level, index: usize) -> Rect {
        let Wave { launch_step, kind, .. } = level.waves[index];
        let blocks_before = level.waves[..index]
            .iter()
            .filter(|other| other.launch_step == launch_step && other.kind == kind)
            .count();
        let left = self.x_of(launch_step) + (BLOCK_WIDTH + 1.0) * blocks_before as f32;
        let top = self.lane(kind).min.y + 1.0;
        Rect::from_min_size(pos2(left, top), vec2(BLOCK_WIDTH, LANE_HEIGHT - 2.0))
    }

    /// Paints the lanes, the ruler, the waves and the playhead.
    pub fn show(self, ui: &Ui, level: &Level, selection: &Selection) {
        self.paint_lanes(ui);
        self.paint_ruler(ui);
        for (index, wave) in level.waves.iter().enumerate() {
            if wave.waits {
                self.paint_barrier(ui, wave.launch_step);
            }
            show_block(ui, self.block(level, index), wave, index, selection.contains(index));
        }
        let playhead = self.x_of(selection.playhead.step());
        ui.painter().vline(
            playhead,
            self.rect.min.y..=self.bottom(),
            (2.0, colours(ui).accent_line),
        );
    }

    /// Shows, under the waves, how many ships the bot lost in each. It shows nothing if none.
    pub fn show_losses(self, ui: &Ui, level: &Level, failures: &[Failure]) {
        let waves = Losses::by_wave(failures);
        let Some(most) = waves.values().map(|losses| losses.ships).max() else { return };
        let label = pos2(self.rect.min.x - NAME_WIDTH, self.bottom() + LANE_HEIGHT / 2.0);
        ui.painter().text(
            label,
            Align2::LEFT_CENTER,
            tr!("starfall-ships-lost"),
            theme::small(),
            colours(ui).muted,
        );
        for (index, losses) in waves.into_iter().filter(|&(index, _)| index < level.waves.len()) {
            let block = self.block(level, index);
            let mark = block.translate(vec2(0.0, self.bottom() + 1.0 - block.min.y));
            show_loss_mark(ui, mark, index, losses, losses.ships as f32 / most as f32);
        }
    }

    fn paint_lanes(self, ui: &Ui) {
        let colours = colours(ui);
        let fill = colours.raised.gamma_multiply(0.6);
        for &kind in Kind::VARIANTS {
            let lane = self.lane(kind);
            let label = lane.left_center() - vec2(NAME_WIDTH, 0.0);
            ui.painter().rect_filled(lane.shrink2(vec2(0.0, 1.0)), 2, fill);
            ui.painter().text(
                label,
                Align2::LEFT_CENTER,
                kind.name(),
                theme::small(),
                colours.muted,
            );
        }
    }

    fn paint_ruler(self, ui: &Ui) {
        let colours = colours(ui);
        let min_steps = self.steps_in(MIN_MARK_SPACING);
        let interval = MARK_INTERVALS
            .into_iter()
            .find(|&seconds| min_steps < (seconds * TICKS_PER_SECOND) as f32)
            .unwrap_or(LONGEST_MARK_INTERVAL);
        // No mark is put in the last second, where its label would have no room.
        for seconds in (0..self.length / TICKS_PER_SECOND - 1).step_by(interval as usize) {
            let top = pos2(self.x_of(seconds * TICKS_PER_SECOND), self.rect.min.y);
            let time = format!("{}:{:02}", seconds / 60, seconds % 60);
            let label = top + vec2(3.0, 1.0);
            ui.painter().text(label, Align2::LEFT_TOP, time, theme::small(), colours.muted);
            ui.painter().vline(top.x, top.y..=top.y + RULER_HEIGHT, (1.0, colours.hover));
        }
    }

    /// Paints a dashed line across the lanes at `step`. It marks a wave that is held back until no
    /// enemy is left.
    fn paint_barrier(self, ui: &Ui, step: u32) {
        let x = self.x_of(step) - 2.0;
        let ends = [pos2(x, self.rect.min.y + RULER_HEIGHT), pos2(x, self.bottom())];
        ui.painter().extend(Shape::dashed_line(&ends, (1.5, colours(ui).text), 4.0, 3.0));
    }
}

/// Paints a wave's block with its number, and gives it a name and a tooltip.
fn show_block(ui: &Ui, block: Rect, wave: &Wave, index: usize, is_selected: bool) {
    let number = index + 1;
    let fill = shapes::to_color32(enemy_colour(wave.kind));
    let ring = if is_selected { Stroke::new(2.0, colours(ui).text) } else { Stroke::NONE };
    ui.painter().rect(block, 3, fill, ring, StrokeKind::Outside);
    ui.painter().text(block.center(), Align2::CENTER_CENTER, number, theme::strong(11.0), INK);

    let enemies = count_enemies(wave);
    let name = tr!("starfall-wave-block", number, enemies);
    let response = ui.interact(block, ui.make_persistent_id(("wave", index)), Sense::hover());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_selected, &name));
    response.on_hover_text(name);
}

/// Paints the number of ships that were lost in a wave, and gives it a name and a tooltip. It has a
/// cross if games ended there. `share` compares it with the worst wave, and deepens its tint.
fn show_loss_mark(ui: &Ui, mark: Rect, index: usize, losses: Losses, share: f32) {
    let colours = colours(ui);
    let tint = if losses.games > 0 { colours.error } else { colours.warning };
    let painter = ui.painter();
    painter.rect_filled(mark, 3, tint.gamma_multiply(0.14 + 0.3 * share));
    let mut number = mark.center();
    if losses.games > 0 {
        Icon::Close.paint(painter, mark.left_center() + vec2(5.5, 0.0), 10.0, tint);
        number.x += 4.5;
    }
    painter.text(number, Align2::CENTER_CENTER, losses.ships, theme::strong(11.0), colours.text);

    let name = losses.describe(index);
    let response = ui.interact(mark, ui.make_persistent_id(("losses", index)), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
    response.on_hover_text(name);
}

/// Returns the number and the kind of a wave's enemies, such as "8 moths".
fn count_enemies(wave: &Wave) -> String {
    let count = wave.slots.len();
    match wave.kind {
        Kind::Moth => tr!("starfall-count-moths", count),
        Kind::Wasp => tr!("starfall-count-wasps", count),
        Kind::Leader => tr!("starfall-count-leaders", count),
        Kind::Boss => tr!("starfall-count-bosses", count),
        Kind::Asteroid => tr!("starfall-count-asteroids", count),
    }
}
