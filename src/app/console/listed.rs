//! One row of the list of levels and packs in the console, the screen from which games are chosen.

use std::{path::PathBuf, sync::Arc};

use egui::Context;

use super::own_files::OwnFile;
use crate::{
    app::{
        built_in_packs::BuiltInPack,
        library,
        preview::{LazyPreview, Preview},
    },
    engine::{Job, wording::excerpt},
    formats::{FormatError, import::Choices},
    language::{Message, level_words},
    profile::{LevelSource, progress::LevelId},
    ui::{
        document::{Tab, TabMaker, session::Provenance},
        widgets,
    },
};

/// The most characters of a level's notes that its caption shows.
const MAX_NOTES_CHARS: usize = 140;

/// Where a level or a pack in the list comes from.
pub(super) enum Origin {
    /// It is the game's starting level, as a new document.
    New,
    /// It is built in, or is a file that no tab has open.
    Stored(LevelSource),
    /// It is in the open tab with this index. The path is that tab's file, if it has one.
    Tab(usize, Option<PathBuf>),
}

/// One level or pack in the list.
pub(super) struct Listed {
    pub name: String,
    pub origin: Origin,
    /// The number of its levels, if it is a pack.
    pub pack_length: Option<usize>,
    /// Opens the level in a tab. For a pack, it opens the level that serves as its picture.
    pub make_tab: TabMaker,
    /// The preview, which is made when it or a neighbour is first selected.
    pub preview: LazyPreview,
}

impl Listed {
    /// Returns the row of a single level.
    pub fn level(name: &str, origin: Origin, make_tab: TabMaker) -> Self {
        let preview = LazyPreview::default();
        Self { name: name.into(), origin, pack_length: None, make_tab, preview }
    }

    /// Returns the row of the open tab that has an index.
    pub fn tab(index: usize, tab: &dyn Tab) -> Self {
        let file = tab.provenance().file().map(ToOwned::to_owned);
        let make_tab = as_copy_of(file.clone(), tab.copier());
        Self::level(tab.level_name(), Origin::Tab(index, file), make_tab)
    }

    pub fn built_in_pack(built_in: &'static BuiltInPack) -> Self {
        let pack = &built_in.pack;
        let first = pack.levels().next().and_then(|level| built_in.level_text(level));
        let make_tab = Arc::new(move || library::open_text(first.unwrap_or_default()));
        let row = Self::level(&pack.name, Origin::Stored(built_in.source()), make_tab);
        Self { pack_length: Some(pack.levels().count()), ..row }
    }

    pub fn own_file(file: OwnFile) -> Self {
        let (pack_length, first) = file.pack.unzip();
        let pictured = first.unwrap_or_else(|| file.path.clone());
        let source = LevelSource::File(pictured.clone());
        let open = move || {
            let opened = library::open(&source, &Choices::default(), &Job::default());
            opened.map_err(|error| FormatError::new(Message::of(error)))
        };
        let make_tab = as_copy_of(Some(pictured), Arc::new(open));
        let origin = Origin::Stored(LevelSource::File(file.path));
        Self { pack_length, ..Self::level(&file.name, origin, make_tab) }
    }

    /// Returns its file, if it has one.
    pub fn file(&self) -> Option<&PathBuf> {
        match &self.origin {
            Origin::Stored(LevelSource::File(file)) => Some(file),
            Origin::Tab(_, file) => file.as_ref(),
            Origin::New | Origin::Stored(LevelSource::Shipped { .. }) => None,
        }
    }

    /// Returns the id by which a player's progress recognises the level. `game` is the game's id. A
    /// pack's id matches nothing.
    pub fn level_id(&self, game: &str) -> LevelId {
        match self.pack_length {
            Some(_) => LevelId::default(),
            None => LevelId::unread(game, self.file().map(PathBuf::as_path), &self.name),
        }
    }

    /// Returns its name as people read it. A built-in one's follows the language.
    pub fn shown_name(&self) -> &str {
        match self.origin {
            Origin::New => tr!("console-new-level"),
            Origin::Stored(_) | Origin::Tab(..) => level_words(&self.name),
        }
    }

    /// Returns the dim text at the right of its row.
    pub fn aside(&self) -> &'static str {
        let is_users_own = self.file().is_some() || matches!(self.origin, Origin::Tab(..));
        match (self.pack_length, is_users_own) {
            (Some(_), true) => tr!("console-own-pack"),
            (Some(_), false) => tr!("console-pack"),
            (None, true) => tr!("console-own-level"),
            (None, false) => "",
        }
    }

    /// Starts making its picture, unless that has been done.
    pub fn request_preview(&mut self, ctx: &Context) {
        let make_tab = Arc::clone(&self.make_tab);
        let pack_length = self.pack_length;
        self.preview.request(ctx, move |ctx, _| make_preview(&make_tab, pack_length, ctx));
    }
}

/// Wraps `make_tab` so that its tabs are copies, which are never saved over `file`, where their
/// level is from. In a game with chains the copy still knows that file, since the next level is
/// found beside it.
fn as_copy_of(file: Option<PathBuf>, make_tab: TabMaker) -> TabMaker {
    Arc::new(move || {
        let mut tab = make_tab()?;
        let imported_from = file.clone().filter(|_| tab.has_chains());
        *tab.provenance_mut() = Provenance { imported_from, ..Provenance::default() };
        Ok(tab)
    })
}

/// Opens a level to make its preview. The caption ends in its notes, or in the size of its pack.
fn make_preview(make_tab: &TabMaker, pack_length: Option<usize>, ctx: &Context) -> Preview {
    let tab = match make_tab() {
        Ok(tab) => tab,
        Err(error) => {
            let cause = excerpt(&widgets::with_curly_quotes(&error.to_string()), MAX_NOTES_CHARS);
            return Preview::without_picture(tr!("console-cannot-open", cause));
        }
    };
    let mut preview = Preview::of(&*tab, ctx);
    let more = match pack_length {
        Some(length) => tr!("console-pack-of", count = length),
        None => excerpt(level_words(tab.level_notes()), MAX_NOTES_CHARS),
    };
    preview.caption += &format!("\n{more}");
    preview
}
