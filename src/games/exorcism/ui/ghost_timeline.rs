//! The first ghost's whole cycle as a strip of steps, on which its script can be edited.

use egui::{
    Align2, Color32, CursorIcon, DragValue, Painter, Panel, Rangef, Rect, RichText, Role, Sense,
    StrokeKind, Ui, WidgetInfo,
};

use super::{
    analysis::Analysis, art::vector, command_list::ExorcismCommand, playhead::Playhead,
    script_view::action_colour, trail::Trail,
};
use crate::{
    engine::{History, wording::grouped},
    games::exorcism::rules::{
        Action, Leg, Level,
        script::{MAX_ACTIONS, Script},
    },
    ui::{
        context::{CommandSender, Messages},
        input::commands::Control,
        style::{
            icons::Icon,
            theme::{self, RADIUS, colours},
        },
        widgets::{self, Strip, StripFrame},
    },
};

#[derive(Default)]
pub(super) struct GhostTimeline {
    strip: Strip,
    /// The word being dragged.
    carried: Option<usize>,
    /// Whether it was used more recently than the canvas, so that Delete means its word.
    pub has_attention: bool,
}

/// An action's mark in a cell of a timeline.
pub(super) fn paint_action(painter: &Painter, cell: Rect, action: Action, colour: Color32) {
    let size = cell.size().min_elem().min(22.0) * 0.8;
    match action {
        Action::Move(way) => Icon::Arrow(way).paint(painter, cell.center(), size, colour),
        Action::Fire => {
            painter.rect_filled(cell, 3, colour.gamma_multiply(0.25));
            Icon::Burst.paint(painter, cell.center(), size, colour);
        }
        Action::Wait => _ = painter.circle_filled(cell.center(), 1.5, colour),
    }
}

