//! Painting a starting stack, and setting the terms of the game.

use egui::{ComboBox, DragValue, TextEdit, Ui, vec2};

use super::art;
use crate::{
    engine::{History, Place, history::MergeKey, wording::counted},
    games::blocks::{
        analysis::Solvability,
        rules::{Afterwards, Blocks, Goal, Kind, Level, Rules, Tile, VISIBLE_ROWS},
    },
    grid::Cell,
    ui::{
        arcade,
        background::Background,
        board::{self, BoardInput, Stroke},
        context::{AppContext, Workspace},
        document::session::Session,
        input::HeldInput,
        side_panel::{name_property, problems_section, side_panel, text_property},
        style::{
            icons::Icon,
            theme::{self, colours},
        },
        widgets::{self, property},
    },
};

pub(super) struct Editor {
    pub input: BoardInput,
    pub stroke: Stroke<Option<Tile>>,
    brush: Option<Tile>,
    answer: Background<Level, Option<Solvability>>,
}

impl Default for Editor {
    fn default() -> Self {
        Self {
            input: BoardInput::default(),
            stroke: Stroke::default(),
            brush: Some(Tile::Stone),
            answer: Background::default(),
        }
    }
}

fn spot(cell: Cell) -> (i32, i32) {
    (cell.x, VISIBLE_ROWS - 1 - cell.y)
}

impl Editor {
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session<Blocks>, app: &mut AppContext) {
        let brushes = [Some(Tile::Stone)]
            .into_iter()
            .chain(Kind::ALL.map(|kind| Some(Tile::Piece(kind))))
            .chain([None]);
        let name = |brush| match brush {
            None => "Clear cells".into(),
            Some(Tile::Stone) => "Paint stone".into(),
            Some(Tile::Piece(kind)) => format!("Paint in the colour of {kind:?}"),
        };
        widgets::palette(ui, &mut self.brush, brushes, name, |ui, rect, brush| match brush {
            Some(tile) => art::paint_tile(ui.painter(), rect.shrink(5.0), art::colour(tile)),
            None => Icon::Eraser.paint(ui.painter(), rect.center(), 20.0, colours(ui).text),
        });
        side_panel(ui, session, app, &[], |ui, _, session, app| {
            properties(ui, &mut session.history, &mut app.workspace);
            ui.separator();
            self.verdict(ui, session);
            arcade::watch_button(ui, &mut app.commands);
        });
        widgets::canvas(ui, |ui| self.well(ui, &mut session.history, &app.input));
    }

    fn verdict(&mut self, ui: &mut Ui, session: &Session<Blocks>) {
        let level = Level {
            name: Default::default(),
            notes: Default::default(),
            ..session.history.level().clone()
        };
        self.answer.want(ui, &level, |level, _| Some(Solvability::of(level)));
        let (answer, mut problems) = (self.answer.answer(&level).copied(), level.quick_check());
        problems.extend(answer.flatten().and_then(Solvability::problem));
        if let Some(Place::Cell(cell)) = problems_section(ui, &session.provenance, problems) {
            self.input.cursor = Some(cell.into());
        }
        match answer {
            None if level.afterwards == Afterwards::Stop => {
                widgets::finding(ui, Icon::Clock, colours(ui).muted, "Looking for a solution…")
            }
            Some(Some(Solvability::Solved { pieces })) => widgets::finding(
                ui,
                Icon::Flag,
                colours(ui).success,
                &format!("It can be solved with {}", counted(pieces, "piece")),
            ),
            Some(Some(Solvability::Unknown)) => widgets::finding(
                ui,
                Icon::Search,
                colours(ui).muted,
                "No solution was found, but there may be one",
            ),
            _ => {}
        }
    }

    fn well(&mut self, ui: &Ui, history: &mut History<Level>, input: &HeldInput) {
        let grid = art::lay_out(ui.max_rect(), 1.0);
        let name = |cell: Cell| {
            format!(
                "Column {} row {}{}",
                cell.x + 1,
                spot(cell).1 + 1,
                history.level().stack.get(spot(cell)).map_or("", |_| " filled")
            )
        };
        for touch in self.input.listen(ui, grid, grid.rect, input, name) {
            self.stroke.follow(
                touch,
                [self.brush, None],
                "Paint the stack",
                history,
                |level, cell, tile| {
                    if cell.y >= 0 {
                        level.stack.set(spot(cell), tile);
                    }
                },
            );
        }
        let level = history.level();
        art::paint_well(ui.painter(), grid, &level.stack, 0.0);
        for y in 0..VISIBLE_ROWS {
            let (row, colours) = (grid.square(Cell::new(0, y)), colours(ui));
            ui.painter().hline(
                grid.rect.x_range(),
                row.min.y,
                (1.0, egui::Color32::from_white_alpha(8)),
            );
            ui.painter().text(
                row.left_center() - vec2(grid.cell * 0.5, 0.0),
                egui::Align2::RIGHT_CENTER,
                VISIBLE_ROWS - y,
                theme::small(),
                colours.muted,
            );
        }
        board::mark_problems(ui, grid, &level.quick_check());
        self.input
            .pointed(ui, grid, grid.rect)
            .into_iter()
            .for_each(|cell| grid.outline(ui.painter(), cell, colours(ui).text));
        self.input.show_cursor(ui, grid);
    }
}

