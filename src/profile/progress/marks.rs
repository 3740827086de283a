//! One player's progress, and its file.
//!
//! Progress is a list of marks, one for each level that the player has reached. Some games *carry*
//! something, as text, from a level that is won into the next. That next level is then *awaited*
//! until a result is noted for it.

use ron::{extensions::Extensions, ser::PrettyConfig};
use serde::{Deserialize, Serialize};

use super::{Achievement, LevelId, matching::match_levels};
use crate::formats::{
    FormatError,
    file_text::{RawFields, read_without_game},
};

/// What is kept about a level that a player has reached. Its fields' names are in the progress
/// file, so they never change.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Mark {
    /// What identified the level when it was last seen: its hash, name, file and pack.
    pub level: LevelId,
    /// The player's best result, or `None` if they have none on this level yet.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub best: Option<Achievement>,
    /// What the player brought from the level before, as text that only the game reads.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub carried: Option<String>,
    /// A serial number while the level is awaited, and otherwise `None`. The level that was carried
    /// into last has the greatest number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub awaited: Option<u32>,
}

/// One player's marks.
///
/// In its methods, `levels` is all the levels of one pack, and `index` is a position in `levels`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub(crate) struct Progress {
    marks: Vec<Mark>,
}

impl Progress {
    /// The newest version of its file, which is the one that is written.
    const VERSION: u64 = 1;

    /// Reads the text of its file.
    pub fn from_ron(text: &str) -> Result<Self, FormatError> {
        // Warnings are dropped, so no names of fields are given for them to suggest.
        read_without_game(text, Self::VERSION, &[]).map(|(progress, _)| progress)
    }

    /// Returns whether a newer release wrote the text of a file.
    pub fn is_newer(text: &str) -> bool {
        RawFields::of(text).number("version").is_some_and(|version| version > Self::VERSION)
    }

    /// Returns the text of its file, with a line for each mark.
    pub fn to_ron(&self) -> Result<String, ron::Error> {
        #[derive(Serialize)]
        struct File<'a> {
            version: u64,
            marks: &'a [Mark],
        }

        let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
        let layout = PrettyConfig::new().new_line("\n").depth_limit(2);
        let file = File { version: Self::VERSION, marks: &self.marks };
        Ok(options.to_string_pretty(&file, layout)? + "\n")
    }

    /// Returns the mark of each of `levels`, in order, or `None` for a level that has no mark.
    pub fn marks_of(&self, levels: &[LevelId]) -> Vec<Option<&Mark>> {
        self.find(levels).into_iter().map(|found| Some(&self.marks[found?])).collect()
    }

    /// Returns the index of the awaited level that was carried into last, if any is awaited.
    pub fn awaited_among(&self, levels: &[LevelId]) -> Option<usize> {
        let marks = self.marks_of(levels).into_iter().enumerate();
        let awaited = marks.filter_map(|(index, mark)| Some((mark?.awaited?, index)));
        awaited.max().map(|(_, index)| index)
    }

    /// Updates each level's mark with the level's present hash, name, file and pack, so that it is
    /// still recognised after further changes. Levels that have not been read are skipped.
    ///
    /// If a level has been edited since its best result, that result is also copied to a new mark
    /// for the old version, which another pack may still have.
    pub fn follow(&mut self, levels: &[LevelId]) {
        for (now, found) in levels.iter().zip(self.find(levels)) {
            if let Some(found) = found
                && now.key.is_some()
            {
                let Mark { level: known, best, .. } = self.marks[found].clone();
                if known.key != now.key && best.is_some_and(|best| known.key == Some(best.key)) {
                    let level = LevelId { file: String::new(), pack: String::new(), ..known };
                    self.marks.push(Mark { level, best, ..Mark::default() });
                }
                let known = &mut self.marks[found].level;
                let pack = if now.pack.is_empty() { &known.pack } else { &now.pack };
                *known = LevelId { pack: pack.clone(), ..now.clone() };
            }
        }
    }

    /// Notes a finished game: the level keeps its better result, and is no longer awaited.
    pub fn note_result(&mut self, levels: &[LevelId], index: usize, result: Achievement) {
        let mark = self.mark_mut(levels, index);
        mark.best = Some(mark.best.map_or(result, |best| best.or_better(result)));
        mark.awaited = None;
    }

    /// Gives a level a mark if it has none. If something is carried into the level, that is kept
    /// and the level becomes the latest to be awaited.
    pub fn note_reached(&mut self, levels: &[LevelId], index: usize, carried: Option<&str>) {
        let latest = self.marks.iter().filter_map(|mark| mark.awaited).max().unwrap_or(0);
        let mark = self.mark_mut(levels, index);
        if let Some(carried) = carried {
            mark.carried = Some(carried.into());
            mark.awaited = Some(latest.saturating_add(1));
        }
    }

    /// Renames the marks of a built-in level. They lose their hashes, since the level may have
    /// changed too, and so are recognised by the new name alone.
    pub fn rename_built_in(&mut self, game: &str, former: &str, present: &str) {
        for Mark { level, carried, .. } in &mut self.marks {
            // An unsaved level of the player's own may have the same name, but is in no pack and
            // cannot be led to.
            let is_built_in =
                level.file.is_empty() && (carried.is_some() || !level.pack.is_empty());
            if is_built_in && level.game == game && level.name == former {
                level.name = present.into();
                level.key = None;
            }
        }
    }

    /// Removes the marks of some levels.
    pub fn forget(&mut self, levels: &[LevelId]) {
        let mut found: Vec<usize> = self.find(levels).into_iter().flatten().collect();
        found.sort_unstable();
        for index in found.into_iter().rev() {
            self.marks.remove(index);
        }
    }

    /// Returns, for each of `levels`, the index in `marks` of its mark, if it has one.
    fn find(&self, levels: &[LevelId]) -> Vec<Option<usize>> {
        let stored: Vec<&LevelId> = self.marks.iter().map(|mark| &mark.level).collect();
        match_levels(levels, &stored)
    }

    /// Returns a level's mark, which is made if it has none.
    fn mark_mut(&mut self, levels: &[LevelId], index: usize) -> &mut Mark {
        self.follow(levels);
        let found = self.find(levels)[index].unwrap_or_else(|| {
            self.marks.push(Mark { level: levels[index].clone(), ..Mark::default() });
            self.marks.len() - 1
        });
        &mut self.marks[found]
    }
}
