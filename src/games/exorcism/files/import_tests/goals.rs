//! Goals, pars, guards and looks in maps: our own, and those of other editors.

use super::{exports::exported, ldtk::ldtk_level, *};
use crate::{
    formats::{LevelFormat, export::Format},
    games::exorcism::rules::{Goal, Guard, Look},
};

/// A script that is longer than the start that is kept of a spawn's properties.
const LONG_SCRIPT: &str = "right 2, fire, wait 3, left 2, fire, wait 3 # there and back";

/// Returns the starter level with some guards, each with its own script.
fn with_guards(count: usize) -> Level {
    let guard = |index| Guard {
        pose: Pose::new(2, 2, Direction::Down),
        script: format!("{LONG_SCRIPT} {index}").into(),
    };
    Level { guards: (0..count).map(guard).collect(), ..Level::starter() }
}

/// Returns a Tiled ghost in a column of row 2, with some properties.
fn ghost(column: usize, properties: &Value) -> Value {
    json!({"type": "ghost", "x": 32 * column + 16, "y": 80, "properties": properties})
}

/// Reads a Tiled map that has these objects and no others.
fn read_objects(objects: &[Value]) -> Imported {
    read(tmj(|map| map["layers"][1]["objects"] = json!(objects))).unwrap()
}

/// Reads a Tiled map that has these properties.
fn read_properties(properties: Value) -> Imported {
    read(tmj(|map| map["properties"] = properties)).unwrap()
}

