//! The card that ends a game, with the match score and the offer of a rematch.

use egui::{Rect, Ui, Vec2, vec2};

use super::{lineup::Lineup, match_score::MatchScore};
use crate::{
    games::four::{
        analysis::Strength,
        rules::Four,
        ui::{command_list::FourCommand, info::GAME_INFO},
    },
    language::Phrase,
    ui::{
        context::AppContext, end_card::EndCard, form_factor::FormFactor, input::commands::Command,
        playtest::Playtest,
    },
};

/// The label of the button that begins the match's next game.
const REMATCH: Phrase = phrase!("four-command-rematch");
/// The room that the card is given at the foot of the window, in points.
const CARD_ROOM: Vec2 = vec2(424.0, 380.0);

/// Shows the card, if the game is over.
pub(super) fn show_end_card(
    ui: &Ui,
    playtest: &Playtest<Four>,
    lineup: &Lineup,
    score: &MatchScore,
    app: &mut AppContext,
) {
    let state = playtest.state();
    if !state.is_over() {
        return;
    }
    let (title, outcome) = match state.winner() {
        Some(seat) => {
            let discs = discs_played_by(seat, playtest);
            let outcome = tr!("four-end-line", length = state.line_length(), count = discs);
            (tr!("four-wins", name = &lineup.names[seat]), outcome)
        }
        None => (tr!("four-end-draw").into(), tr!("four-end-full").into()),
    };
    let mut card = EndCard::new(&GAME_INFO, &title).outcome(outcome);
    if !playtest.recording.is_past_game() {
        let next_first = (playtest.timeline().level().first_player + 1) % lineup.players();
        card = card
            .remark(Some(tr!("four-end-next-first", name = &lineup.names[next_first])))
            .celebration(celebration(playtest, lineup))
            .content(|ui| score.show(ui, lineup, state.winner()))
            .again(REMATCH.text(), FourCommand::Rematch);
    }
    if let Some(pack) = &mut app.workspace.pack
        && let Some(index) = pack.actions.iter().position(|action| action.1 == Command::Restart)
    {
        pack.actions.insert(index, (REMATCH.text(), FourCommand::Rematch.into()));
    }
    let field = card_field(ui);
    card.show(ui, field, playtest, &mut app.commands, &app.settings, &mut app.workspace);
}

/// Returns the part of the window that the card goes in. It is over the foot of the side panel or
/// the tray, so that it hides as little of the rack as it can.
fn card_field(ui: &Ui) -> Rect {
    let window = ui.content_rect();
    let width = if FormFactor::of(ui).is_upright { window.width() } else { CARD_ROOM.x };
    Rect::from_min_max(window.max - vec2(width, CARD_ROOM.y), window.max)
}

/// Returns the number of moves that a seat has made.
fn discs_played_by(seat: usize, playtest: &Playtest<Four>) -> usize {
    let level = playtest.timeline().level();
    let is_own = |index: &usize| (level.first_player + index) % level.players == seat;
    (0..playtest.timeline().cursor()).filter(is_own).count()
}

/// Returns the words for a person's win over a bot, unless they had help.
fn celebration(playtest: &Playtest<Four>, lineup: &Lineup) -> Option<String> {
    let winner = playtest.state().winner()?;
    let beaten: Strength =
        (0..lineup.players()).filter_map(|seat| lineup.table.bot_in(seat)).max()?;
    let is_earned = lineup.table.bot_in(winner).is_none() && !playtest.recording.is_assisted;
    is_earned.then(|| tr!("four-end-beat-bot", bot = beaten.bot_name()))
}
