//! The window's size and icon.
//!
//! Sizes here are in the system's points, which the size of our own interface does not change.

use std::{io::Cursor, mem};

use egui::{Context, IconData, Vec2, ViewportBuilder, ViewportCommand, vec2};

/// The size at which the window opens, where the screen has room for it.
const INITIAL_SIZE: Vec2 = vec2(1440.0, 900.0);
/// The smallest that the window can be made, where the screen has room for that.
const MIN_SIZE: Vec2 = vec2(720.0, 480.0);
/// The rough space that the window's borders, its title bar and a task bar take together.
const DESKTOP_MARGIN: Vec2 = vec2(16.0, 80.0);

/// Returns the description of the window that the program opens, which [`fit_to_screen`] completes.
pub(super) fn builder() -> ViewportBuilder {
    // The id is the name of the .desktop file, from which Wayland takes the icon.
    ViewportBuilder::default()
        .with_app_id("ghostwright")
        .with_title("Ghostwright")
        .with_icon(icon().unwrap_or_default())
        .with_inner_size(INITIAL_SIZE + DESKTOP_MARGIN)
}

/// Gives the window a size and a minimum that fit the screen, and maximises it on a small one.
///
/// eframe calls this once it has cut the size in [`builder`] down to that of the largest screen,
/// which is the only way to learn of the screen before the window opens.
pub(super) fn fit_to_screen(builder: ViewportBuilder) -> ViewportBuilder {
    let size = builder.inner_size.map_or(INITIAL_SIZE, room_on);
    builder
        .with_inner_size(size)
        .with_min_inner_size(MIN_SIZE.min(size))
        .with_maximized(is_small(size))
}

/// Returns the largest inner size of a window that fits on a screen.
fn room_on(screen: Vec2) -> Vec2 {
    (screen - DESKTOP_MARGIN).max(screen / 2.0)
}

/// Returns whether the room on a screen is too small for the usual window, which is then maximised.
fn is_small(room: Vec2) -> bool {
    room.x < INITIAL_SIZE.x || room.y < INITIAL_SIZE.y
}

/// What is still to be adjusted for the screen that the window is on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fitting {
    /// The window has just opened on it, so its size and its minimum are to be fitted.
    SizeAndMinimum,
    /// The window was moved to it, and keeps the size that the user gave it.
    Minimum,
}

/// Keeps the open window's size within the screen that it is on, which need not be the largest.
pub(super) struct ScreenFit {
    /// egui's zoom factor in the last frame.
    zoom: f32,
    /// The size of the window's screen, once that is known.
    screen: Option<Vec2>,
    /// The adjustment to make in the next frame, if a new screen has been found.
    pending: Option<Fitting>,
}

impl Default for ScreenFit {
    fn default() -> Self {
        Self { zoom: 1.0, screen: None, pending: None }
    }
}

impl ScreenFit {
    /// Returns the factor by which the interface shrinks on a screen that has no room for
    /// [`MIN_SIZE`]. It is 1 on any other.
    pub fn interface_factor(&self) -> f32 {
        self.screen.map_or(1.0, |screen| (room_on(screen) / MIN_SIZE).min_elem().clamp(0.5, 1.0))
    }

    /// Keeps the window's minimum within its screen, and maximises it if it opens on a small one.
    ///
    /// Call it in every frame: Wayland names the screen only some time after the window has opened.
    pub fn update(&mut self, ctx: &Context) {
        let zoom = ctx.zoom_factor();
        // In the frame in which the zoom changes, the screen is still measured by the old one.
        let is_steady = ctx.current_pass_index() == 0 && mem::replace(&mut self.zoom, zoom) == zoom;
        let monitor = ctx.input(|input| input.viewport().monitor_size);
        let Some(monitor) = monitor.filter(|size| size.min_elem() > 0.0) else { return };
        if is_steady {
            self.follow(ctx, (monitor * zoom).round());
        }
        if self.pending.is_some() || self.screen.is_none() {
            ctx.request_repaint();
        }
    }

    /// Notes a new screen, and does what is pending. That waits for the next frame if the screen
    /// changes the zoom by which egui measures the window.
    fn follow(&mut self, ctx: &Context, screen: Vec2) {
        let factor_before = self.interface_factor();
        match self.screen {
            None => {
                self.pending = Some(Fitting::SizeAndMinimum);
                self.screen = Some(screen);
            }
            // A difference of one point comes from rounding.
            Some(known) if (known - screen).abs().max_elem() > 1.0 => {
                self.pending.get_or_insert(Fitting::Minimum);
                self.screen = Some(screen);
            }
            Some(_) => {}
        }
        // Maximising waits too, since a window that is still hidden cannot be maximised.
        let must_wait = self.interface_factor() != factor_before
            || (ctx.cumulative_frame_nr() == 0 && is_small(room_on(screen)));
        if !must_wait && let Some(fitting) = self.pending.take() {
            fit_window(ctx, room_on(screen), fitting);
        }
    }
}

/// Asks the system to fit the window within `room`, the largest inner size that its screen allows.
fn fit_window(ctx: &Context, room: Vec2, fitting: Fitting) {
    let zoom = ctx.zoom_factor();
    ctx.send_viewport_cmd(ViewportCommand::MinInnerSize(MIN_SIZE.min(room) / zoom));
    if fitting == Fitting::Minimum || !is_small(room) {
        return;
    }
    if ctx.input(|input| input.viewport().maximized) != Some(true) {
        ctx.send_viewport_cmd(ViewportCommand::InnerSize(INITIAL_SIZE.min(room) / zoom));
    }
    // On X11, the request to open maximised is lost while the window is still hidden.
    ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
}

/// Decodes the embedded icon, or returns `None` unless it is an RGBA PNG.
fn icon() -> Option<IconData> {
    let file = Cursor::new(include_bytes!("../../assets/ghostwright.png"));
    let mut reader = png::Decoder::new(file).read_info().ok()?;
    let mut rgba = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut rgba).ok()?;
    if frame.color_type != png::ColorType::Rgba {
        return None;
    }
    Some(IconData { rgba, width: frame.width, height: frame.height })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the size, the minimum and whether it is maximised, of a window that opens on a
    /// screen.
    fn opened_on(screen: Vec2) -> (Vec2, Vec2, bool) {
        let size = builder().inner_size.unwrap().min(screen);
        let window = fit_to_screen(builder().with_inner_size(size));
        (window.inner_size.unwrap(), window.min_inner_size.unwrap(), window.maximized.unwrap())
    }

    #[test]
    fn the_window_has_the_embedded_icon() {
        let icon = builder().icon.unwrap();
        assert_eq!(icon.width, 128);
        assert_eq!(icon.rgba.len(), 128 * 128 * 4);
    }

    #[test]
    fn on_a_large_screen_the_window_opens_at_its_usual_size() {
        assert_eq!(opened_on(vec2(1920.0, 1080.0)), (INITIAL_SIZE, MIN_SIZE, false));
    }

    #[test]
    fn on_a_small_screen_the_window_opens_maximised_and_can_be_restored_within_it() {
        assert_eq!(opened_on(vec2(1400.0, 860.0)), (vec2(1384.0, 780.0), MIN_SIZE, true));
    }

    #[test]
    fn on_a_screen_below_the_usual_minimum_the_minimum_fits_too() {
        let room = vec2(667.0, 304.0);
        assert_eq!(opened_on(vec2(1366.0, 768.0) / 2.0), (room, room, true));
    }
}
