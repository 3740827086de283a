//! Tests of the source itself: its layers, and the parts of its style that clippy cannot check.

#![cfg(test)]

mod imports;
mod layers;
mod locales;
#[expect(dead_code, reason = "only the build needs the source of each message")]
#[path = "../../build/messages.rs"]
mod messages;
mod style;
mod tree;

/// Fails with every fault on a line of its own, if there is any.
#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}
