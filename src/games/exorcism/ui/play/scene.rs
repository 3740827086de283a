//! A game on the canvas, moving smoothly from one step to the next.

use egui::{Align2, Color32, emath::easing, vec2};

use super::last_input;
use crate::{
    games::exorcism::{
        rules::{Action, Event, Exorcism, State},
        ui::{
            art::{self, Look},
            settings::ExorcismSettings,
        },
    },
    grid::{Cell, Mask, Pose},
    profile::Settings,
    ui::{
        canvas::{MaskLayer, Scene},
        playtest::Playtest,
        style::theme,
    },
};

// In seconds.
const GLIDE: f32 = 0.11;
const BURST: f32 = 0.45;

#[derive(Default)]
pub(crate) struct PlayScene {
    forecast: MaskLayer,
}

impl PlayScene {
    /// Gives the living actors as dots for the minimap.
    pub fn draw(
        &mut self,
        scene: &Scene,
        playtest: &Playtest<Exorcism>,
        settings: &Settings,
    ) -> Vec<(Cell, Color32)> {
        let (ctx, colours) = (scene.painter.ctx(), scene.colours);
        let animated = playtest.transition().filter(|_| !settings.reduced_motion);
        let elapsed = animated.map_or(f32::MAX, |transition| (ctx.time() - transition.time) as f32);
        let events =
            animated.filter(|_| elapsed < BURST).map_or(&[][..], |transition| &transition.events);
        if elapsed < GLIDE || !events.is_empty() {
            ctx.request_repaint();
        }
        // The shot that wins a round is seen landing before the next round replaces it.
        let winning =
            animated.filter(|_| events.iter().any(|event| matches!(event, Event::RoundWon { .. })));
        let state = winning.map_or(playtest.state(), |transition| &transition.before);
        let before = animated
            .map(|transition| &transition.before)
            .filter(|before| before.round() == state.round());
        let before = before.unwrap_or(state);
        let look = |from: Pose, to: Pose| {
            let progress = easing::quadratic_out((elapsed / GLIDE).min(1.0));
            Look {
                centre: scene.view.centre(from.at).lerp(scene.view.centre(to.at), progress),
                ..Look::at(scene, to)
            }
        };

        if winning.is_none() && !state.is_over() {
            self.forecast(scene, playtest, settings.game::<ExorcismSettings>().forecast);
        }
        draw_difference(scene, playtest);
        for ghost in state.ghosts().filter(|ghost| ghost.firing && winning.is_none()) {
            art::beam(scene, state.beam(ghost.pose), colours.error, 1.0);
        }
        let shooter = last_input(playtest).filter(|input| {
            input.action() == Action::Fire && (state.steps() > 0 || winning.is_some())
        });
        if let Some((index, player)) =
            shooter.and_then(|input| state.players().enumerate().nth(input.actor()?))
        {
            art::beam(
                scene,
                state.beam(player.pose),
                colours.players[index],
                if events.is_empty() { 0.55 } else { 1.0 },
            );
        }
        let mut marks = Vec::new();
        for (index, (was, ghost)) in before.ghosts().zip(state.ghosts()).enumerate() {
            let mut look = look(was.pose, ghost.pose);
            if state.players().any(|player| player.pose.at == ghost.pose.at) {
                look.centre += vec2(0.2, -0.16) * look.size;
            }
            if ghost.alive
                && !events.contains(&Event::GhostKilled { ghost: index, at: ghost.pose.at })
            {
                art::ghost(scene, look, index + 1 == state.round());
                marks.push((ghost.pose.at, colours.ghost));
            } else {
                art::dead_ghost(scene, look);
            }
        }
        for (index, (was, player)) in before.players().zip(state.players()).enumerate() {
            if player.alive {
                art::player(scene, look(was.pose, player.pose), index, index + 1);
                marks.push((player.pose.at, colours.players[index]));
            } else {
                art::gravestone(scene, look(was.pose, player.pose), index);
            }
        }
        for event in events {
            match *event {
                Event::GhostKilled { at, .. } => {
                    art::burst(scene, scene.view.centre(at), colours.ghost, elapsed / BURST)
                }
                Event::PlayerKilled { at, player } => art::burst(
                    scene,
                    scene.view.centre(at),
                    colours.players[player],
                    elapsed / BURST,
                ),
                _ => {}
            }
        }
        marks
    }

    /// Where the ghosts will be, and fire, in the next steps. Numbers say in how many.
    fn forecast(&mut self, scene: &Scene, playtest: &Playtest<Exorcism>, steps: usize) {
        if steps == 0 {
            return;
        }
        let (state, colours, view): (&State, _, _) = (playtest.state(), scene.colours, scene.view);
        let living = || {
            state
                .ghosts()
                .enumerate()
                .filter(|(_, ghost)| ghost.alive)
                .map(|(index, _)| state.tape(index))
        };
        let beats = |ahead: usize| {
            living().map(move |tape| {
                (tape.at(state.steps() + ahead - 1), tape.at(state.steps() + ahead))
            })
        };
        let beams = |ahead| {
            beats(ahead)
                .filter(|(_, beat)| beat.fires)
                .filter_map(|(_, beat)| state.beam(beat.pose).area())
        };
        let room = playtest.timeline().level().room.size();
        let mut labelled = Mask::empty(room);
        let label = |cell, ahead: usize, offset: f32, colour| {
            if view.cell >= 18.0 {
                let at = view.centre(cell) + vec2(offset, offset) * view.cell;
                scene.painter.text(
                    at,
                    Align2::CENTER_CENTER,
                    ahead,
                    theme::strong((view.cell * 0.3).round().max(10.0)),
                    colour,
                );
            }
        };
        self.forecast.fill(
            scene,
            &Mask::of_areas(room, (1..=steps).flat_map(beams)),
            colours.error.gamma_multiply(0.16),
        );
        for ahead in 1..=steps {
            let strength = 1.0 - 0.5 * (ahead - 1) as f32 / steps as f32;
            let first_hit = Mask::of_areas(room, beams(ahead)).without(&labelled);
            for cell in first_hit.runs_in(view.visible()).flat_map(|run| run.cells()) {
                label(cell, ahead, -0.28, colours.error.gamma_multiply(strength));
            }
            labelled = labelled.union(&first_hit);
            for (_, beat) in beats(ahead).filter(|(was, beat)| was.pose.at != beat.pose.at) {
                art::ghost_outline(
                    scene,
                    Look { opacity: strength * 0.8, ..Look::at(scene, beat.pose) },
                    colours.ghost,
                );
                label(beat.pose.at, ahead, 0.0, colours.ghost.gamma_multiply(strength));
            }
        }
    }
}

/// At the first step that an edit changed, rings where the actors were before it.
fn draw_difference(scene: &Scene, playtest: &Playtest<Exorcism>) {
    let Some(difference) =
        playtest.difference().filter(|difference| difference.step == playtest.timeline().cursor())
    else {
        return;
    };
    let (was, now) = (&difference.was, playtest.state());
    let players =
        was.players().zip(now.players()).filter(|(was, now)| was != now).map(|(was, _)| was.pose);
    let ghosts =
        was.ghosts().zip(now.ghosts()).filter(|(was, now)| was != now).map(|(was, _)| was.pose);
    for look in players.chain(ghosts).map(|pose| Look::at(scene, pose)) {
        scene.painter.circle_stroke(look.centre, look.size * 0.45, (2.0, scene.colours.warning));
        scene.painter.text(
            look.centre,
            Align2::CENTER_CENTER,
            "was",
            theme::strong(11.0),
            scene.colours.warning,
        );
    }
}
