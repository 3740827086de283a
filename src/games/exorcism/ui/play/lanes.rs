//! The lanes of the game's timeline, which show what each player and ghost did in each step.

use std::ops::Range;

use egui::{
    Align2, Color32, Painter, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo, pos2,
    style::ScrollStyle, vec2,
};

use super::wording::GhostNumber;
use crate::{
    engine::Timeline,
    games::exorcism::{
        rules::{Action, Exorcism, Input, State},
        ui::drawing::paint_action,
    },
    ui::{
        style::{
            icons::Icon,
            theme::{self, colours},
        },
        widgets::StripFrame,
    },
};

/// The height of one lane, in points.
pub(super) const LANE_HEIGHT: f32 = 19.0;

/// What an actor did in a step.
#[derive(Clone, Copy, PartialEq)]
enum Mark {
    /// It was placed at the start of a round.
    Appeared,
    Did(Action),
    Died,
    /// It had died in an earlier step.
    Dead,
}

impl Mark {
    /// Returns the mark of an actor, given whether it was alive before the step and is after it.
    fn of_step(was_alive: bool, is_alive: bool, action: Action) -> Self {
        if is_alive {
            Self::Did(action)
        } else if was_alive {
            Self::Died
        } else {
            Self::Dead
        }
    }

    fn paint(self, painter: &Painter, cell: Rect, colour: Color32) {
        let colours = colours(painter.ctx());
        if self != Self::Dead {
            painter.rect_filled(cell, 3, colours.raised);
        }
        match self {
            Self::Appeared => Icon::Flag.paint(painter, cell.center(), 13.0, colour),
            Self::Did(Action::Fire) => paint_action(painter, cell, Action::Fire, colours.error),
            Self::Did(action) => paint_action(painter, cell, action, colour),
            Self::Died => {
                painter.rect_filled(cell, 3, colours.error);
                Icon::Close.paint(painter, cell.center(), 15.0, colours.panel);
            }
            Self::Dead => {}
        }
    }
}

/// The marks of the steps in view, which are worked out again only when those steps change.
#[derive(Default)]
pub(super) struct Lanes {
    /// The version of the timeline that the columns are for.
    version: Option<u64>,
    /// The steps that the columns are for.
    steps: Range<usize>,
    /// For each step, the marks of the players and then of the ghosts.
    columns: Vec<Vec<Mark>>,
}

impl Lanes {
    /// Replays some steps of the timeline, unless their marks are known.
    pub fn refresh(&mut self, timeline: &Timeline<Exorcism>, steps: &Range<usize>) {
        if self.version == Some(timeline.version()) && self.steps == *steps {
            return;
        }
        self.version = Some(timeline.version());
        self.steps = steps.clone();
        self.columns.clear();
        let mut state = timeline.state_at(steps.start.saturating_sub(1));
        for step in steps.clone() {
            if step == 0 {
                self.columns.push(marks_of_round_start(&state));
                continue;
            }
            let input = timeline.inputs()[step - 1];
            let before = state.clone();
            if state.step(input).is_err() {
                break;
            }
            self.columns.push(marks_of_step(&before, input, &state));
        }
    }

    /// Shows the players' lanes and then the ghosts'. The newest ghost, the one to hunt, is first.
    ///
    /// `state` is any state of the game.
    pub fn show(&self, ui: &mut Ui, frame: &StripFrame, state: &State) {
        let players = state.players().len();
        let colours = colours(ui);
        let actors = self.columns.last().map_or(0, Vec::len);
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().scroll = ScrollStyle::thin();
        let list = ScrollArea::vertical()
            .id_salt("lanes")
            .auto_shrink(false)
            .min_scrolled_height(LANE_HEIGHT);
        list.show_rows(ui, LANE_HEIGHT, actors, |ui, rows| {
            for row in rows {
                if row < players {
                    let name = format!("Player {}", row + 1);
                    self.show_lane(ui, frame, row, &name, colours.players[row]);
                } else {
                    let ghost = actors - 1 - row;
                    let (name, colour) = match GhostNumber::of(state, ghost) {
                        GhostNumber::Guard(number) => (format!("Guard {number}"), colours.muted),
                        GhostNumber::OfRound(number) => (format!("Ghost {number}"), colours.ghost),
                    };
                    self.show_lane(ui, frame, players + ghost, &name, colour);
                }
            }
        });
    }

    /// Shows the name and the marks of one actor, given its index in a column.
    fn show_lane(
        &self,
        ui: &mut Ui,
        frame: &StripFrame,
        actor: usize,
        name: &str,
        colour: Color32,
    ) {
        let size = vec2(ui.available_width(), LANE_HEIGHT);
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{name} lane")));
        let name_at = pos2(rect.min.x, rect.center().y);
        ui.painter().text(name_at, Align2::LEFT_CENTER, name, theme::small(), colour);
        for (step, column) in frame.visible.clone().zip(&self.columns) {
            if let Some(mark) = column.get(actor) {
                mark.paint(ui.painter(), frame.cell(step, rect.y_range().shrink(1.0)), colour);
            }
        }
    }
}

/// Returns the marks of a round's first step, which is also the shot that won the round before.
fn marks_of_round_start(state: &State) -> Vec<Mark> {
    let mut marks = vec![Mark::Appeared; state.players().len() + state.ghosts().len()];
    if let Some(winner) = state.replayed_player(state.special_ghost()) {
        marks[winner] = Mark::Did(Action::Fire);
    }
    marks
}

/// Returns the marks of the step that an input made between two states.
fn marks_of_step(before: &State, input: Input, after: &State) -> Vec<Mark> {
    if let Some(winner) = input.actor().filter(|_| after.is_won()) {
        // The winning shot ends the game before any ghost moves.
        let landed = before.clone().with_shot_landed(winner);
        marks_within_round(before, input, &landed, |_| Action::Wait)
    } else if after.steps() == 0 {
        marks_of_round_start(after)
    } else {
        marks_within_round(before, input, after, |ghost| {
            after.tape(ghost).visible_action(after.steps())
        })
    }
}

/// Returns the marks of a step between two states of one round. `ghost_action` takes a ghost's index.
fn marks_within_round(
    before: &State,
    input: Input,
    after: &State,
    ghost_action: impl Fn(usize) -> Action,
) -> Vec<Mark> {
    let mut marks = Vec::new();
    for (index, (old, new)) in before.players().zip(after.players()).enumerate() {
        marks.push(Mark::of_step(old.alive, new.alive, input.action_of(index)));
    }
    for (index, (old, new)) in before.ghosts().zip(after.ghosts()).enumerate() {
        marks.push(Mark::of_step(old.alive, new.alive, ghost_action(index)));
    }
    marks
}
