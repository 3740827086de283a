//! A pack's levels in playing order, with what is known of each at one moment.
//!
//! A level's *verdict* says whether it can be won, and its *rating* how hard it is. A *spike* is a
//! level that is rated well above the levels just before it. The pack's *items* are its levels, its
//! chapters' headings and its story cards.

use std::{collections::BTreeSet, path::Path};

use super::{
    draft::Draft,
    levels::Facts,
    reports::{Report, Reports},
};
use crate::{
    analysis::{Winnability, spikes},
    engine::{Problem, wording::excerpt},
    formats::pack,
    language::{decimal, level_words},
    profile::attempts::{AttemptLibrary, LevelAttempts},
    ui::shapes::Thumbnail,
};

/// The most characters of a level's name that are shown.
const MAX_NAME_CHARS: usize = 60;

/// A level at one place in a pack, with what is known of it. A file that is listed twice has two.
pub(super) struct Listed<'a> {
    /// Its index among the pack's items.
    pub index: usize,
    /// Its number among the pack's levels, from 1.
    pub number: usize,
    pub file: &'a Path,
    /// What background work has found out about it, or `None` before that work begins.
    report: Option<&'a Report>,
    /// The index among the levels at which its file was listed before, if it was.
    first_listing: Option<usize>,
    /// How far its rating rises, if it is a spike.
    pub spike: Option<f64>,
    /// Players' attempts on it, if any are loaded.
    pub attempts: LevelAttempts,
}

impl Listed<'_> {
    pub fn facts(&self) -> Option<&Facts> {
        self.report?.facts()
    }

    pub fn picture(&self) -> Option<&Thumbnail> {
        self.report?.picture()
    }

    pub fn rating(&self) -> Option<f64> {
        self.report?.review()?.assessment.rating
    }

    /// Returns why its file holds no level, if that is so.
    pub fn file_error(&self) -> Option<&Problem> {
        self.report?.summary()?.facts.as_ref().err()
    }

    /// Returns the level's own name, or else its file's.
    pub fn name(&self) -> String {
        match self.facts().map(|facts| facts.name.trim()).filter(|name| !name.is_empty()) {
            Some(name) => excerpt(level_words(name), MAX_NAME_CHARS),
            None => {
                let name = self.file.file_name().unwrap_or_default();
                excerpt(&name.to_string_lossy(), MAX_NAME_CHARS)
            }
        }
    }

    /// Returns whether it can be won, or `None` while that is being worked out.
    pub fn winnability(&self) -> Option<Winnability> {
        if self.file_error().is_some() {
            Some(Winnability::Unplayable)
        } else if self.report?.has_failed() {
            Some(Winnability::Unknown)
        } else {
            Some(self.report?.review()?.assessment.winnability)
        }
    }

    /// Returns its verdict in a word or two.
    pub fn short_verdict(&self) -> &'static str {
        match self.winnability() {
            None if self.facts().is_none() => tr!("pack-editor-reading"),
            None => tr!("pack-editor-solving"),
            Some(Winnability::Winnable) => tr!("pack-editor-winnable"),
            Some(Winnability::Unwinnable) => tr!("pack-editor-unwinnable"),
            Some(Winnability::Endless) => tr!("pack-editor-endless"),
            Some(Winnability::Unknown) => tr!("pack-editor-unknown"),
            Some(Winnability::Unplayable) => match self.file_error().map(Problem::code) {
                None => tr!("pack-editor-has-errors"),
                Some("missing-level") => tr!("pack-editor-missing"),
                Some("not-a-level") => tr!("pack-editor-not-a-level"),
                Some(_) => tr!("pack-editor-broken"),
            },
        }
    }

    /// Returns its verdict with the grounds, as far as there are any.
    pub fn verdict(&self) -> String {
        let review = self.report.and_then(Report::review);
        review.map_or(self.short_verdict().into(), |review| review.assessment.verdict.text())
    }

    /// Returns its goal and its par in words. That it is endless is left to its verdict.
    pub fn target_phrases(&self) -> Vec<String> {
        let mut phrases = self.facts().map(|facts| facts.target.phrases()).unwrap_or_default();
        phrases.retain(|phrase| phrase != self.short_verdict());
        phrases
    }

    /// Returns whether its file is also listed earlier in the pack.
    pub fn is_repeat(&self) -> bool {
        self.first_listing.is_some()
    }

    /// Returns its errors and warnings. Their messages do not say which level they are about.
    pub fn problems(&self) -> impl Iterator<Item = Problem> {
        let found = self.report.and_then(Report::review).map(|review| &review.problems);
        let own = self.file_error().into_iter().chain(found.into_iter().flatten());
        own.cloned().chain(self.first_listing.map(pack::repeat_warning))
    }

    /// Returns how real players did on it in a few words, if any have played it as it is.
    pub fn players_tag(&self) -> Option<String> {
        let group = self.attempts.current.as_ref()?;
        let count = group.figures.players;
        Some(if group.level.must_be_won {
            tr!("pack-editor-winners", winners = group.figures.winners, count)
        } else {
            tr!("pack-editor-players", count)
        })
    }

    /// Returns all that its card says, as one line.
    pub fn description(&self) -> String {
        let mut parts = vec![self.name(), self.short_verdict().into()];
        parts.extend(self.target_phrases());
        parts.extend(
            self.rating().map(|rating| tr!("pack-editor-rated", rating = decimal(rating, 1))),
        );
        parts.extend(self.spike.map(|_| tr!("pack-editor-spike").into()));
        parts.extend(self.is_repeat().then(|| tr!("pack-editor-repeated").into()));
        parts.extend(self.players_tag());
        tr!("pack-editor-level-described", number = self.number, facts = parts.join(", "))
    }
}

