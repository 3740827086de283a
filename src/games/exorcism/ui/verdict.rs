//! Whether round 1 can be won, worked out in the background after each edit.

use egui::{Context, RichText, Shape, Ui};

use super::{art, command_list::ExorcismCommand, level_scene::in_view};
use crate::{
    engine::wording::{counted, grouped},
    games::exorcism::{
        analysis::{Budget, Prospect, Prospects, Solution, Start},
        rules::{Action, Beam, Input, Level, State},
    },
    grid::{Area, Cell},
    ui::{
        background::Background,
        canvas::Scene,
        context::CommandSender,
        style::{icons::Icon, theme::colours},
        widgets,
    },
};

/// A winning route as marks on the room.
struct Route {
    player: usize,
    legs: Vec<Area>,
    shot: Beam,
}

impl Route {
    fn new(start: &State, inputs: &[Input]) -> Option<Self> {
        let player = inputs.last()?.actor()?;
        let mut pose = start.players().nth(player)?.pose;
        let mut legs = Vec::new();
        for run in
            inputs.chunk_by(|a, b| a == b).filter(|run| matches!(run[0].action(), Action::Move(_)))
        {
            let from = pose.at;
            pose = run.iter().fold(pose, |pose, input| input.action().apply(pose, start.room()));
            legs.push(Area::spanning(from, pose.at));
        }
        Some(Self { player, legs, shot: start.beam(pose) })
    }
}

struct Findings {
    solution: Solution,
    route: Option<Route>,
    prospects: Prospects,
}

#[derive(Default)]
pub(super) struct Verdict {
    solving: Background<Level, Findings>,
}

impl Verdict {
    /// The level must be without errors.
    pub fn refresh(&mut self, ctx: &Context, level: &Level) {
        self.solving.want(ctx, &level.bare(), |level, job| {
            let start = State::new(level).ok()?;
            let solution = start.solve_within(Budget::FULL.until(job));
            let route = match &solution {
                Solution::Solved { inputs, .. } => Route::new(&start, inputs),
                _ => None,
            };
            Some(Findings {
                solution,
                route,
                prospects: Prospects::of(&start, Budget::QUICK.until(job)),
            })
        });
    }

    fn findings(&self, level: &Level) -> Option<&Findings> {
        self.solving.answer(&level.bare())
    }

    pub fn prospects(&self, level: &Level) -> Option<&Prospects> {
        self.findings(level).map(|findings| &findings.prospects)
    }

    pub fn winning_inputs(&self, level: &Level) -> Option<&[Input]> {
        match &self.findings(level)?.solution {
            Solution::Solved { inputs, .. } => Some(inputs),
            _ => None,
        }
    }

    pub fn show(&self, ui: &mut Ui, level: &Level, commands: &mut CommandSender) {
        let colours = colours(ui);
        let Some(Findings { solution, prospects, .. }) = self.findings(level) else {
            return widgets::finding(ui, Icon::Clock, colours.muted, "Solving round 1…");
        };
        match solution {
            Solution::Solved { inputs, optimal } => {
                let doubt = if *optimal { "" } else { " or fewer" };
                ui.horizontal_wrapped(|ui| {
                    widgets::icon(ui, Icon::Tick, colours.success);
                    ui.label(format!(
                        "Round 1 can be won in {}{doubt}",
                        counted(inputs.len(), "step")
                    ));
                    commands.bind(ui.button("Watch"), ExorcismCommand::WatchSolution);
                });
            }
            Solution::Impossible => {
                let cause = prospects.why_unwinnable();
                let cause = cause.as_deref().unwrap_or(Solution::NO_WAY);
                widgets::finding(
                    ui,
                    Icon::Alert,
                    colours.warning,
                    &format!("Round 1 cannot be won: {cause}"),
                );
            }
            Solution::Unknown => {
                let text =
                    "Round 1 is too large to solve, so it is not known whether it can be won";
                widgets::finding(ui, Icon::Alert, colours.muted, text);
            }
        }
    }

    /// How the spawns compare. Gives the cell of one that was clicked.
    pub fn show_fairness(&self, ui: &mut Ui, level: &Level) -> Option<Cell> {
        let prospects = self.prospects(level).filter(|prospects| prospects.0.len() > 1)?;
        let colours = colours(ui);
        let is_lost =
            |start: &Start| matches!(start.prospect, Prospect::Doomed { .. } | Prospect::Stalemate);
        let lost = prospects.0.iter().filter(|start| is_lost(start)).count();
        match prospects.spread() {
            _ if lost == prospects.0.len() => {}
            _ if lost > 0 => {
                let text = format!("Unfair: {} cannot win", counted(lost, "spawn"));
                widgets::finding(ui, Icon::Alert, colours.warning, &text);
            }
            Some((least, most)) => {
                let (icon, colour, word) = match most - least <= (most / 4).max(2) {
                    true => (Icon::Tick, colours.success, "Fair"),
                    false => (Icon::Alert, colours.muted, "Uneven"),
                };
                let from = if least == most { String::new() } else { format!("{least} to ") };
                widgets::finding(
                    ui,
                    icon,
                    colour,
                    &format!("{word}: the spawns win in {from}{}", counted(most, "step")),
                );
            }
            None => {}
        }
        let mut clicked = None;
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = egui::Vec2::splat(4.0);
            for Start { name, pose, prospect, .. } in &prospects.0 {
                let outlook = match *prospect {
                    Prospect::Wins { steps } => grouped(steps),
                    Prospect::Doomed { .. } => "dies".into(),
                    Prospect::Stalemate => "no win".into(),
                    Prospect::Unknown => "unknown".into(),
                };
                let button =
                    ui.small_button((RichText::new(format!("{name}:")).weak(), outlook.as_str()));
                let button = button.accessible_name(format!("{name}: {outlook}"));
                clicked = clicked.or(button
                    .on_hover_text(format!("{name} at {}", pose.at))
                    .clicked()
                    .then_some(pose.at));
            }
        });
        clicked
    }

    pub fn draw(&self, scene: &Scene, level: &Level) {
        let Some(route) = self.findings(level).and_then(|findings| findings.route.as_ref()) else {
            return;
        };
        let (view, colour) = (scene.view, scene.colours.players[route.player]);
        let on_screen = |ends: [egui::Pos2; 2]| ends.map(|end| view.rect.expand(4.0).clamp(end));
        for leg in in_view(scene, &route.legs, |leg| leg).unwrap_or_default() {
            let ends = on_screen([view.centre(leg.min), view.centre(leg.max)]);
            scene.painter.extend(Shape::dotted_line(
                &ends,
                colour,
                (view.cell / 5.0).max(5.0),
                1.4,
            ));
        }
        let shot = on_screen(art::beam_ends(scene, route.shot));
        scene.painter.extend(Shape::dashed_line(
            &shot,
            (1.5, colour.gamma_multiply(0.6)),
            5.0,
            4.0,
        ));
        Icon::Burst.paint(
            &scene.painter,
            view.centre(route.shot.from.at),
            (view.cell * 0.46).max(8.0),
            colour,
        );
    }
}
