//! The table of a driver's times: the lap, its sectors, the total and the gaps to the others.
//!
//! The *ghost* is a recording of the best lap so far, which the driver races against. A *sector* is
//! one of the three timed parts of a lap.

use std::borrow::Cow;

use egui::{Align2, Color32, Pos2, Rect, Ui, vec2};

use super::plate::{PLATE_WIDTH, expose_text, fitting_font, paint_plate};
use crate::{
    engine::wording::format_milliseconds,
    games::grand_prix::{
        analysis::Ghost,
        art::LIVERIES,
        rules::{SECTORS, State},
        ui::palette::{GREEN, PAINT, RED, YELLOW},
    },
    language::decimal,
    ui::{
        retro::{BRIGHT, DIM},
        shapes::to_color32,
    },
};

/// The colour of a sector's time that nobody has bettered.
const PURPLE: Color32 = Color32::from_rgb(0xD0, 0x8C, 0xFF);
/// The height of a row, in points.
const ROW_HEIGHT: f32 = 18.0;
/// The text of a time that has not been set.
const NO_TIME: &str = "–";
/// The labels of the sectors.
const SECTOR_LABELS: [&str; SECTORS] = ["S1", "S2", "S3"];

/// A row of the table.
struct Row {
    label: Cow<'static, str>,
    value: String,
    /// The colour of the value.
    colour: Color32,
}

impl Row {
    /// Makes a row for a time, which may not have been set.
    fn time(label: impl Into<Cow<'static, str>>, milliseconds: Option<u32>) -> Self {
        let value = milliseconds.map_or(NO_TIME.into(), format_milliseconds);
        Self { label: label.into(), value, colour: BRIGHT }
    }

    /// Makes a row for some seconds lost, or gained if they are negative.
    fn gap(label: &'static str, seconds: f32) -> Self {
        // A gap that rounds to nothing is never written with a minus sign.
        let written = if seconds.abs() < 0.005 { 0.0 } else { seconds };
        let colour = if seconds > 0.0 { RED.lerp_to_gamma(PAINT, 0.3) } else { GREEN };
        let sign = if written < 0.0 { '-' } else { '+' };
        Self { label: label.into(), value: format!("{sign}{}", decimal(written.abs(), 2)), colour }
    }

    /// Makes a dim row that has no value yet.
    fn blank(label: &'static str) -> Self {
        Self { label: label.into(), value: NO_TIME.into(), colour: DIM }
    }
}

/// One driver's times in one frame.
pub(super) struct Times<'a> {
    pub state: &'a State,
    /// The index of the driver's car.
    pub car: usize,
    pub ghost: Option<&'a Ghost>,
}

