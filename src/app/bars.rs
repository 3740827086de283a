//! The bar of menus and tabs, and the status bar.

use egui::{
    Align2, Button, CornerRadius, FontId, Label, MenuBar, Panel, Rect, RichText, ScrollArea, Sense,
    Ui, Vec2, vec2,
};

use super::{App, catalogue, files::file_name, library};
use crate::{
    engine::wording::excerpt,
    grid::{Orientation, Symmetry},
    storage::settings::Source,
    ui::{
        input::commands::{Command, Entry, Overlay, entries},
        style::{
            icons::Icon,
            theme::{self, INK, colours},
        },
        widgets,
    },
};

/// Each menu in groups, with a line between them.
#[rustfmt::skip]
const MENUS: &[(&str, &[&[Command]])] = {
    use {Command as C, Orientation as O, Symmetry as S};
    &[
        ("File", &[&[C::New, C::Generate, C::Open, C::ImportAgain, C::Browse], &[C::Save, C::SaveAs, C::SaveReplay], &[C::CloseTab, C::Quit]]),
        ("Edit", &[
            &[C::Undo, C::Redo, C::History],
            &[C::Cut, C::Copy, C::Paste, C::Delete, C::SelectAll],
            &[C::Turn(O::FLIP_X), C::Turn(O::FLIP_Y), C::Turn(O::CLOCKWISE), C::Turn(O::ANTICLOCKWISE)],
            &[C::Symmetry(S::Off), C::Symmetry(S::MirrorX), C::Symmetry(S::MirrorY), C::Symmetry(S::MirrorBoth), C::Symmetry(S::FourFold)],
        ]),
        ("View", &[
            &[C::Zoom(1), C::Zoom(-1), C::Fit],
            &[C::Grid, C::GhostPath, C::BestRoute, C::Minimap],
            &[C::Overlay(Overlay::Danger), C::Overlay(Overlay::DangerNow), C::Overlay(Overlay::StepsToWin), C::Overlay(Overlay::Chokepoints), C::Overlay(Overlay::Deaths)],
            &[C::LightTheme, C::ReducedMotion, C::Scale(1), C::Scale(-1), C::Scale(0)],
        ]),
        ("Level", &[
            &[C::Rename, C::Resize],
            &[C::NextProblem, C::OpenWalls, C::FillPockets, C::Analysis],
            &[C::TurnLevel(O::FLIP_X), C::TurnLevel(O::FLIP_Y), C::TurnLevel(O::CLOCKWISE), C::TurnLevel(O::ANTICLOCKWISE)],
            &[C::EditScript, C::Record],
        ]),
        ("Play", &[&[C::Playtest, C::PlayOnly, C::Restart, C::Resume, C::PauseMenu], &[C::WatchBot, C::WatchSolution, C::Hint, C::FinishRound, C::LastChance, C::Pin], &[C::RealTime, C::Forecast, C::Mute]]),
        ("Games", &[&[C::Console, C::Records, C::Statistics, C::Players], &[C::HowToPlay], &[C::FlipBoard, C::OfferDraw, C::Resign]]),
        ("Help", &[&[C::Palette, C::Shortcuts, C::Guide]]),
    ]
};

const BAR_HEIGHT: f32 = 40.0;

/// Every item has room for a tick, so that all labels line up.
fn tick_slot() -> egui::Atom<'static> {
    egui::Atom::custom(egui::IdSalt::new("tick"), Vec2::splat(12.0))
}

