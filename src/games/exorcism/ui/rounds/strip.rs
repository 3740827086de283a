//! The strip under the canvas, with a card for each round.
//!
//! The cards show the rounds of one line, which is said to be *followed*. Each has the round's
//! steps and its most serious note, such as that it cannot be won. The *chosen* round is the one
//! that the canvas shows.

use egui::{
    Align, Align2, ComboBox, Layout, Panel, Rect, ScrollArea, Sense, StrokeKind, Ui, Vec2, vec2,
};

use super::{
    report::{Followed, Report},
    round_scene::ChosenRound,
    state::Rounds,
};
use crate::{
    engine::wording::{excerpt, group_digits},
    games::exorcism::{
        analysis::RoundNote,
        rules::Level,
        ui::{
            command_list::ExorcismCommand,
            fitting::{list_width, paint_within},
        },
    },
    language::Message,
    ui::{
        context::CommandSender,
        style::{
            icons::Icon,
            theme::{self, RADIUS, colours},
        },
        widgets,
    },
};

/// The size of a card, in points.
const CARD_SIZE: Vec2 = vec2(78.0, 42.0);
/// The gap between cards, in points.
const CARD_GAP: f32 = 4.0;
/// The height of the strip, in points.
const STRIP_HEIGHT: f32 = 58.0;
/// The least height that must be left for the canvas and the strip together, in points.
const MIN_HEIGHT_FOR_STRIP: f32 = 260.0;
/// The least width of a strip that has room for its list of lines and its rating, in points.
const MIN_WIDTH_FOR_EXTRAS: f32 = 560.0;
/// The opacity of the cards while they are about an earlier version of the level.
const STALE_OPACITY: f32 = 0.55;
/// The most characters of a pin's name in the list of lines.
const MAX_PIN_NAME: usize = 32;

impl Rounds {
    /// Shows the strip, unless the window is too short for it.
    ///
    /// `has_errors` says that the level cannot be played. `show_rating` fills the strip's right
    /// end.
    pub fn show_strip(
        &mut self,
        ui: &mut Ui,
        level: &Level,
        has_errors: bool,
        commands: &mut CommandSender,
        show_rating: impl FnOnce(&mut Ui, &mut CommandSender),
    ) {
        if ui.available_height() < MIN_HEIGHT_FOR_STRIP {
            return;
        }
        let panel = Panel::bottom("rounds").exact_size(STRIP_HEIGHT).resizable(false);
        panel.frame(theme::panel(ui, 12, 4)).show(ui, |ui| {
            if has_errors {
                ui.horizontal_centered(|ui| ui.weak(tr!("exorcism-strip-waits")));
                return;
            }
            let is_wide = ui.available_width() >= MIN_WIDTH_FOR_EXTRAS;
            widgets::at_right(ui, |ui| {
                if is_wide {
                    show_rating(ui, commands);
                }
                let can_play = self.chosen_round(level).is_some();
                commands.icon_button(ui, Icon::Play, ExorcismCommand::PlayFromRound, can_play);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    if is_wide {
                        self.show_line_list(ui, level);
                    }
                    self.show_cards(ui, level);
                });
            });
        });
    }

    /// Shows the drop-down list of the lines that can be followed.
    fn show_line_list(&mut self, ui: &mut Ui, level: &Level) {
        let label = |line| match line {
            Followed::Best => tr!("exorcism-strip-best-line").to_owned(),
            Followed::Quickest => tr!("exorcism-strip-quickest").to_owned(),
            Followed::Pin(index) => {
                let name = level.pins.get(index).map_or("", |pin| &pin.name);
                tr!(
                    "exorcism-strip-pin",
                    name = excerpt(&Message::from_stored(name).text(), MAX_PIN_NAME)
                )
            }
        };
        let pins = (0..level.pins.len()).map(Followed::Pin);
        let width = list_width(ui, &label(self.followed), (112.0..=150.0).into());
        let list = ComboBox::from_id_salt("line").width(width).truncate();
        let list = list.selected_text(label(self.followed)).show_ui(ui, |ui| {
            ui.set_min_width(210.0);
            for line in [Followed::Best, Followed::Quickest].into_iter().chain(pins) {
                if widgets::list_row(ui, label(line), "", line == self.followed).clicked() {
                    self.followed = line;
                }
            }
        });
        list.response
            .accessible_name(tr!("exorcism-strip-line"))
            .on_hover_text(tr!("exorcism-strip-line-tip"));
    }

    /// Shows the cards, which scroll if they do not fit.
    fn show_cards(&mut self, ui: &mut Ui, level: &Level) {
        let is_current = self.report(level).is_some();
        let report = self.latest_report(level);
        let is_waiting = !self.is_settled(level);
        let mut clicked = None;
        ScrollArea::horizontal().auto_shrink([false, true]).show(ui, |ui| {
            ui.spacing_mut().item_spacing.x = CARD_GAP;
            ui.multiply_opacity(if is_current { 1.0 } else { STALE_OPACITY });
            for index in 0..level.rounds_analysed() {
                let card = Card { index, report, is_chosen: index == self.chosen, is_waiting };
                if card.show(ui) {
                    clicked = Some(index);
                }
            }
        });
        if let Some(index) = clicked {
            self.chosen = index;
            ui.request_repaint();
        }
    }
}

