//! Routes through a graph.

use crate::Desk;
use serde_json::json;

const ENDS: &str = "--set start=a --set goal=c";

#[test]
fn romania_gives_the_textbooks_routes() {
    let desk = Desk::new();
    let short = (450, json!(["Sibiu", "Fagaras", "Bucharest"]), false);
    let cheap = (418, json!(["Sibiu", "Rimnicu Vilcea", "Pitesti", "Bucharest"]), true);
    let all =
        [(&["bfs", "iddfs", "best-first"][..], short), (&["ucs", "astar", "bidirectional", "bfs:until=proved"], cheap)];
    for (strategies, (cost, moves, proved)) in all {
        for strategy in strategies {
            let run = desk.run(&format!("solve romania -s {strategy} --format json")).exits(0).json();
            assert_eq!(
                (&run["answer"], &run["moves"], &run["proved"]),
                (&json!(cost), &moves, &json!(proved)),
                "{strategy}"
            );
        }
    }
}

#[test]
fn a_graph_is_read_in_the_forms_that_people_and_programs_write() {
    let desk = Desk::new();
    for text in [
        "a b 1.5\nb c 2",
        "# roads\na -> \"b x\" 1.5  # one way\nc<-\"b x\" 2\n",
        "a b {'weight': np.float64(2.5), 'colour': 'red'}\nb c {}\n",
        "a\tb x\t1.5\nb x\tc\t2\n",
        "a b 1,5\nb c 2\n",
        "\u{feff}source,target,weight\r\na,\"b, x\",1.5\r\n\"b, x\",c,2\r\n,,\r\n",
        ",weight,source,target\n0,1.5,a,b\n1,2,b,c\n",
        "sep=;\nVon;Nach;Entfernung\na;b x;1,5\nb x;c;2\n",
        "```\na,b,1.5\nb,c,2\n```\n",
        "Roads of the town,,\n,,\nid,from,to,km\n7,a,b,1.5\n8,b,c,2\n",
        "a,b,1.5 # short\nb,c,2\na,c,9\n",
        "a \"b, x\" 1.5\n\"b, x\" c 2\n",
        "source -> target 9\na b 1.5\nb c 2\n",
    ] {
        assert_eq!(desk.feed(&format!("solve {ENDS}"), text).exits(0).out, "3.5\n", "{text}");
    }
    assert_eq!(desk.feed("solve", "start: 1\ngoal: 9\n1 2 3\n2 9 4\n0 1 1\n").exits(0).out, "7\n");
    assert_eq!(
        desk.write("g.edgelist", "0 1 2\n1 2 5\n").run("solve g.edgelist --set start=0 --set goal=2").exits(0).out,
        "7\n"
    );
}

#[test]
fn a_bad_graph_is_an_error_at_its_place() {
    let desk = Desk::new();
    for (text, place, cause) in [
        ("start: a\ngoal: Pari\na Paris 1\n", "stdin:2:7", "did you mean `Paris`?"),
        ("start: a\ngoal: b\na b 1\nh(q) = 2\n", "stdin:4:3", "no edge has the place `q`"),
        ("start: a\ngoal: b\na b -1\n", "stdin:3:5", "negative"),
        ("start: a\ngoal: b\na b 1\na b nan\n", "stdin:4:5", "not finite"),
        ("start: a\ngoal: b\na b 1\nNew York b 3\n", "stdin:4:12", "double quotes"),
        ("start: a\ngoal: b\na b 1\n\"a b 3\n", "stdin:4:1", "not closed"),
        ("start: a\ngoal: b\na b 1e15\n", "stdin:3:5", "10^15"),
        ("from,to,cost\na,b,\"1,234\"\n", "stdin:2:5", "decimals or thousands"),
        ("from,to,time,toll\na,b,1,2\n", "stdin:1:1", "which column"),
        ("a,b,1O\nb,c,2\na,c,9\n", "stdin:1:5", "not a cost"),
        ("start: a\ngoal: c\na c 9\na-b 2\n", "stdin:4:5", "where the second place belongs"),
        ("start: a\ngoal: c\na c 9\na, b, 2\n", "stdin:4:1", "no name of a place"),
        ("start: a\ngoal: c\na c 9\nH(a) = 2\n", "stdin:4:6", "no name of a place"),
        ("start: a\ngoal: c\na c 9\ndirected: true\n", "stdin:4:1", "no name of a place"),
        ("u,v\nu,w\nw,v\n", "stdin:1:1", "also a place"),
        ("a b 1\nb c 1\n", "stdin", "start=PLACE"),
    ] {
        desk.feed("solve", text).exits(2).says(place).says(cause);
    }
    desk.run("solve romania --set goal=Buchrest").exits(2).says("did you mean `Bucharest`?");
}

