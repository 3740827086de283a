//! The garage's rows: what each shows and advises, and how it is changed.
//!
//! The *rival* is the driver of the second car.

use std::num::NonZeroU8;

use strum::VariantArray;

use crate::{
    games::grand_prix::{
        analysis::IdealLap,
        rules::{Chassis, Downforce, RuleSet, Tyres},
        ui::{
            drivers::second_player_name,
            settings::{BotSkill, Garage, Rival},
        },
    },
    profile::{Settings, records::Player},
    ui::game_info::{GameOption, cycle},
};

/// The lengths of race that are offered, besides the track's own.
const LAP_CHOICES: [u8; 9] = [1, 2, 3, 5, 8, 10, 15, 20, 30];

/// The option that shows or hides the racing line. The pause menu offers it too.
pub(crate) const RACING_LINE: GameOption = GameOption {
    name: phrase!("grand-prix-racing-line"),
    value: |settings| {
        if Garage::of(settings).hides_line {
            tr!("grand-prix-racing-line-off")
        } else {
            tr!("grand-prix-racing-line-on")
        }
        .into()
    },
    adjust: |settings, _| {
        let garage = Garage::of_mut(settings);
        garage.hides_line = !garage.hides_line;
    },
};

/// What the garage knows of the coming race, besides the settings.
pub(crate) struct Briefing<'a> {
    pub lap: &'a IdealLap,
    /// The number of laps that the track's level has.
    pub own_laps: usize,
    /// Whether the race is a level of a pack, whose laps cannot be changed.
    pub is_in_pack: bool,
    /// The registered players.
    pub players: &'a [Player],
}

impl Briefing<'_> {
    /// Returns the number of laps that the race will have.
    pub(super) fn laps(&self, garage: Garage) -> usize {
        garage.grid(self.is_in_pack).laps.map_or(self.own_laps, |laps| laps.get().into())
    }

    /// Returns advice on some tyres.
    fn tyre_advice(&self, tyres: Tyres) -> String {
        if self.lap.track.rules == RuleSet::Classic {
            return tr!("grand-prix-advice-classic-tyres").into();
        }
        tr!(
            "grand-prix-advice-tyres",
            tyres = tyres.keyword(),
            laps = self.lap.laps_before_fading(tyres)
        )
    }
}

/// A row of the garage. An index in one is that of a car.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Row {
    Start,
    Chassis(usize),
    Tyres(usize),
    Downforce(usize),
    Laps,
    RacingLine,
    Against,
    BotSkill,
    SecondPlayer,
}

