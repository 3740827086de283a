//! How the console and the pause menu describe Blocks, and the options that they offer.

use std::ops::RangeInclusive;

use super::{paint::ACCENT, repeat::AutoRepeat, settings::BlocksSettings, statistics::Page};
use crate::{
    engine::{Game, TICKS_PER_SECOND},
    games::blocks::rules::Blocks,
    ui::{
        cartridge::{Cartridge, Contest, Dial},
        input::{
            commands::{Command, Control, Spare},
            keymap::Keymap,
        },
    },
};

/// The description of Blocks.
pub(super) const INFO: &Cartridge = &Cartridge {
    id: Blocks::ID,
    title: "Blocks",
    tagline: "Fill a row and it is gone. Your statistics are for ever.",
    colour: ACCENT,
    cover: "Excavation",
    contest: Contest::Scores,
    goal: "Fit the falling pieces into full rows, which vanish. Four at once pay best. \
           The classic rules have no hold, no shadow and no hard drop.",
    controls,
    dials: &[REPEAT_DELAY, REPEAT_INTERVAL],
    statistics: Some(|level| Box::new(Page::new(level))),
};

/// The option for how long a key is held before it repeats.
const REPEAT_DELAY: Dial = Dial {
    name: "Repeat after",
    value: |settings| as_milliseconds(settings.game::<BlocksSettings>().repeat.delay),
    turn: |settings, by| {
        let repeat = &mut settings.game_mut::<BlocksSettings>().repeat;
        repeat.delay = add_within(repeat.delay, by, AutoRepeat::DELAYS);
    },
};

/// The option for the time between a held key's repeats.
const REPEAT_INTERVAL: Dial = Dial {
    name: "Repeat every",
    value: |settings| as_milliseconds(settings.game::<BlocksSettings>().repeat.interval),
    turn: |settings, by| {
        let repeat = &mut settings.game_mut::<BlocksSettings>().repeat;
        repeat.interval = add_within(repeat.interval, by, AutoRepeat::INTERVALS);
    },
};

/// Returns the game's keys, each with what it does.
fn controls(keymap: &Keymap) -> Vec<(String, &'static str)> {
    let [up, left, down, right, fire, _] =
        Control::ALL.map(|control| keymap.hint(Command::Player(0, control)));
    let [anticlockwise, clockwise, hold] =
        Spare::ALL.map(|button| keymap.hint(Command::Spare(button)));
    vec![
        (format!("{left} {right}"), "Move"),
        (format!("{up} {clockwise} / {anticlockwise}"), "Turn clockwise / the other way"),
        (format!("{down} / {fire}"), "Soft drop / hard drop"),
        (hold, "Hold the piece for later"),
        (keymap.hint(Command::StepBack), "Rewind"),
    ]
}

/// Writes a number of steps as a time, such as `166 ms`.
fn as_milliseconds(steps: u32) -> String {
    format!("{} ms", steps * 1000 / TICKS_PER_SECOND)
}

/// Returns a sum, stopping at the ends of a range.
fn add_within(value: u32, change: i32, range: RangeInclusive<u32>) -> u32 {
    value.saturating_add_signed(change).clamp(*range.start(), *range.end())
}
