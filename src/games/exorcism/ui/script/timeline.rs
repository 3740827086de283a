//! The selected ghost's whole cycle as a strip of steps, on which its script can be edited.
//!
//! The cycle is the ghost's walk out and back, with its rests, and the playhead is the step of it
//! that the editor shows. A word is an action with its count, such as `up 3`.

use egui::{Align2, FontId, Painter, Panel, Rangef, Rect, StrokeKind, Ui};

use super::{editor::ScriptEditor, playhead::Playhead, timeline_toolbar, word_grips::WordGrips};
use crate::{
    games::exorcism::{
        rules::{Action, Leg, script::Script},
        ui::{
            drawing::{action_colour, paint_action, unit_vector},
            trail::Trail,
        },
    },
    ui::{
        context::CommandSender,
        style::{
            icons::Icon,
            theme::{self, RADIUS, colours},
        },
        widgets::{Strip, StripFrame},
    },
};

/// A horizontal band of the strip, in points from the strip's top.
#[derive(Clone, Copy)]
struct Band {
    top: f32,
    height: f32,
}

impl Band {
    /// The bar that spans the whole cycle, however few of its steps are in view.
    const OVERVIEW: Self = Self { top: 0.0, height: 19.0 };
    /// Where a click or a drag moves the playhead.
    const SCRUBBER: Self = Self { top: 22.0, height: 32.0 };
    /// The cells that show each step's action.
    const STEPS: Self = Self { top: 23.0, height: 30.0 };
    /// The labelled bars by which the script's words are dragged.
    const WORDS: Self = Self { top: 56.0, height: 17.0 };
    /// The numbers of the steps.
    const NUMBERS: Self = Self { top: 76.0, height: 14.0 };

    /// Returns the band's range of y on the screen.
    fn within(self, strip: Rect) -> Rangef {
        let top = strip.min.y + self.top;
        Rangef::new(top, top + self.height)
    }

    /// Returns whether the strip has room for the band, which may reach into the panel's margin.
    fn fits(self, strip: Rect) -> bool {
        self.top + self.height <= strip.height() + 4.0
    }
}

/// The panel under the canvas that shows the selected ghost's cycle, while the level is edited.
#[derive(Default)]
pub(crate) struct GhostTimeline {
    /// The state of the strip of steps, such as how far it is scrolled.
    strip: Strip,
    grips: WordGrips,
    /// Whether it was used more recently than the canvas, so that Delete removes the playhead's
    /// word.
    pub was_used_last: bool,
}

impl GhostTimeline {
    /// Shows the panel: its toolbar, and the strip below that.
    pub fn show(&mut self, ui: &mut Ui, editor: &mut ScriptEditor, commands: &mut CommandSender) {
        // In a short window the step numbers are left out first, and then the words.
        let height = (ui.available_height() * 0.28).clamp(98.0, 136.0).round();
        let panel = Panel::bottom("ghost timeline").exact_size(height).resizable(false);
        panel.frame(theme::panel(ui, 12, 6)).show(ui, |ui| {
            if ui.rect_contains_pointer(ui.max_rect())
                && ui.input(|input| input.pointer.any_pressed())
            {
                self.was_used_last = true;
            }
            ui.horizontal(|ui| timeline_toolbar::show(ui, editor, commands));
            let (_, rect) = ui.allocate_space(ui.available_size());
            self.show_strip(ui, rect, editor);
        });
    }

    /// Shows the strip's bands in `rect`, or a prompt if the ghost is not in the room.
    fn show_strip(&mut self, ui: &mut Ui, rect: Rect, editor: &mut ScriptEditor) {
        let cache = editor.cache;
        let Some(trail) = &cache.trail else {
            let text = tr!("exorcism-cycle-no-ghost", ghost = cache.selected().name());
            let font = FontId::proportional(13.0);
            ui.painter().text(rect.center(), Align2::CENTER_CENTER, text, font, colours(ui).muted);
            return;
        };
        let period = trail.tape.period();
        let current = editor.playhead.step().min(period - 1);
        let frame = self.strip.frame(ui, rect, period, current);
        if let Some(step) = show_seek_controls(ui, &frame, rect, trail, current) {
            editor.playhead.go_to(step);
            ui.request_repaint();
        }
        let steps_band = Band::STEPS.within(rect);
        for step in frame.visible.clone() {
            paint_step(ui.painter(), frame.cell(step, steps_band), step, &cache.script, trail);
        }
        outline_playhead(ui, &frame, steps_band, editor.playhead);
        if Band::NUMBERS.fits(rect) {
            frame.paint_numbers(ui.painter(), Band::NUMBERS.within(rect).min);
        }
        if cache.is_script_editable() && Band::WORDS.fits(rect) {
            self.grips.show(ui, &frame, Band::WORDS.within(rect), editor);
        }
    }
}

/// Shows the overview of the cycle and the scrubber, and returns the step that either asks for.
fn show_seek_controls(
    ui: &Ui,
    frame: &StripFrame,
    strip: Rect,
    trail: &Trail,
    current: usize,
) -> Option<usize> {
    let colours = colours(ui);
    let legs = trail.tape.legs().map(|(leg, steps)| match leg {
        Leg::Out => (tr!("exorcism-cycle-out").into(), steps, colours.ghost),
        Leg::Back => (tr!("exorcism-cycle-back").into(), steps, colours.ghost),
        Leg::FarRest | Leg::HomeRest => (tr!("exorcism-cycle-rest").into(), steps, colours.wall),
    });
    let picked = frame.overview(
        ui,
        Band::OVERVIEW.within(strip),
        tr!("exorcism-cycle-whole"),
        current,
        legs,
    );
    let scrubbed =
        frame.scrub(ui, Band::SCRUBBER.within(strip), tr!("exorcism-cycle-timeline"), current);
    scrubbed.or(picked)
}

/// Outlines the playhead's step, if it is in view.
fn outline_playhead(ui: &Ui, frame: &StripFrame, band: Rangef, playhead: &Playhead) {
    if frame.visible.contains(&playhead.step()) {
        let cell = frame.cell(playhead.step(), band);
        ui.painter().rect_stroke(cell, RADIUS, (2.0, colours(ui).accent_line), StrokeKind::Middle);
    }
}

/// Paints one step of the cycle in the rectangle `cell`. The rests and the way back, which the
/// script does not spell out, are fainter.
fn paint_step(painter: &Painter, cell: Rect, step: usize, script: &Script, trail: &Trail) {
    let colours = colours(painter.ctx());
    let position = trail.tape.locate(step);
    let actions_done = position.index;
    let is_written = position.leg == Leg::Out;
    let opacity = if is_written { 1.0 } else { 0.6 };
    painter.rect_filled(cell, RADIUS, colours.raised.gamma_multiply(opacity));
    if is_written && actions_done == 0 {
        Icon::Flag.paint(painter, cell.center(), 14.0, colours.muted);
        return;
    }
    let action = if is_written {
        script.action(actions_done - 1).unwrap_or(Action::Wait)
    } else {
        trail.tape.visible_action(step)
    };
    let is_bump = is_written && trail.is_bump(actions_done, script);
    let colour = if is_bump { colours.warning } else { action_colour(action, colours) };
    paint_action(painter, cell, action, colour.gamma_multiply(opacity));
    if is_bump && let Action::Move(direction) = action {
        let ahead = unit_vector(direction);
        let wall = cell.center() + ahead * 7.5;
        let half_bar = ahead.rot90() * 7.0;
        painter.line_segment([wall - half_bar, wall + half_bar], (2.0, colour));
    }
}
