//! The limit on memory, against what the allocator really hands out.
//!
//! The allocator counts for the whole process, so this is a program of its own with a single test.

use peak_alloc::PeakAlloc;
use sharklab_rules::{
    AnyGame, BabyShark, BoardOrder, BoxedGame, Game, Goal, Instance, Setting, Shape, TeenageShark, Value,
};
use sharklab_search::{Audit, Census, Control, Formula, Limits, Registry, Stop};

#[global_allocator]
static ALLOCATOR: PeakAlloc = PeakAlloc;

const LIMIT: usize = 1 << 20;
/// The meter leaves out the buffers for one batch of children, which show beside so small a limit.
const MOST: usize = LIMIT + 3 * LIMIT / 5;
/// It also leaves out the spare room of a plain vector of nodes, which the system does not back until it is written.
const MOST_WITH_A_HUGE_STACK: usize = 2 * LIMIT;

/// Searches that fill the memory soon on at least one of the games.
const HUNGRY: [&str; 9] = [
    "bfs",
    "bfs:merge=true",
    "memo",
    "dfs:batch=100000",
    "astar:bound=none",
    "astar:bound=quick,tie=first",
    "best-first:h=0",
    "beam:width=100000,bound=quick",
    "mcts:iterations=1000000",
];

/// A plane without a goal, on which the walk can go on for ever.
struct Plane(Shape);

impl Game for Plane {
    type State = (i32, i32);
    type Scratch = ();

    fn goal(&self) -> Goal {
        Goal::Minimise
    }

    fn start(&self) -> (Self::State, Value) {
        ((0, 0), 0)
    }

    fn expand(&self, &(x, y): &Self::State, _: &mut (), mut emit: impl FnMut(Self::State, Value)) {
        for next in [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)] {
            emit(next, 0);
        }
    }

    fn has_cycles(&self) -> bool {
        true
    }

    fn shape(&self) -> Shape {
        self.0
    }
}

/// Runs `work`, and gives its result and the most bytes that it held at once.
fn measure<T>(work: impl FnOnce() -> T) -> (T, usize) {
    let before = ALLOCATOR.current_usage();
    ALLOCATOR.reset_peak_usage();
    let result = work();
    (result, ALLOCATOR.peak_usage() - before)
}

fn limits() -> Limits {
    Limits::default().with_memory(LIMIT as u64).with_states(100_000)
}

/// Checks that `spec` stays near the limit, and is not stopped long before it. Says whether it was stopped.
fn runs_out<A: AnyGame>(spec: &str, game: &A) -> bool {
    let search = Registry::builtin().parse(spec).unwrap();
    let (_, for_the_game) = measure(|| search.run(game, limits().with_states(1)));
    let (outcome, peak) = measure(|| search.run(game, limits()));
    let used = peak.saturating_sub(for_the_game);
    let most = if spec.starts_with("dfs") { MOST_WITH_A_HUGE_STACK } else { MOST };
    assert!(used <= most, "{spec} took {used} bytes: {outcome:?}");
    let ran_out = outcome.stop == Some(Stop::Memory);
    assert!(!ran_out || peak >= LIMIT / 2, "{spec} was stopped at {peak} bytes");
    ran_out
}

#[test]
fn no_search_takes_much_more_memory_than_the_limit_or_is_stopped_far_below_it() {
    let order = |fish| BoardOrder::new(Some((10, 10)), fish);
    let teenage = Instance::<TeenageShark>::generate(order(None), 1).unwrap();
    let baby = Instance::<BabyShark>::generate(order(Some(50)), 1).unwrap();
    let baby = baby.with("choice", Setting::Word("any".into())).unwrap();
    for spec in HUNGRY {
        let ran_out = [runs_out(spec, &teenage), runs_out(spec, &baby)];
        assert!(ran_out.contains(&true), "{spec} never met the limit");
    }

    for shape in [Shape::Graph, Shape::Tree] {
        let plane = BoxedGame::new(Plane(shape));
        for entry in Registry::<BoxedGame>::builtin().entries().filter(|entry| entry.handles_cycles) {
            runs_out(entry.name, &plane);
        }
        assert!(runs_out("ida-star", &plane));
    }

    let (census, peak) = measure(|| Census::take(&baby, limits(), &Control::default()));
    assert!(census.outcome.stop == Some(Stop::Memory) && peak <= MOST, "a census took {peak} bytes");
    let plane = BoxedGame::new(Plane(Shape::Graph));
    let formula = Formula::parse("0", &[]).unwrap();
    let (audit, peak) = measure(|| Audit::take(&plane, &formula, limits(), &Control::default()).unwrap());
    assert!(audit.stop == Some(Stop::Memory) && peak <= MOST, "an audit took {peak} bytes");
}
