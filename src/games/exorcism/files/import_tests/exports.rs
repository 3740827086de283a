//! Exported levels, read back whole, edited by hand or damaged.

use proptest::prelude::*;
use strum::VariantArray;

use super::{ldtk::ldtk_level, *};
use crate::{
    formats::{
        LevelFormat,
        export::{self, Format},
    },
    games::exorcism::rules::{Goal, Look, Pin, State, tests::any_game},
    grid::tests::seeded_config,
};

/// Returns the file that a level is exported as.
pub(super) fn exported(level: &Level, format: Format) -> Vec<u8> {
    export::game::<Exorcism>(level, &[], format).unwrap().bytes
}

proptest! {
    #![proptest_config(seeded_config(64))]

    #[test]
    fn an_export_comes_back(
        (mut level, inputs) in any_game(),
        words in "(\\PC|[<>&\"\\\\\r\n\t\0 \u{ffff}]){0,24}",
        bare: bool,
        goal in prop::option::of((1..4usize, prop::option::of(Goal::PARS))),
        look in prop::option::of(prop::sample::select(Look::VARIANTS)),
    ) {
        level.look = look;
        level.goal = goal.map(|(rounds, par)| Goal { rounds, par });
        level.pins = [Pin::new(words.clone(), &State::new(&level).unwrap(), &inputs)].into();
        level.name = words.as_str().into();
        level.notes = words.as_str().into();
        for guard in &mut level.guards {
            guard.script = format!("{}{}", guard.script, words.repeat(3)).into();
        }
        level.script = words.into();
        level.spawns[0].at = Cell::new(i32::MIN, i32::MAX);
        if bare {
            level.ghost = None;
            level.spawns = Vec::new();
        }
        for &format in Exorcism::FORMATS {
            let back = read(exported(&level, format)).unwrap().level;
            prop_assert_eq!(&back.room, &level.room, "{}", format.extension());
            if matches!(format, Format::Ron | Format::Tmx | Format::Tmj | Format::Json) {
                prop_assert_eq!(&back, &level, "{}", format.extension());
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded_config(600))]

    #[test]
    fn a_damaged_file_is_read_or_refused(
        kind in 0..9usize,
        cuts in prop::collection::vec(
            (any::<prop::sample::Index>(), 0..9usize, "[ -~\n]{0,3}|-9{12}|1e999"),
            1..4,
        ),
    ) {
        // LDtk is read but not written, so it comes after the formats that are exported.
        let mut bytes = match Exorcism::FORMATS.get(kind) {
            Some(&format) => exported(&Level::starter(), format),
            None => ldtk_level("A").to_string().into_bytes(),
        };
        for (at, length, junk) in cuts {
            let at = at.index(bytes.len());
            bytes.splice(at..(at + length).min(bytes.len()), junk.bytes());
        }
        match read(&bytes) {
            Ok(Imported { level, .. }) => {
                prop_assert_eq!(Level::from_ron(&level.to_ron()), Ok(level));
            }
            Err(message) => prop_assert!((8..2000).contains(&message.len()), "{}", message),
        }
    }
}

/// Returns a level whose name has the slips that are mended outside strings.
fn level_with_slips_in_its_name() -> Level {
    Level { name: "a,]\u{a0}//\"".into(), ..Level::starter() }
}

#[test]
fn slips_of_hand_editing_are_forgiven_in_json() {
    let level = level_with_slips_in_its_name();
    let json = String::from_utf8(exported(&level, Format::Json)).unwrap();
    let slipped =
        json.replace("\n  ]", ", // the last\n  ]").replace("\n}", ",\n}").replace(": ", ":\u{a0}");
    assert_eq!(read(slipped).unwrap().level, level);
}

#[test]
fn no_break_spaces_are_forgiven_in_ron() {
    let level = level_with_slips_in_its_name();
    assert_eq!(read(level.to_ron().replace(": ", ":\u{a0}")).unwrap().level, level);
}
