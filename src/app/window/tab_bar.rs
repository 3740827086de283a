//! The row of tabs in the top bar, which can be dragged into order, and their list.

use egui::{
    Align2, CornerRadius, CursorIcon, FontId, PointerButton, Popup, Pos2, Rect, Response,
    ScrollArea, Sense, Ui, Vec2, pos2, style::ScrollAnimation, vec2,
};

use super::{
    naming::tab_name,
    state::{App, RevealedTab},
};
use crate::{
    app::library,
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
/// The width that is kept for each button beside the tabs, in points.
const BUTTON_WIDTH: f32 = 34.0;
/// The gap between two tabs, in points.
const TAB_GAP: f32 = 2.0;
/// The width of the list of tabs, in points.
const LIST_WIDTH: f32 = 300.0;
/// The points a second that the row scrolls by, for each point that a drag is past its end.
const SCROLL_RATE: f32 = 12.0;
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

/// What the user has done in the tab bar. Each number is a tab's index.
enum TabAction {
    Activate(usize),
    Close(usize),
    Move { from: usize, to: usize },
}

impl App {
    /// Shows the tabs, the button that adds one, and their list if they do not all fit.
    pub(super) fn show_tab_bar(&mut self, ui: &mut Ui) {
        ui.style_mut().always_scroll_the_only_direction = true;
        let needed: f32 = self.tabs.iter().map(|tab| tab_width(ui, &**tab) + TAB_GAP).sum();
        let overflows = needed > ui.available_width() - BUTTON_WIDTH;
        let bar_width = ui.available_width() - if overflows { 2.0 } else { 1.0 } * BUTTON_WIDTH;
        let area = ScrollArea::horizontal().max_width(bar_width.max(0.0)).min_scrolled_width(0.0);
        let mut action = area.show(ui, |ui| self.show_tabs(ui, bar_width)).inner;
        if overflows && let Some(index) = self.show_tab_list(ui) {
            action = Some(TabAction::Activate(index));
            // It may be the active tab, scrolled out of view.
            self.revealed_tab = RevealedTab::default();
        }
        // `true` enables the button.
        self.context.commands.icon_button(ui, Icon::Plus, Command::New, true);
        match action {
            Some(TabAction::Activate(index)) => self.activate(index),
            Some(TabAction::Close(index)) => self.close_tab(index),
            Some(TabAction::Move { from, to }) => self.move_tab(from, to),
            None => return,
        }
        ui.request_repaint();
    }

    /// Shows the row of tabs, which scrolls to keep the active one in view.
    fn show_tabs(&mut self, ui: &mut Ui, bar_width: f32) -> Option<TabAction> {
        ui.spacing_mut().item_spacing.x = TAB_GAP;
        let mut action = None;
        let mut bodies = Vec::new();
        for (index, tab) in self.tabs.iter().enumerate() {
            let is_active = index == self.active;
            let response = tab_button(ui, &**tab, is_active, &self.context.commands.keymap);
            if response.close.clicked() || response.body.middle_clicked() {
                action = Some(TabAction::Close(index));
            } else if response.body.clicked() {
                action = Some(TabAction::Activate(index));
            }
            let revealed = RevealedTab { index, bar_width };
            if is_active && self.revealed_tab != revealed {
                self.revealed_tab = revealed;
                response.body.scroll_to_me(None);
            }
            bodies.push(response.body);
        }
        action.or_else(|| follow_drag(ui, &bodies))
    }

    /// Shows the button that lists every tab, and returns the index of one that is chosen there.
    fn show_tab_list(&self, ui: &mut Ui) -> Option<usize> {
        let name = tr!("window-list-tabs");
        // `None` says that the button has no selected state.
        let button = widgets::icon_button(ui, Icon::Menu, name, 26.0, None).on_hover_text(name);
        let mut chosen = None;
        Popup::menu(&button).show(|ui| {
            ui.set_width(LIST_WIDTH);
            ui.spacing_mut().item_spacing.y = 1.0;
            let height = ui.content_rect().height() - 2.0 * BAR_HEIGHT;
            ScrollArea::vertical().max_height(height).show(ui, |ui| {
                for (index, tab) in self.tabs.iter().enumerate() {
                    let dot = if tab.is_modified() { " •" } else { "" };
                    let name = format!("{}{dot}", tab_name(&**tab));
                    let folder = tab.provenance().source.as_ref().map(library::folder_of);
                    let folder = excerpt(&folder.unwrap_or_default(), MAX_NAME_CHARS / 2);
                    if widgets::list_row(ui, name, &folder, index == self.active).clicked() {
                        chosen = Some(index);
                    }
                }
            });
        });
        chosen
    }
}

/// Marks where a tab that is being dragged would go, and returns its move once it is dropped.
fn follow_drag(ui: &Ui, tabs: &[Response]) -> Option<TabAction> {
    let is_held = |tab: &Response| tab.dragged_by(PointerButton::Primary) || tab.drag_stopped();
    let from = tabs.iter().position(is_held)?;
    let pointer = ui.input(|input| input.pointer.clone());
    let x = pointer.latest_pos()?.x;
    let x_in_view = x.max(ui.clip_rect().left()).min(ui.clip_rect().right());
    let gap = tabs.partition_point(|tab| tab.rect.center().x < x_in_view);
    if tabs[from].drag_stopped() {
        // Escape stops a drag too, with the button still down.
        let to = if gap > from { gap - 1 } else { gap };
        return pointer.primary_released().then_some(TabAction::Move { from, to });
    }
    ui.set_cursor_icon(CursorIcon::Grabbing);
    if x != x_in_view {
        let seconds = ui.input(|input| input.stable_dt).min(0.1);
        let delta = vec2((x_in_view - x) * SCROLL_RATE * seconds, 0.0);
        ui.scroll_with_delta_animation(delta, ScrollAnimation::none());
        ui.request_repaint();
    }
    let edge = match tabs.get(gap) {
        Some(next) => next.rect.left() + 1.0,
        None => tabs.last()?.rect.right() - 1.0,
    };
    ui.painter().vline(edge, tabs[from].rect.y_range(), (2.0, colours(ui).accent_line));
    None
}

/// Returns the width of a tab. There is always room for the dot, so that an edit moves no tabs.
fn tab_width(ui: &Ui, tab: &dyn Tab) -> f32 {
    let label = format!("{} •", excerpt(&tab_name(tab).text(), MAX_NAME_CHARS));
    let label = ui.painter().layout_no_wrap(label, FontId::proportional(13.0), colours(ui).text);
    label.size().x.max(MIN_LABEL_WIDTH) + TAB_PADDING
}

/// Shows one tab, with its name, a dot if it has unsaved changes, and its close button.
fn tab_button(ui: &mut Ui, tab: &dyn Tab, is_active: bool, keymap: &Keymap) -> TabResponse {
    let colours = colours(ui);
    let colour = if is_active { colours.text } else { colours.muted };
    let font = FontId::proportional(13.0);
    let name = excerpt(&tab_name(tab).text(), MAX_NAME_CHARS);
    let name_with_dot = format!("{name} •");

    let size = vec2(tab_width(ui, tab), BAR_HEIGHT);
    let (slot, body) = ui.allocate_exact_size(size, Sense::click_and_drag());
    let body = body.with_new_rect(slot.with_min_y(slot.min.y + 6.0));
    widgets::decorate_button(ui, &body, &tr!("window-tab", name), Some(is_active), theme::RADIUS);
    if is_active && !body.has_focus() {
        let top_corners = CornerRadius { nw: 6, ne: 6, sw: 0, se: 0 };
        ui.painter().rect_filled(body.rect, top_corners, colours.canvas);
    }

    let text_y = slot.center().y + 1.0;
    let label = if tab.is_modified() { &name_with_dot } else { &name };
    let label_start = pos2(body.rect.min.x + 12.0, text_y);
    ui.painter().text(label_start, Align2::LEFT_CENTER, label, font, colour);
    let close = close_button(ui, &body, pos2(body.rect.max.x - 15.0, text_y), &name);

    let keys = keymap.hint(Command::CloseTab);
    TabResponse {
        body: body.on_hover_text(location(tab)),
        close: close.on_hover_text(format!("{}  {keys}", Command::CloseTab.label())),
    }
}

/// Shows the cross that closes the tab with this name.
fn close_button(ui: &mut Ui, tab: &Response, centre: Pos2, name: &str) -> Response {
    let rect = Rect::from_center_size(centre, Vec2::splat(18.0));
    let response = ui.interact(rect, tab.id.with("close"), Sense::click());
    // `None` says that the button has no selected state.
    widgets::decorate_button(
        ui,
        &response,
        &tr!("window-close-tab-named", name),
        None,
        theme::RADIUS,
    );
    Icon::Close.paint(ui.painter(), rect.center(), 13.0, colours(ui).muted);
    response
}

/// Returns a tab's tooltip, which says where its level is kept or came from.
fn location(tab: &dyn Tab) -> String {
    if let Some(path) = tab.path() {
        path.display().to_string()
    } else if let Some(origin) = &tab.provenance().imported_from {
        tr!("window-tab-imported", file = origin.display())
    } else {
        tr!("window-tab-no-file").into()
    }
}
