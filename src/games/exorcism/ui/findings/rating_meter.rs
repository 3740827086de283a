//! The level's rating of difficulty from 1 to 10, worked out in the background after each edit, and
//! how that edit changed it.

use egui::{Align2, Context, Rect, Sense, Ui, Vec2, vec2};

use crate::{
    analysis::Aim,
    games::exorcism::{
        analysis::{Rating, Unrated, on_spare_cores},
        rules::Level,
        ui::{
            command_list::ExorcismCommand,
            fitting::{paint_within, text_width},
        },
    },
    language::{Phrase, decimal},
    ui::{
        background::Background,
        context::CommandSender,
        style::theme::{self, RADIUS, colours},
        widgets,
    },
};

/// The size of the gauge in the strip of rounds, in points.
const METER_SIZE: Vec2 = vec2(124.0, 42.0);
/// The highest rating.
const TOP_RATING: f32 = 10.0;
/// How the rating is made, in a sentence.
const METHOD: Phrase = phrase!("exorcism-rating-method");

/// The rater of a level as it is edited.
#[derive(Default)]
pub(crate) struct RatingMeter {
    ratings: Background<Level, Result<Rating, Unrated>>,
    /// The rating of the version that was rated before the latest.
    previous: Option<f64>,
}

impl RatingMeter {
    /// Starts rating a level in the background, unless it has been rated. It must have no errors.
    pub fn refresh(&mut self, ctx: &Context, level: &Level) {
        let level = level.without_metadata();
        if self.ratings.answer(&level).is_some() {
            return;
        }
        let earlier = self.latest().map(Rating::value);
        self.ratings.request(ctx, &level, |level, job| on_spare_cores(|| Rating::of(level, job)));
        if self.ratings.answer(&level).is_some() {
            self.previous = earlier;
        }
    }

    /// Stops rating, for when nothing shows the result.
    pub fn pause(&mut self) {
        self.ratings.cancel();
    }

    /// Returns the latest rating, which may be of an earlier version of the level.
    fn latest(&self) -> Option<&Rating> {
        self.ratings.latest()?.1.as_ref().ok()
    }

    /// Returns how far the last edit moved the rating, such as "+0.4", unless it stayed.
    fn change(&self) -> Option<String> {
        let change = self.latest()?.value() - self.previous?;
        let sign = if change < 0.0 { '−' } else { '+' };
        (change != 0.0).then(|| format!("{sign}{}", decimal(change.abs(), 1)))
    }

    /// Returns the rating of a level in words, or why there is none.
    pub fn describe(&self, level: &Level) -> String {
        match (self.ratings.answer(&level.without_metadata()), self.change()) {
            (Some(Ok(rating)), Some(change)) => {
                tr!("exorcism-rating-changed", rating = rating.to_string(), change)
            }
            (Some(Ok(rating)), None) => tr!("exorcism-rating-value", rating = rating.to_string()),
            (Some(Err(cause)), _) => tr!("exorcism-rating-refused", cause = cause.to_string()),
            (None, _) => tr!("exorcism-rating-working").into(),
        }
    }

    /// Shows the rating as a small gauge, which opens the Analysis page.
    pub fn show_gauge(&self, ui: &mut Ui, level: &Level, commands: &mut CommandSender) {
        let (rect, response) = ui.allocate_exact_size(METER_SIZE, Sense::click());
        widgets::decorate_button(ui, &response, &self.describe(level), None, RADIUS);
        let colours = colours(ui);
        let is_current = self.ratings.answer(&level.without_metadata()).is_some();
        let colour = if is_current { colours.text } else { colours.muted };
        let painter = ui.painter();
        let inner = rect.shrink2(vec2(8.0, 6.0));
        let track =
            Rect::from_min_max(inner.left_bottom() - vec2(0.0, 6.0), inner.max - vec2(0.0, 2.0));
        painter.rect_filled(track, 2, colours.raised);
        let text = match self.latest() {
            Some(rating) => {
                let (filled, _) =
                    track.split_left_right_at_fraction(rating.value() as f32 / TOP_RATING);
                painter.rect_filled(filled, 2, colours.ghost);
                format!("{} {}", rating.on_scale().label(), decimal(rating.value(), 1))
            }
            None if is_current => tr!("exorcism-rating-gauge-none").into(),
            None => tr!("exorcism-rating-gauge-working").into(),
        };
        let mut width = inner.width();
        if let Some(change) = self.change().filter(|_| is_current) {
            let corner = inner.right_top() + vec2(0.0, 2.0);
            width -= text_width(painter, &change, &theme::small()) + 2.0;
            painter.text(corner, Align2::RIGHT_TOP, change, theme::small(), colours.muted);
        }
        let font = theme::strong(13.0);
        paint_within(painter, (inner.min, Align2::LEFT_TOP), width, &text, font, colour);
        if response.on_hover_text(format!("{}\n{METHOD}", self.describe(level))).clicked() {
            commands.send(ExorcismCommand::Analysis);
        }
    }

    /// Shows the rating with its figures and its method, and the buttons that ask for suggestions.
    pub fn show_section(&self, ui: &mut Ui, level: &Level, commands: &mut CommandSender) {
        widgets::section(ui, tr!("exorcism-rating-title"), |ui| {
            commands.bind(
                ui.button(tr!("exorcism-rating-harder")),
                ExorcismCommand::Suggest(Aim::Harder),
            );
            commands.bind(
                ui.button(tr!("exorcism-rating-easier")),
                ExorcismCommand::Suggest(Aim::Easier),
            );
        });
        ui.label(self.describe(level)).on_hover_text(METHOD.text());
        if let Some(Ok(rating)) = self.ratings.answer(&level.without_metadata()) {
            ui.weak(rating.figures());
        }
    }
}
