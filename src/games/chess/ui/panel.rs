//! Beside the board: the players and their captures, a typed move, the moves, and the listing.

use egui::{
    Align2, Button, Event, Key, Label, Rect, RichText, ScrollArea, Sense, TextEdit, Ui, WidgetInfo,
    vec2,
};

use super::{
    command_list::ChessCommand,
    game::{lacking_promotion, name_of},
    settings::ChessSettings,
    view::{described, paint_piece, paint_tile},
};
use crate::{
    engine::wording::{capitalised, listed},
    games::chess::{
        files::square_colour,
        rules::{
            Chess, Color, Input, Language, Piece, Position, Square, State, piece_letter,
            piece_name, side_name,
        },
    },
    profile::Settings,
    ui::{
        board,
        context::AppContext,
        input::commands::GameCommand,
        playtest::Playtest,
        shapes,
        side_panel::branches,
        style::theme::{self, ROW, colours},
        widgets::{self, property, section},
    },
};

const MOVES_HEIGHT: f32 = 170.0;

pub(super) struct Played {
    input: Input,
    mark: &'static str,
    /// None for a resignation or a draw.
    pub piece: Option<(Piece, Color)>,
}

/// The moves of the line, as they are written down.
#[derive(Default)]
pub(super) struct ScoreSheet {
    version: Option<u64>,
    pub moves: Vec<Played>,
}

impl ScoreSheet {
    pub fn refresh(&mut self, playtest: &Playtest<Chess>) {
        let timeline = playtest.timeline();
        if self.version.replace(timeline.version()) == Some(timeline.version())
            && self.moves.len() == timeline.len()
        {
            return;
        }
        let mut state = timeline.state_at(0);
        let play = |&input: &Input| {
            let input = state.standardise(input).ok()?;
            state.step(input).ok()?;
            let piece = state
                .last_move()
                .filter(|_| input.is_move())
                .and_then(|[_, to]| state.position().piece(to));
            Some(Played { input, mark: piece.map_or("", |_| state.check_mark()), piece })
        };
        self.moves = timeline.inputs().iter().map_while(play).collect();
    }
}

#[derive(Default)]
pub(super) struct Panel {
    typed: String,
    followed: usize,
}

/// Spaces are ignored. A small first letter is a file if that can be meant, and otherwise a piece.
fn read_move(typed: &str, state: &State, language: Language) -> Result<Input, String> {
    let word: String = typed.split_whitespace().collect();
    let spellings = [word.clone(), capitalised(&word.to_lowercase())]
        .map(|spelling| Input::parse(&spelling, language));
    let moves = || spellings.iter().flatten().copied().filter(|input| input.is_move());
    let is_legal = |&input: &Input| {
        state.standardise(input).is_ok() || lacking_promotion(input, state).is_some()
    };
    moves().find(is_legal).ok_or_else(|| {
        let refusal =
            moves().find_map(|input| state.standardise(input).err()).map(|refusal| refusal.0);
        refusal
            .or(spellings[0].clone().err())
            .unwrap_or(format!("`{word}` is a result, not a move"))
    })
}

