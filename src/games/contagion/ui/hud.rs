//! Over a city: her energy, growth and abilities, the news, and which way her hunters lie.

use egui::{Align2, Color32, Rect, Ui, vec2};

use super::{ContagionUi, HOWL, POUNCE};
use crate::{
    engine::wording::grouped,
    games::contagion::rules::{Dog, Form, State},
    picture::people::uniform,
    ui::{
        arcade::{
            follow::Framing,
            hud::{RED, bar, note, pointer},
        },
        document::GameUi,
        input::keymap::Keymap,
        retro::{BRIGHT, DIM},
        shapes::colour,
    },
};

const PURPLE: Color32 = ContagionUi::CARTRIDGE.colour;
const GREEN: Color32 = Color32::from_rgb(0x6F, 0xD6, 0x8A);
const NEWS_STEPS: u32 = 420;

fn news(state: &State, keymap: &Keymap) -> String {
    match state.dog.form {
        Form::Stray => "She is hungry, and the students have found their bicycles.".into(),
        Form::Hound => format!("A hound! {} pounces, and nothing can hurt her in the air. Somebody has called the police.", keymap.hint(POUNCE)),
        Form::Beast => format!("A beast! {} howls, which stuns and blows bullets away. The army is on its way.", keymap.hint(HOWL)),
        Form::Behemoth if state.officers_came => "Lucía, Marta, Bruno and Tomás carried her down from that roof. They have come to put it right.".into(),
        Form::Behemoth => "A behemoth! She tramples: walk through buildings, and over food.".into(),
        Form::Colossus => "A colossus! The plague rolls out from her, and nothing stands in it.".into(),
    }
}

/// A note with a bar under it. Gives the place of both.
fn gauge(ui: &Ui, at: egui::Pos2, align: Align2, text: String, share: f32, tint: Color32) -> Rect {
    let rect = note(ui, at, align, text, if share > 0.0 { BRIGHT } else { DIM }, 400.0);
    let strip =
        Rect::from_min_size(rect.left_bottom() + vec2(2.0, 2.0), vec2(rect.width() - 4.0, 8.0));
    bar(ui, strip, share, tint);
    rect.union(strip)
}

pub(super) fn show(ui: &Ui, state: &State, framing: Framing, keymap: &Keymap) {
    let (view, dog) = (ui.max_rect(), &state.dog);
    let inner = view.shrink(10.0);
    for one in &state.enemies {
        let (at, officer) = (framing.place(one.at), one.kind.officer_index());
        pointer(ui, view, at, officer.map_or(RED, |index| colour(uniform(index))));
        if officer.is_some() || one.health < one.kind.health() {
            let above = at - vec2(0.0, framing.side * if officer.is_some() { 1.7 } else { 1.0 });
            bar(
                ui,
                Rect::from_center_size(above, vec2(36.0, 4.0)),
                one.health as f32 / one.kind.health() as f32,
                RED,
            );
        }
    }
    let share = dog.energy as f32 / dog.form.max_energy() as f32;
    let text = format!("{:<26}", format!("Energy {} of {}", dog.energy, dog.form.max_energy()));
    let energy =
        gauge(ui, inner.min, Align2::LEFT_TOP, text, share, if share < 0.3 { RED } else { GREEN });
    let text = match state.officers().count() {
        0 => format!("{}, form {} of 5", dog.form.name(), dog.form as u8 + 1),
        left => format!("Officers left: {left}"),
    };
    gauge(
        ui,
        energy.left_bottom() + vec2(0.0, 8.0),
        Align2::LEFT_TOP,
        format!("{text:<26}"),
        state.growth_share().max(0.001),
        PURPLE,
    );
    let streak = if state.multiplier() > 1 {
        format!("  streak ×{}", state.multiplier())
    } else {
        String::new()
    };
    note(
        ui,
        energy.right_top() + vec2(8.0, 0.0),
        Align2::LEFT_TOP,
        format!("Score {}{streak}", grouped(state.score as usize)),
        BRIGHT,
        400.0,
    );

    let mut corner = inner.left_bottom() - vec2(0.0, 10.0);
    let abilities = [
        (Form::Hound, POUNCE, "Pounce", dog.pounce_cooldown, Dog::POUNCE_COOLDOWN),
        (Form::Beast, HOWL, "Howl", dog.howl_cooldown, Dog::HOWL_COOLDOWN),
    ];
    for (_, command, name, left, rest) in
        abilities.into_iter().filter(|(from, ..)| dog.form >= *from)
    {
        let (text, tint) =
            (format!("{} {name}", keymap.hint(command)), if left == 0 { PURPLE } else { DIM });
        corner.x =
            gauge(ui, corner, Align2::LEFT_BOTTOM, text, 1.0 - left as f32 / rest as f32, tint)
                .max
                .x
                + 8.0;
    }
    if state.ticks - state.form_began < NEWS_STEPS && state.ending.is_none() {
        note(
            ui,
            inner.center_bottom(),
            Align2::CENTER_BOTTOM,
            news(state, keymap),
            PURPLE,
            (inner.width() - 440.0).max(220.0),
        );
    }
}
