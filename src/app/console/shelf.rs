//! The *shelf*, which is the console's first screen: a row of cartridges, one for each game, and a
//! menu for the selected one.
//!
//! The console is the television from which games are chosen. A *listing* is a game's entry in the
//! catalogue.

use egui::{Context, Id, Pos2, Rect, Role, Sense, Ui, UiBuilder, Vec2, WidgetInfo, vec2};

use super::{
    cartridge_art,
    levels::{LevelList, Purpose},
    lobby::Lobby,
    players::PlayerList,
    records::RecordsPage,
    screen::{Banner, Exit, Screen, Step, take_sideways_steps},
    statistics::Statistics,
};
use crate::{
    app::{
        catalogue::{self, Listing},
        library,
        preview::{LazyPreview, Preview},
    },
    profile::LevelSource,
    ui::{
        context::AppContext,
        game_info::Ranking,
        retro::{self, Item, Menu},
    },
};

/// The height that the game's one-line description and the menu take below the row, in points.
const HEIGHT_BELOW_ROW: f32 = 252.0;
/// The least height of the row, in points.
const MIN_ROW_HEIGHT: f32 = 90.0;
/// The greatest height of the row, in points.
const MAX_ROW_HEIGHT: f32 = 380.0;
/// The width of the menu, in points.
const MENU_WIDTH: f32 = 340.0;
/// The seconds that the row takes to slide to another cartridge.
const SLIDE_SECONDS: f32 = 0.16;
/// The least brightness of the cartridge under the pointer, from 0 to 1.
const HOVER_BRIGHTNESS: f32 = 0.6;
/// The distance between the dots under the row, in points.
const DOT_PITCH: f32 = 18.0;

/// The items of the menu.
enum Choice {
    Play,
    Resume,
    Edit,
    Records,
    Statistics,
    Players,
    Leave,
}

/// The screen with a cartridge for each game.
pub(super) struct Shelf {
    /// The index of the selected game in the catalogue.
    selected: usize,
    /// The picture on each game's label, which is made when its cartridge first nears the view.
    covers: Vec<LazyPreview>,
    /// Whether each cover has been asked for. It has no words, so it serves in every language.
    is_asked_for: Vec<bool>,
    menu: Menu,
}

impl Shelf {
    /// Returns the shelf with the game that has this id selected, or else the first.
    pub fn at(game: &str) -> Self {
        let listings = catalogue::listings();
        Self {
            selected: listings.iter().position(|listing| listing.info.id == game).unwrap_or(0),
            covers: listings.iter().map(|_| LazyPreview::default()).collect(),
            is_asked_for: vec![false; listings.len()],
            menu: Menu::default(),
        }
    }

    fn selected_listing(&self) -> &'static Listing {
        &catalogue::listings()[self.selected]
    }

    /// Shows the row of cartridges, and lets the arrow keys or a click select one. With
    /// `reduced_motion` the row jumps instead of sliding.
    fn show_row(&mut self, ui: &mut Ui, reduced_motion: bool) {
        let listings = catalogue::listings();
        self.selected = (self.selected + take_sideways_steps(ui, listings.len())) % listings.len();

        let height =
            (ui.available_height() - HEIGHT_BELOW_ROW).clamp(MIN_ROW_HEIGHT, MAX_ROW_HEIGHT);
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        let seconds = if reduced_motion { 0.0 } else { SLIDE_SECONDS };
        let id = Id::unique("cartridge in the slot");
        let focus = ui.animate_value_with_time(id, self.selected as f32, seconds);
        let row = RowLayout::new(rect, listings.len(), focus);

        for (index, listing) in listings.iter().enumerate() {
            // The dots show that the row goes on past the screen.
            let nearness = row.nearness(index);
            let dot_colour = retro::DIM.lerp_to_gamma(listing.info.colour, nearness);
            ui.painter().circle_filled(row.dot_centre(index), 2.5 + 2.0 * nearness, dot_colour);
            self.show_cartridge(ui, &row, index, listing);
        }
    }

    /// Shows the cartridge at an index if it is in view, and selects it when it is clicked.
    fn show_cartridge(
        &mut self,
        ui: &Ui,
        row: &RowLayout,
        index: usize,
        listing: &'static Listing,
    ) {
        let rect = row.cartridge_rect(index);
        // The label of the next one out of view is made too, so that it is there as it slides in.
        if !self.is_asked_for[index] && ui.is_rect_visible(rect.expand(row.pitch)) {
            self.is_asked_for[index] = true;
            self.covers[index].request(ui, |ctx, _| make_cover(ctx, listing));
        }
        if !ui.is_rect_visible(rect) {
            return;
        }
        let game = listing.info;
        let is_selected = index == self.selected;
        let response = ui.interact(rect, ui.make_persistent_id(index), Sense::CLICK);
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_selected, game.title));

        let cover = &mut self.covers[index];
        cover.refresh(ui);
        let nearness = row.nearness(index);
        let brightness = if response.hovered() { nearness.max(HOVER_BRIGHTNESS) } else { nearness };
        cartridge_art::paint(ui.painter(), rect, game, cover, brightness);
        if response.clicked() {
            self.selected = index;
            ui.request_repaint();
        }
    }

    /// Shows the selected game's menu, centred in the room that is left. `left_game` is the id of the
    /// game that can be resumed, if one can.
    fn show_menu(&mut self, ui: &mut Ui, left_game: Option<&str>) -> Option<Choice> {
        let game = self.selected_listing().info;
        let mut items = vec![
            Item::new(tr!("pack-play"), Choice::Play),
            Item::new(tr!("console-edit"), Choice::Edit),
            Item::new(tr!("console-records"), Choice::Records),
        ];
        if left_game == Some(game.id) {
            items.insert(1, Item::new(tr!("console-resume"), Choice::Resume));
        }
        if game.statistics.is_some() {
            items.push(Item::new(tr!("console-statistics"), Choice::Statistics));
        }
        items.push(Item::new(tr!("console-players"), Choice::Players));
        items.push(Item::new(tr!("console-leave"), Choice::Leave));

        let room = ui.available_rect_before_wrap();
        let margin = (room.width() - MENU_WIDTH).max(0.0) / 2.0;
        let mut menu_ui = ui.new_child(UiBuilder::new().max_rect(room.shrink2(vec2(margin, 0.0))));
        self.menu.show(&mut menu_ui, game.colour, items)
    }
}