impl GhostTimeline {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        analysis: &Analysis,
        playhead: &mut Playhead,
        history: &mut History<Level>,
        commands: &mut CommandSender,
        messages: &mut Messages,
    ) {
        // In a short window the step numbers go, and then the words.
        let height = (ui.available_height() * 0.28).clamp(98.0, 136.0).round();
        Panel::bottom("ghost timeline")
            .exact_size(height)
            .resizable(false)
            .frame(theme::panel(ui, 12, 6))
            .show(ui, |ui| {
                self.has_attention |= ui.rect_contains_pointer(ui.max_rect())
                    && ui.input(|input| input.pointer.any_pressed());
                ui.horizontal(|ui| toolbar(ui, analysis, playhead, history, commands, messages));
                let (_, rect) = ui.allocate_space(ui.available_size());
                let has_room_for = |bottom: f32| bottom <= rect.height() + 4.0;
                let Some(trail) = &analysis.trail else {
                    let text = "Place the ghost in the room to see its cycle";
                    ui.painter().text(
                        rect.center(),
                        Align2::CENTER_CENTER,
                        text,
                        egui::FontId::proportional(13.0),
                        colours(ui).muted,
                    );
                    return;
                };
                let band = |top: f32, height: f32| {
                    Rangef::new(rect.min.y + top, rect.min.y + top + height)
                };
                let step = playhead.step().min(trail.tape.period() - 1);
                let frame = self.strip.frame(ui, rect, trail.tape.period(), step);
                let legs = trail.tape.legs().map(|(leg, steps)| match leg {
                    Leg::Out => ("Out".into(), steps, colours(ui).ghost),
                    Leg::Back => ("Back".into(), steps, colours(ui).ghost),
                    Leg::FarRest | Leg::HomeRest => ("Rest".into(), steps, colours(ui).wall),
                });
                let sought = frame.overview(ui, band(0.0, 19.0), "Whole cycle", step, legs);
                if let Some(step) =
                    frame.scrub(ui, band(22.0, 32.0), "Ghost timeline", step).or(sought)
                {
                    playhead.go_to(step);
                    ui.request_repaint();
                }
                for step in frame.visible.clone() {
                    paint_step(
                        ui.painter(),
                        frame.cell(step, band(23.0, 30.0)),
                        step,
                        &analysis.script,
                        trail,
                    );
                }
                if frame.visible.contains(&playhead.step()) {
                    let cell = frame.cell(playhead.step(), band(23.0, 30.0));
                    ui.painter().rect_stroke(
                        cell,
                        RADIUS,
                        (2.0, colours(ui).accent_line),
                        StrokeKind::Middle,
                    );
                }
                if has_room_for(90.0) {
                    frame.numbers(ui.painter(), rect.min.y + 76.0);
                }
                if let Some((script, _)) = analysis.editable().filter(|_| has_room_for(73.0))
                    && let Some((from, to)) = self.words(
                        ui,
                        &frame,
                        band(56.0, 17.0),
                        script,
                        playhead.word(analysis),
                        playhead,
                    )
                {
                    playhead.move_word(from, to, script, history, messages);
                }
            });
    }

    /// A grip under each word's steps. Gives a word and where it was dropped.
    fn words(
        &mut self,
        ui: &Ui,
        frame: &StripFrame,
        down: Rangef,
        script: &Script,
        current: Option<usize>,
        playhead: &mut Playhead,
    ) -> Option<(usize, usize)> {
        let (colours, painter) = (colours(ui), ui.painter());
        let steps = frame.visible.start.max(1)..frame.visible.end.min(script.len() + 1);
        let origins = script
            .origins()
            .get(steps.start - 1..steps.end.max(1) - 1)
            .filter(|origins| !origins.is_empty())?;
        let lane = frame.cell(steps.start, down).union(frame.cell(steps.end - 1, down));
        let response =
            ui.interact(lane, ui.make_persistent_id("words"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, "Words"));
        let response =
            response.on_hover_cursor(CursorIcon::Grab).on_hover_text("Drag a word to move it");
        let step_at = |at: egui::Pos2| frame.step_at(at.x).clamp(1, script.len());
        let word_at = |at| script.origins()[step_at(at) - 1].word;
        let pointer = response.interact_pointer_pos();
        if let (Some(at), None) = (pointer, self.carried) {
            let pressed = ui.input(|input| input.pointer.press_origin()).unwrap_or(at);
            self.carried = Some(word_at(pressed));
            playhead.go_to(step_at(pressed));
        }
        let drop = self
            .carried
            .zip(pointer.map(word_at))
            .filter(|&(from, to)| from != to && from < script.words().len());

        let mut step = steps.start;
        for pass in origins.chunk_by(|a, b| a.word == b.word && a.nth < b.nth) {
            let (index, word) = (pass[0].word, &script.words()[pass[0].word]);
            let grip = frame.cell(step, down).union(frame.cell(step + pass.len() - 1, down));
            step += pass.len();
            let (fill, colour) = if current == Some(index) {
                (colours.accent.gamma_multiply(0.22), colours.text)
            } else {
                (colours.raised, colours.muted)
            };
            painter.rect_filled(grip, 3, fill);
            let name = word.action.name();
            let labels = [
                if word.count == 1 { name.into() } else { format!("{name} {}", word.count) },
                if word.count == 1 { name[..1].into() } else { format!("×{}", word.count) },
            ]
            .into_iter();
            let mut labels = labels.map(|label| {
                painter.layout_no_wrap(label, egui::FontId::proportional(10.5), colour)
            });
            if let Some(label) = labels.find(|label| label.size().x <= grip.width()) {
                painter.galley(grip.center() - label.size() / 2.0, label, colour);
            }
            if let Some((from, _)) = drop.filter(|&(_, to)| to == index) {
                let x = if from < index { grip.max.x + 1.0 } else { grip.min.x - 1.0 };
                painter.vline(x, down.min - 36.0..=down.max, (2.5, colours.text));
            }
        }
        if !response.is_pointer_button_down_on() {
            self.carried = None;
        }
        drop.filter(|_| response.drag_stopped())
    }
}

