//! The window's own menus, bars and dialogs in other languages.

use std::{fs, sync::Arc};

use super::driver::Driver;
use crate::{
    app::catalogue,
    language::{Locale, Message},
};

/// Returns the program with its first level saved as `mine.ron`, and then renamed in its tab.
fn with_edited_file() -> Driver {
    let mut app = Driver::start();
    app.command("New level");
    app.pick_file("Ctrl+S", "mine.ron");
    app.keys("F2");
    app.answer("Mine");
    app
}

/// Writes a file of the test's folder, and drops it on the window.
fn drop_text(app: &mut Driver, name: &str, text: &str) {
    fs::write(app.path(name), text).unwrap();
    app.drop_file(name);
}

/// Drops a copy of a frozen file on the window.
fn drop_frozen(app: &mut Driver, name: &str) {
    fs::copy(format!("tests/frozen/{name}"), app.path(name)).unwrap();
    app.drop_file(name);
}

/// Checks the screen, and then closes its dialog.
#[track_caller]
fn check_dialog(app: &mut Driver, words: &str, own_words: &str) {
    app.await_text(words);
    app.assert_translated(own_words);
    app.keys("Escape");
}

#[test]
fn the_menus_are_translated() {
    let mut app = Driver::start();
    for menu in ["File", "Edit", "View", "Level", "Play", "Games", "Help"] {
        app.open_menu(menu);
        app.assert_translated("");
        app.keys("Escape");
    }
    for submenu in ["New level of", "Open a built-in level", "Open a built-in pack", "Export"] {
        app.open_menu("File");
        app.click(submenu);
        app.assert_translated("");
        app.keys("Escape Escape");
    }
    app.open_menu("View");
    app.click("Language");
    app.assert_translated("");
}

#[test]
fn the_tabs_and_the_longest_hints_are_translated() {
    let mut app = Driver::start();
    for tool in "B R W".split(' ') {
        app.keys(tool);
        app.assert_translated("");
    }
    app.command(&format!("New level of {}", catalogue::listings()[1].info.title));
    app.command("New pack");
    app.speak("es");
    app.assert_shows("Pestaña Paquete sin título");
    app.assert_shows(&format!("Pestaña {}", catalogue::listings()[1].info.title));
}

#[test]
fn the_palette_the_shortcut_sheet_and_the_browser_are_translated() {
    let mut app = Driver::start();
    app.keys("Ctrl+K");
    app.assert_translated("");
    app.type_text("zzzz");
    check_dialog(&mut app, "No command", "");

    for group in ["file", "cell cursor", "view", "players"] {
        app.keys("F1");
        app.type_text(group);
        check_dialog(&mut app, "Reset all keys", "");
    }
    app.keys("F1");
    app.click("Rebind New level");
    app.assert_translated("");
    app.keys("Ctrl+S");
    check_dialog(&mut app, "no longer runs", "");

    app.keys("Ctrl+L");
    check_dialog(&mut app, "Open a file", "");
}

#[test]
fn the_questions_about_saving_are_translated() {
    let mut app = with_edited_file();
    app.keys("Ctrl+W");
    check_dialog(&mut app, "Save your changes?", "");

    fs::write(app.path("other.ron"), "").unwrap();
    app.pick("Ctrl+Shift+S", None);
    check_dialog(&mut app, "Save the level", "home");
    app.pick("Ctrl+Shift+S", None);
    app.answer(&app.path("other.ron").display().to_string());
    check_dialog(&mut app, "Replace the file?", "");

    let theirs = format!("// Theirs\n{}", fs::read_to_string(app.path("mine.ron")).unwrap());
    fs::write(app.path("mine.ron"), theirs).unwrap();
    app.keys("Ctrl+S");
    app.await_text("Load theirs");
    app.assert_translated("");
    app.click("Load theirs");
    app.await_text("was reloaded");
    app.assert_translated("");
    app.keys("Ctrl+S");
    check_dialog(&mut app, "would drop parts", "");
}

