//! Tests of wording messages in each language.

use std::{fs, path::Path};

use fluent_syntax::{ast::Entry, parser};
use walkdir::WalkDir;

use super::{Locale, Message, decimal};

fn spanish() -> Locale {
    Locale::of_tag("es").unwrap()
}

#[test]
fn a_kept_message_follows_the_language() {
    let message = message!("count-steps", count = 1);
    assert_eq!(message.text(), "1 step");
    assert_eq!(spanish().during(|| message.text()), "1 paso");
    assert_eq!(spanish().during(|| message.english()), "1 step");
    assert_eq!(Locale::MADE_UP.during(|| message.text()), "1 stéép");
}

#[test]
fn each_topic_holds_its_messages_and_all_that_they_quote_as_the_files_have_them() {
    let mut checked = 0;
    for locale in Locale::all() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("locales").join(locale.code());
        let paths = WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
        for path in paths.filter(|path| path.is_file()) {
            let text: &str = fs::read_to_string(path).unwrap().leak();
            for entry in parser::parse_runtime(text).unwrap().body {
                let Entry::Message(written) = entry else { continue };
                let key = written.id.name;
                let bundle = locale.bundle_with(key);
                let built_in = bundle.get_message(key).unwrap();
                assert_eq!(built_in.value(), written.value.as_ref(), "{key}");

                let attributes: Vec<_> = built_in.attributes().map(|one| one.value()).collect();
                assert!(written.attributes.iter().map(|one| &one.value).eq(attributes.clone()));
                let mut errors = Vec::new();
                for pattern in attributes.into_iter().chain(built_in.value()) {
                    bundle.format_pattern(pattern, None, &mut errors);
                }
                // No arguments were given, so only variables may be unknown.
                errors.retain(|error| !error.to_string().contains("Unknown variable"));
                assert_eq!(errors, [], "{key}");
                checked += 1;
            }
        }
    }
    assert!(checked > 7000);
}

#[test]
fn numbers_are_written_as_the_language_writes_them() {
    let written = || [(1234.0, 0), (1_234_567.0, 0), (-12_345.678, 2), (-0.04, 1), (2.0, 1)];
    let written = || written().map(|(value, places)| decimal(value, places).to_string());
    assert_eq!(written(), ["1,234", "1,234,567", "-12,345.68", "0.0", "2.0"]);
    assert_eq!(spanish().during(written), ["1234", "1.234.567", "-12.345,68", "0,0", "2,0"]);
}

#[test]
fn a_users_text_is_never_read_as_a_message() {
    assert_eq!(tr!("number", value = "{ count-steps }"), "{ count-steps }");
}

#[test]
fn a_tag_names_its_language_whatever_its_region_and_encoding() {
    for tag in ["es", "ES", "es-419", "es_AR.UTF-8", "es_ES@euro"] {
        assert_eq!(Locale::of_tag(tag).map(Locale::code), Some("es"), "{tag}");
    }
    for tag in ["", "C", "POSIX", "est", "eu-ES"] {
        assert!(Locale::of_tag(tag).is_none(), "{tag}");
    }
}

#[test]
fn the_first_preferred_language_that_is_ours_is_spoken() {
    assert_eq!(Locale::best_of(["ca-ES", "es-ES", "en"]).code(), "es");
    assert_eq!(Locale::best_of(["en-GB", "es"]).code(), "en");
    assert_eq!(Locale::best_of(["ja"]).code(), "en");
}

#[test]
fn stored_english_is_read_in_another_language_and_other_text_is_left_alone() {
    let in_spanish = |text: &str| spanish().during(|| Message::from_stored(text).text());
    assert_eq!(in_spanish("Guest"), "Invitado");
    assert_eq!(in_spanish("Won in 12,345 steps"), "Ganada en 12.345 pasos");
    assert_eq!(in_spanish("Won in 1 step"), "Ganada en 1 paso");
    assert_eq!(in_spanish("Won in 1 steps"), "Won in 1 steps");
    assert_eq!(in_spanish("Won in 1:07"), "Ganada en 1:07");
    assert_eq!(in_spanish("Won in style"), "Won in style");
    assert_eq!(in_spanish("Guesthouse"), "Guesthouse");
}
