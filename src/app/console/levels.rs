//! Choosing a level to play or to edit, beside its picture and the how-to-play card.

use std::cell::OnceCell;

use egui::{Color32, Ui, vec2};

use super::{Exit, Screen, Step};
use crate::{
    app::{catalogue::Listing, library},
    profile::{Source, records::Seat},
    ui::{
        context::AppContext,
        document::Tab,
        retro::{self, Item, Menu},
        shapes::Thumbnail,
    },
};

pub(super) enum Purpose {
    Play,
    Match(Vec<Seat>),
    Edit,
}

enum Origin {
    New,
    BuiltIn(Source),
    Tab(usize),
}

struct Entry {
    name: String,
    origin: Origin,
    text: String,
    preview: OnceCell<Option<(Thumbnail, String)>>,
}

pub(super) struct Levels {
    listing: &'static Listing,
    purpose: Purpose,
    entries: Vec<Entry>,
    /// The entry that a campaign has got to.
    bookmark: Option<usize>,
    menu: Menu,
}

impl Levels {
    pub fn new(listing: &'static Listing, purpose: Purpose) -> Self {
        Self { listing, purpose, entries: Vec::new(), bookmark: None, menu: Menu::default() }
    }

    fn choose(&self, entry: &Entry, app: &mut AppContext) -> Step {
        let mut tab = match library::open_text(&entry.text) {
            Ok(tab) => tab,
            Err(error) => return Step::Fail(error.to_string()),
        };
        Step::Exit(match (&self.purpose, &entry.origin) {
            (Purpose::Edit, Origin::New) => Exit::EditNew(tab),
            (Purpose::Edit, Origin::BuiltIn(source)) => Exit::Edit(source.clone()),
            (Purpose::Edit, &Origin::Tab(index)) => Exit::EditTab(index),
            _ if let Some(error) = tab.first_error() => {
                return Step::Fail(format!("that level cannot be played: {error}"));
            }
            (Purpose::Play, _) => Exit::Play(tab),
            (Purpose::Match(seats), _) => {
                tab.begin_match(seats.clone(), app);
                Exit::Play(tab)
            }
        })
    }

    fn picture(&self, ui: &mut Ui, height: f32) {
        let Some(entry) = self.entries.get(self.menu.selected) else { return };
        let preview = entry.preview.get_or_init(|| {
            library::open_text(&entry.text).ok().map(|tab| {
                let (thumbnail, caption) = tab.preview(ui);
                (
                    thumbnail,
                    format!(
                        "{caption}\n{}",
                        crate::engine::wording::excerpt(tab.level_notes(), 140)
                    ),
                )
            })
        });
        let Some((thumbnail, caption)) = preview else { return };
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        ui.painter().rect_filled(rect, 6, retro::PLATE);
        thumbnail(ui.painter(), rect.shrink(10.0));
        retro::text(ui, caption, retro::DIM);
    }
}

impl Screen for Levels {
    fn banner(&self) -> (String, Color32) {
        let game = self.listing.cartridge;
        let verb = if matches!(self.purpose, Purpose::Edit) { "Edit" } else { "Play" };
        (format!("{verb} {}", game.title), game.colour)
    }

    fn load(&mut self, app: &mut AppContext, tabs: &[Box<dyn Tab>]) -> Result<(), String> {
        let entry = |name: &str, origin, text: String| Entry {
            name: name.into(),
            origin,
            text,
            preview: OnceCell::new(),
        };
        let new = matches!(self.purpose, Purpose::Edit)
            .then(|| entry("New level", Origin::New, (self.listing.blank)().level_text()));
        let built_in = self.listing.levels().map(|(source, text)| {
            entry(&library::describe(&source).0, Origin::BuiltIn(source), text.into())
        });
        let is_own_work = |tab: &dyn Tab| {
            let has_file = tab.path().is_some() || tab.provenance().origin.is_some();
            tab.cartridge().id == self.listing.cartridge.id && (has_file || tab.is_modified())
        };
        let open = tabs.iter().enumerate().filter(|(_, tab)| is_own_work(&***tab));
        let open =
            open.map(|(index, tab)| entry(tab.level_name(), Origin::Tab(index), tab.level_text()));
        self.entries = new.into_iter().chain(built_in).chain(open).collect();
        let key = |entry: &Entry| match entry.origin {
            Origin::Tab(index) => {
                app.level_finder.progress_key(tabs[index].provenance().file(), &entry.name)
            }
            _ => app.level_finder.progress_key(None, &entry.name),
        };
        let keys: Vec<String> = if matches!(self.purpose, Purpose::Play) {
            self.entries.iter().map(key).collect()
        } else {
            Vec::new()
        };
        let mut latest_first = (self.listing.levels_reached)(&app.settings).into_iter();
        self.bookmark =
            latest_first.find_map(|reached| keys.iter().position(|key| *key == reached));
        self.menu.selected = self.bookmark.unwrap_or(self.menu.selected);
        Ok(())
    }

    fn show(&mut self, ui: &mut Ui, app: &mut AppContext) -> Option<Step> {
        let game = self.listing.cartridge;
        let item = |(index, entry): (usize, &Entry)| {
            Item::new(&entry.name, index).aside(if self.bookmark == Some(index) {
                "go on here"
            } else if matches!(entry.origin, Origin::Tab(_)) {
                "yours"
            } else {
                ""
            })
        };
        let items = self.entries.iter().enumerate().map(item).collect();
        let (left, right) = ui.available_rect_before_wrap().split_left_right_at_fraction(0.36);
        let chosen = self.menu.show(
            &mut ui.new_child(egui::UiBuilder::new().max_rect(left)),
            game.colour,
            items,
        );

        let ui = &mut ui
            .new_child(egui::UiBuilder::new().max_rect(right.with_min_x(right.min.x + 28.0)));
        let is_played = !matches!(self.purpose, Purpose::Edit);
        let height = right.height() - if is_played { 330.0 } else { 80.0 };
        egui::ScrollArea::vertical().show(ui, |ui| {
            if height > 80.0 {
                self.picture(ui, height);
            }
            if is_played {
                ui.add_space(6.0);
                crate::ui::cartridge::how_to_play(ui, game, &app.commands.keymap);
            }
        });
        Some(self.choose(&self.entries[chosen?], app))
    }
}