#[test]
fn a_map_is_of_version_2_only_if_its_level_needs_that() {
    let with_goal = Level { goal: Some(Goal::of_rounds(1)), ..Level::starter() };
    let with_look = Level { look: Some(Look::Crypt), ..Level::starter() };
    for (level, version) in
        [(Level::starter(), 1), (with_goal, 2), (with_look, 2), (with_guards(1), 2)]
    {
        let text = |format| String::from_utf8(exported(&level, format)).unwrap();
        assert_says(&text(Format::Tmx), &format!(r#"name="ghostwright" value="{version}""#));
        let property = format!(r#""name":"ghostwright","type":"string","value":"{version}""#);
        assert_says(&text(Format::Tmj), &property);
    }
}

#[test]
fn the_most_guards_come_back_whole_with_or_without_a_first_ghost() {
    let full = with_guards(Guard::MAX_COUNT);
    for level in [Level { ghost: None, ..full.clone() }, full] {
        for format in [Format::Tmx, Format::Tmj] {
            let expected = Imported { level: level.clone(), notices: String::new() };
            assert_eq!(read(exported(&level, format)), Ok(expected));
        }
    }
}

#[test]
fn ghosts_after_the_first_become_guards_with_their_scripts() {
    let scripted = |column, script: &str| ghost(column, &json!({"script": script, "dir": "up"}));
    let Imported { level, notices } =
        read_objects(&[scripted(1, "fire"), scripted(2, LONG_SCRIPT)]);
    assert_eq!(&*level.script, "fire");
    let guard = Guard { pose: Pose::new(2, 2, Direction::Up), script: LONG_SCRIPT.into() };
    assert_eq!(level.guards, [guard]);
    assert_says(&notices, "the rest became 1 guard");
}

#[test]
fn a_flagged_guard_may_come_before_the_first_ghost() {
    let level = read_objects(&[ghost(1, &json!({"Guard": true})), ghost(2, &json!({}))]).level;
    assert_eq!(level.guards[0].pose.at, Cell::new(1, 2));
    assert_eq!(level.ghost.unwrap().at, Cell::new(2, 2));
}

#[test]
fn an_odd_flag_makes_no_guard() {
    let Imported { level, notices } = read_objects(&[ghost(1, &json!({"guard": "the door"}))]);
    assert_eq!(level.guards, []);
    assert_says(&notices, "`guard` was left out: it is `the door`");
}

#[test]
fn ghosts_past_the_limit_are_left_out_with_a_notice() {
    let Imported { level, notices } = read_objects(&vec![ghost(1, &json!({})); 40]);
    assert_eq!(level.guards.len(), 32);
    assert_says(&notices, "past the limit of 32 guards: 7 ghosts");
}

#[test]
fn a_guard_walks_its_drawn_line() {
    let points =
        json!([{"x": 0, "y": 0}, {"x": 96, "y": 0}, {"x": 96, "y": 64}, {"x": 999, "y": 64}]);
    let line = json!({"type": "ghost", "x": 208, "y": 80, "polyline": points});
    let Imported { level, notices } = read_objects(&[ghost(1, &json!({})), line]);
    assert_eq!(&*level.guards[0].script, "right 3\ndown 2\n");
    assert_says(&notices, "Guard 1's path was cut short at (9, 4)");
}

#[test]
fn a_template_that_multiplies_a_huge_script_is_refused() {
    let script = "#".repeat(2 << 20);
    let template = json!({"object": {"type": "ghost", "properties": {"script": script}}});
    let ghosts = vec![json!({"template": "ghost.tj", "x": 48, "y": 80}); 33];
    let map = tmj(|map| map["layers"][1]["objects"] = json!(ghosts));
    let read =
        read_with(map.as_bytes(), &Choices::default(), &[("ghost.tj", &template.to_string())]);
    assert_says(&read.map(|imported| imported.notices).unwrap_err(), "limit of 64 MiB");
}

#[test]
fn a_text_map_may_have_guards() {
    let level = read("######\n#@.GG#\n######").unwrap().level;
    assert_eq!(level.ghost.unwrap().at, Cell::new(3, 1));
    assert_eq!(level.guards[0].pose.at, Cell::new(4, 1));
}

#[test]
fn a_goal_and_a_par_are_read_from_numbers_or_texts() {
    for properties in [json!({"Goal": 3, "par": 20.0}), json!({"goal": " 3 ", "Par": "20"})] {
        assert_eq!(read_properties(properties).level.goal, Some(Goal { rounds: 3, par: Some(20) }));
    }
}

#[test]
fn an_odd_goal_is_left_out_with_a_notice() {
    for goal in ["reach the exit", "0", "1001", "-1", "2.5", "true"] {
        let Imported { level, notices } = read_properties(json!({"goal": goal}));
        assert_eq!(level.goal, None, "{goal}");
        assert_says(
            &notices,
            &format!("it is `{goal}`, but must be a number of rounds from 1 to 1,000"),
        );
    }
}

#[test]
fn an_odd_par_leaves_the_goal() {
    let Imported { level, notices } = read_properties(json!({"goal": 2, "par": "1:30"}));
    assert_eq!(level.goal, Some(Goal::of_rounds(2)));
    assert_says(&notices, "`par` was left out: it is `1:30`");
}

#[test]
fn a_par_without_a_goal_is_left_out_with_a_notice() {
    let Imported { level, notices } = read_properties(json!({"par": 20}));
    assert_eq!(level.goal, None);
    assert_says(&notices, "`par` was left out: it needs a `goal`");
}

#[test]
fn an_ldtk_level_gives_its_goal_par_and_guards() {
    let mut file = ldtk_level("Hall");
    file["fieldInstances"] =
        json!([{"__identifier": "Goal", "__value": 4}, {"__identifier": "Par", "__value": 30}]);
    let entities = file["layerInstances"][0]["entityInstances"].as_array_mut().unwrap();
    let mut second = entities[0].clone();
    second["fieldInstances"][1]["__value"] = json!(LONG_SCRIPT);
    entities.push(second);
    let level = read(file.to_string()).unwrap().level;
    assert_eq!(level.goal, Some(Goal { rounds: 4, par: Some(30) }));
    assert_eq!(&*level.guards[0].script, LONG_SCRIPT);
}

#[test]
fn only_the_formats_that_lose_guards_warn_of_it() {
    let level = with_guards(1);
    for &format in Exorcism::FORMATS {
        let is_lost = read(exported(&level, format)).unwrap().level.guards.is_empty();
        let warning = Exorcism::export_warning(&level, format);
        assert_eq!(warning.is_some(), is_lost, "{}", format.extension());
    }
}

#[test]
fn a_look_is_read_in_any_letter_case() {
    assert_eq!(read_properties(json!({"Look": " library "})).level.look, Some(Look::Library));
}

#[test]
fn an_unknown_look_is_left_out_with_a_notice_of_the_known_ones() {
    let Imported { level, notices } = read_properties(json!({"look": "swamp"}));
    assert_eq!(level.look, None);
    assert_says(&notices, "it is `swamp`, but must be one of Crypt, Chapel, Garden, Library");
}

#[test]
fn only_the_formats_that_lose_the_look_warn_of_it() {
    let level = Level { look: Some(Look::Chapel), ..Level::starter() };
    for &format in Exorcism::FORMATS {
        let is_lost = read(exported(&level, format)).unwrap().level.look.is_none();
        let warning = Exorcism::export_warning(&level, format).unwrap_or_default();
        assert_eq!(warning.contains("the look"), is_lost, "{}", format.extension());
    }
}
