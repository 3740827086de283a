//! The screen on which a level or a pack is chosen to play or to edit, beside its picture and the
//! game's instructions.
//!
//! It is a screen of the *console*, the television from which games are chosen. A *listing* is a
//! game's entry in the catalogue.

use std::{path::Path, sync::Arc, task::Poll};

use egui::{Context, ScrollArea, Ui, UiBuilder};

use super::{
    listed::{Listed, Origin},
    own_files::{OwnFile, find_own_files},
    screen::{Banner, ChosenLevel, Exit, Screen, Step},
};
use crate::{
    app::{built_in_packs::BuiltInPack, catalogue::Listing, library},
    engine::wording::excerpt,
    language::Locale,
    profile::records::Seat,
    storage::{LEVEL_EXTENSION, has_extension},
    ui::{
        context::AppContext,
        document::Tab,
        game_info::how_to_play,
        input::keymap::Keymap,
        pending::Pending,
        retro::{Item, Menu},
    },
};

/// The share of the screen's width that the list takes.
const LIST_SHARE: f32 = 0.36;
/// The gap between the list and the picture, in points.
const COLUMN_GAP: f32 = 28.0;
/// The height that is kept below the picture for its caption, in points.
const CAPTION_HEIGHT: f32 = 80.0;
/// The height that is kept below the picture for its caption and the how-to-play card, in points.
const CAPTION_AND_CARD_HEIGHT: f32 = 330.0;
/// The least height of the picture, in points. The text below it scrolls if it must.
const MIN_PICTURE_HEIGHT: f32 = 120.0;
/// The most characters of a level's name that the list shows.
const MAX_NAME_CHARS: usize = 80;

/// What a level is chosen for.
pub(super) enum Purpose {
    /// A game with no opponent to choose.
    Play,
    /// A match: a game between the people or bots in these seats, which is stored after each
    /// move.
    Match(Vec<Seat>),
    /// Opening it in the editor.
    Edit,
}

/// How far the search for the user's own files has got.
enum Search {
    /// It is to start when the screen is next shown.
    Due,
    Running(Pending<Vec<OwnFile>>),
    /// It is done, but a game since may have moved the bookmark.
    LacksBookmark,
    Done,
}

/// The screen that lists a game's built-in packs and levels, and then the user's own.
pub(super) struct LevelList {
    listing: &'static Listing,
    purpose: Purpose,
    levels: Vec<Listed>,
    search: Search,
    /// The index in `levels` of the level at which the player left off in a chain of levels, if
    /// any.
    bookmark: Option<usize>,
    menu: Menu,
}

impl LevelList {
    pub fn new(listing: &'static Listing, purpose: Purpose) -> Self {
        let menu = Menu::default();
        Self { listing, purpose, levels: Vec::new(), search: Search::Due, bookmark: None, menu }
    }

    fn is_for_editing(&self) -> bool {
        matches!(self.purpose, Purpose::Edit)
    }

    /// Returns a new level if one is to be edited, then the built-in packs and levels, and then the
    /// user's own tabs.
    fn list_levels(&self, tabs: &[Box<dyn Tab>]) -> Vec<Listed> {
        let game = self.listing.info.id;
        let mut levels = Vec::new();
        if self.is_for_editing() {
            let blank = self.listing.blank;
            levels.push(Listed::level("", Origin::New, Arc::new(move || Ok(blank()))));
        }
        let packs = BuiltInPack::all().iter().filter(|built_in| built_in.game == game);
        levels.extend(packs.map(Listed::built_in_pack));
        for (source, text) in self.listing.levels() {
            // Progress knows a built-in level by its English name.
            let name = Locale::ENGLISH.during(|| library::name_of(&source));
            let make_tab = Arc::new(move || library::open_text(text));
            levels.push(Listed::level(&name, Origin::Stored(source), make_tab));
        }
        for (index, tab) in tabs.iter().enumerate() {
            // A copy that was opened to be played is not listed beside its file.
            let is_new =
                |file: &Path| tab.path().is_some() || !has_extension(file, LEVEL_EXTENSION);
            let is_users_own = tab.provenance().file().is_some_and(is_new) || tab.is_modified();
            if tab.info().id == game && is_users_own && !tab.is_pack() {
                levels.push(Listed::tab(index, &**tab));
            }
        }
        levels
    }

    /// Looks for the user's own files in the background, and lists those that no tab has open.
    fn list_own_files(&mut self, ctx: &Context, app: &mut AppContext) {
        match &self.search {
            Search::Due => {
                let paths = app.settings.own_files();
                let game = self.listing.info.id;
                let work = Pending::start(ctx, move |job| find_own_files(&paths, game, job));
                self.search = Search::Running(work);
            }
            Search::Running(work) => {
                let Poll::Ready(found) = work.poll() else { return };
                self.search = Search::Done;
                for file in found.unwrap_or_default() {
                    if self.levels.iter().all(|listed| listed.file() != Some(&file.path)) {
                        self.levels.push(Listed::own_file(file));
                    }
                }
            }
            Search::LacksBookmark => self.search = Search::Done,
            Search::Done => return,
        }
        self.find_bookmark(app);
    }

