//! Tests of a race as a level of a pack.

use crate::{
    app::tests::driver::{Driver, SCREENS},
    formats::BuiltInLevels,
    games::grand_prix::rules::GrandPrix,
};

#[test]
fn the_garage_and_the_instruments_of_two_drivers_fit_every_screen() {
    for size in SCREENS {
        let mut app =
            Driver::playing(&[("a.ron", GrandPrix::SHIPPED[0].into())]).on_screen(size, true);
        app.keys("Enter Up Left");
        app.assert_shows("a friend");
        app.assert_fits();
        app.assert_on_screen(&["Start the race", "Rival's downforce"]);
        app.tap("Start the race");
        app.assert_fits();
    }
}
