//! The pad: the buttons that play the game by touch, all within reach of one thumb.
//!
//! Where each lies follows from the screen's size alone. The *cross* is the four arrows round the
//! Wait button. A screen is *upright* if it is taller than it is wide.

use egui::{
    Align2, Color32, PointerButton, Rect, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use crate::{
    games::exorcism::ui::{
        drawing::{self, Figure},
        fitting::paint_within,
    },
    grid::{Direction, Pose, Size},
    language::Phrase,
    ui::{
        canvas::{Scene, View},
        form_factor::TOUCH_TARGET,
        input::commands::Control,
        style::{
            icons::Icon,
            theme::{self, colours},
        },
        widgets::{Pointer, Touch},
    },
};

/// The gap between two buttons of the cross, in points.
const GAP: f32 = 4.0;
/// The gap between the cross and the row above it, on a screen that is on its side, in points.
const ROW_GAP: f32 = 10.0;
/// The greatest width of the pad on an upright screen, in points.
const MAX_WIDTH: f32 = 400.0;
/// The side of the Fire button on an upright screen, as a multiple of that of the others.
const FIRE_SCALE: f32 = 1.45;
/// The radius of a button's corners, in points.
const RADIUS: f32 = 12.0;

/// A button of the pad.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Button {
    /// Moves, fires or waits.
    Act(Control),
    Undo,
    /// Hands the pad to the next player.
    Switch,
}

impl Button {
    fn accessible_name(self) -> Phrase {
        match self {
            Self::Act(Control::Move(Direction::Up)) => phrase!("exorcism-pad-up"),
            Self::Act(Control::Move(Direction::Down)) => phrase!("exorcism-pad-down"),
            Self::Act(Control::Move(Direction::Left)) => phrase!("exorcism-pad-left"),
            Self::Act(Control::Move(Direction::Right)) => phrase!("exorcism-pad-right"),
            Self::Act(Control::Fire) => phrase!("exorcism-info-fire"),
            Self::Act(Control::Wait) => phrase!("exorcism-info-wait"),
            Self::Undo => phrase!("exorcism-info-undo"),
            Self::Switch => phrase!("exorcism-pad-switch-player"),
        }
    }
}

/// The size of the pad on one screen.
#[derive(Clone, Copy)]
pub(super) struct PadLayout {
    /// The height of a button, in points.
    side: f32,
    is_upright: bool,
}

impl PadLayout {
    /// Returns the layout for a screen of a size.
    pub fn on(screen: Vec2) -> Self {
        let is_upright = screen.y > screen.x;
        let is_ample =
            if is_upright { screen.x >= 360.0 && screen.y >= 720.0 } else { screen.y >= 480.0 };
        let side = if is_ample {
            56.0
        } else if screen.y >= 380.0 {
            48.0
        } else {
            TOUCH_TARGET
        };
        Self { side, is_upright }
    }

    /// Returns the height of the whole pad, in points.
    pub fn height(self) -> f32 {
        if self.is_upright { self.cross_side() } else { self.side + ROW_GAP + self.cross_side() }
    }

    /// Returns the height of the cross, which is the four arrows round Wait, in points.
    fn cross_side(self) -> f32 {
        3.0 * self.side + 2.0 * GAP
    }

    /// Returns each button with its place in the pad's rectangle.
    ///
    /// Upright, the cross has Undo at its left and Fire at its right. Otherwise both are above it.
    fn places(self, pad: Rect) -> Vec<(Button, Rect)> {
        let square = Vec2::splat(self.side);
        let (cross, undo, fire, switch);
        if self.is_upright {
            let pad = pad.with_min_x(pad.min.x.max(pad.max.x - MAX_WIDTH));
            fire =
                Align2::RIGHT_CENTER.anchor_size(pad.right_center(), (square * FIRE_SCALE).round());
            undo = Rect::from_min_size(pad.min, square);
            switch = Align2::LEFT_BOTTOM.anchor_size(pad.left_bottom(), square);
            let centre = pos2(undo.max.x.midpoint(fire.min.x).round(), pad.center().y);
            cross = Rect::from_center_size(centre, Vec2::splat(self.cross_side()));
        } else {
            cross = pad.with_min_y(pad.max.y - self.cross_side());
            let above = vec2(0.0, -self.side - ROW_GAP);
            undo = ninth(cross, 0.0, 0.0).translate(above);
            fire = ninth(cross, 1.0, 0.0).union(ninth(cross, 2.0, 0.0)).translate(above);
            switch = ninth(cross, 0.0, 2.0);
        }
        let arrow = |direction| Button::Act(Control::Move(direction));
        vec![
            (arrow(Direction::Up), ninth(cross, 1.0, 0.0)),
            (arrow(Direction::Left), ninth(cross, 0.0, 1.0)),
            (arrow(Direction::Right), ninth(cross, 2.0, 1.0)),
            (arrow(Direction::Down), ninth(cross, 1.0, 2.0)),
            (Button::Act(Control::Wait), ninth(cross, 1.0, 1.0)),
            (Button::Act(Control::Fire), fire),
            (Button::Undo, undo),
            (Button::Switch, switch),
        ]
    }
}

