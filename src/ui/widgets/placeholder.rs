//! What stands in a picture's or a chart's place while there is nothing to draw.

use egui::{Align2, Color32, Painter, Rect, Ui, vec2};

use super::labels::{expose_painted_text, paint_tag};
use crate::ui::style::{icons::Icon, theme};

/// The least height at which a missing picture has words below its icon, in points.
const HEIGHT_FOR_WORDS: f32 = 70.0;

/// Why there is no picture.
#[derive(Clone, Copy)]
pub(crate) enum NoPicture {
    /// It is being made.
    Yet,
    /// There is nothing that it could be made of.
    Ever,
}

impl NoPicture {
    /// Paints an icon in the middle of the picture's place, and words below it if there is room.
    pub fn paint(self, painter: &Painter, rect: Rect, colour: Color32) {
        let (icon, words) = match self {
            Self::Yet => (Icon::Clock, tr!("play-drawing")),
            Self::Ever => (Icon::Alert, tr!("play-no-picture")),
        };
        let side = (rect.size().min_elem() * 0.3).clamp(14.0, 48.0);
        if rect.height() < HEIGHT_FOR_WORDS {
            icon.paint(painter, rect.center(), side, colour);
            return;
        }
        icon.paint(painter, rect.center() - vec2(0.0, side / 2.0), side, colour);
        painter.text(
            rect.center() + vec2(0.0, 8.0),
            Align2::CENTER_TOP,
            words,
            theme::code(),
            colour,
        );
    }
}

/// Says, in the middle of a chart's rectangle, that it has nothing to show.
pub(crate) fn say_chart_is_empty(ui: &Ui, chart: Rect, words: &str) {
    let painter = ui.painter().with_clip_rect(chart);
    let colour = ui.visuals().text_color();
    let plate = paint_tag(&painter, chart.center(), Align2::CENTER_CENTER, words, colour);
    expose_painted_text(ui, plate, ui.make_persistent_id(("empty chart", words)), words);
}
