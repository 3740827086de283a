//! Tests of the simulated verdict in the track editor.

use super::{open, open_circle};
use crate::games::grand_prix::rules::test_support::{modern, needle};

#[test]
fn the_editor_says_how_often_the_bot_wins() {
    let mut app = open_circle(2);
    app.await_text("The bot wins");
}

#[test]
fn the_track_shows_where_the_bot_goes_off() {
    let mut app = open(&modern(needle(5.0, 40.0)));
    app.await_text("The bot goes off here");
}
