//! Checking that a screen can be read in another language.

use std::collections::BTreeSet;

use egui::Role;
use egui_kittest::kittest::{By, NodeT, Queryable};

use super::Driver;
use crate::{
    app::{App, window::HostLanguages},
    language::Locale,
};

/// The names that are the same in every language.
const NAMES: [&str; 4] = ["Ghostwright", "Español", "English", "Mine"];

impl Driver {
    /// Starts the program again on a system that prefers the language with a tag, and perhaps with
    /// one asked for on the command line.
    pub fn restarted_on_system(self, tag: &str, asked_for: Option<Locale>) -> Self {
        drop(self.harness);
        let home = self.folder.path().join("home");
        Self::run_app(self.folder, 1.0, |ctx, picker| {
            HostLanguages { system: Locale::best_of([tag]), asked_for }.install(ctx);
            App::new(ctx, Some(&home), picker, &[])
        })
    }

    /// Chooses the window's language by its code, as the menu does.
    pub fn speak(&mut self, code: &str) {
        self.harness.state_mut().context.settings.language = Some(code.into());
        self.frames(4);
    }

    /// Fails if, in the longer language that is made up for tests, the screen has words that no
    /// message holds, or text that does not fit. Spanish must fit too. `own_words` are those that
    /// are not to be translated, such as the names of players.
    ///
    /// It changes the language while the screen is on show, so it also finds text that is kept in
    /// the language in which it was made. It leaves the window in English.
    #[track_caller]
    pub fn assert_translated(&mut self, own_words: &str) {
        let faults = self.faults_of_translation(own_words);
        assert!(faults.is_empty(), "\n{}\n", faults.into_iter().collect::<Vec<_>>().join("\n"));
    }

    /// Lists what [`Self::assert_translated`] fails for.
    pub fn faults_of_translation(&mut self, own_words: &str) -> BTreeSet<String> {
        let mut faults = BTreeSet::new();
        self.speak(Locale::MADE_UP.code());
        self.await_pictures();
        let painted = self.uncovered_texts().into_iter().map(|text| text.words);
        let typed = self.texts_of_fields();
        for text in painted.chain(self.spoken_names()) {
            let is_typed = typed.iter().any(|field| field.contains(text.trim()));
            if let Some(word) = untranslated_word(&text, own_words).filter(|_| !is_typed) {
                faults.insert(format!("`{word}` is not translated in `{text}`"));
            }
        }
        faults.extend(self.faults_of_layout());
        self.speak("es");
        self.await_pictures();
        faults.extend(self.faults_of_layout());
        self.speak("en");
        faults
    }

    /// Waits for the previews, which a change of language makes again, unless work is held back.
    fn await_pictures(&mut self) {
        if !super::background::is_holding() {
            self.await_that(|app| !app.paints_text(tr!("play-drawing")));
        }
    }

    /// Returns what a screen reader calls each widget.
    fn spoken_names(&self) -> Vec<String> {
        let widgets = self.harness.query_all(By::new().predicate(|_| true));
        widgets.filter_map(|widget| widget.accesskit_node().label()).collect()
    }

    /// Returns what each text field holds, which is the user's own.
    fn texts_of_fields(&self) -> Vec<String> {
        let is_field = |role| matches!(role, Role::TextInput | Role::MultilineTextInput);
        let fields = self.harness.query_all(By::new().predicate(move |node| is_field(node.role())));
        fields.filter_map(|field| field.accesskit_node().value()).collect()
    }
}

/// Returns the first word of a text that has a plain vowel, which the made-up language never has.
/// Paths, file names, squares such as `e4` and single letters are not words.
fn untranslated_word<'a>(text: &'a str, own_words: &str) -> Option<&'a str> {
    let is_path =
        |part: &str| part.contains(['/', '\\']) || part.trim_end_matches('.').contains('.');
    let parts = text.split_whitespace().filter(|part| !is_path(part));
    let is_own = |word| own_words.split(' ').chain(NAMES).any(|own| own == word);
    parts.flat_map(|part| part.split(|letter: char| !letter.is_alphanumeric())).find(|&word| {
        word.chars().count() > 1
            && word.contains(|letter| "aeiouAEIOU".contains(letter))
            && !word.contains(|letter: char| letter.is_ascii_digit())
            && !is_own(word)
    })
}

#[test]
fn only_words_with_plain_vowels_count_as_untranslated() {
    assert_eq!(untranslated_word("Sáávééd /tmp/room.ron ááftéér e4, Ana", "Ana"), None);
    assert_eq!(untranslated_word("Sáávééd in 3 stééps", ""), Some("in"));
    assert_eq!(untranslated_word("(Untitled).", ""), Some("Untitled"));
}
