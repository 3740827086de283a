//! The display over the game: the dog's energy, growth and abilities, the news, and arrows towards
//! her enemies.
//!
//! A *form* is one of the five sizes that the dog grows through. A *note* is a small panel of text,
//! and a *gauge* is a note with a bar under it. The *news* is a note that is shown for a while
//! about each new form. The *officers* are the four final enemies. A `share` is how full a bar is,
//! from 0 to 1.

use egui::{Align2, Color32, Pos2, Rect, Ui, vec2};
use strum::VariantArray;

use super::{
    info::ACCENT,
    keys::{BITE, HOWL, POUNCE},
};
use crate::{
    engine::TICKS_PER_SECOND,
    games::contagion::rules::{Dog, Enemy, Form, State},
    picture::people::uniform_colour,
    ui::{
        arcade::{
            camera::Framing,
            hud::{RED, bar, edge_arrow, note},
        },
        input::{commands::Command, keymap::Keymap},
        retro::{BRIGHT, DIM},
        shapes::to_color32,
    },
};

/// The width below which the notes stand above one another and not side by side, in points.
const NARROW_WIDTH: f32 = 660.0;
/// The height of the abilities' gauges, with the gap above them, in points.
const ABILITIES_HEIGHT: f32 = 50.0;
/// The colour of the energy's bar while there is enough.
const GREEN: Color32 = Color32::from_rgb(0x6F, 0xD6, 0x8A);
/// The gap between the notes and the edge of the view, in points.
const MARGIN: f32 = 10.0;
/// The gap between one note and the next, in points.
const GAP: f32 = 8.0;
/// The width at which a note other than the news wraps, in points.
const NOTE_WIDTH: f32 = 400.0;
/// The characters to which the labels of energy and growth are padded, so that their bars match.
const LABEL_LENGTH: usize = 26;
/// The share of her energy below which its bar turns red.
const LOW_ENERGY_SHARE: f32 = 0.3;
/// The least share that the growth's bar shows, since an empty gauge is dimmed.
const MIN_GROWTH_SHARE: f32 = 0.001;
/// The steps for which the news of a form stays on the screen.
const NEWS_STEPS: u32 = 420;

/// Shows the whole display.
pub(super) fn show(ui: &Ui, state: &State, framing: Framing, keymap: &Keymap) {
    for enemy in &state.enemies {
        mark_enemy(ui, enemy, framing);
    }
    let area = ui.max_rect().shrink(MARGIN);
    let energy = show_energy(ui, area.min, &state.dog);
    let growth = show_growth(ui, energy.left_bottom() + vec2(0.0, GAP), state);
    let is_narrow = area.width() < NARROW_WIDTH;
    let score = if is_narrow && area.height() > area.width() {
        growth.left_bottom() + vec2(0.0, GAP)
    } else {
        energy.right_top() + vec2(GAP, 0.0)
    };
    show_score(ui, score, state);
    show_abilities(ui, area.left_bottom() - vec2(0.0, 10.0), &state.dog, keymap);
    let is_fresh = state.steps_in_form() < NEWS_STEPS || state.head_start_left() > 0;
    if (is_fresh || state.is_trusted()) && state.ending.is_none() {
        // The news leaves 220 points on each side, to keep clear of the abilities' gauges.
        let (width, lift) = if is_narrow {
            (area.width() - 20.0, ABILITIES_HEIGHT)
        } else {
            (area.width() - 440.0, 0.0)
        };
        note(
            ui,
            area.center_bottom() - vec2(0.0, lift),
            Align2::CENTER_BOTTOM,
            news(state, keymap),
            ACCENT,
            width,
        );
    }
}

/// Points to an enemy that is out of sight, and paints its health if it is hurt or an officer.
fn mark_enemy(ui: &Ui, enemy: &Enemy, framing: Framing) {
    let kind = enemy.kind;
    let at = framing.to_screen(enemy.at);
    let tint = kind.officer_index().map_or(RED, |index| to_color32(uniform_colour(index)));
    edge_arrow(ui, ui.max_rect(), at, tint);
    if kind.is_officer() || enemy.health < kind.health() {
        let cells_above = if kind.is_officer() { 1.7 } else { 1.0 };
        let above = at - vec2(0.0, framing.cell_side * cells_above);
        let share = enemy.health as f32 / kind.health() as f32;
        bar(ui, Rect::from_center_size(above, vec2(36.0, 4.0)), share, RED);
    }
}

