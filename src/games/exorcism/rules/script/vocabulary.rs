//! The words for actions, in English and in Spanish.

use crate::{engine::wording::capitalise, games::exorcism::rules::Action, grid::Direction};

/// The word that begins a repeated block.
pub(super) const REPEAT: &str = "repeat";

/// The English words, each with its action.
const ENGLISH: &[(&str, Action)] = &[
    ("up", Action::Move(Direction::Up)),
    ("down", Action::Move(Direction::Down)),
    ("left", Action::Move(Direction::Left)),
    ("right", Action::Move(Direction::Right)),
    ("fire", Action::Fire),
    ("wait", Action::Wait),
    ("shoot", Action::Fire),
];

/// The Spanish words, each with its action. Of several for one action, the first is written.
const SPANISH: &[(&str, Action)] = &[
    ("arriba", Action::Move(Direction::Up)),
    ("abajo", Action::Move(Direction::Down)),
    ("izquierda", Action::Move(Direction::Left)),
    ("derecha", Action::Move(Direction::Right)),
    ("disparar", Action::Fire),
    ("esperar", Action::Wait),
    ("nada", Action::Wait),
    ("pasar", Action::Wait),
];

/// Returns every word of the language, the English actions first.
pub(super) fn all_words() -> impl Iterator<Item = &'static str> {
    ENGLISH.iter().chain(SPANISH).map(|&(name, _)| name).chain([REPEAT])
}

/// Returns the action that a word names, in either language and any letter case.
pub(super) fn action_named(word: &str) -> Option<Action> {
    look_up(ENGLISH, word).or_else(|| look_up(SPANISH, word))
}

/// Returns the action that a word names in one language.
fn look_up(language: &[(&str, Action)], word: &str) -> Option<Action> {
    let &(_, action) = language.iter().find(|(name, _)| name.eq_ignore_ascii_case(word))?;
    Some(action)
}

/// Returns the word for an action, in the language and letter case of the word `model`.
pub(super) fn name_like(action: Action, model: &str) -> String {
    let name = if look_up(SPANISH, model).is_some()
        && let Some(&(spanish, _)) = SPANISH.iter().find(|&&(_, meaning)| meaning == action)
    {
        spanish
    } else {
        action.name()
    };
    match model.as_bytes() {
        [first, .., last] if first.is_ascii_uppercase() && last.is_ascii_uppercase() => {
            name.to_uppercase()
        }
        [first, ..] if first.is_ascii_uppercase() => capitalise(name),
        _ => name.to_owned(),
    }
}

/// Returns an action's name followed by its count, unless the count is 1.
pub(super) fn phrase(name: &str, count: usize) -> String {
    if count == 1 { name.to_owned() } else { format!("{name} {count}") }
}

/// Returns a phrase for each run of equal actions, in the language and letter case of `model`.
pub(super) fn phrases(actions: &[Action], model: &str) -> impl Iterator<Item = String> {
    let runs = actions.chunk_by(|a, b| a == b);
    runs.map(move |run| phrase(&name_like(run[0], model), run.len()))
}
