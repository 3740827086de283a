//! How one car handles.

use strum::VariantArray;

use crate::games::grand_prix::rules::{
    Chassis, Controls, Downforce, Entry, Input, KMH, RuleSet, Tyres,
    physics::GRAVITY,
    test_support::{FLAT_OUT, alone, assert_in, hold, runway, started},
    units::TICK,
};

const FULL_BRAKES: Controls = Controls { throttle: 0, brake: 100, steer: 0 };

fn every_entry() -> Vec<Entry> {
    let mut entries = Vec::new();
    for &chassis in Chassis::VARIANTS {
        for &tyres in Tyres::VARIANTS {
            for &downforce in Downforce::VARIANTS {
                entries.push(Entry { chassis, tyres, downforce });
            }
        }
    }
    entries
}

#[test]
fn every_car_accelerates_as_a_formula_1_car_does() {
    for entry in every_entry() {
        let mut state = started(&runway(), alone(entry));
        let [to_100, on_to_200] = [100.0, 200.0].map(|kmh| {
            hold(&mut state, [FLAT_OUT; 2], |state| state.cars[0].speed * KMH >= kmh).seconds
        });
        assert_in(to_100, 2.4..=3.0, &format!("{entry:?}, seconds to 100 km/h"));
        assert_in(to_100 + on_to_200, 4.3..=5.4, &format!("{entry:?}, seconds to 200 km/h"));
    }
}

#[test]
fn low_downforce_gives_the_top_speed_and_the_braking_of_a_formula_1_car() {
    for entry in every_entry().into_iter().filter(|entry| entry.downforce == Downforce::Low) {
        let mut state = started(&runway(), alone(entry));
        hold(&mut state, [FLAT_OUT; 2], |state| state.cars[0].at.x > 3000.0);
        assert_in(state.cars[0].speed * KMH, 325.0..=355.0, &format!("{entry:?}, km/h"));

        let mut peak: f32 = 0.0;
        for _ in 0..40 {
            let before = state.cars[0].speed;
            state.step(Input { cars: [FULL_BRAKES; 2], grid: None }).unwrap();
            peak = peak.max((before - state.cars[0].speed) / TICK / GRAVITY);
        }
        assert_in(peak, 4.5..=5.5, &format!("{entry:?}, g"));
    }
}

/// Returns the speed of a car that was doing 50 m/s, a fifth of a second after a pedal is pressed.
fn speed_soon_after(chassis: Chassis, controls: Controls) -> f32 {
    let mut state = started(&runway(), alone(Entry { chassis, ..Entry::default() }));
    state.cars[0].speed = 50.0;
    let end = state.ticks + 12;
    hold(&mut state, [controls; 2], |state| state.ticks == end);
    state.cars[0].speed
}

#[test]
fn the_cars_differ_in_how_soon_the_throttle_opens() {
    let speeds = [Chassis::Shrike, Chassis::Heron, Chassis::Kestrel]
        .map(|chassis| speed_soon_after(chassis, FLAT_OUT));
    assert!(speeds.is_sorted_by(|a, b| a < b), "{speeds:?}");
}

#[test]
fn the_cars_differ_in_how_soon_the_brakes_bite() {
    let heron = speed_soon_after(Chassis::Heron, FULL_BRAKES);
    assert_in(speed_soon_after(Chassis::Shrike, FULL_BRAKES), ..heron - 1.0, "Shrike's speed");
}

/// Returns how far a car turns in one step on full lock at 30 m/s.
fn turn(downforce: Downforce, throttle: f32, brake: f32) -> f32 {
    let mut car = started(&runway(), alone(Entry { downforce, ..Entry::default() })).cars.remove(0);
    car.speed = 30.0;
    car.throttle = throttle;
    car.brake = brake;
    car.steer = 1.0;
    let before = car.heading;
    car.advance(RuleSet::Classic, None);
    before.cross(car.heading)
}

#[test]
fn turning_driving_and_braking_share_one_grip() {
    let coasting = turn(Downforce::Medium, 0.0, 0.0);
    assert_in(turn(Downforce::Medium, 1.0, 0.0), ..0.7 * coasting, "turn on the throttle");
    assert_in(turn(Downforce::Medium, 0.0, 1.0), ..0.7 * coasting, "turn on the brakes");
}

#[test]
fn more_downforce_turns_harder() {
    let turns = [Downforce::Low, Downforce::Medium, Downforce::High]
        .map(|downforce| turn(downforce, 0.0, 0.0));
    assert!(turns.is_sorted_by(|a, b| a < b), "{turns:?}");
}
