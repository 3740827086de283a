//! Playing on a small or touched screen: which player is controlled, what a finger does in the
//! room, and keeping that player in view.
//!
//! The *pad* is the buttons on the screen that move and fire.

use egui::{Pos2, Ui, Vec2};

use super::{
    clock::last_input,
    pad::{Button, Pad},
};
use crate::{
    games::exorcism::{
        rules::{Exorcism, State},
        ui::drawing::{self, Figure},
    },
    grid::Direction,
    ui::{
        canvas::{Canvas, Gesture, InputOptions, Scene, Spot},
        context::CommandSender,
        form_factor::FormFactor,
        input::commands::{Command, Control},
        playtest::Playtest,
    },
};

/// The furthest that a tap slides, in points.
const LONGEST_TAP: f32 = 12.0;
/// The least length of a swipe, in points.
const SHORTEST_SWIPE: f32 = 28.0;
/// The side of a cell below which a room is too large to be shown whole, in points.
const SMALLEST_FITTED_CELL: f32 = 11.0;

/// One finger's movement across the room. The positions are on the screen, in points.
struct Stroke {
    start: Pos2,
    latest: Pos2,
    /// Whether it has zoomed or panned the view, and so is neither a tap nor a swipe.
    has_moved_view: bool,
}

/// The canvas's size, the step and the player that the view was last adjusted for. It is adjusted
/// again when any of them changes.
#[derive(Clone, Copy, PartialEq)]
struct Framed {
    canvas_size: Vec2,
    /// The step of the timeline.
    step: usize,
    player: usize,
}

/// The state of play on a small or touched screen.
#[derive(Default)]
pub(crate) struct TouchPlay {
    /// The index of the player whom the pad and swipes control, and whom the view follows.
    player: usize,
    pad: Pad,
    /// The movement of the finger that is down on the room, if one is.
    stroke: Option<Stroke>,
    /// The place that was last tapped, which stands in for the pointer.
    pub tapped: Option<Spot>,
    framed: Option<Framed>,
}

impl TouchPlay {
    /// Fills a `Ui` with the pad, and sends the commands of the buttons that are pressed.
    pub(super) fn show_pad(
        &mut self,
        ui: &Ui,
        state: &State,
        is_blocked: bool,
        commands: &mut CommandSender,
    ) {
        self.player = living_player_from(state, self.player);
        for button in self.pad.show(ui, self.player, state.players().len() > 1, is_blocked) {
            match button {
                Button::Act(control) => commands.send(Command::Player(self.player, control)),
                Button::Undo => commands.send(Command::StepBack),
                Button::Switch => self.player = living_player_from(state, self.player + 1),
            }
        }
    }

    /// Notes that the pad is not on show.
    pub(super) fn hide_pad(&mut self) {
        self.pad.hide();
    }

    /// Lays the canvas out over the rest of `ui`, follows any fingers on it, and keeps the player
    /// in view.
    pub fn work_canvas(
        &mut self,
        ui: &mut Ui,
        canvas: &mut Canvas,
        playtest: &Playtest<Exorcism>,
        is_blocked: bool,
        commands: &mut CommandSender,
    ) {
        let state = playtest.state();
        let options = InputOptions { accepts_pointer: !is_blocked, space_pans: false };
        let gestures = canvas.read_gestures(ui, state.room().size(), options);
        if FormFactor::of(ui).is_touch {
            self.follow_fingers(ui, &gestures, canvas, state, commands);
        } else if let Some(actor) = last_input(playtest).and_then(|input| input.actor()) {
            self.player = actor;
        }
        self.keep_player_in_view(canvas, playtest);
    }

    /// Marks the player whom the pad controls, if there are several.
    pub fn mark_player(&self, scene: &Scene, state: &State) {
        if state.players().len() > 1
            && !state.is_over()
            && let Some(player) = state.players().nth(self.player)
        {
            let colour = scene.colours.players[self.player];
            drawing::draw_brackets(scene, Figure::at(scene, player.pose), colour);
        }
    }

