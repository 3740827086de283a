//! The *what-if map*, which says for each cell how turning it from floor to wall, or back, would
//! change the steps in which a round can be won. It is shown as an overlay on the room, and for one
//! cell beside the pointer.

use egui::{Align2, Color32, Context, vec2};

use super::legend::Legend;
use crate::{
    games::exorcism::{
        analysis::{Budget, Change, Line, Steps, WhatIf, on_spare_cores},
        rules::{Level, State},
    },
    grid::{Area, Cell},
    language::decimal,
    ui::{
        background::Background,
        canvas::{MaskLayer, Scene},
        style::theme::Palette,
        widgets,
    },
};

/// The most cells that a room may have for its map to be made while the overlay is off, only for
/// the tag at the pointer.
const MAX_CELLS_UNASKED: usize = 64 * 64;
/// The opacity of a cell whose change makes the least difference.
const LEAST_OPACITY: f32 = 0.16;
/// The opacity that is added for a change that doubles or halves the round's steps, or more.
const OPACITY_RANGE: f32 = 0.26;

/// The round that a map is about.
#[derive(Clone, PartialEq)]
pub(crate) struct WhatIfQuestion {
    level: Level,
    /// The round, counted from 1.
    round: usize,
    /// The inputs that win the rounds before it. Any of those rounds that it lacks is won in the
    /// fewest steps.
    earlier: Line,
}

impl WhatIfQuestion {
    pub fn new(level: &Level, round: usize, earlier: Line) -> Self {
        Self { level: level.without_metadata(), round, earlier }
    }
}

/// The maker and painter of what-if maps.
#[derive(Default)]
pub(crate) struct WhatIfOverlay {
    maps: Background<WhatIfQuestion, WhatIf>,
    /// The tint of the cells that were not tried before the solver's budget ran out.
    unknown: MaskLayer,
}

impl WhatIfOverlay {
    /// Has the map of a round made, in a level that has no errors.
    pub fn refresh(&mut self, ctx: &Context, question: &WhatIfQuestion) {
        self.maps.request(ctx, question, |question, job| {
            let WhatIfQuestion { level, round, earlier } = question;
            let start = State::new(level).ok()?;
            let find = || WhatIf::find_along(&start, earlier, *round, Budget::FULL, job);
            // A quick map must not wait for the spare cores, which a simulation may be holding.
            Some(if Self::is_cheap_for(level) { find() } else { on_spare_cores(find) })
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
    pub fn draw(&mut self, scene: &Scene, question: &WhatIfQuestion) -> Legend {
        let Some(map) = self.maps.answer(question) else {
            let done = self.maps.progress(scene.painter.ctx()).unwrap_or(0.0);
            return Legend::notice(
                scene,
                tr!("exorcism-map-what-if-working", percent = decimal(100.0 * done, 0)),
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
        Legend { text: describe(map, question), colour: scene.colours.text, labels }
    }

    /// Draws what a change of the pointed cell would do, if that is known to be anything.
    ///
    /// `is_whole_click` says that a click would change that cell and no other.
    pub fn draw_at_pointer(
        &self,
        scene: &Scene,
        question: &WhatIfQuestion,
        cell: Cell,
        is_whole_click: bool,
    ) {
        let Some(map) = self.maps.answer(question) else { return };
        let after = map.steps_with(cell);
        if after == map.steps || after == Steps::Unknown {
            return;
        }
        let mut text = match (map.steps.count(), after.count()) {
            (Some(before), Some(count)) => tr!("exorcism-tune-steps", before, count),
            (Some(count), None) => tr!("exorcism-map-what-if-no-win", count),
            (None, after) => tr!("exorcism-tune-steps-from-no-win", count = after.unwrap_or(0)),
        };
        if question.round > 1 {
            text = tr!("exorcism-map-what-if-in-round", round = question.round, change = text);
        }
        if !is_whole_click {
            text = tr!("exorcism-map-what-if-one-cell", change = text);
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
fn describe(map: &WhatIf, question: &WhatIfQuestion) -> String {
    let round = question.round;
    let is_on_line = question.earlier.rounds() + 1 == round;
    let mut sentences = vec![match map.steps {
        Steps::Unknown => return tr!("exorcism-map-what-if-too-large", round),
        Steps::Unwinnable => tr!("exorcism-map-what-if-unwinnable", round, is_on_line),
        Steps::Exactly(count) => tr!("exorcism-map-what-if-winnable", round, is_on_line, count),
    }];
    sentences.push(tr!("exorcism-map-what-if-marks", has_marks = !map.changes.is_empty()));
    if !map.unknown.is_empty() {
        sentences.push(tr!("exorcism-map-what-if-untried", count = map.unknown.count()));
    }
    sentences.join(". ")
}
