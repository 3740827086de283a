//! Tests of the bot.

use super::choose;
use crate::{engine::Rng, games::chess::rules::tests::played};

#[test]
fn the_bot_takes_a_mate() {
    let mut state = played("6k1/5ppp/8/8/8/8/8/R3K3 w", "").unwrap();
    state.step(choose(&state, &mut Rng::new(1))).unwrap();
    assert_eq!(state.result(), "1-0");
}
