//! The window's size and icon.

use std::io::Cursor;

use egui::{Context, IconData, Vec2, ViewportBuilder, ViewportCommand, vec2};

/// The size at which the window opens, in points.
const INITIAL_SIZE: Vec2 = vec2(1440.0, 900.0);
/// The smallest that the window can be made, in points.
const MIN_SIZE: Vec2 = vec2(720.0, 480.0);
/// The rough height of a title bar and a task bar together, in points.
const DESKTOP_BARS_HEIGHT: f32 = 80.0;

/// Returns the description of the window that the program opens.
pub(super) fn builder() -> ViewportBuilder {
    // The id is the name of the .desktop file, from which Wayland takes the icon.
    ViewportBuilder::default()
        .with_app_id("ghostwright")
        .with_title("Ghostwright")
        .with_icon(icon().unwrap_or_default())
        .with_inner_size(INITIAL_SIZE)
        .with_min_inner_size(MIN_SIZE)
}

/// Maximises the window if it would hang off the screen, whose size is only known once it is open.
pub(super) fn maximise_on_small_screen(ctx: &Context) {
    let Some(screen) = ctx.input(|input| input.viewport().monitor_size) else { return };
    if screen.x < INITIAL_SIZE.x || screen.y < INITIAL_SIZE.y + DESKTOP_BARS_HEIGHT {
        ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
    }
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
    #[test]
    fn the_window_has_the_embedded_icon() {
        let icon = super::builder().icon.unwrap();
        assert_eq!(icon.width, 128);
        assert_eq!(icon.rgba.len(), 128 * 128 * 4);
    }
}
