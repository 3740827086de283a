//! The solver in a playtest: a hint, the rest of the round played for you, and where it was lost.

use egui::{Context, Ui};

use crate::{
    engine::wording::{counted, grouped},
    games::exorcism::{
        analysis::{Budget, LastChance, Solution, last_chance},
        rules::{Action, Exorcism},
        ui::command_list::ExorcismCommand,
    },
    profile::Settings,
    ui::{
        background::Background,
        canvas::Scene,
        context::{CommandSender, Messages},
        playtest::Playtest,
        style::icons::Icon,
    },
};

/// A timeline's version and cursor, which together name a state.
type Moment = (u64, usize);

fn moment(playtest: &Playtest<Exorcism>) -> Moment {
    (playtest.timeline().version(), playtest.timeline().cursor())
}

/// The step of the game at which the present round began.
fn round_start(playtest: &Playtest<Exorcism>) -> usize {
    playtest.timeline().cursor() - playtest.state().steps()
}

#[derive(Default)]
pub(crate) struct Help {
    asked: Option<(ExorcismCommand, Moment)>,
    hinted: Option<Moment>,
    solving: Background<Moment, Solution>,
    chance: Background<Moment, LastChance>,
}

impl Help {
    pub fn ask(
        &mut self,
        command: ExorcismCommand,
        playtest: &mut Playtest<Exorcism>,
        messages: &mut Messages,
        settings: &Settings,
    ) {
        playtest.stop_clock(settings);
        playtest.recording.is_assisted = true;
        self.asked = Some((command, moment(playtest)));
        messages.say("Solving…");
    }

    /// Marks the next move of a win on the room, and gives it in words, until the game moves on.
    pub fn show_hint(&self, scene: &Scene, playtest: &Playtest<Exorcism>) -> Option<String> {
        let now = self.hinted.filter(|&hinted| hinted == moment(playtest))?;
        let Solution::Solved { inputs, .. } = self.solving.answer(&now)? else { return None };
        let player = inputs.iter().find_map(|input| input.actor())?;
        let pose = playtest.state().players().nth(player)?.pose;
        let (icon, way, advice) = match inputs[0].action() {
            Action::Move(way) => (Icon::Arrow(way), way, format!("go {}", way.name())),
            Action::Fire => (Icon::Burst, pose.facing, "fire".into()),
            Action::Wait => (Icon::Clock, pose.facing, "wait".into()),
        };
        let (at, size) = (scene.view.centre(pose.at.step(way)), scene.view.cell.max(18.0));
        scene.painter.circle_filled(at, size * 0.4, scene.colours.panel);
        icon.paint(&scene.painter, at, size * 0.6, scene.colours.success);
        Some(format!(
            "Player {}: {advice}. The round can be won in {}",
            player + 1,
            counted(inputs.len(), "step")
        ))
    }

    fn is_lost(&self, playtest: &Playtest<Exorcism>) -> bool {
        playtest.state().is_over()
            || self.solving.answer(&moment(playtest)) == Some(&Solution::Impossible)
    }

    /// The step of the game to go back to, if the round is lost and was not always.
    pub fn last_chance(&self, playtest: &Playtest<Exorcism>) -> Option<usize> {
        match self.chance.answer(&moment(playtest))? {
            LastChance::AtStep(step) => Some(round_start(playtest) + step),
            LastChance::Never | LastChance::Unknown => None,
        }
    }

    /// Says where a lost round was lost, and otherwise nothing.
    pub fn show_last_chance(
        &self,
        ui: &mut Ui,
        playtest: &Playtest<Exorcism>,
        commands: &mut CommandSender,
    ) {
        if !self.is_lost(playtest) {
            return;
        }
        ui.horizontal_wrapped(|ui| match self.chance.answer(&moment(playtest)) {
            None => _ = ui.weak("Looking for the last chance…"),
            Some(&LastChance::AtStep(step)) => {
                ui.label(format!("It could still be won at step {}", grouped(step)));
                commands.bind(ui.button("Go there"), ExorcismCommand::LastChance);
            }
            Some(LastChance::Never) => _ = ui.label("This round could not be won from its start"),
            Some(LastChance::Unknown) => {
                _ = ui.weak("This round is too large to find the last chance")
            }
        });
    }

    pub fn refresh(
        &mut self,
        ctx: &Context,
        playtest: &mut Playtest<Exorcism>,
        messages: &mut Messages,
    ) {
        self.answer(ctx, playtest, messages);
        if !self.is_lost(playtest) {
            return self.chance.pause();
        }
        self.chance.want_with(ctx, &moment(playtest), || {
            let (timeline, first) = (playtest.timeline(), round_start(playtest));
            let (start, inputs) =
                (timeline.state_at(first), timeline.inputs()[first..timeline.cursor()].to_vec());
            move |_, job| Some(last_chance(&start, &inputs, Budget::FULL.until(job)))
        });
    }

    /// Answers once the solver has, unless the game has moved on.
    fn answer(
        &mut self,
        ctx: &Context,
        playtest: &mut Playtest<Exorcism>,
        messages: &mut Messages,
    ) {
        let Some((command, asked_at)) = self.asked else { return };
        if asked_at != moment(playtest) {
            *self = Self::default();
            return;
        }
        self.solving.want_with(ctx, &asked_at, || {
            let state = playtest.state().clone();
            move |_, job| Some(state.solve_within(Budget::FULL.until(job)))
        });
        let Some(solution) = self.solving.answer(&asked_at) else { return };
        self.asked = None;
        ctx.request_repaint();
        match solution {
            Solution::Solved { inputs, .. } => {
                messages.notice = None;
                if command == ExorcismCommand::FinishRound {
                    playtest.watch(inputs);
                } else {
                    self.hinted = Some(asked_at);
                }
            }
            Solution::Impossible => messages.warn("This round can no longer be won from here"),
            Solution::Unknown => messages.warn("This round is too large to solve"),
        }
    }
}
