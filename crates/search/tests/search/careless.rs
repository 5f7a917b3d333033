//! Plugins that cut corners.

use crate::{TEENAGE_SAMPLE_3, read};
use sharklab_rules::{Board, Game, GameKind, Puzzle};
use sharklab_search::{Exactness, Limits, Outcome, Params, Registry, Run, Seen, Stop, Strategy};

struct Careless(u64);

impl Strategy for Careless {
    const NAME: &'static str = "careless";
    const SUMMARY: &'static str = "depth first, with one fault";
    const EXACTNESS: Exactness = Exactness::Exact;

    fn configure(params: &mut Params) -> Self {
        Careless(params.number("fault", 0, "which one"))
    }

    fn search<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
        let (mut stack, mut hoard, mut seen) = (vec![run.start()?], Vec::new(), Seen::default());
        match self.0 {
            1 => drop(run.offer(&[7])?),
            2 => drop(run.offer(&[])?),
            3 => drop(run.offer(&[0; 40])?),
            4 => drop(run.start()?),
            _ => {}
        }
        while let Some(node) = stack.pop() {
            let base = stack.len();
            match self.0 {
                5 if base > 0 => drop(node),
                6 if base > 0 => run.prune(node),
                7 if base > 0 => hoard.push(node),
                8 if base > 0 => {
                    let kept = seen.keep(run, node)?.unwrap();
                    drop(seen.keep(run, kept)?);
                }
                9 => drop(run.expand(node, &mut stack)),
                10 => {
                    let mut children = Vec::new();
                    run.expand(node, &mut children)?;
                    stack.splice(0..0, children);
                }
                _ => run.expand(node, &mut stack)?,
            }
        }
        Ok(())
    }
}

fn careless(fault: u64, board: Board, limits: Limits) -> Outcome {
    let search = Registry::builtin().with::<Careless>().parse(&format!("careless:fault={fault}")).unwrap();
    search.run(&Puzzle::judge(board), limits)
}

#[test]
fn a_careful_plugin_is_proved() {
    assert!(careless(0, read(TEENAGE_SAMPLE_3), Limits::default()).proved);
}

#[test]
fn an_illegal_plan_or_a_stale_node_is_a_fault_and_is_never_proved() {
    for (fault, words) in [(1, "move 7"), (2, "ends before"), (3, "after the game is over"), (4, "before its last")] {
        let outcome = careless(fault, read(TEENAGE_SAMPLE_3), Limits::default());
        assert!(!outcome.proved && outcome.fault.as_ref().unwrap().contains(words), "{outcome:?}");
    }
}

#[test]
fn skipping_branches_in_any_way_is_never_proved() {
    for fault in 5..=8 {
        let outcome = careless(fault, read(TEENAGE_SAMPLE_3), Limits::default());
        assert_eq!((outcome.proved, outcome.bound, outcome.stop), (false, Some(136), None), "{fault}");
    }
}

#[test]
fn ignoring_a_stop_or_hoarding_nodes_still_ends_at_the_limit() {
    let board = Board::generate(GameKind::TeenageShark, 12, 12, None, 1).unwrap();
    let deaf = careless(9, board.clone(), Limits::default().with_states(1_000));
    assert_eq!((deaf.proved, deaf.stop, deaf.counts.generated), (false, Some(Stop::States), 1_000));
    let hoarder = careless(10, board, Limits::default().with_memory(1 << 18).with_states(1_000_000));
    assert_eq!((hoarder.proved, hoarder.stop), (false, Some(Stop::Memory)));
}