fn properties(ui: &mut Ui, history: &mut History<Level>, workspace: &mut Workspace) {
    name_property(ui, history, workspace, |level| &mut level.name);
    text_property(ui, "Notes", true, history, |level| &mut level.notes);
    let mut level = history.level().clone();
    property(ui, "Rules", |ui| {
        widgets::choice(ui, &mut level.rules, [Rules::Modern, Rules::Classic])
    });
    level.speed = level.speed.min(*level.rules.speeds().end());
    property(ui, "Speed", |ui| {
        widgets::stepper(ui, "speed", &mut level.speed, level.rules.speeds());
        ui.weak(if level.speed == 0 && level.rules == Rules::Modern {
            "Nothing falls"
        } else {
            ""
        });
    });
    goal(ui, &mut level);
    sequence(ui, &mut level);
    property(ui, "Then", |ui| {
        widgets::choice(
            ui,
            &mut level.afterwards,
            [Afterwards::Random, Afterwards::Repeat, Afterwards::Stop],
        )
    });
    let old = history.level();
    let changes = [
        (level.sequence != old.sequence, "sequence", "Change the sequence"),
        (level.goal != old.goal, "goal", "Change the goal"),
        (level.speed != old.speed, "speed", "Change the speed"),
    ];
    if let Some(&(_, field, name)) = changes.iter().find(|(is_changed, ..)| *is_changed) {
        history.edit_more(MergeKey::new(field), name, |old| *old = level);
    } else if level != *old {
        history.edit("Change the rules", |old| *old = level);
    }
}

fn goal(ui: &mut Ui, level: &mut Level) {
    let name = |goal| match goal {
        Goal::Endless => "Endless",
        Goal::Lines(_) => "Lines",
        Goal::Score(_) => "Score",
        Goal::Clear => "Clear the board",
    };
    property(ui, "Goal", |ui| {
        ComboBox::from_id_salt("goal").selected_text(name(level.goal)).show_ui(ui, |ui| {
            for goal in [Goal::Endless, Goal::Lines(40), Goal::Score(10_000), Goal::Clear] {
                let is_chosen = name(goal) == name(level.goal);
                if ui.selectable_label(is_chosen, name(goal)).clicked() && !is_chosen {
                    (level.goal, level.is_timed) = (goal, level.is_timed && goal != Goal::Endless);
                }
            }
        });
        if let Goal::Lines(amount) | Goal::Score(amount) = &mut level.goal {
            let speed = f64::from(*amount).sqrt() / 8.0 + 0.1;
            ui.add(DragValue::new(amount).speed(speed)).accessible_name("Amount");
        }
    });
    if level.goal != Goal::Endless || level.is_timed {
        level.is_timed ^=
            property(ui, "", |ui| widgets::chip(ui, "Rank wins by time", level.is_timed)).clicked();
    }
}

/// Typed, or added a piece at a time. Any other letter is dropped as it is typed.
fn sequence(ui: &mut Ui, level: &mut Level) {
    let mut text: String = level.sequence.iter().map(|kind| kind.letter()).collect();
    let field = TextEdit::singleline(&mut text)
        .font(theme::code())
        .hint_text("Such as TSZ")
        .desired_width(f32::INFINITY)
        .margin(egui::Margin::symmetric(10, 4));
    property(ui, "Pieces", |ui| ui.add(field));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for kind in Kind::ALL {
            let ((rect, response), name) = (
                ui.allocate_exact_size(vec2(38.0, 26.0), egui::Sense::click()),
                format!("Add {kind:?}"),
            );
            widgets::dress(ui, &response, &name, None, theme::RADIUS);
            art::paint_piece(
                ui.painter(),
                kind,
                level.rules,
                rect.center(),
                8.0,
                art::colour(Tile::Piece(kind)),
            );
            text.extend(response.on_hover_text(name).clicked().then_some(kind.letter()));
        }
    });
    level.sequence =
        text.chars().filter_map(Kind::from_letter).take(Level::LONGEST_SEQUENCE).collect();
}
