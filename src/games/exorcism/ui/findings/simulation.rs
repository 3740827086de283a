//! How hard a level is for bots, measured in the background while anything shows it.
//!
//! To *farm* a level is to win round after round by repeating the same inputs. A [`Trial`] is the
//! settings of a simulation: the bots' skill, the number of games and the seed.

use egui::{Context, ProgressBar, Slider, Stroke, Ui};
use egui_plot::{AxisHints, Bar, BarChart, GridMark};

use crate::{
    engine::Job,
    games::exorcism::{
        analysis::{Farm, Report, Skill, Trial, on_spare_cores},
        rules::{Level, State},
        ui::command_list::{ExorcismCommand, Overlay},
    },
    language::decimal,
    ui::{
        background::Background,
        canvas::HeatMap,
        context::CommandSender,
        style::{icons::Icon, theme::colours},
        widgets::{self, property},
    },
};

/// What is simulated.
#[derive(Clone, PartialEq)]
struct Experiment {
    trial: Trial,
    level: Level,
}

/// What a simulation finds.
struct Results {
    /// The scores of the bots' games.
    report: Report,
    /// How many bots died on each cell.
    deaths: HeatMap,
    /// A trick that wins round after round, if one was found.
    farm: Option<Farm>,
}

impl Experiment {
    /// Plays the games, or returns `None` if the job is cancelled or the level cannot be played.
    fn run(&self, job: &Job) -> Option<Results> {
        let start = State::new(&self.level).ok()?;
        let report = on_spare_cores(|| self.trial.run(&start, job))?;
        let deaths = HeatMap::new(report.deaths.clone());
        Some(Results { report, deaths, farm: Farm::find(&start, job) })
    }
}

/// The bots' games on a level, with the controls that set them up.
pub(crate) struct Simulation {
    trial: Trial,
    results: Background<Experiment, Results>,
}

impl Default for Simulation {
    fn default() -> Self {
        Self { trial: Trial::USUAL, results: Background::default() }
    }
}

impl Simulation {
    /// Has the bots play the level, which must have no errors, unless they have done so already.
    pub fn refresh(&mut self, ctx: &Context, level: &Level) {
        self.results.request(ctx, &self.experiment(level), Experiment::run);
    }

    /// Stops the bots, for when nothing shows their results.
    pub fn pause(&mut self) {
        self.results.cancel();
    }

    /// Returns whether the latest results are for this level and the present settings.
    pub(super) fn is_up_to_date(&self, level: &Level) -> bool {
        self.current_results(level).is_some()
    }

    /// Returns the latest map of deaths, which may be out of date.
    pub(super) fn latest_deaths(&self) -> Option<&HeatMap> {
        let (_, results) = self.results.latest()?;
        Some(&results.deaths)
    }

    /// Returns the farming trick, if one has been found in this level.
    pub fn farm(&self, level: &Level) -> Option<&Farm> {
        self.current_results(level)?.farm.as_ref()
    }

    /// Returns how well the bots do on a level, in a sentence, once they have played it.
    pub fn summary(&self, level: &Level) -> Option<String> {
        let report = &self.current_results(level)?.report;
        let games = report.games();
        Some(match level.goal {
            Some(_) => tr!("exorcism-findings-bots-win", won = report.won, games),
            None => tr!("exorcism-findings-bots-survive", rounds = decimal(report.mean(), 1)),
        })
    }

    /// Shows the controls and the latest results, which are greyed while they are out of date.
    ///
    /// `overlay` is the map that is now laid over the room, if there is one.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        level: &Level,
        overlay: Option<Overlay>,
        commands: &mut CommandSender,
    ) {
        widgets::section(ui, tr!("exorcism-findings-simulation"), |ui| {
            let chip = widgets::chip(
                ui,
                tr!("exorcism-findings-deaths"),
                overlay == Some(Overlay::Deaths),
            );
            commands.bind(chip, ExorcismCommand::Overlay(Overlay::Deaths));
        });
        show_trial_controls(ui, &mut self.trial);
        let current = self.current_results(level);
        if let Some(summary) = self.summary(level) {
            ui.label(summary);
        } else {
            let progress = self.results.progress(ui).unwrap_or(0.0);
            ui.add(
                ProgressBar::new(progress)
                    .desired_height(16.0)
                    .text(tr!("exorcism-findings-simulating")),
            );
        }
        if let Some((_, latest)) = self.results.latest() {
            ui.add_enabled_ui(current.is_some(), |ui| show_results(ui, latest, commands));
        }
    }

    /// Returns the request to simulate a level with the present settings.
    fn experiment(&self, level: &Level) -> Experiment {
        Experiment { trial: self.trial, level: level.without_metadata() }
    }

    /// Returns the results for this level and the present settings, once there are any.
    fn current_results(&self, level: &Level) -> Option<&Results> {
        self.results.answer(&self.experiment(level))
    }
}

