//! Drawing a game on the canvas, moving smoothly from one step to the next.
//!
//! Here an *actor* is a player or a ghost. A ghost *winds up* in the step before it fires. The
//! *forecast* shows the ghosts' next steps, and the *crowd* is where each actor stands within its
//! cell.

use std::collections::HashSet;

use egui::{Align2, Color32, emath::easing};

use super::{
    clock::{last_input, won_round},
    crowd::{Crowd, Holder, Occupant, Place},
    forecast::Forecast,
    ghost_path::GhostPath,
    pointing::Pointing,
    warnings::{Warnings, distinct_beams},
};
use crate::{
    games::exorcism::{
        rules::{Action, Event, Exorcism, Input, State},
        ui::{
            drawing::{self, ALARM, Figure, GhostStyle},
            night,
            settings::ExorcismSettings,
        },
    },
    grid::{Cell, Direction, Pose},
    profile::Settings,
    ui::{
        canvas::{Scene, Spot},
        playtest::Playtest,
        style::theme::{self, PAPER},
    },
};

/// How long an actor takes to glide to the next cell, in seconds.
const GLIDE_SECONDS: f32 = 0.11;
/// How long a ghost takes to wind up, in seconds.
const WIND_UP_SECONDS: f32 = 0.22;
/// How long a step's events are shown, in seconds.
const BURST_SECONDS: f32 = 0.45;
/// The opacity that a beam fades to once it has been fired, and can do no more harm.
const SPENT_BEAM_OPACITY: f32 = 0.3;
/// The opacity of the ghosts that had no part in a lost game's deaths.
const BYSTANDER_OPACITY: f32 = 0.65;

/// The painter of a playtest.
#[derive(Default)]
pub(super) struct PlayScene {
    forecast: Forecast,
    /// Whether the game is played in a pack, where there is no forecast.
    pub hides_forecast: bool,
    /// The painter of the shots that come on the next step.
    warnings: Warnings,
    path: GhostPath,
}

impl PlayScene {
    /// Draws the game, and returns the living actors as dots for the minimap.
    ///
    /// `pointer` is the place on the canvas that is pointed at, which `pointing` follows.
    pub fn draw(
        &mut self,
        scene: &Scene,
        playtest: &Playtest<Exorcism>,
        pointing: &mut Pointing,
        pointer: Option<Spot>,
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
        animation.draw_lanterns(scene);
        let state = animation.state;
        let crowd = Crowd::arrange(state, animation.standing_ghosts(), scene.view);
        pointing.follow(ctx, pointer, &crowd);
        let pointed = pointing.ghost(state);

        let has_next_step = !animation.is_winning_shot && !state.is_over();
        if has_next_step {
            for (player, pose) in state.next_spawns().into_iter().enumerate() {
                drawing::draw_next_spawn(scene, Figure::at(scene, pose), player);
            }
            let steps = settings.game::<ExorcismSettings>().forecast;
            let steps = if self.hides_forecast { 0 } else { steps };
            self.forecast.draw(scene, state, state.room().size(), steps);
        }
        draw_difference(scene, playtest);
        animation.draw_dead_ghosts(scene);
        self.draw_path(scene, state, pointed);
        animation.draw_ghost_beams(scene);
        if let Some(input) = last_input(playtest) {
            animation.draw_player_beam(scene, input);
        }
        if has_next_step {
            self.warnings.draw(scene, state, animation.charge());
        }
        animation.draw_crowd(scene, &crowd, pointed);
        animation.draw_bursts(scene);
        animation.dots(scene)
    }

    /// Draws the path and the shots of the ghost that is pointed at, or else the path of the one
    /// that ended the game.
    fn draw_path(&mut self, scene: &Scene, state: &State, pointed: Option<usize>) {
        if let Some(ghost) = pointed {
            self.path.draw_with_shots(scene, state, ghost);
        } else if let Some((_, killer)) = state.latest_deaths().next().filter(|_| state.is_over()) {
            self.path.draw_walk(scene, state, killer);
        }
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
        self.elapsed < BURST_SECONDS
    }

    /// Returns the figure of an actor on its way between two poses.
    fn glide(&self, scene: &Scene, from: Pose, to: Pose) -> Figure {
        let progress = easing::quadratic_out((self.elapsed / GLIDE_SECONDS).min(1.0));
        let centre = scene.view.centre(from.at).lerp(scene.view.centre(to.at), progress);
        Figure::at(scene, to).with_centre(centre)
    }

    /// Draws the light of each living player's lantern.
    fn draw_lanterns(&self, scene: &Scene) {
        let living = self.before.players().zip(self.state.players()).filter(|(_, now)| now.alive);
        let places = living.map(|(before, now)| self.glide(scene, before.pose, now.pose).centre);
        night::draw_lanterns(scene, self.state.room(), places);
    }

    /// Returns how far the ghosts that fire next have wound up, from 0 to 1.
    fn charge(&self) -> f32 {
        easing::quadratic_out((self.elapsed / WIND_UP_SECONDS).min(1.0))
    }

    /// Returns the opacity of a beam of this step that has killed no player.
    fn beam_opacity(&self) -> f32 {
        let progress = (self.elapsed / BURST_SECONDS).min(1.0);
        egui::lerp(1.0..=SPENT_BEAM_OPACITY, easing::cubic_in(progress))
    }