impl Screen for Shelf {
    fn banner(&self) -> Banner {
        let game = self.selected_listing().info;
        Banner::new(game.title, game.colour)
    }

    fn title(&self) -> String {
        tr!("console-title", game = self.selected_listing().info.title)
    }

    fn show(&mut self, ui: &mut Ui, app: &mut AppContext) -> Option<Step> {
        let selected_before = self.selected;
        self.show_row(ui, app.settings.reduced_motion);
        if self.selected != selected_before {
            // This frame's banner is of the game that was selected before.
            ui.request_repaint();
        }
        let listing = self.selected_listing();
        let game = listing.info;
        ui.vertical_centered(|ui| retro::text(ui, game.tagline, retro::DIM));
        ui.add_space(4.0);
        Some(match self.show_menu(ui, app.workspace.left_game)? {
            Choice::Play => match game.ranking {
                Ranking::Matches(sides) => Step::open(Lobby::new(listing, sides)),
                Ranking::Scores | Ranking::Wins => {
                    Step::open(LevelList::new(listing, Purpose::Play))
                }
            },
            Choice::Resume => Step::Exit(Exit::Resume),
            Choice::Edit => Step::open(LevelList::new(listing, Purpose::Edit)),
            // `None` names no level for the page to open at.
            Choice::Records => Step::open(RecordsPage::new(game, None)),
            Choice::Statistics => Step::open(Statistics::new(game, None)),
            Choice::Players => Step::open(PlayerList::default()),
            Choice::Leave => Step::Back,
        })
    }
}

/// Where the cartridges and their dots lie in one frame.
struct RowLayout {
    rect: Rect,
    /// The index of the last cartridge.
    last: f32,
    /// The index of the selected cartridge, which has a fraction while the row slides.
    focus: f32,
    /// The index, with a fraction, that lies at the middle of the row.
    middle: f32,
    /// The size of the selected cartridge, in points.
    full_size: Vec2,
    /// The distance between the centres of neighbours, in points.
    pitch: f32,
}

impl RowLayout {
    /// Lays out `count` cartridges. The row stands still if all of it fits, and otherwise follows
    /// the focus.
    fn new(rect: Rect, count: usize, focus: f32) -> Self {
        let last = (count - 1) as f32;
        let full_size = vec2(0.86, 1.0) * (rect.height() - 28.0);
        let pitch = full_size.x * 0.98;
        let places_each_side = ((rect.width() - full_size.x) / pitch / 2.0).min(last / 2.0);
        let middle = focus.clamp(places_each_side, last - places_each_side);
        Self { rect, last, focus, middle, full_size, pitch }
    }

    /// Returns how near a cartridge is to the focus: 1 at it, and 0 from one place away.
    fn nearness(&self, index: usize) -> f32 {
        (1.0 - (index as f32 - self.focus).abs()).max(0.0)
    }

    /// Returns a cartridge's rectangle, which grows as it nears the focus.
    fn cartridge_rect(&self, index: usize) -> Rect {
        let centre = self.rect.center() + vec2((index as f32 - self.middle) * self.pitch, -8.0);
        Rect::from_center_size(centre, self.full_size * (0.76 + 0.24 * self.nearness(index)))
    }

    /// Returns the centre of the dot under the row that stands for the cartridge at an index.
    fn dot_centre(&self, index: usize) -> Pos2 {
        self.rect.center_bottom() + vec2((index as f32 - self.last / 2.0) * DOT_PITCH, -4.0)
    }
}

/// Returns the picture for a game's label: of the built-in level that it names, or else of a new
/// level.
fn make_cover(ctx: &Context, listing: &Listing) -> Preview {
    let is_cover = |source: &LevelSource| matches!(source, LevelSource::Shipped { name, .. } if name == listing.info.cover_level);
    let cover_level = listing
        .levels()
        .filter(|(source, _)| is_cover(source))
        .find_map(|(_, text)| library::open_text(text).ok());
    Preview::of(&*cover_level.unwrap_or_else(listing.blank), ctx)
}
