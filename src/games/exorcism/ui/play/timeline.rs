//! The whole game as a timeline, with a lane for each player and ghost.

use std::ops::Range;

use egui::{
    Align2, Color32, Painter, Panel, Rangef, Rect, RichText, ScrollArea, StrokeKind, Ui, pos2,
};

use crate::{
    engine::{Timeline, wording::grouped},
    games::exorcism::{
        rules::{Action, Exorcism, Input, State},
        ui::ghost_timeline::paint_action,
    },
    profile::Settings,
    ui::{
        context::CommandSender,
        input::commands::Command,
        playtest::Playtest,
        style::{
            icons::Icon,
            theme::{self, colours},
        },
        widgets::{self, Strip, StripFrame},
    },
};

const LANE: f32 = 19.0;
const NAMES_WIDTH: f32 = 62.0;

/// What an actor did in a step.
#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Appeared,
    Did(Action),
    Died,
    Dead,
}

/// The marks of the players and then the ghosts, for one step.
fn marks(before: Option<(&State, Input)>, state: &State) -> Vec<Mark> {
    let Some((before, input)) = before.filter(|_| state.steps() > 0) else {
        // A round's first step is also the shot that won the round before.
        let mut marks = vec![Mark::Appeared; state.players().len() + state.round()];
        if let Some(killer) = state.replayed_by(state.round() - 1) {
            marks[killer] = Mark::Did(Action::Fire);
        }
        return marks;
    };
    let mark = |was_alive, alive, action| match (was_alive, alive) {
        (_, true) => Mark::Did(action),
        (true, false) => Mark::Died,
        (false, false) => Mark::Dead,
    };
    let players = before.players().zip(state.players()).enumerate();
    let ghosts = before.ghosts().zip(state.ghosts()).enumerate();
    (players.map(|(index, (was, now))| mark(was.alive, now.alive, input.action_of(index))))
        .chain(ghosts.map(|(index, (was, now))| {
            mark(was.alive, now.alive, state.tape(index).deed(state.steps()))
        }))
        .collect()
}

#[derive(Default)]
pub(crate) struct GameTimeline {
    strip: Strip,
    /// The timeline's version and the steps that `columns` are for.
    cached: Option<(u64, Range<usize>)>,
    columns: Vec<Vec<Mark>>,
}

impl GameTimeline {
    fn refresh(&mut self, timeline: &Timeline<Exorcism>, steps: &Range<usize>) {
        let key = Some((timeline.version(), steps.clone()));
        if std::mem::replace(&mut self.cached, key.clone()) == key {
            return;
        }
        let mut state = timeline.state_at(steps.start.saturating_sub(1));
        let column = |step: usize| {
            let Some(input) = step.checked_sub(1).map(|last| timeline.inputs()[last]) else {
                return Some(marks(None, &state));
            };
            let before = state.clone();
            state.step(input).ok()?;
            Some(marks(Some((&before, input)), &state))
        };
        self.columns = steps.clone().map_while(column).collect();
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        playtest: &mut Playtest<Exorcism>,
        commands: &mut CommandSender,
        settings: &Settings,
    ) {
        let tallest = (ui.available_height() * 0.45).max(110.0);
        // Tall enough at first for the players and three ghosts.
        let players = playtest.state().players().len();
        let height = (88.0 + LANE * (players + 3) as f32).min(ui.available_height() * 0.36);
        let panel = Panel::bottom(("game timeline", players, ui.available_height() < 520.0));
        let panel = panel.resizable(true).default_size(height).size_range(110.0..=tallest);
        panel.frame(theme::panel(ui, 12, 6)).show(ui, |ui| {
            ui.horizontal(|ui| toolbar(ui, playtest, commands, settings));
            let (timeline, colours) = (playtest.timeline(), colours(ui));
            let rect = ui.available_rect_before_wrap();
            let track = rect.with_min_x(rect.min.x + NAMES_WIDTH).with_max_x(rect.max.x - 10.0);
            let frame = self.strip.frame(ui, track, timeline.len() + 1, timeline.cursor());
            self.refresh(timeline, &frame.visible);

            let starts = timeline.round_starts();
            let rounds = starts.iter().enumerate().step_by(starts.len().div_ceil(200)).map(
                |(round, &start)| {
                    let end = starts
                        .get(round + starts.len().div_ceil(200))
                        .map_or(timeline.len() + 1, |&next| next);
                    (format!("Round {}", round + 1), start..end, colours.ghost)
                },
            );
            let mut sought = frame.overview(
                ui,
                Rangef::new(rect.min.y, rect.min.y + 19.0),
                "Whole game",
                timeline.cursor(),
                rounds,
            );
            let lanes = Rangef::new(rect.min.y + 22.0, rect.max.y - 14.0);
            let area = Rect::from_x_y_ranges(rect.x_range(), lanes);
            ui.scope_builder(egui::UiBuilder::new().max_rect(area), |ui| {
                self.lanes(ui, &frame, players)
            });
            sought = frame.scrub(ui, lanes, "Game timeline", timeline.cursor()).or(sought);
            frame.numbers(ui.painter(), lanes.max + 2.0);
            let differs =
                playtest.difference().map(|difference| (difference.step, 3.0, colours.warning));
            for (step, margin, colour) in
                differs.into_iter().chain([(timeline.cursor(), 0.0, colours.accent_line)])
            {
                if frame.visible.contains(&step) {
                    ui.painter().rect_stroke(
                        frame.cell(step, lanes).expand(margin),
                        3,
                        (1.5, colour),
                        StrokeKind::Middle,
                    );
                }
            }
            ui.allocate_rect(rect, egui::Sense::hover());
            if let Some(step) = sought.filter(|&step| step != timeline.cursor()) {
                playtest.seek(step, settings);
                ui.request_repaint();
            }
        });
    }

