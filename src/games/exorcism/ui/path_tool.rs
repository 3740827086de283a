//! Drawing the script on the room.

use egui::{Modifiers, Shape};

use super::{
    analysis::Analysis,
    playhead::{Playhead, accepted},
};
use crate::{
    engine::History,
    games::exorcism::rules::{Action, Level, script::Script},
    grid::{Cell, Direction, Distances, Room},
    ui::{
        canvas::{Gesture, Scene},
        context::Messages,
    },
};

struct Drawing {
    /// The script from before this gesture.
    base: Script,
    /// Where the path ended then, followed by each cell that this gesture has added.
    cells: Vec<Cell>,
    /// A last move into a wall, which turns the ghost.
    turn: Option<Direction>,
    modifiers: Modifiers,
}

#[derive(Default)]
pub(super) struct PathTool {
    drawing: Option<Drawing>,
    /// From the end of the path, for the preview.
    distances: Option<(Room, Cell, Distances)>,
}

impl Drawing {
    /// Gives whether the cell can be reached, or is a wall to turn to.
    fn extend(&mut self, room: &Room, to: Cell) -> bool {
        let end = self.cells[self.cells.len() - 1];
        self.turn =
            Direction::ALL.into_iter().find(|&way| end.step(way) == to && !room.is_free(to));
        if self.cells.len() > 1 && self.cells[self.cells.len() - 2] == to {
            // Dragging back along the path takes it back.
            self.cells.pop();
        } else if to != end {
            let Some(route) = Distances::route(room, end, to) else { return self.turn.is_some() };
            self.cells.extend(route.into_iter().scan(end, |cell, way| {
                *cell = cell.step(way);
                Some(*cell)
            }));
        }
        true
    }

    fn text(&self) -> String {
        let moves = self
            .cells
            .windows(2)
            .filter_map(|pair| Direction::of(pair[1] - pair[0]))
            .chain(self.turn);
        let extras = [(self.modifiers.shift, Action::Fire), (self.modifiers.command, Action::Wait)];
        let extras = extras.into_iter().filter(|&(held, _)| held).map(|(_, action)| action);
        self.base.with_appended(&moves.map(Action::Move).chain(extras).collect::<Vec<_>>())
    }
}

fn show(script: Option<Script>, playhead: &mut Playhead, history: &mut History<Level>) {
    if let Some(script) = script {
        playhead.go_to(script.len());
        history.draft().script = script.text().clone();
    }
}

impl PathTool {
    pub fn handle(
        &mut self,
        gesture: Gesture,
        analysis: &Analysis,
        playhead: &mut Playhead,
        history: &mut History<Level>,
        messages: &mut Messages,
    ) {
        let room = &analysis.level.room;
        match (gesture, analysis.editable(), &mut self.drawing) {
            (Gesture::Press { .. }, None, _) if analysis.trail.is_none() => {
                messages.warn("Place the ghost in the room first")
            }
            (Gesture::Press { .. }, None, _) => messages.warn("Mend the script's error first"),
            (Gesture::Press { spot, secondary: true, .. }, Some((_, trail)), _) => {
                // Where the path passes a cell more than once, each click goes on to the next pass.
                let (track, current) = (trail.tape.track(), playhead.beat(analysis));
                let mut beats = (1..=track.len()).map(|ahead| (current + ahead) % track.len());
                beats
                    .find(|&beat| track[beat].pose.at == spot.cell)
                    .into_iter()
                    .for_each(|beat| playhead.go_to(beat));
            }
            (Gesture::Press { spot, modifiers, .. }, Some((script, trail)), drawing) => {
                let cells = vec![trail.tape.end().at];
                let drawing =
                    drawing.insert(Drawing { base: script.clone(), cells, turn: None, modifiers });
                if drawing.extend(room, spot.cell) {
                    show(accepted(drawing.text(), messages), playhead, history);
                } else {
                    messages.warn(format!("The ghost has no way to {}", spot.cell));
                    self.drawing = None;
                }
            }
            (Gesture::Drag(spot), _, Some(drawing)) => {
                drawing.extend(room, spot.cell);
                show(accepted(drawing.text(), messages), playhead, history);
            }
            (Gesture::Release(_) | Gesture::Cancel, ..) => self.finish(gesture, playhead, history),
            _ => {}
        }
    }

    pub fn finish(
        &mut self,
        ending: Gesture,
        playhead: &mut Playhead,
        history: &mut History<Level>,
    ) {
        match (self.drawing.take(), ending) {
            (Some(mut drawing), Gesture::Release(modifiers)) => {
                drawing.modifiers |= modifiers;
                show(Script::parse(&drawing.text().into()).ok(), playhead, history);
                history.commit("Draw path");
            }
            (Some(_), _) => history.abort(),
            (None, _) => {}
        }
    }

    /// The route that a click would add.
    pub fn draw(&mut self, scene: &Scene, analysis: &Analysis, pointed: Option<Cell>) {
        let (Some((_, trail)), Some(goal), None) = (analysis.editable(), pointed, &self.drawing)
        else {
            return;
        };
        let (room, end) = (&analysis.level.room, trail.tape.end().at);
        self.distances
            .take_if(|(known_room, known_end, _)| known_room != room || *known_end != end);
        let (.., distances) =
            self.distances.get_or_insert_with(|| (room.clone(), end, Distances::from(room, end)));
        let (mut cell, stroke) = (end, (2.0, scene.colours.ghost));
        for leg in distances.route_to(goal).unwrap_or_default().chunk_by(|a, b| a == b) {
            let from = scene.view.centre(cell);
            cell = cell.towards(leg[0], leg.len() as i32);
            let ends =
                [from, scene.view.centre(cell)].map(|end| scene.view.rect.expand(4.0).clamp(end));
            scene.painter.extend(Shape::dashed_line(&ends, stroke, 4.0, 4.0));
        }
    }
}