    /// Finds the level at which the player left off in a chain, and selects it unless the user has
    /// already moved the selection.
    fn find_bookmark(&mut self, app: &mut AppContext) {
        if !self.listing.has_chains || !matches!(self.purpose, Purpose::Play) {
            return;
        }
        let game = self.listing.info.id;
        let ids: Vec<_> = self.levels.iter().map(|level| level.level_id(game)).collect();
        let found = app.progress.read(app.settings.player).awaited_among(&ids);
        if self.menu.selected == self.bookmark.unwrap_or(0) {
            self.menu.selected = found.unwrap_or(0);
        }
        self.bookmark = found;
    }

    /// Returns the menu's item for the level at an index.
    fn item_for(&self, index: usize) -> Item<usize> {
        let level = &self.levels[index];
        let aside =
            if self.bookmark == Some(index) { tr!("console-go-on-here") } else { level.aside() };
        Item::new(excerpt(level.shown_name(), MAX_NAME_CHARS), index).aside(aside)
    }

    /// Shows the selected level's picture, and how to play unless it is to be edited, in a column that is
    /// `height` points high.
    fn show_details(&mut self, ui: &mut Ui, height: f32, keymap: &Keymap) {
        // This much of the height, in points, is kept for what goes below the picture.
        let kept = if self.is_for_editing() { CAPTION_HEIGHT } else { CAPTION_AND_CARD_HEIGHT };
        let picture_height = (height - kept).max(MIN_PICTURE_HEIGHT);
        let selected = self.menu.selected;
        // The next picture is made in advance, so that it is there when the selection moves on.
        for level in self.levels.iter_mut().skip(selected).take(2) {
            level.request_preview(ui);
        }
        ScrollArea::vertical().show(ui, |ui| {
            if let Some(level) = self.levels.get_mut(selected) {
                level.preview.show(ui, picture_height, self.listing.info.colour);
            }
            if !self.is_for_editing() {
                ui.add_space(6.0);
                let selected = self.levels.get(self.menu.selected);
                let is_pack = selected.is_some_and(|listed| listed.pack_length.is_some());
                let withheld = self.listing.hint_command.filter(|_| is_pack);
                let info = self
                    .levels
                    .get_mut(self.menu.selected)
                    .and_then(|it| it.preview.refresh(ui).info);
                how_to_play(ui, info.unwrap_or(self.listing.info), keymap, withheld);
            }
        });
    }

    /// Returns what the window is to do to edit or play a level.
    fn choose(&self, level: &Listed) -> Exit {
        let seats = match (&self.purpose, &level.origin) {
            (Purpose::Edit, Origin::New) => return Exit::EditNew((self.listing.blank)()),
            (Purpose::Edit, Origin::Stored(source)) => return Exit::Edit(source.clone()),
            (Purpose::Edit, Origin::Tab(index, _)) => return Exit::EditTab(*index),
            (_, Origin::Stored(source)) if level.pack_length.is_some() => {
                return Exit::PlayPack(source.clone());
            }
            (Purpose::Match(seats), _) => Some(seats.clone()),
            (Purpose::Play, _) => None,
        };
        let name = excerpt(level.shown_name(), MAX_NAME_CHARS);
        Exit::PlayLevel(ChosenLevel { name, make_tab: Arc::clone(&level.make_tab), seats })
    }
}

impl Screen for LevelList {
    fn banner(&self) -> Banner {
        let game = self.listing.info;
        let title = if self.is_for_editing() {
            message!("console-edit-game", game = game.title)
        } else {
            message!("console-play-game", game = game.title)
        };
        Banner::new(title, game.colour)
    }

    fn load(&mut self, _: &AppContext, tabs: &[Box<dyn Tab>]) {
        // After a game the list stays as it was, with its selection and its pictures.
        if self.levels.is_empty() {
            self.levels = self.list_levels(tabs);
        } else if matches!(self.search, Search::Done) {
            self.search = Search::LacksBookmark;
        }
    }

    fn is_set_up(&self) -> bool {
        matches!(self.purpose, Purpose::Match(_))
    }

    fn show(&mut self, ui: &mut Ui, app: &mut AppContext) -> Option<Step> {
        self.list_own_files(ui, app);
        let (left, right) =
            ui.available_rect_before_wrap().split_left_right_at_fraction(LIST_SHARE);
        let right = right.with_min_x(right.min.x + COLUMN_GAP);

        let items = (0..self.levels.len()).map(|index| self.item_for(index)).collect();
        let colour = self.listing.info.colour;
        let mut column = |rect| ui.new_child(UiBuilder::new().max_rect(rect));
        let chosen = self.menu.show(&mut column(left), colour, items);
        self.show_details(&mut column(right), right.height(), &app.commands.keymap);
        Some(Step::Exit(self.choose(&self.levels[chosen?])))
    }
}