fn paint_step(painter: &Painter, cell: Rect, step: usize, script: &Script, trail: &Trail) {
    let (colours, (leg, beat)) = (colours(painter.ctx()), trail.tape.locate(step));
    let strength = if leg == Leg::Out { 1.0 } else { 0.6 };
    painter.rect_filled(cell, RADIUS, colours.raised.gamma_multiply(strength));
    let action = match leg {
        Leg::Out if beat == 0 => {
            return Icon::Flag.paint(painter, cell.center(), 14.0, colours.muted);
        }
        Leg::Out => script.action(beat - 1).unwrap_or(Action::Wait),
        _ => trail.tape.deed(step),
    };
    let bump = leg == Leg::Out && trail.is_bump(beat, script);
    let colour = if bump { colours.warning } else { action_colour(action, colours) };
    paint_action(painter, cell, action, colour.gamma_multiply(strength));
    if let (true, Action::Move(way)) = (bump, action) {
        let (wall, across) = (cell.center() + vector(way) * 7.5, vector(way).rot90() * 7.0);
        painter.line_segment([wall - across, wall + across], (2.0, colour));
    }
}

fn toolbar(
    ui: &mut Ui,
    analysis: &Analysis,
    playhead: &mut Playhead,
    history: &mut History<Level>,
    commands: &mut CommandSender,
    messages: &mut Messages,
) {
    commands.transport(ui, playhead.is_playing(), analysis.trail.is_some());
    let Some(trail) = &analysis.trail else { return };
    let (editable, word) =
        (analysis.editable().is_some(), analysis.editable().and(playhead.word(analysis)));
    if ui.available_width() > 300.0 {
        let position =
            format!("Step {} of {}", grouped(playhead.step()), grouped(trail.tape.period()));
        ui.label(RichText::new(position).font(egui::FontId::monospace(12.0)));
    }
    let (leg, beat) = trail.tape.locate(playhead.step());
    if leg == Leg::Out && trail.is_bump(beat, &analysis.script) && ui.available_width() > 560.0 {
        ui.colored_label(colours(ui).warning, "Hits a wall, so it only turns");
    }
    widgets::at_right(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        commands.icon_button(ui, Icon::Trash, ExorcismCommand::DeleteWord, word.is_some());
        commands.icon_button(ui, Icon::Later, ExorcismCommand::MoveWordLater, word.is_some());
        commands.icon_button(ui, Icon::Earlier, ExorcismCommand::MoveWordEarlier, word.is_some());
        let mut count = word.map_or(1, |word| analysis.script.words()[word].count);
        let field = DragValue::new(&mut count)
            .range(1..=MAX_ACTIONS)
            .speed(0.08)
            .prefix("× ")
            .update_while_editing(false);
        let keys = format!(
            "Count  {}  {}",
            commands.keymap.hint(ExorcismCommand::LowerCount),
            commands.keymap.hint(ExorcismCommand::RaiseCount)
        );
        // Tied to its word, so that a number being typed never lands on another.
        let field = ui
            .push_id(word, |ui| ui.add_enabled(word.is_some(), field))
            .inner
            .accessible_name("Count")
            .on_hover_text(keys);
        if field.drag_started() || field.gained_focus() {
            history.seal();
        }
        if let Some(word) = word.filter(|_| field.changed()) {
            playhead.set_count(word, count, &analysis.script, history, messages);
        }
        if ui.available_width() < 180.0 {
            return;
        }
        ui.separator();
        for control in Control::ALL.into_iter().rev() {
            let icon = match control {
                Control::Move(way) => Icon::Arrow(way),
                Control::Fire => Icon::Burst,
                Control::Wait => Icon::Clock,
            };
            commands.icon_button(ui, icon, ExorcismCommand::Insert(control), editable);
        }
        if ui.available_width() > 50.0 {
            ui.weak("Insert ");
        }
    });
}
