//! Which of the loaded attempts are on a tab's level, and which of those the tab shows.
//!
//! A *version* of a level is all that has one [`LevelKey`], and so plays the same. The tab shows
//! the attempts on one version at a time.

use std::{collections::BTreeSet, sync::Arc};

use egui::Context;

use crate::{
    engine::Game,
    formats::GameFiles,
    profile::{
        attempts::{AttemptGroup, AttemptLibrary, KnownLevel, LevelAttempts},
        records::LevelKey,
    },
    ui::background::Background,
};

/// The attempts on one version of a level, as a tab shows them.
pub(crate) struct ShownAttempts<'a> {
    pub group: &'a Arc<AttemptGroup>,
    /// Whether the level has been edited since, so that it plays differently.
    pub is_earlier: bool,
    /// The par that their steps are set against, which is their own version's.
    pub par: Option<usize>,
}

/// The attempts on a tab's level, which follow it as it is edited.
pub(crate) struct LoadedAttempts<G: Game> {
    /// The key of the level as it is now, which is worked out in the background.
    key: Background<G::Level, LevelKey>,
    /// The keys that the level has had in this tab and that have attempts, so that those are still
    /// found after it is edited and renamed.
    past_keys: BTreeSet<LevelKey>,
    /// The attempts on the level as it is now, and on its earlier versions.
    found: LevelAttempts,
    /// The level's par as it is now.
    par: Option<usize>,
    /// The version that the user has chosen to see.
    pub chosen: Option<LevelKey>,
    /// The attempt that was last put on the timeline, as its version and its index in that group.
    pub watched: Option<(LevelKey, usize)>,
}

impl<G: Game> Default for LoadedAttempts<G> {
    fn default() -> Self {
        Self {
            key: Background::default(),
            past_keys: BTreeSet::new(),
            found: LevelAttempts::default(),
            par: None,
            chosen: None,
            watched: None,
        }
    }
}

impl<G: GameFiles> LoadedAttempts<G> {
    /// Finds the attempts on a level, whose par is `par`. Call it in every frame.
    pub(super) fn refresh(
        &mut self,
        ctx: &Context,
        level: &G::Level,
        par: Option<usize>,
        library: &AttemptLibrary,
    ) {
        if library.is_empty() {
            self.found = LevelAttempts::default();
            return;
        }
        self.key.request(ctx, level, |level, _| Some(LevelKey::of::<G>(level)));
        let Some(&key) = self.key.answer(level) else { return };
        let known = KnownLevel::new(G::ID, key, G::level_name(level));
        self.found = library.on_level(&known, &self.past_keys);
        self.par = par;
        if self.found.current.is_some() {
            self.past_keys.insert(key);
        }
    }
}

impl<G: Game> LoadedAttempts<G> {
    pub fn is_empty(&self) -> bool {
        self.found.is_empty()
    }

    /// Returns the attempts on each version that has any, the present one first.
    pub fn versions(&self) -> impl Iterator<Item = ShownAttempts<'_>> {
        let LevelAttempts { current, earlier } = &self.found;
        let current =
            current.iter().map(|group| ShownAttempts { group, is_earlier: false, par: self.par });
        current.chain(earlier.iter().map(|group| ShownAttempts {
            group,
            is_earlier: true,
            par: group.level.par,
        }))
    }

    /// Returns the attempts on the version that is chosen, or else on the first that has any.
    pub fn shown(&self) -> Option<ShownAttempts<'_>> {
        let chosen = self.versions().find(|it| Some(it.group.level.known.key) == self.chosen);
        chosen.or_else(|| self.versions().next())
    }
}
