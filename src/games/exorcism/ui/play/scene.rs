//! A game on the canvas, moving smoothly from one step to the next.

use egui::{Align2, Color32, emath::easing, vec2};

use super::{
    clock::{last_input, won_round},
    forecast::Forecast,
};
use crate::{
    games::exorcism::{
        rules::{Action, Event, Exorcism, Input, State},
        ui::{
            drawing::{self, Figure},
            settings::ExorcismSettings,
        },
    },
    grid::{Cell, Pose},
    profile::Settings,
    ui::{canvas::Scene, playtest::Playtest, style::theme},
};

/// How long an actor takes to glide to the next cell, in seconds.
const GLIDE_SECONDS: f32 = 0.11;
/// How long a step's events are shown, in seconds.
const BURST_SECONDS: f32 = 0.45;

/// The painter of a playtest.
#[derive(Default)]
pub(crate) struct PlayScene {
    forecast: Forecast,
}

impl PlayScene {
    /// Draws the game, and returns the living actors as dots for the minimap.
    pub fn draw(
        &mut self,
        scene: &Scene,
        playtest: &Playtest<Exorcism>,
        settings: &Settings,
    ) -> Vec<(Cell, Color32)> {
        let ctx = scene.painter.ctx();
        let won_round = won_round(playtest);
        let mut animation = if settings.reduced_motion {
            Animation::still(playtest.state())
        } else {
            Animation::at(playtest, ctx.time())
        };
        if let Some(state) = &won_round {
            animation = Animation { state, before: state, is_winning_shot: true, ..animation };
        }
        if animation.is_running() {
            ctx.request_repaint();
        }
        if !animation.is_winning_shot && !animation.state.is_over() {
            let room = playtest.timeline().level().room.size();
            let steps = settings.game::<ExorcismSettings>().forecast;
            self.forecast.draw(scene, playtest.state(), room, steps);
        }
        draw_difference(scene, playtest);
        animation.draw_ghost_beams(scene);
        if let Some(input) = last_input(playtest) {
            animation.draw_player_beam(scene, input);
        }
        let mut dots = Vec::new();
        animation.draw_ghosts(scene, &mut dots);
        animation.draw_players(scene, &mut dots);
        animation.draw_bursts(scene);
        dots
    }
}

/// One instant in the animation of the latest step.
struct Animation<'a> {
    /// The state that is drawn.
    state: &'a State,
    /// The state that the actors glide from, which is of the same round.
    before: &'a State,
    /// The step's events, for as long as they are shown.
    events: &'a [Event],
    /// The time since the step, in seconds.
    elapsed: f32,
    /// Whether the step won a round. The old round then stays, so that the shot is seen landing.
    is_winning_shot: bool,
}

impl<'a> Animation<'a> {
    /// Returns an animation that has ended on a state, with no events left to show.
    fn still(state: &'a State) -> Self {
        Self { state, before: state, events: &[], elapsed: f32::MAX, is_winning_shot: false }
    }

    /// Returns the animation of the playtest's latest step at a time, in seconds.
    fn at(playtest: &'a Playtest<Exorcism>, time: f64) -> Self {
        let Some(transition) = playtest.transition() else { return Self::still(playtest.state()) };
        let elapsed = (time - transition.time) as f32;
        let events: &[Event] = if elapsed < BURST_SECONDS { &transition.events } else { &[] };
        let is_winning_shot = events.iter().any(|event| matches!(event, Event::RoundWon { .. }));
        let state = if is_winning_shot { &transition.before } else { playtest.state() };
        let is_same_round = transition.before.round() == state.round();
        let before = if is_same_round { &transition.before } else { state };
        Self { state, before, events, elapsed, is_winning_shot }
    }

    fn is_running(&self) -> bool {
        self.elapsed < GLIDE_SECONDS || !self.events.is_empty()
    }

    /// Returns the figure of an actor on its way between two poses.
    fn glide(&self, scene: &Scene, from: Pose, to: Pose) -> Figure {
        let progress = easing::quadratic_out((self.elapsed / GLIDE_SECONDS).min(1.0));
        let centre = scene.view.centre(from.at).lerp(scene.view.centre(to.at), progress);
        Figure::at(scene, to).with_centre(centre)
    }

