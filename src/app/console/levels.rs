//! Choosing a level to play or to edit, beside its picture and the how-to-play card.

use std::sync::Arc;

use egui::{Context, ScrollArea, Ui, UiBuilder, vec2};

use super::screen::{Banner, ChosenLevel, Exit, Screen, Step};
use crate::{
    app::{
        catalogue::Listing,
        library,
        preview::{LazyPreview, Preview},
    },
    engine::wording::excerpt,
    profile::{LevelFinder, LevelSource, Settings, records::Seat},
    ui::{
        context::AppContext,
        document::{Tab, TabMaker},
        game_info::how_to_play,
        input::keymap::Keymap,
        retro::{self, Item, Menu},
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
/// The height, in points, that a picture must exceed to be worth showing.
const MIN_PICTURE_HEIGHT: f32 = 80.0;
/// The most characters of a level's notes that its caption shows.
const MAX_NOTES_CHARS: usize = 140;
/// The most characters of a level's name that the list shows.
const MAX_NAME_CHARS: usize = 80;

/// What a level is chosen for. `Play` is a game without a choice of opponents.
pub(super) enum Purpose {
    Play,
    /// A match between the players in these seats.
    Match(Vec<Seat>),
    Edit,
}

/// Where a level in the list comes from.
enum Origin {
    /// It is the game's starting level, as a new document.
    New,
    BuiltIn(LevelSource),
    /// It is in the open tab with this index.
    Tab(usize),
}

/// One level in the list.
struct ListedLevel {
    name: String,
    origin: Origin,
    make_tab: TabMaker,
    /// The preview, which is made when the level is first selected.
    preview: LazyPreview,
}

impl ListedLevel {
    fn new(name: &str, origin: Origin, make_tab: TabMaker) -> Self {
        Self { name: name.into(), origin, make_tab, preview: LazyPreview::default() }
    }

    /// Returns the key by which the settings remember that a campaign has reached this level.
    fn progress_key(&self, finder: &dyn LevelFinder, tabs: &[Box<dyn Tab>]) -> String {
        let file = match self.origin {
            Origin::Tab(index) => tabs[index].provenance().file(),
            Origin::New | Origin::BuiltIn(_) => None,
        };
        finder.progress_key(file, &self.name)
    }

    /// Shows the level's picture at a height in points, and its caption.
    fn show_preview(&mut self, ui: &mut Ui, height: f32) {
        let make_tab = Arc::clone(&self.make_tab);
        self.preview.request(ui, move |ctx, _| make_preview(&make_tab, ctx));
        let preview = self.preview.refresh(ui);
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        ui.painter().rect_filled(rect, 6, retro::PLATE);
        if let Some(paint) = &preview.thumbnail {
            paint(ui.painter(), rect.shrink(10.0));
        }
        retro::text(ui, &preview.caption, retro::DIM);
    }
}

/// Opens a level to make its preview, whose caption ends in the level's notes.
fn make_preview(make_tab: &TabMaker, ctx: &Context) -> Preview {
    let Ok(tab) = make_tab() else { return Preview::without_picture("Cannot be opened") };
    let mut preview = Preview::of(&*tab, ctx);
    preview.caption += &format!("\n{}", excerpt(tab.level_notes(), MAX_NOTES_CHARS));
    preview
}

/// The screen that lists a game's built-in levels, and the user's own that are open.
pub(super) struct LevelList {
    listing: &'static Listing,
    purpose: Purpose,
    levels: Vec<ListedLevel>,
    /// The index in `levels` of the one that a campaign (a chain of levels) reached last.
    bookmark: Option<usize>,
    menu: Menu,
}

impl LevelList {
    pub fn new(listing: &'static Listing, purpose: Purpose) -> Self {
        Self { listing, purpose, levels: Vec::new(), bookmark: None, menu: Menu::default() }
    }

    fn is_for_editing(&self) -> bool {
        matches!(self.purpose, Purpose::Edit)
    }

    /// Returns a new level if one is to be edited, then the built-in levels, and then the user's
    /// own tabs.
    fn list_levels(&self, tabs: &[Box<dyn Tab>]) -> Vec<ListedLevel> {
        let mut levels = Vec::new();
        if self.is_for_editing() {
            let blank = self.listing.blank;
            levels.push(ListedLevel::new("New level", Origin::New, Arc::new(move || Ok(blank()))));
        }
        for (source, text) in self.listing.levels() {
            let name = library::name_of(&source);
            let make_tab = Arc::new(move || library::open_text(text));
            levels.push(ListedLevel::new(&name, Origin::BuiltIn(source), make_tab));
        }
        for (index, tab) in tabs.iter().enumerate() {
            let is_users_own = tab.provenance().file().is_some() || tab.is_modified();
            if tab.info().id == self.listing.info.id && is_users_own {
                levels.push(ListedLevel::new(tab.level_name(), Origin::Tab(index), tab.copier()));
            }
        }
        levels
    }

    /// Returns the index of the listed level that a campaign reached most recently.
    fn find_bookmark(
        &self,
        settings: &Settings,
        finder: &dyn LevelFinder,
        tabs: &[Box<dyn Tab>],
    ) -> Option<usize> {
        let keys: Vec<String> =
            self.levels.iter().map(|level| level.progress_key(finder, tabs)).collect();
        let latest_first = (self.listing.levels_reached)(settings);
        latest_first.iter().find_map(|reached| keys.iter().position(|key| key == reached))
    }

    /// Returns the menu's item for the level at an index.
    fn item_for(&self, index: usize) -> Item<usize> {
        let level = &self.levels[index];
        let item = Item::new(excerpt(&level.name, MAX_NAME_CHARS), index);
        if self.bookmark == Some(index) {
            item.aside("go on here")
        } else if matches!(level.origin, Origin::Tab(_)) {
            item.aside("yours")
        } else {
            item
        }
    }

    /// Shows the selected level's picture if it fits in `height`, and how to play unless it is to
    /// be edited.
    fn show_details(&mut self, ui: &mut Ui, height: f32, keymap: &Keymap) {
        // This much of the height, in points, is kept for what goes below the picture.
        let kept = if self.is_for_editing() { CAPTION_HEIGHT } else { CAPTION_AND_CARD_HEIGHT };
        let picture_height = height - kept;
        ScrollArea::vertical().show(ui, |ui| {
            if picture_height > MIN_PICTURE_HEIGHT
                && let Some(level) = self.levels.get_mut(self.menu.selected)
            {
                level.show_preview(ui, picture_height);
            }
            if !self.is_for_editing() {
                ui.add_space(6.0);
                how_to_play(ui, self.listing.info, keymap);
            }
        });
    }

    /// Returns what the window is to do to edit or play a level.
    fn choose(&self, level: &ListedLevel) -> Exit {
        let seats = match (&self.purpose, &level.origin) {
            (Purpose::Edit, Origin::New) => return Exit::EditNew((self.listing.blank)()),
            (Purpose::Edit, Origin::BuiltIn(source)) => return Exit::Edit(source.clone()),
            (Purpose::Edit, Origin::Tab(index)) => return Exit::EditTab(*index),
            (Purpose::Match(seats), _) => Some(seats.clone()),
            (Purpose::Play, _) => None,
        };
        let name = excerpt(&level.name, MAX_NAME_CHARS);
        Exit::PlayLevel(ChosenLevel { name, make_tab: Arc::clone(&level.make_tab), seats })
    }
}

impl Screen for LevelList {
    fn banner(&self) -> Banner {
        let game = self.listing.info;
        let verb = if self.is_for_editing() { "Edit" } else { "Play" };
        Banner::new(format!("{verb} {}", game.title), game.colour)
    }

    fn load(&mut self, app: &AppContext, tabs: &[Box<dyn Tab>]) {
        self.levels = self.list_levels(tabs);
        if matches!(self.purpose, Purpose::Play) {
            self.bookmark = self.find_bookmark(&app.settings, &*app.level_finder, tabs);
        }
        if let Some(index) = self.bookmark {
            self.menu.selected = index;
        }
    }

    fn show(&mut self, ui: &mut Ui, app: &mut AppContext) -> Option<Step> {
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
