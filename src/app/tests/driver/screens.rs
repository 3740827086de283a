//! Playing on screens of other sizes, and checking that what is shown suits them.

use std::time::Duration;

use egui::{Color32, Rect, Role, Shape, Vec2, ViewportId, epaint::TextShape, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use super::Driver;
use crate::ui::form_factor::{TOUCH_TARGET, fitting_zoom};

/// The furthest that text is painted from its own shadow, in points.
const SHADOW_DISTANCE: f32 = 3.0;

/// An upright phone.
pub const PHONE: Vec2 = vec2(390.0, 844.0);
/// Phones both ways up, a frame on a games site, a laptop and a large monitor.
pub const SCREENS: [Vec2; 6] = [
    PHONE,
    vec2(360.0, 640.0),
    vec2(844.0, 390.0),
    vec2(640.0, 360.0),
    vec2(1366.0, 768.0),
    vec2(2560.0, 1440.0),
];

/// A row of text that was painted.
pub(super) struct PaintedText {
    pub words: String,
    whole: Rect,
    /// The part that its clip lets through.
    visible: Rect,
    is_cut_short: bool,
}

/// Returns the rows of some text that are not blank, and that a clip lets through.
fn visible_rows(text: &TextShape, clip: Rect) -> Vec<PaintedText> {
    let mut rows = Vec::new();
    for row in text.galley.rows.iter().filter(|row| !row.text().trim().is_empty()) {
        let upright = row.visuals.mesh_bounds.translate(row.pos.to_vec2());
        let whole = upright
            .rotate_bb(egui::emath::Rot2::from_angle(text.angle))
            .translate(text.pos.to_vec2());
        let visible = whole.intersect(clip);
        if visible.is_positive() {
            rows.push(PaintedText {
                words: row.text(),
                whole,
                visible,
                is_cut_short: text.galley.elided,
            });
        }
    }
    rows
}

impl Driver {
    /// Gives the window the room that a page has on a screen, and says whether that is touched.
    pub fn on_screen(mut self, size: Vec2, is_touch: bool) -> Self {
        self.harness.set_size(size / fitting_zoom(size));
        self.harness.state_mut().context.workspace.is_touch = is_touch;
        self.frames(3);
        self
    }

    /// Fails if any text is cut short, runs off the screen or lies over other text. On a touch
    /// screen it also fails if a button is too small for a finger.
    #[track_caller]
    pub fn assert_fits(&mut self) {
        self.frames(3);
        let screen = self.harness.ctx.content_rect();
        let mut faults = self.faults_of_layout();
        let is_touch = self.harness.state().context.workspace.is_touch;
        for button in self.harness.query_all_by_role(Role::Button) {
            let name = button.accesskit_node().label().unwrap_or_default();
            if is_touch && button.rect().size().min_elem() < TOUCH_TARGET - 0.5 {
                faults.push(format!("the button `{name}` at {} is too small", button.rect()));
            }
        }
        assert_eq!(faults, [""; 0], "on {} with touch {is_touch}", screen.size());
    }

    /// Lists the text that is cut short, runs off the screen or lies over other text.
    pub(super) fn faults_of_layout(&self) -> Vec<String> {
        let screen = self.harness.ctx.content_rect();
        let texts = self.uncovered_texts();
        let mut faults = Vec::new();
        for (index, PaintedText { words, whole, visible, is_cut_short }) in texts.iter().enumerate()
        {
            // Text may scroll out of its clip upwards or downwards.
            let is_cut_at_side = visible.width() < whole.width() - 1.0;
            if *is_cut_short || is_cut_at_side || !screen.contains_rect(visible.shrink(-0.5)) {
                faults.push(format!("`{words}` at {whole} is not whole"));
            }
            let is_own_shadow = |other: &PaintedText| {
                other.words == *words && other.whole.min.distance(whole.min) <= SHADOW_DISTANCE
            };
            let under =
                texts[..index].iter().filter(|it| it.visible.intersects(visible.shrink(1.0)));
            for other in under.filter(|other| !is_own_shadow(other)) {
                faults.push(format!("`{words}` at {whole} lies over `{}`", other.words));
            }
        }
        faults
    }

    /// Fails unless the widgets with these names are wholly on the screen.
    #[track_caller]
    pub fn assert_on_screen(&self, names: &[&str]) {
        let screen = self.harness.ctx.content_rect();
        for name in names {
            let rect = self.rect(name);
            assert!(screen.contains_rect(rect), "{name} at {rect} is not within {screen}");
        }
    }

    /// Fails if any painted text names a key or the mouse.
    #[track_caller]
    pub fn assert_names_no_keys(&self) {
        for word in ["Esc", "Enter", "Space", "Backspace", "F10", "Click", "click", "Point at"] {
            assert!(!self.paints_text(word), "the screen says `{word}`");
        }
    }

    /// Lets animations and background work end, and fails if another frame is then asked for.
    #[track_caller]
    pub fn assert_comes_to_rest(&mut self) {
        let is_at_rest = |app: &Self| {
            app.harness.output().viewport_output[&ViewportId::ROOT].repaint_delay == Duration::MAX
        };
        self.wait(2.0);
        // Work that ends asks for a frame or two. An animation would ask for every one.
        let mut restless_frames = 0;
        for _ in 0..40 {
            self.wait(0.05);
            restless_frames += usize::from(!is_at_rest(self));
        }
        assert!(restless_frames < 10, "{:?} keeps repainting", self.harness.ctx.repaint_causes());
    }

    /// Returns the text of the last frame that is in view, and that no popup or card covers.
    pub(super) fn uncovered_texts(&self) -> Vec<PaintedText> {
        let screen = self.harness.ctx.content_rect();
        let mut texts: Vec<PaintedText> = Vec::new();
        for clipped in &self.harness.output().shapes {
            let parts = match &clipped.shape {
                Shape::Vec(parts) => parts.as_slice(),
                other => std::slice::from_ref(other),
            };
            for part in parts {
                match part {
                    Shape::Rect(cover) if cover.fill != Color32::TRANSPARENT => {
                        let covered = cover.rect.intersect(clipped.clip_rect);
                        if cover.fill.is_opaque() || covered.contains_rect(screen) {
                            texts.retain(|text| !text.visible.intersects(covered));
                        }
                    }
                    Shape::Text(text) => texts.extend(visible_rows(text, clipped.clip_rect)),
                    _ => {}
                }
            }
        }
        texts
    }
}
