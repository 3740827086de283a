//! Celebrating on an end card: a ribbon, and confetti that bursts from it.

use std::f32::consts::TAU;

use egui::{Color32, Frame, Id, Label, Painter, Pos2, Rect, RichText, Ui, Vec2, vec2};

use crate::{
    profile::records::NewBest,
    ui::{
        recording::Recording,
        style::theme::{self, INK, colours},
    },
};

/// How long the confetti flies, in seconds.
const SECONDS: f32 = 1.8;
/// The number of scraps of confetti.
const SCRAPS: u8 = 70;
/// The share of a turn between the directions of two scraps, which spreads any number evenly.
const GOLDEN_TURN: f32 = 0.381_966;

/// An unbroken run of egui's passes in which a ribbon was shown.
#[derive(Clone, Copy)]
struct Showing {
    /// The time of the first pass, in egui's seconds.
    since: f64,
    last_pass: u64,
}

/// Returns the words for a game that has just beaten earlier ones in the records, if it has.
pub(crate) fn best_text(recording: &Recording) -> Option<&'static str> {
    Some(match recording.new_best()? {
        NewBest::OfLevel => tr!("play-best-of-level"),
        NewBest::Personal => tr!("play-personal-best"),
    })
}

/// Shows words on a ribbon as wide as `ui`. If it `has_confetti`, that flies when it first appears.
pub(crate) fn show_celebration(ui: &mut Ui, text: &str, has_confetti: bool) {
    let ribbon = Frame::new().fill(colours(ui).accent).corner_radius(4).inner_margin(6);
    let shown = ribbon.show(ui, |ui| {
        let text = RichText::new(text).font(theme::strong(16.0)).color(INK);
        ui.vertical_centered(|ui| ui.add(Label::new(text).wrap()));
    });
    let age = seconds_shown(ui);
    if has_confetti && age < SECONDS {
        let mut painter = ui.painter().clone();
        painter.set_clip_rect(ui.content_rect());
        paint_confetti(&painter, shown.response.rect.center(), age, &colours(ui).players);
        ui.request_repaint();
    }
}

/// Notes that a ribbon is shown in this pass, and returns for how long it has been.
fn seconds_shown(ui: &Ui) -> f32 {
    let last_pass = ui.cumulative_pass_nr();
    let before = ui.data(|data| data.get_temp::<Showing>(Id::NULL));
    let before = before.filter(|showing| showing.last_pass + 1 >= last_pass);
    let since = before.map_or_else(|| ui.time(), |showing| showing.since);
    ui.data_mut(|data| data.insert_temp(Id::NULL, Showing { since, last_pass }));
    (ui.time() - since) as f32
}

/// Paints scraps that left `origin` some seconds ago, and now slow down, fall and fade.
fn paint_confetti(painter: &Painter, origin: Pos2, age: f32, colours: &[Color32]) {
    let progress = age / SECONDS;
    let spread = 1.0 - (1.0 - progress).powi(4);
    let opacity = ((1.0 - progress) * 3.0).min(1.0);
    for (scrap, colour) in (0..SCRAPS).map(f32::from).zip(colours.iter().cycle()) {
        let reach = 420.0 * ((scrap + 8.0) / f32::from(SCRAPS)).sqrt();
        let flight = Vec2::angled(scrap * GOLDEN_TURN * TAU) * vec2(1.0, 0.6) * reach * spread;
        let centre = origin + flight + vec2(0.0, 140.0 * progress * progress);
        let size = vec2(8.0, 2.0 + 6.0 * (age * 9.0 + scrap).sin().abs());
        painter.rect_filled(
            Rect::from_center_size(centre, size),
            1,
            colour.gamma_multiply(opacity),
        );
    }
}