impl Panel {
    /// Gives a move that was typed.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        sheet: &ScoreSheet,
        playtest: &mut Playtest<Chess>,
        app: &mut AppContext,
    ) -> Option<Input> {
        playtest.recording.show(ui);
        Color::ALL.into_iter().for_each(|side| player(ui, side, playtest));
        ui.separator();
        let typed = self.typed_move(ui, playtest.state(), app);
        if let Some(step) =
            self.moves(ui, sheet, playtest, app.settings.game::<ChessSettings>().chess_letters)
        {
            playtest.seek(step, &app.settings);
        }
        ui.horizontal_wrapped(|ui| {
            let is_on = playtest.state().ending().is_none() && !playtest.recording.is_of_the_past();
            for (label, command, is_enabled) in [
                ("Draw…", ChessCommand::OfferDraw, is_on),
                ("Resign…", ChessCommand::Resign, is_on),
                ("Turn round", ChessCommand::FlipBoard, true),
            ] {
                app.commands.bind(ui.add_enabled(is_enabled, Button::new(label)), command);
            }
        });
        ui.separator();
        listing(ui, &playtest.state().position(), &mut app.settings);
        if !playtest.timeline().branches().is_empty() {
            ui.separator();
            branches(ui, playtest, &app.settings);
        }
        typed
    }

    fn typed_move(&mut self, ui: &mut Ui, state: &State, app: &mut AppContext) -> Option<Input> {
        let (id, language) = (
            ui.make_persistent_id("typed move"),
            app.settings.game::<ChessSettings>().chess_letters,
        );
        let is_letter = |event: &Event| matches!(event, Event::Text(text) if text.starts_with(char::is_alphanumeric));
        // A move can be typed without first clicking the field.
        if !app.input.blocked
            && !ui.text_edit_focused()
            && ui.input(|input| input.events.iter().any(is_letter))
        {
            self.typed.clear();
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let example = format!("Type e4 or {}f3, then Enter", piece_letter(Piece::Knight, language));
        let field = TextEdit::singleline(&mut self.typed).id(id).hint_text(example).char_limit(16);
        let field = property(ui, "Move", |ui| {
            ui.add(field.desired_width(f32::INFINITY).margin(egui::Margin::symmetric(10, 4)))
        });
        let typed =
            if field.lost_focus() { std::mem::take(&mut self.typed) } else { String::new() };
        // The key is taken, or it would also answer whatever the move brings up.
        if typed.trim().is_empty()
            || !ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Enter))
        {
            return None;
        }
        app.messages.notice = None;
        let read = read_move(&typed, state, language).map_err(|cause| {
            let other = language.other();
            let advice = read_move(&typed, state, other).is_ok() && !cause.contains(other.name());
            board::refuse(
                ui,
                if advice {
                    format!("{cause}. In {} letters it would be legal", other.name())
                } else {
                    cause
                },
                app,
            );
            // It stays to be mended, so that Backspace does not rewind the game.
            widgets::focus_with_all_selected(&field, &typed);
            self.typed = typed;
        });
        read.ok()
    }

    /// Gives the step of a move that was clicked.
    fn moves(
        &mut self,
        ui: &mut Ui,
        sheet: &ScoreSheet,
        playtest: &Playtest<Chess>,
        language: Language,
    ) -> Option<usize> {
        let (start, cursor, mut chosen) =
            (&playtest.timeline().level().position.0, playtest.timeline().cursor(), None);
        let skipped = start.side_to_move as usize;
        let mut area = ScrollArea::vertical()
            .id_salt("moves")
            .max_height(MOVES_HEIGHT)
            .min_scrolled_height(MOVES_HEIGHT)
            .auto_shrink(false);
        if std::mem::replace(&mut self.followed, cursor) != cursor {
            area = area.vertical_scroll_offset(
                ((cursor + skipped).div_ceil(2) as f32 * ROW - MOVES_HEIGHT + ROW).max(0.0),
            );
        }
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            area.show_rows(ui, ROW, (sheet.moves.len() + skipped).div_ceil(2), |ui, rows| {
                for row in rows {
                    let (_, line) = ui.allocate_space(vec2(ui.available_width(), ROW));
                    let number = format!("{}.", usize::from(start.fullmove_number) + row);
                    ui.painter().text(
                        line.left_center() + vec2(30.0, 0.0),
                        Align2::RIGHT_CENTER,
                        number,
                        theme::code(),
                        colours(ui).muted,
                    );
                    let halves =
                        line.with_min_x(line.min.x + 38.0).split_left_right_at_fraction(0.5);
                    for (half, rect) in [halves.0, halves.1].into_iter().enumerate() {
                        let Some(index) = (2 * row + half)
                            .checked_sub(skipped)
                            .filter(|&index| index < sheet.moves.len())
                        else {
                            continue;
                        };
                        let text =
                            sheet.moves[index].input.to_text(language) + sheet.moves[index].mark;
                        let button = Button::selectable(
                            index + 1 == cursor,
                            RichText::new(text).font(theme::code()),
                        )
                        .right_text("");
                        chosen = chosen
                            .or(ui.place(rect.shrink(1.0), button).clicked().then_some(index + 1));
                    }
                }
            });
        });
        chosen
    }
}

