//! The console's screen of a game's records, a level at a time: who has won most, and the finished
//! games, which can be watched, beside a picture of how the selected one ended.

use egui::{Ui, UiBuilder};

use super::{
    record_tables::{GameRow, LevelTable, StandingRow, read_tables},
    screen::{Banner, Exit, Screen, Step, take_sideways_steps},
};
use crate::{
    app::{
        catalogue,
        preview::{LazyPreview, Preview},
    },
    engine::wording::excerpt,
    language::Locale,
    profile::records::LevelKey,
    ui::{
        context::AppContext,
        document::Tab,
        game_info::{GameInfo, Ranking},
        records::{Fetched, Loading},
        retro::{self, Item, Menu},
    },
};

/// The most characters of a player's name in the table of wins, draws and losses.
const MAX_STANDING_NAME_CHARS: usize = 23;
/// The number of the menu's items that come before the games.
const ITEMS_BEFORE_GAMES: usize = 2;
/// The share of the screen's width that the picture takes.
const PICTURE_SHARE: f32 = 0.24;
/// The gap between the list and the picture, in points.
const COLUMN_GAP: f32 = 20.0;

/// The items of the menu.
enum Choice {
    NextLevel,
    Export,
    /// Watch the recorded game with this number.
    Watch(i64),
}

/// The screen with the finished games of one of a game's levels.
pub(super) struct RecordsPage {
    game: &'static GameInfo,
    /// The level on show. If it is `None` or has no records, the first that has is shown.
    level: Option<LevelKey>,
    /// A table for each of the game's levels that has finished games, the latest first.
    tables: Fetched<Vec<LevelTable>>,
    menu: Menu,
    picture: LastPicture,
}

/// The picture of how one game ended.
#[derive(Default)]
struct LastPicture {
    /// The game's number in the records, and the language of the caption.
    subject: Option<(i64, Locale)>,
    preview: LazyPreview,
}

impl LastPicture {
    /// Shows the picture of a row's game, with its caption. Work on any other game's is cancelled.
    fn show(&mut self, ui: &mut Ui, game: &GameInfo, row: &GameRow, app: &AppContext) {
        let subject = Some((row.number(), Locale::current()));
        if self.subject != subject {
            *self = Self { subject, preview: LazyPreview::default() };
            let Some(draw) = catalogue::blank(game.id).draw_record(row.number(), app) else {
                return;
            };
            let caption = tr!("console-how-it-ended", number = row.number().to_string());
            self.preview.request(ui, move |_, job| match draw(job) {
                Ok(thumbnail) => Preview { thumbnail: Some(thumbnail), caption, info: None },
                Err(error) => {
                    Preview::without_picture(tr!("console-cannot-show", cause = error.to_string()))
                }
            });
        }
        self.preview.show(ui, ui.available_width().min(ui.available_height() * 0.7), game.colour);
    }
}

impl RecordsPage {
    /// Returns the screen of a game, which opens at a level if it is given one.
    pub fn new(game: &'static GameInfo, level: Option<LevelKey>) -> Self {
        Self {
            game,
            level,
            tables: Fetched::default(),
            menu: Menu::default(),
            picture: LastPicture::default(),
        }
    }
}

impl Screen for RecordsPage {
    fn banner(&self) -> Banner {
        Banner::new(message!("console-records-of", game = self.game.title), self.game.colour)
    }

    fn load(&mut self, app: &AppContext, _: &[Box<dyn Tab>]) {
        let GameInfo { id, ranking, .. } = *self.game;
        self.tables.refresh(app.records.read(move |records, _| read_tables(records, id, ranking)));
    }

    fn poll(&mut self) -> Loading {
        self.tables.poll()
    }

    fn show(&mut self, ui: &mut Ui, app: &mut AppContext) -> Option<Step> {
        let game = self.game;
        let tables = self.tables.value();
        let place = tables.iter().position(|table| Some(table.key) == self.level).unwrap_or(0);
        let Some(table) = tables.get(place) else {
            retro::text(ui, tr!("console-records-empty"), retro::DIM);
            return self.menu.show(
                ui,
                game.colour,
                vec![Item::new(tr!("console-back"), Step::Back)],
            );
        };
        let level = &table.name;
        let introduction = tr!("console-records-note", level, count = table.rows.len());
        retro::text(ui, introduction, retro::DIM);
        if game.ranking != Ranking::Scores {
            show_standings(ui, &table.standings);
        }

        let item_at = |index: usize| match index {
            0 => Item::new(tr!("console-records-level", level), Choice::NextLevel).aside(tr!(
                "console-records-place",
                place = place + 1,
                total = tables.len()
            )),
            1 => Item::new(tr!("console-export-csv"), Choice::Export)
                .aside(tr!("console-all-levels")),
            _ => {
                let row = &table.rows[index - ITEMS_BEFORE_GAMES];
                Item::new(row.label(), Choice::Watch(row.number())).aside(row.aside(game.ranking))
            }
        };
        let mut steps = take_sideways_steps(ui, tables.len());
        let [mut list, mut beside] = columns(ui);
        let length = ITEMS_BEFORE_GAMES + table.rows.len();
        let chosen = self.menu.show_long(&mut list, game.colour, length, item_at);
        // Until the selection reaches the games, the picture is of the first.
        if let Some(row) = table.rows.get(self.menu.selected.saturating_sub(ITEMS_BEFORE_GAMES)) {
            self.picture.show(&mut beside, game, row, app);
        }
        match chosen {
            Some(Choice::NextLevel) => steps = 1,
            Some(Choice::Export) => return Some(Step::Exit(Exit::ExportRecords(game.id))),
            Some(Choice::Watch(number)) => {
                return Some(Step::play_record(&*catalogue::blank(game.id), number, &app.records));
            }
            None => {}
        }
        self.level = Some(tables[(place + steps) % tables.len()].key);
        (steps > 0).then_some(Step::Stay)
    }
}

/// Divides the room that is left between the list and the picture.
fn columns(ui: &mut Ui) -> [Ui; 2] {
    let room = ui.available_rect_before_wrap();
    let (list, picture) = room.split_left_right_at_fraction(1.0 - PICTURE_SHARE);
    let list = list.with_max_x(list.max.x - COLUMN_GAP);
    [list, picture].map(|rect| ui.new_child(UiBuilder::new().max_rect(rect)))
}

/// Shows the rows of the table of wins, draws and losses under their headings.
fn show_standings(ui: &mut Ui, standings: &[StandingRow]) {
    let headings = [tr!("console-won"), tr!("console-drawn"), tr!("console-lost")];
    // The font has a fixed width, so spaces line the columns up.
    let line = |start: &str, cells: [String; 3]| {
        let widths = headings.map(|heading| (heading.chars().count() + 2).max(6));
        let cells = cells.iter().zip(widths).map(|(cell, width)| format!("{cell:>width$}"));
        format!("{start:<28}{}", cells.collect::<String>())
    };
    if !standings.is_empty() {
        retro::text(ui, line("", headings.map(String::from)), retro::DIM);
    }
    for (rank, row) in (1..).zip(standings) {
        let start = format!("{rank:>2}. {}", excerpt(&row.name.text(), MAX_STANDING_NAME_CHARS));
        retro::text(ui, line(&start, row.counts.map(|count| count.to_string())), retro::BRIGHT);
    }
    ui.add_space(6.0);
}