/// Shows the gauge of the dog's energy, and returns the space that it takes.
fn show_energy(ui: &Ui, left_top: Pos2, dog: &Dog) -> Rect {
    let max_energy = dog.form.max_energy();
    let label = tr!("contagion-energy", energy = dog.energy, most = max_energy);
    let share = dog.energy as f32 / max_energy as f32;
    let tint = if share < LOW_ENERGY_SHARE { RED } else { GREEN };
    show_gauge(ui, left_top, Align2::LEFT_TOP, format!("{label:<LABEL_LENGTH$}"), share, tint)
}

/// Shows the gauge of her growth. Its label is her form, or the number of officers in the city.
fn show_growth(ui: &Ui, left_top: Pos2, state: &State) -> Rect {
    let form = state.dog.form;
    let label = match state.officers().count() {
        0 => tr!(
            "contagion-growth",
            form = form.name(),
            number = form.index() + 1,
            count = Form::VARIANTS.len()
        ),
        officers => tr!("contagion-officers-left", officers),
    };
    let share = state.growth_share().max(MIN_GROWTH_SHARE);
    show_gauge(ui, left_top, Align2::LEFT_TOP, format!("{label:<LABEL_LENGTH$}"), share, ACCENT)
}

/// Shows the score, with the multiplier that a quick run of meals and kills has earned.
fn show_score(ui: &Ui, left_top: Pos2, state: &State) {
    let score = state.score;
    let text = match state.multiplier() {
        0 | 1 => tr!("contagion-score", score),
        multiplier => tr!("contagion-score-streak", score, multiplier),
    };
    note(ui, left_top, Align2::LEFT_TOP, text, BRIGHT, NOTE_WIDTH);
}

/// Shows a row of gauges, one for each ability that she has. Each fills until the ability can be
/// used again.
fn show_abilities(ui: &Ui, mut left_bottom: Pos2, dog: &Dog, keymap: &Keymap) {
    let mut show_ability = |name: &str, command: Command, steps_left: u32, cooldown: u32| {
        let label = format!("{} {name}", keymap.hint(command));
        let share = 1.0 - steps_left as f32 / cooldown as f32;
        let tint = if steps_left == 0 { ACCENT } else { DIM };
        let gauge = show_gauge(ui, left_bottom, Align2::LEFT_BOTTOM, label, share, tint);
        left_bottom.x = gauge.right() + GAP;
    };
    if dog.form >= Form::Hound {
        show_ability(tr!("contagion-pounce"), POUNCE, dog.pounce_cooldown, Dog::POUNCE_COOLDOWN);
    }
    if dog.form >= Form::Beast {
        show_ability(tr!("contagion-howl"), HOWL, dog.howl_cooldown, Dog::HOWL_COOLDOWN);
    }
}

/// Shows a note with a bar under it, and returns the space that both take.
fn show_gauge(ui: &Ui, at: Pos2, align: Align2, label: String, share: f32, tint: Color32) -> Rect {
    let panel = note(ui, at, align, label, if share > 0.0 { BRIGHT } else { DIM }, NOTE_WIDTH);
    let strip =
        Rect::from_min_size(panel.left_bottom() + vec2(2.0, 2.0), vec2(panel.width() - 4.0, 8.0));
    bar(ui, strip, share, tint);
    panel.union(strip)
}

/// Returns the words that tell what the dog's form lets her do, and who is coming for her.
fn news(state: &State, keymap: &Keymap) -> String {
    match state.dog.form {
        Form::Stray => news_of_stray(state, keymap),
        Form::Hound => tr!("contagion-news-hound", key = keymap.hint(POUNCE)),
        Form::Beast => tr!("contagion-news-beast", key = keymap.hint(HOWL)),
        Form::Behemoth if state.officers_came => String::from(tr!("contagion-news-officers")),
        Form::Behemoth => tr!("contagion-news-behemoth").into(),
        Form::Colossus => tr!("contagion-news-colossus").into(),
    }
}

/// Returns the words that tell a stray how to get her first meal, and when the students come.
fn news_of_stray(state: &State, keymap: &Keymap) -> String {
    let seconds = state.head_start_left().div_ceil(TICKS_PER_SECOND);
    let students = match seconds {
        0 => tr!("contagion-news-students-here").into(),
        _ => tr!("contagion-news-students-due", seconds),
    };
    if state.is_trusted() {
        tr!("contagion-news-trusted", key = keymap.hint(BITE), students)
    } else {
        tr!("contagion-news-hungry", students)
    }
}