    /// Returns whether a ghost is drawn alive: it lives, and the events on show do not kill it.
    fn is_standing(&self, ghost: usize) -> bool {
        self.state.ghost(ghost).alive && !self.state.is_killed_in(self.events, ghost)
    }

    /// Returns the ghosts that are drawn alive.
    fn standing_ghosts(&self) -> impl Iterator<Item = usize> {
        (0..self.state.ghosts().len()).filter(|&ghost| self.is_standing(ghost))
    }

    /// Draws the ghosts' beams. One that has killed does not fade.
    fn draw_ghost_beams(&self, scene: &Scene) {
        if self.is_winning_shot {
            return;
        }
        let state = self.state;
        let shot_of = |ghost: usize| (ghost, state.beam(state.ghost(ghost).pose));
        let fatal = distinct_beams(state.latest_deaths().map(|(_, killer)| shot_of(killer)));
        let firing = (0..state.ghosts().len()).filter(|&ghost| state.ghost(ghost).firing);
        for beam in distinct_beams(firing.map(shot_of)) {
            if !fatal.contains(&beam) {
                drawing::draw_beam(scene, beam, scene.colours.error, self.beam_opacity());
            }
        }
        for beam in fatal {
            drawing::draw_cased_line(
                scene,
                drawing::beam_ends(scene, beam).to_vec(),
                scene.view.cell_size * 0.2,
                ALARM,
            );
            drawing::draw_beam(scene, beam, scene.colours.error, 1.0);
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
            let opacity = if self.is_winning_shot { 1.0 } else { self.beam_opacity() };
            let beam = self.state.beam(player.pose);
            drawing::draw_beam(scene, beam, scene.colours.players[index], opacity);
        }
    }

    /// Draws one fallen ghost on each cell that has any.
    fn draw_dead_ghosts(&self, scene: &Scene) {
        let mut cells = HashSet::new();
        for (index, ghost) in self.state.ghosts().enumerate() {
            if !self.is_standing(index) && cells.insert(ghost.pose.at) {
                drawing::draw_dead_ghost(scene, Figure::at(scene, ghost.pose));
            }
        }
    }

    /// Draws the players and the living ghosts, each in its place.
    fn draw_crowd(&self, scene: &Scene, crowd: &Crowd, pointed: Option<usize>) {
        for (place, holder) in &crowd.places {
            match *holder {
                Holder::One(Occupant::Ghost(ghost)) => {
                    self.draw_ghost(scene, *place, ghost, pointed == Some(ghost));
                }
                Holder::One(Occupant::Player(player)) => self.draw_player(scene, *place, player),
                Holder::Rest(ref ghosts) => {
                    let figure = Figure::at(scene, Pose { at: place.cell, facing: Direction::Up });
                    drawing::draw_ghost_count(scene, place.fit(figure), ghosts.len());
                }
            }
        }
    }

    /// Draws a living ghost. One that is about to fire looks along its line.
    fn draw_ghost(&self, scene: &Scene, place: Place, ghost: usize, is_pointed_at: bool) {
        let state = self.state;
        let mut figure =
            place.fit(self.glide(scene, self.before.ghost(ghost).pose, state.ghost(ghost).pose));
        let shot = state.coming_shot(ghost).filter(|_| !self.is_winning_shot);
        if let Some(beam) = shot {
            figure.facing = beam.from.facing;
        }
        let is_killer = state.is_killer(ghost);
        if state.is_over() && !is_killer && !is_pointed_at {
            figure.opacity = BYSTANDER_OPACITY;
        }
        let style = GhostStyle { is_winding_up: shot.is_some(), ..GhostStyle::of(state, ghost) };
        drawing::draw_numbered_ghost(scene, figure, style);
        if is_killer || is_pointed_at {
            drawing::draw_brackets(scene, figure, if is_killer { ALARM } else { PAPER });
        }
    }

    /// Draws a player or their gravestone, with their number if there are other players.
    fn draw_player(&self, scene: &Scene, place: Place, index: usize) {
        let mut players = self.before.players().zip(self.state.players());
        let Some((before, player)) = players.nth(index) else { return };
        let figure = place.fit(self.glide(scene, before.pose, player.pose));
        if player.alive {
            drawing::draw_lone_hunter(scene, figure, index);
        } else {
            drawing::draw_gravestone(scene, figure, index);
        }
        if self.state.players().len() > 1 {
            drawing::draw_badge(scene, figure, index, index + 1);
        }
    }

    /// Returns a dot for each living player, and for each cell that has a living ghost.
    fn dots(&self, scene: &Scene) -> Vec<(Cell, Color32)> {
        let cells = self.standing_ghosts().map(|ghost| self.state.ghost(ghost).pose.at);
        let cells: HashSet<Cell> = cells.collect();
        let ghosts = cells.into_iter().map(|cell| (cell, scene.colours.ghost));
        let players = self.state.living_players();
        ghosts.chain(players.map(|(index, pose)| (pose.at, scene.colours.players[index]))).collect()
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
    scene.painter.text(
        centre,
        Align2::CENTER_CENTER,
        tr!("exorcism-banner-was"),
        theme::strong(11.0),
        colour,
    );
}
