//! The window's size and icon.

use egui::{IconData, ViewportBuilder};

const WINDOW_SIZE: egui::Vec2 = egui::vec2(1440.0, 900.0);
/// About what a title bar and a task bar take.
const DESKTOP_CHROME: f32 = 80.0;

/// Maximises a window that would hang off the screen, whose size is only known once it is open.
pub(super) fn fit_small_screen(ctx: &egui::Context) {
    let screen = ctx.input(|input| input.viewport().monitor_size);
    if screen
        .is_some_and(|screen| screen.x < WINDOW_SIZE.x || screen.y < WINDOW_SIZE.y + DESKTOP_CHROME)
    {
        ctx.send_viewport_cmd(egui::ViewportCommand::Maximized(true));
    }
}

fn icon() -> Option<IconData> {
    let file = std::io::Cursor::new(include_bytes!("../../assets/ghostwright.png"));
    let mut reader = png::Decoder::new(file).read_info().ok()?;
    let mut rgba = vec![0; reader.output_buffer_size()?];
    let frame = reader
        .next_frame(&mut rgba)
        .ok()
        .filter(|frame| frame.color_type == png::ColorType::Rgba)?;
    Some(IconData { rgba, width: frame.width, height: frame.height })
}

pub(super) fn viewport() -> ViewportBuilder {
    // The id is the name of the .desktop file, from which Wayland takes the icon.
    ViewportBuilder::default()
        .with_app_id("ghostwright")
        .with_title("Ghostwright")
        .with_icon(icon().unwrap_or_default())
        .with_inner_size(WINDOW_SIZE)
        .with_min_inner_size([720.0, 480.0])
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_has_our_icon() {
        let icon = super::viewport().icon.unwrap();
        assert_eq!((icon.width, icon.rgba.len()), (128, 128 * 128 * 4));
    }
}