/// Shows the controls for the bots' skill and the number of games.
fn show_trial_controls(ui: &mut Ui, trial: &mut Trial) {
    let Trial { skill, games, seed } = trial;
    ui.spacing_mut().slider_width = (ui.available_width() - 150.0).max(40.0);
    property(ui, tr!("exorcism-findings-delay"), |ui| {
        widgets::slider(ui, Slider::new(&mut skill.delay, 0..=Skill::MAX_DELAY))
    })
    .on_hover_text(tr!("exorcism-findings-delay-tip"));
    property(ui, tr!("exorcism-findings-mistakes"), |ui| {
        widgets::slider(ui, Slider::new(&mut skill.mistakes, 0..=50).suffix("%"))
    })
    .on_hover_text(tr!("exorcism-findings-mistakes-tip"));
    property(ui, tr!("exorcism-findings-games"), |ui| {
        ui.add(widgets::number_field(games).range(1..=Trial::MAX_GAMES).speed(5));
        ui.add(
            widgets::number_field(seed)
                .prefix(format!("{} ", tr!("exorcism-findings-seed")))
                .speed(0.1),
        );
    });
}

/// Shows the histogram, and says whether the level can be farmed.
fn show_results(ui: &mut Ui, results: &Results, commands: &mut CommandSender) {
    show_histogram(ui, &results.report);
    if let Some(note) = results.report.note_on_limits() {
        ui.weak(note);
    }
    if let Some(farm) = &results.farm {
        widgets::icon_message(ui, Icon::Alert, colours(ui).warning, &farm.to_string());
        commands.bind(ui.button(tr!("exorcism-findings-watch-trick")), ExorcismCommand::WatchFarm);
    } else {
        widgets::icon_message(ui, Icon::Tick, colours(ui).success, Farm::NONE_FOUND.text());
    }
}

/// Plots how many games ended with each score. The games that reached the limit are greyed.
fn show_histogram(ui: &mut Ui, report: &Report) {
    let colours = colours(ui);
    let bars = report.histogram.iter().enumerate().map(|(score, &games)| {
        let fill = if score == Trial::SCORE_LIMIT { colours.muted } else { colours.ghost };
        Bar::new(score as f64, games as f64).width(0.8).fill(fill).stroke(Stroke::NONE)
    });
    let describe_bar = |bar: &Bar, _: &BarChart| {
        tr!(
            "exorcism-findings-histogram-bar",
            count = bar.argument as usize,
            games = bar.value as usize
        )
    };
    let chart = BarChart::new(tr!("exorcism-findings-rounds-survived"), bars.collect())
        .color(colours.ghost)
        .element_formatter(Box::new(describe_bar));
    let label_whole_numbers = |mark: GridMark, _: &_| {
        let is_whole = mark.value >= 0.0 && mark.value.fract() == 0.0;
        if is_whole { mark.value.to_string() } else { String::new() }
    };
    let x_axis = AxisHints::new_x()
        .label(tr!("exorcism-findings-rounds-survived"))
        .formatter(label_whole_numbers)
        .label_spacing(18.0..=22.0);
    widgets::plot(ui, "histogram")
        .height(130.0)
        .include_x(0)
        .include_x(10)
        .grid_color(colours.hover)
        .custom_x_axes(vec![x_axis])
        .y_axis_label(tr!("exorcism-findings-games"))
        .show(ui, |plot| plot.bar_chart(chart));
}
