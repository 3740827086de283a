//! What the simulated games say of a level as a whole: whether it can be won, and how hard it is.

use strum::VariantArray;

use super::{
    Ending, Rating, Report, Simulated, Skill, Trial,
    playing::{WORK_LIMIT, play},
};
use crate::{
    analysis::{Assessment, BotSetup, Winnability},
    engine::{Job, Setup, wording::format_whole_seconds},
};

/// The number of the expert's games that are tried when the bot that makes no mistakes has not won.
const EXPERT_TRIES: usize = 5;

/// Plays the usual trial at each skill, and returns the average player's verdict with the rating.
pub(super) fn assess<G: Simulated>(level: &G::Level, job: &Job) -> Option<Assessment> {
    // The job counts levels, and not their games.
    let job = &job.without_progress();
    let run = |&skill: &Skill| Trial::usual(skill).run::<G>(level, job);
    let reports: Vec<Report> = Skill::VARIANTS.iter().map(run).collect::<Option<_>>()?;
    let average = reports.iter().find(|report| report.skill == Skill::Average)?;
    let assessment = if G::is_endless(level) {
        Assessment::new(Winnability::Endless, average.verdict())
    } else if reports.iter().any(|report| report.won() > 0) {
        Assessment::new(Winnability::Winnable, average.verdict())
    } else {
        look_for_win::<G>(level, job)?
    };
    Some(Assessment { rating: Some(Rating::of_reports(&reports).value()), ..assessment })
}

/// Lets the game's usual bot play, and then the expert a few times, until one of them wins. A win
/// shows that the level can be won, and anything else shows nothing.
///
/// All the games together do no more work than one of a trial.
pub(super) fn look_for_win<G: Simulated>(level: &G::Level, job: &Job) -> Option<Assessment> {
    if G::is_endless(level) {
        return Some(Assessment::endless());
    }
    let win = |steps| {
        let verdict = message!("analysis-bot-wins-it", time = format_whole_seconds(steps));
        Some(Assessment::new(Winnability::Winnable, verdict))
    };
    let start = G::start(level, Setup::default()).ok()?;
    let mut work_left = WORK_LIMIT;
    let usual_bot = G::bot(&start, &BotSetup::default());
    let first = play::<G>(start.clone(), usual_bot, &mut work_left, job, drop)?;
    if first.is_won() {
        return win(first.steps);
    }
    let make_bot = G::bot_maker(&start);
    for index in 0..EXPERT_TRIES {
        let setup = Trial::usual(Skill::Expert).setup(index);
        let expert = make_bot(Skill::Expert, setup.seed);
        let game = play::<G>(G::start(level, setup).ok()?, expert, &mut work_left, job, drop)?;
        if game.is_won() {
            return win(game.steps);
        }
    }
    let time = format_whole_seconds(first.steps);
    let verdict = match first.ending {
        Ending::Lost(cause) => message!("analysis-never-wins-lost", cause, time),
        Ending::Won(_) | Ending::Stopped => message!("analysis-never-wins-stopped", time),
    };

    Some(Assessment::new(Winnability::Unknown, verdict))
}
