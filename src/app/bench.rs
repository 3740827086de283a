//! The whole window without a display, for `benches/`. Nothing here is promised to stay.

use std::{
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

use egui::{Context, Pos2, RawInput, Rect, Shape, Vec2, epaint::TextShape, vec2};

use super::{App, file_picker::SystemPicker};

/// The size of the window, in points.
const SIZE: Vec2 = vec2(1440.0, 900.0);

/// The app as a user has it, with its settings, records, recovery copies and watch on files.
pub struct Window {
    ctx: Context,
    app: App,
    started: Instant,
    /// The texts that the last frame painted.
    texts: Vec<TextShape>,
}

impl Window {
    /// Starts the app with `home` as its settings folder.
    pub fn new(home: &Path) -> Self {
        let ctx = Context::default();
        let app = App::new(&ctx, Some(home), Arc::new(SystemPicker::new()), &[]);
        Self { ctx, app, started: Instant::now(), texts: Vec::new() }
    }

    /// Updates and tessellates one frame, and returns how long that took.
    pub fn frame(&mut self, input: RawInput) -> Duration {
        let start = Instant::now();
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, SIZE)),
            time: Some(self.started.elapsed().as_secs_f64()),
            ..input
        };
        let mut output = self.ctx.run_ui(input, |ui| self.app.frame(ui));
        output.textures_delta.clear();
        self.texts.clear();
        for clipped in &output.shapes {
            if let Shape::Text(text) = &clipped.shape {
                self.texts.push(text.clone());
            }
        }
        self.ctx.tessellate(output.shapes, output.pixels_per_point);
        start.elapsed()
    }

    /// Returns where the last frame painted a text that contains some words. Of several, it is the
    /// one on top.
    pub fn find_text(&self, words: &str) -> Option<Rect> {
        let text = self.texts.iter().rfind(|text| text.galley.text().contains(words))?;
        Some(text.galley.rect.translate(text.pos.to_vec2()))
    }

    /// Returns whether the active tab has unsaved changes.
    pub fn is_modified(&self) -> bool {
        self.app.tab().is_modified()
    }
}
