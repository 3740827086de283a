//! The side panel's fields for a level's goal, the rounds that win it, and its par, the steps that
//! earn the best medal.

use egui::{DragValue, Ui};

use super::command_list::ExorcismCommand;
use crate::{
    engine::{History, history::MergeKey},
    games::exorcism::rules::{Goal, Level},
    language::Phrase,
    ui::{
        context::CommandSender,
        widgets::{number_field, property},
    },
};

/// Returns a field for a number of rounds up to `most`, in which 0 stands for an endless game.
pub(super) fn goal_field(rounds: &mut usize, most: usize) -> DragValue<'_> {
    optional_count(
        rounds,
        most,
        |count| tr!("count-rounds", count),
        phrase!("exorcism-property-endless"),
    )
    .speed(0.05)
}

/// Returns a field for a count up to `most`, shown with its `noun`, or as the text `absent` when it
/// is 0. Typing any text that does not begin with a number gives 0.
fn optional_count<'a>(
    count: &'a mut usize,
    most: usize,
    describe: fn(usize) -> String,
    absent: Phrase,
) -> DragValue<'a> {
    let write = move |count: f64, _| {
        if count == 0.0 { absent.into() } else { describe(count as usize) }
    };
    let read = |text: &str| {
        let number = text.split_whitespace().next().unwrap_or_default();
        let number = number.replace(tr!("number-thousands-mark"), "");
        Some(number.parse().unwrap_or(0.0))
    };
    number_field(count)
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
    let field = property(ui, tr!("exorcism-property-goal"), |ui| {
        ui.add(goal_field(&mut rounds, *Goal::ROUNDS.end()))
    });
    if field.on_hover_text(tr!("exorcism-property-goal-tip")).changed() {
        history.edit_merging(
            MergeKey::new("goal"),
            message!("exorcism-property-change-goal"),
            |level| {
                let par = goal.and_then(|goal| goal.par);
                level.goal = (rounds > 0).then_some(Goal { rounds, par });
            },
        );
    }
    let Some(goal) = history.level().goal else { return };
    property(ui, tr!("exorcism-property-par"), |ui| {
        let mut par = goal.par.unwrap_or(0);
        let in_steps = |count| tr!("count-steps", count);
        let field = optional_count(
            &mut par,
            *Goal::PARS.end(),
            in_steps,
            phrase!("exorcism-property-no-par"),
        );
        let field = ui.add(field.speed(0.2));
        if field.on_hover_text(tr!("exorcism-property-par-tip")).changed() {
            history.edit_merging(
                MergeKey::new("par"),
                message!("exorcism-property-change-par"),
                |level| {
                    level.goal = Some(Goal { par: (par > 0).then_some(par), ..goal });
                },
            );
        }
        if let Some(steps) = proposed_par.filter(|&steps| goal.par != Some(steps)) {
            commands
                .bind(ui.button(tr!("exorcism-property-use-par", steps)), ExorcismCommand::UsePar);
        }
    });
}

/// Sets the par of a level that has a goal, as one undo step.
pub(super) fn set_par(history: &mut History<Level>, steps: usize) {
    history.edit(message!("exorcism-property-set-par"), |level| {
        if let Some(goal) = &mut level.goal {
            goal.par = Some(steps.min(*Goal::PARS.end()));
        }
    });
}
