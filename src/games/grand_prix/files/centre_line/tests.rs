//! Tests of the ways in which a centre line may be written.

use std::f64::consts::TAU;

use proptest::prelude::*;

use super::read;
use crate::{games::grand_prix::rules::Level, grid::tests::seeded_config};

const PLAIN: &str = "x,y\n0.5,0\n100.5,0\n100.5,80.25\n";

fn level(text: &str) -> Result<Level, String> {
    match read(text, "Track").unwrap() {
        Ok((level, _notices)) => Ok(level),
        Err(error) => Err(error.to_string()),
    }
}

#[track_caller]
fn assert_reads_as_plain(rows: [&str; 4]) {
    assert_eq!(level(&rows.join("\n")).unwrap(), level(PLAIN).unwrap());
}

#[test]
fn a_quoted_decimal_comma_is_not_a_separator() {
    assert_reads_as_plain(["x,y", r#""0,5",0"#, r#""100,5",0"#, r#""100,5","80,25""#]);
}

#[test]
fn a_quoted_note_may_hold_any_separator() {
    assert_reads_as_plain([
        "note,x,y",
        r#""Turn 1,2,3",0.5,0"#,
        r#""fast; blind",100.5,0"#,
        "\"a\tb\",100.5,80.25",
    ]);
}

#[test]
fn rows_that_are_quoted_whole_are_split() {
    assert_reads_as_plain([r##""# x,y""##, r#""0.5,0""#, r#""100.5,0""#, r#""100.5,80.25""#]);
}

#[test]
fn a_comma_among_decimal_points_sets_thousands_apart() {
    assert_eq!(level("x,y\n0.5,0\n\"1,200\",7.5\n9,900\n").unwrap().knots[1].at.x, 1200.0);
}

#[test]
fn a_stray_quote_does_not_hide_the_separator() {
    assert_reads_as_plain(["x;y", "0,5\";0", r#"""100,5";"0"""#, "100,5;80,25"]);
}

#[test]
fn a_stray_comma_after_a_quoted_note_is_not_the_separator() {
    assert_reads_as_plain(["x;y;note", r#"0,5;0;"start","#, "100,5;0;", "100,5;80,25;"]);
}

/// Returns the first knot of a track as x, y and width.
#[track_caller]
fn first_knot(text: &str) -> [f32; 3] {
    let knot = level(text).unwrap().knots[0];
    [knot.at.x, knot.at.y, knot.width]
}

/// Returns the notices about a track.
#[track_caller]
fn notices(text: &str) -> Vec<String> {
    read(text, "Track").unwrap().unwrap().1.iter().map(ToString::to_string).collect()
}

/// Returns a heading, and a row for each of 24 points of an oval that starts at (1200, 0). `row`
/// is given the point's number from 0, and its x and y in whole metres.
fn oval(heading: &str, row: impl Fn(u8, i32, i32) -> String) -> String {
    let line = |nth: u8| {
        let angle = f64::from(nth) * TAU / 24.0;
        row(nth, (1200.0 * angle.cos()) as i32, (300.0 * angle.sin()) as i32) + "\n"
    };
    heading.to_owned() + &(0..24).map(line).collect::<String>()
}

/// Returns a whole number with a mark before its last three digits.
fn grouped(number: i32, mark: &str) -> String {
    if number.abs() < 1000 {
        return number.to_string();
    }
    format!("{}{mark}{:03}", number / 1000, number.abs() % 1000)
}

#[test]
fn the_tracks_that_were_once_misread_have_their_widths() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/faults");
    for (name, knot) in [
        ("units-heading", [1200.12, -0.4, 18.0]),
        ("numbered-rows", [1200.12, -0.4, 12.0]),
        ("3-columns", [1200.12, -0.4, 8.5]),
        ("width", [1200.12, -0.4, 20.0]),
        ("thousands", [1200.0, 0.0, 18.0]),
    ] {
        let text = std::fs::read_to_string(format!("{folder}/track-{name}.csv")).unwrap();
        assert_eq!(first_knot(&text), knot, "{name}");
        assert_eq!(level(&text).unwrap().survey().problems, [], "{name}");
    }
}

#[test]
fn a_heading_may_have_units_and_other_words() {
    for heading in [
        "X [m],Y [m],Right [m],Left [m]",
        "pos_x,pos_y,width_right,width_left",
        "posX,posY,rightTrackWidth,leftTrackWidth",
        "xpos,ypos,wr,wl",
        "x coordinate in metres,y coordinate in metres,distance to right edge,distance to left edge",
        "Easting,Northing,right lane width,left lane width",
        "world x,world y,right,left",
        "x,y,right,left\nm,m,m,m",
        "# x and y are in metres\nx,y,right,left",
        "a,b,c,d",
    ] {
        let text = oval(&format!("{heading}\n"), |_, x, y| format!("{x},{y},11,7"));
        assert_eq!(first_knot(&text), [1202.0, 0.0, 18.0], "{heading}");
    }
}

#[test]
fn a_unit_stays_with_its_name_where_spaces_part_the_cells() {
    let text = oval("x (m) y (m) width (m)\n", |_, x, y| format!("{x} {y} 9"));
    assert_eq!(first_knot(&text), [1200.0, 0.0, 9.0]);
}

#[test]
fn other_units_are_converted_to_metres() {
    let text = oval("x (ft),y (ft),width_cm\n", |_, x, y| format!("{x},{y},950"));
    assert_eq!(first_knot(&text), [365.76, 0.0, 9.5]);
    assert_eq!(notices(&text)[0], "The column `x (ft)` was converted to metres");
}

#[test]
fn a_width_with_no_unit_has_that_of_the_coordinates() {
    let text = oval("X [feet],Y,width\n", |_, x, y| format!("{x},{y},37.5"));
    assert_eq!(first_knot(&text), [365.76, 0.0, 11.43]);
    assert_eq!(
        notices(&text)[2],
        "The column `width` has no unit, so it was read in that of the others"
    );
}

#[test]
fn a_width_that_is_possible_only_in_metres_is_in_metres() {
    let text = oval("x_cm,y_cm,width\n", |_, x, y| format!("{x}00,{y}00,13"));
    assert_eq!(first_knot(&text), [1200.0, 0.0, 13.0]);
    assert_eq!(notices(&text)[2], "The column `width` has no unit, so it was read in metres");
}

#[test]
fn inches_are_converted() {
    for heading in ["x (in),y (in),width (in)", "x_in,y_in,width in inches", "x,y,w\nin,in,in"] {
        let text = oval(&format!("{heading}\n"), |_, x, y| format!("{x}0,{y}0,500"));
        assert_eq!(first_knot(&text), [304.8, 0.0, 12.7], "{heading}");
    }
}

#[test]
fn widths_may_be_named_in_other_languages() {
    for sides in [
        "ancho derecho,ancho izquierdo",
        "ancho_der_m,ancho_izq_m",
        "Breite rechts [m],Breite links [m]",
        "largeur à droite,largeur à gauche",
    ] {
        let text = oval(&format!("x,y,{sides}\n"), |_, x, y| format!("{x},{y},11,7"));
        assert_eq!(first_knot(&text), [1202.0, 0.0, 18.0], "{sides}");
    }
    for whole in ["anchura", "Streckenbreite", "Breite der Strecke", "largeur de la piste"] {
        let text = oval(&format!("x,y,{whole}\n"), |_, x, y| format!("{x},{y},9"));
        assert_eq!(first_knot(&text), [1200.0, 0.0, 9.0], "{whole}");
    }
}

#[test]
fn z_is_read_where_y_is_the_height() {
    let flat = level(&oval("x,y,width\n", |_, x, y| format!("{x},{y},9"))).unwrap();
    for heading in ["pos_x,pos_y,pos_z,width\n", "WorldPosX,WorldPosY,WorldPosZ,width\n", ""] {
        let text = oval(heading, |_, x, z| format!("{x},{},{z},9", z / 20));
        assert_eq!(level(&text).unwrap(), flat, "{heading}");
    }
    let text = oval("x,y,z\n", |_, x, z| format!("{x},0.5,{z}"));
    assert_eq!(notices(&text)[0], "The column `y` is the height, so x and z were read");
}

#[test]
fn z_is_left_out_where_it_is_the_height() {
    let text = oval("x,y,z,width\n", |_, x, y| format!("{x},{y},{},9", y / 5));
    assert_eq!(notices(&text), ["The track does not use `z`"]);
}

#[test]
fn a_bad_cell_near_the_top_of_a_headless_table_is_named() {
    for bad in [0, 3] {
        let text = oval("", |nth, x, y| {
            let x = if nth == bad { "n/a".into() } else { x.to_string() };
            format!("{nth},{x},{y},6,6")
        });
        let cause = format!("{}:1: x_m is `n/a`, which is not a number", bad + 1);
        assert_eq!(level(&text).unwrap_err(), cause);
    }
}

#[test]
fn a_title_with_a_number_is_not_a_damaged_row() {
    let text = oval("Monza,2024\n", |_, x, y| format!("{x},{y}"));
    assert_eq!(first_knot(&text), [1200.0, 0.0, 12.0]);
}

#[test]
fn degrees_are_refused() {
    let error = level("lat,lon\n45.61,9.28\n45.62,9.29\n45.63,9.28\n").unwrap_err();
    assert_eq!(error, "the track is in degrees; project it onto a plane, with x and y in metres");
}

#[test]
fn a_clear_name_is_preferred_to_a_doubtful_one() {
    let text = oval("x_normal,y_normal,x,y,width\n", |_, x, y| format!("1,0,{x},{y},9"));
    assert_eq!(first_knot(&text), [1200.0, 0.0, 9.0]);
}

#[test]
fn a_half_width_is_to_each_side() {
    let text = oval("x,y,half width\n", |_, x, y| format!("{x},{y},7"));
    assert_eq!(first_knot(&text), [1200.0, 0.0, 14.0]);
}

#[test]
fn one_side_and_the_whole_width_give_the_other_side() {
    let text = oval("x,y,width,left\n", |_, x, y| format!("{x},{y},18,7"));
    assert_eq!(first_knot(&text), [1202.0, 0.0, 18.0]);
}

#[test]
fn ignored_columns_are_named() {
    let text = oval("No,x,y,width,Left kerb\n", |nth, x, y| format!("{nth},{x},{y},9,1,wet"));
    assert_eq!(notices(&text), ["The track does not use `No`, `Left kerb` and column 6"]);
}

#[test]
fn the_usual_columns_give_no_notice() {
    for heading in ["", "# x_m,y_m,w_tr_right_m,w_tr_left_m\n"] {
        let text = oval(heading, |_, x, y| format!("{x}.125,{y}.375,6.125,6.250,"));
        assert_eq!(notices(&text), [""; 0], "{heading}");
    }
}

#[test]
fn row_numbers_are_passed_over_whether_or_not_the_heading_has_them() {
    for heading in ["", "x,y,width\n", ",x,y,width\n", "#,x,y,width\n", "point,x,y,width\n"] {
        let text = oval(heading, |nth, x, y| format!("{},{x}.0,{y}.0,9.5", nth + 1));
        assert_eq!(first_knot(&text), [1200.0, 0.0, 9.5], "{heading}");
    }
}

#[test]
fn a_first_column_of_distances_is_passed_over() {
    let text = oval("", |nth, x, y| format!("{},{x},{y},9", f32::from(nth) * 210.5));
    assert_eq!(first_knot(&text), [1200.0, 0.0, 9.0]);
}

#[test]
fn an_x_that_begins_by_counting_is_not_a_row_number() {
    let straight: String = (0..10).map(|x| format!("{x},0.5,6,6\n")).collect();
    let text = straight + "300,100,6,6\n0,200,6,6\n-200,0.5,6,6\n";
    assert_eq!(first_knot(&text), [0.0, -0.5, 12.0]);
}

#[test]
fn a_column_of_heights_is_not_a_width() {
    let text = oval("", |nth, x, y| format!("{x},{y},{}", 150 + nth));
    assert_eq!(first_knot(&text), [1200.0, 0.0, 12.0]);
    assert_eq!(notices(&text)[1], "The track does not use column 3");
}

#[test]
fn guessed_columns_are_named() {
    let text = oval("", |_, x, y| format!("{x},{y},9"));
    let guesses = "column 1 as x_m, column 2 as y_m and column 3 as width";
    assert_eq!(notices(&text), [format!("No heading names x and y, so it read {guesses}")]);
}

#[test]
fn thousands_may_be_set_apart_in_any_usual_way() {
    for heading in ["", "x;y;width\n"] {
        for (mark, decimals) in [
            (",", ""),
            (".", ""),
            (",", ".0"),
            (".", ",0"),
            (" ", ",0"),
            ("\u{202f}", ""),
            ("'", ".0"),
        ] {
            let text = oval(heading, |_, x, y| format!("{}{decimals};{y};9", grouped(x, mark)));
            assert_eq!(first_knot(&text), [1200.0, 0.0, 9.0], "{text}");
        }
    }
}

#[test]
fn a_guess_about_commas_gives_a_notice() {
    let text = oval("x;y;width\n", |_, x, y| format!("{};{y};9", grouped(x, ",")));
    assert_eq!(notices(&text), ["Commas were read as in 1,200 for 1200"]);
}

#[test]
fn three_decimals_are_not_thousands() {
    for mark in [",", "."] {
        let text = "x;y\n100,500;100,250\n400,125;100,250\n400,125;300,750\n".replace(',', mark);
        assert_eq!(first_knot(&text), [100.5, -100.25, 12.0], "{text}");
    }
}

#[test]
fn commas_that_part_both_cells_and_thousands_are_refused() {
    let text = oval("x,y,width\n", |_, x, y| format!("{},{y},9", grouped(x, ",")));
    assert_eq!(
        level(&text).unwrap_err(),
        "2:1: this row has 4 cells, and not 3; if commas set thousands apart, remove them or put \
         those numbers in quotes"
    );
}

#[test]
fn a_note_after_two_numbers_is_not_a_split_number() {
    assert_eq!(first_knot("x,y\n120,340,start\n500,9\n9,9\n"), [120.0, -340.0, 12.0]);
}

#[test]
fn other_tables_of_numbers_are_not_tracks() {
    for text in [
        oval("time,speed\n", |nth, x, _| format!("{nth}.5,{}", x.abs() / 100)),
        oval("", |nth, _, _| format!("1,{},1", nth % 2)),
        oval("", |nth, _, _| format!("{},{},-1", nth % 2 * 90, nth % 3 * 70)),
        oval("x runs across, y runs down\n", |_, _, _| "1,0,0,1".into()),
        oval("x runs across, y runs down\n", |nth, _, _| format!("{},-1", nth % 2 * 90)),
    ] {
        assert!(read(&text, "Track").is_none(), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded_config(300))]

    #[test]
    fn a_damaged_table_is_refused_or_gives_knots_within_the_limits(
        heading in "|x;y;width\n|,x (km),y,left\n",
        at: prop::sample::Index,
        junk in "[-0-9.,;e' \n#xy(\"]{0,6}|1e308",
    ) {
        let mut text = oval(&heading, |_, x, y| format!("{};{y};9", grouped(x, ",")));
        text.insert_str(at.index(text.len()), &junk);
        if let Some(Ok((level, _))) = read(&text, "Track") {
            for knot in level.knots.iter() {
                prop_assert!(knot.at.x.abs() <= Level::FARTHEST, "{}", knot.at.x);
                prop_assert!(Level::WIDTHS.contains(&knot.width), "{}", knot.width);
            }
        }
    }
}
