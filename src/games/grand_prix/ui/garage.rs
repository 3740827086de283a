//! The *garage*: the menu before a race, where the cars, their tyres and downforce, and the driver
//! of the second car (the *rival*) are chosen.

use egui::{Key, Ui};
use strum::VariantArray;

use super::{
    palette::ACCENT,
    settings::{Garage, Rival},
};
use crate::{
    games::grand_prix::rules::{Chassis, Downforce, Tyres},
    profile::Settings,
    ui::{
        game_info::{GameOption, cycle, menu_with_options},
        retro::{self, Item, Menu},
    },
};

/// The width of the menu, in points.
const WIDTH: f32 = 480.0;
/// The advice on the rows that have none of their own.
const GENERAL_ADVICE: &str = "Brake where the line is red and has bars.";

/// The option that shows or hides the racing line. The pause menu offers it too.
pub(super) const RACING_LINE: GameOption = GameOption {
    name: "Racing line",
    value: |settings| if Garage::of(settings).hides_line { "off" } else { "on" }.into(),
    adjust: |settings, _| {
        let garage = Garage::of_mut(settings);
        garage.hides_line = !garage.hides_line;
    },
};

/// The rows below "Start the race", from the top.
static ROWS: [Row; 8] = [
    chassis_row::<0>("Car"),
    tyres_row::<0>("Tyres"),
    downforce_row::<0>("Downforce"),
    Row { option: RACING_LINE, advice: |_| GENERAL_ADVICE.into() },
    rival_row(),
    chassis_row::<1>("Rival's car"),
    tyres_row::<1>("Rival's tyres"),
    downforce_row::<1>("Rival's downforce"),
];
/// The number of rows that are shown when there is no rival's car to set up.
const ROWS_WITHOUT_RIVAL: usize = 5;

/// The ways out of the garage.
#[derive(Clone, Copy)]
pub(super) enum Exit {
    StartRace,
    Cancel,
}

/// A row of the menu: an option, and advice about it.
struct Row {
    option: GameOption,
    /// Returns the advice that is shown while the row is selected.
    advice: fn(Garage) -> String,
}

/// Shows the garage. Returns how it was left, if it was left in this frame.
pub(super) fn show(ui: &Ui, menu: &mut Menu, settings: &mut Settings) -> Option<Exit> {
    retro::popup(ui, "Garage", WIDTH, ACCENT, |ui| {
        let garage = Garage::of(settings);
        let items = vec![Item::new("Start the race", Exit::StartRace)];
        let selected_row = menu.selected.checked_sub(items.len()).and_then(|row| ROWS.get(row));
        let advice = match selected_row {
            Some(row) => (row.advice)(garage),
            None => GENERAL_ADVICE.into(),
        };
        retro::text(ui, advice, retro::DIM);

        let rows = if garage.rival == Rival::Nobody { &ROWS[..ROWS_WITHOUT_RIVAL] } else { &ROWS };
        let options: Vec<&GameOption> = rows.iter().map(|row| &row.option).collect();
        let chosen = menu_with_options(ui, menu, ACCENT, settings, items, &options);
        let is_cancelled = retro::take_presses(ui, Key::Escape) > 0;
        chosen.or(is_cancelled.then_some(Exit::Cancel))
    })
}

/// Returns the row that chooses the model of the car with the index `CAR`.
const fn chassis_row<const CAR: usize>(name: &'static str) -> Row {
    let option = GameOption {
        name,
        value: |settings| Garage::of(settings).entries[CAR].chassis.to_string(),
        adjust: |settings, by| {
            cycle(&mut Garage::of_mut(settings).entries[CAR].chassis, Chassis::VARIANTS, by);
        },
    };
    Row {
        option,
        advice: |garage| format!("It has {}.", garage.entries[CAR].chassis.description()),
    }
}

/// Returns the row that chooses the tyres of the car with the index `CAR`.
const fn tyres_row<const CAR: usize>(name: &'static str) -> Row {
    let option = GameOption {
        name,
        value: |settings| Garage::of(settings).entries[CAR].tyres.to_string(),
        adjust: |settings, by| {
            cycle(&mut Garage::of_mut(settings).entries[CAR].tyres, Tyres::VARIANTS, by);
        },
    };
    Row { option, advice: |_| "Softer tyres grip more, and wear sooner.".into() }
}

/// Returns the row that chooses the downforce of the car with the index `CAR`.
const fn downforce_row<const CAR: usize>(name: &'static str) -> Row {
    let option = GameOption {
        name,
        value: |settings| Garage::of(settings).entries[CAR].downforce.to_string(),
        adjust: |settings, by| {
            cycle(&mut Garage::of_mut(settings).entries[CAR].downforce, Downforce::VARIANTS, by);
        },
    };
    Row { option, advice: |_| "More is quicker in corners, and slower on straights.".into() }
}

/// Returns the row that chooses who drives the second car.
const fn rival_row() -> Row {
    let option = GameOption {
        name: "Against",
        value: |settings| Garage::of(settings).rival.label().into(),
        adjust: |settings, by| cycle(&mut Garage::of_mut(settings).rival, Rival::VARIANTS, by),
    };
    let advice = |garage: Garage| {
        if garage.rival.is_person() {
            "Player 2 drives the blue car, with W, A, S and D.".into()
        } else {
            "You drive the red car.".into()
        }
    };
    Row { option, advice }
}
