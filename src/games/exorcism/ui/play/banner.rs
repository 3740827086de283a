//! The banner between the scoreboard and the room, which holds the playtest's caption.
//!
//! The *caption* is one sentence on what matters most at this step. Its *plate* is the tinted box
//! behind it.
//!
//! Its height does not depend on its text, so the room never moves for it.

use egui::{Align, Panel, Rect, Sense, Ui, text::LayoutJob, vec2};

use super::{
    caption::{Caption, Tone},
    view::PlayView,
};
use crate::{
    games::exorcism::rules::Exorcism,
    profile::Settings,
    ui::{
        context::Workspace,
        form_factor::FormFactor,
        input::keymap::Keymap,
        playtest::Playtest,
        style::theme::{self, RADIUS, colours},
        widgets,
    },
};

/// The width that the usual captions need on one line, in multiples of the font's size.
const ONE_LINE_WIDTH: f32 = 50.0;
/// The least width of a banner in large type, in points.
const MIN_WIDTH_FOR_LARGE_TYPE: f32 = 640.0;
/// The opacity of the plate behind a caption that is not plain.
const PLATE_OPACITY: f32 = 0.14;
/// How long the plate takes to fade to its usual opacity after a new round's flash, in seconds.
const FLASH_SECONDS: f32 = 1.3;

/// Shows the banner at the top of the space that is left.
pub(crate) fn show_banner(
    ui: &mut Ui,
    playtest: &Playtest<Exorcism>,
    view: &PlayView,
    keymap: &Keymap,
    settings: &Settings,
    workspace: &Workspace,
) {
    let form = FormFactor::of(ui);
    let keymap = (!form.is_touch).then_some(keymap);
    let caption = Caption::of(playtest, view, keymap, workspace.is_full_window);
    let width = ui.available_width();
    let is_large =
        workspace.is_full_window && !form.is_small() && width >= MIN_WIDTH_FOR_LARGE_TYPE;
    let font_size = if is_large { 17.0 } else { 12.0 };
    let rows = if width >= ONE_LINE_WIDTH * font_size { 1 } else { 2 };
    let height = (font_size * (1.25 * rows as f32 + 0.75)).round();
    let frame = theme::panel(ui, 12, 0).fill(colours(ui).canvas);
    let panel = Panel::top("banner").exact_size(height).resizable(false).frame(frame);
    panel.show_separator_line(false).show(ui, |ui| {
        let (rect, _) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
        let colour = caption.tone.colour(colours(ui));
        if caption.tone != Tone::Plain {
            let is_flashing = caption.tone == Tone::NewRound && !settings.reduced_motion;
            let flash = if is_flashing { flash(ui, playtest) } else { 0.0 };
            let fill = colour.gamma_multiply(PLATE_OPACITY + 0.4 * flash);
            ui.painter().rect_filled(rect, RADIUS, fill);
        }
        let font = theme::strong(font_size);
        // On a plate of its own colour, the text needs more contrast.
        let ink = colour.lerp_to_gamma(colours(ui).text, 0.3);
        let job = LayoutJob::simple(caption.text.clone(), font, ink, rect.width() - 8.0);
        paint_centred(ui, rect, job, rows);
        widgets::expose_painted_text(ui, rect, ui.make_persistent_id("caption"), &caption.text);
    });
}

/// Returns the brightness of a new round's flash, which falls from 1 to 0.
fn flash(ui: &Ui, playtest: &Playtest<Exorcism>) -> f32 {
    let Some(transition) = playtest.transition() else { return 0.0 };
    let progress = ((ui.time() - transition.time) as f32 / FLASH_SECONDS).min(1.0);
    if progress < 1.0 {
        ui.request_repaint();
    }
    1.0 - progress * progress
}

/// Paints text in the middle of a rectangle, cut short after some rows.
fn paint_centred(ui: &Ui, rect: Rect, mut job: LayoutJob, rows: usize) {
    job.wrap.max_rows = rows;
    job.halign = Align::Center;
    let text = ui.painter().layout_job(job);
    let top_middle = rect.center() - vec2(0.0, text.size().y / 2.0);
    ui.painter().galley(top_middle, text, colours(ui).text);
}