    /// Zooms by two fingers. One finger pans a room that is zoomed in, and otherwise swipes.
    fn follow_fingers(
        &mut self,
        ui: &Ui,
        gestures: &[Gesture],
        canvas: &mut Canvas,
        state: &State,
        commands: &mut CommandSender,
    ) {
        // The gestures are measured in the view as it was before any of them panned it.
        let view = canvas.view();
        let pinch = ui.input(|input| input.multi_touch());
        for &gesture in gestures {
            match (gesture, &mut self.stroke) {
                (Gesture::Press { spot, .. }, _) => {
                    let start = view.screen_pos(spot.exact);
                    self.stroke = Some(Stroke { start, latest: start, has_moved_view: false });
                }
                (Gesture::Drag(spot), Some(stroke)) => {
                    let position = view.screen_pos(spot.exact);
                    let is_drag =
                        stroke.has_moved_view || stroke.start.distance(position) > LONGEST_TAP;
                    if is_drag && !canvas.is_zoomed_out() && pinch.is_none() {
                        canvas.pan(position - stroke.latest);
                        stroke.has_moved_view = true;
                    }
                    stroke.latest = position;
                }
                (Gesture::Release(_), Some(stroke)) if !stroke.has_moved_view => {
                    let (start, travel) = (stroke.start, stroke.latest - stroke.start);
                    self.stroke = None;
                    if travel.length() <= LONGEST_TAP {
                        self.tap(view.spot(start), state);
                    } else if travel.length() >= SHORTEST_SWIPE && !state.is_over() {
                        commands.send(Command::Player(self.player, Control::Move(way_of(travel))));
                    }
                    ui.request_repaint();
                }
                _ => self.stroke = None,
            }
        }
        if let Some(pinch) = pinch.filter(|pinch| view.rect.contains(pinch.start_pos)) {
            canvas.pan(pinch.translation_delta);
            canvas.pinch(pinch.zoom_delta, pinch.center_pos);
            self.stroke = None;
        }
    }

    /// Points at a place, and hands the pad to any living player who is there.
    fn tap(&mut self, spot: Spot, state: &State) {
        self.tapped = Some(spot);
        if let Some((player, _)) = state.living_players().find(|(_, pose)| pose.at == spot.cell) {
            self.player = player;
        }
    }

    /// Shows the whole room on a new canvas, or a part if the whole would be too small to make out.
    /// After that, it pans to the player whenever they or the step change.
    fn keep_player_in_view(&mut self, canvas: &mut Canvas, playtest: &Playtest<Exorcism>) {
        let state = playtest.state();
        let Some(player) = state.players().nth(self.player) else { return };
        let canvas_size = canvas.view().rect.size();
        let now = Framed { canvas_size, step: playtest.timeline().cursor(), player: self.player };
        let before = self.framed.replace(now);
        if before.is_none_or(|before| before.canvas_size != canvas_size) {
            canvas.zoom_to_fit();
            if canvas.view().cell_size < SMALLEST_FITTED_CELL {
                canvas.zoom_to(player.pose.at);
            }
        } else if before != Some(now) && !state.is_over() {
            canvas.reveal(player.pose.at);
        }
    }
}

/// Returns the first living player from an index on, going round to the first if need be.
fn living_player_from(state: &State, first: usize) -> usize {
    let living = || state.living_players().map(|(player, _)| player);
    living().find(|&player| player >= first).or(living().next()).unwrap_or(0)
}

/// Returns the direction that is nearest to that of a swipe.
fn way_of(swipe: Vec2) -> Direction {
    if swipe.x.abs() > swipe.y.abs() {
        if swipe.x > 0.0 { Direction::Right } else { Direction::Left }
    } else if swipe.y > 0.0 {
        Direction::Down
    } else {
        Direction::Up
    }
}
