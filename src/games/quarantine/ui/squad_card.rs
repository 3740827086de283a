//! The card on which the players choose their officers.
//!
//! An *officer* is a player's character. A *campaign* is a chain of levels, and `progress` is what
//! it carried into this one. `by` is positive for the next choice, and negative for the one before.

use std::iter;

use egui::{Align2, FontId, Painter, Pos2, Rect, Ui, vec2};
use strum::VariantArray;

use super::{
    info::ACCENT,
    settings::{Mission, Progress},
};
use crate::{
    engine::{Vector, vector},
    games::quarantine::rules::Character,
    language::decimal,
    picture::people,
    profile::Settings,
    ui::{
        game_info::{GameOption, cycle, menu_with_options},
        retro::{self, BRIGHT, DIM, Item, Menu, PLATE},
        shapes,
    },
};

/// The least width of an officer's plate, in points.
const MIN_PLATE_WIDTH: f32 = 120.0;
/// The height of a row of plates, in points.
const ROW_HEIGHT: f32 = 146.0;
/// The size of the words under an officer, where they have the room.
const CAPTION_SIZE: f32 = 12.0;

/// The option that chooses the first player's officer.
const FIRST_OFFICER: GameOption = GameOption {
    name: phrase!("quarantine-player-1"),
    value: |settings| Mission::of(settings).first.name().into(),
    adjust: change_first_officer,
};

/// The option that chooses the second player's officer, or nobody.
const SECOND_OFFICER: GameOption = GameOption {
    name: phrase!("quarantine-player-2"),
    value: |settings| {
        Mission::of(settings).second.map_or(tr!("quarantine-squad-nobody"), Character::name).into()
    },
    adjust: change_second_officer,
};

/// Shows the officers, the campaign so far and the menu. Returns whether "Go in" was chosen.
pub(super) fn show(
    ui: &mut Ui,
    menu: &mut Menu,
    progress: &Progress,
    settings: &mut Settings,
) -> bool {
    show_portraits(ui, Mission::of(settings));
    if progress.has_earlier_floors() {
        let summary = tr!(
            "quarantine-squad-so-far",
            score = progress.score,
            clues = progress.notebook.len(),
            rounds = progress.spare_rounds
        );
        retro::text(ui, summary, DIM);
    }
    let items = vec![Item::new(tr!("quarantine-squad-go-in"), ())];
    menu_with_options(ui, menu, ACCENT, settings, items, &[&FIRST_OFFICER, &SECOND_OFFICER])
        .is_some()
}

/// Gives the first player the next or the previous officer whom the second has not taken.
fn change_first_officer(settings: &mut Settings, by: i32) {
    let mission = Mission::of_mut(settings);
    let choices: Vec<_> = characters_other_than(mission.second).collect();
    cycle(&mut mission.first, &choices, by);
}

/// Gives the second player the next or the previous officer whom the first has not taken, or none.
fn change_second_officer(settings: &mut Settings, by: i32) {
    let mission = Mission::of_mut(settings);
    let available = characters_other_than(Some(mission.first));
    let choices: Vec<_> = iter::once(None).chain(available.map(Some)).collect();
    cycle(&mut mission.second, &choices, by);
}

/// Returns every character but the one who is taken.
fn characters_other_than(taken: Option<Character>) -> impl Iterator<Item = Character> {
    Character::VARIANTS.iter().copied().filter(move |&character| Some(character) != taken)
}

/// Shows the officers in a row or two, with a lighter plate behind those who are chosen.
fn show_portraits(ui: &mut Ui, mission: &Mission) {
    let count = Character::VARIANTS.len();
    let is_narrow = ui.available_width() < MIN_PLATE_WIDTH * count as f32;
    let columns = if is_narrow { count.div_ceil(2) } else { count };
    let pitch = vec2(ui.available_width() / columns as f32, ROW_HEIGHT);
    let (_, whole) =
        ui.allocate_space(pitch * vec2(columns as f32, count.div_ceil(columns) as f32));
    let plate_size = pitch - vec2(6.0, 4.0);
    for (index, &character) in Character::VARIANTS.iter().enumerate() {
        let place = vec2((index % columns) as f32, (index / columns) as f32);
        let at = whole.min + (place + vec2(0.5, 0.37)) * pitch;
        let is_chosen = mission.first == character || mission.second == Some(character);
        let plate = Rect::from_center_size(at + vec2(0.0, 18.0), plate_size);
        ui.painter().rect_filled(
            plate,
            6,
            if is_chosen { DIM.gamma_multiply(0.45) } else { PLATE },
        );
        paint_portrait(ui.painter(), character, at, plate.width());
    }
}

/// Paints an officer's figure, with their name and their gun under it. The words shrink to fit
/// `width`.
fn paint_portrait(painter: &Painter, character: Character, at: Pos2, width: f32) {
    let facing = vector(0.9, 0.4);
    let figure = people::officer_shapes(character.index(), Vector::ZERO, 1.0, facing, 0.0, None);
    // The figure is drawn at 62 points to a cell.
    shapes::paint(painter, &figure, at, 62.0);
    let gun = character.gun();
    let reach = decimal(gun.reach, usize::from(gun.reach.fract() != 0.0));
    let figures = tr!("quarantine-squad-gun", damage = gun.damage, reach);
    let caption = format!("{}\n{}\n{figures}", character.name(), gun.name);
    let natural_width =
        painter.layout_no_wrap(caption.clone(), FontId::monospace(CAPTION_SIZE), BRIGHT).size().x;
    let size = (CAPTION_SIZE * width / natural_width).floor().min(CAPTION_SIZE);
    painter.text(
        at + vec2(0.0, 34.0),
        Align2::CENTER_TOP,
        caption,
        FontId::monospace(size),
        BRIGHT,
    );
}
