//! The options that an engine offers, as far as they set its strength or its rules.

use super::effort::Effort;

/// The least and the greatest value of a numeric option.
#[derive(Clone, Copy)]
struct Range {
    least: i32,
    greatest: i32,
}

impl Range {
    /// Reads the words of an option that follow its name, such as `spin default 20 min 0 max 20`.
    fn read(words: &[&str]) -> Option<Self> {
        let after = |key| words.windows(2).find(|pair| pair[0] == key)?[1].parse().ok();
        Some(Self { least: after("min")?, greatest: after("max")? })
    }

    /// Returns the value that lies some percentage of the way up.
    fn at(self, percentage: u8) -> i64 {
        let least = i64::from(self.least);
        least + (i64::from(self.greatest) - least) * i64::from(percentage) / 100
    }
}

/// What an engine has said that it can do.
#[derive(Default)]
pub(super) struct Options {
    skill: Option<Range>,
    /// The ratings at which it can be asked to play.
    rating: Option<Range>,
    pub plays_chess960: bool,
}

impl Options {
    /// Notes an option, given the words that follow `option`. Names are read in any letter case.
    pub fn note(&mut self, words: &[&str]) {
        let ["name", rest @ ..] = words else { return };
        let name_length = rest.iter().position(|&word| word == "type").unwrap_or(rest.len());
        let (name, details) = rest.split_at(name_length);
        match name.join(" ").to_lowercase().as_str() {
            "skill level" => self.skill = Range::read(details),
            "uci_elo" => self.rating = Range::read(details),
            "uci_chess960" => self.plays_chess960 = true,
            _ => {}
        }
    }

    /// Returns the commands that set the engine up for a search. It is told only of options that it
    /// has.
    pub fn commands(&self, effort: Effort, is_chess960: bool) -> Vec<String> {
        let mut commands = Vec::new();
        if let Some(skill) = self.skill {
            commands.push(format!("setoption name Skill Level value {}", skill.at(effort.skill)));
        } else if let Some(rating) = self.rating {
            let is_limited = effort.skill < Effort::FULL_SKILL;
            commands.push(format!("setoption name UCI_LimitStrength value {is_limited}"));
            commands.push(format!("setoption name UCI_Elo value {}", rating.at(effort.skill)));
        }
        if self.plays_chess960 {
            commands.push(format!("setoption name UCI_Chess960 value {is_chess960}"));
        }
        commands
    }
}
