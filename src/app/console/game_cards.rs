//! The lobby's unfinished games, as a grid of cards that each show a game's board.
//!
//! Only the cards in view are drawn, and only their boards are read from the records.

use std::{collections::BTreeMap, mem};

use egui::{
    Color32, FontId, Key, Painter, Pos2, Rect, Role, ScrollArea, Sense, StrokeKind, Ui, Vec2,
    WidgetInfo,
    style::ScrollAnimation,
    text::{LayoutJob, TextWrapping},
    vec2,
};

use super::opponents::Entrant;
use crate::{
    engine::wording::excerpt,
    profile::records::{GameRecord, Seat},
    ui::{
        records::{Fetched, Loading, RecordsQueue},
        retro::{self, take_presses},
        shapes::Thumbnail,
        widgets,
    },
};

/// The size of a card, and the gap between two, in points.
const CARD_SIZE: Vec2 = vec2(190.0, 258.0);
const GAP: f32 = 10.0;
/// The space between a card's edge and its contents, in points.
const PADDING: f32 = 8.0;
/// The height of a line of a card's text, in points.
const LINE_HEIGHT: f32 = 17.0;
/// The number of rows that Page Up and Page Down move by.
const PAGE_ROWS: usize = 5;
/// The most characters of an opponent's name that a card gives.
const MAX_NAME_CHARS: usize = 24;

/// The state of the grid. Its games are given afresh in each frame.
#[derive(Default)]
pub(super) struct GameCards {
    /// The index of the highlighted card, or `None` while the keys work the lobby's menu.
    selected: Option<usize>,
    /// The boards of the cards in view, by their games' numbers.
    boards: BTreeMap<i64, Fetched<Option<Thumbnail>>>,
}

impl GameCards {
    /// Returns whether the keys work the cards, and not the menu at their left.
    pub fn has_keys(&self) -> bool {
        self.selected.is_some()
    }

    /// Shows the games, and returns the number of the one that was chosen.
    ///
    /// Right leads here from the menu, and so does Down if that `is_at_last_item`.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        entrant: &Entrant,
        games: &[GameRecord],
        is_at_last_item: bool,
        records: &RecordsQueue,
    ) -> Option<i64> {
        let last = games.len().checked_sub(1)?;
        let pitch = CARD_SIZE + Vec2::splat(GAP);
        let columns = ((ui.available_width() / pitch.x) as usize).max(1);
        let selected_before = self.selected;
        self.move_by_keys(ui, columns, last, is_at_last_item);
        let mut chosen = self
            .selected
            .filter(|_| take_presses(ui, Key::Enter) + take_presses(ui, Key::Space) > 0);
        let has_moved_by_keys = self.selected != selected_before;
        if is_pointer_moving(ui) && !ui.rect_contains_pointer(ui.max_rect()) {
            self.selected = None;
        }

        let mut earlier_boards = mem::take(&mut self.boards);
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            let rows = games.len().div_ceil(columns);
            let (_, grid) = ui.allocate_space(pitch * vec2(columns as f32, rows as f32));
            let card_at = |index: usize| {
                let place = vec2((index % columns) as f32, (index / columns) as f32);
                Rect::from_min_size(grid.min + place * pitch, CARD_SIZE)
            };
            if let Some(index) = self.selected.filter(|_| has_moved_by_keys) {
                ui.scroll_to_rect_animation(card_at(index), None, ScrollAnimation::none());
            }
            let row_at = |y: f32| ((y - grid.min.y) / pitch.y) as usize;
            let first = row_at(ui.clip_rect().min.y) * columns;
            let end = (row_at(ui.clip_rect().max.y) + 1) * columns;
            for (index, game) in games.iter().enumerate().take(end).skip(first) {
                let number = game.version.number;
                let card = Card { game, entrant, rect: card_at(index) };
                let mut board =
                    earlier_boards.remove(&number).unwrap_or_else(|| card.ask_for_board(records));
                if self.show_card(ui, &card, index, &mut board) {
                    chosen = Some(index);
                }
                self.boards.insert(number, board);
            }
        });
        if self.selected != selected_before {
            ui.request_repaint();
        }
        Some(games.get(chosen?)?.version.number)
    }

    /// Moves the highlight among the cards, of which `last` is the last index. Left from the first
    /// column, and Up from the first row, lead back to the menu.
    fn move_by_keys(&mut self, ui: &Ui, columns: usize, last: usize, is_at_last_item: bool) {
        let Some(index) = self.selected else {
            let is_down = is_at_last_item && take_presses(ui, Key::ArrowDown) > 0;
            self.selected = (is_down || take_presses(ui, Key::ArrowRight) > 0).then_some(0);
            return;
        };
        let page = PAGE_ROWS * columns;
        let onwards = take_presses(ui, Key::ArrowRight)
            + take_presses(ui, Key::ArrowDown) * columns
            + take_presses(ui, Key::PageDown) * page;
        let index =
            (index + onwards).min(last).saturating_sub(take_presses(ui, Key::PageUp) * page);
        let left = take_presses(ui, Key::ArrowLeft);
        let up = take_presses(ui, Key::ArrowUp);
        self.selected = index.checked_sub(left + up * columns).filter(|_| left <= index % columns);
    }

    /// Shows a card, highlights it if the pointer moves over it, and returns whether it was clicked.
    fn show_card(
        &mut self,
        ui: &Ui,
        card: &Card<'_>,
        index: usize,
        board: &mut Fetched<Option<Thumbnail>>,
    ) -> bool {
        let response = ui.interact(card.rect, ui.make_persistent_id(index), Sense::CLICK);
        if response.hovered() && is_pointer_moving(ui) {
            self.selected = Some(index);
        }
        let is_selected = self.selected == Some(index);
        response.widget_info(|| {
            let [title, against, turn, time] = card.lines();
            let name = format!("{title} {against} {turn} · {time}");
            WidgetInfo::selected(Role::Button, true, is_selected, name)
        });
        card.paint(ui.painter(), is_selected);
        let is_waiting = matches!(board.poll(), Loading::Waiting(_));
        card.show_board(ui, board.value().as_ref(), is_waiting);
        response.clicked()
    }
}