/// Returns one of the three by three parts of the cross's rectangle, by its column and its row.
fn ninth(cross: Rect, column: f32, row: f32) -> Rect {
    let pitch = (cross.size() + Vec2::splat(GAP)) / 3.0;
    Rect::from_min_size(cross.min + pitch * vec2(column, row), pitch - Vec2::splat(GAP))
}

/// The state of the pad.
#[derive(Default)]
pub(super) struct Pad {
    finger: Pointer,
}

impl Pad {
    /// Forgets a finger that is down, since its lifting goes unseen while the pad is hidden.
    pub fn hide(&mut self) {
        self.finger.cancel();
    }

    /// Fills a `Ui` with the pad in a player's colour, and returns the buttons that were pressed.
    /// `has_switch` adds the button that changes player, and `is_blocked` says that a dialog or a
    /// menu has the input.
    ///
    /// A button acts as the finger comes down, so a tap counts however it slides or lingers.
    pub fn show(
        &mut self,
        ui: &Ui,
        player: usize,
        has_switch: bool,
        is_blocked: bool,
    ) -> Vec<Button> {
        let mut places = PadLayout::on(ui.content_rect().size()).places(ui.max_rect());
        places.retain(|&(button, _)| has_switch || button != Button::Switch);
        let button_at = |position| {
            let hit = places.iter().find(|(_, rect)| rect.expand(GAP / 2.0).contains(position));
            hit.map(|&(button, _)| button)
        };
        let mut pressed = Vec::new();
        for touch in self.finger.read_touches(ui, ui.max_rect(), is_blocked, button_at) {
            if let Touch::Press { at: Some(button), secondary: false } = touch {
                pressed.push(button);
            }
        }
        for &(button, rect) in &places {
            let name = button.accessible_name();
            let response = ui.interact(rect, ui.make_persistent_id(name), Sense::CLICK);
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name.text()));
            // A screen reader clicks without a pointer.
            if response.clicked() && !response.clicked_by(PointerButton::Primary) {
                pressed.push(button);
            }
            paint_button(ui, rect, button, player, response.is_pointer_button_down_on());
        }
        pressed
    }
}

/// Paints a button. Those that move and fire have the colour of the player whom they work.
fn paint_button(ui: &Ui, rect: Rect, button: Button, player: usize, is_down: bool) {
    let colours = colours(ui);
    let own = colours.players[player];
    let (fill, ink, radius) = match button {
        Button::Act(Control::Fire) => (own, colours.canvas, rect.height() / 2.0),
        Button::Act(Control::Move(_)) => (colours.raised.lerp_to_gamma(own, 0.14), own, RADIUS),
        Button::Act(Control::Wait) => (colours.canvas, colours.text, RADIUS),
        Button::Undo | Button::Switch => (colours.raised, colours.text, RADIUS),
    };
    let fill = if is_down { fill.lerp_to_gamma(ink, 0.3) } else { fill };
    let painter = ui.painter();
    painter.rect(rect, radius, fill, (1.0, fill.lerp_to_gamma(ink, 0.25)), StrokeKind::Inside);
    let picture = rect.center() - vec2(0.0, 7.0);
    let label = match button {
        Button::Act(Control::Move(direction)) => {
            Icon::Arrow(direction).paint(painter, rect.center(), 30.0, ink);
            return;
        }
        Button::Act(Control::Fire) => {
            paint_fire(ui, rect, ink);
            return;
        }
        Button::Act(Control::Wait) => {
            Icon::Clock.paint(painter, picture, 22.0, ink);
            tr!("exorcism-info-wait")
        }
        Button::Undo => {
            Icon::Undo.paint(painter, picture, 22.0, ink);
            tr!("exorcism-info-undo")
        }
        Button::Switch => {
            paint_hunter(ui, Rect::from_center_size(picture, Vec2::splat(26.0)), player);
            tr!("exorcism-pad-switch")
        }
    };
    let place = (rect.center() + vec2(0.0, 6.0), Align2::CENTER_TOP);
    paint_within(painter, place, rect.width() - 4.0, label, theme::strong(11.0), ink);
}

/// Paints the Fire button's burst and word: side by side on a wide button, and else one above the
/// other.
fn paint_fire(ui: &Ui, rect: Rect, ink: Color32) {
    let is_wide = rect.width() > 1.5 * rect.height();
    let apart = if is_wide { vec2(18.0, 0.0) } else { vec2(0.0, 13.0) };
    Icon::Burst.paint(ui.painter(), rect.center() - apart * 0.9, 28.0, ink);
    let place = (rect.center() + apart, Align2::CENTER_CENTER);
    let width = if is_wide { rect.width() - 46.0 } else { rect.width() * 0.76 };
    paint_within(ui.painter(), place, width, tr!("exorcism-info-fire"), theme::strong(15.0), ink);
}

/// Paints a player's figure and number in a square.
fn paint_hunter(ui: &Ui, square: Rect, player: usize) {
    let scene = Scene::new(ui.painter().clone(), View::fitted(square, Size::new(1, 1)));
    let figure = Figure::at(&scene, Pose::new(0, 0, Direction::Right));
    drawing::draw_lone_hunter(&scene, figure, player);
    drawing::draw_badge(&scene, figure, player, player + 1);
}
