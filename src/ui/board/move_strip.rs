//! Above a board, whose turn it is; below it, the moves so far.

use egui::{Align2, Label, Panel, Rangef, Rect, RichText, Ui, vec2};

use crate::{
    engine::Game,
    ui::{
        context::AppContext,
        input::commands::Command,
        playtest::Playtest,
        style::{
            icons::Icon,
            theme::{self, colours},
        },
        widgets::{self, Strip},
    },
};

/// `emblem` draws the side that the headline is about.
pub(crate) fn headline_bar<G: Game>(
    ui: &mut Ui,
    playtest: &Playtest<G>,
    app: &mut AppContext,
    headline: &str,
    emblem: impl FnOnce(&Ui, Rect),
) {
    let size = if app.workspace.play_only { 20.0 } else { 16.0 };
    widgets::canvas_bar(ui, "headline", size * 2.6, |ui| {
        let (_, rect) = ui.allocate_space(vec2(size, size) * 1.6);
        emblem(ui, rect);
        widgets::at_right(ui, |ui| {
            app.commands.full_window_button(ui, app.workspace.play_only);
            app.commands.icon_button(ui, Icon::Menu, Command::PauseMenu, true);
            if G::is_over(playtest.state()) {
                app.commands.bind(widgets::primary_button(ui, "Play again"), Command::Restart);
                if ui.available_width() > 420.0 {
                    app.commands.bind(ui.button("Records"), Command::Records);
                }
            } else if playtest.is_paused() {
                ui.weak("Paused");
            } else if playtest.timeline().next_input().is_some() {
                ui.weak(if playtest.would_pause(&app.settings) {
                    "Replay"
                } else {
                    "Looking back"
                });
            }
            let headline = match playtest.obstacle().and_then(|errors| errors.problems().first()) {
                Some(problem) => RichText::new(format!("The game cannot go on: {problem}"))
                    .color(colours(ui).error),
                None => RichText::new(headline).font(theme::strong(size)),
            };
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                ui.add(Label::new(headline).truncate())
            });
        });
    });
}

/// The timeline of a game in turns: its start, and then each move.
#[derive(Default)]
pub(crate) struct MoveStrip(Strip);

impl MoveStrip {
    /// `paint` draws the move of an index, from 0, in its box. In the full window it is only for a stored game.
    pub fn show<G: Game>(
        &mut self,
        ui: &mut Ui,
        playtest: &mut Playtest<G>,
        app: &mut AppContext,
        paint: impl Fn(&Ui, Rect, usize),
    ) {
        if app.workspace.play_only && !playtest.recording.is_of_the_past() {
            return;
        }
        Panel::bottom("moves")
            .exact_size(58.0)
            .resizable(false)
            .frame(theme::panel(ui, 12, 6))
            .show(ui, |ui| {
                ui.horizontal_centered(|ui| {
                    app.commands.transport(ui, playtest.would_pause(&app.settings), true);
                    let (rect, colours) = (ui.available_rect_before_wrap(), colours(ui));
                    let (count, cursor) =
                        (playtest.timeline().len() + 1, playtest.timeline().cursor());
                    let frame = self.0.frame(ui, rect, count, cursor);
                    let boxes = Rangef::new(rect.min.y + 2.0, rect.min.y + 30.0);
                    for step in frame.visible.clone() {
                        let cell = frame.cell(step, boxes);
                        let ring = if step == cursor {
                            (2.0, colours.accent_line).into()
                        } else {
                            egui::Stroke::NONE
                        };
                        ui.painter().rect(
                            cell,
                            theme::RADIUS,
                            colours.raised,
                            ring,
                            egui::StrokeKind::Inside,
                        );
                        match step.checked_sub(1) {
                            Some(index) => paint(ui, cell, index),
                            None => {
                                Icon::Flag.paint(ui.painter(), cell.center(), 14.0, colours.muted)
                            }
                        }
                    }
                    frame.numbers(ui.painter(), boxes.max + 2.0);
                    if count == 1 {
                        let at = egui::pos2(frame.left_of(1) + 8.0, boxes.center());
                        ui.painter().text(
                            at,
                            Align2::LEFT_CENTER,
                            "Each move appears here, to go back to",
                            theme::small(),
                            colours.muted,
                        );
                    }
                    if let Some(step) = frame
                        .scrub(ui, rect.y_range(), "Move", cursor)
                        .filter(|&step| step != cursor)
                    {
                        playtest.seek(step, &app.settings);
                    }
                });
            });
    }
}
