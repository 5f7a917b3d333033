//! Typed mazes, and Moving AI's maps and scenarios.

use crate::Desk;

fn map(rows: &[&str]) -> String {
    format!("type octile\nheight {}\nwidth {}\nmap\n{}\n", rows.len(), rows[0].len(), rows.join("\n"))
}

#[test]
fn a_maze_is_read_as_people_type_it() {
    let desk = Desk::new();
    for text in [
        "S#.\n3#G\n...",
        "\n  S#.  \r\n  3#G\r\n  ... \r\n\r\n",
        "S # .\n3 # G\n. . .\n",
        "S# \n3#G\n   \n",
        "```\nS#1\n3#G\n111\n```",
    ] {
        assert_eq!(desk.feed("solve", text).exits(0).out, "7\n", "{text}");
    }
    assert_eq!(desk.feed("solve", "S#G").exits(0).out, "none\n");
    assert_eq!(desk.feed("solve", "G..S.G").exits(0).out, "2\n");
}

#[test]
fn a_bad_maze_is_an_error_at_its_place() {
    let desk = Desk::new();
    for (text, place, cause) in [
        ("S.#\n.9\n..G\n", "stdin:2:1", "2 cells where the maze's rows have 3"),
        ("S.#\n.x.\n..G\n", "stdin:2:2", "no cell of a maze"),
        ("s..\n..g\n", "stdin:1:1", "no cell of a maze"),
        ("S00\n110\nG00\n", "stdin:1:2", "no cell of a maze"),
        ("S.#\n.S.\n..G\n", "stdin:2:2", "second start"),
        ("S.#\n...\n", "stdin", "no goal"),
        (&format!("S{}G", ".".repeat(4_095)), "stdin:1:1", "up to 4096"),
    ] {
        desk.feed("solve", text).exits(2).says(place).says(cause);
    }
}

#[test]
fn each_query_of_a_scenario_is_an_input_that_expects_its_length() {
    let desk = Desk::new();
    desk.write("maps/a.map", map(&["G.T.", ".@..", "...."]));
    let queries =
        ["0 0 3 0 6.41421", "2 1 3 2 1.41", "0 0 0 0 0"].map(|query| format!("0\tlost/a.map\t4\t3\t{query}\n"));
    desk.write("maps/a.scen", format!("version 1\n{}", queries.concat()));
    assert_eq!(
        desk.run("solve maps").exits(0).out,
        "maps/a.scen#1: 6.4142135624\nmaps/a.scen#2: 1.4142135624\nmaps/a.scen#3: 0\n"
    );
    desk.run("compare 'maps/a.scen#2'").exits(0).prints("1.41  proved");
    desk.run("solve 'maps/a.scen#1' --set neighbours=4").exits(0).prints("7");
    desk.run("solve maps/a.scen -o maps/a.map").exits(2);

    desk.write("maps/a.scen", "version 1.0\n0 a.map 4 3 2 1 3 2 1.43\n");
    desk.run("solve maps/a.scen").exits(1).says("expected 1.43");
}

#[test]
fn a_bad_scenario_or_map_is_an_error_at_its_place() {
    let desk = Desk::new();
    desk.write("a.map", map(&["..@", "..."])).write("b.map", map(&["...", ".."]));
    for (query, place, cause) in [
        ("a.map 3 2 0 0 3 1 1", "a.scen:2:17", "goal is outside the map"),
        ("a.map 3 2 2 0 0 0 1", "a.scen:2:13", "start is on a blocked cell"),
        ("a.map 2 3 0 0 1 1 1", "a.scen:2:9", "width of 3"),
        ("a.map 3 2 0 0 1 1", "a.scen:2:1", "lacks a field"),
        ("c.map 3 2 0 0 1 1 1", "a.scen:2:3", "put c.map beside"),
        ("b.map 3 2 0 0 1 1 1", "b.map:6:1", "this row has 2 cells"),
    ] {
        desk.write("a.scen", format!("version 1\n0 {query}\n")).run("solve a.scen").exits(2).says(place).says(cause);
    }
    desk.feed("solve", "type octile\nheight 4097\nwidth 2\nmap\n").exits(2).says("1 to 4096");
    desk.feed("solve", format!("version 1\n{}", "0 a.map 3 2 0 0 1 1 1.41\n".repeat(100_001)))
        .exits(2)
        .says("at most 100,000");
}

#[test]
fn swamp_is_entered_from_floor_and_water_only_from_water() {
    let desk = Desk::new();
    desk.write("a.map", map(&[".SS.WWS"]));
    for (start, goal, answer) in [(0, 3, "3\n"), (3, 4, "none\n"), (5, 0, "5\n"), (5, 6, "none\n")] {
        for strategy in ["astar", "bidirectional"] {
            let line = format!("solve a.map -s {strategy} --set start=0,{start} --set goal=0,{goal}");
            assert_eq!(desk.run(&line).exits(0).out, answer, "{line}");
        }
    }
}

#[test]
fn the_largest_map_and_the_longest_scenario_are_read() {
    let desk = Desk::new();
    desk.write("a.map", map(&vec![".".repeat(4_096).as_str(); 4_096]));
    desk.write("a.scen", format!("version 1\n{}", "0 a.map 4096 4096 4095 4095 4090 4090 7.07107\n".repeat(100_000)));
    desk.run("solve 'a.scen#1' 'a.scen#100000'").exits(0).prints("a.scen#100000: 7.07");
}

#[test]
fn a_student_can_write_the_manhattan_distance() {
    let desk = Desk::new();
    let formula = "abs(row - goal_row) + abs(col - goal_col)";
    let [own, built_in] = [&format!("'astar:h={formula}'"), "astar"]
        .map(|spec| desk.run(&format!("solve marsh -s {spec} --format json")).json());
    assert_eq!((&own["expanded"], &own["proved"]), (&built_in["expanded"], &true.into()));
    desk.run(&format!("audit --game grid --heuristic '{formula}'")).exits(0);
    desk.run(&format!("audit --game grid --set neighbours=8 --heuristic '{formula}'")).exits(1);
    desk.run("audit --game grid --set neighbours=8 --heuristic octile").exits(0).prints("Consistent: found no");
}

#[test]
fn jumps_are_drawn_beside_astar_and_their_plan_lists_every_cell() {
    let desk = Desk::new();
    desk.write("a.maze", "S...#..\n....#.G\n.......\n");
    let solved = desk.run("solve a.maze -s jps --set neighbours=8 --format json").json();
    assert_eq!(solved["moves"], serde_json::json!(["down-right", "down-right", "right", "right", "right", "up-right"]));
    assert_eq!(solved["expanded"], 3);
    desk.run("graph a.maze -s astar -s jps --set neighbours=8").exits(0).prints("jps: 3 cells");
    desk.run("graph maze -s jps").exits(0).prints("jumped over");
    desk.run("solve marsh -s jps").exits(2).says("costs, swamp or water").says("use `astar`");
}
