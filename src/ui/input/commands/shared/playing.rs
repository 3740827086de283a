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
        CommandInfo::new(Group::Timeline, "play-pause", "Play or pause")
            .keys("F6")
            .also_while_typing(),
    ),
    Row::new(
        Command::StepBack,
        CommandInfo::new(Group::Timeline, "step-back", "Step back")
            .keys("Backspace PageUp")
            .repeating(),
    ),
    Row::new(
        Command::StepForward,
        CommandInfo::new(Group::Timeline, "step-forward", "Step forward")
            .keys("PageDown")
            .repeating(),
    ),
    Row::new(
        Command::ToStart,
        CommandInfo::new(Group::Timeline, "to-start", "Go to the start").keys("Ctrl+Home"),
    ),
    Row::new(
        Command::ToEnd,
        CommandInfo::new(Group::Timeline, "to-end", "Go to the end").keys("Ctrl+End"),
    ),
];

/// The commands that start a playtest and say how it runs.
pub(super) const PLAY: &[Row] = &[
    Row::new(
        Command::Playtest,
        CommandInfo::new(Group::Play, "playtest", "Playtest").keys("F5").also_while_typing(),
    ),
    Row::new(
        Command::FullWindow,
        CommandInfo::new(Group::Play, "play-only", "Play in the full window")
            .keys("F11")
            .also_while_typing(),
    ),
    Row::new(
        Command::LoadAttempts,
        CommandInfo::new(Group::Play, "load-attempts", "Load players' attempts…"),
    ),
    Row::new(
        Command::ClearAttempts,
        CommandInfo::new(Group::Play, "clear-attempts", "Clear the attempts"),
    ),
    Row::new(Command::Restart, CommandInfo::new(Group::Play, "restart", "Restart").keys("F4")),
    Row::new(
        Command::Resume,
        CommandInfo::new(Group::Play, "resume", "Resume the last playtest").keys("Ctrl+F5"),
    ),
    Row::new(Command::NextLevel, CommandInfo::new(Group::Play, "next-level", "Next level")),
    Row::new(Command::LevelMap, CommandInfo::new(Group::Play, "level-map", "Leave the level")),
    Row::new(
        Command::EndCard,
        CommandInfo::new(Group::Play, "end-card", "Show or hide the result"),
    ),
    Row::new(Command::WatchBot, CommandInfo::new(Group::Play, "watch-bot", "Watch the bot play")),
    Row::new(
        Command::LiveVerdict,
        CommandInfo::new(Group::Play, "live-verdict", "Let bots judge each edit"),
    ),
    Row::new(Command::Pin, CommandInfo::new(Group::Play, "pin", "Pin this game").keys("Ctrl+P")),
    Row::new(Command::RealTime, CommandInfo::new(Group::Play, "real-time", "Real time").keys("F7")),
    Row::new(
        Command::Mute,
        CommandInfo::new(Group::Play, "mute", "Mute").keys("Ctrl+M").also_in_console(),
    ),
    Row::new(
        Command::PauseMenu,
        CommandInfo::new(Group::Play, "pause-menu", "Pause menu").keys("F10").also_while_typing(),
    ),
];

/// The commands that open the console and its pages.
pub(super) const GAMES: &[Row] = &[
    Row::new(
        Command::Console,
        CommandInfo::new(Group::Games, "console", "Games console…")
            .keys("Ctrl+J")
            .also_while_typing(),
    ),
    Row::new(Command::Records, CommandInfo::new(Group::Games, "records", "Records…")),
    Row::new(Command::Statistics, CommandInfo::new(Group::Games, "statistics", "Statistics…")),
    Row::new(Command::Players, CommandInfo::new(Group::Games, "players", "Players…")),
    Row::new(
        Command::HowToPlay,
        CommandInfo::new(Group::Games, "how-to-play", "How to play…").keys("Shift+F1"),
    ),
];

/// The first player's extra buttons.
pub(super) const PLAYERS: &[Row] = &[
    Row::new(
        Command::ExtraButton(ExtraButton::TurnLeft),
        CommandInfo::new(Group::Players, "turn-left", "Player 1: turn anticlockwise").keys("Z"),
    ),
    Row::new(
        Command::ExtraButton(ExtraButton::TurnRight),
        CommandInfo::new(Group::Players, "turn-right", "Player 1: turn clockwise").keys("X"),
    ),
    Row::new(
        Command::ExtraButton(ExtraButton::HalfTurn),
        CommandInfo::new(Group::Players, "half-turn", "Player 1: half turn").keys("V"),
    ),
    Row::new(
        Command::ExtraButton(ExtraButton::Hold),
        CommandInfo::new(Group::Players, "hold", "Player 1: hold").keys("C"),
    ),
];
