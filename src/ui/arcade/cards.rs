//! The banners and captions that a real-time game shows when it is stopped, paused or played by a bot.

use egui::{Align2, Color32, Painter, Rect, Ui, vec2};

use crate::{
    engine::Game,
    ui::{
        game_info::GameInfo,
        input::{commands::Command, keymap::Keymap},
        playtest::Playtest,
        retro,
        style::theme::colours,
        widgets,
    },
};

/// The width of the strip at the right in which a caption stays clear of the play, in points.
const CAPTION_WIDTH: f32 = 210.0;

/// Shows why the game is not running, or that a bot is playing it.
///
/// `field` is the part of the screen in which the game is drawn.
pub(crate) fn show_state_notice<G: Game>(
    ui: &Ui,
    field: Rect,
    playtest: &Playtest<G>,
    game: &GameInfo,
    keymap: &Keymap,
) {
    if let Some(problem) = playtest.level_errors().and_then(|errors| errors.problems().first()) {
        banner(ui.painter(), field, tr!("play-stopped"), game.colour);
        side_caption(ui, &problem.to_string());
        return;
    }
    if G::is_over(playtest.state()) {
        return;
    }
    if playtest.is_paused() {
        let resume = keymap.hint(Command::PlayPause);
        let back = keymap.hint(Command::StepBack);
        let text = tr!("play-paused-caption", resume, back);
        side_caption(ui, &text);
    } else if playtest.is_warming_up(ui.time()) {
        banner(ui.painter(), field, tr!("play-ready"), game.colour);
    } else if playtest.recording.is_demonstration {
        side_caption(ui, tr!("play-bot-caption"));
    }
}

/// Paints a word in block letters, on a dark band across the upper part of the field.
fn banner(painter: &Painter, field: Rect, title: &str, colour: Color32) {
    let band =
        Rect::from_center_size(field.lerp_inside(vec2(0.5, 0.28)), vec2(field.width(), 64.0));
    let block = retro::fitting_block(title, field.width() - 24.0, 5.0);
    // Accents count towards the height that is centred.
    let size = vec2(retro::lettering_width(title), 7.0 - retro::lettering_rise(title)) * block;
    painter.rect_filled(band, 0, retro::GLASS.gamma_multiply(0.85));
    retro::paint_lettering(painter, band.center() - size / 2.0, title, block, colour);
}

/// Paints a caption at the lower right, clear of the play.
fn side_caption(ui: &Ui, text: &str) {
    let strip = ui.max_rect().with_min_x(ui.max_rect().max.x - CAPTION_WIDTH);
    let painter = ui.painter().with_clip_rect(strip);
    let corner = strip.right_bottom() - vec2(10.0, 146.0);
    widgets::caption(ui, &painter, corner, Align2::RIGHT_BOTTOM, text, colours(ui).text);
}
