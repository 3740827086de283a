//! The bar of menus and tabs, and the status bar.

use egui::{
    Align2, CornerRadius, FontId, Label, MenuBar, Panel, Rect, RichText, ScrollArea, Sense, Ui,
    Vec2, vec2,
};

use super::{App, files::file_name};
use crate::{
    engine::wording::excerpt,
    ui::{
        input::commands::Command,
        style::{
            icons::Icon,
            theme::{self, INK, colours},
        },
        widgets,
    },
};

const BAR_HEIGHT: f32 = 40.0;

impl App {
    pub(super) fn top_bar(&mut self, ui: &mut Ui) {
        Panel::top("top").exact_size(BAR_HEIGHT).frame(theme::panel(ui, 8, 0)).show(ui, |ui| {
            ui.horizontal_centered(|ui| {
                ui.allocate_ui(vec2(352.0, theme::ROW), |ui| {
                    MenuBar::new().ui(ui, |ui| self.menus(ui))
                });
                widgets::at_right(ui, |ui| {
                    self.play_button(ui);
                    self.search_button(ui);
                    ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                        self.tab_bar(ui)
                    });
                });
            });
        });
    }

    fn play_button(&mut self, ui: &mut Ui) {
        let (icon, name) = if self.tab().is_playing() {
            (Icon::Stop, "Back to editing")
        } else {
            (Icon::Play, "Playtest")
        };
        let text = RichText::new(format!(
            "{name}  {}",
            self.context.commands.keymap.hint(Command::Playtest)
        ));
        let text = text.font(theme::strong(13.0)).color(INK);
        let response = widgets::captioned(ui, name, (icon, INK), text, colours(ui).accent);
        self.context.commands.bind(response, Command::Playtest);
    }

    fn search_button(&mut self, ui: &mut Ui) {
        if ui.available_width() < 420.0 {
            return self.context.commands.icon_button(ui, Icon::Search, Command::Palette, true);
        }
        let colours = colours(ui);
        let text = RichText::new(format!(
            "Search commands  {}",
            self.context.commands.keymap.hint(Command::Palette)
        ))
        .weak();
        let response = widgets::captioned(
            ui,
            Command::Palette.label(),
            (Icon::Search, colours.muted),
            text,
            colours.raised,
        );
        self.context.commands.bind(response, Command::Palette);
    }

    fn tab_bar(&mut self, ui: &mut Ui) {
        let (mut chosen, mut closed) = (None, None);
        ui.style_mut().always_scroll_the_only_direction = true;
        let width = ui.available_width() - 34.0;
        ScrollArea::horizontal().max_width(width).min_scrolled_width(0.0).show(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for index in 0..self.tabs.len() {
                let (tab, close) = self.tab_button(ui, index);
                chosen = chosen.or(tab.clicked().then_some(index));
                closed = closed.or((close.clicked() || tab.middle_clicked()).then_some(index));
                if index == self.active
                    && std::mem::replace(&mut self.revealed_tab, (index, width)) != (index, width)
                {
                    tab.scroll_to_me(None);
                }
            }
        });
        self.context.commands.icon_button(ui, Icon::Plus, Command::New, true);
        match (closed, chosen) {
            (Some(index), _) => self.close_tab(index),
            (_, Some(index)) => self.activate(index),
            _ => {}
        }
    }

    /// The tab, and its close button.
    fn tab_button(&self, ui: &mut Ui, index: usize) -> (egui::Response, egui::Response) {
        let (tab, active, colours) = (&*self.tabs[index], index == self.active, colours(ui));
        let name = excerpt(&file_name(tab), 28);
        let label = if tab.is_modified() { format!("{name} •") } else { name.clone() };
        let colour = if active { colours.text } else { colours.muted };
        let width = ui
            .painter()
            .layout_no_wrap(format!("{name} •"), FontId::proportional(13.0), colour)
            .size()
            .x;
        let (slot, response) =
            ui.allocate_exact_size(vec2(width.max(60.0) + 42.0, BAR_HEIGHT), Sense::click());
        let response = response.with_new_rect(slot.with_min_y(slot.min.y + 6.0));
        let rect = response.rect;
        widgets::dress(ui, &response, &format!("Tab {name}"), Some(active), theme::RADIUS);
        if active && !response.has_focus() {
            ui.painter().rect_filled(
                rect,
                CornerRadius { nw: 6, ne: 6, sw: 0, se: 0 },
                colours.canvas,
            );
        }
        let line = slot.center().y + 1.0;
        ui.painter().text(
            egui::pos2(rect.min.x + 12.0, line),
            Align2::LEFT_CENTER,
            label,
            FontId::proportional(13.0),
            colour,
        );
        let corner = Rect::from_center_size(egui::pos2(rect.max.x - 15.0, line), Vec2::splat(18.0));
        let close = ui.interact(corner, response.id.with("close"), Sense::click());
        widgets::dress(ui, &close, &format!("Close {name}"), None, theme::RADIUS);
        Icon::Close.paint(ui.painter(), corner.center(), 13.0, colours.muted);
        let place = match (tab.path(), &tab.provenance().origin) {
            (Some(path), _) => path.display().to_string(),
            (_, Some(origin)) => {
                format!("Read from {}, which saving leaves alone", origin.display())
            }
            _ => "Not in a file yet".into(),
        };
        (
            response.on_hover_text(place),
            close.on_hover_text(format!(
                "Close tab  {}",
                self.context.commands.keymap.hint(Command::CloseTab)
            )),
        )
    }

    /// In place of the status bar, where there is none.
    pub(super) fn floating_notice(&self, ui: &Ui) {
        let Some(notice) = &self.context.messages.notice else { return };
        let colour = if notice.is_warning { colours(ui).warning } else { colours(ui).text };
        let painter =
            ui.layer_painter(egui::LayerId::new(egui::Order::Tooltip, egui::Id::unique("notice")));
        // In the corner, where it covers no game.
        let corner = ui.content_rect().with_min_x(ui.content_rect().max.x - 330.0);
        let (painter, at) = (painter.with_clip_rect(corner), corner.max - vec2(12.0, 70.0));
        widgets::caption(ui, &painter, at, Align2::RIGHT_BOTTOM, &notice.text, colour);
    }

    pub(super) fn status_bar(&mut self, ui: &mut Ui) {
        let (status, colours) = (self.tab().status(&self.context), colours(ui));
        let frame = theme::panel(ui, 12, 0).fill(colours.raised);
        Panel::bottom("status").exact_size(26.0).show_separator_line(false).frame(frame).show(
            ui,
            |ui| {
                let text = |text: &str, colour| RichText::new(text).size(12.0).color(colour);
                widgets::at_right(ui, |ui| {
                    ui.label(text(&status.figures, colours.muted));
                    ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                        let line = match &self.context.messages.notice {
                            Some(notice) => {
                                let (icon, colour) = if notice.is_warning {
                                    (Icon::Alert, colours.warning)
                                } else {
                                    (Icon::Tick, colours.success)
                                };
                                widgets::icon(ui, icon, colour);
                                text(&notice.text, colours.text)
                            }
                            None => {
                                ui.label(text(status.mode, colours.text).font(theme::strong(12.0)));
                                text(&status.hints, colours.muted)
                            }
                        };
                        ui.add(Label::new(line).truncate());
                    });
                });
            },
        );
    }
}
