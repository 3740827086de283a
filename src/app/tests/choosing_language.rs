//! Which language the window speaks, and finding commands in it.

use std::fs;

use egui::ViewportCommand;

use super::driver::Driver;
use crate::language::Locale;

/// Returns the settings file's text, which is empty if there is none.
fn stored_settings(app: &Driver) -> String {
    fs::read_to_string(app.path("home/settings.ron")).unwrap_or_default()
}

/// Returns the program on a Spanish system, started with this text as its settings.
fn spanish_with_settings(text: &str) -> Driver {
    let app = Driver::start();
    fs::create_dir_all(app.path("home")).unwrap();
    fs::write(app.path("home/settings.ron"), text).unwrap();
    app.restarted_on_system("es_AR.UTF-8", None)
}

#[test]
fn the_window_speaks_the_systems_language_from_its_first_frame_and_stores_nothing() {
    let app = spanish_with_settings("(version: 1)");
    app.assert_shows("Archivo");
    let is_english = |command: &ViewportCommand| matches!(command, ViewportCommand::Title(title) if title.contains("Untitled"));
    assert!(!app.window_commands.iter().any(is_english));
    assert!(!stored_settings(&app).contains("language"));
    app.restarted_on_system("fr-FR", None).assert_shows("Search commands");
}

#[test]
fn a_message_of_the_start_is_in_the_systems_language() {
    let app = spanish_with_settings(r#"(version: 1, tabs: [File("/nowhere/gone.ron")])"#);
    app.assert_shows("No se volvió a abrir una pestaña");
}

#[test]
fn the_menu_changes_the_language_at_once_and_for_good() {
    let mut app = Driver::start();
    app.open_menu("View");
    app.click("Language");
    app.click("Español");
    app.assert_shows("Buscar comandos");
    assert!(stored_settings(&app).contains(r#"language: Some("es")"#));

    let mut app = app.restarted();
    app.open_menu("Ver");
    app.click("Idioma");
    app.click("El del sistema");
    app.assert_shows("Search commands");
    assert!(!stored_settings(&app).contains("language"));
}

#[test]
fn a_stored_choice_comes_before_the_systems_unless_this_release_lacks_it() {
    spanish_with_settings(r#"(version: 1, language: Some("en"))"#).assert_shows("Search commands");
    let mut app = spanish_with_settings(r#"(version: 1, language: Some("tlh"))"#);
    app.command("Tema claro");
    app.assert_shows("Buscar comandos");
    assert!(stored_settings(&app).contains("tlh"));
}

#[test]
fn the_command_lines_language_lasts_for_one_run_or_until_the_user_chooses() {
    let app = spanish_with_settings(r#"(version: 1, language: Some("en"))"#);
    let mut app = app.restarted_on_system("en", Locale::of_tag("es"));
    app.command("Tema claro");
    app.assert_shows("Buscar comandos");
    assert!(stored_settings(&app).contains(r#"language: Some("en")"#));
    app.command("English");
    app.assert_shows("Search commands");
}

#[test]
fn the_palette_changes_the_language_in_the_console_in_a_game_and_in_a_pack() {
    let switch_and_back = |app: &mut Driver| {
        app.command("idioma espanol");
        assert_eq!(Locale::current().code(), "es");
        app.command("Same as the system");
        assert_eq!(Locale::current().code(), "en");
    };
    let mut app = Driver::start();
    app.keys("Ctrl+J");
    switch_and_back(&mut app);
    assert!(!app.shows("Search commands"), "the console has closed");

    switch_and_back(&mut Driver::playing_from_console(crate::app::catalogue::first()));

    let mut app = Driver::start();
    fs::write(app.path("mine.ron"), app.harness.state().tab().level_text()).unwrap();
    app.command("New pack");
    app.drop_file("mine.ron");
    app.keys("F5");
    assert!(app.harness.state_mut().pack_game().is_some());
    switch_and_back(&mut app);
}

#[test]
fn commands_are_found_with_or_without_accents_and_by_their_english_names() {
    let mut app = Driver::start();
    app.speak("es");
    for query in ["Cuadrícula", "cuadricula", "CUADRI\u{301}CULA", "grid"] {
        let before = app.harness.state().context.settings.show_grid;
        app.command(query);
        assert_ne!(app.harness.state().context.settings.show_grid, before, "{query}");
    }
    for query in ["lapiz", "pencil"] {
        app.keys("F1");
        app.type_text(query);
        app.assert_shows("Cambiar las teclas de Lápiz");
        assert!(!app.shows("Cambiar las teclas de Guardar"));
        app.click("Listo");
    }
}

#[test]
fn a_key_is_shown_in_spanish_and_stored_as_it_always_was() {
    let mut app = Driver::start();
    app.speak("es");
    app.keys("F1");
    app.type_text("minimapa");
    app.click("Cambiar las teclas de Minimapa");
    app.keys("Shift+Delete");
    assert!(app.paints_text("Mayús+Supr"));
    assert!(stored_settings(&app).contains("Shift+Delete"));
}
