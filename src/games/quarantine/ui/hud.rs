//! The display over a floor: each officer's health and weapons, what is left to do, and arrows that
//! point the way.
//!
//! An *officer* is a player's character, and a *floor* is a level. A *source* is a burning light
//! that spawns enemies until foam from an extinguisher puts it out. A *clue* is what a rescued
//! survivor says. The *janitor* waits at the exit. A *note* is a small panel of text.

use egui::{Align2, Color32, Rect, Ui, vec2};

use super::{clues, ground::OCHRE, info::ACCENT};
use crate::{
    engine::Vector,
    games::quarantine::rules::{Breed, Officer, Role, State, Survivor, Thing},
    grid::Cell,
    picture::people::{GLOW, uniform_colour},
    ui::{
        arcade::{
            camera::Framing,
            hud::{RED, bar, edge_arrow, note},
        },
        retro::{BRIGHT, DIM},
        shapes::to_color32,
    },
};

/// The width below which a clue goes above the officers' notes and not between them, in points.
const NARROW_WIDTH: f32 = 600.0;
/// The greatest height of an officer's note with its bar, in points.
const OFFICER_HEIGHT: f32 = 120.0;
/// The gap between the notes and the edge of the view, in points.
const MARGIN: f32 = 10.0;
/// The corner that shows each player's officer.
const OFFICER_CORNERS: [Align2; 2] = [Align2::LEFT_BOTTOM, Align2::RIGHT_BOTTOM];
/// The health at which an officer's bar turns red.
const LOW_HEALTH: i32 = 30;

/// Shows the display. `total_score` includes the earlier floors.
pub(super) fn show(ui: &Ui, state: &State, framing: Framing, total_score: u32) {
    paint_pointers(ui, state, framing);
    paint_survivors_health(ui, state, framing);
    show_objectives(ui, state, total_score);
    for (officer, corner) in state.officers.iter().zip(OFFICER_CORNERS) {
        show_officer(ui, officer, corner);
    }
    show_clue(ui, state);
}

/// Shows the clue whose turn it is, if any, between the officers' corners.
fn show_clue(ui: &Ui, state: &State) {
    let Some(turn) = clues::current(state) else { return };
    let area = notes_area(ui);
    let mut text = format!("{}: {}", turn.speaker.name(), turn.words);
    if turn.queued > 0 {
        text = tr!("quarantine-clue-and-more", clue = text, count = turn.queued);
    }
    // The clue leaves 260 points on each side for an officer's note.
    let (width, lift) = if area.width() < NARROW_WIDTH {
        (area.width() - 20.0, OFFICER_HEIGHT)
    } else {
        ((area.width() - 520.0).max(220.0), 0.0)
    };
    note(ui, area.center_bottom() - vec2(0.0, lift), Align2::CENTER_BOTTOM, text, ACCENT, width);
}

/// Returns the part of the view that notes may take.
fn notes_area(ui: &Ui) -> Rect {
    ui.max_rect().shrink(MARGIN)
}

/// Returns whether any officer carries an extinguisher.
fn has_extinguisher(state: &State) -> bool {
    state.officers.iter().any(|officer| officer.foam.is_some())
}

/// Points from the edge of the view to each place out of sight that the officers should go to. It
/// gives away nothing in an unopened room but the exit, and points to the nearest such room's door.
fn paint_pointers(ui: &Ui, state: &State, framing: Framing) {
    let point_to =
        |at: Vector, tint: Color32| edge_arrow(ui, ui.max_rect(), framing.to_screen(at), tint);
    let point_to_known = |at: Vector, tint: Color32| {
        if !state.is_hidden(at) {
            point_to(at, tint);
        }
    };
    for survivor in &state.waiting {
        point_to_known(survivor.at, ACCENT);
    }
    for source in &state.sources {
        point_to_known(source.at, to_color32(GLOW));
    }
    if !has_extinguisher(state) {
        for cell in state.level.layout.cells_with(|thing| *thing == Thing::Extinguisher) {
            if state.supplies.contains(&cell) {
                point_to_known(cell.centre(), RED);
            }
        }
    }
    if state.is_cleared() {
        for &exit in state.exits.iter() {
            point_to(exit, BRIGHT);
        }
    } else {
        let distance = |at: &Vector| (*at - state.officers[0].at).length();
        let doors = state.unexplored_doors().map(Cell::centre);
        if let Some(door) = doors.min_by(|a, b| distance(a).total_cmp(&distance(b))) {
            point_to(door, OCHRE);
        }
    }
}