impl Row {
    /// Returns the rows that apply, from the top.
    pub fn all(garage: Garage, briefing: &Briefing<'_>) -> Vec<Self> {
        let set_up = |car| [Self::Chassis(car), Self::Tyres(car), Self::Downforce(car)];
        let mut rows = vec![Self::Start];
        rows.extend(set_up(0));
        if !briefing.is_in_pack {
            rows.push(Self::Laps);
        }
        rows.extend([Self::RacingLine, Self::Against]);
        if garage.rival != Rival::Nobody {
            rows.push(if garage.rival.is_person() { Self::SecondPlayer } else { Self::BotSkill });
            rows.extend(set_up(1));
        }
        rows
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Start => tr!("grand-prix-garage-start"),
            Self::Chassis(0) => tr!("grand-prix-garage-car"),
            Self::Chassis(_) => tr!("grand-prix-garage-rival-car"),
            Self::Tyres(0) => tr!("grand-prix-garage-tyres"),
            Self::Tyres(_) => tr!("grand-prix-garage-rival-tyres"),
            Self::Downforce(0) => tr!("grand-prix-garage-downforce"),
            Self::Downforce(_) => tr!("grand-prix-garage-rival-downforce"),
            Self::Laps => tr!("grand-prix-garage-laps"),
            Self::RacingLine => RACING_LINE.name.text(),
            Self::Against => tr!("grand-prix-garage-against"),
            Self::BotSkill => tr!("grand-prix-garage-skill"),
            Self::SecondPlayer => tr!("grand-prix-garage-name"),
        }
    }

    /// Returns what the row is set to, if it is a setting.
    pub fn value(self, settings: &Settings, briefing: &Briefing<'_>) -> Option<String> {
        let garage = Garage::of(settings);
        Some(match self {
            Self::Start => return None,
            Self::Chassis(car) => garage.entries[car].chassis.label().into(),
            Self::Tyres(car) => garage.entries[car].tyres.label().into(),
            Self::Downforce(car) => garage.entries[car].downforce.label().into(),
            Self::Laps if garage.laps.is_none() => {
                tr!("grand-prix-garage-own-laps", laps = briefing.own_laps)
            }
            Self::Laps => briefing.laps(garage).to_string(),
            Self::RacingLine => (RACING_LINE.value)(settings),
            Self::Against => garage.rival.label().into(),
            Self::BotSkill => garage.bot.label().into(),
            Self::SecondPlayer => second_player_name(settings, briefing.players),
        })
    }

    /// Returns the advice that is shown while the row is selected.
    pub fn advice(self, garage: Garage, briefing: &Briefing<'_>) -> String {
        match self {
            Self::Start => tr!("grand-prix-advice-start").into(),
            Self::Chassis(car) => garage.entries[car].chassis.description().into(),
            Self::Tyres(car) => briefing.tyre_advice(garage.entries[car].tyres),
            Self::Downforce(_) => tr!("grand-prix-advice-downforce").into(),
            Self::Laps => tr!("grand-prix-advice-laps").into(),
            Self::RacingLine => tr!("grand-prix-advice-line").into(),
            Self::Against if garage.rival.is_person() => tr!("grand-prix-advice-second").into(),
            Self::Against => tr!("grand-prix-advice-first").into(),
            Self::BotSkill => garage.bot.description().into(),
            Self::SecondPlayer => tr!("grand-prix-advice-name").into(),
        }
    }

    /// Moves the row's setting to its next value if `by` is positive, or else to the one before.
    pub fn adjust(self, settings: &mut Settings, briefing: &Briefing<'_>, by: i32) {
        let first_player = settings.player;
        let garage = Garage::of_mut(settings);
        match self {
            Self::Start => {}
            Self::Chassis(car) => cycle(&mut garage.entries[car].chassis, Chassis::VARIANTS, by),
            Self::Tyres(car) => cycle(&mut garage.entries[car].tyres, Tyres::VARIANTS, by),
            Self::Downforce(car) => {
                cycle(&mut garage.entries[car].downforce, Downforce::VARIANTS, by);
            }
            Self::Laps => cycle(&mut garage.laps, &lap_choices(briefing.own_laps), by),
            Self::RacingLine => (RACING_LINE.adjust)(settings, by),
            Self::Against => cycle(&mut garage.rival, Rival::VARIANTS, by),
            Self::BotSkill => cycle(&mut garage.bot, BotSkill::VARIANTS, by),
            Self::SecondPlayer => {
                let registered = briefing.players.iter().map(|player| Some(player.id));
                let mut choices = vec![None];
                choices.extend(registered.filter(|&id| id != first_player));
                cycle(&mut garage.second_player, &choices, by);
            }
        }
    }
}

/// Returns the lengths of race in rising order, with `None` standing for the track's own.
fn lap_choices(own_laps: usize) -> Vec<Option<NonZeroU8>> {
    let mut choices: Vec<_> = LAP_CHOICES.into_iter().map(NonZeroU8::new).collect();
    choices.insert(LAP_CHOICES.partition_point(|&laps| usize::from(laps) < own_laps), None);
    choices.retain(|laps| laps.is_none_or(|laps| usize::from(laps.get()) != own_laps));
    choices
}
