//! The scrolling grid of a pack's items, in which they are selected and dragged into order.
//!
//! An *item* is a level, a chapter's heading or a story card. A *gap* is a place between two items,
//! given as the index of the second.

use std::ops::Range;

use egui::{
    Align2, CursorIcon, Modifiers, PointerButton, Pos2, Rect, Response, ScrollArea, Sense,
    StrokeKind, Ui, Vec2, style::ScrollAnimation, vec2,
};

use super::{
    cards::{self, CORNER_RADIUS},
    draft::{Draft, Item},
    overview::Overview,
    selection::Selection,
    tiles::Tiles,
};
use crate::{
    engine::wording::excerpt,
    language::level_words,
    ui::{
        context::CommandSender,
        input::commands::{Command, PackCommand},
        style::theme::colours,
        widgets,
    },
};

/// How near the top or the bottom a drag begins to scroll the grid, in points.
const SCROLL_ZONE: f32 = 28.0;
/// The points a second that the grid scrolls by, for each point that a drag is into that zone.
const SCROLL_RATE: f32 = 20.0;
/// The most characters of a title or a text that go into an accessible name.
const MAX_NAME_CHARS: usize = 80;
/// The commands that a right click offers, as far as they can run.
const MENU: [Command; 6] = [
    Command::Pack(PackCommand::OpenLevel),
    Command::Pack(PackCommand::PlayFromLevel),
    Command::Pack(PackCommand::SelectChapter),
    Command::Rename,
    Command::Duplicate,
    Command::Pack(PackCommand::Remove),
];

/// What the views of a pack show in one frame.
pub(super) struct Scene<'a> {
    pub draft: &'a Draft,
    /// What is known of each of the draft's levels.
    pub overview: Overview<'a>,
    /// The commands about packs that can run now.
    pub runnable: Vec<Command>,
    /// Whether the pack can be changed, which a built-in one cannot.
    pub is_editable: bool,
}

impl Scene<'_> {
    pub fn can_run(&self, command: impl Into<Command>) -> bool {
        self.runnable.contains(&command.into())
    }
}

/// The state of the grid. Only the items in view are widgets.
#[derive(Default)]
pub(super) struct Grid {
    /// Where the items were in the last frame.
    pub tiles: Tiles,
    /// The indices of the items that were in view then.
    pub in_view: Range<usize>,
    /// Whether the selection is being dragged.
    pub is_dragging: bool,
}

impl Grid {
    /// Shows the grid. If the selection is dropped, returns the index of the item that it is to
    /// come before.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        scene: &Scene<'_>,
        selection: &mut Selection,
        commands: &mut CommandSender,
    ) -> Option<usize> {
        let area = ScrollArea::vertical().id_salt("items").auto_shrink(false);
        let shown = area.show_viewport(ui, |ui, viewport| {
            self.tiles = Tiles::of(&scene.draft.items, ui.available_width());
            self.in_view = self.tiles.within(viewport);
            let origin = ui.max_rect().min.to_vec2();
            ui.set_min_size(vec2(ui.available_width(), self.tiles.height()));
            let backdrop = viewport.translate(origin);
            if ui.interact(backdrop, ui.make_persistent_id("backdrop"), Sense::CLICK).clicked() {
                selection.clear();
            }
            for index in self.in_view.clone() {
                let rect = self.tiles.rects[index].translate(origin);
                let response = show_item(ui, scene, index, rect, selection.contains(index));
                self.handle_item(&response, scene, index, selection, commands);
            }
            if let Some(rect) =
                selection.take_item_to_reveal().and_then(|at| self.tiles.rects.get(at))
            {
                let rect = rect.translate(origin).expand(8.0);
                ui.scroll_to_rect_animation(rect, None, ScrollAnimation::none());
            }
            self.follow_drag(ui, origin, selection.indices().len())
        });
        shown.inner
    }

    /// Selects, opens or starts to drag an item as its response says, and shows its menu.
    fn handle_item(
        &mut self,
        response: &Response,
        scene: &Scene<'_>,
        index: usize,
        selection: &mut Selection,
        commands: &mut CommandSender,
    ) {
        let is_grabbed = response.drag_started_by(PointerButton::Primary);
        let modifiers = response.ctx.input(|input| input.modifiers);
        if response.double_clicked() && selection.single() == Some(index) && modifiers.is_none() {
            commands.send(Command::Apply);
        } else if response.clicked() {
            selection.click(index, modifiers);
        } else if (is_grabbed || response.secondary_clicked()) && !selection.contains(index) {
            selection.click(index, Modifiers::NONE);
        }
        if is_grabbed && scene.is_editable {
            self.is_dragging = true;
            widgets::release_focus(&response.ctx);
        }
        if response.clicked() || response.secondary_clicked() {
            // The other views have been drawn with the earlier selection.
            response.ctx.request_repaint();
        }
        if scene.is_editable || scene.overview.at(index).is_some() {
            response.context_menu(|ui| {
                for command in MENU.into_iter().filter(|&command| scene.can_run(command)) {
                    commands.bind(ui.button(label_in_menu(command)), command);
                }
            });
        }
    }

    /// Marks where the `count` dragged items would go, and returns that gap once they are dropped.
    /// `origin` is where the corner of the whole grid lies on the screen.
    fn follow_drag(&mut self, ui: &Ui, origin: Vec2, count: usize) -> Option<usize> {
        if !self.is_dragging {
            return None;
        }
        let pointer = ui.input(|input| input.pointer.clone());
        self.is_dragging = pointer.primary_down();
        let position = pointer.latest_pos()?;
        let view = ui.clip_rect();
        let point = view.clamp(position) - origin;
        if !self.is_dragging {
            return pointer.primary_released().then(|| self.tiles.gap_at(point));
        }
        ui.set_cursor_icon(CursorIcon::Grabbing);
        scroll_near_edges(ui, position);
        let colour = colours(ui).accent_line;
        if let Some(marker) = self.tiles.marker_at(point) {
            ui.painter().rect_filled(marker.translate(origin), 1, colour);
        }
        let tag = tr!("pack-editor-step-move", items = message!("pack-editor-items", count));
        widgets::paint_tag(
            ui.painter(),
            position + vec2(14.0, 14.0),
            Align2::LEFT_TOP,
            &tag,
            colour,
        );
        None
    }
}

