//! Before a race: the cars, their set-ups and the rival.

use egui::{Key, Ui};

use super::{
    GrandPrixUi,
    settings::{GrandPrixSettings, Rival},
};
use crate::{
    games::grand_prix::rules::{Chassis, Downforce, Tyres},
    profile::Settings,
    ui::{
        cartridge::{Dial, cycle, dial_menu},
        document::GameUi,
        retro::{self, Item, Menu},
    },
};

pub(super) const RACING_LINE: Dial = Dial {
    name: "Racing line",
    value: |settings| {
        if settings.game::<GrandPrixSettings>().garage.hides_line { "off" } else { "on" }.into()
    },
    turn: |settings, _| settings.game_mut::<GrandPrixSettings>().garage.hides_line ^= true,
};

const RIVAL: Dial = Dial {
    name: "Against",
    value: |settings| {
        ["the clock", "the bot", "a friend, one camera", "a friend, split screen"]
            [settings.game::<GrandPrixSettings>().garage.rival as usize]
            .into()
    },
    turn: |settings, by| {
        cycle(&mut settings.game_mut::<GrandPrixSettings>().garage.rival, &Rival::ALL, by)
    },
};

const fn set_up<const CAR: usize>([chassis, tyres, downforce]: [&'static str; 3]) -> [Dial; 3] {
    [
        Dial {
            name: chassis,
            value: |settings| {
                format!("{:?}", settings.game::<GrandPrixSettings>().garage.entries[CAR].chassis)
            },
            turn: |settings, by| {
                cycle(
                    &mut settings.game_mut::<GrandPrixSettings>().garage.entries[CAR].chassis,
                    &Chassis::ALL,
                    by,
                )
            },
        },
        Dial {
            name: tyres,
            value: |settings| {
                format!("{:?}", settings.game::<GrandPrixSettings>().garage.entries[CAR].tyres)
            },
            turn: |settings, by| {
                cycle(
                    &mut settings.game_mut::<GrandPrixSettings>().garage.entries[CAR].tyres,
                    &Tyres::ALL,
                    by,
                )
            },
        },
        Dial {
            name: downforce,
            value: |settings| {
                format!("{:?}", settings.game::<GrandPrixSettings>().garage.entries[CAR].downforce)
            },
            turn: |settings, by| {
                cycle(
                    &mut settings.game_mut::<GrandPrixSettings>().garage.entries[CAR].downforce,
                    &Downforce::ALL,
                    by,
                )
            },
        },
    ]
}

static OWN: [Dial; 3] = set_up::<0>(["Car", "Tyres", "Downforce"]);
static THEIRS: [Dial; 3] = set_up::<1>(["Rival's car", "Rival's tyres", "Rival's downforce"]);

/// Once it is left, gives whether to race.
pub(super) fn show(ui: &Ui, menu: &mut Menu, settings: &mut Settings) -> Option<bool> {
    let colour = GrandPrixUi::CARTRIDGE.colour;
    retro::popup(ui, "Garage", 480.0, colour, |ui| {
        let theirs = THEIRS
            .iter()
            .filter(|_| settings.game::<GrandPrixSettings>().garage.rival != Rival::Nobody);
        let dials: Vec<&Dial> = OWN.iter().chain([&RACING_LINE, &RIVAL]).chain(theirs).collect();
        let advice = match menu.selected {
            row @ (1 | 6) => {
                format!(
                    "It has {}.",
                    settings.game::<GrandPrixSettings>().garage.entries[row / 6]
                        .chassis
                        .description()
                )
            }
            2 | 7 => "Softer tyres grip more, and wear sooner.".into(),
            3 | 8 => "More is quicker in corners, and slower on straights.".into(),
            5 if settings.game::<GrandPrixSettings>().garage.rival.is_person() => {
                "Player 2 drives the blue car, with W, A, S and D.".into()
            }
            5 => "You drive the red car.".into(),
            _ => "Brake where the line is red and has bars.".into(),
        };
        retro::text(ui, advice, retro::DIM);
        let chosen =
            dial_menu(ui, menu, colour, settings, vec![Item::new("Start the race", true)], &dials);
        chosen.or((retro::pressed(ui, Key::Escape) > 0).then_some(false))
    })
}