/// Paints a bar over each waiting survivor who is hurt.
fn paint_survivors_health(ui: &Ui, state: &State, framing: Framing) {
    for survivor in &state.waiting {
        if survivor.health < Survivor::MAX_HEALTH {
            let above = framing.to_screen(survivor.at) - vec2(0.0, 40.0);
            let share = survivor.health as f32 / Survivor::MAX_HEALTH as f32;
            bar(ui, Rect::from_center_size(above, vec2(36.0, 4.0)), share, RED);
        }
    }
}

/// Shows the numbers of the rescued, of the sources and of the people on the floor, the score, the
/// next task, and the health of any boss that has been found.
fn show_objectives(ui: &Ui, state: &State, total_score: u32) {
    let boss = state.boss().filter(|boss| !state.is_hidden(boss.at));
    let mut lines = vec![
        tr!(
            "quarantine-objectives",
            rescued = state.rescued.len(),
            quota = state.level.quota,
            sources = state.sources.len(),
            score = total_score
        ),
        describe_people(state),
        next_task(state).into(),
    ];
    if let Some(boss) = boss {
        lines.push(tr!("quarantine-boss-health", health = boss.health));
    }
    let area = notes_area(ui);
    let tint = if state.is_cleared() { ACCENT } else { BRIGHT };
    let panel = note(ui, area.min, Align2::LEFT_TOP, lines.join("\n"), tint, area.width() - 100.0);
    if let Some(boss) = boss {
        let corner = panel.left_bottom() + vec2(2.0, 6.0);
        let share = boss.health as f32 / Breed::Boss.health(state.level.menace) as f32;
        bar(
            ui,
            Rect::from_min_size(corner, vec2(panel.width() - 4.0, 8.0)),
            share,
            to_color32(GLOW),
        );
    }
}

/// Returns the line that says how many people are still on the floor.
fn describe_people(state: &State) -> String {
    let count = state.people_waiting();
    if count == 0 && !state.waiting.is_empty() {
        tr!("quarantine-only-a-dog").into()
    } else {
        tr!("quarantine-people", count)
    }
}

/// Returns what the officers should do next.
fn next_task(state: &State) -> &'static str {
    if state.is_cleared() {
        tr!("quarantine-task-go-back")
    } else if state.sources.is_empty() {
        let is_only_dog_left = state.waiting.iter().all(|survivor| survivor.role == Role::Dog);
        if is_only_dog_left { tr!("quarantine-task-dog") } else { tr!("quarantine-task-survivors") }
    } else if state.sources.iter().all(|source| state.is_hidden(source.at)) {
        tr!("quarantine-task-doors")
    } else if state.sources.iter().any(|it| !state.is_hidden(it.at) && state.is_guarded(it)) {
        tr!("quarantine-task-boss")
    } else if has_extinguisher(state) {
        tr!("quarantine-task-sources")
    } else {
        tr!("quarantine-task-extinguisher")
    }
}

/// Shows an officer's note in a corner, with a bar of their health over it.
fn show_officer(ui: &Ui, officer: &Officer, corner: Align2) {
    let at = corner.pos_in_rect(&notes_area(ui));
    let text_tint = if officer.is_standing() { BRIGHT } else { DIM };
    // Each officer's note keeps to its own half of the view.
    let width = (notes_area(ui).width() / 2.0 - 22.0).min(300.0);
    let panel = note(ui, at, corner, describe_officer(officer), text_tint, width);

    let strip =
        Rect::from_min_max(panel.left_top() + vec2(2.0, -12.0), panel.right_top() - vec2(2.0, 4.0));
    let share = officer.health as f32 / Officer::MAX_HEALTH as f32;
    let uniform = to_color32(uniform_colour(officer.character.index()));
    bar(ui, strip, share, if officer.health <= LOW_HEALTH { RED } else { uniform });
}

/// Returns an officer's name and health, and a line for each thing that they carry.
fn describe_officer(officer: &Officer) -> String {
    let gun = officer.character.gun();
    let mut lines = vec![
        format!("{}  {}", officer.character.name(), officer.health),
        tr!("quarantine-shots-left", gun = gun.name, count = officer.rounds / gun.cost),
    ];
    if let Some(prop) = officer.prop {
        lines.push(tr!("quarantine-blows-left", prop = prop.kind.name(), count = prop.blows_left));
    }
    if let Some(foam) = officer.foam {
        lines.push(tr!("quarantine-foam-left", percent = foam * 100 / Officer::MAX_FOAM));
    }
    lines.join("\n")
}