#[test]
fn a_sharks_board_is_taken_for_no_other_game_whatever_has_happened_to_it() {
    let desk = Desk::new();
    for text in [
        "3\n1 2 3\n4 0 5\n6 7 8\n",
        "0 0 1\n0 0 0\n0 S 0\n",
        ". . 1\n. . .\n. 9 .\n",
        "Start: (2,1)\nGoal: eat\n0 0 1\n0 0 0\n0 0 0\n",
        "Sample Input 1\n3\n0 0 1\n0 O 0\n0 9 0\nSample Output 1\n3\n",
        "a,b,c\n0,0,1\n0,0,0\n0,0,0\n",
        "1 2 3 4\n2 1 4 9\n",
        "O O 1\nO 9 O\nO O 1\n",
    ] {
        let [unnamed, baby, teenage] =
            ["", "--game baby-shark", "--game teenage-shark"].map(|game| desk.feed(&format!("solve {game}"), text).err);
        assert!([&baby, &teenage].contains(&&unnamed) || unnamed.contains("not square"), "{text}{unnamed}");
    }
}

#[test]
fn sums_of_decimals_are_exact_in_every_format() {
    let desk = Desk::new();
    desk.write("r.txt", "start: a\ngoal: c\na b 0.1\nb c 0.2\na c 0.35\n");
    for line in [
        "solve",
        "solve --format json",
        "trace",
        "trace --format json",
        "snapshot",
        "graph -s ucs",
        "graph -s ucs --format json",
        "graph -s ucs --format html",
        "graph -s ucs --format csv",
        "compare --format csv",
        "compare --format latex",
    ] {
        let ran = desk.run(&format!("{line} r.txt")).exits(0).prints("0.3");
        assert!(!ran.out.contains("0.3000"), "{line}");
    }
    desk.run("compare r.txt --journal j.jsonl").exits(0).prints("0.35  gap 0.05");
    desk.run("compare --report j.jsonl").exits(0).prints("0.35  gap 0.05");
    desk.run("diff r.txt --set weighted=false").exits(1).prints("0.3 → 1");
    desk.run("audit r.txt --heuristic 0.01").exits(1);

    let scenario = |answer: &str| {
        format!("game = \"route\"\nboard = \"\"\"\n{}\"\"\"\n[expect]\nanswer = {answer}\n", desk.read("r.txt"))
    };
    desk.feed("solve", scenario("0.30")).exits(0);
    desk.feed("solve", scenario("0.301")).exits(1).says("expected 0.301, but auto has 0.3");
}

#[test]
fn a_table_that_overestimates_leads_astar_astray_and_proves_nothing() {
    let desk = Desk::new();
    desk.write("r.txt", "start: a\ngoal: c\na b 1\nb c 1\na c 5\nh(b) = 9\n");
    let run = |strategy: &str| desk.run(&format!("solve r.txt -s {strategy} --format json")).exits(0).json();
    for (strategy, answer, proved) in
        [("astar", 5, false), ("astar:bound=none", 2, true), ("astar:h=0", 2, true), ("auto", 2, true)]
    {
        assert_eq!(
            (&run(strategy)["answer"], &run(strategy)["proved"]),
            (&json!(answer), &json!(proved)),
            "{strategy}"
        );
    }
    desk.run("audit r.txt --heuristic table").exits(1).prints("But the rest can be played for 1");
}

#[test]
fn a_failing_formula_is_the_error_of_its_own_row() {
    let desk = Desk::new();
    for formula in ["1/table", "tabel"] {
        let line = format!("compare romania -s ucs -s astar:h={formula} -s astar");
        let runs = desk.run(&format!("{line} --format json")).exits(2).says(formula).json()["runs"].clone();
        assert_eq!(
            [&runs[0]["answer"], &runs[1]["stop"], &runs[2]["answer"]],
            [&json!(418), &json!("error"), &json!(418)]
        );
        desk.run(&line).exits(2).prints("-  error").prints("1 run");
    }
}

