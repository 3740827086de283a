//! The console's colours and font.
//!
//! The console is the screen from which games are chosen.

use egui::{Color32, FontId, Theme, Ui};

use crate::ui::style::{skin::Skin, trim::Trim};

/// The colour of the background, like the glass of a dark screen.
pub(crate) const GLASS: Color32 = Color32::from_rgb(0x0D, 0x0F, 0x1E);
/// The colour of a surface that is raised from the background.
pub(crate) const PLATE: Color32 = Color32::from_rgb(0x1A, 0x1E, 0x36);
/// The colour of ordinary text.
pub(crate) const BRIGHT: Color32 = Color32::from_rgb(0xEE, 0xF0, 0xFF);
/// The colour of secondary text.
pub(crate) const DIM: Color32 = Color32::from_rgb(0x98, 0xA0, 0xCB);
/// The colour of errors and warnings.
pub(crate) const ALARM: Color32 = Color32::from_rgb(0xFF, 0x8E, 0x7A);
/// The look of dialogs and notices that are shown over the console or a pack's menus.
pub(crate) const SKIN: &Skin = &Skin::new(DIM, PLATE, Trim::Stars);

/// Returns the font of ordinary text.
pub(crate) fn font() -> FontId {
    FontId::monospace(15.0)
}

/// Makes the standard controls dark, to suit the console's background in either theme.
pub(crate) fn use_dark_style(ui: &mut Ui) {
    ui.set_style(ui.ctx().style_of(Theme::Dark));
    ui.visuals_mut().text_edit_bg_color = Some(PLATE);
}