/// Returns whether the pointer has moved in this frame. One that rests must not fight the keys.
fn is_pointer_moving(ui: &Ui) -> bool {
    ui.input(|input| input.pointer.delta() != Vec2::ZERO)
}

/// One game's place in the grid, as its entrant sees it.
struct Card<'a> {
    game: &'a GameRecord,
    entrant: &'a Entrant,
    rect: Rect,
}

impl Card<'_> {
    /// Returns the entrant's side, 0 or 1.
    fn own_side(&self) -> usize {
        let own = &self.entrant.seat;
        let is_own =
            |seat: &Seat| seat == own || (own.player.is_some() && seat.player == own.player);
        self.game.seats.iter().position(is_own).unwrap_or(0) % self.entrant.sides.len()
    }

    fn is_own_turn(&self) -> bool {
        self.game.outcome.turn == self.own_side()
    }

    /// Asks the records for the game's replay, and for a picture of it that faces the entrant.
    fn ask_for_board(&self, records: &RecordsQueue) -> Fetched<Option<Thumbnail>> {
        let mut board = Fetched::default();
        let listing = self.entrant.listing;
        let number = self.game.version.number;
        let side = self.own_side();
        board.refresh(records.read(move |records, _| {
            let (_, replay) = records.game_with_replay(listing.info.id, number)?;
            Ok(listing.match_setup.and_then(|setup| (setup.picture)(&replay, side)))
        }));
        board
    }

    /// Returns the game's number with the entrant's side, the opponent, whose turn it is, and when
    /// it was last played.
    fn lines(&self) -> [String; 4] {
        let side = self.own_side();
        let name = self.game.seats.get(1 - side).map(Seat::shown_name).unwrap_or_default();
        let opponent = excerpt(&name.text(), MAX_NAME_CHARS);
        let number = self.game.version.number.to_string();
        [
            tr!("console-card-title", number, side = self.entrant.sides[side]),
            tr!("console-card-against", opponent),
            if self.is_own_turn() {
                tr!("console-card-own-turn").into()
            } else {
                tr!("console-card-their-turn", opponent)
            },
            self.game.date().text(),
        ]
    }

    /// Returns the square that the board fills.
    fn board_rect(&self) -> Rect {
        let inside = self.rect.shrink(PADDING);
        Rect::from_min_size(inside.min, Vec2::splat(inside.width()))
    }

    /// Paints the plate and the text.
    fn paint(&self, painter: &Painter, is_selected: bool) {
        let colour = self.entrant.listing.info.colour;
        painter.rect_filled(self.rect, 6, if is_selected { colour } else { retro::PLATE });
        let turn_colour = if self.is_own_turn() { colour } else { retro::DIM };
        let colours = [retro::BRIGHT, retro::BRIGHT, turn_colour, retro::DIM];
        let mut corner = self.board_rect().left_bottom() + vec2(0.0, 5.0);
        for (line, colour) in self.lines().into_iter().zip(colours) {
            self.paint_line(painter, corner, line, if is_selected { retro::GLASS } else { colour });
            corner.y += LINE_HEIGHT;
        }
    }

    /// Paints a line of text, cut short at the width of the board.
    fn paint_line(&self, painter: &Painter, corner: Pos2, text: String, colour: Color32) {
        let job = LayoutJob::simple_singleline(text, FontId::monospace(11.0), colour);
        let wrap = TextWrapping::truncate_at_width(self.board_rect().width());
        painter.galley(corner, painter.layout_job(LayoutJob { wrap, ..job }), colour);
    }

    /// Shows the board, or else says that it `is_waiting` to be read or cannot be.
    fn show_board(&self, ui: &Ui, board: Option<&Thumbnail>, is_waiting: bool) {
        let rect = self.board_rect();
        let number = self.game.version.number;
        let name = if let Some(paint) = board {
            paint(ui.painter(), rect);
            tr!("console-card-board", number = number.to_string())
        } else {
            let note = if is_waiting {
                tr!("console-card-reading")
            } else {
                tr!("console-card-unreadable")
            };
            ui.painter().rect_filled(rect, 0, retro::GLASS);
            self.paint_line(ui.painter(), rect.min + Vec2::splat(PADDING), note.into(), retro::DIM);
            note.into()
        };
        ui.painter().rect_stroke(rect, 0, (1.5, retro::GLASS), StrokeKind::Outside);
        widgets::expose_painted_text(ui, rect, ui.make_persistent_id(("board", number)), &name);
    }
}