/// The card of one round.
struct Card<'a> {
    /// The round's index, from 0.
    index: usize,
    /// The solver's latest report, or `None` before the first.
    report: Option<&'a Report>,
    is_chosen: bool,
    /// Whether the solver is still at work, and may yet get to the round.
    is_waiting: bool,
}

impl Card<'_> {
    /// Shows the card, and returns whether it was clicked.
    fn show(&self, ui: &mut Ui) -> bool {
        let (rect, response) = ui.allocate_exact_size(CARD_SIZE, Sense::click());
        if !ui.is_rect_visible(rect) {
            return false;
        }
        let round = self.report.and_then(|report| ChosenRound::of(report, self.index));
        let name = match round {
            Some(round) => round.describe(),
            None if self.is_waiting => tr!("exorcism-strip-being-solved", round = self.index + 1),
            None => tr!("exorcism-strip-not-reached", round = self.index + 1),
        };
        ui.painter().rect_filled(rect, RADIUS, colours(ui).raised);
        widgets::decorate_button(ui, &response, &name, Some(self.is_chosen), RADIUS);
        self.paint(ui, rect, round);
        response.on_hover_text(name).clicked()
    }

    /// Paints the label of the round's first note, or else its number, with its steps below.
    fn paint(&self, ui: &Ui, rect: Rect, round: Option<ChosenRound<'_>>) {
        let colours = colours(ui);
        let painter = ui.painter();
        let note = round.and_then(|round| round.notes().first());
        let is_warning = note.is_some_and(|note| note.is_warning());
        let note_colour = if is_warning { colours.warning } else { colours.muted };
        if is_warning {
            painter.rect_filled(rect, RADIUS, colours.warning.gamma_multiply(0.14));
        }
        if self.is_chosen {
            painter.rect_stroke(rect, RADIUS, (1.5, colours.accent_line), StrokeKind::Inside);
        }
        let number = self.index + 1;
        let heading = match note {
            Some(note) => note.label().to_string(),
            None => tr!("exorcism-name-round", round = number),
        };
        let width = rect.width() - 10.0;
        let top = (rect.min + vec2(8.0, 5.0), Align2::LEFT_TOP);
        paint_within(painter, top, width, &heading, theme::small(), note_colour);

        let swollen = match note {
            Some(RoundNote::Swollen(steps)) => steps.get(self.index).copied(),
            _ => None,
        };
        let (steps, colour) = match round.and_then(ChosenRound::steps) {
            // The note is about the quickest wins, so their steps are shown too if they differ.
            Some(steps) if let Some(swollen) = swollen.filter(|&swollen| swollen != steps) => {
                (tr!("exorcism-strip-either", steps, swollen), colours.text)
            }
            Some(steps) if steps < 1000 => (tr!("count-steps", count = steps), colours.text),
            Some(steps) => (group_digits(steps), colours.text),
            None if self.is_waiting => ("…".into(), colours.muted),
            None => ("–".into(), colours.muted),
        };
        let bottom = (rect.left_bottom() + vec2(8.0, -5.0), Align2::LEFT_BOTTOM);
        paint_within(painter, bottom, width, &steps, theme::strong(13.0), colour);
    }
}