    fn lanes(&self, ui: &mut Ui, frame: &StripFrame, players: usize) {
        let (colours, count) = (colours(ui), self.columns.last().map_or(0, Vec::len));
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().scroll = egui::style::ScrollStyle::thin();
        ScrollArea::vertical()
            .id_salt("lanes")
            .auto_shrink(false)
            .min_scrolled_height(LANE)
            .show_rows(ui, LANE, count, |ui, rows| {
                for row in rows {
                    // The newest ghost, which is the one to hunt, comes first.
                    let (actor, name, colour) = match row.checked_sub(players) {
                        None => (row, format!("Player {}", row + 1), colours.players[row]),
                        Some(newer) => {
                            (count - 1 - newer, format!("Ghost {}", count - row), colours.ghost)
                        }
                    };
                    let (rect, lane) = ui.allocate_exact_size(
                        egui::vec2(ui.available_width(), LANE),
                        egui::Sense::hover(),
                    );
                    lane.widget_info(|| {
                        egui::WidgetInfo::labeled(egui::Role::Label, true, format!("{name} lane"))
                    });
                    ui.painter().text(
                        pos2(rect.min.x, rect.center().y),
                        Align2::LEFT_CENTER,
                        &name,
                        theme::small(),
                        colour,
                    );
                    for (step, column) in frame.visible.clone().zip(&self.columns) {
                        if let Some(&mark) = column.get(actor) {
                            paint_mark(
                                ui.painter(),
                                frame.cell(step, rect.y_range().shrink(1.0)),
                                mark,
                                colour,
                            );
                        }
                    }
                }
            });
    }
}

fn paint_mark(painter: &Painter, cell: Rect, mark: Mark, colour: Color32) {
    let colours = colours(painter.ctx());
    if mark != Mark::Dead {
        painter.rect_filled(cell, 3, colours.raised);
    }
    match mark {
        Mark::Appeared => Icon::Flag.paint(painter, cell.center(), 13.0, colour),
        Mark::Did(Action::Fire) => paint_action(painter, cell, Action::Fire, colours.error),
        Mark::Did(action) => paint_action(painter, cell, action, colour),
        Mark::Died => {
            painter.rect_filled(cell, 3, colours.error);
            Icon::Close.paint(painter, cell.center(), 15.0, colours.panel);
        }
        Mark::Dead => {}
    }
}

fn toolbar(
    ui: &mut Ui,
    playtest: &Playtest<Exorcism>,
    commands: &mut CommandSender,
    settings: &Settings,
) {
    commands.transport(ui, playtest.would_pause(settings), true);
    let timeline = playtest.timeline();
    let position =
        format!("Game step {} of {}", grouped(timeline.cursor()), grouped(timeline.len()));
    ui.label(RichText::new(position).font(egui::FontId::monospace(12.0)));
    widgets::at_right(ui, |ui| {
        commands.icon_button(ui, Icon::Save, Command::SaveReplay, true);
        commands.icon_button(ui, Icon::Restart, Command::Restart, true);
    });
}
