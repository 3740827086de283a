//! The check of a message's key and arguments, which runs as the program is compiled.

use std::cmp::Ordering;

/// Every English message's key and the names of its arguments, sorted by key. `build/` writes it.
pub(super) static KEYS: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/keys.rs"));

/// Returns a key, or stops the compilation unless its message has exactly these arguments.
pub(crate) const fn checked_key(key: &'static str, given: &[&str]) -> &'static str {
    let Some(wanted) = arguments_of(key) else { panic!("locales/en has no message with this key") };
    assert!(given.len() == wanted.len(), "the message takes another number of arguments");
    let mut index = 0;
    while index < wanted.len() {
        assert!(contains(given, wanted[index]), "the message's arguments have other names");
        index += 1;
    }
    key
}

/// Returns the arguments of the message with a key. Constant code cannot call `binary_search`.
const fn arguments_of(key: &str) -> Option<&'static [&'static str]> {
    let mut low = 0;
    let mut high = KEYS.len();
    while low < high {
        let middle = (low + high) / 2;
        match compare(key, KEYS[middle].0) {
            Ordering::Less => high = middle,
            Ordering::Equal => return Some(KEYS[middle].1),
            Ordering::Greater => low = middle + 1,
        }
    }
    None
}

/// Returns whether a name is among some others.
const fn contains(names: &[&str], name: &str) -> bool {
    match names {
        [] => false,
        [first, rest @ ..] => compare(first, name).is_eq() || contains(rest, name),
    }
}

/// Compares two texts byte by byte.
const fn compare(left: &str, right: &str) -> Ordering {
    let mut left = left.as_bytes();
    let mut right = right.as_bytes();
    loop {
        match (left, right) {
            ([], []) => return Ordering::Equal,
            ([first, left_rest @ ..], [second, right_rest @ ..]) if *first == *second => {
                left = left_rest;
                right = right_rest;
            }
            ([first, ..], [second, ..]) if *first < *second => return Ordering::Less,
            ([], _) => return Ordering::Less,
            _ => return Ordering::Greater,
        }
    }
}