    fn draw_ghost_beams(&self, scene: &Scene) {
        if self.is_winning_shot {
            return;
        }
        for ghost in self.state.ghosts().filter(|ghost| ghost.firing) {
            drawing::draw_beam(scene, self.state.beam(ghost.pose), scene.colours.error, 1.0);
        }
    }

    /// Draws the beam of the step's input, if that is a shot in the round that is drawn.
    fn draw_player_beam(&self, scene: &Scene, input: Input) {
        let is_of_this_round = self.state.steps() > 0 || self.is_winning_shot;
        if input.action() == Action::Fire
            && is_of_this_round
            && let Some(index) = input.actor()
            && let Some(player) = self.state.players().nth(index)
        {
            let opacity = if self.events.is_empty() { 0.55 } else { 1.0 };
            let beam = self.state.beam(player.pose);
            drawing::draw_beam(scene, beam, scene.colours.players[index], opacity);
        }
    }

    /// Draws the ghosts, and adds a dot for each that is alive.
    fn draw_ghosts(&self, scene: &Scene, dots: &mut Vec<(Cell, Color32)>) {
        for (index, (before, ghost)) in self.before.ghosts().zip(self.state.ghosts()).enumerate() {
            let at = ghost.pose.at;
            let mut figure = self.glide(scene, before.pose, ghost.pose);
            if self.state.players().any(|player| player.pose.at == at) {
                // The ghost steps aside, so that both can be seen.
                figure.centre += vec2(0.2, -0.16) * figure.size;
            }
            if !ghost.alive || self.state.is_killed_in(self.events, index) {
                drawing::draw_dead_ghost(scene, figure);
                continue;
            }
            if index == self.state.special_ghost() {
                drawing::draw_special_ghost(scene, figure);
            } else {
                drawing::draw_ghost(scene, figure);
            }
            dots.push((at, scene.colours.ghost));
        }
    }

    /// Draws the players, and adds a dot for each who is alive.
    fn draw_players(&self, scene: &Scene, dots: &mut Vec<(Cell, Color32)>) {
        let players = self.before.players().zip(self.state.players());
        for (index, (before, player)) in players.enumerate() {
            let figure = self.glide(scene, before.pose, player.pose);
            if player.alive {
                drawing::draw_hunter(scene, figure, index, index + 1);
                dots.push((player.pose.at, scene.colours.players[index]));
            } else {
                drawing::draw_gravestone(scene, figure, index);
            }
        }
    }

    /// Draws a burst on each actor that the step killed.
    fn draw_bursts(&self, scene: &Scene) {
        for event in self.events {
            let (at, colour) = match *event {
                Event::GhostKilled { at, .. } => (at, scene.colours.ghost),
                Event::PlayerKilled { at, player } => (at, scene.colours.players[player]),
                Event::PlayerFired { .. } | Event::RoundWon { .. } => continue,
            };
            drawing::draw_burst(scene, scene.view.centre(at), colour, self.elapsed / BURST_SECONDS);
        }
    }
}

/// At the first step that an edit changed, rings the places that the actors had before the edit.
fn draw_difference(scene: &Scene, playtest: &Playtest<Exorcism>) {
    let Some(difference) = playtest.difference() else { return };
    if difference.step != playtest.timeline().cursor() {
        return;
    }
    let state = playtest.state();
    for (old, new) in difference.old_state.players().zip(state.players()) {
        if old != new {
            ring_old_pose(scene, old.pose);
        }
    }
    // The edit may have added or removed a guard, which moves every later ghost's index.
    let old_state = &difference.old_state;
    let [old_guards, guards] = [old_state, state].map(|state| state.level().guards.len());
    for old in old_state.ghosts().take(old_guards) {
        if !state.ghosts().take(guards).any(|new| new == old) {
            ring_old_pose(scene, old.pose);
        }
    }
    for (old, new) in old_state.ghosts().skip(old_guards).zip(state.ghosts().skip(guards)) {
        if old != new {
            ring_old_pose(scene, old.pose);
        }
    }
}

/// Draws the ring that marks an actor's place before an edit.
fn ring_old_pose(scene: &Scene, pose: Pose) {
    let Figure { centre, size, .. } = Figure::at(scene, pose);
    let colour = scene.colours.warning;
    scene.painter.circle_stroke(centre, size * 0.45, (2.0, colour));
    scene.painter.text(centre, Align2::CENTER_CENTER, "was", theme::strong(11.0), colour);
}
