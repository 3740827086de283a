//! The row of tabs in the top bar.

use egui::{
    Align2, CornerRadius, FontId, Pos2, Rect, Response, ScrollArea, Sense, Ui, Vec2, pos2, vec2,
};

use super::{
    naming::tab_name,
    state::{App, RevealedTab},
};
use crate::{
    engine::wording::excerpt,
    ui::{
        document::Tab,
        input::{commands::Command, keymap::Keymap},
        style::{
            icons::Icon,
            theme::{self, colours},
        },
        widgets,
    },
};

/// The height of the top bar, which the tabs fill, in points.
pub(super) const BAR_HEIGHT: f32 = 40.0;
/// The width that is kept for the button that adds a tab, in points.
const NEW_BUTTON_WIDTH: f32 = 34.0;
/// The least width that a tab's label gets, in points.
const MIN_LABEL_WIDTH: f32 = 60.0;
/// The width of a tab's margins and its close button together, in points.
const TAB_PADDING: f32 = 42.0;
/// The most characters of its name that a tab shows.
const MAX_NAME_CHARS: usize = 28;

/// The two clickable parts of a tab.
struct TabResponse {
    body: Response,
    close: Response,
}

impl App {
    /// Shows the tabs and the button that adds one. The row scrolls to keep the active tab in view.
    pub(super) fn show_tab_bar(&mut self, ui: &mut Ui) {
        let mut to_activate = None;
        let mut to_close = None;
        ui.style_mut().always_scroll_the_only_direction = true;
        let bar_width = ui.available_width() - NEW_BUTTON_WIDTH;
        ScrollArea::horizontal().max_width(bar_width).min_scrolled_width(0.0).show(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for (index, tab) in self.tabs.iter().enumerate() {
                let is_active = index == self.active;
                let response = tab_button(ui, &**tab, is_active, &self.context.commands.keymap);
                if response.body.clicked() {
                    to_activate.get_or_insert(index);
                }
                if response.close.clicked() || response.body.middle_clicked() {
                    to_close.get_or_insert(index);
                }
                let revealed = RevealedTab { index, bar_width };
                if is_active && self.revealed_tab != revealed {
                    self.revealed_tab = revealed;
                    response.body.scroll_to_me(None);
                }
            }
        });
        // `true` enables the button.
        self.context.commands.icon_button(ui, Icon::Plus, Command::New, true);
        if let Some(index) = to_close {
            self.close_tab(index);
        } else if let Some(index) = to_activate {
            self.activate(index);
        }
    }
}

/// Shows one tab, with its name, a dot if it has unsaved changes, and its close button.
fn tab_button(ui: &mut Ui, tab: &dyn Tab, is_active: bool, keymap: &Keymap) -> TabResponse {
    let colours = colours(ui);
    let colour = if is_active { colours.text } else { colours.muted };
    let font = FontId::proportional(13.0);
    let name = excerpt(&tab_name(tab), MAX_NAME_CHARS);
    let name_with_dot = format!("{name} •");

    // There is always room for the dot, so that an edit does not move the tabs.
    let label_width =
        ui.painter().layout_no_wrap(name_with_dot.clone(), font.clone(), colour).size().x;
    let size = vec2(label_width.max(MIN_LABEL_WIDTH) + TAB_PADDING, BAR_HEIGHT);
    let (slot, body) = ui.allocate_exact_size(size, Sense::click());
    let body = body.with_new_rect(slot.with_min_y(slot.min.y + 6.0));
    widgets::decorate_button(ui, &body, &format!("Tab {name}"), Some(is_active), theme::RADIUS);
    if is_active && !body.has_focus() {
        let top_corners = CornerRadius { nw: 6, ne: 6, sw: 0, se: 0 };
        ui.painter().rect_filled(body.rect, top_corners, colours.canvas);
    }

    let text_y = slot.center().y + 1.0;
    let label = if tab.is_modified() { &name_with_dot } else { &name };
    let label_start = pos2(body.rect.min.x + 12.0, text_y);
    ui.painter().text(label_start, Align2::LEFT_CENTER, label, font, colour);
    let close = close_button(ui, &body, pos2(body.rect.max.x - 15.0, text_y), &name);

    TabResponse {
        body: body.on_hover_text(location(tab)),
        close: close.on_hover_text(format!("Close tab  {}", keymap.hint(Command::CloseTab))),
    }
}

/// Shows the cross that closes the tab with this name.
fn close_button(ui: &mut Ui, tab: &Response, centre: Pos2, name: &str) -> Response {
    let rect = Rect::from_center_size(centre, Vec2::splat(18.0));
    let response = ui.interact(rect, tab.id.with("close"), Sense::click());
    // `None` says that the button has no selected state.
    widgets::decorate_button(ui, &response, &format!("Close {name}"), None, theme::RADIUS);
    Icon::Close.paint(ui.painter(), rect.center(), 13.0, colours(ui).muted);
    response
}

/// Returns a tab's tooltip, which says where its level is kept or came from.
fn location(tab: &dyn Tab) -> String {
    if let Some(path) = tab.path() {
        path.display().to_string()
    } else if let Some(origin) = &tab.provenance().imported_from {
        format!("Read from {}, which saving leaves alone", origin.display())
    } else {
        "Not in a file yet".into()
    }
}
