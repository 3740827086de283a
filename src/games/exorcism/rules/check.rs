//! Finding a level's problems.

use super::{
    Level, Placement, State,
    script::{Script, ScriptError},
};
use crate::{
    engine::{
        Place, Problem,
        wording::{capitalised, counted, grouped},
    },
    games::exorcism::analysis::{Budget, Prospects},
    grid::Regions,
};

/// A noisy room has thousands of pockets, which nobody would read through.
const MOST_OF_A_KIND: usize = 20;

impl Level {
    /// Everything that is wrong with the level, errors first.
    pub fn check(&self) -> Vec<Problem> {
        let script = Script::parse(&self.script);
        let mut problems = problems(self, &Regions::of(self.room.floor()), script.as_ref().err());
        let Ok(start) = State::new(self) else { return problems };
        let prospects = Prospects::of(&start, Budget::QUICK);
        problems.extend(prospects.why_unwinnable().map(|cause| {
            Problem::warning("unwinnable", format!("Round 1 cannot be won: {cause}"), Place::Level)
        }));
        if prospects.is_undecided() {
            let message = "A quick search did not find whether round 1 can be won; `solve` searches ten times as long";
            problems.push(Problem::warning("undecided", message, Place::Level));
        }
        problems.extend(prospects.warnings());
        problems.extend(
            self.pins
                .iter()
                .enumerate()
                .filter_map(|(index, pin)| Some(pin.problem(index, &pin.first_break(&start)?))),
        );
        problems
    }
}

/// All but the solver's, for callers who already have the regions and have parsed the script.
pub(crate) fn problems(
    level: &Level,
    regions: &Regions,
    script: Option<&ScriptError>,
) -> Vec<Problem> {
    let mut problems = cut_off_cells(regions);
    problems.extend(misplaced_actors(level).take(MOST_OF_A_KIND));
    if level.spawns.is_empty() {
        problems.push(Problem::error(
            "no-spawn",
            "There is no spawn for the players",
            Place::Level,
        ));
    }
    if level.ghost.is_none() {
        problems.push(Problem::error("no-ghost", "The ghost is not in the room", Place::Level));
    }
    problems.extend(script.map(Problem::from));
    let (players, spawns) = (level.players.get(), level.spawns.len());
    if level.placement == Placement::InOrder {
        if (1..players).contains(&spawns) {
            let message = format!("{players} players share {}", counted(spawns, "spawn"));
            problems.push(Problem::warning("shared-spawn", message, Place::Level));
        }
    } else if let free = level.room.floor().count()
        && free < players
    {
        let message = format!(
            "This placement needs a free cell for each player: {} for {}",
            counted(free, "free cell"),
            counted(players, "player"),
        );
        problems.push(Problem::error("too-few-cells", message, Place::Level));
    }
    problems
}

fn cut_off_cells(regions: &Regions) -> Vec<Problem> {
    let mut pockets = regions.pockets();
    let mut problems: Vec<Problem> = (pockets.by_ref().take(MOST_OF_A_KIND))
        .map(|pocket| {
            let verb = if pocket.cells == 1 { "is" } else { "are" };
            let cells = counted(pocket.cells, "free cell");
            let message = format!("{cells} {verb} cut off at {}", pocket.first);
            Problem::error("disconnected", message, Place::Cell(pocket.first.into()))
        })
        .collect();
    if let Some(next) = pockets.next() {
        let more = grouped(1 + pockets.count());
        let message = format!("More regions are cut off: {more}, from {} on", next.first);
        problems.push(Problem::error("disconnected", message, Place::Cell(next.first.into())));
    }
    problems
}

fn misplaced_actors(level: &Level) -> impl Iterator<Item = Problem> {
    level.actors().filter(|(_, pose)| !level.room.is_free(pose.at)).map(|(actor, pose)| {
        let (code, place) = if level.room.size().contains(pose.at) {
            ("actor-in-wall", "in a wall")
        } else {
            ("actor-outside", "outside the room")
        };
        let message = capitalised(&format!("{actor} is {place} at {}", pose.at));
        Problem::error(code, message, Place::Cell(pose.at.into()))
    })
}

impl From<&ScriptError> for Problem {
    fn from(error: &ScriptError) -> Self {
        let ScriptError { bytes, line, column, cause, past_limit } = error.clone();
        let code = if past_limit { "script-limit" } else { "script" };
        let message = format!("Script line {line}, column {column}: {cause}");
        Self::error(code, message, Place::Text { bytes, line, column })
    }
}
