//! A* in arrays against its plain loop, and jump point search against uniform cost.

use crate::network::Network;
use crate::{Replay, run, run_boxed};
use sharklab_rules::{AnyGame, Grid, Instance, Random, Setting};
use sharklab_search::{Limits, Outcome, Stop};

#[test]
fn numbering_the_states_changes_no_plan_no_count_and_no_bound() {
    let work = |mut outcome: Outcome| {
        outcome.counts.peak_states = 0;
        (outcome.answer, outcome.plan, outcome.proved, outcome.bound, outcome.counts)
    };
    for seed in 0..3_000 {
        for spec in ["astar", "astar:bound=none"] {
            let [plain, numbered] =
                [false, true].map(|is_numbered| run_boxed(spec, Network { is_numbered, ..Network::with_cycles(seed) }));
            assert_eq!(work(numbered), work(plain), "seed {seed}");
        }
    }
}

/// Floor and walls, with up to three goals. Some sides are about as long as a word of cells, or two.
fn random_map(seed: u64) -> Instance<Grid> {
    let mut random = Random::new(seed);
    let mut sides = [random.between(2, 12), [random.between(2, 12), random.between(60, 66), 130][random.below(3)]];
    random.shuffle(&mut sides);
    let walls_in_100 = [0, 3, 10, 25, 40][random.below(5)];
    let cell = |_| if random.below(100) < walls_in_100 { b'#' } else { b'.' };
    let mut cells: Vec<u8> = (0..sides[0] * sides[1]).map(cell).collect();
    let mut places: Vec<usize> = (0..cells.len()).collect();
    random.shuffle(&mut places);
    for (&place, &letter) in places.iter().zip(&b"SGGG"[..[2, 2, 3, 4][random.below(4)]]) {
        cells[place] = letter;
    }
    let text = String::from_utf8(Vec::from_iter(cells.chunks(sides[1])).join(&b'\n')).unwrap();
    Instance::read(&text).unwrap().with("neighbours", Setting::Number([4, 8][random.below(2)])).unwrap()
}

#[test]
fn jumps_find_the_best_way_cell_by_cell_and_give_a_true_bound_at_a_limit() {
    let (mut jumped, mut stepped) = (0, 0);
    for seed in 0..3_000 {
        let map = random_map(seed);
        let [jps, astar, ucs] = ["jps", "astar", "ucs"].map(|spec| run(spec, &map, Limits::default()));
        assert_eq!([(jps.answer, jps.proved), (astar.answer, astar.proved)], [(ucs.answer, true); 2], "{map:?}");
        jumped += jps.counts.expanded;
        stepped += astar.counts.expanded;

        let Some(best) = ucs.answer else { continue };
        assert_eq!(map.accept(Replay(&jps.plan)).total, best, "{map:?}");
        let cut_short = run("jps", &map, Limits::default().with_states(jps.counts.generated.div_ceil(2)));
        assert_eq!((cut_short.stop, cut_short.proved), (Some(Stop::States), false));
        assert!(cut_short.bound <= Some(best), "{map:?}");
    }
    assert!(2 * jumped < stepped);
}

#[test]
fn jumps_are_declined_where_cells_differ_or_corners_are_cut_and_auto_does_without() {
    let map = |row| format!("type octile\nheight 1\nwidth 3\nmap\n{row}\nstart: (0, 0)\ngoal: (0, 2)\n");
    let read = |text: &str| Instance::<Grid>::read(text).unwrap();
    let cutting = read(&map("...")).with("cut_corners", Setting::Flag(true)).unwrap();
    let cases =
        [(read("S2G"), "costs"), (read(&map(".S.")), "swamp"), (read(&map("WW.")), "water"), (cutting, "cut_corners")];
    for (grid, cause) in cases {
        assert!(run("jps", &grid, Limits::default()).error.unwrap().message.contains(cause));
        assert!(run("auto", &grid, Limits::default()).proved);
    }
}
