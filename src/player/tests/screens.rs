//! The page on screens of every size, with and without touch.

use std::rc::Rc;

use egui::{Vec2, vec2};
use egui_kittest::kittest::Queryable;

use super::driver::{FakeBrowser, Visit, WINNING_KEY, short_game};
use crate::{
    app::tests::driver::{PHONE, SCREENS},
    ui::keyboard::CommandHost,
};

/// Opens a page on a screen, which is a touch screen or not.
fn visit_on(size: Vec2, is_touch_device: bool) -> Visit {
    let browser = Rc::new(FakeBrowser { is_touch_device, ..FakeBrowser::default() });
    let mut visit = Visit::open(&short_game("Night"), &browser);
    visit.harness.set_size(size);
    visit.harness.run_steps(1);
    // The harness measures in points, where a browser would keep the pixels as the zoom changes.
    visit.harness.input_mut().screen_rect = None;
    visit.harness.run_steps(3);
    visit
}

#[test]
fn only_a_touch_device_has_the_pad_before_any_touch() {
    let has_pad = |is_touch_device| {
        let mut visit = visit_on(PHONE, is_touch_device);
        visit.click("Start");
        visit.shows("Move up")
    };
    assert_eq!([false, true].map(has_pad), [false, true]);
}

#[test]
fn a_screen_reader_can_press_the_pad() {
    let mut visit = visit_on(PHONE, true);
    visit.click("Start");
    visit.harness.get_by_label("Fire").click_accesskit();
    visit.harness.run_steps(3);
    assert!(visit.shows("Gold medal"));
}

#[test]
fn the_zoom_follows_the_size_of_the_page() {
    let zoom = |size| visit_on(size, false).harness.ctx.zoom_factor();
    assert_eq!([vec2(270.0, 270.0), PHONE, vec2(2560.0, 1440.0)].map(zoom), [0.5, 1.0, 1.75]);
}

#[test]
fn the_longest_title_menu_is_on_every_screen() {
    for size in SCREENS {
        let mut visit = visit_on(size, true);
        visit.keys(&format!("Enter {WINNING_KEY}"));
        visit.keys("F10 Down Down Down Down Enter Escape");
        let screen = visit.harness.ctx.content_rect();
        for words in ["Continue", "Start over", "Licences"] {
            let row = visit.harness.get_by_label_contains(words).rect();
            assert!(screen.contains_rect(row), "{words} at {row} is not within {screen}");
        }
    }
}

#[test]
fn a_notice_is_on_a_phones_screen_and_clear_of_the_buttons() {
    let text =
        "This browser does not let the page store anything, so progress lasts until it closes";
    for size in &SCREENS[..4] {
        let mut visit = visit_on(*size, true);
        visit.click("Start");
        visit.player().context().messages.warn(text);
        visit.harness.run_steps(2);
        let notice = visit.harness.get_by_label(text).rect();
        assert!(visit.harness.ctx.content_rect().contains_rect(notice), "{notice} on {size}");
        for name in ["Pause", "Restart", "Fire", "Undo", "Move up", "Move down"] {
            assert!(
                !notice.intersects(visit.harness.get_by_label(name).rect()),
                "{name} on {size}"
            );
        }
    }
}

#[test]
fn the_page_asks_for_no_frames_while_a_game_by_turns_waits() {
    for size in SCREENS {
        let mut visit = visit_on(size, true);
        visit.keys("Enter Period");
        visit.harness.run_steps(60);
        assert_eq!(visit.harness.run(), 1, "on {size}");
    }
}
