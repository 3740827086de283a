//! Putting a pack's items in order, and adding and removing them.

use egui::{Event, Modifiers, vec2};

use super::{easy, outline};
use crate::{
    app::{
        file_picker::Answer,
        tests::driver::{Driver, LEFT, RIGHT},
    },
    formats::pack::Pack,
};

/// The paths of the three rooms, in order.
const ABC: &str = "a.ron b.ron c.ron";

#[test]
fn a_card_is_dragged_to_another_place_as_one_undo_step() {
    let mut app = Driver::with_pack(ABC);
    app.drag_between(app.card(1).center(), app.card(3).right_center());
    assert_eq!((app.pack_outline().as_str(), app.is_pack_modified()), ("b.ron c.ron a.ron", true));
    app.keys("Ctrl+Z");
    assert_eq!((app.pack_outline().as_str(), app.is_pack_modified()), (ABC, false));
    app.keys("Ctrl+Y");
    assert_eq!(app.pack_outline(), "b.ron c.ron a.ron");
}

#[test]
fn several_cards_are_dragged_together() {
    let mut app = Driver::with_pack(ABC);
    app.select_card(1);
    app.click_card(3, Modifiers::COMMAND);
    app.drag_between(app.card(3).center(), app.card(1).left_center());
    assert_eq!(app.pack_outline(), "a.ron c.ron b.ron");
}

#[test]
fn escape_gives_a_drag_up() {
    let mut app = Driver::with_pack(ABC);
    let (from, to) = (app.card(1).center(), app.card(3).right_center());
    app.frame([Event::PointerMoved(from)]);
    app.frame([Driver::button(from, LEFT, true, Modifiers::NONE)]);
    app.frame([Event::PointerMoved(to)]);
    app.frames(1);
    assert!(app.paints_text("Move 1 item"));
    app.keys("Escape");
    app.frame([Driver::button(to, LEFT, false, Modifiers::NONE)]);
    assert_eq!(app.pack_outline(), ABC);
}

#[test]
fn a_drag_past_the_bottom_scrolls_to_the_end() {
    let rest: String = (2..=40).map(|number| format!(" {number}.ron")).collect();
    let mut app = Driver::with_pack(&format!("a.ron{rest}"));
    let below = app.rect("The curve of difficulty").right_center();
    let mut points = vec![app.card(1).center()];
    points.extend([below; 60]);
    app.gesture(&points, LEFT, Modifiers::NONE);
    assert_eq!(app.pack_outline(), format!("{} a.ron", rest.trim()));
}

#[test]
fn the_keys_select_and_move_a_level() {
    let mut app = Driver::with_pack(ABC);
    app.keys("Right Right Shift+Right");
    assert_eq!(app.pack_outline(), "a.ron c.ron b.ron");
    app.keys("Shift+Left Shift+Left Shift+Left");
    assert_eq!(app.pack_outline(), "b.ron a.ron c.ron");
}

#[test]
fn chapters_and_cards_are_added_after_the_selection_and_typed_in() {
    let mut app = Driver::with_pack(ABC);
    app.click("Add a chapter");
    app.answer("Crypt");
    app.select_card(2);
    app.click("Add a story card");
    app.type_text("Hush");
    assert_eq!(app.pack_outline(), "#Crypt a.ron b.ron 'Hush' c.ron");
    app.keys("Ctrl+Z Ctrl+Z");
    assert_eq!(app.pack_outline(), "#Crypt a.ron b.ron c.ron");
}

#[test]
fn a_whole_chapter_is_selected_and_dragged() {
    let mut app = Driver::with_pack(ABC);
    app.click("Add a chapter");
    app.select_card(1);
    app.click("Add a chapter");
    app.click("Select it all");
    let above = app.rect("Chapter: Chapter 1").center_top() + vec2(0.0, 2.0);
    app.drag_between(app.rect("Chapter: Chapter 2").center(), above);
    assert_eq!(app.pack_outline(), "#Chapter 2 b.ron c.ron #Chapter 1 a.ron");
}

#[test]
fn a_level_is_added_before_the_ending() {
    let mut app = Driver::with_pack("a.ron");
    app.click("Add a story card");
    app.type_text("Dawn");
    app.keys("Escape Escape");
    app.drop_file("b.ron");
    assert_eq!(app.pack_outline(), "a.ron b.ron 'Dawn'");
    app.assert_shows("Ending: Dawn");
}

#[test]
fn removing_levels_deletes_no_file() {
    let mut app = Driver::with_pack(ABC);
    app.select_card(1);
    app.click_card(2, Modifiers::SHIFT);
    app.keys("Delete Ctrl+S");
    assert_eq!(outline(&app.text_of("night.pack")), "c.ron");
    assert_eq!([app.text_of("a.ron"), app.text_of("b.ron")], [easy("A"), easy("B")]);
}

#[test]
fn a_right_click_offers_what_can_be_done_to_a_level() {
    let mut app = Driver::with_pack(ABC);
    app.gesture(&[app.card(2).center()], RIGHT, Modifiers::NONE);
    app.frames(2);
    app.click("Remove from the pack");
    assert_eq!(app.pack_outline(), "a.ron c.ron");
}

#[test]
fn dropped_levels_are_added_once_each_as_one_undo_step() {
    let mut app = Driver::with_pack("a.ron");
    app.drop_files(&["c.ron", "a.ron", "b.ron"]);
    assert_eq!(app.pack_outline(), "a.ron c.ron b.ron");
    app.assert_shows("Added 2 levels. The pack has 1 already");
    app.keys("Ctrl+Z");
    assert_eq!(app.pack_outline(), "a.ron");
}

#[test]
fn a_level_is_added_through_the_file_dialog() {
    let mut app = Driver::with_pack("a.ron");
    *app.picker.0.lock().unwrap() = Some(Answer::Picked(app.path("c.ron")));
    app.click("Add a level");
    app.click("A file…");
    app.await_text("Level 2: C");
}

#[test]
fn a_recent_level_is_added_from_the_menu() {
    let mut app = Driver::beside_rooms();
    app.drop_file("b.ron");
    app.open_pack("a.ron");
    app.click("Add a level");
    app.click("b.ron recent");
    assert_eq!(app.pack_outline(), "a.ron b.ron");
}

#[test]
fn a_full_pack_takes_no_more_levels() {
    let mut app = Driver::with_pack(&"gone.ron ".repeat(Pack::MAX_LEVELS - 1));
    app.drop_files(&["a.ron", "b.ron"]);
    app.assert_shows("Added 1 level. A pack holds up to 1,000");
    assert!(app.pack_outline().ends_with("gone.ron a.ron"));
}

#[test]
fn the_history_goes_back_to_any_step() {
    let mut app = Driver::with_pack(ABC);
    app.keys("Right Delete Delete Ctrl+H");
    app.click("As opened");
    assert_eq!(app.pack_outline(), ABC);
}
