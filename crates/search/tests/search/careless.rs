//! Plugins that cut corners.

use sharklab_rules::{Bound, BoxedGame, Game, Kind, TeenageShark, Value};
use sharklab_search::{Exactness, Limits, Outcome, Params, Path, Registry, Run, Seen, Stop, Strategy};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    None,
    OffersAMissingMove,
    OffersTooFewMoves,
    OffersTooManyMoves,
    KeepsNodesOfAnEarlierPass,
    DropsBranches,
    PrunesBranches,
    HoardsBranches,
    MergesANodeWithItself,
    SearchesBranchesWithinTooLowAThreshold,
    IgnoresStops,
    QueuesWithoutEnd,
}

const MISTAKES: [(&str, Mistake); 12] = [
    ("none", Mistake::None),
    ("missing-move", Mistake::OffersAMissingMove),
    ("too-few", Mistake::OffersTooFewMoves),
    ("too-many", Mistake::OffersTooManyMoves),
    ("stale", Mistake::KeepsNodesOfAnEarlierPass),
    ("drop", Mistake::DropsBranches),
    ("prune", Mistake::PrunesBranches),
    ("hoard", Mistake::HoardsBranches),
    ("self-merge", Mistake::MergesANodeWithItself),
    ("threshold", Mistake::SearchesBranchesWithinTooLowAThreshold),
    ("deaf", Mistake::IgnoresStops),
    ("queue", Mistake::QueuesWithoutEnd),
];

struct Careless(Mistake);

impl Strategy for Careless {
    const NAME: &'static str = "careless";
    const SUMMARY: &'static str = "depth first, with one mistake";
    const EXACTNESS: Exactness = Exactness::Exact;

    fn configure(params: &mut Params) -> Self {
        Careless(params.choice("mistake", Mistake::None, &MISTAKES, "a mistake", "which one"))
    }

    fn search<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
        let mut stack = vec![run.start()?];
        let mut path = Path::new(run);
        let mut hoard = Vec::new();
        let mut seen = Seen::default();
        match self.0 {
            Mistake::OffersAMissingMove => drop(run.offer(&[7])?),
            Mistake::OffersTooFewMoves => drop(run.offer(&[])?),
            Mistake::OffersTooManyMoves => drop(run.offer(&[0; 40])?),
            Mistake::KeepsNodesOfAnEarlierPass => drop(run.start()?),
            _ => {}
        }
        while let Some(node) = stack.pop() {
            let is_branch = !stack.is_empty();
            match self.0 {
                Mistake::DropsBranches if is_branch => drop(node),
                Mistake::PrunesBranches if is_branch => run.prune(node),
                Mistake::HoardsBranches if is_branch => hoard.push(node),
                Mistake::MergesANodeWithItself if is_branch => {
                    let kept = seen.keep(run, node)?.unwrap();
                    drop(seen.keep(run, kept)?);
                }
                Mistake::SearchesBranchesWithinTooLowAThreshold if is_branch => {
                    run.search_within(node, Bound::Quick, Value::MIN / 4)?;
                }
                Mistake::IgnoresStops => drop(run.expand(node, &mut stack)),
                Mistake::QueuesWithoutEnd => {
                    let mut children = Vec::new();
                    run.expand(node, &mut children)?;
                    stack.splice(0..0, children);
                }
                _ => path.expand(run, node, &mut stack)?,
            }
        }
        Ok(())
    }
}

fn careless(mistake: &str, board: &crate::Teenage, limits: Limits) -> Outcome {
    let search = Registry::empty().with::<Careless>().parse(&format!("careless:mistake={mistake}")).unwrap();
    search.run(&BoxedGame::new(TeenageShark::game(board.board(), board.rules())), limits)
}

#[test]
fn a_careful_plugin_is_proved() {
    assert!(careless("none", &crate::sample(3), Limits::default()).proved);
}

#[test]
fn an_illegal_plan_or_a_stale_node_is_a_fault_and_is_never_proved() {
    for (mistake, words) in [
        ("missing-move", "move 7"),
        ("too-few", "ends before"),
        ("too-many", "after the game is over"),
        ("stale", "before its last"),
    ] {
        let outcome = careless(mistake, &crate::sample(3), Limits::default());
        assert!(!outcome.proved && outcome.fault.as_ref().unwrap().contains(words), "{outcome:?}");
    }
}

#[test]
fn skipping_branches_in_any_way_is_never_proved() {
    for mistake in ["drop", "prune", "hoard", "self-merge", "threshold"] {
        let outcome = careless(mistake, &crate::sample(3), Limits::default());
        assert_eq!((outcome.proved, outcome.bound, outcome.stop), (false, Some(136), None), "{mistake}");
    }
}

#[test]
fn ignoring_a_stop_or_hoarding_nodes_still_ends_at_the_limit() {
    let board = crate::generated(8, 8, None, 1);
    let deaf = careless("deaf", &board, Limits::default().with_states(1_000));
    assert_eq!((deaf.proved, deaf.stop, deaf.counts.generated), (false, Some(Stop::States), 1_000));
    let hoarder = careless("queue", &board, Limits::default().with_memory(1 << 18).with_states(1_000_000));
    assert_eq!((hoarder.proved, hoarder.stop), (false, Some(Stop::Memory)));
}
