//! The side panel's fields for a level's goal, the rounds that win it, and its par, the steps that
//! earn the best medal.

use egui::{DragValue, Ui};

use super::command_list::ExorcismCommand;
use crate::{
    engine::{
        History,
        history::MergeKey,
        wording::{group_digits, pluralise},
    },
    games::exorcism::rules::{Goal, Level},
    ui::{context::CommandSender, widgets::property},
};

/// Returns a field for a number of rounds up to `most`, in which 0 stands for an endless game.
pub(super) fn goal_field(rounds: &mut usize, most: usize) -> DragValue<'_> {
    optional_count(rounds, most, "round", "Endless").speed(0.05)
}

/// Returns a field for a count up to `most`, shown with its `noun`, or as the text `absent` when it
/// is 0. Typing any text that does not begin with a number gives 0.
fn optional_count<'a>(
    count: &'a mut usize,
    most: usize,
    noun: &'static str,
    absent: &'static str,
) -> DragValue<'a> {
    let write = move |count: f64, _| {
        if count == 0.0 { absent.into() } else { pluralise(count as usize, noun) }
    };
    let read = |text: &str| {
        let number = text.split_whitespace().next().unwrap_or_default().replace(',', "");
        Some(number.parse().unwrap_or(0.0))
    };
    DragValue::new(count)
        .range(0..=most)
        .custom_formatter(write)
        .custom_parser(read)
        .update_while_editing(false)
}

/// Shows the goal, and the par if there is a goal. `proposed_par` is the best known line's steps.
pub(super) fn show(
    ui: &mut Ui,
    history: &mut History<Level>,
    proposed_par: Option<usize>,
    commands: &mut CommandSender,
) {
    let goal = history.level().goal;
    let mut rounds = goal.map_or(0, |goal| goal.rounds);
    let field = property(ui, "Goal", |ui| ui.add(goal_field(&mut rounds, *Goal::ROUNDS.end())));
    if field.on_hover_text("The rounds that win the level. Type 0 for an endless game").changed() {
        history.edit_merging(MergeKey::new("goal"), "Change the goal", |level| {
            let par = goal.and_then(|goal| goal.par);
            level.goal = (rounds > 0).then_some(Goal { rounds, par });
        });
    }
    let Some(goal) = history.level().goal else { return };
    property(ui, "Par", |ui| {
        let mut par = goal.par.unwrap_or(0);
        let field = ui.add(optional_count(&mut par, *Goal::PARS.end(), "step", "None").speed(0.2));
        if field.on_hover_text("The steps, over all rounds, that earn the best medal").changed() {
            history.edit_merging(MergeKey::new("par"), "Change the par", |level| {
                level.goal = Some(Goal { par: (par > 0).then_some(par), ..goal });
            });
        }
        if let Some(steps) = proposed_par.filter(|&steps| goal.par != Some(steps)) {
            commands
                .bind(ui.button(format!("Use {}", group_digits(steps))), ExorcismCommand::UsePar);
        }
    });
}

/// Sets the par of a level that has a goal, as one undo step.
pub(super) fn set_par(history: &mut History<Level>, steps: usize) {
    history.edit("Set the par", |level| {
        if let Some(goal) = &mut level.goal {
            goal.par = Some(steps.min(*Goal::PARS.end()));
        }
    });
}