/// A side's name, above the pieces that it has taken.
fn player(ui: &mut Ui, side: Color, playtest: &Playtest<Chess>) {
    let state = playtest.state();
    let is_to_move = state.turn() == side && state.ending().is_none();
    ui.horizontal(|ui| {
        let (_, rect) = ui.allocate_space(vec2(ROW, ROW));
        paint_tile(ui.painter(), (Piece::King, side), rect);
        widgets::at_right(ui, |ui| {
            ui.label(
                RichText::new(if is_to_move { "to move" } else { "" })
                    .color(colours(ui).accent_line),
            );
            let name = RichText::new(name_of(side, playtest).unwrap_or(side_name(side)))
                .font(theme::strong(13.0));
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                ui.add(Label::new(name).truncate())
            });
        });
    });
    let mut taken: Vec<_> =
        state.captured().iter().copied().filter(|&(_, owner)| owner != side).collect();
    taken.sort_by_key(|&(piece, _)| std::cmp::Reverse(piece));
    let (tray, response) = ui.allocate_exact_size(vec2(ui.available_width(), 28.0), Sense::hover());
    let tray = tray.with_min_x(tray.min.x + 32.0);
    let names: Vec<String> = taken.iter().copied().map(described).collect();
    let summary = format!(
        "{} has taken {}",
        side_name(side),
        if names.is_empty() { "nothing".into() } else { listed(&names) }
    );
    response.widget_info(|| WidgetInfo::labeled(egui::Role::Label, true, &summary));
    if taken.is_empty() {
        ui.painter().text(
            tray.left_center() + vec2(0.0, -4.0),
            Align2::LEFT_CENTER,
            "No captures yet",
            theme::small(),
            colours(ui).muted,
        );
        return;
    }
    let pitch = ((tray.width() - 28.0) / taken.len() as f32).min(22.0);
    let plate = Rect::from_min_size(tray.min, vec2(28.0 + pitch * (taken.len() - 1) as f32, 28.0));
    ui.painter().rect_filled(
        plate,
        theme::RADIUS,
        shapes::colour(square_colour(Square::A2, false)),
    );
    for (index, piece) in taken.into_iter().enumerate() {
        paint_piece(
            ui.painter(),
            piece,
            tray.left_center() + vec2(14.0 + pitch * index as f32, 0.0),
            28.0,
        );
    }
}

/// Each piece and its square, with the letters that are in use spelt out.
pub(super) fn listing(ui: &mut Ui, position: &Position, settings: &mut Settings) {
    let letters = &mut settings.game_mut::<ChessSettings>().chess_letters;
    section(ui, "Listing", |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for language in [Language::Spanish, Language::English] {
            ui.selectable_value(letters, language, language.name()).on_hover_text(
                "The letters of listed and typed moves. Files are always in English.",
            );
        }
    });
    for side in Color::ALL {
        let line = format!("{}: {}", side_name(side), position.listing(side, *letters).join(" "));
        ui.add(
            Label::new(RichText::new(line).font(egui::FontId::monospace(12.0))).selectable(true),
        );
    }
    let key: Vec<String> = Piece::ALL
        .into_iter()
        .rev()
        .map(|piece| format!("{}\u{a0}{}", piece_letter(piece, *letters), piece_name(piece)))
        .collect();
    ui.label(RichText::new(key.join(" · ")).font(theme::small()).weak());
}
