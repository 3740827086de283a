//! The kind of screen that a pack is played on: a roomy one, a small one, or one that is touched.
//!
//! A *roomy* screen has space for the desktop's layouts. A *handheld* screen is one that is small
//! or touched. The editor has no layout for those, so outside a pack every screen counts as roomy.
//! A *pass* is one run of egui's layout, of which a frame may have several.

use egui::{Context, Id, ScrollArea, Ui, Vec2, scroll_area::ScrollSource, vec2};

/// The least side of anything that a finger has to hit, in points.
pub(crate) const TOUCH_TARGET: f32 = 44.0;
/// The least size that the roomy layouts need, in points.
const LEAST_ROOMY_SIZE: Vec2 = vec2(720.0, 480.0);
/// The least size that the handheld layouts need, in points, whichever way up the screen is.
const LEAST_SIZE: Vec2 = vec2(540.0, 320.0);
/// The size beyond which everything is enlarged, in points, whichever way up the screen is.
const GREATEST_SIZE: Vec2 = vec2(1440.0, 810.0);
/// The step in which an enlarging zoom grows.
const ZOOM_STEP: f32 = 0.25;
/// The least zoom, which is for a screen that has next to no room.
const LEAST_ZOOM: f32 = 0.25;

/// What the layouts of play need to know of the screen. The default is a roomy one with a mouse.
#[derive(Clone, Copy, Default)]
pub(crate) struct FormFactor {
    /// Whether it is played by touch, so that controls must suit a finger and hints name no keys.
    pub is_touch: bool,
    /// Whether it is upright, and too narrow for the roomy layouts.
    pub is_narrow: bool,
    /// Whether it is on its side, and too small for the roomy layouts.
    pub is_short: bool,
    /// Whether it is higher than it is wide.
    pub is_upright: bool,
}

/// A form factor, with the number of egui's pass that it holds for.
#[derive(Clone, Copy)]
struct Declared {
    pass: u64,
    /// The size of the screen in that pass.
    size: Vec2,
    form: FormFactor,
}

impl FormFactor {
    /// Measures the screen, and has everything that is shown later in this pass suit it.
    pub fn declare(ctx: &Context, is_touch: bool) {
        let size = ctx.content_rect().size();
        let is_small = size.x < LEAST_ROOMY_SIZE.x || size.y < LEAST_ROOMY_SIZE.y;
        let is_upright = size.y > size.x;
        let is_narrow = is_small && is_upright;
        let form = Self { is_touch, is_narrow, is_short: is_small && !is_upright, is_upright };
        // egui centres a popup by the size that it had before, so a turned phone needs another
        // frame.
        let before = ctx.data(|data| data.get_temp::<Declared>(Id::NULL));
        if before.is_some_and(|before| before.size != size) {
            ctx.request_repaint();
        }
        let declared = Declared { pass: ctx.cumulative_pass_nr(), size, form };
        ctx.data_mut(|data| data.insert_temp(Id::NULL, declared));
    }

    /// Returns the form factor that has been declared in this pass, or else the default.
    pub fn of(ctx: &Context) -> Self {
        let pass = ctx.cumulative_pass_nr();
        match ctx.data(|data| data.get_temp::<Declared>(Id::NULL)) {
            Some(declared) if declared.pass == pass => declared.form,
            _ => Self::default(),
        }
    }

    /// Returns whether the screen is too small for the roomy layouts.
    pub fn is_small(self) -> bool {
        self.is_narrow || self.is_short
    }

    /// Returns whether the screen is small or touched.
    pub fn is_handheld(self) -> bool {
        self.is_small() || self.is_touch
    }

    /// Returns the height of a control: its `usual` one, or more if a finger has to hit it.
    pub fn control_height(self, usual: f32) -> f32 {
        if self.is_touch { usual.max(TOUCH_TARGET) } else { usual }
    }

    /// Makes the standard controls of a `Ui` high enough for a finger, if one has to hit them.
    pub fn size_controls(self, ui: &mut Ui) {
        let size = &mut ui.spacing_mut().interact_size;
        size.y = self.control_height(size.y);
    }

    /// Returns a vertical scrolling area. On a touch screen even the very first drag scrolls it.
    pub fn scroll_area(self) -> ScrollArea {
        let source = if self.is_touch { ScrollSource::ALL } else { ScrollSource::default() };
        ScrollArea::vertical().scroll_source(source)
    }
}

/// Returns the zoom at which a pack suits a screen. `size` is in points at a zoom of 1.
///
/// It is 1 from a small phone to a laptop, less on a tiny screen and more on a large one.
pub(crate) fn fitting_zoom(size: Vec2) -> f32 {
    let on_its_side = vec2(size.max_elem(), size.min_elem());
    let shrinking = (on_its_side / LEAST_SIZE).min_elem();
    if shrinking < 1.0 {
        return shrinking.max(LEAST_ZOOM);
    }
    let enlarging = (on_its_side / GREATEST_SIZE).min_elem();
    ((enlarging / ZOOM_STEP).floor() * ZOOM_STEP).max(1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn phones_frames_and_laptops_are_not_zoomed() {
        let sizes =
            [(320.0, 568.0), (390.0, 844.0), (844.0, 390.0), (640.0, 360.0), (1366.0, 768.0)];
        assert_eq!(sizes.map(|size| fitting_zoom(size.into())), [1.0; 5]);
    }

    #[test]
    fn a_large_screen_is_enlarged() {
        let sizes = [(1920.0, 1080.0), (2560.0, 1440.0), (1440.0, 2560.0), (3840.0, 2160.0)];
        assert_eq!(sizes.map(|size| fitting_zoom(size.into())), [1.25, 1.75, 1.75, 2.5]);
    }

    #[test]
    fn a_tiny_screen_is_shrunk_until_the_layouts_fit() {
        let sizes = [(270.0, 270.0), (900.0, 240.0), (0.0, 0.0)];
        assert_eq!(sizes.map(|size| fitting_zoom(size.into())), [0.5, 0.75, LEAST_ZOOM]);
    }
}
