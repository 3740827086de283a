//! Grand Prix's commands.

use super::Folder;

/// The first line of a table of a centre line.
const HEADING: &str = "# x_m,y_m,w_tr_right_m,w_tr_left_m\n";

/// Returns the rows of an ellipse driven anticlockwise, with more room to its right.
fn table(separator: &str) -> String {
    let row = |nth: u8| {
        let angle = f32::from(nth) * std::f32::consts::TAU / 250.0;
        format!(
            "{:.3}{separator}{:.3}{separator}8.0{separator}4.0\n",
            400.0 * angle.cos(),
            150.0 * angle.sin()
        )
    };
    (0..=250).map(row).collect()
}

#[test]
fn a_centre_line_converts_alike_in_each_dialect() {
    let folder = Folder::new();
    let european = HEADING.replace(',', ";") + &table(";").replace('.', ",");
    for text in [
        HEADING.to_owned() + &table(","),
        table("\t"),
        "x,y,right,left\n".to_owned() + &table(","),
        format!("\u{feff}{european}").replace('\n', "\r\n"),
    ] {
        folder.write("oval.csv", &text);
        assert_eq!(folder.run("convert oval.csv oval.ron").status, 0);
        let level = folder.read("oval.ron");
        assert!(level.contains("points: [\n        (402.0, 0.0, 12.0),"), "{level}");
        assert_eq!(level.matches("12.0)").count(), 250);
    }
}

#[test]
fn a_centre_line_keeps_its_length_there_and_back() {
    let folder = Folder::with("oval.csv", &table(","));
    folder.run("convert oval.csv oval.ron");
    folder.run("convert oval.ron again.csv");
    let [there, back] = ["oval.ron", "again.csv"].map(|file| {
        folder.run(&format!("check {file} --json")).json()[0]["length_m"].as_i64().unwrap()
    });
    assert_eq!((there, back), (1831, 1831));
}

#[test]
fn a_cell_that_is_no_number_is_named_with_its_line() {
    let folder = Folder::new();
    folder.write("bad.csv", &format!("{HEADING}0,0,5,5\n#N/A,9,5,5\n"));
    folder.run("convert bad.csv bad.ron").assert_fails(2, "bad.csv:3:1: x_m is `n/a`");
    folder.write("bad.csv", &format!("{HEADING}0,0,5,5\n9,nan,5,5\n"));
    folder.run("convert bad.csv bad.ron").assert_fails(2, "bad.csv:3:1: y_m is `nan`");
}

/// Returns a folder with a new track, as `track.ron`.
fn with_track() -> Folder {
    let folder = Folder::new();
    folder.run("new grand-prix track.ron");
    folder
}

/// Returns the seconds of the ideal lap of `track.ron`, with some flags for the car.
fn ideal_lap(folder: &Folder, flags: &str) -> f64 {
    let answer = folder.run(&format!("solve track.ron --json {flags}")).json();
    answer[0]["lap_seconds"].as_f64().unwrap()
}

#[test]
fn harder_tyres_give_a_slower_ideal_lap() {
    let folder = with_track();
    let laps = ["", "--tyres medium", "--tyres hard"]
        .map(|tyres| ideal_lap(&folder, &format!("{tyres} --downforce high")));
    assert!(laps.is_sorted_by(|a, b| a < b), "{laps:?}");
}

#[test]
fn the_bot_comes_near_the_ideal_lap_and_its_replay_repeats() {
    let folder = with_track();
    let driven = folder.run("autoplay track.ron --replay race.replay");
    let ratio = driven.json()[0]["best_lap_seconds"].as_f64().unwrap() / ideal_lap(&folder, "");
    assert!((1.0..1.1).contains(&ratio), "{ratio}");
    assert_eq!(folder.run("run race.replay").out, driven.out);
}

#[test]
fn solve_lists_the_tyres_that_there_are() {
    with_track().run("solve track.ron --tyres wet").assert_fails(2, "soft, medium, hard");
}

#[test]
fn solve_gives_the_same_medal_times_for_any_car() {
    let folder = with_track();
    let [best, on_hard] = ["", "--tyres hard"].map(|flags| {
        folder.run(&format!("solve track.ron --json {flags}")).json()[0]["medal_seconds"].clone()
    });
    let margin = best["gold"].as_f64().unwrap() - 1.08 * ideal_lap(&folder, "");
    assert!((0.0..0.11).contains(&margin), "{best}");
    assert_eq!(on_hard, best);
}

#[test]
fn a_centre_line_that_crosses_itself_is_checked_solved_and_raced() {
    let row = |nth: u8| {
        let angle = (f32::from(nth) + 0.5) * std::f32::consts::TAU / 40.0;
        format!("{:.1},{:.1},6.0,6.0\n", 300.0 * angle.cos(), 120.0 * (2.0 * angle).sin())
    };
    let folder =
        Folder::with("eight.csv", &(HEADING.to_owned() + &(0..40).map(row).collect::<String>()));
    let checked = folder.run("check eight.csv");
    assert_eq!(checked.status, 0);
    let said = checked.out + &checked.err;
    assert!(said.contains("so a bridge takes the later stretch over"), "{said}");
    assert_eq!(folder.run("solve eight.csv").status, 0);
    assert_eq!(folder.run("autoplay eight.csv").json()[0]["won"], true);
}

#[test]
fn moves_set_the_laps() {
    let folder = with_track();
    folder.write("moves.txt", "laps:7, throttle 240");
    assert_eq!(folder.run("run track.ron moves.txt").json()[0]["laps"], 7);
}

#[test]
fn difficulty_reports_on_drivers_of_three_skills() {
    let report = with_track().run("difficulty track.ron --games 2 --json").json().remove(0);
    assert_eq!(report["skills"][2]["won"], 2, "{report}");
}
