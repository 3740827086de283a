//! The lanes of the game's timeline, which show what each player and ghost did in each step.
//!
//! A *lane* is the row of one actor, which here is a player or a ghost. It has a [`Mark`] for each
//! step.

use std::ops::Range;

use egui::{
    Align2, Color32, FontId, Mesh, Painter, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo, pos2,
    style::ScrollStyle, vec2,
};

use super::{
    lane_heights::{LEGIBLE, LaneHeights},
    pointing::Pointing,
};
use crate::{
    engine::Timeline,
    games::exorcism::{
        rules::{Action, Exorcism, GhostNumber, Input, State},
        ui::{drawing::paint_action, names::ghost_label},
    },
    ui::{
        style::{
            icons::Icon,
            theme::{self, colours},
        },
        widgets::StripFrame,
    },
};

/// The size of a short name's font, in points.
const SHORT_NAME_SIZE: f32 = 9.0;
/// The width of each of the columns in which the short names of thin lanes take turns, in points.
const SHORT_NAME_WIDTH: f32 = 19.0;

/// Whose lane it is.
struct Owner {
    /// The actor's index in a column of marks.
    actor: usize,
    name: String,
    /// The name on a thin lane.
    short_name: String,
    colour: Color32,
}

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

    /// Returns the bar that stands for it in a thin lane, and its colour. A shot fills the cell,
    /// and the rest are thinner or shorter.
    fn bar(self, cell: Rect, colour: Color32, shot_colour: Color32) -> Option<(Rect, Color32)> {
        let part = |share| Rect::from_center_size(cell.center(), cell.size() * share);
        match self {
            Self::Did(Action::Fire) => Some((cell, shot_colour)),
            Self::Did(Action::Move(_)) => Some((part(vec2(1.0, 0.4)), colour.gamma_multiply(0.7))),
            Self::Did(Action::Wait) => Some((part(vec2(0.2, 0.4)), colour.gamma_multiply(0.7))),
            Self::Appeared => Some((part(vec2(0.2, 1.0)), colour)),
            Self::Died => Some((part(vec2(0.2, 1.0)), shot_colour)),
            Self::Dead => None,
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

    /// Shows the players' lanes and then the ghosts', in the height that `ui` has. The newest
    /// ghost, the one to hunt, is first.
    ///
    /// `state` is any state of the game.
    pub fn show(&self, ui: &mut Ui, frame: &StripFrame, state: &State, pointing: &mut Pointing) {
        let players = state.players().len();
        let actors = self.columns.last().map_or(0, Vec::len);
        let Some(newest) = actors.checked_sub(players + 1) else { return };
        let heights = LaneHeights::fit(ui.available_height(), players + 1, newest);
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().scroll = ScrollStyle::thin();
        for player in 0..players {
            let name = tr!("exorcism-name-player", player = player + 1);
            let short_name = tr!("exorcism-lanes-player", player = player + 1);
            let colour = colours(ui).players[player];
            self.show_lane(
                ui,
                frame,
                &Owner { actor: player, name, short_name, colour },
                heights.leading,
            );
        }
        let mut show_ghost = |ui: &mut Ui, ghost: usize, height: f32| {
            let number = GhostNumber::of(state, ghost);
            let is_guard = matches!(number, GhostNumber::Guard(_));
            let owner = Owner {
                actor: players + ghost,
                name: ghost_label(number),
                short_name: number.short(),
                colour: if is_guard { colours(ui).muted } else { colours(ui).ghost },
            };
            let lane = self.show_lane(ui, frame, &owner, height);
            if ui.rect_contains_pointer(lane) {
                pointing.point_in_list(ghost);
            }
        };
        show_ghost(ui, newest, heights.leading);
        if heights.others_shown == newest {
            for ghost in (0..newest).rev() {
                show_ghost(ui, ghost, heights.other);
            }
            return;
        }
        let list = ScrollArea::vertical().id_salt("lanes").auto_shrink(false);
        list.min_scrolled_height(heights.other).show_rows(ui, heights.other, newest, |ui, rows| {
            for row in rows {
                show_ghost(ui, newest - 1 - row, heights.other);
            }
        });
    }

    /// Shows the name and the marks of one actor, and returns the lane's rectangle.
    fn show_lane(&self, ui: &mut Ui, frame: &StripFrame, owner: &Owner, height: f32) -> Rect {
        let Owner { actor, ref name, ref short_name, colour } = *owner;
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Label, true, tr!("exorcism-lanes-lane", name))
        });
        let painter = ui.painter();
        let columns = frame.visible.clone().zip(&self.columns);
        let marks = columns.filter_map(|(step, column)| Some((step, *column.get(actor)?)));
        let name_at = pos2(rect.min.x, rect.center().y);
        if height >= LEGIBLE {
            painter.text(name_at, Align2::LEFT_CENTER, name, theme::small(), colour);
            for (step, mark) in marks {
                mark.paint(painter, frame.cell(step, rect.y_range().shrink(1.0)), colour);
            }
            return rect;
        }
        let name_columns = (SHORT_NAME_SIZE / height).ceil().clamp(1.0, 3.0) as usize;
        let name_at = name_at + vec2((actor % name_columns) as f32 * SHORT_NAME_WIDTH, 0.0);
        let font = FontId::proportional(SHORT_NAME_SIZE);
        painter.text(name_at, Align2::LEFT_CENTER, short_name, font, colour);
        let mut bars = Mesh::default();
        for (step, mark) in marks {
            let cell = frame.cell(step, rect.y_range().shrink(0.25));
            if let Some((bar, colour)) = mark.bar(cell, colour, colours(ui).error) {
                bars.add_colored_rect(bar, colour);
            }
        }
        painter.add(bars);
        rect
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

/// Returns the marks of a step between two states of one round. `ghost_action` takes a ghost's
/// index.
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
