//! An exported web page that plays a pack or a level: making it, and saving it.

use std::path::{Path, PathBuf};

use super::{
    Refusal,
    gathering::{self, Gathered, Member, ReadFile, matters_to_players},
    wins,
};
use crate::{
    content::Link,
    engine::Job,
    formats::{FormatError, Opened, pack::Pack, web_page::BuiltPlayer},
    games::{FIRST_GAME, file_table},
    language::Message,
    storage::{self, FileError, packs::PackFile},
};

/// A web page that plays a game.
pub(crate) struct Page {
    pub html: String,
    /// What its author should know before handing it out. Each names its level, as in
    /// [`Refusal::Errors`].
    pub warnings: Vec<Message>,
    /// The files that it was made of.
    sources: Vec<PathBuf>,
}

impl Page {
    /// The extensions of a page's file. The first is the usual one.
    pub const EXTENSIONS: [&str; 2] = ["html", "htm"];

    /// Makes the page of a pack whose paths start from a folder. `read` reads each level's file.
    pub fn of_pack(
        pack: &Pack,
        folder: &Path,
        read: ReadFile<'_>,
        job: &Job,
    ) -> Result<Self, Refusal> {
        Self::new(gathering::of_pack(pack, folder, read, job)?, job)
    }

    /// Makes the page of the pack that was read from a path, and warns of that file too.
    pub fn of_pack_file(
        path: &Path,
        file: &PackFile,
        read: ReadFile<'_>,
        job: &Job,
    ) -> Result<Self, Refusal> {
        let mut page = Self::of_pack(&file.pack, &file.folder, read, job)?;
        let own_warnings = file.leftovers.iter().filter(|part| matters_to_players(part));
        page.warnings =
            own_warnings.map(|part| part.message.clone()).chain(page.warnings).collect();
        page.sources.push(path.to_owned());
        Ok(page)
    }

    /// Makes the page of a level, with any chain that it begins. `link` is where the level is kept,
    /// and `read` reads each later level's file.
    pub fn of_level(
        level: &Opened,
        link: Option<Link>,
        read: ReadFile<'_>,
        job: &Job,
    ) -> Result<Self, Refusal> {
        Self::new(gathering::of_chain(level, link, read, job)?, job)
    }

    /// Writes the HTML of gathered levels, and searches each for a win so as to warn of it.
    fn new(gathered: Gathered, job: &Job) -> Result<Self, Refusal> {
        let Gathered { bundle, members, files } = gathered;
        let html = bundle.to_html(&smallest_player_for(&members))?;
        let mut warnings: Vec<Message> = members.iter().flat_map(Member::warnings).collect();
        warnings.extend(wins::warnings(&members, job).ok_or(Refusal::Cancelled)?);
        Ok(Self { html, warnings, sources: files })
    }

    /// Writes the page to a path, replacing any file there, unless that file is one of its sources.
    pub fn save(&self, path: &Path) -> Result<(), FileError> {
        if self.sources.iter().any(|source| storage::is_same_file(source, path)) {
            let cause = message!("storage-page-is-source");
            return Err(FileError::new(path, FormatError::new(cause)));
        }
        storage::overwrite(path, &self.html, file_table())
    }
}

/// Returns the smallest player that knows the games of all of a page's levels.
fn smallest_player_for(members: &[Member]) -> BuiltPlayer {
    if members.iter().all(|member| member.level.game() == FIRST_GAME) {
        BuiltPlayer::FIRST_GAME
    } else {
        BuiltPlayer::ALL_GAMES
    }
}
