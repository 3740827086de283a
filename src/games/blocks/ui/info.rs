//! How the console and the pause menu describe Blocks, and the options that they offer.

use std::ops::RangeInclusive;

use strum::VariantArray;

use super::{paint::ACCENT, repeat::AutoRepeat, settings::BlocksSettings, statistics::Page};
use crate::{
    engine::{Game, TICKS_PER_SECOND},
    games::blocks::rules::{Blocks, Rules, SoftDrop},
    grid::Direction,
    ui::{
        HAS_EDITOR,
        game_info::{GameInfo, GameOption, Ranking},
        input::{
            commands::{Command, Control, ExtraButton},
            keymap::Keymap,
        },
        style::{skin::Skin, theme::rgb, trim::Trim},
    },
};

/// The description of Blocks, with the controls and the options of the modern rules.
pub(super) const INFO: &GameInfo = &GameInfo {
    id: Blocks::ID,
    title: phrase!("blocks-title"),
    tagline: phrase!("blocks-tagline"),
    colour: ACCENT,
    skin: &Skin::new(
        ACCENT,
        rgb(0x0C2422),
        Trim::Stack(&[ACCENT, rgb(0xF2C14E), rgb(0xF07F8C), rgb(0x8FA2FF)]),
    ),
    cover_level: "Excavation",
    ranking: Ranking::Scores,
    goal: phrase!("blocks-goal"),
    controls: modern_controls,
    touch_controls: &[],
    options: &[SOFT_DROP, REPEAT_DELAY, REPEAT_INTERVAL],
    statistics: if HAS_EDITOR { Some(|level| Box::new(Page::new(level))) } else { None },
};

/// The description for the classic rules, which have fewer keys and fix their timing.
const CLASSIC_INFO: &GameInfo = &GameInfo { controls: classic_controls, options: &[], ..*INFO };

/// The option for how much faster a soft drop makes a piece fall.
const SOFT_DROP: GameOption = GameOption {
    name: phrase!("blocks-soft-drop"),
    value: |settings| match settings.game::<BlocksSettings>().soft_drop.factor() {
        Some(factor) => format!("{factor}×"),
        None => tr!("blocks-instant").into(),
    },
    adjust: |settings, by| {
        let rate = &mut settings.game_mut::<BlocksSettings>().soft_drop;
        let rates = SoftDrop::VARIANTS;
        let index = rates.iter().position(|known| known == rate).unwrap_or(0);
        *rate = rates[add_within(index as u32, by, 0..=rates.len() as u32 - 1) as usize];
    },
};

/// The option for how long the left or right key is held before it repeats. The setting, and the
/// change `by` that `adjust` is given, are in steps.
const REPEAT_DELAY: GameOption = GameOption {
    name: phrase!("blocks-repeat-after"),
    value: |settings| as_milliseconds(settings.game::<BlocksSettings>().repeat.delay),
    adjust: |settings, by| {
        let repeat = &mut settings.game_mut::<BlocksSettings>().repeat;
        repeat.delay = add_within(repeat.delay, by, AutoRepeat::DELAYS);
    },
};

/// The option for the time between a held key's repeats.
const REPEAT_INTERVAL: GameOption = GameOption {
    name: phrase!("blocks-repeat-every"),
    value: |settings| match settings.game::<BlocksSettings>().repeat.interval {
        0 => tr!("blocks-instant").into(),
        steps => as_milliseconds(steps),
    },
    adjust: |settings, by| {
        let repeat = &mut settings.game_mut::<BlocksSettings>().repeat;
        repeat.interval = add_within(repeat.interval, by, AutoRepeat::INTERVALS);
    },
};

/// Returns the description of Blocks by a set of rules.
pub(super) fn info_for(rules: Rules) -> &'static GameInfo {
    match rules {
        Rules::Modern => INFO,
        Rules::Classic => CLASSIC_INFO,
    }
}

/// Returns the keys of the classic rules, each with what it does.
fn classic_controls(keymap: &Keymap) -> Vec<(String, &'static str)> {
    let down = keymap.hint(Command::Player(0, Control::Move(Direction::Down)));
    controls_with(keymap, vec![(down, tr!("blocks-soft-drop"))])
}

/// Returns the keys of the modern rules, each with what it does.
fn modern_controls(keymap: &Keymap) -> Vec<(String, &'static str)> {
    let [down, fire] = [Control::Move(Direction::Down), Control::Fire]
        .map(|control| keymap.hint(Command::Player(0, control)));
    let own = vec![
        (keymap.hint(Command::ExtraButton(ExtraButton::HalfTurn)), tr!("blocks-key-half-turn")),
        (format!("{down} / {fire}"), tr!("blocks-key-drops")),
        (keymap.hint(Command::ExtraButton(ExtraButton::Hold)), tr!("blocks-key-hold")),
    ];
    controls_with(keymap, own)
}

/// Returns the keys that both sets of rules have, with one set's `own` among them.
fn controls_with(keymap: &Keymap, own: Vec<(String, &'static str)>) -> Vec<(String, &'static str)> {
    let [up, left, right] = [Direction::Up, Direction::Left, Direction::Right]
        .map(|direction| keymap.hint(Command::Player(0, Control::Move(direction))));
    let [anticlockwise, clockwise] = [ExtraButton::TurnLeft, ExtraButton::TurnRight]
        .map(|button| keymap.hint(Command::ExtraButton(button)));
    let mut controls = vec![
        (format!("{left} {right}"), tr!("blocks-key-move")),
        (format!("{up} {clockwise} / {anticlockwise}"), tr!("blocks-key-turn")),
    ];
    controls.extend(own);
    controls.push((keymap.hint(Command::StepBack), tr!("blocks-key-rewind")));
    controls
}

/// Writes a number of steps as a time, such as `166 ms`.
fn as_milliseconds(steps: u32) -> String {
    tr!("blocks-milliseconds", count = steps * 1000 / TICKS_PER_SECOND)
}

/// Returns `value + change`, clamped to `range`.
fn add_within(value: u32, change: i32, range: RangeInclusive<u32>) -> u32 {
    value.saturating_add_signed(change).clamp(*range.start(), *range.end())
}
