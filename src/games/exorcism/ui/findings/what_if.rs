//! What changing each cell would do to the chosen round: as an overlay, and at the pointer.

use egui::{Align2, Color32, Context, vec2};

use super::legend::Legend;
use crate::{
    engine::wording::{group_digits, pluralise},
    games::exorcism::{
        analysis::{Budget, Change, Steps, WhatIf, on_spare_cores},
        rules::{Level, State},
    },
    grid::{Area, Cell},
    ui::{
        background::Background,
        canvas::{MaskLayer, Scene},
        style::theme::Palette,
        widgets,
    },
};

/// The most cells of a room whose map is made for the pointer alone, with the overlay off.
const MAX_CELLS_UNASKED: usize = 64 * 64;
/// The opacity of a cell whose change makes the least difference.
const LEAST_OPACITY: f32 = 0.16;
/// The opacity that a cell gains as its change doubles or halves the round.
const OPACITY_RANGE: f32 = 0.26;

/// A round of a level, counted from 1.
#[derive(Clone, PartialEq)]
struct Question {
    level: Level,
    round: usize,
}

impl Question {
    fn new(level: &Level, round: usize) -> Self {
        Self { level: level.without_metadata(), round }
    }
}

/// The maker and painter of what-if maps.
#[derive(Default)]
pub(crate) struct WhatIfOverlay {
    maps: Background<Question, WhatIf>,
    /// The tint of the cells that the budget left open.
    unknown: MaskLayer,
}

impl WhatIfOverlay {
    /// Has the map of a round made, in a level that has no errors.
    pub fn refresh(&mut self, ctx: &Context, level: &Level, round: usize) {
        self.maps.request(ctx, &Question::new(level, round), |question, job| {
            let start = State::new(&question.level).ok()?;
            let find = || WhatIf::find(&start, question.round, Budget::FULL, job);
            // A quick map must not wait for the spare cores, which a simulation may be holding.
            Some(if Self::is_cheap_for(&question.level) { find() } else { on_spare_cores(find) })
        });
    }

    /// Returns whether a level's maps are quick enough to make without being asked for.
    pub fn is_cheap_for(level: &Level) -> bool {
        level.room.size().cell_count() <= MAX_CELLS_UNASKED
    }

    /// Stops making maps, for when nothing shows them.
    pub fn pause(&mut self) {
        self.maps.cancel();
    }

    /// Tints each cell that would change a round, and returns the legend.
    pub fn draw(&mut self, scene: &Scene, level: &Level, round: usize) -> Legend {
        let Some(map) = self.maps.answer(&Question::new(level, round)) else {
            let done = self.maps.progress(scene.painter.ctx()).unwrap_or(0.0);
            return Legend::notice(
                scene,
                format!("What if: trying each cell… {:.0}%", 100.0 * done),
            );
        };
        self.unknown.fill(scene, &map.unknown, scene.colours.muted.gamma_multiply(0.15));
        let visible = scene.view.visible_cells();
        let mut labels = Vec::new();
        for &Change { at, steps } in map.changes.iter().filter(|change| visible.contains(change.at))
        {
            let rect = scene.view.screen_rect(Area::from_cell(at));
            scene.painter.rect_filled(rect, 0, tint(map.steps, steps, scene.colours));
            labels.push((at, difference(map.steps, steps)));
        }
        Legend { text: describe(map, round), colour: scene.colours.text, labels }
    }

    /// Draws what a change of the pointed cell would do, if that is known to be anything.
    ///
    /// `is_whole_click` says that a click would change that cell and no other.
    pub fn draw_at_pointer(
        &self,
        scene: &Scene,
        level: &Level,
        round: usize,
        cell: Cell,
        is_whole_click: bool,
    ) {
        let Some(map) = self.maps.answer(&Question::new(level, round)) else { return };
        let after = map.steps_with(cell);
        if after == map.steps || after == Steps::Unknown {
            return;
        }
        let mut text = match (map.steps.count(), after.count()) {
            (Some(before), Some(after)) => {
                format!("{} → {}", group_digits(before), pluralise(after, "step"))
            }
            (Some(before), None) => format!("{} → no win", pluralise(before, "step")),
            (None, after) => format!("No win → {}", pluralise(after.unwrap_or(0), "step")),
        };
        if round > 1 {
            text = format!("Round {round}: {text}");
        }
        if !is_whole_click {
            text += ", for this cell alone";
        }
        let above = scene.view.screen_rect(Area::from_cell(cell)).center_top() - vec2(0.0, 6.0);
        widgets::paint_tag(&scene.painter, above, Align2::CENTER_BOTTOM, &text, scene.colours.text);
    }
}

/// Returns the tint of a cell that takes a round from one length to another.
fn tint(before: Steps, after: Steps, colours: &Palette) -> Color32 {
    let (colour, share) = match (before.count(), after.count()) {
        (_, None) => (colours.error, 1.0),
        (None, Some(_)) => (colours.success, 1.0),
        (Some(before), Some(after)) => {
            let colour = if after > before { colours.warning } else { colours.success };
            (colour, (after as f32 / before as f32).log2().abs().min(1.0))
        }
    };
    colour.gamma_multiply(LEAST_OPACITY + OPACITY_RANGE * share)
}

/// Returns what is written on a cell that takes a round from one length to another.
fn difference(before: Steps, after: Steps) -> String {
    match (before.count(), after.count()) {
        (_, None) => "×".into(),
        (None, Some(after)) => after.to_string(),
        (Some(before), Some(after)) if after > before => format!("+{}", after - before),
        (Some(before), Some(after)) => format!("−{}", before - after),
    }
}

/// Says what a round's map shows.
fn describe(map: &WhatIf, round: usize) -> String {
    let reached = if round > 1 { ", after the quickest wins," } else { "" };
    let mut text = match map.steps {
        Steps::Unknown => return format!("What if: round {round} is too large to solve"),
        Steps::Unwinnable => format!("Round {round}{reached} cannot be won"),
        Steps::Exactly(steps) => {
            format!("Round {round}{reached} takes {}", pluralise(steps, "step"))
        }
    };
    text += if map.changes.is_empty() {
        ". No single cell is known to change that"
    } else {
        ". Each mark is what changing that cell would do; × leaves no win"
    };
    if !map.unknown.is_empty() {
        text += &format!(". Grey: {} not tried", pluralise(map.unknown.count(), "cell"));
    }
    text
}
