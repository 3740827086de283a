//! The *tray*: a panel of text and buttons for a game on a small or touched screen. It is below the
//! game on an upright screen, and at its right on any other.
//!
//! Its size does not depend on what it holds, so the game never moves for it.

use egui::{Panel, Rect, Ui, UiBuilder, Vec2};

use crate::ui::{
    context::{CommandSender, Workspace},
    form_factor::FormFactor,
    style::theme,
    widgets::ButtonGrid,
};

/// The gap between the tray's edge and its contents, in points.
const PADDING: f32 = 10.0;
/// The gap between its body and its foot, in points.
const GAP: f32 = 6.0;

/// The two parts of a tray, to be filled by the game.
pub(crate) struct Tray {
    /// The upper part, for what is read.
    body: Ui,
    /// The lower part, for buttons. It is where a thumb rests, and it never scrolls.
    pub foot: Ui,
}

impl Tray {
    /// Shows an empty tray, which is `size.x` wide beside the game or `size.y` high below it.
    ///
    /// `foot_height` gives the height of the foot for its width.
    pub fn show(ui: &mut Ui, size: Vec2, foot_height: impl FnOnce(f32) -> f32) -> Self {
        let panel = if FormFactor::of(ui).is_upright {
            Panel::bottom("tray below").exact_size(size.y.round())
        } else {
            Panel::right("tray beside").exact_size(size.x.round())
        };
        let panel = panel.resizable(false).show_separator_line(false);
        let shown = panel.frame(theme::panel(ui, 0, 0)).show(ui, |ui| {
            let (_, whole) = ui.allocate_space(ui.available_size());
            let inner = whole.shrink(PADDING);
            let foot = inner.with_min_y(inner.max.y - foot_height(inner.width()));
            let mut part = |name: &str, rect: Rect| {
                ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect))
            };
            Self {
                body: part("body", inner.with_max_y(foot.min.y - GAP)),
                foot: part("foot", foot),
            }
        });
        shown.inner
    }

    /// Fills the body, which scrolls. Each `page` keeps a scroll position of its own.
    pub fn show_body<R>(&mut self, page: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
        let area = FormFactor::of(&self.body).scroll_area().id_salt(page);
        area.min_scrolled_height(0.0).auto_shrink(false).show(&mut self.body, contents).inner
    }
}

/// Shows a tray of a `size` whose foot has the pack's buttons for the end of a game.
pub(crate) fn show_end_tray(
    ui: &mut Ui,
    size: Vec2,
    commands: &mut CommandSender,
    workspace: &mut Workspace,
) -> Tray {
    let actions = workspace.end_actions(&[]);
    let form = FormFactor::of(ui);
    let mut tray =
        Tray::show(ui, size, |width| ButtonGrid::new(form, actions.len(), width).height());
    if let Some(command) = workspace.end_buttons.show_in_grid(&mut tray.foot, &actions) {
        commands.send(command);
    }
    tray
}
