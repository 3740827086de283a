//! The shared commands for playing a game.
//!
//! Each `CommandInfo::new` takes a group, the id in the settings file and a label. `keys` takes the
//! default shortcuts, separated by spaces. `repeating` lets a held key repeat the command.
//! `also_while_typing` lets its key work in a text field, and `also_in_console` on the console, the
//! screen from which games are chosen.

use super::row::Row;
use crate::ui::input::{
    command_info::{CommandInfo, Group},
    commands::{Command, ExtraButton},
};

/// The commands that move through a game.
pub(super) const TIMELINE: &[Row] = &[
    Row::new(
        Command::PlayPause,
        CommandInfo::new(Group::Timeline, "play-pause", phrase!("command-play-pause"))
            .keys("F6")
            .also_while_typing(),
    ),
    Row::new(
        Command::StepBack,
        CommandInfo::new(Group::Timeline, "step-back", phrase!("command-step-back"))
            .keys("Backspace PageUp")
            .repeating(),
    ),
    Row::new(
        Command::StepForward,
        CommandInfo::new(Group::Timeline, "step-forward", phrase!("command-step-forward"))
            .keys("PageDown")
            .repeating(),
    ),
    Row::new(
        Command::ToStart,
        CommandInfo::new(Group::Timeline, "to-start", phrase!("command-to-start"))
            .keys("Ctrl+Home"),
    ),
    Row::new(
        Command::ToEnd,
        CommandInfo::new(Group::Timeline, "to-end", phrase!("command-to-end")).keys("Ctrl+End"),
    ),
];

/// The commands that start a playtest and say how it runs.
pub(super) const PLAY: &[Row] = &[
    Row::new(
        Command::Playtest,
        CommandInfo::new(Group::Play, "playtest", phrase!("command-playtest"))
            .keys("F5")
            .also_while_typing(),
    ),
    Row::new(
        Command::FullWindow,
        CommandInfo::new(Group::Play, "play-only", phrase!("command-play-only"))
            .keys("F11")
            .also_while_typing(),
    ),
    Row::new(
        Command::LoadAttempts,
        CommandInfo::new(Group::Play, "load-attempts", phrase!("command-load-attempts")),
    ),
    Row::new(
        Command::ClearAttempts,
        CommandInfo::new(Group::Play, "clear-attempts", phrase!("command-clear-attempts")),
    ),
    Row::new(
        Command::Restart,
        CommandInfo::new(Group::Play, "restart", phrase!("command-restart")).keys("F4"),
    ),
    Row::new(
        Command::Resume,
        CommandInfo::new(Group::Play, "resume", phrase!("command-resume")).keys("Ctrl+F5"),
    ),
    Row::new(
        Command::NextLevel,
        CommandInfo::new(Group::Play, "next-level", phrase!("command-next-level")),
    ),
    Row::new(
        Command::LevelMap,
        CommandInfo::new(Group::Play, "level-map", phrase!("command-level-map")),
    ),
    Row::new(
        Command::EndCard,
        CommandInfo::new(Group::Play, "end-card", phrase!("command-end-card")),
    ),
    Row::new(
        Command::WatchBot,
        CommandInfo::new(Group::Play, "watch-bot", phrase!("command-watch-bot")),
    ),
    Row::new(
        Command::LiveVerdict,
        CommandInfo::new(Group::Play, "live-verdict", phrase!("command-live-verdict")),
    ),
    Row::new(
        Command::Pin,
        CommandInfo::new(Group::Play, "pin", phrase!("command-pin")).keys("Ctrl+P"),
    ),
    Row::new(
        Command::RealTime,
        CommandInfo::new(Group::Play, "real-time", phrase!("command-real-time")).keys("F7"),
    ),
    Row::new(
        Command::Mute,
        CommandInfo::new(Group::Play, "mute", phrase!("command-mute"))
            .keys("Ctrl+M")
            .also_in_console(),
    ),
    Row::new(
        Command::PauseMenu,
        CommandInfo::new(Group::Play, "pause-menu", phrase!("command-pause-menu"))
            .keys("F10")
            .also_while_typing(),
    ),
];

/// The commands that open the console and its pages.
pub(super) const GAMES: &[Row] = &[
    Row::new(
        Command::Console,
        CommandInfo::new(Group::Games, "console", phrase!("command-console"))
            .keys("Ctrl+J")
            .also_while_typing(),
    ),
    Row::new(
        Command::Records,
        CommandInfo::new(Group::Games, "records", phrase!("command-records")),
    ),
    Row::new(
        Command::Statistics,
        CommandInfo::new(Group::Games, "statistics", phrase!("command-statistics")),
    ),
    Row::new(
        Command::Players,
        CommandInfo::new(Group::Games, "players", phrase!("command-players")),
    ),
    Row::new(
        Command::HowToPlay,
        CommandInfo::new(Group::Games, "how-to-play", phrase!("command-how-to-play"))
            .keys("Shift+F1"),
    ),
];

/// The first player's extra buttons.
pub(super) const PLAYERS: &[Row] = &[
    Row::new(
        Command::ExtraButton(ExtraButton::TurnLeft),
        CommandInfo::new(Group::Players, "turn-left", phrase!("command-turn-left")).keys("Z"),
    ),
    Row::new(
        Command::ExtraButton(ExtraButton::TurnRight),
        CommandInfo::new(Group::Players, "turn-right", phrase!("command-turn-right")).keys("X"),
    ),
    Row::new(
        Command::ExtraButton(ExtraButton::HalfTurn),
        CommandInfo::new(Group::Players, "half-turn", phrase!("command-half-turn")).keys("V"),
    ),
    Row::new(
        Command::ExtraButton(ExtraButton::Hold),
        CommandInfo::new(Group::Players, "hold", phrase!("command-hold")).keys("C"),
    ),
];
