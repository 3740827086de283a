//! Over a floor: each officer's health and arms, what is left to do, and which way it lies.

use egui::{Align2, Color32, Pos2, Rect, Ui, vec2};

use super::QuarantineUi;
use crate::{
    engine::{
        Vector,
        wording::{excerpt, grouped},
    },
    games::quarantine::rules::{Breed, Officer, Role, State, Thing},
    picture::people::{GLOW, uniform},
    ui::{
        arcade::hud::{RED, bar, note, pointer},
        document::GameUi,
        retro::{BRIGHT, DIM},
        shapes::colour,
    },
};

const GREEN: Color32 = QuarantineUi::CARTRIDGE.colour;

fn officer(ui: &Ui, at: Pos2, align: Align2, one: &Officer) {
    let gun = one.character.gun();
    let prop = one
        .prop
        .map(|(prop, blows)| format!("\n{}: {blows} blows", prop.weapon().0.name))
        .unwrap_or_default();
    let foam = one
        .foam
        .map(|foam| format!("\nExtinguisher: {}%", foam * 100 / Officer::MAX_FOAM))
        .unwrap_or_default();
    let text = format!(
        "{}  {}\n{}: {} shots{prop}{foam}",
        one.character.name(),
        one.health,
        gun.name,
        one.rounds / gun.cost
    );
    let rect = note(ui, at, align, text, if one.is_standing() { BRIGHT } else { DIM }, 300.0);
    let tint = if one.health <= 30 { RED } else { colour(uniform(one.character as usize)) };
    bar(
        ui,
        Rect::from_min_max(rect.left_top() + vec2(2.0, -12.0), rect.right_top() - vec2(2.0, 4.0)),
        one.health as f32 / Officer::MAX_HEALTH as f32,
        tint,
    );
}

/// `place` is from the floor to the screen.
pub(super) fn show(
    ui: &Ui,
    rect: Rect,
    state: &State,
    earlier_score: u32,
    shows_clue: bool,
    place: &dyn Fn(Vector) -> Pos2,
) {
    let (inner, layout) = (rect.shrink(10.0), &state.level.layout);
    let lying = |wanted: Thing| layout.cells_with(move |thing| *thing == wanted);
    let (boss, has_foam) = (state.boss(), state.officers.iter().any(|one| one.foam.is_some()));
    let mut marks: Vec<(Vector, Color32)> = state
        .waiting
        .iter()
        .map(|one| (one.at, GREEN))
        .chain(state.sources.iter().map(|one| (one.at, colour(GLOW))))
        .collect();
    marks.extend(
        lying(Thing::Extinguisher)
            .filter(|cell| !has_foam && state.supplies.contains(cell))
            .map(|cell| (cell.middle(), RED)),
    );
    marks.extend(
        lying(Thing::Exit).filter(|_| state.is_cleared()).map(|cell| (cell.middle(), BRIGHT)),
    );
    marks.into_iter().for_each(|(at, tint)| pointer(ui, rect, place(at), tint));
    for one in state.waiting.iter().filter(|one| one.health < 60) {
        bar(
            ui,
            Rect::from_center_size(place(one.at) - vec2(0.0, 40.0), vec2(36.0, 4.0)),
            one.health as f32 / 60.0,
            RED,
        );
    }

    let task = match () {
        () if state.is_cleared() => "Cleared: go back to the janitor",
        () if state.sources.is_empty() && state.waiting.iter().all(|one| one.role == Role::Dog) => {
            "Fetch the dog"
        }
        () if boss.is_some() && state.sources.iter().any(|source| source.is_great) => {
            "The great source burns while the boss lives"
        }
        () if !has_foam && !state.sources.is_empty() => "Find an extinguisher",
        () if !state.sources.is_empty() => "Put out the burning lights",
        () => "Find more survivors",
    };
    let figures = format!(
        "Rescued {} of {} · sources {} · score {}",
        state.rescued.len(),
        state.level.quota,
        state.sources.len(),
        grouped(earlier_score.saturating_add(state.score) as usize)
    );
    let panel = note(
        ui,
        inner.min,
        Align2::LEFT_TOP,
        format!(
            "{figures}\n{task}{}",
            boss.map_or(String::new(), |boss| format!("\nThe boss: {}", boss.health))
        ),
        if state.is_cleared() { GREEN } else { BRIGHT },
        inner.width() - 100.0,
    );
    if let Some(boss) = boss {
        bar(
            ui,
            Rect::from_min_size(
                panel.left_bottom() + vec2(2.0, 6.0),
                vec2(panel.width() - 4.0, 8.0),
            ),
            boss.health as f32 / Breed::Boss.health(state.level.menace) as f32,
            colour(GLOW),
        );
    }
    for (one, align) in state.officers.iter().zip([Align2::LEFT_BOTTOM, Align2::RIGHT_BOTTOM]) {
        officer(ui, align.pos_in_rect(&inner), align, one);
    }
    if let Some((role, clue)) = state.clues().last().filter(|_| shows_clue) {
        note(
            ui,
            inner.center_bottom(),
            Align2::CENTER_BOTTOM,
            format!("{}: {}", role.name(), excerpt(clue, 200)),
            GREEN,
            (inner.width() - 520.0).max(220.0),
        );
    }
}
