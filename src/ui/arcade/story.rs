//! A story, told a card at a time.
//!
//! A card is one line of the story's text, which is shown by itself.

use egui::{Ui, vec2};

use crate::{
    engine::wording::excerpt,
    picture::Shape,
    ui::{
        retro::{self, BRIGHT},
        shapes,
    },
};

/// The size at which a speaker is drawn, in points.
const SPEAKER_SIZE: f32 = 70.0;
/// The most characters that a card shows.
const LONGEST_SPEECH: usize = 600;

/// Returns the text of one of a story's cards. Each line that is not blank is a card.
pub(crate) fn card(story: &str, index: usize) -> Option<&str> {
    story.lines().map(str::trim).filter(|line| !line.is_empty()).nth(index)
}

/// Shows text beside a portrait of its speaker.
///
/// `speaker` is a figure that is centred on cell (0, 0) and is `span` cells across.
pub(crate) fn speech(ui: &mut Ui, speaker: &[Shape], span: f32, text: &str) {
    ui.horizontal_top(|ui| {
        let (_, portrait) = ui.allocate_space(vec2(92.0, 96.0));
        let cell_side = SPEAKER_SIZE / span;
        let origin = portrait.center() + vec2(-cell_side / 2.0 - 6.0, 5.0 - cell_side / 2.0);
        shapes::paint(ui.painter(), speaker, origin, cell_side);
        retro::text(ui, excerpt(text, LONGEST_SPEECH), BRIGHT);
    });
}
