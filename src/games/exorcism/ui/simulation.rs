//! How hard a level is for bots, measured in the background while anything shows it.

use std::sync::LazyLock;

use egui::{Context, DragValue, ProgressBar, Slider, Ui};
use egui_plot::{AxisHints, Bar, BarChart};
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::{
    command_list::{ExorcismCommand, Overlay},
    switches::SharedView,
};
use crate::{
    engine::wording::counted,
    games::exorcism::{
        analysis::{Farm, Report, Skill, Trial},
        rules::{Level, State},
    },
    ui::{
        background::Background,
        canvas::Heat,
        context::{CommandSender, Workspace},
        style::{icons::Icon, theme::colours},
        widgets::{self, property},
    },
};

/// One core is left to the window.
static POOL: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    ThreadPoolBuilder::new().num_threads((cores - 1).max(1)).build().ok()
});

pub(super) fn on_spare_cores<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    match &*POOL {
        Some(pool) => pool.install(work),
        None => work(),
    }
}

struct Findings {
    report: Report,
    deaths: Heat,
    farm: Option<Farm>,
}

pub(super) struct Simulation {
    trial: Trial,
    findings: Background<(Trial, Level), Findings>,
}

impl Default for Simulation {
    fn default() -> Self {
        Self { trial: Trial::USUAL, findings: Background::default() }
    }
}

impl Simulation {
    /// `level` is one without errors that is on show, if there is one.
    pub fn refresh(&mut self, ctx: &Context, level: Option<&Level>) {
        let Some(level) = level else { return self.findings.pause() };
        self.findings.want(ctx, &(self.trial, level.bare()), |(trial, level), job| {
            let start = State::new(level).ok()?;
            let report = on_spare_cores(|| trial.run(&start, job))?;
            Some(Findings {
                deaths: Heat::new(report.deaths.clone()),
                report,
                farm: Farm::find(&start, job),
            })
        });
    }

    fn fresh(&self, level: &Level) -> Option<&Findings> {
        self.findings.answer(&(self.trial, level.bare()))
    }

    /// The latest map, and whether it is up to date.
    pub fn deaths(&self, level: &Level) -> (Option<&Heat>, bool) {
        (self.findings.latest().map(|(_, findings)| &findings.deaths), self.fresh(level).is_some())
    }

    pub fn farm(&self, level: &Level) -> Option<&Farm> {
        self.fresh(level)?.farm.as_ref()
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        level: &Level,
        commands: &mut CommandSender,
        workspace: &Workspace,
    ) {
        widgets::section(ui, "Difficulty, simulated", |ui| {
            let deaths = ExorcismCommand::Overlay(Overlay::Deaths);
            let chip = widgets::chip(
                ui,
                "Deaths",
                workspace.game_state::<SharedView>().overlay == Some(Overlay::Deaths),
            );
            commands.bind(chip, deaths);
        });
        self.controls(ui);
        let is_fresh = self.fresh(level).is_some();
        match self.fresh(level) {
            Some(Findings { report, .. }) => {
                ui.label(format!("Bots survive {:.1} rounds on average", report.mean()));
            }
            None => {
                let progress = self.findings.progress(ui).unwrap_or(0.0);
                ui.add(ProgressBar::new(progress).desired_height(16.0).text("Simulating…"));
            }
        }
        let Some((_, Findings { report, farm, .. })) = self.findings.latest() else { return };
        ui.add_enabled_ui(is_fresh, |ui| {
            histogram(ui, report);
            report.note_on_limits().into_iter().for_each(|note| _ = ui.weak(note));
            match farm {
                Some(farm) => {
                    widgets::finding(ui, Icon::Alert, colours(ui).warning, &farm.to_string());
                    commands.bind(ui.button("Watch the trick"), ExorcismCommand::WatchFarm);
                }
                None => widgets::finding(ui, Icon::Tick, colours(ui).success, Farm::NONE_FOUND),
            }
        });
    }

    fn controls(&mut self, ui: &mut Ui) {
        let Trial { skill, games, seed } = &mut self.trial;
        ui.spacing_mut().slider_width = (ui.available_width() - 150.0).max(40.0);
        property(ui, "Delay", |ui| ui.add(Slider::new(&mut skill.delay, 0..=Skill::MOST_DELAY)))
            .on_hover_text("Steps before a bot reacts to a new round or to its own mistake");
        property(ui, "Mistakes", |ui| ui.add(Slider::new(&mut skill.mistakes, 0..=50).suffix("%")))
            .on_hover_text("How often a bot presses a key at random");
        property(ui, "Games", |ui| {
            ui.add(DragValue::new(games).range(1..=Trial::MOST_GAMES).speed(5));
            ui.add(DragValue::new(seed).prefix("seed ").speed(0.1));
        });
    }
}

fn histogram(ui: &mut Ui, report: &Report) {
    let colour = colours(ui).ghost;
    let bars = (report.histogram.iter().enumerate()).map(|(score, &games)| {
        Bar::new(score as f64, games as f64)
            .width(0.8)
            .fill(if score == Trial::SCORE_LIMIT { colours(ui).muted } else { colour })
            .stroke(egui::Stroke::NONE)
    });
    let describe = |bar: &Bar, _: &BarChart| {
        format!(
            "{} in {}",
            counted(bar.argument as usize, "round"),
            counted(bar.value as usize, "game")
        )
    };
    let chart = BarChart::new("Rounds survived", bars.collect())
        .color(colour)
        .element_formatter(Box::new(describe));
    let whole = |mark: egui_plot::GridMark, _: &_| {
        if mark.value >= 0.0 && mark.value.fract() == 0.0 {
            mark.value.to_string()
        } else {
            String::new()
        }
    };
    widgets::plot(ui, "histogram")
        .height(130.0)
        .include_x(0)
        .include_x(10)
        .grid_color(colours(ui).hover)
        .custom_x_axes(vec![
            AxisHints::new_x().label("Rounds survived").formatter(whole).label_spacing(18.0..=22.0),
        ])
        .y_axis_label("Games")
        .show(ui, |plot| plot.bar_chart(chart));
}