#[test]
fn a_folder_takes_each_games_endings_and_a_sweep_of_routes_is_whole() {
    let desk = Desk::new();
    desk.write("in/a.csv", "start: a\ngoal: b\nfrom,to\na,b\n")
        .write("in/b.maze", "S.G")
        .write("in/c.tiles", "1 0 2 3 4 5 6 7 8");
    assert_eq!(desk.run("solve in").exits(0).out, "in/a.csv: 1\nin/b.maze: 2\nin/c.tiles: 1\n");
    desk.run("compare --game route --sizes 2..3 --boards 2 --journal j.jsonl").exits(0);
    assert_eq!(desk.run("compare --report j.jsonl --format json").exits(0).json()["partial"], false);
}

#[test]
#[ignore = "needs Graphviz"]
fn the_network_is_drawn_with_its_names_as_text_and_frames_keep_the_answer_back() {
    let desk = Desk::new();
    desk.write("r.txt", "start: <b>\ngoal: c\\N\n<b> -> a&b 1.5\na&b c\\N 2\nx y\n");
    let svg = desk.run("graph r.txt -s ucs -s bidirectional --format svg").exits(0);
    svg.prints(">&lt;b&gt;<").prints(">a&amp;b<").prints(">c\\N<").prints(">x<").prints("best cost 3.5");

    desk.run("graph romania -s astar -s bfs --frames slides").exits(0);
    let frames = ["000", "003", "009"].map(|number| desk.read(&format!("slides/frame-{number}.svg")));
    assert!(!frames[1].contains("cost 418") && !frames[1].contains("proved") && frames[2].contains("best so far 418"));
    let size = |frame: &String| frame.lines().find(|line| line.starts_with("<svg")).unwrap().to_string();
    assert!(frames.iter().all(|frame| size(frame) == size(&frames[0])));
}

#[test]
fn what_may_be_a_slip_gets_a_note() {
    let desk = Desk::new();
    for (text, note) in [
        ("source,target,weight\na,b,5\nb,c,\n", "stdin:3: this edge has no cost"),
        ("a Park 1\npark c 1\na c 9\n", "stdin:2: read `park` and `Park` as two places"),
        ("id,source,target\n7,a,b\n8,b,c\n", "passed over the column `id`"),
        ("from,to,cost\n#1,c,1\na,c,9\n", "stdin:2: read this row as a comment"),
    ] {
        desk.feed(&format!("solve {ENDS}"), text).exits(0).says(note);
    }
    desk.feed("solve --set start=0 --set goal=2", "0 1 12\n1 2 15\n").exits(2).says("pass --game route");
}

#[test]
fn a_graph_whose_ends_are_switches_can_be_diffed_and_checked() {
    let desk = Desk::new();
    desk.write("e.csv", "source,target,weight\na,b,5\nb,c,5\nc,a,2\n");
    desk.run(&format!("diff e.csv {ENDS} --set directed=true")).exits(1).prints("2 → 10");
    #[cfg(unix)]
    desk.run(&format!("check route --input e.csv {ENDS} --boards 0 -- echo 99")).exits(1).prints("Expected: 2");
}

#[test]
fn astar_goes_by_each_h_as_it_is_written_and_best_first_visits_no_place_twice() {
    let desk = Desk::new();
    let inconsistent = "start: S\ngoal: G\nS -> A 1\nS -> B 1\nA -> G 9\nB -> G 5\nh(S) = 6\nh(A) = 1\nh(B) = 3\n";
    desk.feed("graph -s astar --format text", inconsistent).exits(0).prints("A (2), B (4)").prints("(proved), after 4");
    let detour = "start: S\ngoal: G\nS -> A 10\nS -> B 1\nB -> A 1\nA -> C 1\nC -> G 1\nh(A) = 1\nh(B) = 2\nh(C) = 3\n";
    assert_eq!(desk.feed("solve -s best-first", detour).exits(0).out, "12\n");
}

#[test]
fn each_of_two_edges_to_one_place_has_its_own_name() {
    let desk = Desk::new();
    desk.write("r.txt", "start: a\ngoal: b\na b 5\na b 1\n");
    desk.run("trace r.txt --plan 'b #2'").exits(0).prints("Total: 1 ");
}

#[test]
fn a_search_from_both_ends_has_one_count_in_its_graph_and_its_run() {
    let desk = Desk::new();
    let graph = desk.run("graph romania -s bidirectional --format json").exits(0).json();
    let expanded = graph["nodes"].as_array().unwrap().iter().filter(|node| !node["order"].is_null()).count();
    assert_eq!(desk.run("solve romania -s bidirectional --format json").json()["expanded"], expanded);
    desk.run("graph romania -s bidirectional").exits(0).prints("#2 <B>Bucharest").prints("10 places expanded");
}
