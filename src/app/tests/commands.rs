//! The commands of all the games together: their keys, and which of them each game shows.

use std::collections::{BTreeMap, BTreeSet};

use egui_kittest::kittest::Queryable;

use super::driver::Driver;
use crate::{
    app::catalogue::{entries, listings},
    ui::input::{
        commands::{Command, CommandEntry, MenuSlot, shared_entries},
        keymap::{Chord, Keymap},
    },
};

/// Returns the keymap of a first start.
fn default_keymap() -> Keymap {
    Keymap::new(entries(), &BTreeMap::new())
}

/// Returns the manual's table of the default keys of some commands, or nothing if none has a key.
fn key_table<'a>(title: &str, listed: impl Iterator<Item = &'a CommandEntry>) -> String {
    let keymap = default_keymap();
    let mut rows = String::new();
    for entry in listed.filter(|entry| !entry.default_keys.is_empty()) {
        let keys: Vec<String> = keymap.chords(entry.command).map(Chord::label).collect();
        let keys = keys.join(" or ").replace("Cmd", "Ctrl");
        rows += &format!("| {} | {keys} |\n", entry.label.text().trim_end_matches('…'));
    }
    if rows.is_empty() {
        rows
    } else {
        format!("\n## {title}\n\n| Command | Keys |\n|---|---|\n{rows}")
    }
}

#[test]
fn the_manual_lists_every_default_key() {
    let mut tables = String::new();
    for group in shared_entries().chunk_by(|a, b| a.group == b.group) {
        tables += &key_table(group[0].group.title(), group.iter());
    }
    for game in listings() {
        let own = (game.commands)();
        tables += &key_table(
            game.info.title.text(),
            entries().iter().filter(|entry| own.contains(&entry.command)),
        );
    }
    let manual = include_str!("../../../docs/shortcuts.md");
    assert!(manual.ends_with(&tables), "it should end:\n{tables}");
}

#[test]
fn every_default_key_is_a_real_key_that_is_stored_as_it_is_read() {
    let keymap = default_keymap();
    for entry in entries() {
        let chords: Vec<Chord> = keymap.chords(entry.command).collect();
        assert_eq!(chords.len(), entry.default_keys.split_whitespace().count(), "{}", entry.id);
        for chord in chords {
            assert_eq!(Chord::parse(&chord.stored_name()), Some(chord));
        }
    }
}

#[test]
fn no_default_key_runs_commands_with_different_ids() {
    let keymap = default_keymap();
    let mut owners = BTreeMap::new();
    for entry in entries() {
        for chord in keymap.chords(entry.command) {
            let owner = owners
                .entry((chord.stored_name(), entry.command.is_player_key()))
                .or_insert(&entry.id);
            assert_eq!(*owner, &entry.id, "{}", chord.label());
        }
    }
}

#[test]
fn commands_share_an_id_only_across_games_and_then_have_the_same_label_and_keys() {
    for entry in entries() {
        for twin in
            entries().iter().filter(|other| other.id == entry.id && other.command != entry.command)
        {
            assert!(
                entry.command.game_command_info().is_some(),
                "{} is shared, and is used again",
                entry.id
            );
            assert_eq!((&twin.label, &twin.default_keys), (&entry.label, &entry.default_keys));
        }
    }
}

#[test]
fn every_released_command_id_is_still_known() {
    let known: BTreeSet<&str> = entries().iter().map(|entry| entry.id.as_str()).collect();
    for id in include_str!("../../../tests/cases/released-command-ids.txt").lines() {
        assert!(known.contains(id), "{id} is gone, and with it the user's keys for it");
    }
}

#[test]
fn each_game_offers_every_command_that_it_can_run() {
    for game in listings() {
        let mut app = Driver::start();
        app.command(&format!("New level of {}", game.info.title));
        for _editing_and_then_playing in 0..2 {
            let state = app.harness.state();
            assert_eq!(state.tab().info().id, game.info.id);
            for entry in entries().iter().filter(|entry| state.can(entry.command)) {
                assert!(state.offers(entry.command), "{} hides {}", game.info.id, entry.id);
            }
            app.keys("F5");
        }
    }
}

#[test]
fn the_menus_and_the_shortcut_sheet_show_no_other_games_commands() {
    let every_own: Vec<_> =
        entries().iter().filter(|entry| entry.command.game_command_info().is_some()).collect();
    for game in listings() {
        let mut app = Driver::start();
        app.command(&format!("New level of {}", game.info.title));
        let mut own: Vec<&str> = (game.commands)().into_iter().map(Command::label).collect();
        // The maps of players' attempts are left out until some are loaded.
        own.retain(|label| !label.starts_with("Where players"));
        let in_menus = |label: &str| {
            (game.commands)().into_iter().filter_map(Command::game_command_info).any(|info| {
                info.label.text() == label
                    && info.menu.is_some_and(|slot| slot != MenuSlot::Exports)
            })
        };
        let mut shown = BTreeSet::new();
        let buttons =
            |app: &Driver, label: &str| app.harness.query_all_by_label_contains(label).count();
        for menu in ["File", "Edit", "View", "Level", "Play", "Games", "Help"] {
            let before: Vec<usize> =
                every_own.iter().map(|entry| buttons(&app, &entry.label.text())).collect();
            app.open_menu(menu);
            for (entry, before) in every_own.iter().zip(before) {
                if entry.command.game_command_info().unwrap().menu.is_some()
                    && buttons(&app, &entry.label.text()) > before
                {
                    shown.insert(entry.command.label());
                }
            }
            app.keys("Escape");
        }
        let expected: BTreeSet<&str> =
            own.iter().copied().filter(|label| in_menus(label)).collect();
        assert_eq!(shown, expected, "in the menus of {}", game.info.id);

        app.keys("F1");
        for entry in &every_own {
            let is_listed =
                app.harness.query_by_label(&format!("Rebind {}", entry.label)).is_some();
            assert_eq!(
                is_listed,
                own.contains(&entry.command.label()),
                "{} in {}",
                entry.id,
                game.info.id
            );
        }
    }
}
