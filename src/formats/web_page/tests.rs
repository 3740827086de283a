//! What a page holds, and that the built player is not out of date.

use std::{fs, io::Read};

use flate2::read::GzDecoder;
use walkdir::WalkDir;

use super::{BuiltPlayer, Bundle, SOURCE_STAMP};
use crate::{
    formats::pack::{Entry, LevelPath, Pack},
    language::Locale,
};

/// Text that would end an element, or be taken for a part of the template, if it were not escaped.
const AWKWARD: &str = "</script></title><!--<script>alert(1)</SCRIPT> {game} &amp; \u{2028}\0\"\\";

/// Returns a bundle of one level, in which every text is the same.
fn bundle_with(text: &str, path: &str) -> Bundle {
    let entries = vec![
        Entry::Chapter { title: text.into() },
        Entry::Level(LevelPath::new(path)),
        Entry::Card { text: text.into() },
    ];
    let pack = Pack { name: text.into(), author: text.into(), entries };
    Bundle { pack, levels: vec![text.into()], is_chain: false }
}

/// Returns each built player, unpacked, as text to search.
fn players() -> [String; 2] {
    [BuiltPlayer::ALL_GAMES, BuiltPlayer::FIRST_GAME].map(|player| {
        let mut bytes = Vec::new();
        GzDecoder::new(player.packed).read_to_end(&mut bytes).unwrap();
        String::from_utf8_lossy(&bytes).into_owned()
    })
}

#[test]
fn the_built_player_is_as_new_as_the_rules_and_the_formats() {
    for player in players() {
        assert!(player.contains(SOURCE_STAMP), "run web/build-player, and commit assets/web");
    }
}

#[test]
fn the_built_player_names_no_folder_of_the_machine_that_built_it() {
    for player in players() {
        for part in ["/home/", "/root/", "/Users/", ".cargo/", ".rustup/", "registry/src"] {
            assert!(!player.contains(part), "{part}");
        }
    }
}

#[test]
fn any_text_comes_back_from_a_page_as_it_was() {
    let bundle = bundle_with(AWKWARD, "Level 1");
    assert_eq!(
        Bundle::from_html(&bundle.to_html(&BuiltPlayer::FIRST_GAME).unwrap()).unwrap(),
        bundle
    );
}

#[test]
fn no_text_adds_markup_to_a_page() {
    let tags = |text| {
        bundle_with(text, "a.ron").to_html(&BuiltPlayer::FIRST_GAME).unwrap().matches('<').count()
    };
    assert_eq!(tags(AWKWARD), tags("plain"));
}

#[test]
fn a_page_has_none_of_the_packs_paths() {
    let html =
        bundle_with("plain", "drafts/secret room.ron").to_html(&BuiltPlayer::FIRST_GAME).unwrap();
    assert_eq!(html.find("secret room"), None);
}

#[test]
fn a_page_carries_the_licences_of_the_program_its_fonts_and_its_crates() {
    let html = Bundle::default().to_html(&BuiltPlayer::FIRST_GAME).unwrap();
    for words in ["Permission is hereby granted", "SIL OPEN FONT LICENSE", "egui 0.", "serde 1."] {
        assert!(html.contains(words), "{words}");
    }
}

#[test]
fn a_page_has_its_own_words_in_every_language_whichever_exports_it() {
    let export = || bundle_with("The gate", "a.ron").to_html(&BuiltPlayer::FIRST_GAME).unwrap();
    let html = export();
    for words in ["Loading…", "Cargando…", r#""title":"El portón""#, r#"<p lang="es">Para jugar"#]
    {
        assert!(html.contains(words), "{words}");
    }
    assert!(Locale::of_tag("es").unwrap().during(export) == html);
}

#[test]
fn a_pages_fonts_are_cut_to_hold_every_letter_of_its_messages() {
    let (_, rest) =
        include_str!("../../../assets/fonts/web/README.md").split_once("--unicodes=").unwrap();
    let code = |hex| u32::from_str_radix(hex, 16).unwrap();
    let range = |text: &'static str| text.split_once('-').unwrap_or((text, text));
    let ranges = rest.split(' ').next().unwrap().split(',').map(range);
    let ranges: Vec<_> = ranges.map(|(first, last)| code(first)..=code(last)).collect();

    let mut lacking = Vec::new();
    for entry in WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/locales")) {
        let path = entry.unwrap().into_path();
        if path.is_file() && !path.parent().unwrap().ends_with("desktop") {
            let text = fs::read_to_string(&path).unwrap();
            let letters = text.lines().filter(|line| !line.starts_with('#')).flat_map(str::chars);
            let is_lacking = |&letter: &char| !ranges.iter().any(|it| it.contains(&letter.into()));
            lacking.extend(letters.filter(is_lacking).map(|letter| (letter, path.clone())));
        }
    }
    assert_eq!(lacking, []);
}