impl Times<'_> {
    /// Shows the table, with the corner that `align` names at a position.
    pub fn show(&self, ui: &Ui, align: Align2, corner: Pos2) {
        let rows = self.rows();
        let size = vec2(PLATE_WIDTH, 22.0 + ROW_HEIGHT * rows.len() as f32);
        let plate = align.anchor_size(corner, size);
        let inner = paint_plate(ui, plate);
        let painter = ui.painter();
        let stripe = plate.with_max_y(plate.min.y + 4.0);
        painter.rect_filled(stripe, 2, to_color32(LIVERIES[self.car]));

        for (index, Row { label, value, colour }) in rows.iter().enumerate() {
            let top_left = inner.min + vec2(0.0, 2.0 + ROW_HEIGHT * index as f32);
            let rect = Rect::from_min_size(top_left, vec2(inner.width(), ROW_HEIGHT));
            let line = format!("{label} {value}");
            let font = fitting_font(ui, &line, 13.0, rect.width());
            painter.text(rect.left_center(), Align2::LEFT_CENTER, label, font.clone(), DIM);
            painter.text(rect.right_center(), Align2::RIGHT_CENTER, value, font, *colour);
            expose_text(ui, rect, label, self.car, &line);
        }
    }

    /// Returns the table's rows, from the top.
    fn rows(&self) -> Vec<Row> {
        let Self { state, car, ghost } = *self;
        let timing = &state.cars[car].timing;
        let mut rows = Vec::new();
        let lap = (timing.laps.len() + 1).min(state.laps);
        rows.push(Row::time(
            tr!("grand-prix-times-lap", lap, laps = state.laps),
            self.time_into_lap(),
        ));
        if timing.is_lap_spoilt() && state.is_racing(car) {
            rows.push(Row {
                label: tr!("grand-prix-times-this-lap").into(),
                value: tr!("grand-prix-times-void").into(),
                colour: YELLOW,
            });
        }
        rows.extend((0..SECTORS).map(|sector| self.sector_row(sector)));
        rows.push(Row::time(
            tr!("grand-prix-times-last"),
            timing.laps.last().map(|lap| lap.milliseconds),
        ));
        let is_old = ghost.is_some_and(|ghost| ghost.rules != state.track.rules);
        let label = if is_old {
            tr!("grand-prix-times-old-record")
        } else {
            tr!("grand-prix-times-record")
        };
        rows.push(Row::time(label, ghost.map(|ghost| ghost.milliseconds)));
        let total = state.total_time(car).unwrap_or(state.clock() + timing.penalty);
        rows.push(Row::time(tr!("grand-prix-times-total"), Some(total)));
        if timing.penalty > 0 {
            rows.push(Row::gap(tr!("grand-prix-times-penalties"), timing.penalty as f32 / 1000.0));
        }
        if let Some(seconds) = self.seconds_behind_ghost() {
            rows.push(Row::gap(tr!("grand-prix-times-to-ghost"), seconds));
        }
        if let Some(rival) = state.cars.get(1 - car) {
            rows.push(match timing.gap_to(&rival.timing) {
                Some(milliseconds) => {
                    Row::gap(tr!("grand-prix-times-to-rival"), milliseconds as f32 / 1000.0)
                }
                None => Row::blank(tr!("grand-prix-times-to-rival")),
            });
        }
        rows
    }

    /// Returns the milliseconds since the car's lap began, while it is racing.
    fn time_into_lap(&self) -> Option<u32> {
        let Self { state, car, .. } = *self;
        state.is_racing(car).then(|| state.clock() - state.cars[car].timing.lap_start())
    }

    /// Returns how many seconds longer than the ghost the car has taken to get this far round the
    /// lap. Returns `None` if there is no ghost, or the car is not racing yet or any more.
    fn seconds_behind_ghost(&self) -> Option<f32> {
        let state = self.state;
        if state.lights().is_some() {
            return None;
        }
        let car = &state.cars[self.car];
        let metres = car.distance(&state.track) - car.timing.laps.len() as f32 * state.track.length;
        Some(self.time_into_lap()? as f32 / 1000.0 - self.ghost?.seconds_to(metres))
    }

    /// Returns the row of a sector's latest time, marked if it is anyone's best or the driver's
    /// own.
    fn sector_row(&self, sector: usize) -> Row {
        let label = SECTOR_LABELS[sector];
        let timing = &self.state.cars[self.car].timing;
        let latest_split = (sector..timing.splits.len()).step_by(SECTORS).next_back();
        let Some(time) = latest_split.and_then(|split| timing.sector(split)) else {
            return Row::blank(label);
        };
        let seconds = decimal(time as f32 / 1000.0, 3);
        let (value, colour) = if self.best_of_all(sector).is_none_or(|best| time <= best) {
            (tr!("grand-prix-times-best", seconds), PURPLE)
        } else if timing.best_sector(sector) == Some(time) {
            (tr!("grand-prix-times-own-best", seconds), GREEN)
        } else {
            (seconds.to_string(), YELLOW)
        };
        Row { label: label.into(), value, colour }
    }

    /// Returns the best time for a sector by any car or by the ghost, in milliseconds.
    fn best_of_all(&self, sector: usize) -> Option<u32> {
        let of_cars = self.state.cars.iter().filter_map(|car| car.timing.best_sector(sector));
        let of_ghost = self.ghost.and_then(|ghost| ghost.sectors[sector]);
        of_cars.chain(of_ghost).min()
    }
}
