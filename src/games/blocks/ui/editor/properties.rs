//! The side panel's fields for a level's name, rules, speed, goal and pieces.
//!
//! The *sequence* is the level's own list of the first pieces to be dealt.

use std::mem;

use egui::{ComboBox, Margin, Response, Sense, TextEdit, Ui, vec2};
use strum::VariantArray;

use crate::{
    engine::{History, history::MergeKey},
    games::blocks::{
        rules::{Afterwards, Goal, Kind, Level, Rules},
        ui::paint,
    },
    ui::{
        context::Workspace,
        side_panel::{name_property, text_property},
        style::theme,
        widgets::{self, property},
    },
};

/// The goals in the drop-down list, with the amounts that they start at.
const GOALS: [Goal; 4] = [Goal::Endless, Goal::Lines(40), Goal::Score(10_000), Goal::Clear];

/// Shows the fields, and records any change in the history.
pub(super) fn show(ui: &mut Ui, history: &mut History<Level>, workspace: &mut Workspace) {
    name_property(ui, history, workspace, |level| &mut level.name);
    // The notes have a field of several lines.
    text_property(ui, phrase!("blocks-field-notes"), true, history, |level| &mut level.notes);
    let mut level = history.level().clone();
    property(ui, tr!("blocks-field-rules"), |ui| {
        let choices = [
            (Rules::Modern, tr!("blocks-choice-modern")),
            (Rules::Classic, tr!("blocks-choice-classic")),
        ];
        widgets::named_choice(ui, &mut level.rules, choices);
    });
    edit_speed(ui, &mut level);
    edit_goal(ui, &mut level);
    edit_sequence(ui, &mut level);
    property(ui, tr!("blocks-field-then"), |ui| {
        let choices = [
            (Afterwards::Random, tr!("blocks-choice-random")),
            (Afterwards::Repeat, tr!("blocks-choice-repeat")),
            (Afterwards::Stop, tr!("blocks-choice-stop")),
        ];
        widgets::named_choice(ui, &mut level.afterwards, choices);
    });
    record_change(history, level);
}

/// Stores the edited level in the history, if it differs. A run of changes to the sequence, the
/// goal or the speed is one undo step.
fn record_change(history: &mut History<Level>, edited: Level) {
    let old = history.level();
    if edited.sequence != old.sequence {
        history.edit_merging(MergeKey::new("sequence"), phrase!("blocks-undo-sequence"), |old| {
            *old = edited;
        });
    } else if edited.goal != old.goal {
        history
            .edit_merging(MergeKey::new("goal"), phrase!("blocks-undo-goal"), |old| *old = edited);
    } else if edited.speed != old.speed {
        history.edit_merging(MergeKey::new("speed"), phrase!("blocks-undo-speed"), |old| {
            *old = edited;
        });
    } else if edited != *old {
        history.edit(phrase!("blocks-undo-rules"), |old| *old = edited);
    }
}

/// Shows the field for the starting speed. It lowers the speed if the chosen rules do not allow it.
fn edit_speed(ui: &mut Ui, level: &mut Level) {
    let speeds = level.rules.speeds();
    level.speed = level.speed.min(*speeds.end());
    property(ui, tr!("blocks-field-speed"), |ui| {
        widgets::stepper(ui, tr!("blocks-field-speed-noun"), &mut level.speed, speeds);
        let has_no_gravity = level.speed == 0 && level.rules == Rules::Modern;
        ui.weak(if has_no_gravity { tr!("blocks-field-no-gravity") } else { "" });
    });
}

/// Shows the goal, its amount if it has one, and whether wins rank by time.
fn edit_goal(ui: &mut Ui, level: &mut Level) {
    property(ui, tr!("blocks-field-goal"), |ui| {
        ComboBox::from_id_salt("goal")
            .selected_text(goal_name(level.goal))
            .show_ui(ui, |ui| choose_goal(ui, level));
        if let Goal::Lines(amount) | Goal::Score(amount) = &mut level.goal {
            // A large amount changes faster under a drag.
            let drag_speed = f64::from(*amount).sqrt() / 8.0 + 0.1;
            ui.add(widgets::number_field(amount).speed(drag_speed))
                .accessible_name(tr!("blocks-field-amount"));
        }
    });
    if level.goal != Goal::Endless || level.is_timed {
        let chip =
            property(ui, "", |ui| widgets::chip(ui, tr!("blocks-field-timed"), level.is_timed));
        if chip.clicked() {
            level.is_timed = !level.is_timed;
        }
    }
}

/// Lists the kinds of goal. Choosing the present kind again keeps its amount.
fn choose_goal(ui: &mut Ui, level: &mut Level) {
    for goal in GOALS {
        let is_chosen = mem::discriminant(&goal) == mem::discriminant(&level.goal);
        if ui.selectable_label(is_chosen, goal_name(goal)).clicked() && !is_chosen {
            level.goal = goal;
            if goal == Goal::Endless {
                level.is_timed = false;
            }
        }
    }
}

/// Returns the name of a kind of goal, without its amount.
fn goal_name(goal: Goal) -> &'static str {
    match goal {
        Goal::Endless => tr!("blocks-goal-endless"),
        Goal::Lines(_) => tr!("blocks-choice-lines"),
        Goal::Score(_) => tr!("blocks-choice-score"),
        Goal::Clear => tr!("blocks-goal-clear-board"),
    }
}

/// Shows the sequence as letters, with a button to add each kind of piece.
///
/// A letter that stands for no piece is dropped as it is typed.
fn edit_sequence(ui: &mut Ui, level: &mut Level) {
    let mut letters: String = level.sequence.iter().map(|kind| kind.letter()).collect();
    let field = TextEdit::singleline(&mut letters)
        .font(theme::code())
        .hint_text(tr!("blocks-field-pieces-hint"))
        .desired_width(f32::INFINITY)
        .margin(Margin::symmetric(10, 4));
    property(ui, tr!("blocks-field-pieces"), |ui| ui.add(field));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for &kind in Kind::VARIANTS {
            if piece_button(ui, kind, level.rules).clicked() {
                letters.push(kind.letter());
            }
        }
    });
    level.sequence =
        letters.chars().filter_map(Kind::from_letter).take(Level::LONGEST_SEQUENCE).collect();
}

/// Shows a button with the picture of a piece.
fn piece_button(ui: &mut Ui, kind: Kind, rules: Rules) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(38.0, 26.0), Sense::click());
    let name = tr!("blocks-add-piece", piece = kind.letter());
    widgets::decorate_button(ui, &response, &name, None, theme::RADIUS);
    paint::piece_icon(ui.painter(), kind, rules, rect.center(), 8.0, paint::piece_colour(kind));
    response.on_hover_text(name)
}