fn menu_item(ui: &mut Ui, label: &str, keys: &str, ticked: bool, enabled: bool) -> egui::Response {
    let response = ui.add_enabled(enabled, Button::new((tick_slot(), label)).shortcut_text(keys));
    if ticked {
        Icon::Tick.paint(
            ui.painter(),
            response.rect.left_center() + vec2(9.0, 0.0),
            13.0,
            colours(ui).text,
        );
    }
    response
}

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

    fn menus(&mut self, ui: &mut Ui) {
        ui.spacing_mut().button_padding.x = 9.0;
        ui.spacing_mut().item_spacing.x = 1.0;
        for &(title, groups) in MENUS {
            ui.menu_button(title, |ui| {
                ui.set_min_width(250.0);
                ui.spacing_mut().item_spacing.y = 1.0;
                for (index, group) in groups.iter().enumerate() {
                    if index > 0 {
                        ui.separator();
                    }
                    for &command in *group {
                        let (keys, ticked) = (
                            self.shell.keymap.hint(command),
                            self.shell.is_on(command) == Some(true),
                        );
                        if menu_item(ui, command.label(), &keys, ticked, self.can(command))
                            .clicked()
                        {
                            self.shell.queue.push(command);
                        }
                        if command == Command::Browse {
                            self.source_menus(ui);
                        } else if command == Command::SaveReplay {
                            self.export_menu(ui);
                        } else if command == Command::New || command == Command::HowToPlay {
                            self.new_level_menu(ui);
                        }
                    }
                }
            });
        }
    }

    fn new_level_menu(&mut self, ui: &mut Ui) {
        ui.menu_button((tick_slot(), "New level of"), |ui| {
            for listing in catalogue::listings() {
                if ui.button(listing.cartridge.title).clicked() {
                    self.shell.queue.push(Command::NewOf(listing.cartridge.id));
                }
            }
        });
    }

    fn export_menu(&mut self, ui: &mut Ui) {
        let is_export =
            |entry: &&Entry| matches!(entry.command, Command::Export(_)) && self.can(entry.command);
        let exports: Vec<&Entry> = entries().iter().filter(is_export).collect();
        ui.menu_button((tick_slot(), "Export"), |ui| {
            for entry in exports {
                if ui
                    .add(
                        Button::new(&entry.label)
                            .shortcut_text(self.shell.keymap.hint(entry.command)),
                    )
                    .clicked()
                {
                    self.shell.queue.push(entry.command);
                }
            }
        });
    }

    fn source_menus(&mut self, ui: &mut Ui) {
        let recent: Vec<Source> =
            self.shell.settings.recent.iter().cloned().map(Source::File).collect();
        let listing = catalogue::listing_of(self.tab().cartridge().id);
        let built_in = listing
            .into_iter()
            .flat_map(catalogue::Listing::levels)
            .map(|(source, _)| source)
            .collect();
        for (title, sources) in [("Open recent", recent), ("Open a built-in level", built_in)] {
            ui.add_enabled_ui(!sources.is_empty(), |ui| {
                ui.menu_button((tick_slot(), title), |ui| {
                    for source in &sources {
                        let (name, place) = library::describe(source);
                        if ui.add(Button::new(name).shortcut_text(place)).clicked() {
                            self.open_or_ask(source);
                        }
                    }
                });
            });
        }
    }

    fn play_button(&mut self, ui: &mut Ui) {
        let (icon, name) = if self.tab().is_playing() {
            (Icon::Stop, "Back to editing")
        } else {
            (Icon::Play, "Playtest")
        };
        let text = RichText::new(format!("{name}  {}", self.shell.keymap.hint(Command::Playtest)));
        let text = text.font(theme::strong(13.0)).color(INK);
        let response = widgets::captioned(ui, name, (icon, INK), text, colours(ui).accent);
        self.shell.bind(response, Command::Playtest);
    }

    fn search_button(&mut self, ui: &mut Ui) {
        if ui.available_width() < 420.0 {
            return self.shell.icon_button(ui, Icon::Search, Command::Palette, true);
        }
        let colours = colours(ui);
        let text =
            RichText::new(format!("Search commands  {}", self.shell.keymap.hint(Command::Palette)))
                .weak();
        let response = widgets::captioned(
            ui,
            Command::Palette.label(),
            (Icon::Search, colours.muted),
            text,
            colours.raised,
        );
        self.shell.bind(response, Command::Palette);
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
        self.shell.icon_button(ui, Icon::Plus, Command::New, true);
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
            close
                .on_hover_text(format!("Close tab  {}", self.shell.keymap.hint(Command::CloseTab))),
        )
    }

    /// In place of the status bar, where there is none.
    pub(super) fn floating_notice(&self, ui: &Ui) {
        let Some(notice) = &self.shell.notice else { return };
        let colour = if notice.is_warning { colours(ui).warning } else { colours(ui).text };
        let painter =
            ui.layer_painter(egui::LayerId::new(egui::Order::Tooltip, egui::Id::unique("notice")));
        // In the corner, where it covers no game.
        let corner = ui.content_rect().with_min_x(ui.content_rect().max.x - 330.0);
        let (painter, at) = (painter.with_clip_rect(corner), corner.max - vec2(12.0, 70.0));
        widgets::caption(ui, &painter, at, Align2::RIGHT_BOTTOM, &notice.text, colour);
    }

    pub(super) fn status_bar(&mut self, ui: &mut Ui) {
        let (status, colours) = (self.tab().status(&self.shell), colours(ui));
        let frame = theme::panel(ui, 12, 0).fill(colours.raised);
        Panel::bottom("status").exact_size(26.0).show_separator_line(false).frame(frame).show(
            ui,
            |ui| {
                let text = |text: &str, colour| RichText::new(text).size(12.0).color(colour);
                widgets::at_right(ui, |ui| {
                    ui.label(text(&status.figures, colours.muted));
                    ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                        let line = match &self.shell.notice {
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