/// Scrolls the grid while the pointer is near or past its top or its bottom.
fn scroll_near_edges(ui: &Ui, pointer: Pos2) {
    let view = ui.clip_rect();
    let past = pointer.y - pointer.y.max(view.top() + SCROLL_ZONE).min(view.bottom() - SCROLL_ZONE);
    if past != 0.0 {
        let seconds = ui.input(|input| input.stable_dt).min(0.1);
        let delta = vec2(0.0, -past * SCROLL_RATE * seconds);
        ui.scroll_with_delta_animation(delta, ScrollAnimation::none());
        ui.request_repaint();
    }
}

/// Returns what an item's menu calls a command.
fn label_in_menu(command: Command) -> &'static str {
    match command {
        Command::Rename => tr!("pack-editor-ask-rename"),
        _ => command.label(),
    }
}

/// Shows the item at an index in a rectangle.
fn show_item(ui: &Ui, scene: &Scene<'_>, index: usize, rect: Rect, is_selected: bool) -> Response {
    let id = ui.make_persistent_id(("item", index));
    let response = ui.interact(rect, id, Sense::CLICK | Sense::DRAG);
    let (painter, colours) = (ui.painter(), colours(ui));
    let prepare = |name: &str, has_fill: bool| {
        if has_fill {
            painter.rect_filled(rect, CORNER_RADIUS, colours.panel);
        }
        widgets::decorate_button(ui, &response, name, Some(is_selected), CORNER_RADIUS);
    };
    match &scene.draft.items[index] {
        Item::Level(_) => {
            if let Some(level) = scene.overview.at(index) {
                prepare(&level.description(), true);
                cards::paint_level(painter, rect, level);
            }
        }
        Item::Card(text) => {
            let text = level_words(text);
            let kind = if index < scene.draft.start_of_ending() {
                tr!("pack-editor-story")
            } else {
                tr!("pack-editor-ending")
            };
            prepare(&format!("{kind}: {}", excerpt(text, MAX_NAME_CHARS)), false);
            cards::paint_story(painter, rect, kind, text);
        }
        Item::Chapter(title) => {
            let title = level_words(title);
            prepare(
                &tr!("pack-editor-chapter-named", title = excerpt(title, MAX_NAME_CHARS)),
                false,
            );
            let items = &scene.draft.items[scene.draft.chapter_at(index)];
            cards::paint_heading(painter, rect, title, items.iter().filter_map(Item::file).count());
        }
    }
    if is_selected {
        painter.rect_stroke(rect, CORNER_RADIUS, (2.0, colours.accent_line), StrokeKind::Inside);
    }
    response
}