#[test]
fn an_alert_is_translated() {
    let mut app = Driver::start();
    app.drop_file("gone.ron");
    check_dialog(&mut app, "was not opened", "No such file or directory os error");
}

#[test]
fn the_waits_for_a_file_dialog_and_for_an_export_are_translated() {
    let mut app = Driver::start();
    let picker = Arc::clone(&app.picker);
    let unanswered = picker.0.lock().unwrap();
    app.keys("Ctrl+O");
    check_dialog(&mut app, "file dialog is open", "");
    drop(unanswered);

    app.command("Type file paths");
    app.hold_work();
    app.command("Export a PNG picture");
    app.keys("Ctrl+A");
    app.answer(&app.path("a.png").display().to_string());
    check_dialog(&mut app, "Exporting", "");
    app.release_work();
}

#[test]
fn waiting_and_making_a_pack_are_translated() {
    let mut app = with_edited_file();
    fs::create_dir(app.path("set")).unwrap();
    fs::copy(app.path("mine.ron"), app.path("set/one.ron")).unwrap();
    fs::write(app.path("set/two.ron"), "(colour: 3)").unwrap();
    app.drop_file("set");
    check_dialog(&mut app, "Make a pack of this folder?", "");

    app.hold_work();
    app.drop_files(&["set/one.ron", "set/two.ron"]);
    app.wait(0.5);
    app.assert_shows("more to come");
    app.assert_translated("");
    app.release_work();
}

#[test]
fn the_questions_about_importing_are_translated() {
    let mut app = Driver::start();
    drop_text(&mut app, "marks.txt", "ooooo\no+++o\no+T+o\no+++o\nooooo\n");
    check_dialog(&mut app, "Which of these are walls?", "");

    let layer = |name, cells| {
        format!(
            r#"<layer name="{name}" width="4" height="1"><data encoding="csv">{cells}</data></layer>"#
        )
    };
    let layers = layer("L1", "1,2,0,0") + &layer("L2", "0,0,1,0");
    drop_text(&mut app, "a.tmx", &format!(r#"<map tilewidth="8" tileheight="8">{layers}</map>"#));
    check_dialog(&mut app, "Which layers", "");

    drop_frozen(&mut app, &format!("{}-v1.csv", catalogue::first().info.id));
    app.command("Import as another game");
    check_dialog(&mut app, "Which game is this map for?", "");
}

#[test]
fn the_list_of_a_files_games_is_translated() {
    let mut app = Driver::start();
    drop_text(&mut app, "many.pgn", &"[White \"Mine\"]\n[Black \"Mine\"]\n\n1. e4 *\n\n".repeat(9));
    app.await_text("9 games");
    app.assert_translated("");
    app.speak("es");
    app.assert_shows("¿Qué partida?");
    app.assert_shows("9 partidas");
}

#[test]
fn unsaved_work_is_offered_in_the_language_of_the_next_start() {
    let mut app = Driver::start();
    app.speak("es");
    app.keys("Ctrl+N X");
    app.command("Voltear el nivel en vertical");
    app.frames(5);
    let mut app = app.restarted();
    app.await_text("Sin título (sin archivo)");
    app.speak("en");
    app.assert_shows("Untitled (not in a file)");
    app.assert_translated("");
}

#[test]
fn spanish_verbs_agree_with_their_counts() {
    let loaded =
        |count: usize, repeats: usize| tr!("window-attempts-loaded-with-repeats", count, repeats);
    Locale::of_tag("es").unwrap().during(|| {
        assert_eq!(loaded(1, 2), "Se cargó 1 intento y se omitieron 2 repetidos");
        assert_eq!(loaded(3, 1), "Se cargaron 3 intentos y se omitió 1 repetido");
        assert_eq!(tr!("window-list-count", count = 1, item = "position"), "1 posición");
        assert_eq!(Message::from_stored("Lost in 12 turns").text(), "Perdida en 12 turnos");
    });
}