/// Every level of a pack, in playing order.
pub(super) struct Overview<'a> {
    pub levels: Vec<Listed<'a>>,
}

impl<'a> Overview<'a> {
    /// Joins a draft's levels with the reports on them, and finds the repeats and the spikes.
    pub fn of(draft: &'a Draft, reports: &'a Reports) -> Self {
        let mut levels: Vec<Listed<'a>> = Vec::new();
        for (index, item) in draft.items.iter().enumerate() {
            if let Some(file) = item.file() {
                let (number, report) = (levels.len() + 1, reports.of(file));
                levels.push(Listed {
                    index,
                    number,
                    file,
                    report,
                    first_listing: None,
                    spike: None,
                    attempts: LevelAttempts::default(),
                });
            }
        }
        let identities = levels.iter().map(|level| match level.report.and_then(Report::summary) {
            Some(summary) => summary.identity.as_path(),
            None => level.file,
        });
        let firsts = pack::first_listings(identities);
        let rises = spikes(&levels.iter().map(Listed::rating).collect::<Vec<_>>());
        for ((level, first), rise) in levels.iter_mut().zip(firsts).zip(rises) {
            level.first_listing = first;
            level.spike = rise;
        }
        Self { levels }
    }

    /// Gives each level the loaded attempts on it. An attempt on a level that the pack has now is
    /// never also counted as on an earlier version of another level of the same name.
    pub fn with_attempts(mut self, library: &AttemptLibrary) -> Self {
        if library.is_empty() {
            return self;
        }
        let keys: BTreeSet<_> = self.levels.iter().filter_map(|it| Some(it.facts()?.key)).collect();
        for level in &mut self.levels {
            let Some(known) = level.facts().map(Facts::known) else { continue };
            level.attempts = library.on_level(&known, &BTreeSet::new());
            level.attempts.earlier.retain(|group| !keys.contains(&group.level.known.key));
        }
        self
    }

    /// Returns whether any level has attempts on it.
    pub fn has_attempts(&self) -> bool {
        self.levels.iter().any(|level| !level.attempts.is_empty())
    }

    /// Returns the number of levels that come before the item at an index.
    pub fn levels_before(&self, index: usize) -> usize {
        self.levels.partition_point(|level| level.index < index)
    }

    /// Returns the item at an index, if it is a level.
    pub fn at(&self, index: usize) -> Option<&Listed<'a>> {
        self.levels.get(self.levels_before(index)).filter(|level| level.index == index)
    }

    /// Returns the number of levels with this verdict. `None` counts those that have none yet.
    pub fn count(&self, winnability: Option<Winnability>) -> usize {
        self.levels.iter().filter(|level| level.winnability() == winnability).count()
    }

    /// Returns the verdict on the whole pack, and a sentence that says it. The verdict is `None`
    /// while any level is still being checked.
    pub fn verdict(&self) -> (Option<Winnability>, String) {
        let count = self.levels.len();

        let waiting = self.count(None);
        let winnable = self.count(Some(Winnability::Winnable));
        let broken = self.count(Some(Winnability::Unplayable));
        let stuck = self.count(Some(Winnability::Unwinnable));
        if waiting > 0 {
            (None, tr!("pack-editor-checked", some = count - waiting, count))
        } else if broken > 0 {
            (Some(Winnability::Unplayable), tr!("pack-editor-some-broken", some = broken, count))
        } else if stuck > 0 {
            (Some(Winnability::Unwinnable), tr!("pack-editor-some-unwinnable", some = stuck, count))
        } else if winnable < count {
            (Some(Winnability::Unknown), tr!("pack-editor-some-winnable", some = winnable, count))
        } else {
            (Some(Winnability::Winnable), tr!("pack-editor-all-winnable").into())
        }
    }
}
