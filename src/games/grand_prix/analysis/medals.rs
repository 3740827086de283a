//! The lap times that earn a track's medals.
//!
//! They follow from the *ideal lap*: the quickest flying lap on fresh soft tyres, by simulation.

use crate::engine::Medal;

/// The seconds that are allowed for the standing start in a race of one lap.
const STANDING_START: f32 = 4.0;

/// The slowest lap that earns each medal in a race.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct MedalTimes {
    ideal_seconds: f32,
    /// The seconds that are added to each time.
    allowance: f32,
}

impl MedalTimes {
    /// Returns the times for a race of some laps, on a track with this ideal lap.
    pub fn new(ideal_seconds: f32, laps: usize) -> Self {
        Self { ideal_seconds, allowance: if laps == 1 { STANDING_START } else { 0.0 } }
    }

    /// Returns the slowest lap that earns a medal. It is rounded up to a tenth of a second.
    pub fn milliseconds(self, medal: Medal) -> u32 {
        let factor = match medal {
            Medal::Gold => 1.08,
            Medal::Silver => 1.16,
            Medal::Bronze => 1.3,
        };
        ((self.ideal_seconds * factor + self.allowance) * 10.0).ceil() as u32 * 100
    }

    /// Returns a medal's time as text, such as `1:07.2`.
    pub fn text(self, medal: Medal) -> String {
        let tenths = self.milliseconds(medal) / 100;
        let mark = tr!("number-decimal-mark");
        format!("{}:{:02}{mark}{}", tenths / 600, tenths / 10 % 60, tenths % 10)
    }

    /// Returns each medal's name with its time, such as "gold 0:58.2, silver 1:02.5, …".
    pub fn list(self) -> String {
        let [gold, silver, bronze] = Medal::ALL.map(|medal| self.text(medal));
        tr!("grand-prix-medal-times", gold, silver, bronze)
    }

    /// Returns the best medal that a lap of some milliseconds earns, if any.
    pub fn earned(self, milliseconds: u32) -> Option<Medal> {
        Medal::ALL.into_iter().find(|&medal| milliseconds <= self.milliseconds(medal))
    }

    /// Returns the easiest medal that a lap of some milliseconds misses, if any.
    pub fn next(self, milliseconds: u32) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|&medal| milliseconds > self.milliseconds(medal))
    }
}

#[cfg(test)]
mod tests {
    use super::{Medal, MedalTimes};

    #[test]
    fn the_times_are_shares_of_the_ideal_lap_rounded_up_to_a_tenth() {
        assert_eq!(MedalTimes::new(53.83, 3).list(), "gold 0:58.2, silver 1:02.5, bronze 1:10.0");
    }

    #[test]
    fn a_race_of_one_lap_allows_for_the_standing_start() {
        assert_eq!(MedalTimes::new(53.83, 1).text(Medal::Gold), "1:02.2");
    }

    #[test]
    fn a_lap_earns_a_medal_up_to_its_very_time() {
        let earned =
            [58_200, 58_201, 70_000, 70_001].map(|lap| MedalTimes::new(53.83, 3).earned(lap));
        assert_eq!(earned, [Some(Medal::Gold), Some(Medal::Silver), Some(Medal::Bronze), None]);
    }

    #[test]
    fn the_next_medal_is_the_easiest_that_is_missed() {
        let next = [58_200, 58_201, 70_001].map(|lap| MedalTimes::new(53.83, 3).next(lap));
        assert_eq!(next, [None, Some(Medal::Gold), Some(Medal::Bronze)]);
    }
}
